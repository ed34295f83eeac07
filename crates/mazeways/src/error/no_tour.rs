//! Why a board has no knight's tour.

/// Why there is no tour. Each is a proof, never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoTour {
    /// A side is 1 or 2 long.
    #[error("a knight cannot reach every square of a board with a side of 1 or 2")]
    TooNarrow,
    /// The board is one of the few small ones without such a tour.
    #[error(
        "the board is too small: 3x3, 3x5, 3x6 and 4x4 have no tour, and 3x4 and 3x8 no closed one"
    )]
    TooSmall,
    /// The start has the rarer colour.
    #[error(
        "a knight changes colour at each move, so it must start on the colour that has one square more"
    )]
    StartColour,
    /// The colours have too unequal numbers of squares.
    #[error(
        "a knight changes colour at each move, and the board has too many squares of one colour"
    )]
    ColourCount,
    /// A side is 4 long and the start or the end lies on an inner line.
    #[error("with a side of 4, a tour must start and end on the two outer lines")]
    InnerLine,
    /// A side is 4 long and the tour is to be closed.
    #[error("a board with a side of 4 has no closed tour")]
    SideOfFour,
    /// The start or the end is the middle of 3x7, or the third square of the middle line of 3x8.
    #[error(
        "no tour starts or ends in the middle of 3x7, or on the third square of the middle line of 3x8"
    )]
    ExceptionalStart,
    /// The start is a hole.
    #[error("the start is a hole")]
    StartOnHole,
    /// A complete search found none.
    #[error("a complete search shows that none exists")]
    Exhausted,
    /// The end is a hole.
    #[error("the end is a hole")]
    EndOnHole,
    /// The end is the start, and the board has other squares.
    #[error("the end is the start, and a tour visits no square twice")]
    EndAtStart,
    /// The end does not have the colour of a tour's last square.
    #[error(
        "a knight changes colour at each move, and this end has the wrong colour for the last square"
    )]
    EndColour,
    /// The tour is to be closed, and the end is no move away from the start.
    #[error("a closed tour ends a move away from its start, and this end is not")]
    EndOutOfReach,
    /// Two squares that have only two moves each both need the start, or both the end.
    #[error(
        "two squares with only two moves each both need the same end of the tour, which has one move to give"
    )]
    CrowdedEnd,
}
