//! The questions that the judge knows.

use crate::{Cell, Maze, Paths, Tours};

/// What an answer is an answer to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Question<'a> {
    /// The paths of [`Paths::list`].
    Paths(Paths<'a>),
    /// Any shortest path.
    Route(&'a Maze),
    /// Any longest path.
    LongestRoute(&'a Maze),
    /// The number of [`Paths::count`].
    Count(Paths<'a>),
    /// The lengths and numbers of [`Paths::count_by_length`].
    CountByLength(Paths<'a>),
    /// The numbers of [`Paths::count_by_cell`].
    CountByCell(Paths<'a>),
    /// The lengths of [`Maze::distances`].
    Distances(&'a Maze, &'a [Cell]),
    /// The lengths of [`Maze::distances_between`].
    DistancesBetween(&'a Maze, &'a [(Cell, Cell)]),
    /// The lengths of [`Maze::distance_field`], in reading order.
    DistanceField(&'a Maze),
    /// Any one of the tours.
    Tour(Tours<'a>),
    /// The tours of [`Tours::list`].
    Tours(Tours<'a>),
    /// The number of [`Tours::count`].
    TourCount(Tours<'a>),
    /// Any one of the paths.
    AnyOf(Paths<'a>),
    /// Any path that is as short as [`Paths::route`].
    ShortestOf(Paths<'a>),
    /// Any path that is as long as [`Paths::longest_route`].
    LongestOf(Paths<'a>),
    /// The lengths of [`Maze::distance_field_from_start`], in reading order.
    DistanceFieldFromStart(&'a Maze),
    /// The lengths of [`Maze::distance_field_from`], in reading order.
    DistanceFieldFrom(&'a Maze, &'a [Cell]),
}

impl Question<'_> {
    /// `None` for a question about a board.
    pub(super) fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Paths(paths)
            | Self::Count(paths)
            | Self::CountByLength(paths)
            | Self::CountByCell(paths)
            | Self::AnyOf(paths)
            | Self::ShortestOf(paths)
            | Self::LongestOf(paths) => Some(&paths.maze),
            Self::Route(maze)
            | Self::LongestRoute(maze)
            | Self::Distances(maze, _)
            | Self::DistancesBetween(maze, _)
            | Self::DistanceField(maze)
            | Self::DistanceFieldFrom(maze, _)
            | Self::DistanceFieldFromStart(maze) => Some(maze),
            Self::Tour(_) | Self::Tours(_) | Self::TourCount(_) => None,
        }
    }

    /// The same question about another maze.
    pub(super) fn about<'b>(&'b self, other: &'b Maze) -> Question<'b> {
        let mut question: Question<'b> = self.clone();
        match &mut question {
            Question::Paths(paths)
            | Question::Count(paths)
            | Question::CountByLength(paths)
            | Question::CountByCell(paths)
            | Question::AnyOf(paths)
            | Question::ShortestOf(paths)
            | Question::LongestOf(paths) => paths.maze = other.paths().maze,
            Question::Route(maze)
            | Question::LongestRoute(maze)
            | Question::Distances(maze, _)
            | Question::DistancesBetween(maze, _)
            | Question::DistanceField(maze)
            | Question::DistanceFieldFrom(maze, _)
            | Question::DistanceFieldFromStart(maze) => *maze = other,
            Question::Tour(_) | Question::Tours(_) | Question::TourCount(_) => {}
        }
        question
    }

    /// Whether two questions of one kind have the same maze or board, and the same ends.
    pub(super) fn has_input_of(&self, other: &Self) -> bool {
        self.maze() == other.maze()
            && match (self, other) {
                (Self::Distances(_, one), Self::Distances(_, other))
                | (Self::DistanceFieldFrom(_, one), Self::DistanceFieldFrom(_, other)) => {
                    one == other
                }
                (Self::DistancesBetween(_, one), Self::DistancesBetween(_, other)) => one == other,
                (Self::Tour(one), Self::Tour(other))
                | (Self::Tours(one), Self::Tours(other))
                | (Self::TourCount(one), Self::TourCount(other)) => {
                    *one.board == *other.board && (one.start, one.end) == (other.start, other.end)
                }
                _ => true,
            }
    }

    /// Whether the question or its answer may have a length in it.
    pub(super) fn has_lengths(&self) -> bool {
        match self {
            Self::Paths(paths) | Self::Count(paths) | Self::CountByCell(paths) => {
                paths.limits_length()
            }
            Self::CountByLength(_)
            | Self::Distances(..)
            | Self::DistancesBetween(..)
            | Self::DistanceField(_)
            | Self::DistanceFieldFrom(..)
            | Self::DistanceFieldFromStart(_)
            | Self::Route(_)
            | Self::LongestRoute(_)
            | Self::AnyOf(_)
            | Self::ShortestOf(_)
            | Self::LongestOf(_) => true,
            Self::Tour(_) | Self::Tours(_) | Self::TourCount(_) => false,
        }
    }

    /// Whether the answer is made of cells, and not of numbers.
    pub(super) fn has_cells(&self) -> bool {
        matches!(
            self,
            Self::Paths(_)
                | Self::Route(_)
                | Self::LongestRoute(_)
                | Self::AnyOf(_)
                | Self::ShortestOf(_)
                | Self::LongestOf(_)
                | Self::Tour(_)
                | Self::Tours(_)
        )
    }
}
