//! Knight's tours: constructed, searched for and listed.

use mazeways::{Board, Cell, Grid, Result, Tour, Tours};

use super::{Answers, cells};

pub(super) fn ask(answers: &mut Answers) {
    for rows in 1..=13 {
        let boards: Vec<Board> = (1..=14).map(|cols| Board::new(rows, cols).unwrap()).collect();
        let name = format!("{rows}x1 to {rows}x14");
        answers.note(&format!("{name}, open"), found(boards.iter().map(Board::tours)));
        let closed = boards.iter().map(|board| board.tours().closed());
        answers.note(&format!("{name}, closed"), found(closed));
    }
    for (rows, cols) in [(3, 8), (3, 21), (4, 9), (17, 4), (5, 5), (8, 8), (7, 13), (15, 14)] {
        from_each_start(answers, &format!("{rows}x{cols}"), &Board::new(rows, cols).unwrap());
    }
    for (rows, cols) in [(3, 200), (301, 3), (4, 150), (5, 122), (100, 100), (101, 77)] {
        let board = Board::new(rows, cols).unwrap();
        let tours = board.tours().starting_at(Cell::new(rows - 1, cols / 4 * 2));
        answers.note(&format!("{rows}x{cols}"), found([board.tours(), tours.clone()]));
        answers.note(&format!("{rows}x{cols}, closed"), found([tours.closed()]));
    }
    let vast = Board::new(100_000, 99_999).unwrap();
    let tours = vast.tours().starting_at(Cell::new(70_001, 65_537));
    answers.note("100000x99999", found([tours]));

    for (rows, cols) in [(3, 4), (3, 10), (5, 5), (5, 6), (6, 6), (8, 8)] {
        listed(answers, &format!("{rows}x{cols}"), &Board::new(rows, cols).unwrap());
    }
    for (name, rows, cols, holes) in [
        ("ring 3x3", 3, 3, &[(1, 1)][..]),
        ("5x5 less a corner", 5, 5, &[(0, 0)]),
        ("6x6 less its corners", 6, 6, &[(0, 0), (0, 5), (5, 0), (5, 5)]),
        ("7x7 less its centre", 7, 7, &[(3, 3)]),
        ("8x8 less two squares", 8, 8, &[(2, 5), (4, 4)]),
    ] {
        let board = holed(rows, cols, holes);
        from_each_start(answers, name, &board);
        listed(answers, name, &board);
    }
    let large = holed(30, 31, &[(7, 7), (7, 8), (20, 11), (13, 25), (22, 22), (4, 17)]);
    answers.note("30x31 less six squares", found([large.tours(), large.tours().closed()]));
}

fn from_each_start(answers: &mut Answers, name: &str, board: &Board) {
    let starts = || cells(board.rows(), board.cols()).map(|at| board.tours().starting_at(at));
    answers.note(&format!("{name}, any start"), found([board.tours(), board.tours().closed()]));
    answers.note(&format!("{name}, each start"), found(starts()));
    answers.note(&format!("{name}, each start, closed"), found(starts().map(Tours::closed)));
}

fn listed(answers: &mut Answers, name: &str, board: &Board) {
    let inner = board.tours().starting_at(Cell::new(2, 2));
    for (kind, tours) in
        [("", board.tours()), (", closed", board.tours().closed()), (", inner", inner)]
    {
        let first =
            tours.list().and_then(|list| list.take(20).map(|tour| tour.map(squares)).collect());
        answers.note(&format!("{name}, listed{kind}"), first);
    }
}

/// The tour found for each question; no squares where there is none.
fn found<'a>(questions: impl IntoIterator<Item = Tours<'a>>) -> Result<Vec<Vec<Cell>>> {
    questions.into_iter().map(|tours| Ok(tours.find()?.map_or(Vec::new(), squares))).collect()
}

/// All of a tour, or the beginning of a vast one.
fn squares(tour: Tour) -> Vec<Cell> {
    tour.take(20_000).collect()
}

fn holed(rows: usize, cols: usize, holes: &[(usize, usize)]) -> Board {
    let is_square = |cell: Cell| !holes.contains(&(cell.row, cell.col));
    Board::from_grid(&Grid::from_fn(rows, cols, is_square).unwrap())
}
