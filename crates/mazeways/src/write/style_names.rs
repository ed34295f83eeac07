//! The names of the styles.

use std::fmt;
use std::str::FromStr;

use crate::grid::by_name;
use crate::{Error, Result, Style};

impl Style {
    /// Every style. Each displays as, and is parsed from, its name in the command.
    pub const ALL: &[Self] = &[
        Self::Cells,
        Self::Arrows,
        Self::Moves,
        Self::Board,
        Self::Chess,
        Self::Json,
        Self::Compass,
        Self::Words,
        Self::Maze,
        Self::BoardJson,
    ];
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cells => "cells",
            Self::Arrows => "arrows",
            Self::Moves => "moves",
            Self::Board => "board",
            Self::Chess => "chess",
            Self::Json => "json",
            Self::Compass => "compass",
            Self::Words => "words",
            Self::Maze => "maze",
            Self::BoardJson => "board-json",
        })
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(name, "style", Self::ALL)
    }
}
