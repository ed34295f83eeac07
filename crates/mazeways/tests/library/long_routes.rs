//! Long paths and their bounds, in mazes that are too large to list. `query/comparison` holds the same
//! search to the plain solver, under every rule.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use mazeways::{Budget, Caption, Cell, Error, GaveUp, LongRoute, Paths};

use crate::plain::{End, Plain, Rule};
use crate::random::Random;

fn room(rows: usize, cols: usize) -> Plain {
    Plain::new(vec![vec![true; cols]; rows])
}

fn assert_valid(plain: &Plain, path: &[Cell]) {
    let is_move = |from: Cell, to: Cell| plain.neighbours(from).any(|next| next == to);
    let (&last, before) = path.split_last().unwrap();
    assert!(path.windows(2).all(|pair| is_move(pair[0], pair[1])));
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
    assert!(plain.any_start || path[0] == plain.start);
    assert!(plain.via.iter().all(|cell| path.contains(cell)));
    let is_exit = |cell: &Cell| plain.exits.contains(cell);
    match plain.end {
        End::Exits => assert!(is_exit(&last) && !before.iter().any(is_exit)),
        End::Closed => assert!(is_move(last, path[0])),
        End::Anywhere => {}
    }
}

fn long_route(plain: &Plain, paths: &Paths) -> LongRoute {
    let route = paths.estimator().longest_route().unwrap().unwrap();
    assert_valid(plain, route.path());
    assert_eq!(route.length().value(), plain.length(route.path()));
    assert!(route.length().value() <= route.bound().value());
    route
}

/// A watcher that says stop from its call with this number on.
fn stopping_at(stop: u64) -> Budget {
    let calls = AtomicU64::new(0);
    Budget::new().watch(move |_| match calls.fetch_add(1, Ordering::Relaxed) >= stop {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    })
}

#[test]
fn an_empty_room_loses_only_what_its_colours_demand() {
    let mut random = Random::new(1);
    for case in 0..60 {
        let (rows, cols) = (random.within(30..=41), random.within(30..=41));
        let mut plain = room(rows, cols);
        plain.start = random.cell(rows / 2, cols);
        plain.exits =
            vec![Cell::new(random.within(rows / 2..=rows - 1), random.within(0..=cols - 1))];
        if case < 20 {
            // Ends that are side by side, or hem in a corner.
            let near =
                [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2)].map(|(row, col)| Cell::new(row, col));
            (plain.start, plain.exits[0]) = (near[case % 5], near[(case % 5 + 1 + case / 5) % 5]);
        }
        let is_dark = |cell: &&Cell| (cell.row + cell.col) % 2 == 1;
        let dark_ends = [plain.start, plain.exits[0]].iter().filter(is_dark).count();
        let lost = if rows * cols % 2 == 1 { dark_ends } else { usize::from(dark_ends != 1) };
        let route = long_route(&plain, &plain.maze().paths());
        assert!(route.is_exact() && route.path().len() == rows * cols - lost, "{plain:?}");
    }
}

#[test]
fn a_path_that_is_proved_the_longest_takes_the_place_of_a_refusal() {
    let plain = room(40, 40);
    let path = plain.maze().longest_route(&Budget::new()).unwrap().unwrap();
    assert_valid(&plain, &path);
    assert_eq!(path.len(), 1599);
}

#[test]
fn the_answer_is_exact_where_the_tables_are_cheap_and_brackets_theirs_before_that() {
    let mut unproved = 0;
    for seed in 0..6 {
        let plain = Random::new(seed).scatter(26, 26, 28);
        let maze = plain.maze();
        let longest = maze.longest_route(&Budget::new()).unwrap().unwrap().len();
        let route = long_route(&plain, &maze.paths());
        assert!(route.is_exact() && route.path().len() == longest);
        let early = long_route(&plain, &maze.paths().budget(&stopping_at(3)));
        assert!(early.path().len() <= longest && longest <= early.bound().cells());
        if !early.is_exact() {
            unproved += 1;
            assert!(Caption::Long(&early).to_string().starts_with("a long path, "));
        }
    }
    assert!(unproved > 0);
}

#[test]
fn wide_mazes_come_within_a_hundredth_of_their_bound_under_each_rule() {
    let rules: [fn(&mut Plain); _] = [
        |_| {},
        |plain| (plain.rule, plain.steps) = (Rule::Knight, Rule::Knight.steps()),
        |plain| (plain.rule, plain.steps) = (Rule::Eight, Rule::Eight.steps()),
        |plain| plain.end = End::Closed,
        |plain| (plain.end, plain.any_start) = (End::Anywhere, true),
        |plain| plain.exits.extend([Cell::new(9, 9), Cell::new(0, 20)]),
        |plain| {
            let is_inner = |cell: &Cell| plain.neighbours(*cell).count() == 4;
            plain.via = plain.cells().into_iter().filter(is_inner).step_by(50).collect();
        },
        |plain| plain.costs = plain.cells().into_iter().zip((1..=7).cycle()).collect(),
    ];
    for (number, rule) in rules.into_iter().enumerate() {
        let mut plain = Random::new(2).scatter(32, 32, 10);
        rule(&mut plain);
        let route = long_route(&plain, &plain.maze().paths());
        assert!(route.length().value() >= 0.99 * route.bound().value(), "rule {number}: {route}");
    }
}

#[test]
fn a_seed_repeats_and_a_stop_gives_the_best_so_far() {
    let plain = Random::new(1).scatter(70, 70, 20);
    let maze = plain.maze();
    let until = |stop: u64| {
        maze.paths().budget(&stopping_at(stop)).estimator().seed(5).until_stopped().longest_route()
    };
    let (early, late) = (until(20).unwrap().unwrap(), until(300).unwrap().unwrap());
    assert_valid(&plain, early.path());
    assert!(
        early.path().len() <= late.path().len() && late.bound().cells() <= early.bound().cells()
    );
    assert_eq!(until(300).unwrap(), Some(late));

    let large = room(600, 600).maze();
    let stopped = large.paths().budget(&stopping_at(0)).estimator().longest_route();
    assert!(matches!(stopped, Err(Error::GaveUp(GaveUp::Stopped(_)))));
    let cramped = large.paths().budget(&Budget::new().memory(30 << 20)).estimator().longest_route();
    assert!(matches!(cramped, Err(Error::GaveUp(GaveUp::Memory { .. }))));
}

#[test]
fn a_rule_that_the_search_cannot_honour_is_named() {
    let refusal = |paths: Paths| paths.estimator().longest_route().unwrap_err().to_string();
    let mut plain = room(40, 40);
    assert!(refusal(plain.maze().paths().max_length(1000)).contains("--max-length"));
    (plain.via, plain.in_order) = (vec![Cell::new(5, 5), Cell::new(2, 9)], true);
    assert!(refusal(plain.maze().paths()).contains("--in-order"));
    plain.in_order = false;
    plain.arrows.insert(Cell::new(7, 7), (0, 1));
    assert!(refusal(plain.maze().paths()).contains("--one-way"));
}

#[test]
fn a_stop_before_any_path_still_gives_one() {
    let room = room(400, 400);
    let arrows = [(Cell::new(7, 7), (0, 1))].into();
    for plain in [
        Plain { arrows, ..room.clone() },
        Plain { via: vec![Cell::new(5, 300)], ..room.clone() },
        Plain { end: End::Closed, ..room.clone() },
        Plain { end: End::Anywhere, any_start: true, ..room.clone() },
        room,
    ] {
        let maze = plain.maze();
        let estimator = maze.paths().budget(&stopping_at(0)).estimator().until_stopped();
        let route = estimator.longest_route().unwrap().unwrap();
        assert_valid(&plain, route.path());
        assert_eq!(route.bound().cells(), 400 * 400);
    }
}
