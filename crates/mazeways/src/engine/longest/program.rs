//! A linear program over variables from 0 to 1, solved approximately and bounded exactly.
//!
//! The method is the primal-dual hybrid gradient of Chambolle and Pock, with diagonal steps, and
//! with Halpern's pull back to the point where a run began.

use crate::GaveUp;
use crate::budget::Pacer;

/// The dual steps are longer by this, and the primal ones shorter: one cell too many of a colour
/// must move the multipliers of a whole room.
const BALANCE: f32 = 6.0;
/// The exact bound takes multipliers in fractions with this denominator.
const DENOMINATOR: i128 = 1 << 24;

/// The sum of its terms is at most `limit`.
pub(super) struct Row {
    /// Each a variable and its factor.
    pub(super) terms: Vec<(u32, i8)>,
    pub(super) limit: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) row: u32,
    pub(super) variable: u32,
    pub(super) factor: f32,
}

/// Maximises the weight of the variables.
#[derive(Default)]
pub(super) struct Program {
    weights: Vec<i64>,
    /// Weights and multipliers are divided by this.
    unit: f32,
    /// 0, or 1 for a variable that is fixed.
    least: Vec<f32>,
    /// In the order of their rows.
    pub(super) terms: Vec<Term>,
    limits: Vec<f32>,
    /// So many rows at the front are equations. The others are upper limits.
    equations: usize,
    pub(super) values: Vec<f32>,
    pub(super) multipliers: Vec<f32>,
}

impl Program {
    pub(super) fn new(weights: Vec<i64>, unit: f32, least: Vec<f32>, values: Vec<f32>) -> Self {
        Self { weights, unit, least, values, ..Self::default() }
    }

    /// The terms sum to 0. Equations must come before all other rows.
    pub(super) fn add_equation(&mut self, terms: impl Iterator<Item = (u32, i8)>, multiplier: f32) {
        self.push(terms, 0, multiplier);
        self.equations += 1;
    }

    pub(super) fn add(&mut self, row: Row) {
        self.push(row.terms.into_iter(), row.limit, 0.0);
    }

    fn push(&mut self, terms: impl Iterator<Item = (u32, i8)>, limit: i32, multiplier: f32) {
        let row = self.limits.len() as u32;
        let term = |(variable, factor): (u32, i8)| Term { row, variable, factor: factor.into() };
        self.terms.extend(terms.map(term));
        self.limits.push(limit as f32);
        self.multipliers.push(multiplier);
    }

    /// Drops the rows that have room to spare and no multiplier.
    pub(super) fn drop_slack_rows(&mut self) {
        // By how much each row is over its limit.
        let mut excess = Vec::from_iter(self.limits.iter().map(|limit| -limit));
        for term in &self.terms {
            excess[term.row as usize] += term.factor * self.values[term.variable as usize];
        }
        let mut kept = 0;
        let mut renumber = |row: usize| {
            let stays = row < self.equations || self.multipliers[row] > 0.0 || excess[row] > -0.3;
            stays.then(|| {
                self.limits[kept] = self.limits[row];
                self.multipliers[kept] = self.multipliers[row];
                kept += 1;
                kept as u32 - 1
            })
        };
        let numbers: Vec<Option<u32>> = (0..excess.len()).map(&mut renumber).collect();
        self.limits.truncate(kept);
        self.multipliers.truncate(kept);
        self.terms
            .retain_mut(|term| numbers[term.row as usize].map(|row| term.row = row).is_some());
    }

    /// The weight of each variable, less what the rows charge for it.
    pub(super) fn reduced_weights(&self) -> Vec<f32> {
        let mut reduced: Vec<f32> = self.scaled_weights();
        charge(&self.terms, &self.multipliers, &mut reduced);
        reduced
    }

    fn scaled_weights(&self) -> Vec<f32> {
        self.weights.iter().map(|&weight| weight as f32 / self.unit).collect()
    }

    /// Runs so many `iterations`. Each is a step for every term.
    pub(super) fn iterate(&mut self, iterations: usize, pacer: &mut Pacer) -> Result<(), GaveUp> {
        let mut primal_steps = vec![0.0f32; self.values.len()];
        let mut dual_steps = vec![0.0f32; self.limits.len()];
        for term in &self.terms {
            primal_steps[term.variable as usize] += term.factor.abs();
            dual_steps[term.row as usize] += term.factor.abs();
        }
        primal_steps.iter_mut().for_each(|step| *step = 1.0 / BALANCE / step.max(1.0));
        dual_steps.iter_mut().for_each(|step| *step = BALANCE / step.max(1.0));
        let floor = |row| if row < self.equations { f32::MIN } else { 0.0 };
        let floors: Vec<f32> = (0..self.limits.len()).map(floor).collect();
        let weights = self.scaled_weights();
        // Terms that follow each other in one row would wait for each other's sums.
        let stride = self.terms.len().div_ceil(8);
        let shuffled = (0..stride).flat_map(|first| self.terms[first..].iter().step_by(stride));
        let terms: Vec<Term> = shuffled.copied().collect();

        let (first_values, first_multipliers) = (self.values.clone(), self.multipliers.clone());
        let (mut values, mut multipliers) = (self.values.clone(), self.multipliers.clone());
        let (mut ahead, mut excess) = (weights.clone(), floors.clone());
        for iteration in 0..iterations {
            pacer.advance(terms.len())?;
            let pull = 1.0 / (iteration + 2) as f32;
            ahead.copy_from_slice(&weights);
            charge(&terms, &multipliers, &mut ahead);
            let len = values.len();
            let (steps, least, first) =
                (&primal_steps[..len], &self.least[..len], &first_values[..len]);
            let (stepped, ahead) = (&mut self.values[..len], &mut ahead[..len]);
            for at in 0..len {
                stepped[at] = (values[at] + steps[at] * ahead[at]).max(least[at]).min(1.0);
                ahead[at] = 2.0 * stepped[at] - values[at];
                values[at] = ahead[at] + pull * (first[at] - ahead[at]);
            }
            excess.iter_mut().zip(&self.limits).for_each(|(excess, limit)| *excess = -limit);
            for term in &terms {
                excess[term.row as usize] += term.factor * ahead[term.variable as usize];
            }
            let len = multipliers.len();
            let (steps, least, first) =
                (&dual_steps[..len], &floors[..len], &first_multipliers[..len]);
            let (stepped, excess) = (&mut self.multipliers[..len], &excess[..len]);
            for at in 0..len {
                stepped[at] = (multipliers[at] + steps[at] * excess[at]).max(least[at]);
                let ahead = 2.0 * stepped[at] - multipliers[at];
                multipliers[at] = ahead + pull * (first[at] - ahead);
            }
        }
        Ok(())
    }

    /// No solution weighs more. By weak duality that holds whatever the multipliers are, and it is
    /// reckoned in integers, so rounding errors can make it loose but never wrong.
    pub(super) fn bound(&self) -> i128 {
        let scale = f64::from(self.unit) * DENOMINATOR as f64;
        let whole = |(row, &multiplier): (usize, &f32)| {
            let whole = i128::from((f64::from(multiplier) * scale) as i64);
            if row < self.equations { whole } else { whole.max(0) }
        };
        let multipliers: Vec<i128> = self.multipliers.iter().enumerate().map(whole).collect();
        let mut reduced: Vec<i128> =
            self.weights.iter().map(|&weight| i128::from(weight) * DENOMINATOR).collect();
        for term in &self.terms {
            reduced[term.variable as usize] -=
                i128::from(term.factor as i8) * multipliers[term.row as usize];
        }
        let of_rows =
            self.limits.iter().zip(&multipliers).map(|(&limit, by)| i128::from(limit as i32) * by);
        let of_variables = (reduced.iter().zip(&self.least))
            .map(|(&weight, &least)| if least == 0.0 { weight.max(0) } else { weight });
        of_rows.chain(of_variables).sum::<i128>().div_euclid(DENOMINATOR)
    }
}

fn charge(terms: &[Term], multipliers: &[f32], weights: &mut [f32]) {
    for term in terms {
        weights[term.variable as usize] -= term.factor * multipliers[term.row as usize];
    }
}
