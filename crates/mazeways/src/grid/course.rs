//! Where paths begin, where they end and what they must pass.

/// Where a path may end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Goal {
    /// At the first exit that it reaches.
    #[default]
    Exits,
    /// At any cell but its start.
    Anywhere,
    /// A move away from its start, with three cells or more.
    Closed,
}

/// The ends and checkpoints of paths. A `Place` is a cell, or what names one while a maze is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course<Place> {
    pub(crate) starts: Vec<Place>,
    /// Whether every open cell is a start, so that `starts` has no meaning.
    pub(crate) any_start: bool,
    pub(crate) exits: Vec<Place>,
    pub(crate) goal: Goal,
    pub(crate) checkpoints: Vec<Place>,
    pub(crate) in_order: bool,
}

impl<Place> Default for Course<Place> {
    fn default() -> Self {
        let (starts, exits, checkpoints) = Default::default();
        Self { starts, any_start: false, exits, goal: Goal::Exits, checkpoints, in_order: false }
    }
}
