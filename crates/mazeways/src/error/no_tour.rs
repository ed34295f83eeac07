//! Why a board has no knight's tour.

use crate::message::{Message, no_tour};

/// Why there is no tour. Each is a proof, never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum NoTour {
    /// A side is 1 or 2 long.
    TooNarrow,
    /// The board is one of the few small ones without such a tour.
    TooSmall,
    /// The start has the rarer colour.
    StartColour,
    /// The colours have too unequal numbers of squares.
    ColourCount,
    /// A side is 4 long and the start or the end lies on an inner line.
    InnerLine,
    /// A side is 4 long and the tour is to be closed.
    SideOfFour,
    /// The start or the end is the middle of 3x7, or the third square of the middle line of 3x8.
    ExceptionalStart,
    /// The start is a hole.
    StartOnHole,
    /// A complete search found none.
    Exhausted,
    /// The end is a hole.
    EndOnHole,
    /// The end is the start, and the board has other squares.
    EndAtStart,
    /// The end does not have the colour of a tour's last square.
    EndColour,
    /// The tour is to be closed, and the end is no move away from the start.
    EndOutOfReach,
    /// Two squares that have only two moves each both need the start, or both the end.
    CrowdedEnd,
}

impl NoTour {
    /// The reason, as a sentence.
    pub fn message(self) -> Message {
        match self {
            Self::TooNarrow => no_tour::too_narrow(),
            Self::TooSmall => no_tour::too_small(),
            Self::StartColour => no_tour::start_colour(),
            Self::ColourCount => no_tour::colour_count(),
            Self::InnerLine => no_tour::inner_line(),
            Self::SideOfFour => no_tour::side_of_four(),
            Self::ExceptionalStart => no_tour::exceptional_start(),
            Self::StartOnHole => no_tour::start_on_hole(),
            Self::Exhausted => no_tour::exhausted(),
            Self::EndOnHole => no_tour::end_on_hole(),
            Self::EndAtStart => no_tour::end_at_start(),
            Self::EndColour => no_tour::end_colour(),
            Self::EndOutOfReach => no_tour::end_out_of_reach(),
            Self::CrowdedEnd => no_tour::crowded_end(),
        }
    }
}
