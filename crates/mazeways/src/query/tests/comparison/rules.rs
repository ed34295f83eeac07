//! All that a case is mixed from. A new rule or filter joins the comparison by a line here.

use super::case::{Case, is_same};
use crate::query::tests::plain::{End, Plain, Rule};
use crate::query::tests::random::Random;
use crate::{Cell, Unit};

/// The flag that a refusal may name, how often in a hundred it is tried, and what it does. It
/// returns false if it was left out after all.
pub(super) type Ingredient<F> = (&'static str, usize, F);
type LayRule = fn(&mut Plain, &mut Random) -> bool;
type SetFilter = fn(&mut Case) -> Option<usize>;

/// They are laid in this order on a four-way maze with walls, a start and an exit.
pub(super) const RULES: &[Ingredient<LayRule>] = &[
    ("--moves", 40, |plain, random| {
        plain.rule = random.pick(&[Rule::Eight, Rule::EightCut, Rule::EightCut, Rule::Knight]);
        plain.steps = plain.rule.steps();
        true
    }),
    ("--order", 70, |plain, random| {
        (1..plain.steps.len()).for_each(|at| plain.steps.swap(at, random.within(0..=at)));
        true
    }),
    // A listed diagonal may cut corners.
    ("--moves", 30, |plain, random| {
        let kept = random.within(2..=plain.steps.len() - 1) - usize::from(random.percent(10));
        (plain.rule != Rule::Eight).then(|| plain.steps.truncate(kept)).is_some()
    }),
    ("fences", 20, |plain, random| {
        for _ in 0..=plain.cells().len() / 5 {
            let (cell, down) = (random.pick(&plain.cells()), random.within(0..=1));
            let next = Cell::new(cell.row + down, cell.col + 1 - down);
            plain.fences.extend(plain.cells().contains(&next).then_some((cell, next)));
        }
        true
    }),
    ("exits", 25, |plain, random| {
        plain.exits.extend(some_cells(plain, 2, random));
        true
    }),
    ("--one-way", 30, |plain, random| {
        let cells = some_cells(plain, plain.cells().len() / 2 + 1, random)
            .into_iter()
            .filter(|_| plain.rule != Rule::Knight);
        plain.arrows = cells.map(|cell| (cell, random.pick(&Rule::Four.steps()))).collect();
        !plain.arrows.is_empty()
    }),
    ("--cost", 25, |plain, random| {
        let (least, scale) = random.pick(&[(1, 1), (1, 1), (0, 1), (0, 1), (1, 200_000_000)]);
        let cost = |cell| (cell, (random.within(least..=3) * scale) as u32);
        plain.costs = plain.cells().into_iter().map(cost).collect();
        true
    }),
    ("--unit", 40, |plain, random| {
        plain.unit = random.pick(&[Unit::Moves, Unit::Octile]);
        true
    }),
    ("--from", 18, |plain, _| {
        plain.any_start = true;
        true
    }),
    ("--to", 15, |plain, _| {
        plain.end = End::Anywhere;
        true
    }),
    ("--closed", 20, |plain, _| {
        (plain.end == End::Exits).then(|| plain.end = End::Closed).is_some()
    }),
    ("--via", 30, |plain, random| {
        plain.via = some_cells(plain, 4, random);
        true
    }),
    ("--in-order", 50, |plain, _| {
        plain.in_order = !plain.via.is_empty();
        plain.in_order
    }),
];

/// Each sets a filter, and drops the plain solver's paths that fail it.
pub(super) const FILTERS: &[Ingredient<SetFilter>] = &[
    // It comes first, since it means the shortest of all paths.
    ("--shortest", 15, |case| {
        let least = case.extreme(f64::min).unwrap_or(0.0);
        case.keep(|paths| paths.shortest(), |plain, path| is_same(plain.length(path), least));
        None
    }),
    ("--visit-all", 10, |case| {
        let open = case.plain.open.concat().into_iter().filter(|&is_open| is_open).count();
        case.keep(|paths| paths.visit_all(), |_, path| path.len() == open);
        None
    }),
    ("--length", 12, |case| {
        let length = case.some_length();
        case.keep(|paths| paths.length(length), |plain, path| plain.length(path) == length as f64);
        Some(length)
    }),
    ("--max-length", 15, |case| {
        let most = case.some_length();
        case.keep(|paths| paths.max_length(most), |plain, path| plain.length(path) <= most as f64);
        Some(most)
    }),
];

/// From one to `most` different cells, and fewer more often.
fn some_cells(plain: &Plain, most: usize, random: &mut Random) -> Vec<Cell> {
    let (all, mut cells) = (plain.cells(), Vec::new());
    for _ in 0..random.within(1..=most).min(random.within(1..=most + 1)) {
        let cell = random.pick(&all);
        cells.extend((!cells.contains(&cell)).then_some(cell));
    }
    cells
}
