//! Every verb obeys its budget.

use std::io::sink;
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use mazeways::{
    Board, Budget, Cell, Coordinates, Drawing, Error, Figure, GaveUp, Generator, Grid, Judge, Maze,
    MazeKind, Moves, Notation, Question, Reader, Result, Spelling, Style, Unit,
};

use crate::listing::collect;
use crate::random::Random;

/// A watcher that says stop at each call whose number, from 1, `stops`.
fn stopping(stops: impl Fn(u64) -> bool + Send + Sync + 'static) -> Budget {
    let calls = AtomicU64::new(0);
    Budget::new().watch(move |_| match stops(calls.fetch_add(1, Ordering::Relaxed) + 1) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    })
}

fn done<T>(result: Result<T>) -> Result<()> {
    result.map(drop)
}

/// Gives `test` each verb with its name, on an input that is far too large to do between two calls.
fn each_verb(test: impl Fn(&str, &dyn Fn(&Budget) -> Result<()>)) {
    let maze = Generator::braided(1201, 1201, None).mazes(1).unwrap().next().unwrap().unwrap();
    let octile = Maze::corner_to_corner(maze.grid().clone().with_moves(Moves::EIGHT));
    let octile = octile.with_unit(Unit::Octile);
    let ends = [(maze.start(), maze.exits()[0])];
    let mut hilly = maze.grid().clone();
    hilly.set_cost(maze.start(), 9).unwrap();
    let hilly = Maze::new(hilly, maze.start(), [maze.exits()[0]]).unwrap();
    let many_pairs = "0 0 1 1\n".repeat(400_000);
    let mut text = Vec::new();
    Notation::Json.write(&mut text, &maze).unwrap();
    let board = Board::new(2000, 2000).unwrap();
    let holed = Grid::from_fn(300, 300, |cell| cell.row > 0 || cell.col < 298).unwrap();
    let holed = Board::from_grid(&holed);
    let paths = |budget: &Budget| maze.paths().budget(budget);
    let (plain, numbered) = (Spelling::default(), Spelling::new(Style::Board));

    test("read", &|b| Reader::new().budget(b).read(&text).try_for_each(done));
    test("next path", &|b| done(paths(b).list().next_path()));
    test("next shortest path", &|b| done(paths(b).shortest().list().next_path()));
    test("next short path", &|b| done(paths(b).max_length(9000).list().next_path()));
    test("write paths", &|b| done(paths(b).list().write(&mut sink(), &plain)));
    test("skip", &|b| done(paths(b).list_after(&u128::MAX.into())));
    test("count", &|b| done(paths(b).count()));
    test("count a part", &|b| done(paths(b).count_part(1, 2)));
    test("count shortest", &|b| done(paths(b).shortest().count()));
    test("count modulo", &|b| done(paths(b).count_modulo(NonZeroU64::MAX)));
    test("count by length", &|b| done(paths(b).count_by_length()));
    test("count by cell", &|b| done(paths(b).count_by_cell()));
    test("sample", &|b| paths(b).sample(1, 1)?.try_for_each(done));
    test("prepared shares", &|b| done(paths(b).prepare().shares()));
    test("prepared sample", &|b| done(paths(b).prepare().sample(1, 1)));
    test("estimate", &|b| done(paths(b).estimator().count()));
    test("estimated shares", &|b| done(paths(b).estimator().shares()));
    test("estimated sample", &|b| paths(b).estimator().sample(1)?.try_for_each(done));
    test("longest route", &|b| done(maze.longest_route(b)));
    test("long route", &|b| done(paths(b).estimator().longest_route()));
    test("route", &|b| done(maze.route(b)));
    test("distances", &|b| done(maze.distances(&[maze.start()], b)));
    test("field", &|b| done(maze.distance_field(b)));
    test("octile field", &|b| done(octile.distance_field(b)));
    test("pairs", &|b| done(maze.distances_between(&ends, b)));
    test("route with costs", &|b| done(hilly.route(b)));
    test("pairs with costs", &|b| done(hilly.distances_between(&[ends[0]; 40], b)));
    test("routes between pairs", &|b| maze.routes_between(&ends, b)?.try_for_each(done));
    test("field from the start", &|b| done(hilly.distance_field_from_start(b)));
    test("nearest route", &|b| done(maze.nearest_route(b)));
    test("read pairs", &|b| {
        done(Reader::new().budget(b).read_pairs(many_pairs.as_bytes(), maze.grid()))
    });
    test("inspect", &|b| done(maze.inspect(b)));
    test("tour board", &|b| board.tours().budget(b).find()?.unwrap().write(&mut sink(), &numbered));
    test("tour with holes", &|b| done(holed.tours().budget(b).find()));
    test("list tours", &|b| holed.tours().budget(b).list()?.try_for_each(done));
    test("count tours", &|b| done(holed.tours().budget(b).count()));
    let route = maze.route(&Budget::new()).unwrap().unwrap();
    let drawing = |budget: &Budget| {
        let mut drawing = Drawing::new(Coordinates::default()).budget(budget);
        drawing.push(Figure::path(&maze, &route).unwrap());
        drawing
    };
    test("figure of shares", &|b| done(Figure::shares(&mut paths(b).prepare())));
    test("figure of distances", &|b| {
        done(Figure::distances(&maze, &maze.distance_field(b)?, &[], b))
    });
    test("draw PNG", &|b| drawing(b).write_png(&mut sink()));
    test("draw SVG", &|b| drawing(b).write_svg(&mut sink()));
    test("judge", &|b| {
        done(Judge::new().budget(b).check(&[Question::Count(paths(b))], &mut &b"1"[..]))
    });
    test("trace", &|b| {
        let room = Maze::corner_to_corner(Grid::open(40, 40).unwrap());
        room.paths().budget(b).trace()?.try_for_each(done)
    });
    test("data set", &|b| done(Generator::perfect(21, 21).budget(b).dataset(10_000, 1)));
    for (name, generator) in [
        ("generate perfect", Generator::perfect(2001, 2001)),
        ("generate scatter", Generator::new(2001, 2001).kind(MazeKind::Scatter)),
        (
            "generate to a count",
            Generator::new(999, 999).kind(MazeKind::Scatter).min_paths(9u8.into()),
        ),
    ] {
        test(name, &|b| generator.clone().budget(b).mazes(1)?.take(1).try_for_each(done));
    }
}

#[test]
fn every_verb_stops_when_told_to() {
    each_verb(|name, verb| {
        // The later call shows that the watcher is not just asked on the way in.
        for first_stop in [1, 2] {
            let result = verb(&stopping(move |call| call >= first_stop));
            assert!(matches!(result, Err(Error::GaveUp(GaveUp::Stopped(_)))), "{name}: {result:?}");
        }
    });
}

#[test]
fn every_verb_obeys_the_memory_limit() {
    each_verb(|name, verb| {
        let result = verb(&Budget::new().memory(100_000));
        assert!(
            matches!(result, Err(Error::GaveUp(GaveUp::Memory { .. } | GaveUp::OutOfReach { .. }))),
            "{name}: {result:?}"
        );
    });
}

#[test]
fn a_listing_that_was_stopped_goes_on_where_it_was() {
    let maze = Random::new(1).braided(701, 2).maze();
    let route = maze.route(&Budget::new()).unwrap().unwrap();
    for paths in [maze.paths(), maze.paths().max_length(route.len() + 20)] {
        // The first calls come while the lister is made, which would begin again after a stop.
        let budget = stopping(|call| call > 60 && call.is_multiple_of(7));
        let mut listing = paths.clone().budget(&budget).list().limit(300);
        let (mut listed, mut stops): (Vec<Vec<Cell>>, _) = (Vec::new(), 0);
        loop {
            match listing.next_path() {
                Ok(Some(path)) => listed.push(path.to_vec()),
                Ok(None) => break,
                Err(_) => stops += 1,
            }
        }
        assert!(stops > 0 && listed == collect(paths.list().limit(300)));
    }
}

#[test]
fn a_prepared_handle_that_was_stopped_answers_rightly() {
    let maze = Random::new(3).braided(31, 15).maze();
    let rank = maze.paths().count().unwrap() / 3u8;
    let expected = (maze.paths().prepare().nth(&rank).unwrap(), maze.paths().count_by_cell());
    let mut stopped = 0;
    for stop in (1..1200).step_by(37) {
        let mut prepared = maze.paths().budget(&stopping(move |call| call == stop)).prepare();
        if prepared.nth(&rank).is_ok() && prepared.shares().is_ok() {
            continue;
        }
        stopped += 1;
        assert_eq!(prepared.nth(&rank).unwrap(), expected.0);
        assert_eq!(prepared.count_by_cell().unwrap(), expected.1.as_ref().unwrap());
    }
    assert!(stopped > 10);
}
