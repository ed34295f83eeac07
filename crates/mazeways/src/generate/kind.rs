//! The kinds of generated mazes.

use std::fmt;
use std::str::FromStr;

use crate::grid::by_name;
use crate::{Error, Result};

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

impl MazeKind {
    /// Every kind. Each displays as, and is parsed from, its name in lower case.
    pub const ALL: &[Self] = &[Self::Perfect, Self::Braided, Self::Scatter, Self::Uniform];
}

impl fmt::Display for MazeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Perfect => "perfect",
            Self::Braided => "braided",
            Self::Scatter => "scatter",
            Self::Uniform => "uniform",
        })
    }
}

impl FromStr for MazeKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(name, "kind of maze", Self::ALL)
    }
}
