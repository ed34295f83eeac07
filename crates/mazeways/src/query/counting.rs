//! How many paths there are.

use std::num::NonZeroU64;
use std::sync::Arc;

use num_bigint::BigUint;

use super::blocks;
use super::choice::Engine;
use super::index::{Index, Wanted, is_acyclic};
use super::paths::Paths;
use super::remedy::Question;
use super::rules::Rules;
use super::selection::Selection;
use super::tally::Tally;
use crate::engine::acyclic::StateGraph;
use crate::engine::tables::{Keep, Measure};
use crate::grid::Goal;
use crate::message::solving;
use crate::share::{Portion, Share};
use crate::{Length, Result};

impl Paths<'_> {
    /// How many paths there are, exactly. Work that would not fit the budget's memory is refused.
    ///
    /// ```
    /// use mazeways::{Grid, Maze};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(9, 9)?);
    /// assert_eq!(room.paths().count()?.to_string(), "3266598486981642");
    /// assert_eq!(room.paths().shortest().count()?.to_string(), "12870");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn count(&self) -> Result<BigUint> {
        self.advise(Question::Count, self.count_selection(self.select()?, None))
    }

    /// The count modulo `modulus`, which takes less time and memory than all its digits.
    pub fn count_modulo(&self, modulus: NonZeroU64) -> Result<u64> {
        let congruent = self.count_selection(self.select()?, Some(modulus.get()));
        let remainder = self.advise(Question::Remainder, congruent)? % modulus.get();
        Ok(remainder.iter_u64_digits().next().unwrap_or(0))
    }

    /// The count or, with a `modulus`, a number that is congruent to it.
    pub(crate) fn count_selection(
        &self,
        selection: Selection,
        modulus: Option<u64>,
    ) -> Result<BigUint> {
        let Selection { problem: Some(problem), to_end, length: _ } = selection else {
            return Ok(BigUint::ZERO);
        };
        let rules = self.rules().narrowed(&problem);
        if let Some(to_exit) = to_end.filter(|_| self.is_product(rules)) {
            return blocks::count(self, rules, problem, &to_exit, modulus);
        }
        // A cycle is counted by halving, which a remainder does not allow.
        let modulus = modulus.filter(|_| problem.goal != Goal::Closed);
        if let Some(modulus) = modulus
            && is_acyclic(self, &problem)?
        {
            let graph = StateGraph::new(&problem, false, &self.budget)?;
            return Ok(graph.count_modulo(modulus, &self.budget)?.into());
        }
        let wanted = Wanted { measure: Measure::of_count(modulus), keep: Keep::Root };
        Ok(Tally::of(self, Some(&problem), wanted)?.count())
    }

    fn is_product(&self, rules: Rules) -> bool {
        let others = [Engine::Acyclic, Engine::Backtrack, Engine::Tables];
        rules.are_plain() && self.choice.allows(Engine::Blocks, &others, rules)
    }

    /// A `portion` of the count: a share of each of its factors.
    pub(crate) fn shares(&self, portion: Portion) -> Result<Vec<Share>> {
        let selection = self.select()?;
        if let Some(problem) = &selection.problem {
            let rules = self.rules().narrowed(problem);
            if let Some(to_exit) = selection.to_end.as_ref().filter(|_| self.is_product(rules)) {
                return blocks::shares(self, rules, Arc::clone(problem), to_exit, portion);
            } else if let Some(share) = Index::share(self, problem, portion)? {
                return Ok(vec![share]);
            }
        }
        Ok(vec![portion.unsplit(|| self.count_selection(selection, None))?])
    }

    /// Each length that a path has, ascending, with how many have it.
    pub fn count_by_length(&self) -> Result<Vec<(Length, BigUint)>> {
        if !self.keeps_only_shortest() {
            self.maze.require_whole_lengths(solving::counting_by_length())?;
        }
        self.advise(Question::ByLength, self.count_lengths(self.select_with(true)?))
    }

    fn count_lengths(&self, selection: Selection) -> Result<Vec<(Length, BigUint)>> {
        let Some(problem) = selection.problem.clone() else { return Ok(Vec::new()) };
        let length = |weight: u64| problem.weights.length(weight.into());
        let only_length = selection.length.or_else(|| problem.only_weight().map(length));
        let mut counts = match only_length {
            Some(length) => vec![(length, self.count_selection(selection, None)?)],
            None => {
                let wanted =
                    Wanted { measure: Measure::Lengths { most: u64::MAX }, keep: Keep::Root };
                let totals = Tally::of(self, Some(&problem), wanted)?.totals()?;
                totals.into_iter().map(|(weight, ways)| (length(weight), ways)).collect()
            }
        };
        counts.retain(|(_, ways)| *ways != BigUint::ZERO);
        Ok(counts)
    }
}
