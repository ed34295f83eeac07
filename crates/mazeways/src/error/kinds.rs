//! The one error type of the library.

use super::input::InputError;
use crate::budget::GaveUp;
use crate::message::{Message, verbatim, with_help};

/// Why there is no answer. "There is no path" is an answer, never an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed or ambiguous.
    #[error(transparent)]
    Input(#[from] InputError),
    /// An argument is out of range, or does not go with another.
    #[error("{}", with_help(.0.clone(), .0.remedy()))]
    Invalid(Message),
    /// The [`Budget`](crate::Budget) ran out before the answer was known.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The caller's reader or writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    /// All that there is to say: the place, the problem and, on a line of its own, the remedy.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(fault) => fault.message(),
            _ => with_help(self.problem(), self.remedy()),
        }
    }

    /// What is wrong, without the remedy and without the [place](InputError::position).
    pub fn problem(&self) -> Message {
        match self {
            Self::Input(fault) => fault.problem().clone(),
            Self::Invalid(problem) => problem.clone(),
            Self::GaveUp(why) => why.message(),
            Self::Io(error) => verbatim(error),
        }
    }

    /// What the user can do about it, if that is known.
    pub fn remedy(&self) -> Option<Message> {
        match self {
            Self::GaveUp(why) => why.remedy(),
            _ => self.problem().remedy(),
        }
    }
}

/// A result whose error is, by default, this library's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

pub(crate) fn invalid<T>(problem: Message) -> Result<T> {
    Err(Error::Invalid(problem))
}

/// A fault of an input, at no place of a text.
pub(crate) fn refuse<T>(problem: Message) -> Result<T> {
    Err(Error::Input(problem.into()))
}
