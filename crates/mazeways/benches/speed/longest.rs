//! Long paths and their bounds, where the tables are out of reach.

use std::collections::HashSet;
use std::time::Instant;

use mazeways::{Cell, Grid, Maze};

use crate::plain::{Plain, Rule};
use crate::random::Random;
use crate::timing::time;

const MAZES: u64 = 5;

pub(crate) fn run() {
    let room = Maze::corner_to_corner(Grid::open(1000, 1000).unwrap());
    time("the open 1000x1000", "exact", &Some(999_999), || {
        room.paths().longest_route().unwrap().map(|path| path.len())
    });
    for walls in [5, 10, 20, 25] {
        family(&format!("100x100, {walls}% walls"), |random| random.scatter(100, 100, walls));
    }
    family("100x100, 20% walls, eight-way", |random| Plain {
        rule: Rule::Eight,
        steps: Rule::Eight.steps(),
        ..random.scatter(100, 100, 20)
    });
    family("100x100, 20% walls, costs of 1 to 9", |random| {
        let plain = random.scatter(100, 100, 20);
        let cost = |cell| (cell, random.within(1..=9) as u32);
        Plain { costs: plain.cells().into_iter().map(cost).collect(), ..plain }
    });
    family("300x300, 20% walls", |random| random.scatter(300, 300, 20));
}

/// Prints the widest gap and the longest time over some mazes of one kind.
fn family(work: &str, make: impl Fn(&mut Random) -> Plain) {
    let (mut widest, mut slowest, mut exact) = (0.0f64, 0.0f64, 0);
    for seed in 0..MAZES {
        let plain = make(&mut Random::new(seed));
        let (maze, began) = (plain.maze(), Instant::now());
        let route = maze.paths().estimator().longest_route().unwrap().unwrap();
        slowest = slowest.max(began.elapsed().as_secs_f64());
        let path = route.path();
        let is_move = |pair: &[Cell]| plain.neighbours(pair[0]).any(|next| next == pair[1]);
        assert!(
            path.windows(2).all(is_move) && path.iter().collect::<HashSet<_>>().len() == path.len()
        );
        assert_eq!((path[0], path[path.len() - 1]), (plain.start, plain.exits[0]));
        let gap = 1.0 - plain.length(path) / route.bound().value();
        assert!((0.0..0.01).contains(&gap), "{work}: {route}");
        widest = widest.max(gap);
        exact += u64::from(route.is_exact());
    }
    let percent = 100.0 * widest;
    println!("| {work} | within {percent:.2}%; {exact} of {MAZES} exact | {slowest:.1} s |");
}
