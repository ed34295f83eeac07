//! Work that is too large is refused soon and with a remedy, and long work tells its time.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mazeways::{BigUint, Board, Budget, Error, GaveUp, Grid, Maze, Moves, Result};

fn room(rows: usize, cols: usize) -> Maze {
    Maze::corner_to_corner(Grid::open(rows, cols).unwrap())
}

/// The problem and the remedy of a refusal for memory.
fn refusal<T>(answer: Result<T>) -> String {
    match answer {
        Err(error @ Error::GaveUp(GaveUp::Memory { .. })) => {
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
fn a_large_maze_is_refused_from_a_part_of_it() {
    let side = 400;
    let budget = Budget::new().watch(move |progress| {
        match progress.what == "planning steps" && progress.done > side * side {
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
