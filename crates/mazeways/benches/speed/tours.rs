//! Knight's tours.

use mazeways::{Board, Cell, Spelling};

use crate::timing::{Tally, text_len, time};

pub(crate) fn run() {
    for (rows, cols, start) in [
        (4000, 4000, Cell::new(1235, 2345)),
        (4001, 4001, Cell::new(777, 3001)),
        (10_000, 10_000, Cell::new(17, 4242)),
        (3, 1_000_001, Cell::new(1, 500_001)),
    ] {
        let (board, work) =
            (Board::new(rows, cols).unwrap(), format!("{rows}x{cols} from {start}"));
        let tour = || board.tours().starting_at(start).find().unwrap().unwrap();
        let (mut seen, mut last, mut bytes) = (vec![false; rows * cols], None, 1);
        for cell in tour() {
            assert!(
                cell.col < cols && !std::mem::replace(&mut seen[cell.row * cols + cell.col], true)
            );
            let jumps = |from: Cell| from.row.abs_diff(cell.row) * from.col.abs_diff(cell.col) == 2;
            assert!(last.replace(cell).map_or(cell == start, jumps));
            bytes += text_len(cell);
        }
        assert!(!seen.contains(&false));
        time(&work, "printed", &bytes, || {
            let mut tally = Tally::default();
            tour().write(&mut tally, &Spelling::default()).unwrap();
            tally.0
        });
        time(&work, "as cells", &last, || tour().last());
    }
    let (board, end) = (Board::new(4000, 4000).unwrap(), Cell::new(3210, 17));
    let tours = board.tours().starting_at(Cell::new(1235, 2345)).ending_at(end);
    time("4000x4000 from (1235,2345) to (3210,17)", "as cells", &Some(end), || {
        tours.find().unwrap().unwrap().last()
    });
    let board = Board::new(8, 8).unwrap();
    time("8x8, the first tour from each start", "as cells", &(64 * 64), || {
        let first =
            |start| board.tours().starting_at(start).list().unwrap().next().unwrap().unwrap();
        (0..64).map(|at| first(Cell::new(at / 8, at % 8)).count()).sum()
    });
}
