//! Holds the searches to the plain solver, on roomier mazes than those of the comparison.

use super::comparison::engines::{list, take};
use super::comparison::{collect, is_same};
use super::plain::{End, Plain, Rule};
use super::random::Random;
use crate::engine::backtrack::least_by_legs;
use crate::query::list::guided::{GuidedSearch, PATIENCE};
use crate::query::list::lister::Lister;
use crate::query::route::least::{flow, least_by_search};
use crate::query::strategy::Engine;
use crate::{Budget, Cell, Coordinates, Error, Paths, Unit};

struct Case {
    plain: Plain,
    paths: Paths<'static>,
    /// What the plain solver lists.
    expected: Vec<Vec<Cell>>,
}

fn least(plain: &Plain, paths: &[Vec<Cell>]) -> f64 {
    paths.iter().map(|path| plain.length(path)).fold(f64::INFINITY, f64::min)
}

fn has_whole_lengths(paths: &Paths) -> bool {
    !paths.maze.prices_diagonals()
}

/// Octile lengths with costs are refused under some rules.
fn has_lengths(paths: &Paths) -> bool {
    let is_refused = || {
        let any = [paths.clone(), paths.clone().shortest()];
        any.iter().any(|paths| matches!(paths.select_with(true), Err(Error::Invalid(_))))
    };
    has_whole_lengths(paths) || !paths.maze.grid().has_costs() || !is_refused()
}

/// Mazes with room for pockets, rings of barriers and checkpoints that cross.
fn roomy(seed: u64) -> (Plain, Random) {
    let mut random = Random::new(seed);
    let mut plain = match seed % 4 {
        0 => random.varied(3..=4, Rule::Eight, 6),
        1 => random.varied(3..=4, Rule::EightCut, 25),
        _ => random.varied(4..=5, Rule::Four, 4),
    };
    plain.exits.truncate(1);
    plain.end = [End::Exits, End::Exits, End::Anywhere, End::Closed][random.within(0..=3)];
    (plain, random)
}

/// A roomy maze with so many checkpoints, under any rules of length and sometimes with arrows.
fn with_checkpoints(seed: u64, checkpoints: usize) -> Case {
    let (mut plain, mut random) = roomy(seed);
    let (rows, cols) = (plain.open.len(), plain.open[0].len());
    plain.exits.extend((0..random.within(0..=3) / 2 * 2).map(|_| random.cell(rows, cols)));
    for _ in 0..checkpoints {
        let cell = random.cell(rows, cols);
        plain.via.extend((!plain.via.contains(&cell)).then_some(cell));
    }
    plain.any_start = rows * cols <= 16 && plain.rule == Rule::Four && random.percent(60);
    plain.in_order = checkpoints > 1 && !plain.any_start && random.percent(50);
    plain.unit = [Unit::Cells, Unit::Moves, Unit::Octile][random.within(0..=2)];
    if random.percent(50) {
        let costs = [0..=1, 0..=3, 1..=2, 1..=9][random.within(0..=3)].clone();
        let cost = |cell| (cell, random.within(costs.clone()) as u32);
        plain.costs = plain.cells().into_iter().map(cost).collect();
    }
    for _ in 0..if random.percent(15) { 3 } else { 0 } {
        plain.arrows.insert(random.cell(rows, cols), Rule::Four.steps()[random.within(0..=3)]);
    }
    Case { paths: Paths::of(plain.maze()), expected: plain.paths(), plain }
}

/// What a search lists that probes whenever it can.
fn probed(paths: &Paths) -> Vec<Vec<Cell>> {
    let Some(problem) = paths.select().unwrap().problem else { return Vec::new() };
    let search = GuidedSearch::new(problem, None, 0, &paths.budget).unwrap();
    list(paths, Lister::Search(search.into()), usize::MAX).unwrap()
}

/// Holds the route and the listing of the shortest paths to the plain solver's.
fn shortest_paths(Case { plain, paths, expected }: &mut Case) {
    if has_lengths(paths) {
        let least = least(plain, expected);
        expected.retain(|path| is_same(plain.length(path), least));
        assert_eq!(paths.route().unwrap().as_ref(), expected.first(), "{plain:?}");
        assert!(collect(paths.clone().shortest().list()).unwrap() == *expected, "{plain:?}");
        assert!(probed(&paths.clone().shortest()) == *expected, "{plain:?}");
    }
}

#[test]
fn the_flow_through_one_checkpoint() {
    let mut reached = 0;
    for seed in 0..1500 {
        let mut case = with_checkpoints(seed, 1);
        shortest_paths(&mut case);
        let Case { plain, paths, expected } = &case;
        if let Some(problem) = paths.select_with(true).ok().and_then(|selection| selection.problem)
            && has_lengths(paths)
            && Engine::Flow.honours(paths.rules().narrowed(&problem))
            && let Ok(lightest) = take(flow(&problem, &paths.budget, |lightest| lightest))
        {
            let path = lightest.map(|(_, path)| paths.maze.grid().cells_at(&path));
            assert_eq!(path.as_ref(), expected.first(), "{plain:?}");
            reached += usize::from(expected.len() > 1);
        }
    }
    assert!(reached > 150, "{reached}");
}

#[test]
fn the_flows_that_bound_the_legs_between_checkpoints() {
    let mut tight = 0;
    for seed in 0..2000 {
        let mut case = with_checkpoints(seed, 1 + seed as usize / 4 % 4);
        shortest_paths(&mut case);
        let Case { plain, paths, expected } = &case;
        if let (Some(path), true) = (expected.first(), has_whole_lengths(paths)) {
            let (problem, least) = (paths.select_with(true).unwrap().problem, plain.length(path));
            let problem = problem.unwrap();
            if !problem.checkpoints.is_empty() {
                let found = least_by_search(paths, &problem, 0, PATIENCE).unwrap();
                assert_eq!(found, Some(least as u64), "{plain:?}");
            }
            let bound = least_by_legs(&problem, 0, 1000, &Budget::new()).unwrap();
            assert!(bound <= least as u64, "{plain:?}");
            tight += usize::from(bound == least as u64);
        }
    }
    assert!(tight > 500, "{tight}");
}

#[test]
fn a_checkpoint_is_blamed_just_if_no_path_can_use_it() {
    let mut blamed = 0;
    for seed in 0..1000 {
        let Case { plain, paths, expected } = with_checkpoints(seed, 2);
        if !expected.is_empty() {
            continue;
        }
        let reason = paths.why_none(Coordinates::default()).to_string();
        let free = Plain { via: Vec::new(), in_order: false, ..plain.clone() }.paths();
        let is_unused = |cell: &&Cell| !free.iter().any(|path| path.contains(cell));
        let unused = plain.via.iter().find(is_unused).filter(|_| !free.is_empty());
        let named = plain.via.iter().find(|cell| reason.contains(&cell.to_string()));
        assert!(named.is_none_or(|cell| is_unused(&cell)), "{reason}: {plain:?}");
        let is_plain = plain.arrows.is_empty() && !plain.any_start;
        assert!(!is_plain || named == unused, "{reason}: {plain:?}");
        blamed += usize::from(named.is_some());
    }
    assert!(blamed > 50, "{blamed}");
}

#[test]
fn the_search_for_checkpoints_in_order() {
    let mut with_paths = 0;
    for seed in 0..600 {
        let (mut plain, mut random) = roomy(seed);
        for _ in 0..random.within(2..=4) {
            let cell = random.cell(plain.open.len(), plain.open[0].len());
            plain.via.extend((!plain.via.contains(&cell)).then_some(cell));
        }
        plain.in_order = true;
        let expected = plain.paths();
        assert!(probed(&Paths::of(plain.maze())) == expected, "{plain:?}");
        with_paths += usize::from(!expected.is_empty());
    }
    assert!(with_paths > 150, "{with_paths}");
}

#[test]
fn the_search_over_every_cell_with_diagonals_and_fences() {
    let mut with_paths = 0;
    for seed in 0..600 {
        let (plain, _) = roomy(seed);
        let open = plain.cells().into_iter().filter(|&cell| plain.is_open(cell)).count();
        let mut expected = plain.paths();
        expected.retain(|path| path.len() == open);
        expected.truncate(300);
        let paths = Paths::of(plain.maze()).visit_all();
        let lister = match paths.select().unwrap().problem {
            Some(problem) if !problem.live.cells().is_empty() => {
                Lister::hamilton(&paths, &problem, None, 0)
            }
            _ => Lister::new(&paths, None),
        };
        assert!(list(&paths, lister.unwrap(), 300).unwrap() == expected, "{plain:?}");
        with_paths += usize::from(!expected.is_empty());
    }
    assert!(with_paths > 150, "{with_paths}");
}
