//! The paths of a maze as one collection. The engines add its verbs.

use crate::{Budget, Maze};

/// All paths of a maze. Nothing is computed until a method asks for it.
#[derive(Clone, Debug)]
pub struct Paths<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) budget: Budget,
}

impl Maze {
    /// All simple paths from the start to an exit.
    pub fn paths(&self) -> Paths<'_> {
        Paths { maze: self, budget: Budget::new() }
    }
}

impl Paths<'_> {
    /// Sets the limits for all work on these paths.
    #[must_use]
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }
}
