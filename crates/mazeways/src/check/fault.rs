//! The first fault of an answer, which ends the judging as an error would.

use num_bigint::BigUint;

use crate::message::{excerpt, verdicts};
use crate::{Cell, Error, Message, Result};

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) reason: Message,
    pub(super) line: Option<u64>,
    /// The place within the line.
    pub(super) place: Option<Message>,
    pub(super) walk: Vec<Cell>,
    /// The index of the bad step in `walk`.
    pub(super) step: Option<usize>,
    pub(super) bad: Option<Cell>,
    /// A right path to show beside the walk, and its name.
    pub(super) other: Option<(Vec<Cell>, Message)>,
    pub(super) clue: Option<Clue>,
    /// Whether the answer cannot be read here, so that it may yet be right.
    pub(super) is_unread: bool,
}

/// What a fault tells the search for a hint or a cause.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Clue {
    /// The other move orders that a listing may be in.
    Orders(Vec<String>),
    /// A right count, and what is written in its place.
    Miscount(BigUint, String),
    /// A listing is right but for its total.
    Total,
    /// A length beside a walk may be in another unit.
    Length,
}

/// Why judging ends early.
pub(super) enum Stop {
    Wrong(Box<Fault>),
    Failed(Error),
}

pub(super) type Judged<T = ()> = Result<T, Stop>;

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Fault {
    pub(super) fn at(line: impl Into<Option<u64>>, reason: Message) -> Self {
        let (place, walk, step, bad, other, clue, is_unread) = Default::default();
        Self { reason, line: line.into(), place, walk, step, bad, other, clue, is_unread }
    }

    pub(super) fn unread(line: u64, reason: Message) -> Self {
        Self { is_unread: true, ..Self::at(line, reason) }
    }

    /// Of a line with words that the judge does not know.
    pub(super) fn unknown(line: u64, text: &str) -> Self {
        match text.contains(char::REPLACEMENT_CHARACTER) {
            true => Self::unread(line, verdicts::other_encoding(excerpt(text))),
            false => Self::unread(line, verdicts::not_understood(excerpt(text))),
        }
    }

    pub(super) fn raise<T>(self) -> Judged<T> {
        Err(Stop::Wrong(self.into()))
    }
}
