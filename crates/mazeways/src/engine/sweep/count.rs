//! Runs a sweep for each modulus, and joins the residues.
//!
//! Near the top, counts are below every modulus, and so are the ways to finish near the bottom. So
//! those rows are swept just once, and only the rows between them for each modulus.

use num_bigint::BigUint;

use super::bound::Bound;
use super::grid::HalfRow;
use super::moduli::{self, Moduli};
use super::plan::Sweep;
use super::program::Run;
use super::sweeper::{Stages, Sweeper};
use super::word::Kind;
use crate::share::{Portion, Split, Summand};
use crate::{Budget, GaveUp, parallel};

const DOWN: Run = Run { is_upward: false, by_cell: false };
const UP: Run = Run { is_upward: true, by_cell: false };

impl Sweep {
    /// A `portion` of the count, by moduli. With a `modulus`, the count is only congruent.
    pub(crate) fn count(
        &self,
        modulus: Option<u64>,
        portion: Portion,
        budget: &Budget,
    ) -> Result<Summand, GaveUp> {
        let budget = &self.begin(budget)?;
        let (moduli, [top, bottom]) = match modulus {
            Some(modulus @ ..=moduli::LARGEST) => (Moduli::only(modulus), [0, 0]),
            _ => Bound::of(&self.grid, budget)
                .map(|it| (Moduli::exceeding(it.bits), it.small_rows))?,
        };
        let own: Vec<u64> = portion.of(moduli.all.iter().copied()).collect();
        let halves = self.grid.halves();
        // Each of the three stretches needs a row.
        let top = (2 * top).min(halves.len().saturating_sub(4));
        let bottom = (2 * bottom).min(halves.len().saturating_sub(top + 2));
        let residues = match own.len() {
            0 => Vec::new(),
            2.. if top.min(bottom) > 0 => match by_middle(&halves, [top, bottom], &own, budget) {
                Err(refusal) if refusal.is_too_large() => by_whole(&halves, &own, budget)?,
                residues => residues?,
            },
            _ => by_whole(&halves, &own, budget)?,
        };
        let terms =
            own.iter().zip(residues).map(|(&modulus, residue)| moduli.unit(modulus) * residue);
        let sum = terms.sum::<BigUint>() % &moduli.product;
        let split = Split { jobs: moduli.all.len(), modulus: Some(moduli.product), slicing: 0 };
        Ok(Summand { sum, split })
    }

    /// How many paths use each of the grid's `cells`.
    pub(crate) fn by_cell(&self, cells: usize, budget: &Budget) -> Result<Vec<BigUint>, GaveUp> {
        let budget = &self.begin(budget)?;
        let moduli = Moduli::exceeding(Bound::of(&self.grid, budget)?.bits);
        let halves = self.grid.halves();
        let [down, up] =
            [DOWN, UP].map(|run| Stages::new(&halves, Run { by_cell: true, ..run }, budget));
        let runs = [&down?, &up?];
        let mut sweeper = Sweeper::new(&runs, 2 * halves.len() * moduli.all.len(), 0, budget)?;
        let [downward, upward] = runs.map(Stages::in_order);
        let mut all = BigUint::ZERO;
        let mut left_out = vec![BigUint::ZERO; self.grid.tiles.len()];
        for &modulus in &moduli.all {
            let unit = moduli.unit(modulus);
            sweeper.sweep(&downward, None, modulus)?;
            all += &unit * sweeper.whole();
            let of_tiles = sweeper.sweep(&upward, None, modulus)?.into_iter().rev().flatten();
            for (sum, paths) in left_out.iter_mut().zip(of_tiles) {
                *sum += &unit * paths.value();
            }
        }
        all %= &moduli.product;
        let mut counts = vec![BigUint::ZERO; cells];
        for ((tile, &cell), left_out) in self.grid.tiles.iter().zip(&self.grid.cells).zip(left_out)
        {
            if tile.kind != Kind::Wall {
                counts[cell as usize] = &all - left_out % &moduli.product;
            }
        }
        Ok(counts)
    }

    fn begin(&self, budget: &Budget) -> Result<Budget, GaveUp> {
        budget.afford(self.bytes)?;
        budget.afford_time(self.time)?;
        let budget = budget.with_countdown();
        budget.expect(Some(self.time / parallel::threads() as f64));
        Ok(budget)
    }
}

/// The count by each of the `moduli`, in the least memory.
fn by_whole(halves: &[HalfRow], moduli: &[u64], budget: &Budget) -> Result<Vec<BigUint>, GaveUp> {
    let stages = Stages::new(halves, DOWN, budget)?;
    let mut sweeper = Sweeper::new(&[&stages], moduli.len() * halves.len(), 0, budget)?;
    let stages = stages.in_order();
    let residue = |&modulus| sweeper.sweep(&stages, None, modulus).map(|_| sweeper.whole().into());
    moduli.iter().map(residue).collect()
}

/// The same, where so many half rows at the top and at the bottom have small counts.
fn by_middle(
    halves: &[HalfRow],
    [top, bottom]: [usize; 2],
    moduli: &[u64],
    budget: &Budget,
) -> Result<Vec<BigUint>, GaveUp> {
    let (upper, lower) = halves.split_at(halves.len() - bottom);
    let runs = [&Stages::new(upper, DOWN, budget)?, &Stages::new(lower, UP, budget)?];
    let total = top + bottom + moduli.len() * (upper.len() - top);
    let mut sweeper = Sweeper::new(&runs, total, 2, budget)?;
    let [downward, upward] = runs.map(Stages::in_order);
    let (first, middle) = downward.split_at(top);
    sweeper.sweep(first, None, 0)?;
    let reaching = sweeper.snapshot();
    sweeper.sweep(&upward, None, 0)?;
    let finishing = sweeper.snapshot();
    let residue = |&modulus| {
        sweeper.sweep(middle, Some(&reaching), modulus)?;
        sweeper.meet([middle[middle.len() - 1], upward[bottom - 1]], &finishing)
    };
    moduli.iter().map(residue).collect()
}
