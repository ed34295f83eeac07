//! Listing.

use std::hash::RandomState;
use std::hint::black_box;
use std::io::{BufWriter, Write};

use mazeways::{Cell, Grid, Maze, Moves, Paths, Spelling};
use petgraph::graph::UnGraph;

use crate::plain::Plain;
use crate::random::Random;
use crate::timing::{Tally, text_len, time};

pub(crate) fn run() {
    let room = Plain::new(vec![vec![true; 6]; 6]);
    let expected = listing("open 6x6", &room, 1_262_816);
    time("open 6x6", "plain backtracker, printed", &expected, || {
        let (mut out, mut paths) = (BufWriter::new(Tally::default()), 0);
        room.search(false, &mut |path| {
            path[1..].iter().for_each(|cell| write!(out, "{cell}").unwrap());
            paths += 1;
            writeln!(out).is_ok()
        });
        (paths, out.into_inner().ok().unwrap().0)
    });
    let graph = graph_of(&room);
    time("open 6x6", "petgraph, not printed", &expected.0, || {
        let ends = (0.into(), 35.into());
        petgraph::algo::all_simple_paths::<Vec<_>, _, RandomState>(&graph, ends.0, ends.1, 0, None)
            .count() as u64
    });
    listing("open 6x7", &Plain::new(vec![vec![true; 7]; 6]), 20_562_673);
    listing("100,000 paths, 99x99 braided 3%", &Random::new(1).braided(99, 3), 100_000);
    listing(
        "100,000 paths, 100x100 with 35% walls",
        &Random::new(1).scatter(100, 100, 35),
        100_000,
    );
    listing("100,000 paths, open 100x100", &Plain::new(vec![vec![true; 100]; 100]), 100_000);
    filtered();
}

fn filtered() {
    let room =
        |side, moves| Maze::corner_to_corner(Grid::open(side, side).unwrap().with_moves(moves));
    let first_lines = |work: &str, paths: Paths, cells: u64| {
        time(work, "mazeways, 20 paths", &(20 * cells), || {
            let mut listing = paths.list().limit(20);
            std::iter::from_fn(|| listing.next_path().unwrap().map(|path| path.len() as u64)).sum()
        });
    };
    for (name, moves) in [("four-way", Moves::FOUR), ("eight-way", Moves::EIGHT)] {
        for side in [101, 301] {
            let work = format!("every cell of {side}x{side}, {name}");
            first_lines(&work, room(side, moves).paths().visit_all(), (side * side) as u64);
        }
    }
    first_lines("9,001 cells of 100x100", room(100, Moves::FOUR).paths().length(9001), 9001);
    first_lines(
        "3,333 cells of 100x100, knight",
        room(100, Moves::KNIGHT).paths().length(3333),
        3333,
    );
}

/// Times `paths` paths, which are all that there are unless they are 100,000.
fn listing(work: &str, plain: &Plain, paths: u64) -> (u64, u64) {
    let (maze, limit) = (plain.maze(), if paths == 100_000 { paths } else { u64::MAX });
    let bytes =
        lend(&maze, limit, |path| path[1..].iter().map(|&cell| text_len(cell)).sum::<u64>() + 1);
    let work = format!("{work} ({} MB)", bytes / 1_000_000);
    time(&work, "mazeways, printed", &(paths, bytes), || {
        let mut tally = Tally::default();
        let listing = maze.paths().list().limit(limit);
        (listing.write(&mut tally, &Spelling::default()).unwrap(), tally.0)
    });
    time(&work, "mazeways, as cells", &paths, || {
        lend(&maze, limit, |path| u64::from(!black_box(path).is_empty()))
    });
    let (line, mut buffer) = (vec![b'.'; (bytes / paths) as usize], vec![0; 128 << 10]);
    time(&work, "copying one line that many times", &paths, || {
        let slots = ((32 << 10) / line.len()).max(1);
        let places = (0..slots).cycle().take(paths as usize).map(|slot| slot * line.len());
        places
            .map(|at| black_box(&mut buffer)[at..][..line.len()].copy_from_slice(&line))
            .fold(0, |n, ()| n + 1)
    });
    (paths, bytes)
}

fn lend(maze: &Maze, limit: u64, weight: impl Fn(&[Cell]) -> u64) -> u64 {
    let mut listing = maze.paths().list().limit(limit);
    std::iter::from_fn(|| listing.next_path().unwrap().map(&weight)).sum()
}

/// Nodes are numbered in reading order.
pub(crate) fn graph_of(plain: &Plain) -> UnGraph<(), ()> {
    let index = |cell: Cell| (cell.row * plain.open[0].len() + cell.col) as u32;
    let later = |from| {
        plain.neighbours(from).filter(move |&to| to > from).map(move |to| (index(from), index(to)))
    };
    UnGraph::from_edges(plain.cells().into_iter().flat_map(later))
}
