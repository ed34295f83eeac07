//! The shortest path through checkpoints.

use mazeways::Budget;

use crate::plain::{End, Plain};
use crate::plain_flow::{checked_length, least_by_flow};
use crate::random::Random;
use crate::timing::time;

pub(crate) fn run() {
    for (side, mazes) in [(100, 100), (1000, 2)] {
        for (kind, walls) in [("open", 0), ("20% walls", 20), ("costs", 10), ("cycles", 20)] {
            let mut random = Random::new(1);
            let maze = |_| {
                let mut plain = random.walls(side, side, walls);
                random.scatter_stops(&mut plain, 1);
                if kind == "costs" {
                    let cost = |cell| (cell, random.within(0..=9) as u32);
                    plain.costs = plain.cells().into_iter().map(cost).collect();
                }
                Plain { end: if kind == "cycles" { End::Closed } else { End::Exits }, ..plain }
            };
            let plains: Vec<Plain> = (0..mazes).map(maze).collect();
            compare(&format!("{mazes} routes by a checkpoint, {side}x{side}, {kind}"), &plains);
        }
    }
}

fn compare(work: &str, plains: &[Plain]) {
    let mazes: Vec<_> = plains.iter().map(Plain::maze).collect();
    let routes =
        || mazes.iter().map(|maze| maze.route(&Budget::new()).unwrap()).collect::<Vec<_>>();
    let expected = routes();
    let lengths: Vec<_> = (plains.iter().zip(&expected))
        .map(|(plain, route)| route.as_ref().map(|route| checked_length(plain, route)))
        .collect();
    time(work, "mazeways", &expected, routes);
    time(work, "textbook flow, lengths only", &lengths, || {
        plains.iter().map(least_by_flow).collect()
    });
}
