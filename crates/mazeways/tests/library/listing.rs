use std::ops::ControlFlow;

use mazeways::{Budget, Cell, Error, GaveUp, Grid, Listing, Maze, Spelling, Style};

use crate::plain::{Plain, Rule};
use crate::random::Random;

pub(crate) fn collect(mut listing: Listing) -> Vec<Vec<Cell>> {
    std::iter::from_fn(|| listing.next_path().unwrap().map(<[Cell]>::to_vec)).collect()
}

pub(crate) fn written(listing: Listing, spelling: &Spelling) -> String {
    let mut text = Vec::new();
    listing.write(&mut text, spelling).unwrap();
    String::from_utf8(text).unwrap()
}

pub(crate) fn textbook_text(paths: &[Vec<Cell>]) -> String {
    let line = |path: &Vec<Cell>| path[1..].iter().map(Cell::to_string).collect::<String>() + "\n";
    paths.iter().map(line).collect()
}

fn assert_lists(plain: &Plain, expected: &[Vec<Cell>], limit: u64, budget: &Budget) {
    let maze = plain.maze();
    let listing = || maze.paths().budget(budget).list().limit(limit);
    assert!(collect(listing()) == expected, "{plain:?}");
    assert!(written(listing(), &Spelling::default()) == textbook_text(expected), "{plain:?}");
}

#[test]
fn every_4x4_wall_pattern() {
    for walls in 0..1 << 16 {
        let row = |row| (0..4).map(|col| walls >> (4 * row + col) & 1 == 0).collect();
        let plain = Plain::new((0..4).map(row).collect());
        assert_lists(&plain, &plain.paths(), u64::MAX, &Budget::new());
    }
}

#[test]
fn small_mazes_with_any_moves_and_ends() {
    for seed in 0..3000 {
        let plain = Random::new(seed).small();
        assert_lists(&plain, &plain.paths(), u64::MAX, &Budget::new());
    }
}

#[test]
fn first_paths_of_mazes_with_many_junctions() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let rule =
            [Rule::Four, Rule::Four, Rule::Eight, Rule::EightCut, Rule::Knight][seed as usize % 5];
        let mut plain = random.varied(9..=18, rule, 22);
        if seed % 4 == 0 {
            plain.exits.extend(plain.cells().into_iter().filter(|cell| cell.row == 0));
        }
        assert_lists(&plain, &plain.first_paths(400, true), 400, &Budget::new());
    }
}

/// A ladder with an exit beside each rung has many junctions, but few paths in each branch.
#[test]
fn whole_listings_that_pass_between_the_two_engines() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut plain = random.varied(1..=1, Rule::Four, 0);
        let row = |row| {
            (0..150).map(|_| row == 1 || random.percent(if row == 2 { 30 } else { 80 })).collect()
        };
        plain.open = (0..3).map(row).collect();
        plain.exits = (0..150).map(|col| Cell::new(0, col)).collect();
        plain.start = Cell::new(1, 75);
        assert_lists(&plain, &plain.first_paths(3000, true), 3000, &Budget::new());
    }
}

#[test]
fn a_cache_that_keeps_filling_changes_nothing() {
    let plain = Plain::new(vec![vec![true; 6]; 5]);
    assert_lists(&plain, &plain.paths(), u64::MAX, &Budget::new().memory(20_000));
}

#[test]
fn a_path_of_half_a_million_cells() {
    let door = |cell: Cell| cell.col == if cell.row % 4 == 1 { 1000 } else { 0 };
    let grid = Grid::from_fn(1001, 1001, |cell| cell.row % 2 == 0 || door(cell)).unwrap();
    let paths = collect(Maze::corner_to_corner(grid).paths().list());
    assert_eq!(paths.iter().map(Vec::len).collect::<Vec<_>>(), [501 * 1001 + 500]);
}

#[test]
fn a_dead_room_is_never_entered() {
    let grid = Grid::from_fn(100, 100, |cell| cell.row != 1 || cell.col == 1).unwrap();
    let maze = Maze::new(grid, Cell::new(0, 0), [Cell::new(0, 99)]).unwrap();
    assert_eq!(collect(maze.paths().list()).len(), 1);
}

#[test]
fn a_stopped_listing_leaves_whole_lines() {
    let maze = Maze::corner_to_corner(Grid::open(9, 9).unwrap());
    let budget = Budget::new().watch(|_| ControlFlow::Break(()));
    let mut text = Vec::new();
    let outcome = maze.paths().budget(&budget).list().write(&mut text, &Spelling::default());
    assert!(matches!(outcome, Err(Error::GaveUp(GaveUp::Stopped(_)))));
    assert!(text.ends_with(b"(8,8)\n"));
}

#[test]
fn every_style() {
    let maze: Maze = "s.\n.e".parse().unwrap();
    for (style, expected) in [
        (Style::Cells, "(0,1)(1,1)\n(1,0)(1,1)\n"),
        (Style::Arrows, "(0,0)->(0,1)->(1,1)\n(0,0)->(1,0)->(1,1)\n"),
        (Style::Moves, "RD\nDR\n"),
        (Style::Board, "0 1\n. 2\n\n0 .\n1 2\n"),
        (Style::Chess, "a2 b2 b1\na2 a1 b1\n"),
        (Style::Json, "[[0,0],[0,1],[1,1]]\n[[0,0],[1,0],[1,1]]\n"),
    ] {
        assert_eq!(written(maze.paths().list(), &Spelling::new(style)), expected);
    }
}

#[test]
fn writing_goes_on_where_lending_stopped() {
    let maze: Maze = "s.\n.e".parse().unwrap();
    let mut listing = maze.paths().list();
    listing.next_path().unwrap();
    assert_eq!(written(listing, &Spelling::default()), "(1,0)(1,1)\n");
}

#[test]
fn checkpoints_that_would_make_a_path_cross_itself() {
    let room = Maze::corner_to_corner(Grid::open(40, 40).unwrap());
    let maze = room.via_in_order([Cell::new(20, 39), Cell::new(0, 20)]).unwrap();
    assert!(collect(maze.paths().list()).is_empty());
}

#[test]
fn samples_near_the_shortest_in_a_room_too_wide_for_tables() {
    let room = Maze::corner_to_corner(Grid::open(70, 70).unwrap());
    let [few, many] = [1 << 25, 1 << 50].map(|bytes| {
        let paths = room.paths().length(141).budget(&Budget::new().memory(bytes));
        paths.sample(1, 3).unwrap().map(Result::unwrap).collect::<Vec<_>>()
    });
    assert_eq!(few, many);
    let plain = Plain::new(vec![vec![true; 70]; 70]);
    for path in few {
        assert!(path.windows(2).all(|step| plain.neighbours(step[0]).any(|next| next == step[1])));
        assert_eq!(path.iter().collect::<std::collections::BTreeSet<_>>().len(), 141);
    }
}
