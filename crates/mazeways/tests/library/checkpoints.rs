//! Shortest paths through checkpoints, in mazes that are too large to list.

use std::ops::ControlFlow;

use mazeways::{Budget, Cell, Coordinates, Error, GaveUp, Grid, Maze};

use crate::plain::{End, Rule};
use crate::plain_flow::{checked_length, least_by_flow};
use crate::random::Random;

#[test]
fn one_checkpoint_matches_a_textbook_flow() {
    let mut with_paths = 0;
    for seed in 0..240 {
        let mut random = Random::new(seed);
        let rule = [Rule::Four, Rule::Four, Rule::Eight, Rule::Knight][seed as usize % 4];
        let mut plain = random.varied(12..=40, rule, seed as usize % 5 * 7);
        random.scatter_stops(&mut plain, 1);
        plain.end = if seed % 3 == 0 { End::Closed } else { End::Exits };
        if random.percent(50) {
            let cost = |cell| (cell, random.within(0..=seed as usize % 7 + 1) as u32);
            plain.costs = plain.cells().into_iter().map(cost).collect();
        }
        let maze = plain.maze();
        let route = maze.route(&Budget::new()).unwrap();
        let length = route.as_ref().map(|route| checked_length(&plain, route));
        assert_eq!(length, least_by_flow(&plain), "{seed}");
        with_paths += usize::from(route.is_some());
        // The listing comes to its first path by a search.
        let mut listing = maze.paths().shortest().list();
        assert_eq!(listing.next_path().unwrap(), route.as_deref(), "{seed}");
    }
    assert!(with_paths > 150, "{with_paths}");
}

#[test]
fn two_checkpoints_whose_legs_are_in_each_others_way() {
    // Each lies in a slot two cells wide, which the path must go up and come down again.
    let is_wall = |cell: Cell| cell.row < 10 && [19, 22, 39, 42].contains(&cell.col);
    let grid = Grid::from_fn(60, 60, |cell| !is_wall(cell)).unwrap();
    let maze = Maze::new(grid, Cell::new(59, 0), [Cell::new(59, 59)]).unwrap();
    let stops = [Cell::new(0, 20), Cell::new(0, 40)];
    for maze in [maze.clone().via(stops).unwrap(), maze.via_in_order(stops).unwrap()] {
        let route = maze.route(&Budget::new()).unwrap().unwrap();
        assert_eq!(route.len(), 1 + 59 + 2 * 59 + 2 * 10);
    }
}

#[test]
fn a_search_without_a_bound_on_its_time_says_so() {
    let cell = |at: usize| Cell::new(at * 37 % 100, at * 61 % 100);
    let maze = Maze::corner_to_corner(Grid::open(100, 100).unwrap());
    let maze = maze.via_in_order((1..=12).map(cell)).unwrap();
    let budget = Budget::new().watch(|progress| match mazeways::front::caution(&progress) {
        Some(_) => ControlFlow::Break(()),
        None => ControlFlow::Continue(()),
    });
    assert!(matches!(maze.route(&budget), Err(Error::GaveUp(GaveUp::Stopped(_)))));
}

#[test]
fn the_reasons_why_there_is_no_path() {
    let why = |text: &str, via: &[(usize, usize)]| {
        let via = via.iter().map(|&(row, col)| Cell::new(row, col));
        let maze = text.parse::<Maze>().unwrap().via(via).unwrap();
        assert_eq!(maze.route(&Budget::new()).unwrap(), None);
        mazeways::front::why_none(&maze.paths(), Coordinates::default()).to_string()
    };
    assert!(why("s*\n*e", &[]).ends_with("no path from the start to an exit"));
    assert!(why("s...\n*e**", &[(0, 1), (0, 3)]).contains("(0,3) is in a dead end"));
    assert!(why("s.e.\n****", &[(0, 3)]).contains("(0,3) cannot be reached"));
    assert!(why("s.e\n***", &[(1, 1)]).contains("(1,1) is on a wall"));
    assert!(why("s.\n.e", &[(0, 1), (1, 0)]).ends_with("through all the checkpoints"));
}
