//! The paths of a maze as one collection, with its filters. The verbs are in their folders.

use std::sync::Arc;

use super::filter::Filter;
use super::rules::Rules;
use super::shared::Shared;
use crate::{Budget, Length, Maze};

/// The paths of a maze, or those that pass some filters. Nothing is computed until a method asks
/// for it. A path must pass every filter that is set.
#[derive(Clone, Debug)]
pub struct Paths<'a> {
    pub(crate) maze: Shared<'a, Maze>,
    pub(crate) budget: Budget,
    pub(crate) filter: Filter,
}

impl Maze {
    /// All simple paths from the start to an exit.
    pub fn paths(&self) -> Paths<'_> {
        Paths::all(Shared::Borrowed(self))
    }
}

impl Paths<'static> {
    /// The same as [`Maze::paths`], but the paths and all that is made of them own their maze.
    ///
    /// ```
    /// use mazeways::{Listing, Maze, Paths};
    ///
    /// let maze: Maze = "s.\n.e".parse()?;
    /// let mut listing: Listing<'static> = Paths::of(maze).list();
    /// assert_eq!(listing.next_path()?.map(|path| path.len()), Some(3));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn of(maze: impl Into<Arc<Maze>>) -> Self {
        Self::all(Shared::Owned(maze.into()))
    }
}

impl<'a> Paths<'a> {
    fn all(maze: Shared<'a, Maze>) -> Self {
        Self { maze, budget: Budget::new(), filter: Filter::NONE }
    }

    /// Sets the limits for all work on these paths.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// Keeps the paths that are as short as any path of the maze. With costs, the cheapest.
    #[must_use]
    pub fn shortest(mut self) -> Self {
        self.filter.shortest = true;
        self
    }

    /// Keeps the paths of this length, in the maze's [`Unit`](crate::Unit).
    #[must_use]
    pub fn length(mut self, length: usize) -> Self {
        let (least, most) = self.filter.lengths.into_inner();
        self.filter.lengths = (length as u64).max(least)..=(length as u64).min(most);
        self
    }

    /// Keeps the paths of at most this length, in the maze's [`Unit`](crate::Unit).
    #[must_use]
    pub fn max_length(mut self, length: usize) -> Self {
        let (least, most) = self.filter.lengths.into_inner();
        self.filter.lengths = least..=(length as u64).min(most);
        self
    }

    /// Keeps the paths that visit every open cell. With two open exits there is none.
    #[must_use]
    pub fn visit_all(mut self) -> Self {
        self.filter.visit_all = true;
        self
    }

    pub(crate) fn into_owned(self) -> Paths<'static> {
        Paths { maze: self.maze.into_owned(), budget: self.budget, filter: self.filter }
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules::of(&self.maze, &self.filter)
    }

    /// For a question about distances, in which filters play no part.
    pub(crate) fn rules_of_maze(&self) -> Rules {
        Rules::of(&self.maze, &Filter::NONE)
    }

    /// Whether a filter on length is set, even one that leaves no path out.
    pub(crate) fn limits_length(&self) -> bool {
        self.filter.lengths != Filter::NONE.lengths
    }

    /// Whether the filters on length let a path of this length pass.
    pub(crate) fn allows_length(&self, length: Length) -> bool {
        length.whole().is_none_or(|length| self.filter.lengths.contains(&length))
    }

    pub(crate) fn is_filtered(&self) -> bool {
        self.filter.shortest || self.filter.visit_all || self.filter.bounds_length(&self.maze)
    }
}
