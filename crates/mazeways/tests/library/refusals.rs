//! Work that is too large is refused soon and with a remedy, and long work tells its time.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mazeways::{
    BigUint, Board, Budget, Cell, Error, GaveUp, Grid, Judge, Maze, Moves, Question, Result, Unit,
};

fn room(rows: usize, cols: usize) -> Maze {
    Maze::corner_to_corner(Grid::open(rows, cols).unwrap())
}

/// The problem and the remedy of a refusal for memory.
fn refusal<T>(answer: Result<T>) -> String {
    match answer {
        Err(error @ Error::GaveUp(GaveUp::Memory { .. } | GaveUp::OutOfReach { .. })) => {
            format!("{}: {}", error.problem(), error.remedy().expect("it has a remedy"))
        }
        _ => panic!("it was not refused"),
    }
}

#[test]
fn a_hopeless_question_is_told_what_would_work() {
    let (maze, wide) = (room(100, 100), room(160, 160));
    let kings = Maze::corner_to_corner(Grid::open(100, 100).unwrap().with_moves(Moves::EIGHT));
    let paths = maze.paths();
    let far = BigUint::from(u64::MAX);
    for (message, named, not_named) in [
        (refusal(paths.count()), "--estimate", "--modulo"),
        (refusal(paths.count_by_cell()), "--estimate", "--modulo"),
        (refusal(paths.sample(1, 1)), "--estimate", "--modulo"),
        (refusal(paths.count_by_length()), "--shortest", "--estimate"),
        (refusal(paths.list_after(&far)), "--limit", "--estimate"),
        (refusal(paths.clone().max_length(999).count()), "nearer", "--estimate"),
        (refusal(wide.paths().count()), "--shortest", "--estimate"),
        (refusal(kings.paths().count()), "--shortest", "--estimate"),
        (refusal(Board::new(100, 100).unwrap().tours().count()), "narrower", "--estimate"),
        (refusal(Board::new(5000, 5000).unwrap().tours().count()), "narrower", "--estimate"),
    ] {
        assert!(message.contains("out of reach") && message.contains(named), "{message}");
        assert!([not_named, "--memory", "iB"].iter().all(|it| !message.contains(it)), "{message}");
    }
}

#[test]
fn memory_that_would_do_is_named() {
    let budget = Budget::new().memory(1 << 20);
    let message = refusal(room(18, 18).paths().budget(&budget).count());
    assert!(message.contains("MiB of memory, and the limit is 1.0 MiB"), "{message}");
    assert!(message.contains("raise --memory, or give --estimate"), "{message}");
}

#[test]
fn a_stop_promises_an_estimate_only_under_rules_that_have_one() {
    let budget = Budget::new().watch(|_| ControlFlow::Break(()));
    let remedy = |maze: Maze| {
        let stop = maze.paths().budget(&budget).estimator().count().unwrap_err();
        stop.remedy().expect("it has a remedy").to_string()
    };
    assert!(remedy(room(15, 15)).contains("the first estimate"));
    assert!(remedy(room(15, 15).closed()).contains("only an exact answer"));
}

#[test]
fn a_large_maze_is_refused_from_a_part_of_it() {
    let side = 400;
    let budget = Budget::new().watch(move |progress| {
        match progress.what.to_string() == "planning steps" && progress.done > side * side {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    let maze = room(side as usize, side as usize);
    assert!(refusal(maze.paths().budget(&budget).count()).contains("out of reach"));
}

#[test]
fn a_long_strip_is_not_refused_from_a_part_of_it() {
    // A path may cross each rung or not, and that settles the last.
    assert_eq!(room(2, 8000).paths().count().unwrap(), BigUint::from(1u8) << 7999);
}

#[test]
fn a_long_count_tells_its_time_before_it_begins() {
    let expected = |side| {
        let millis = Arc::new(AtomicU64::new(0));
        let told = Arc::clone(&millis);
        let budget = Budget::new().watch(move |progress| {
            let Some(left) = progress.time_left else { return ControlFlow::Continue(()) };
            told.store(left.as_millis() as u64, Ordering::Relaxed);
            ControlFlow::Break(())
        });
        assert!(room(side, side).paths().budget(&budget).count().is_err());
        millis.load(Ordering::Relaxed)
    };
    // Each column more costs about three times as much.
    let (narrow, wide) = (expected(16), expected(18));
    assert!((6 * narrow..20 * narrow).contains(&wide), "{narrow} {wide}");
}

#[test]
fn a_listing_is_forecast_exactly_or_from_below() {
    let forecast = |side, skipped: u32, limit| {
        room(side, side).paths().forecast(&skipped.into(), limit).map(|it| it.to_string())
    };
    assert_eq!(forecast(4, 0, None).unwrap(), "184");
    assert_eq!(forecast(4, 180, Some(10)).unwrap(), "4");
    assert_eq!(forecast(4, 184, None), None);
    assert_eq!(forecast(25, 0, None).unwrap(), "at least 32247603683100");
    assert_eq!(forecast(25, 0, Some(7)).unwrap(), "7");
    assert_eq!(forecast(100, 0, None).unwrap(), "over 10^58");

    let some = room(6, 6).paths().forecast(&BigUint::ZERO, None).unwrap();
    assert!(some.warning(14, Duration::from_secs(1)).is_some());
    assert!(some.warning(15, Duration::from_secs(1)).is_none());
}

#[test]
fn a_stop_advises_an_estimate_only_where_there_is_one() {
    let stop = Budget::new().watch(|_| ControlFlow::Break(()));
    let advises = |error: Error| {
        assert!(matches!(error, Error::GaveUp(GaveUp::Stopped(_))), "{error}");
        error.remedy().is_some_and(|remedy| remedy.to_string().contains("--estimate"))
    };
    let kings = Maze::corner_to_corner(Grid::open(11, 11).unwrap().with_moves(Moves::EIGHT));
    let (maze, cycles) = (room(14, 14), room(14, 14).closed());
    let paths = maze.paths().budget(&stop);
    assert!(advises(paths.count().unwrap_err()) && advises(paths.longest_route().unwrap_err()));
    assert!(!advises(paths.count_by_length().unwrap_err()));
    assert!(!advises(paths.clone().max_length(99).longest_route().unwrap_err()));
    assert!(!advises(kings.paths().budget(&stop).count().unwrap_err()));
    assert!(!advises(cycles.paths().budget(&stop).inspect().unwrap_err()));
    assert!(!advises(Judge::new().check(&[Question::Count(paths)], &mut &b"7"[..]).unwrap_err()));
}

#[test]
fn a_refusal_names_the_flags_that_were_given() {
    let kings = Maze::corner_to_corner(Grid::open(3, 3).unwrap().with_moves(Moves::EIGHT));
    let cycles = kings.with_unit(Unit::Octile).closed().with_any_start();
    let cycles = cycles.via([Cell::new(0, 0), Cell::new(2, 2)]).unwrap();
    let error = cycles.paths().shortest().sample(1, 1).err().unwrap();
    assert_eq!(error.remedy().unwrap().to_string(), "leave out --unit octile and --shortest");
    let wide = Grid::open(60, 60).unwrap().with_moves("U,R,DL".parse().unwrap());
    let error = Maze::corner_to_corner(wide).paths().estimator().count().unwrap_err();
    assert_eq!(error.remedy().unwrap().to_string(), "leave out --moves U,R,DL");
}
