//! Any bytes as an answer, and every answer that the library writes for a maze.
//!
//! The input is a maze, a line of `===`, and an answer.
#![no_main]

use std::io::Cursor;

use mazeways::{Board, Grid, Judge, Maze, Moves, Question, Reader, Spelling, Style};

const MOST_CELLS: usize = 20;
const MOST_PATHS: u64 = 6;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (text, answer) = match input.windows(4).position(|bytes| bytes == b"===\n") {
        Some(at) => (&input[..at], &input[at + 4..]),
        None => (&b"s..\n*..\n..e"[..], input),
    };
    let moves = Moves::ALL[input.len() % Moves::ALL.len()];
    let reader = Reader::new().moves(moves).keep_symbols();
    let Some(Ok(reading)) = reader.read(text).next() else { return };
    let maze = reading.maze();
    if maze.grid().rows() * maze.grid().cols() <= MOST_CELLS {
        judge_any_answer(&Judge::new().symbols_of(&reading), maze, answer);
        judge_own_answers(maze);
    }
});

/// No answer is an error, and only a wrong one is explained.
fn judge_any_answer(judge: &Judge, maze: &Maze, answer: &[u8]) {
    let board = Board::from_grid(&Grid::open(3, 4).unwrap());
    let starts = [maze.start()];
    let is_right = |questions: &[Question]| {
        let verdict = judge.check_and_hint(questions, &mut Cursor::new(answer)).unwrap();
        verdict.figure().unwrap();
        assert!(!verdict.is_right() || verdict.hint().is_none() && verdict.causes().is_empty());
        verdict.is_right()
    };
    is_right(&[Question::Paths(maze.paths())]);
    is_right(&[Question::Route(maze), Question::Paths(maze.paths().shortest())]);
    is_right(&[Question::Count(maze.paths()), Question::Distances(maze, &starts)]);
    is_right(&[Question::Tour(board.tours())]);
    assert!(!is_right(&[Question::Route(maze)]) || is_right(&[Question::AnyOf(maze.paths())]));
}

fn judge_own_answers(maze: &Maze) {
    for &style in Style::ALL {
        let mut text = Vec::new();
        maze.paths().list().limit(MOST_PATHS).write(&mut text, &Spelling::new(style)).unwrap();
        let questions = [Question::Paths(maze.paths())];
        let verdict = Judge::new().limit(MOST_PATHS).check(&questions, &mut &text[..]).unwrap();
        assert!(verdict.is_right(), "{style}: {verdict}\n{}", String::from_utf8_lossy(&text));
    }
}
