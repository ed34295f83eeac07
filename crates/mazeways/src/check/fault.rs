//! The first fault of an answer, which ends the judging as an error would.

use num_bigint::BigUint;

use crate::message::excerpt;
use crate::{Cell, Error, GaveUp, Result};

#[derive(Clone, Debug, Default)]
pub(super) struct Fault {
    pub(super) reason: String,
    pub(super) line: Option<u64>,
    /// The place within the line.
    pub(super) place: Option<String>,
    pub(super) walk: Vec<Cell>,
    /// The index of the bad step in `walk`.
    pub(super) step: Option<usize>,
    pub(super) bad: Option<Cell>,
    /// A right path to show beside the walk, and its name.
    pub(super) other: Option<(Vec<Cell>, &'static str)>,
    pub(super) orders: Vec<String>,
    /// A right count, and what is written in its place.
    pub(super) miscount: Option<(BigUint, String)>,
    /// Whether a listing is right but for its total.
    pub(super) is_about_total: bool,
    /// Whether it is a length beside a walk, which may be in another unit.
    pub(super) is_about_length: bool,
    /// Whether the answer cannot be read here, so that it may yet be right.
    pub(super) is_unread: bool,
}

/// Why judging ends early.
pub(super) enum Stop {
    Wrong(Box<Fault>),
    Failed(Error),
}

pub(super) type Judged<T = ()> = Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<GaveUp> for Stop {
    fn from(why: GaveUp) -> Self {
        Self::Failed(why.into())
    }
}

impl Fault {
    pub(super) fn new(reason: String) -> Self {
        Self { reason, ..Self::default() }
    }

    pub(super) fn at(line: u64, reason: String) -> Self {
        Self { line: Some(line), ..Self::new(reason) }
    }

    pub(super) fn unread(line: u64, reason: String) -> Self {
        Self { is_unread: true, ..Self::at(line, reason) }
    }

    /// Of a line with words that the judge does not know.
    pub(super) fn unknown(line: u64, text: &str) -> Self {
        let reason = match text.contains(char::REPLACEMENT_CHARACTER) {
            true => "is in another encoding; name it, as with --encoding gbk",
            false => "is not understood; remove it, or print just the answer",
        };
        Self::unread(line, format!("`{}` {reason}", excerpt(text)))
    }

    pub(super) fn raise<T>(self) -> Judged<T> {
        Err(Stop::Wrong(self.into()))
    }
}
