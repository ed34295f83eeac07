//! The kinds of generated mazes.

use crate::grid::vocabulary;
use crate::message::grids;

/// How a [`Generator`](crate::Generator) lays out its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeKind {
    /// One way between any two open cells. It is dug depth first, which gives long corridors and
    /// only a small part of all such mazes.
    Perfect,
    /// A perfect maze without some of the walls between its rooms.
    Braided,
    /// Walls at random.
    Scatter,
    /// A perfect maze, with each of them equally likely. It may be given loops.
    Uniform,
}

vocabulary!(MazeKind, grids::kind_of_maze(),
    Perfect "perfect", Braided "braided", Scatter "scatter", Uniform "uniform");
