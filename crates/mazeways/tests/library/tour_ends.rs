//! Tours with a chosen end, in a chosen order, and counted modulo a number.

use std::num::NonZeroU64;
use std::ops::{ControlFlow, RangeInclusive};

use mazeways::{Board, Budget, Cell, Error, Moves, NoTour};

use crate::plain::Plain;
use crate::random::Random;
use crate::tours::{assert_tour, board_of, plain_tours, tours_from, walked_board};

fn squares(rows: usize, cols: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..rows * cols).map(move |at| Cell::new(at / cols, at % cols))
}

fn pairs(rows: usize, cols: usize) -> impl Iterator<Item = (Cell, Cell)> {
    squares(rows, cols).flat_map(move |start| squares(rows, cols).map(move |end| (start, end)))
}

/// Validates the tour if the construction has one. Without memory, no search can answer.
fn constructs((rows, cols): (usize, usize), (start, end): (Cell, Cell)) -> bool {
    let board = Board::new(rows, cols).unwrap();
    let tours = board.tours().starting_at(start).ending_at(end).budget(&Budget::new().memory(0));
    let Ok(Ok(tour)) = tours.find() else { return false };
    let tour: Vec<Cell> = tour.collect();
    assert_tour(&tour, &vec![vec![true; cols]; rows], start, false);
    assert_eq!(tour.last(), Some(&end), "{rows}x{cols} from {start}");
    true
}

/// Whether there is a tour, which must be just when the colours allow it.
fn follows_colours(size: (usize, usize), (start, end): (Cell, Cell)) -> bool {
    let light = |cell: Cell| (cell.row + cell.col).is_multiple_of(2);
    let allowed = match size.0 * size.1 % 2 {
        0 => light(start) != light(end),
        _ => light(start) && light(end) && start != end,
    };
    assert_eq!(constructs(size, (start, end)), allowed, "{size:?} from {start} to {end}");
    allowed
}

fn every_pair(size: (usize, usize)) -> usize {
    pairs(size.0, size.1).filter(|&pair| follows_colours(size, pair)).count()
}

fn seeded_pairs(seeds: u64, sides: RangeInclusive<usize>) -> usize {
    let has_tour = |&seed: &u64| {
        let mut random = Random::new(seed);
        let (rows, cols) = (random.within(sides.clone()), random.within(sides.clone()));
        follows_colours((rows, cols), (random.cell(rows, cols), random.cell(rows, cols)))
    };
    (0..seeds).filter(has_tour).count()
}

#[test]
fn the_colours_decide_from_a_side_of_6() {
    assert_eq!([(6, 6), (7, 7)].map(every_pair), [648, 600]);
    assert!(seeded_pairs(600, 6..=45) > 200);
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored --nocapture"]
fn every_pair_up_to_14x14_and_seeded_pairs_beyond() {
    let sizes = (6..=14).flat_map(|rows| (6..=14).map(move |cols| (rows, cols)));
    println!("{} tours of all pairs are valid", sizes.map(every_pair).sum::<usize>());
    println!("{} seeded tours are valid", seeded_pairs(60_000, 6..=48));
}

#[test]
fn narrow_boards_are_searched_only_where_there_is_no_tour() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (short, long) = (random.within(3..=5), random.within(4..=60));
        let (rows, cols) = if random.percent(50) { (short, long) } else { (long, short) };
        let (start, end) = (random.cell(rows, cols), random.cell(rows, cols));
        if !constructs((rows, cols), (start, end)) {
            let board = Board::new(rows, cols).unwrap();
            let found = board.tours().starting_at(start).ending_at(end).find().unwrap();
            assert!(found.is_err(), "seed {seed}");
        }
    }
}

#[test]
fn small_rectangles_agree_with_the_textbook() {
    for (rows, cols) in [(1, 1), (2, 3), (3, 4), (3, 7), (8, 3), (4, 5)] {
        let (open, board) = (vec![vec![true; cols]; rows], Board::new(rows, cols).unwrap());
        for start in squares(rows, cols) {
            let all = plain_tours(&open, start, false, usize::MAX);
            for end in squares(rows, cols) {
                let found = board.tours().starting_at(start).ending_at(end).find().unwrap();
                let mut expected = all.iter().filter(|tour| tour.last() == Some(&end));
                match found.map(Vec::from_iter) {
                    Ok(found) => assert!(expected.any(|tour| *tour == found)),
                    Err(_) => assert_eq!(expected.next(), None),
                }
            }
        }
    }
}

#[test]
fn boards_with_holes_agree_with_the_textbook() {
    let mut with_tours = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let length = random.within(1..=16);
        let (open, start) = walked_board(&mut random, 5, length);
        let (board, closed, any_start) = (board_of(&open), random.percent(30), random.percent(40));
        let starts = if any_start { Plain::new(open.clone()).cells() } else { vec![start] };
        let from = |start| plain_tours(&open, start, closed, usize::MAX);
        let mut expected: Vec<Vec<Cell>> = starts.into_iter().flat_map(from).collect();
        let end = match expected.last() {
            Some(tour) if random.percent(70) => tour[tour.len() - 1],
            _ => random.cell(5, 5),
        };
        expected.retain(|tour| tour.last() == Some(&end));
        let tours = match (any_start, closed) {
            (true, true) => board.tours().closed(),
            (true, false) => board.tours(),
            _ => tours_from(&board, start, closed),
        };
        let tours = tours.ending_at(end);
        let listed: Vec<Vec<Cell>> = tours.list().unwrap().map(|t| t.unwrap().collect()).collect();
        assert_eq!(listed, expected, "seed {seed}");
        match tours.find().unwrap().map(Vec::from_iter) {
            Ok(tour) => assert!(expected.contains(&tour) && tour[0] == expected[0][0], "{seed}"),
            Err(_) => assert!(expected.is_empty(), "seed {seed}"),
        }
        let count = expected.len() as u64 >> u32::from(closed && any_start);
        assert_eq!(tours.count().unwrap(), count.into(), "seed {seed}");
        assert_eq!(tours.count_modulo(NonZeroU64::new(4).unwrap()).unwrap(), count % 4);
        with_tours += usize::from(count > 0);
    }
    assert!(with_tours > 100);
}

#[test]
fn each_reason_is_named_at_any_size() {
    let reason = |rows, cols, start: (usize, usize), end: (usize, usize), closed| {
        let board = Board::new(rows, cols).unwrap();
        tours_from(&board, start.into(), closed).ending_at(end.into()).find().unwrap().err()
    };
    let long = 100_000_000;
    assert_eq!(reason(100, long, (0, 0), (5, 5), false), Some(NoTour::EndColour));
    assert_eq!(reason(7, 7, (2, 2), (2, 2), false), Some(NoTour::EndAtStart));
    assert_eq!(reason(8, 8, (0, 0), (0, 1), true), Some(NoTour::EndOutOfReach));
    assert_eq!(reason(4, long, (0, 0), (1, 8), false), Some(NoTour::InnerLine));
    assert_eq!(reason(5, long, (0, 900), (2, 1), false), Some(NoTour::CrowdedEnd));
    assert_eq!(reason(long, 3, (2, 1), (900, 0), false), Some(NoTour::CrowdedEnd));
    assert_eq!(reason(100, long, (50, 7), (3, long - 1), false), None);
}

#[test]
fn a_chosen_end_obeys_the_budget() {
    let board = Board::new(3, 1001).unwrap();
    let stop = Budget::new().watch(|_| ControlFlow::Break(()));
    let tours = board.tours().starting_at(Cell::new(0, 2)).ending_at(Cell::new(1, 3));
    assert!(matches!(tours.budget(&stop).find(), Err(Error::GaveUp(_))));
}

#[test]
fn the_opposite_order_lists_backwards() {
    let board = Board::new(4, 5).unwrap();
    let tours = board.tours().starting_at(Cell::new(0, 0));
    let order = Moves::KNIGHT.in_order("UUL,ULL,DLL,DDL,DDR,DRR,URR,UUR").unwrap();
    let listed = tours.clone().move_order(order).list().unwrap();
    let listed: Vec<Vec<Cell>> = listed.map(|tour| tour.unwrap().collect()).collect();
    let mut expected = plain_tours(&vec![vec![true; 5]; 4], Cell::new(0, 0), false, usize::MAX);
    expected.reverse();
    assert!(listed == expected && listed.len() == 32);
    assert!(tours.move_order(Moves::FOUR).find().is_err());
}
