use std::ops::ControlFlow;

use mazeways::{
    Board, Budget, Cell, Coordinates, Error, Grid, NoTour, Reader, Spelling, Style, Tours,
};

use crate::plain::{Plain, Rule};
use crate::random::Random;

fn is_jump(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2
}

pub(crate) fn assert_tour(tour: &[Cell], open: &[Vec<bool>], start: Cell, closed: bool) {
    let what = format!("{}x{} from {start}", open.len(), open[0].len());
    let mut left = open.to_vec();
    assert!(tour.iter().all(|cell| std::mem::take(&mut left[cell.row][cell.col])), "{what}");
    assert!(!left.concat().contains(&true) && tour[0] == start, "{what}");
    assert!(tour.windows(2).all(|pair| is_jump(pair[0], pair[1])), "{what}");
    assert!(!closed || is_jump(start, tour[tour.len() - 1]), "{what}");
}

pub(crate) fn tours_from(board: &Board, start: Cell, closed: bool) -> Tours<'_> {
    let tours = board.tours().starting_at(start);
    if closed { tours.closed() } else { tours }
}

/// Validates the tour if there is one. Without memory, only the construction can answer.
fn constructs(rows: usize, cols: usize, start: Cell, closed: bool) -> bool {
    let board = Board::new(rows, cols).unwrap();
    let found = tours_from(&board, start, closed).budget(&Budget::new().memory(0)).find();
    let tour = found.unwrap_or_else(|_| panic!("{rows}x{cols} from {start}, closed: {closed}"));
    tour.map(|tour| {
        assert_tour(&tour.collect::<Vec<_>>(), &vec![vec![true; cols]; rows], start, closed)
    })
    .is_ok()
}

/// Returns how many open and closed tours there were.
fn sweep(sizes: impl Iterator<Item = (usize, usize)>) -> [usize; 2] {
    let mut found = [0; 2];
    for (rows, cols) in sizes {
        for (at, closed) in (0..rows * cols).flat_map(|at| [(at, false), (at, true)]) {
            found[usize::from(closed)] +=
                usize::from(constructs(rows, cols, Cell::new(at / cols, at % cols), closed));
        }
    }
    found
}

fn sizes(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (1..=rows).flat_map(move |rows| (1..=cols).map(move |cols| (rows, cols)))
}

/// The textbook search, for at most `limit` tours.
pub(crate) fn plain_tours(
    open: &[Vec<bool>],
    start: Cell,
    closed: bool,
    limit: usize,
) -> Vec<Vec<Cell>> {
    fn extend(
        board: &Plain,
        tour: &mut Vec<Cell>,
        left: usize,
        found: &mut dyn FnMut(&[Cell]) -> bool,
    ) -> bool {
        if left == 0 {
            return found(tour);
        }
        board.neighbours(tour[tour.len() - 1]).all(|next| {
            tour.contains(&next) || {
                tour.push(next);
                (extend(board, tour, left - 1, found), tour.pop()).0
            }
        })
    }
    let board =
        Plain { rule: Rule::Knight, steps: Rule::Knight.steps(), ..Plain::new(open.to_vec()) };
    let (squares, mut tours) = (open.concat().iter().filter(|&&open| open).count(), Vec::new());
    if board.is_open(start) {
        extend(&board, &mut vec![start], squares - 1, &mut |tour| {
            if !closed || squares > 2 && is_jump(start, tour[squares - 1]) {
                tours.push(tour.to_vec());
            }
            tours.len() < limit
        });
    }
    tours
}

pub(crate) fn board_of(open: &[Vec<bool>]) -> Board {
    Board::from_grid(Plain::new(open.to_vec()).maze().grid())
}

/// The squares of a random walk, which is a tour of them.
pub(crate) fn walked_board(
    random: &mut Random,
    side: usize,
    squares: usize,
) -> (Vec<Vec<bool>>, Cell) {
    let whole =
        Plain { rule: Rule::Knight, steps: Rule::Knight.steps(), ..random.walls(side, side, 0) };
    let (mut open, start) = (vec![vec![false; side]; side], random.cell(side, side));
    let mut knight = Some(start);
    for _ in 0..squares {
        let Some(at) = knight else { break };
        open[at.row][at.col] = true;
        let free = |from| whole.neighbours(from).filter(|to| !open[to.row][to.col]);
        knight = free(at)
            .min_by_key(|&to| (free(to).count() == 0, free(to).count() + random.within(0..=4)));
    }
    (open, start)
}

#[test]
fn every_start_up_to_16x16() {
    assert!(sweep(sizes(16, 16)).iter().all(|&found| found > 10_000));
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored --nocapture"]
fn every_start_up_to_40x40_and_7x200() {
    let long = sizes(7, 200).filter(|size| size.1 > 40);
    let found =
        sweep(sizes(40, 40).chain(long.clone()).chain(long.map(|(rows, cols)| (cols, rows))));
    println!("{} open and {} closed tours are valid", found[0], found[1]);
}

#[test]
fn long_and_large_boards() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let short = if seed % 5 == 0 { random.within(20..=150) } else { random.within(3..=9) };
        let long = random.within(20..=500);
        let (rows, cols) = if random.percent(50) { (short, long) } else { (long, short) };
        let start = random.cell(rows, cols);
        let odd = rows * cols % 2 == 1;
        let inner = short == 4 && matches!(if rows == 4 { start.row } else { start.col }, 1 | 2);
        assert_eq!(
            constructs(rows, cols, start, false),
            !(inner || odd && (start.row + start.col) % 2 == 1)
        );
        assert_eq!(constructs(rows, cols, start, true), !odd && short != 4);
    }
}

#[test]
fn the_rules_agree_with_exhaustive_search() {
    for (rows, cols) in sizes(9, 9).filter(|size| size.0 * size.1 <= 24) {
        let open = vec![vec![true; cols]; rows];
        for start in Plain::new(open.clone()).cells() {
            for closed in [false, true] {
                let exists = !plain_tours(&open, start, closed, 1).is_empty();
                assert_eq!(
                    constructs(rows, cols, start, closed),
                    exists,
                    "{rows}x{cols} from {start}"
                );
            }
        }
    }
}

#[test]
fn boards_with_holes_are_solved_and_listed_as_by_the_textbook() {
    let mut with_tours = 0;
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let squares = random.within(1..=20);
        let (open, walked_from) = walked_board(&mut random, 5, squares);
        let start = if random.percent(50) { walked_from } else { random.cell(5, 5) };
        let (board, closed) = (board_of(&open), random.percent(30));
        let (tours, expected) =
            (tours_from(&board, start, closed), plain_tours(&open, start, closed, usize::MAX));
        let listed: Vec<Vec<Cell>> =
            tours.list().unwrap().map(|tour| tour.unwrap().collect()).collect();
        assert!(listed == expected, "seed {seed}");
        match tours.find().unwrap() {
            Ok(tour) => assert!(expected.contains(&tour.collect()), "seed {seed}"),
            Err(_) => assert!(expected.is_empty(), "seed {seed}"),
        }
        with_tours += usize::from(!expected.is_empty());
    }
    assert!(with_tours > 500);
}

#[test]
fn first_tours_where_each_move_needs_a_proof() {
    for (rows, cols, start) in [(6, 6, (0, 0)), (3, 11, (0, 0)), (4, 8, (3, 0))] {
        let open = vec![vec![true; cols]; rows];
        let board = board_of(&open);
        let listed = tours_from(&board, start.into(), false).list().unwrap();
        let listed: Vec<Vec<Cell>> = listed.take(3).map(|tour| tour.unwrap().collect()).collect();
        assert_eq!(listed, plain_tours(&open, start.into(), false, 3));
    }
}

#[test]
fn large_boards_with_holes() {
    for seed in 0..60 {
        let side = 8 + seed as usize / 2;
        let (open, start) = walked_board(&mut Random::new(seed), side, side * side * 3 / 5);
        let tour = board_of(&open).tours().starting_at(start).find().unwrap().unwrap();
        assert_tour(&tour.collect::<Vec<_>>(), &open, start, false);
    }
}

#[test]
fn impossible_and_gave_up_differ() {
    let split = Board::from_grid(&Grid::from_fn(6, 16, |cell| !matches!(cell.col, 7 | 8)).unwrap());
    assert_eq!(split.tours().find().unwrap().err(), Some(NoTour::Exhausted));
    let stop = Budget::new().watch(|_| ControlFlow::Break(()));
    assert!(matches!(split.tours().budget(&stop).find(), Err(Error::GaveUp(_))));
}

#[test]
fn long_tours_are_spelled_like_short_paths() {
    let grid = Grid::open(30, 1001).unwrap().with_moves(mazeways::Moves::KNIGHT);
    let tour = Board::from_grid(&grid).tours().find().unwrap().unwrap();
    let styles =
        [Style::Cells, Style::Arrows, Style::Moves, Style::Board, Style::Chess, Style::Json];
    let own = ["{c} {r}", "{r}", "a long way to row {r}, column {c}"]
        .map(|cell| Spelling::default().cell(cell).unwrap());
    for spelling in styles.map(Spelling::new).into_iter().chain(own) {
        let spelling =
            spelling.coordinates(Coordinates::default().one_based(true)).join(";").with_start();
        let (mut streamed, mut whole) = (Vec::new(), Vec::new());
        tour.clone().write(&mut streamed, &spelling).unwrap();
        spelling.write_path(&mut whole, &grid, &tour.clone().collect::<Vec<_>>()).unwrap();
        assert!(streamed == whole, "{spelling:?}");
    }
}

#[test]
fn the_classroom_input() {
    let reader = Reader::new();
    let (notes, boards) = reader.read_boards("样例输入\r\n5\r\n0 1\r\n8 (2, 3)\n0\n".as_bytes());
    let boards: Vec<_> =
        boards.map(|task| task.map(|(board, start)| (board.rows(), start)).unwrap()).collect();
    assert_eq!((notes.len(), boards), (1, vec![(5, Cell::new(0, 1)), (8, Cell::new(2, 3))]));
    for bad in ["", "5 0", "5 5 5", "100001 0 0", "0 0 0", "5 0 0 x"] {
        assert!(reader.read_boards(bad.as_bytes()).1.any(|task| task.is_err()), "{bad}");
    }
}

#[test]
fn counts_match_the_listing() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let (rows, cols) = (random.within(3..=5), random.within(3..=5));
        let board = Board::from_grid(random.walls(rows, cols, 8).maze().grid());
        let start = random.cell(rows, cols);
        for tours in [board.tours(), board.tours().starting_at(start)] {
            assert_eq!(tours.count().unwrap(), tours.list().unwrap().count().into(), "seed {seed}");
        }
        let both_ways = board.tours().closed().starting_at(start).list().unwrap().count();
        let cycles = board.tours().closed().starting_at(start).count().unwrap();
        assert_eq!(cycles, (both_ways / 2).into(), "seed {seed}");
    }
}

/// OEIS A165134 and A001230.
#[test]
fn the_6x6_board_has_its_published_counts() {
    let board = Board::new(6, 6).unwrap();
    assert_eq!(board.tours().count().unwrap(), 6_637_920u32.into());
    assert_eq!(board.tours().closed().count().unwrap(), 9862u32.into());
}

#[test]
fn a_square_out_of_reach_rules_out_every_start_at_once() {
    let holes = [Cell::new(1, 2), Cell::new(2, 1), Cell::new(50, 50), Cell::new(60, 60)];
    let board = Board::from_grid(&Grid::from_fn(200, 200, |cell| !holes.contains(&cell)).unwrap());
    let calls = std::sync::atomic::AtomicU32::new(0);
    let budget = Budget::new().watch(move |_| {
        match calls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 100 {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    assert_eq!(board.tours().budget(&budget).find().unwrap().err(), Some(NoTour::Exhausted));
}
