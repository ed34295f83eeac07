//! Estimates, with the exact engines held off, against the plain solver and exact counts.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mazeways::{
    Budget, Cell, Error, Estimate, Estimator, GaveUp, Grid, Maze, Moves, Reader, Report,
};

use crate::plain::{Plain, Rule};
use crate::published::LARGE_ROOMS;
use crate::random::Random;

fn inexact(maze: &Maze) -> Estimator<'_> {
    maze.paths().estimator().exact_within(Duration::ZERO)
}

fn room(side: usize) -> Maze {
    Maze::corner_to_corner(Grid::open(side, side).unwrap())
}

/// Whether the truth is within twice the interval's reach, which chance all but never misses.
fn is_near(estimate: &Estimate, truth: f64) -> bool {
    let [low, log, high] = [estimate.low(), estimate.log10(), estimate.high()].map(Option::unwrap);
    (2.0 * low - log - 1e-9..=2.0 * high - log + 1e-9).contains(&truth)
}

/// Fences, a start anywhere, and up to three exits.
fn small(random: &mut Random) -> Plain {
    if random.percent(50) {
        random.varied(1..=5, Rule::Four, 5)
    } else {
        random.varied(3..=7, Rule::Four, 22)
    }
}

#[test]
fn small_mazes_are_estimated_as_the_plain_solver_counts_them() {
    let (mut random, mut estimated) = (Random::new(1), 0);
    for seed in 0..250 {
        let plain = small(&mut random);
        let (maze, paths) = (plain.maze(), plain.paths().len());
        let estimate = inexact(&maze).seed(seed).error(3.0).count().unwrap();
        if let Some(count) = estimate.exact() {
            assert_eq!(*count, paths.into(), "{maze:?}");
            continue;
        }
        estimated += 1;
        assert!(is_near(&estimate, (paths as f64).log10()), "{estimate} for {paths}: {maze:?}");
        assert!(estimate.high().unwrap() - estimate.log10().unwrap() < 1.0301f64.log10());
    }
    assert!(estimated > 100);
}

#[test]
fn shares_are_those_of_the_plain_solver() {
    let mut random = Random::new(2);
    for seed in 0..30 {
        let plain = small(&mut random);
        let (maze, paths) = (plain.maze(), plain.paths());
        let shares = inexact(&maze).seed(seed).shares().unwrap();
        for cell in plain.cells() {
            let using = paths.iter().filter(|path| path.contains(&cell)).count();
            let (found, truth) =
                (shares.rows()[cell.row][cell.col], using as f64 / paths.len().max(1) as f64);
            let allowed = if using == 0 || using == paths.len() { 0.0 } else { 0.08 };
            assert!(
                (found - truth).abs() <= allowed,
                "{cell:?} has {found}, not {truth}: {maze:?}"
            );
        }
    }
}

#[test]
fn samples_are_paths_and_come_about_equally_often() {
    let (mut random, mut tested) = (Random::new(3), 0);
    while tested < 25 {
        let plain = small(&mut random);
        let (maze, paths) = (plain.maze(), plain.paths());
        let draws = if paths.len() <= 20 { 20 * paths.len() } else { 10 };
        let mut times: HashMap<Vec<Cell>, f64> =
            paths.iter().map(|path| (path.clone(), 0.0)).collect();
        for path in inexact(&maze).seed(tested).sample(draws as u64).unwrap() {
            *times.get_mut(&path.unwrap()).expect("it is a path") += 1.0;
        }
        assert_eq!(times.values().sum::<f64>(), draws as f64);
        if (2..=20).contains(&paths.len()) {
            tested += 1;
            let chi_squared: f64 = times.values().map(|times| (times - 20.0).powi(2) / 20.0).sum();
            assert!(chi_squared < 2.0 * paths.len() as f64 + 14.0, "{chi_squared}: {maze:?}");
        }
    }
}

#[test]
fn mazes_that_need_compression_are_within_their_intervals() {
    let mut random = Random::new(4);
    for seed in 0..9 {
        let mut plain = random.scatter(22, 26, 22);
        if seed % 3 > 0 {
            let open =
                plain.cells().into_iter().filter(|&cell| plain.is_open(cell)).collect::<Vec<_>>();
            let mut any = || open[random.within(0..=open.len() - 1)];
            (plain.start, plain.exits) = (any(), (0..seed % 3).map(|_| any()).collect());
        }
        let maze = plain.maze();
        let truth = Estimate::from(maze.paths().count().unwrap());
        let estimate = inexact(&maze).seed(seed).count().unwrap();
        assert!(
            estimate == truth || is_near(&estimate, truth.log10().unwrap()),
            "{estimate}, {truth}"
        );
    }
    let (side, truth) = LARGE_ROOMS[4];
    assert!(is_near(&room(side).paths().estimator().count().unwrap(), truth));
}

#[test]
fn cheap_blocks_are_counted_exactly_beside_a_room_that_is_not() {
    // A room of 3x3, with 12 paths, and then one of 20x20.
    let is_open = |cell: Cell| {
        cell.row.max(cell.col) < 3 || cell.row.min(cell.col) >= 3 || cell == Cell::new(2, 3)
    };
    let maze = Maze::corner_to_corner(Grid::from_fn(23, 23, is_open).unwrap());
    let estimate = maze.paths().estimator().count().unwrap();
    assert!(estimate.exact().is_none() && is_near(&estimate, LARGE_ROOMS[4].1 + 12f64.log10()));
}

#[test]
fn what_is_cheap_is_exact_under_any_rules() {
    let mut random = Random::new(5);
    for _ in 0..150 {
        let maze = random.ruled().maze();
        let (paths, estimator) = (maze.paths(), maze.paths().estimator().seed(7));
        let Ok(count) = paths.count() else { continue };
        assert_eq!(estimator.count().unwrap().exact(), Some(&count));
        let shares = estimator.shares().unwrap();
        assert!(shares.note().is_none() && shares.rows() == paths.prepare().shares().unwrap());
        let samples = estimator.sample(3).unwrap();
        assert!(samples.note().is_none());
        assert!(samples.map(Result::unwrap).eq(paths.sample(7, 3).unwrap().map(Result::unwrap)));
    }
}

#[test]
fn rules_that_cannot_be_estimated_are_refused_by_name() {
    let (four, via) = (room(41), room(41).via([Cell::new(9, 9)]).unwrap());
    let eight = Maze::corner_to_corner(four.grid().clone().with_moves(Moves::EIGHT));
    for (paths, name) in [
        (eight.paths(), "--moves 8"),
        (via.paths(), "--via"),
        (four.paths().visit_all(), "--visit-all"),
        (four.paths().length(801), "--length"),
    ] {
        let refusal = paths.estimator().count().unwrap_err();
        assert!(matches!(&refusal, Error::Invalid(text) if text.contains(name)), "{refusal}");
    }
    for error in [0.0, -1.0, f64::NAN] {
        assert!(matches!(four.paths().estimator().error(error).count(), Err(Error::Invalid(_))));
    }
    let too_large = inexact(&room(501)).count().unwrap_err();
    assert!(matches!(too_large, Error::GaveUp(GaveUp::NoEstimate { .. })));
}

#[test]
fn a_seed_repeats_an_estimate_on_any_number_of_threads() {
    let maze = room(12);
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let estimator = inexact(&maze).seed(seed);
        pool.install(|| {
            let samples: Vec<_> = estimator.sample(4).unwrap().map(Result::unwrap).collect();
            (estimator.count().unwrap(), samples)
        })
    };
    assert_eq!(on(1, 1), on(3, 1));
    assert_ne!(on(1, 1).0, on(1, 2).0);
}

#[test]
fn an_estimate_that_is_stopped_gives_the_best_that_it_has() {
    let (maze, calls) = (room(14), Arc::new(AtomicU64::new(0)));
    let stopped_after = |most: u64, error: f64| {
        calls.store(0, Ordering::Relaxed);
        let calls = Arc::clone(&calls);
        let budget =
            Budget::new().watch(move |_| match calls.fetch_add(1, Ordering::Relaxed) < most {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            });
        maze.paths().budget(&budget).estimator().exact_within(Duration::ZERO).error(error).count()
    };
    let rough = stopped_after(u64::MAX, 25.0).unwrap();
    let cut_short = stopped_after(calls.load(Ordering::Relaxed) + 1, 0.01).unwrap();
    assert!(rough.note().is_none() && cut_short.note().unwrap().contains("time ran out"));
    assert!(is_near(&cut_short, Estimate::from(maze.paths().count().unwrap()).log10().unwrap()));
    assert!(matches!(stopped_after(3, 25.0), Err(Error::GaveUp(GaveUp::Stopped(_)))));

    let cramped = maze.paths().budget(&Budget::new().memory(60_000));
    assert!(matches!(cramped.estimator().count(), Err(Error::GaveUp(GaveUp::Memory { .. }))));
}

#[test]
fn a_report_has_an_estimate_where_it_has_no_count() {
    let (side, truth) = LARGE_ROOMS[11];
    let text = format!("s{}", vec![".".repeat(side); side].join("\n").split_off(1));
    let text = format!("{}e", &text[..text.len() - 1]);
    let reading = Reader::new().read(text.as_bytes()).next().unwrap().unwrap();
    let report = Report::new(&reading, &Budget::new(), &Budget::new()).unwrap();
    assert!(report.paths().is_none() && is_near(report.estimate().unwrap(), truth));
    assert!(report.caption().contains("an estimated"));
}

#[test]
fn a_sweep_is_not_believed_beside_one_that_lost_every_path() {
    let maze: Maze = include_str!("lost_by_a_coarse_sweep.json").parse().unwrap();
    let truth = mazeways::Estimate::from(maze.paths().count().unwrap()).log10();
    let estimate = maze.paths().estimator().exact_within(Duration::ZERO).count().unwrap();
    assert!(estimate.low() <= truth && truth <= estimate.high(), "{estimate}");
}
