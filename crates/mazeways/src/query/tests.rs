//! Forces each engine in turn, and holds it to the plain solver on one corpus.

#[allow(dead_code)]
#[path = "../../tests/library/plain.rs"]
pub(super) mod plain;
#[allow(dead_code)]
#[path = "../../tests/library/random.rs"]
pub(super) mod random;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::num::NonZeroU64;

use num_bigint::BigUint;
use plain::{End, Plain, Rule};
use random::Random;

use super::choice::{Choice, Engine};
use super::rules::Rules;
use crate::engine::backtrack::least_by_legs;
use crate::{Budget, Cell, Coordinates, Error, Length, Listing, Paths, Unit};

const CASES: u64 = 7500;

thread_local! {
    static USED: RefCell<Vec<Engine>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn note_use(engine: Engine) {
    USED.with_borrow_mut(|used| used.push(engine));
}

struct Case {
    plain: Plain,
    paths: Paths<'static>,
    /// What the plain solver lists.
    expected: Vec<Vec<Cell>>,
    random: Random,
}

/// A small maze under any rules, with no filter, one or several.
fn case(seed: u64) -> Case {
    let mut random = Random::new(seed);
    let visit_all = seed.is_multiple_of(7);
    let mut plain = match seed % 3 {
        0 if visit_all && random.percent(70) => random.varied(2..=5, Rule::Four, 3),
        0 => random.small(),
        _ => random.ruled(),
    };
    if visit_all && random.percent(90) {
        plain.exits.truncate(1);
    }
    let (mut paths, mut expected) = (Paths::of(plain.maze()), plain.paths());
    let least = least(&plain, &expected);
    if visit_all {
        let open = plain.cells().into_iter().filter(|&cell| plain.is_open(cell)).count();
        paths = paths.visit_all();
        expected.retain(|path| path.len() == open);
    }
    let mut chance = || random.percent(if visit_all { 5 } else { 18 });
    let (is_shortest, is_exact, is_bounded) = (chance(), chance(), chance());
    // A length that some path has, or one just beside it.
    let mut some_length = |expected: &[Vec<Cell>]| {
        let some = expected.get(random.within(0..=expected.len()));
        (some.map_or(3.0, |path| plain.length(path)) as usize)
            .saturating_sub(random.within(0..=4) / 4)
    };
    if is_shortest && has_lengths(&paths) {
        paths = paths.shortest();
        expected.retain(|path| is_same(plain.length(path), least));
    }
    if is_exact && has_whole_lengths(&paths) {
        let length = some_length(&expected);
        paths = paths.length(length);
        expected.retain(|path| plain.length(path) == length as f64);
    }
    if is_bounded && has_whole_lengths(&paths) {
        let most = some_length(&expected);
        paths = paths.max_length(most);
        expected.retain(|path| plain.length(path) <= most as f64);
    }
    Case { plain, paths, expected, random }
}

fn least(plain: &Plain, paths: &[Vec<Cell>]) -> f64 {
    paths.iter().map(|path| plain.length(path)).fold(f64::INFINITY, f64::min)
}

fn is_same(length: f64, other: f64) -> bool {
    (length - other).abs() < 1e-4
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

/// Whether the tables would need a number for each of too many lengths.
fn is_too_heavy(case: &Case) -> bool {
    case.paths.choice.forced == Some(Engine::Tables)
        && case.plain.costs.values().any(|&cost| cost > 9)
}

/// Runs `test` on the corpus under `choice`. At least so many cases with a choice of paths must
/// reach the forced engine.
fn hold(choice: Choice, at_least: usize, test: impl Fn(&mut Case)) {
    let mut reached = 0;
    for seed in 0..CASES {
        let mut case = case(seed);
        case.paths.choice = choice;
        if is_too_heavy(&case) {
            continue;
        }
        USED.take();
        test(&mut case);
        let is_used = USED.take().iter().any(|&engine| Some(engine) == choice.forced);
        reached += usize::from(is_used && case.expected.len() > 1);
    }
    assert!(reached >= at_least, "{:?} was reached by {reached} cases", choice.forced);
}

/// No path is walked past, so every skip is a jump.
fn forcing(engine: Engine) -> Choice {
    Choice { forced: Some(engine), most_walked: 0, ..Choice::USUAL }
}

fn collect(mut listing: Listing) -> Vec<Vec<Cell>> {
    std::iter::from_fn(|| listing.next_path().unwrap().map(<[Cell]>::to_vec)).collect()
}

fn lists(Case { paths, expected, random, .. }: &mut Case) {
    assert!(collect(paths.list()) == *expected, "{paths:?}");
    let skipped = random.within(1..=expected.len() + 1);
    let rest = collect(paths.list_after(&skipped.into()).unwrap());
    assert!(rest == expected[skipped.min(expected.len())..], "{skipped} of {paths:?}");
}

fn counts(Case { plain, paths, expected, .. }: &mut Case) {
    let count = plain.distinct(expected).len() as u64;
    assert_eq!(paths.count().unwrap(), count.into(), "{paths:?}");
    assert_eq!(paths.count_modulo(NonZeroU64::new(6).unwrap()).unwrap(), count % 6, "{paths:?}");
}

/// Every question of one prepared handle, in an order in which each must clear up after another.
fn ranks(case: &mut Case) {
    counts(case);
    let Case { plain, paths, expected, random } = case;
    let distinct = plain.distinct(expected);
    let mut by_length: BTreeMap<u64, BigUint> = BTreeMap::new();
    let mut by_cell = vec![vec![BigUint::ZERO; plain.open[0].len()]; plain.open.len()];
    for path in &distinct {
        *by_length.entry(plain.length(path) as u64).or_default() += 1u8;
        path.iter().for_each(|cell| by_cell[cell.row][cell.col] += 1u8);
    }
    if has_whole_lengths(paths) {
        let counted = paths.count_by_length().unwrap().into_iter();
        assert!(
            counted.map(|(length, ways)| (length.whole().unwrap(), ways)).eq(by_length),
            "{paths:?}"
        );
    }

    let mut prepared = paths.prepare();
    let rank = random.within(0..=expected.len());
    for rank in [rank, rank + 1, rank / 2] {
        assert_eq!(
            prepared.nth(&rank.into()).unwrap().as_ref(),
            expected.get(rank),
            "{rank} of {paths:?}"
        );
    }
    assert_eq!(prepared.count_by_cell().unwrap(), by_cell, "{paths:?}");
    assert_eq!(prepared.count().unwrap(), distinct.len().into());

    // A seed's samples are the same whichever engine is forced.
    let is_weighed = paths.limits_length() || paths.keeps_only_shortest();
    if plain.any_start
        && plain.end == End::Closed
        && is_weighed
        && !(plain.costs.is_empty() && has_whole_lengths(paths))
    {
        return;
    }
    let usual = Paths { choice: Choice::USUAL, ..paths.clone() };
    let samples: Vec<_> = usual.sample(1, 3).unwrap().map(Result::unwrap).collect();
    assert!(samples.iter().all(|path| expected.contains(path)), "{paths:?}");
    for _ in 0..2 {
        assert_eq!(prepared.sample(1, 3).unwrap(), samples, "{paths:?}");
        assert_eq!(prepared.nth(&rank.into()).unwrap().as_ref(), expected.get(rank), "{paths:?}");
    }
}

fn routes(Case { plain, paths, expected, .. }: &mut Case) {
    if has_lengths(paths) {
        let least = least(plain, expected);
        let first = expected.iter().find(|path| is_same(plain.length(path), least));
        assert_eq!(paths.route().unwrap().as_ref(), first, "{paths:?}");
    }
    if has_whole_lengths(paths) {
        let longest = paths.longest_route().unwrap();
        let greatest = expected.iter().map(|path| plain.length(path)).reduce(f64::max);
        assert_eq!(longest.as_ref().map(|path| plain.length(path)), greatest, "{paths:?}");
        assert!(longest.is_none_or(|path| expected.contains(&path)), "{paths:?}");
    }
}

/// Holds `found`, the length from each cell, to the shortest of the paths from there.
fn assert_lengths(plain: &Plain, found: Vec<Option<Length>>) {
    for (start, found) in plain.cells().into_iter().zip(found) {
        let from_there = Plain { start, any_start: false, ..plain.clone() };
        let least = least(&from_there, &from_there.paths());
        assert!(
            found.map_or(least.is_infinite(), |found| is_same(found.value(), least)),
            "{plain:?}"
        );
    }
}

fn measures(Case { plain, paths, .. }: &mut Case) {
    if plain.cells().len() <= 20 && has_lengths(paths) {
        let found = paths.maze.distances_by(paths.choice, &plain.cells(), &Budget::new());
        assert_lengths(plain, found.unwrap());
    }
}

#[test]
fn the_walk_with_and_without_its_endgame() {
    for endgame_junctions in [0, 3, Choice::USUAL.endgame_junctions] {
        hold(Choice { endgame_junctions, ..forcing(Engine::Walk) }, 300, lists);
    }
}

#[test]
fn the_search() {
    hold(forcing(Engine::Backtrack), 2000, |case| {
        lists(case);
        ranks(case);
        routes(case);
    });
}

#[test]
fn the_search_that_probes_at_every_retreat() {
    hold(Choice { cheap_probe: 0, ..forcing(Engine::Backtrack) }, 2000, |case| {
        lists(case);
        routes(case);
    });
}

#[test]
fn the_search_that_asks_a_guide_at_every_step() {
    for guide in [Engine::Tables, Engine::Acyclic] {
        hold(Choice { patience: 1, ..forcing(guide) }, 100, |case| {
            if case.expected.len() < 40 {
                lists(case);
                routes(case);
            }
        });
    }
}

#[test]
fn the_search_that_counts_what_is_left() {
    for (guide, patience) in [(Engine::Tables, 1), (Engine::Tables, 5), (Engine::Acyclic, 2)] {
        hold(Choice { patience, guides_whole: false, ..forcing(guide) }, 30, |case| {
            if case.expected.len() < 40 {
                assert!(collect(case.paths.list()) == case.expected, "{:?}", case.paths);
            }
        });
    }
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
    Case { paths: Paths::of(plain.maze()), expected: plain.paths(), plain, random }
}

/// Holds the route and the listing of the shortest paths to the plain solver's.
fn shortest_paths(Case { plain, paths, expected, .. }: &mut Case) {
    if has_lengths(paths) {
        let least = least(plain, expected);
        expected.retain(|path| is_same(plain.length(path), least));
        assert_eq!(paths.route().unwrap().as_ref(), expected.first(), "{plain:?}");
        assert!(collect(paths.clone().shortest().list()) == *expected, "{plain:?}");
    }
}

#[test]
fn the_flow_through_one_checkpoint() {
    hold(forcing(Engine::Flow), 200, routes);
    let mut reached = 0;
    for seed in 0..1500 {
        let mut case = with_checkpoints(seed, 1);
        USED.take();
        shortest_paths(&mut case);
        reached += usize::from(USED.take().contains(&Engine::Flow) && case.expected.len() > 1);
    }
    assert!(reached > 150, "{reached}");
}

#[test]
fn the_flows_that_bound_the_legs_between_checkpoints() {
    let mut tight = 0;
    for seed in 0..2000 {
        let mut case = with_checkpoints(seed, 1 + seed as usize / 4 % 4);
        case.paths.choice = Choice { cheap_probe: 0, ..forcing(Engine::Backtrack) };
        shortest_paths(&mut case);
        let Case { plain, paths, expected, .. } = &case;
        if let (Some(path), true) = (expected.first(), has_whole_lengths(paths)) {
            let (problem, least) = (paths.select_with(true).unwrap().problem, plain.length(path));
            let bound = least_by_legs(&problem.unwrap(), 0, 1000, 10_000, &Budget::new()).unwrap();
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
        let Case { plain, paths, expected, .. } = with_checkpoints(seed, 2);
        if !expected.is_empty() {
            continue;
        }
        let reason = paths.why_none(Coordinates::default());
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
        let mut paths = Paths::of(plain.maze());
        paths.choice = Choice { cheap_probe: 0, ..forcing(Engine::Backtrack) };
        let expected = plain.paths();
        assert!(collect(paths.list()) == expected, "{plain:?}");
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
        let mut paths = Paths::of(plain.maze()).visit_all();
        paths.choice = Choice { retreats_per_square: 0, ..forcing(Engine::Hamilton) };
        let most = expected.len().min(300);
        assert!(collect(paths.list().limit(300)) == expected[..most], "{plain:?}");
        with_paths += usize::from(!expected.is_empty());
    }
    assert!(with_paths > 150, "{with_paths}");
}

#[test]
fn the_search_over_every_cell_with_and_without_proofs() {
    for retreats_per_square in [0, Choice::USUAL.retreats_per_square] {
        hold(Choice { retreats_per_square, ..forcing(Engine::Hamilton) }, 30, lists);
    }
}

#[test]
fn the_sums_without_cycles() {
    hold(forcing(Engine::Acyclic), 500, |case| {
        ranks(case);
        routes(case);
    });
}

#[test]
fn the_sums_near_the_shortest() {
    let mut reached = 0;
    for seed in 0..CASES / 2 {
        let mut case = case(seed);
        let all = case.plain.paths();
        if all.len() < 20 || !has_whole_lengths(&case.paths) {
            continue;
        }
        let most = least(&case.plain, &all) as usize + case.random.within(1..=8);
        case.paths = Paths::of(case.plain.maze()).max_length(most);
        case.paths.choice = forcing(Engine::Acyclic);
        case.expected = all;
        case.expected.retain(|path| case.plain.length(path) <= most as f64);
        USED.take();
        ranks(&mut case);
        reached += usize::from(USED.take().contains(&Engine::Acyclic));
    }
    assert!(reached >= 100, "{reached}");
}

#[test]
fn the_search_for_a_long_path() {
    hold(forcing(Engine::Longest), 1000, |Case { plain, paths, expected, .. }| {
        if !has_whole_lengths(paths) {
            return;
        }
        let route = paths.estimator().longest_route().unwrap();
        assert_eq!(route.is_none(), expected.is_empty(), "{paths:?}");
        let Some(route) = route else { return };
        let greatest = expected.iter().map(|path| plain.length(path)).fold(0.0, f64::max);
        assert!(expected.iter().any(|path| path == route.path()), "{paths:?}");
        assert_eq!(route.length().value(), plain.length(route.path()), "{paths:?}");
        assert!(route.bound().value() >= greatest, "{paths:?}");
    });
}

#[test]
fn the_tables() {
    hold(forcing(Engine::Tables), 2000, |case| {
        ranks(case);
        routes(case);
    });
}

#[test]
fn the_usual_choice() {
    hold(Choice::USUAL, 0, |case| {
        lists(case);
        ranks(case);
        routes(case);
    });
}

#[test]
fn the_product_over_blocks() {
    hold(forcing(Engine::Blocks), 300, counts);
}

#[test]
fn the_sweep() {
    hold(forcing(Engine::Sweep), 150, ranks);
}

#[test]
fn parts_add_up() {
    for engine in [Engine::Sweep, Engine::Tables, Engine::Blocks] {
        let split = std::cell::Cell::new(0);
        hold(Choice { fewest_loops_split: 0, ..forcing(engine) }, 0, |case| {
            if case.random.percent(70) {
                return;
            }
            let count = case.random.within(1..=7);
            let part = |number| case.paths.count_part(number, count).unwrap();
            let parts: Vec<_> = (1..=count).rev().map(part).collect();
            split.set(split.get() + usize::from(count > 1 && parts[0].note().is_none()));
            let lines: String = parts.iter().map(|part| format!("{part}\n")).collect();
            let expected = case.plain.distinct(&case.expected).len();
            let found = crate::Part::combine([("parts", lines.as_bytes())]).unwrap();
            assert_eq!(found, expected.into(), "{count} parts of {:?}", case.paths);
        });
        assert!(split.get() > 100, "{engine:?}: {}", split.get());
    }
}

#[test]
fn the_tiles() {
    hold(forcing(Engine::Tiles), 100, measures);
}

#[test]
fn the_field() {
    hold(forcing(Engine::Field), 600, measures);
}

#[test]
fn the_search_between_pairs() {
    hold(forcing(Engine::Pairs), 300, |Case { plain, paths, .. }| {
        if plain.cells().len() <= 20 && Engine::Pairs.honours(Rules::of_distances(&paths.maze)) {
            plain.exits.truncate(1);
            let pairs: Vec<_> =
                plain.cells().into_iter().map(|cell| (cell, plain.exits[0])).collect();
            assert_lengths(plain, paths.maze.distances_between(&pairs, &Budget::new()).unwrap());
        }
    });
}
