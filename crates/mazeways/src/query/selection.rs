//! The problem that a question poses to the engines.

use std::sync::Arc;

use super::filter::Filter;
use super::least::least_weight;
use super::narrowing::{Narrowed, narrow};
use super::paths::Paths;
use crate::engine::shortest::Field;
use crate::error::invalid;
use crate::graph::{Problem, Weights};
use crate::grid::Goal;
use crate::message::solving;
use crate::{Length, Result};

pub(crate) struct Selection {
    /// `None` if there is no path.
    pub(super) problem: Option<Arc<Problem>>,
    /// The length of every path, if they are the shortest.
    pub(super) length: Option<Length>,
    pub(super) to_end: Option<Field>,
}

impl Selection {
    const NOTHING: Self = Self { problem: None, length: None, to_end: None };

    fn of(narrowed: Option<Narrowed>) -> Self {
        narrowed.map_or(Self::NOTHING, |Narrowed { problem, length, to_end }| Self {
            problem: Some(problem.into()),
            length,
            to_end,
        })
    }

    /// The independent cycles among the cells that the paths use.
    pub(crate) fn loops(&self) -> usize {
        self.problem.as_ref().map_or(0, |problem| problem.loops())
    }
}

impl Paths<'_> {
    /// For a question whose answer has no length in it.
    pub(crate) fn select(&self) -> Result<Selection> {
        self.select_with(self.filter.shortest || self.filter.bounds_length(&self.maze))
    }

    /// If `measured`, the problem has the maze's own weights.
    pub(super) fn select_with(&self, measured: bool) -> Result<Selection> {
        let maze = &*self.maze;
        if self.filter.lengths != Filter::NONE.lengths {
            maze.require_whole_lengths(solving::length_filter())?;
        }
        let weights = if measured { Weights::of(maze) } else { Weights::uniform(maze) };
        self.require_compatible(&weights)?;
        let narrowed = |filter: &Filter| {
            narrow(maze, filter, weights.clone(), &self.budget).map(Selection::of)
        };
        let selection = narrowed(&self.filter)?;
        if !self.filter.shortest || selection.length.is_some() || selection.problem.is_none() {
            return Ok(selection);
        }
        // No field knows which moves the shortest paths make, so their length is found first.
        let Some(unfiltered) = narrowed(&Filter::NONE)?.problem else {
            return Ok(Selection::NOTHING);
        };
        let least = least_weight(self, &unfiltered)?;
        let Some(least) = least.filter(|least| self.filter.lengths.contains(least)) else {
            return Ok(Selection::NOTHING);
        };
        let filter = Filter { shortest: false, lengths: least..=least, ..self.filter };
        Ok(Selection { length: Some(weights.length(least.into())), ..narrowed(&filter)? })
    }

    /// Refuses rules that do not go together.
    fn require_compatible(&self, weights: &Weights) -> Result<()> {
        let maze = &*self.maze;
        let has_field = self.filter.shortest && maze.has_field();
        let is_closed = maze.course.goal == Goal::Closed;
        if is_closed && maze.course.any_start && maze.course.in_order {
            invalid(solving::no_first_checkpoint())
        } else if is_closed && weights.is_priced() && weights.costs().is_some() {
            invalid(solving::cycle_has_two_lengths())
        } else if !weights.fits_word() && !has_field {
            invalid(solving::costs_too_large())
        } else {
            Ok(())
        }
    }
}
