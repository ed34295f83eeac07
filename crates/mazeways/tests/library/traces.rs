//! The steps that people watch are those of a search that finds the right paths.

use mazeways::{Board, Cell, Grid, Maze, Moves, Result, Step};

use crate::random::Random;

/// The paths that the steps find, and how many dead ends they meet.
fn replay(maze: &Maze, steps: impl Iterator<Item = Result<Step>>) -> (Vec<Vec<Cell>>, usize) {
    let (mut stack, mut found, mut dead_ends) = (Vec::new(), Vec::new(), 0);
    for step in steps.map(Result::unwrap) {
        if let (Step::Enter(cell) | Step::Prune(cell), Some(&head)) = (step, stack.last()) {
            assert!(!stack.contains(&cell) && maze.grid().neighbours(head).any(|it| it == cell));
        }
        match step {
            Step::Enter(cell) => stack.push(cell),
            Step::Found(_) => found.push(stack.clone()),
            Step::Leave(cell) | Step::DeadEnd(cell) => assert_eq!(stack.pop(), Some(cell)),
            _ => {}
        }
        dead_ends += usize::from(matches!(step, Step::DeadEnd(_)));
    }
    assert!(stack.is_empty());
    (found, dead_ends)
}

#[test]
fn pruning_meets_no_dead_end_in_a_plain_maze() {
    let mut spared = 0;
    for seed in 0..40 {
        let maze = Random::new(seed).scatter(5, 5, 20).maze();
        assert_eq!(replay(&maze, maze.paths().pruned_trace().unwrap()).1, 0);
        spared += replay(&maze, maze.paths().trace().unwrap()).1;
    }
    assert!(spared > 100);
}

#[test]
fn a_knight_finds_the_tours_in_their_order() {
    let grid = Grid::open(4, 5).unwrap().with_moves(Moves::KNIGHT);
    let maze = Maze::corner_to_corner(grid).with_any_end();
    let board = Board::new(4, 5).unwrap();
    let tours = board.tours().starting_at(Cell::new(0, 0)).list().unwrap();
    let tours: Vec<Vec<Cell>> = tours.map(|tour| tour.unwrap().collect()).collect();
    let textbook = replay(&maze, maze.paths().visit_all().trace().unwrap());
    let pruned = replay(&maze, maze.paths().visit_all().pruned_trace().unwrap());
    assert!(!tours.is_empty() && textbook.0 == tours && pruned.0 == tours);
    assert!(pruned.1 * 5 < textbook.1);
}
