//! Forces each engine in turn, and holds it to the plain solver on one corpus.

#[allow(dead_code)]
#[path = "../../tests/library/plain.rs"]
mod plain;
#[allow(dead_code)]
#[path = "../../tests/library/random.rs"]
mod random;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::num::NonZeroU64;

use num_bigint::BigUint;
use plain::{Plain, Rule};
use random::Random;

use super::choice::{Choice, Engine};
use crate::{Budget, Cell, Listing, Paths};

const CASES: u64 = 4000;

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

/// A small maze of any kind, with no filter, one or several.
fn case(seed: u64) -> Case {
    let mut random = Random::new(seed);
    let visit_all = seed.is_multiple_of(5);
    let mut plain = match visit_all && random.percent(70) {
        true => random.varied(2..=5, Rule::Four, 3),
        false => random.small(),
    };
    if visit_all && random.percent(90) {
        plain.exits.truncate(1);
    }
    let (mut paths, mut expected) = (Paths::of(plain.maze()), plain.paths());
    let least = expected.iter().map(Vec::len).min().unwrap_or(1);
    if visit_all {
        let open = plain.cells().into_iter().filter(|&cell| plain.is_open(cell)).count();
        paths = paths.visit_all();
        expected.retain(|path| path.len() == open);
    }
    let chance = if visit_all { 3 } else { 18 };
    if random.percent(chance) {
        paths = paths.shortest();
        expected.retain(|path| path.len() == least);
    }
    if random.percent(chance) {
        let length = least + random.within(0..=6);
        paths = paths.length(length);
        expected.retain(|path| path.len() == length);
    }
    if random.percent(chance) {
        let most = least + random.within(0..=9) - 1;
        paths = paths.max_length(most);
        expected.retain(|path| path.len() <= most);
    }
    Case { plain, paths, expected, random }
}

/// Runs `test` on the corpus under `choice`. At least so many cases with a choice of paths must
/// reach the forced engine.
fn hold(choice: Choice, at_least: usize, test: impl Fn(&mut Case)) {
    let mut reached = 0;
    for seed in 0..CASES {
        let mut case = case(seed);
        case.paths.choice = choice;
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

fn counts(Case { paths, expected, .. }: &mut Case) {
    assert_eq!(paths.count().unwrap(), expected.len().into(), "{paths:?}");
    let remainder = paths.count_modulo(NonZeroU64::new(7).unwrap()).unwrap();
    assert_eq!(remainder, expected.len() as u64 % 7, "{paths:?}");
}

/// Every question of one prepared handle, in an order in which each must clear up after another.
fn ranks(case: &mut Case) {
    counts(case);
    let Case { plain, paths, expected, random } = case;
    let mut by_length: BTreeMap<usize, BigUint> = BTreeMap::new();
    let mut by_cell = vec![vec![BigUint::ZERO; plain.open[0].len()]; plain.open.len()];
    for path in &*expected {
        *by_length.entry(path.len()).or_default() += 1u8;
        path.iter().for_each(|cell| by_cell[cell.row][cell.col] += 1u8);
    }
    let counted = paths.count_by_length().unwrap().into_iter();
    assert!(counted.map(|(length, ways)| (length.cells(), ways)).eq(by_length), "{paths:?}");

    let samples: Vec<_> = paths.sample(1, 3).unwrap().map(Result::unwrap).collect();
    assert!(samples.iter().all(|path| expected.contains(path)), "{paths:?}");
    let mut prepared = paths.prepare();
    for question in 0..4 {
        let rank = random.within(0..=expected.len());
        assert_eq!(prepared.nth(&rank.into()).unwrap().as_ref(), expected.get(rank), "{paths:?}");
        match question {
            0 => assert_eq!(prepared.count_by_cell().unwrap(), by_cell, "{paths:?}"),
            _ => assert_eq!(prepared.sample(1, 3).unwrap(), samples, "{paths:?}"),
        }
    }
    assert_eq!(prepared.count().unwrap(), expected.len().into());
}

fn measures(Case { plain, paths, .. }: &mut Case) {
    let found = paths.maze.distances_by(paths.choice, &plain.cells(), &Budget::new()).unwrap();
    let found = found.into_iter().map(|length| length.map(|length| length.cells()));
    assert!(found.eq(plain.distances().into_iter().flatten()), "{plain:?}");
}

#[test]
fn the_walk_with_and_without_its_endgame() {
    for endgame_junctions in [0, 3, Choice::USUAL.endgame_junctions] {
        hold(Choice { endgame_junctions, ..forcing(Engine::Walk) }, 300, lists);
    }
}

#[test]
fn the_bounded_search() {
    hold(forcing(Engine::Bounded), 600, lists);
}

#[test]
fn the_search_over_every_cell_with_and_without_proofs() {
    for few_squares in [0, Choice::USUAL.few_squares] {
        hold(Choice { few_squares, ..forcing(Engine::Hamilton) }, 30, lists);
    }
}

#[test]
fn the_layers() {
    hold(forcing(Engine::Layers), 50, ranks);
}

#[test]
fn the_tables() {
    hold(forcing(Engine::Tables), 500, ranks);
}

#[test]
fn the_product_over_blocks() {
    hold(forcing(Engine::Blocks), 300, counts);
}

#[test]
fn the_sweep() {
    hold(forcing(Engine::Sweep), 150, counts);
}

#[test]
fn the_sweep_agrees_with_the_tables_past_the_plain_solver() {
    for seed in 0..150 {
        let mut paths = Paths::of(Random::new(seed).varied(5..=9, Rule::Four, 8).maze());
        let [swept, joined] = [Engine::Sweep, Engine::Tables].map(|engine| {
            paths.choice = forcing(engine);
            paths.count().unwrap()
        });
        assert_eq!(swept, joined, "seed {seed}");
    }
}

#[test]
fn the_tiles() {
    hold(forcing(Engine::Tiles), 300, measures);
}

#[test]
fn the_field() {
    hold(forcing(Engine::Field), 600, measures);
}

#[test]
fn the_search_between_pairs() {
    hold(forcing(Engine::Pairs), 600, |Case { plain, paths, .. }| {
        plain.exits.truncate(1);
        let pairs: Vec<_> = plain.cells().into_iter().map(|cell| (cell, plain.exits[0])).collect();
        let found = paths.maze.distances_between(&pairs, &Budget::new()).unwrap();
        let found = found.into_iter().map(|length| length.map(|length| length.cells()));
        assert!(found.eq(plain.distances().into_iter().flatten()), "{plain:?}");
    });
}
