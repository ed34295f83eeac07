//! Estimates: their time on 100x100, and how often their intervals hold an exact count.

use std::time::{Duration, Instant};

use mazeways::{Cell, Estimate, Grid, Maze};

use crate::floors::{KINDS, place_ends};
use crate::plain::Plain;
use crate::published::LARGE_ROOMS;
use crate::random::Random;

type Maker = fn(&mut Random) -> Plain;

const MAZES_OF_A_KIND: u64 = 24;

/// No count is known here, so each is held to that of another seed, on the maze turned over.
pub(crate) fn run() {
    for (walls, has_inner_ends) in [(20, false), (10, false), (0, false), (20, true)] {
        let mut plain = Random::new(1).scatter(100, 100, walls);
        if has_inner_ends {
            (plain.start, plain.exits) = (Cell::new(30, 40), vec![Cell::new(60, 70)]);
            (plain.open[30][40], plain.open[60][70]) = (true, true);
        }
        let maze = plain.maze();
        let over = |cell: Cell| Cell::new(cell.col, cell.row);
        let grid = Grid::from_fn(100, 100, |cell| plain.is_open(over(cell))).unwrap();
        let turned = Maze::new(grid, over(plain.start), [over(plain.exits[0])]).unwrap();
        let ends = if has_inner_ends { ", inner ends" } else { "" };
        let estimates = [(1, &maze), (2, &turned)].map(|(threads, maze)| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let began = Instant::now();
            let estimate =
                pool.install(|| maze.paths().estimator().seed(threads as u64).count()).unwrap();
            let seconds = began.elapsed().as_secs_f64();
            println!(
                "| 100x100, {walls}% walls{ends} | {threads} threads: {estimate} | {seconds:.1} s |"
            );
            estimate
        });
        assert!(
            estimates[0].low() <= estimates[1].high() && estimates[1].low() <= estimates[0].high()
        );
    }
}

/// The exact engines are held off. A third of the mazes have their ends in the corners, a third
/// anywhere, and a third have four exits.
pub(crate) fn coverage() {
    let mut all = Score::default();
    let mut rooms = Score::default();
    for (side, truth) in LARGE_ROOMS {
        rooms.add(&Maze::corner_to_corner(Grid::open(side, side).unwrap()), truth, 0);
    }
    rooms.print("open rooms, 16x16 to 27x27", &mut all);
    let kinds: [(&str, Maker); _] = [
        ("open rooms of 11x13", |random| random.scatter(11, 13, 0)),
        ("30x30, 20% walls", |random| random.scatter(30, 30, 20)),
        ("60x60, 30% walls", |random| random.scatter(60, 60, 30)),
        ("100x100, 34% walls", |random| random.scatter(100, 100, 34)),
        ("99x99, braided", |random| random.braided(99, 15)),
        ("16 rooms of 6x6, a door in each wall", |random| rooms_with_doors(random, 4, 6, 1)),
        ("9 rooms of 7x7, two doors in each wall", |random| rooms_with_doors(random, 3, 7, 2)),
    ];
    for (name, make) in kinds {
        let (mut random, mut score) = (Random::new(1), Score::default());
        while score.mazes < MAZES_OF_A_KIND {
            let maze = with_ends(make(&mut random), score.mazes % 3, &mut random).maze();
            let truth = Estimate::from(maze.paths().count().unwrap()).log10();
            // A pocket with a few paths would flatter the method.
            if let Some(truth) = truth.filter(|&log| log > 15.0) {
                score.add(&maze, truth, score.mazes);
            }
        }
        score.print(name, &mut all);
    }
    assert!(all.covered * 100 >= all.mazes * 92);
    all.print("all", &mut Score::default());
    shares_and_samples();
}

/// The same on mazes as people draw them, to which the interval was not fitted.
pub(crate) fn floors() {
    let mut all = Score::default();
    for (name, make) in KINDS {
        let (mut random, mut score) = (Random::new(2), Score::default());
        while score.mazes < 18 {
            let maze =
                place_ends(make(&mut random, 11), score.mazes as usize % 3, &mut random).maze();
            let truth = Estimate::from(maze.paths().count().unwrap()).log10();
            if let Some(truth) = truth.filter(|&log| log > 15.0) {
                score.add(&maze, truth, score.mazes);
            }
        }
        score.print(name, &mut all);
    }
    all.print("all", &mut Score::default());
    assert!(all.covered * 100 >= all.mazes * 95);
}

#[derive(Default)]
struct Score {
    mazes: u64,
    refused: u64,
    covered: u64,
    worst: f64,
    seconds: f64,
}

impl Score {
    fn add(&mut self, maze: &Maze, truth: f64, seed: u64) {
        let began = Instant::now();
        let estimate = maze.paths().estimator().exact_within(Duration::ZERO).seed(seed).count();
        self.seconds += began.elapsed().as_secs_f64();
        self.mazes += 1;
        let Ok(estimate) = estimate else { return self.refused += 1 };
        assert!(estimate.exact().is_none());
        self.covered += u64::from(estimate.low() <= Some(truth) && Some(truth) <= estimate.high());
        self.worst = self.worst.max(10f64.powf((estimate.log10().unwrap() - truth).abs()) - 1.0);
    }

    fn print(&self, name: &str, all: &mut Self) {
        let Self { mazes, refused, covered, worst, seconds } = *self;
        let (percent, each) = (100.0 * worst, seconds / mazes as f64);
        println!(
            "| {name} | {covered} of {mazes} covered, {refused} refused, off by {percent:.1}% at worst | {each:.2} s each |"
        );
        *all = Self {
            mazes: all.mazes + mazes,
            refused: all.refused + refused,
            covered: all.covered + covered,
            worst: all.worst.max(worst),
            seconds: all.seconds + seconds,
        };
    }
}

/// Holds estimated shares, and the shares among samples, to the exact ones.
fn shares_and_samples() {
    const SAMPLES: u64 = 1000;
    let mut random = Random::new(2);
    for (name, plain) in [
        ("open 12x12", random.scatter(12, 12, 0)),
        ("100x100, 34% walls", random.scatter(100, 100, 34)),
        (
            "16 rooms of 6x6, inner ends",
            with_ends(rooms_with_doors(&mut random, 4, 6, 1), 1, &mut random),
        ),
    ] {
        let maze = plain.maze();
        let truth = maze.paths().prepare().shares().unwrap().concat();
        let estimator = maze.paths().estimator().exact_within(Duration::ZERO);
        let tally = |samples: &mut dyn Iterator<Item = mazeways::Result<Vec<Cell>>>| {
            let mut shares = vec![0.0; truth.len()];
            for cell in samples.flat_map(Result::unwrap) {
                shares[cell.row * maze.grid().cols() + cell.col] += 1.0 / SAMPLES as f64;
            }
            shares
        };
        for (method, shares) in [
            ("estimated shares", estimator.shares().unwrap().rows().concat()),
            ("1,000 near-uniform samples", tally(&mut estimator.sample(SAMPLES).unwrap())),
            ("1,000 exact samples", tally(&mut maze.paths().sample(1, SAMPLES).unwrap())),
        ] {
            let errors: Vec<f64> = shares
                .iter()
                .zip(&truth)
                .filter(|(_, truth)| **truth > 0.0)
                .map(|(a, b)| (a - b).abs())
                .collect();
            let (mean, worst) = (
                errors.iter().sum::<f64>() / errors.len() as f64,
                errors.iter().copied().fold(0.0, f64::max),
            );
            assert!(worst < 0.08, "{name}: {method}");
            println!("| {name} | {method}: off by {mean:.4} on average, {worst:.3} at worst | |");
        }
    }
}

/// `across` by `across` rooms, with so many doors in each wall between two.
fn rooms_with_doors(random: &mut Random, across: usize, side: usize, doors: usize) -> Plain {
    let (pitch, size) = (side + 1, across * (side + 1) - 1);
    let row = |row| (0..size).map(|col| row % pitch < side && col % pitch < side).collect();
    let mut open: Vec<Vec<bool>> = (0..size).map(row).collect();
    for wall in (side..size).step_by(pitch) {
        for room in (0..size).step_by(pitch).flat_map(|room| std::iter::repeat_n(room, doors)) {
            open[wall][room + random.within(0..=side - 1)] = true;
            open[room + random.within(0..=side - 1)][wall] = true;
        }
    }
    Plain::new(open)
}

fn with_ends(mut plain: Plain, kind: u64, random: &mut Random) -> Plain {
    let (rows, cols) = (plain.open.len(), plain.open[0].len());
    if kind > 0 {
        plain.start = random.cell(rows, cols);
        plain.exits = (0..if kind == 1 { 1 } else { 4 }).map(|_| random.cell(rows, cols)).collect();
    }
    plain
}
