//! The bugs that an answer can show, as data and as sentences.

use std::fmt;

use num_bigint::BigUint;

/// A likely cause of a wrong answer. Each is named only if a program with that bug gives just
/// this answer. It displays as a sentence, with the command's flags.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A listing has right paths or tours, each once, but not all of them.
    #[non_exhaustive]
    TooFew {
        /// How many it has.
        given: u64,
        /// How many are asked for.
        total: BigUint,
        /// Whether they are the first in move order, as if the program had stopped early.
        are_first: bool,
    },
    /// The search does not unmark a cell when it steps back.
    NeverUnmarked,
    /// The search never makes these moves, which are named as in [`Style::Words`](crate::Style::Words).
    NeverTried(Vec<String>),
    /// Only the shortest paths are listed or counted.
    OnlyShortest,
    /// Paths are written from their end to their start.
    Reversed,
    /// A count has wrapped around in an integer.
    #[non_exhaustive]
    Overflow {
        /// The integer's width: 32 or 64.
        bits: u32,
    },
    /// A count has lost its last digits in a floating-point number.
    Rounded,
    /// The search does not mark its start, and so may come back to it.
    StartUnmarked,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFew { given, total, are_first: true } => {
                write!(f, "the answer stops after the first {given} of {total}")
            }
            Self::TooFew { given, total, .. } => {
                write!(f, "the answer has only {given} of {total}")
            }
            Self::NeverUnmarked => f.write_str(
                "a search that never unmarks a cell when it steps back gives just this answer",
            ),
            Self::StartUnmarked => {
                f.write_str("a search that never marks its start as visited gives just this answer")
            }
            Self::NeverTried(moves) => {
                write!(f, "a search that never moves {} gives just this answer", moves.join(" or "))
            }
            Self::OnlyShortest => {
                f.write_str("the answer covers only the shortest paths, as --shortest does")
            }
            Self::Reversed => f.write_str("the answer is reversed: read backwards, it is right"),
            Self::Overflow { bits } => {
                write!(
                    f,
                    "the right number overflows a {bits}-bit integer, which leaves just this one"
                )
            }
            Self::Rounded => f.write_str(
                "the number is rounded, as in a float or a double; count with integers of any size",
            ),
        }
    }
}
