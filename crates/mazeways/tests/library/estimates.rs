//! Estimates, with the exact engines held off, against the plain solver and exact counts.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mazeways::{
    Budget, Cell, Error, Estimate, Estimator, GaveUp, Grid, Maze, Moves, Reader, Report,
};

use crate::floors::{KINDS, place_ends};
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
    let detour = Maze::new(four.grid().clone(), Cell::new(0, 0), [Cell::new(30, 30)]).unwrap();
    let detour = detour.via([Cell::new(36, 36)]).unwrap();
    let eight = Maze::corner_to_corner(four.grid().clone().with_moves(Moves::EIGHT));
    for (paths, name) in [
        (eight.paths(), "--moves 8"),
        (via.paths(), "--via"),
        (detour.paths().shortest(), "--via"),
        (four.paths().visit_all(), "--visit-all"),
        (four.paths().length(801), "--length"),
    ] {
        let refusal = paths.estimator().count().unwrap_err();
        assert!(
            matches!(&refusal, Error::Invalid(text) if text.to_string().contains(name)),
            "{refusal}"
        );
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
    assert!(
        rough.note().is_none() && cut_short.note().unwrap().to_string().contains("time ran out")
    );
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

/// A maze of these open rectangles, each as its top, left, height and width.
fn rectangles(parts: &[[usize; 4]], start: (usize, usize), exit: (usize, usize)) -> Maze {
    let side =
        parts.iter().map(|[top, left, rows, cols]| (top + rows).max(left + cols)).max().unwrap();
    let is_open = |cell: Cell| {
        parts.iter().any(|&[top, left, rows, cols]| {
            (top..top + rows).contains(&cell.row) && (left..left + cols).contains(&cell.col)
        })
    };
    let grid = Grid::from_fn(side, side, is_open).unwrap();
    Maze::new(grid, Cell::new(start.0, start.1), [Cell::new(exit.0, exit.1)]).unwrap()
}

#[test]
fn paths_divide_evenly_between_two_equal_rooms() {
    let (side, one_room) = LARGE_ROOMS[0];
    let rooms = [[0, 0, side, side], [0, side + 3, side, side]];
    let corridors = [
        [0, side, 1, 3],
        [side, 0, 2, 1],
        [side, 2 * side + 2, 2, 1],
        [side + 1, 0, 1, 2 * side + 3],
    ];
    let maze = rectangles(&[&rooms[..], &corridors].concat(), (0, side + 1), (side + 1, side + 1));
    let estimator = inexact(&maze);
    assert!(is_near(&estimator.count().unwrap(), one_room + 2f64.log10()));
    assert!((estimator.shares().unwrap().rows()[0][side] - 0.5).abs() < 0.06);
    let samples = estimator.sample(100).unwrap().map(Result::unwrap);
    assert!((30..=70).contains(&samples.filter(|path| path[1].col == side).count()));
}

#[test]
fn a_large_room_is_found_behind_a_small_one_that_comes_first() {
    for width in 1..=3 {
        let ring = [
            [0, 0, width, 40],
            [0, 0, 40, width],
            [40 - width, 0, width, 40],
            [0, 40 - width, 40, width],
        ];
        let rooms = [[0, 6, 9, 9], [29, 20, 11, 11]];
        let maze = rectangles(&[&ring[..], &rooms].concat(), (0, 0), (39, 39));
        let truth = Estimate::from(maze.paths().count().unwrap()).log10().unwrap();
        assert!(is_near(&inexact(&maze).count().unwrap(), truth), "corridors {width} wide");
    }
}

#[test]
fn a_spiral_that_must_be_walked_in_and_out_is_not_lost() {
    let lanes = [
        [0, 0, 6, 34],
        [0, 28, 34, 6],
        [28, 0, 6, 34],
        [7, 0, 27, 6],
        [7, 0, 6, 27],
        [7, 21, 20, 6],
    ];
    let middle = [[21, 7, 6, 20], [14, 7, 13, 13], [13, 16, 1, 1]];
    let maze = rectangles(&[&lanes[..], &middle].concat(), (2, 19), (12, 28));
    let truth = Estimate::from(maze.paths().count().unwrap()).log10().unwrap();
    assert!(is_near(&inexact(&maze).count().unwrap(), truth));
}

#[test]
fn floor_plans_have_their_exact_counts_and_shares() {
    let mut random = Random::new(6);
    for (number, (name, make)) in KINDS.iter().chain(&KINDS).enumerate() {
        let maze = place_ends(make(&mut random, 7), number % 3, &mut random).maze();
        let (shares, truth) =
            (inexact(&maze).shares().unwrap(), maze.paths().prepare().shares().unwrap());
        let count = Estimate::from(maze.paths().count().unwrap());
        assert!(
            *shares.count() == count || is_near(shares.count(), count.log10().unwrap()),
            "{name}: {maze:?}"
        );
        let errors =
            shares.rows().concat().into_iter().zip(truth.concat()).map(|(a, b)| (a - b).abs());
        assert!(errors.fold(0.0, f64::max) < 0.1, "{name}: {maze:?}");
    }
}

#[test]
fn what_cannot_be_swept_apart_is_right_or_refused() {
    // Two rooms side by side, in a house with a yard all round it.
    let yard = [[0, 0, 6, 41], [0, 0, 31, 6], [25, 0, 6, 41], [0, 35, 31, 6]];
    let house = [
        [6, 20, 1, 1],
        [7, 7, 1, 27],
        [23, 7, 1, 27],
        [24, 20, 1, 1],
        [7, 7, 17, 1],
        [7, 33, 17, 1],
    ];
    let maze = rectangles(
        &[&yard[..], &house, &[[9, 7, 13, 13], [9, 21, 13, 13]]].concat(),
        (0, 0),
        (30, 40),
    );
    match inexact(&maze).shares() {
        Ok(shares) => assert!((shares.rows()[8][7] - 0.5).abs() < 0.1),
        Err(refusal) => assert!(matches!(refusal, Error::GaveUp(GaveUp::NoEstimate { .. }))),
    }
}

#[test]
fn the_watcher_is_told_a_rough_count() {
    let ((side, truth), seen) = (LARGE_ROOMS[0], Arc::new(AtomicU64::new(0)));
    let told = Arc::clone(&seen);
    let budget = Budget::new().watch(move |progress| {
        let rough = format!("(roughly 1e{} paths)", truth.round());
        told.fetch_add(progress.to_string().ends_with(&rough).into(), Ordering::Relaxed);
        ControlFlow::Continue(())
    });
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let maze = room(side);
    pool.install(|| maze.paths().budget(&budget).estimator().exact_within(Duration::ZERO).count())
        .unwrap();
    assert!(seen.load(Ordering::Relaxed) > 0);
}
