//! Counting, on one thread and on two.

use std::io::Write;
use std::process::{Command, Stdio};

use mazeways::{BigUint, Generator, Grid, Maze};

use crate::plain::Plain;
use crate::random::Random;
use crate::timing::time;

/// OEIS A007764.
const ROOMS: [(usize, &str); 4] = [
    (12, "182413291514248049241470885236"),
    (14, "69450664761521361664274701548907358996488"),
    (16, "2266745568862672746374567396713098934866324885408319028"),
    (18, "6344814611237963971310297540795524400449443986866480693646369387855336"),
];

pub(crate) fn run() {
    for (work, plain) in [
        ("21x21, 25% walls", Random::new(1).scatter(21, 21, 25)),
        ("99x99 braided, 10% of walls removed", Random::new(1).braided(99, 10)),
        ("100x100, 35% walls", Random::new(1).scatter(100, 100, 35)),
        ("100x100, 30% walls, seed 1", Random::new(1).scatter(100, 100, 30)),
        ("100x100, 30% walls, seed 2", Random::new(2).scatter(100, 100, 30)),
    ] {
        // The way back is counted by another plan.
        let maze = plain.maze();
        let back = Maze::new(maze.grid().clone(), maze.exits()[0], [maze.start()]).unwrap();
        let expected = back.paths().count().unwrap();
        on_threads(work, &maze, &expected);
        graphillion(work, &plain, &expected);
    }
    let mut pillars = Random::new(1).scatter(16, 16, 3);
    let mut inner = Random::new(1).scatter(14, 14, 0);
    (inner.start, inner.exits) = ((4, 5).into(), vec![(9, 8).into()]);
    for (work, plain) in
        [("16x16, 3% pillars", &mut pillars), ("open 14x14, inner ends", &mut inner)]
    {
        let maze = plain.maze();
        std::mem::swap(&mut plain.start, &mut plain.exits[0]);
        on_threads(work, &maze, &plain.maze().paths().count().unwrap());
    }
    let room = Maze::corner_to_corner(Grid::open(12, 12).unwrap());
    let by_cell = || room.paths().count_by_cell().unwrap()[11][11].to_string();
    time("open 12x12, by cell", "any threads", &ROOMS[0].1.to_owned(), by_cell);
    for (side, count) in ROOMS {
        let (work, expected) = (format!("open {side}x{side}"), count.parse().unwrap());
        on_threads(&work, &Maze::corner_to_corner(Grid::open(side, side).unwrap()), &expected);
        graphillion(&work, &Plain::new(vec![vec![true; side]; side]), &expected);
    }
}

/// The work of eight parts, against the whole, on one thread.
pub(crate) fn parts() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let scattered = |walls, seed| {
        Generator::new(100, 100).walls(walls).mazes(seed).unwrap().next().unwrap().unwrap()
    };
    for (work, maze) in [
        ("open 18x36", Maze::corner_to_corner(Grid::open(18, 36).unwrap())),
        ("100x100, 30% walls, seed 16", scattered(30.0, 16)),
        ("100x100, 28% walls, seed 3", scattered(28.0, 3)),
    ] {
        let expected = maze.paths().count().unwrap();
        time(work, "whole", &expected, || pool.install(|| maze.paths().count().unwrap()));
        time(work, "eight parts", &expected, || {
            let part = |number| pool.install(|| maze.paths().count_part(number, 8).unwrap());
            let lines: String = (1..=8).map(|number| format!("{}\n", part(number))).collect();
            mazeways::Part::combine([(work, lines.as_bytes())]).unwrap()
        });
    }
}

fn on_threads(work: &str, maze: &Maze, expected: &BigUint) {
    for (threads, method) in [(1, "one thread"), (2, "two threads")] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        time(work, method, expected, || pool.install(|| maze.paths().count().unwrap()));
    }
}

/// Runs only if `GRAPHILLION_PYTHON` names a Python that has Graphillion.
fn graphillion(work: &str, plain: &Plain, expected: &BigUint) {
    let Some(python) = std::env::var_os("GRAPHILLION_PYTHON") else { return };
    let row = |row: &Vec<bool>| {
        row.iter().map(|&open| if open { '.' } else { '*' }).chain(['\n']).collect::<String>()
    };
    let mut command = Command::new(python);
    command
        .args(["-c", include_str!("graphillion_peer.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut peer = command.spawn().unwrap();
    peer.stdin
        .take()
        .unwrap()
        .write_all(plain.open.iter().map(row).collect::<String>().as_bytes())
        .unwrap();
    let ran = peer.wait_with_output().unwrap();
    assert!(ran.status.success());
    match String::from_utf8(ran.stdout).unwrap().split_whitespace().collect::<Vec<_>>()[..] {
        [order, milliseconds, count] => {
            assert_eq!(count, expected.to_string());
            println!("| {work} | Graphillion, {order} order | {milliseconds} ms |");
        }
        _ => println!("| {work} | Graphillion | no answer |"),
    }
}
