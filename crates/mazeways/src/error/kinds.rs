//! The one error type of the library.

use super::input::InputError;
use super::message::Message;
use crate::budget::GaveUp;

/// What stands between the problem and the remedy of an [`Error::Invalid`].
const HELP: &str = "\nhelp: ";

/// Why there is no answer. "There is no path" is an answer, never an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed or ambiguous.
    #[error(transparent)]
    Input(#[from] InputError),
    /// An argument is out of range, or does not go with another.
    #[error("{0}")]
    Invalid(String),
    /// The [`Budget`](crate::Budget) ran out before the answer was known.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The caller's reader or writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    /// What is wrong, without the remedy and without the [place](InputError::position).
    pub fn problem(&self) -> Message {
        match self {
            Self::Input(fault) => Message::new(fault.problem_and_remedy().0),
            Self::Invalid(text) => {
                Message::new(text.rsplit_once(HELP).map_or(&**text, |(problem, _)| problem))
            }
            Self::GaveUp(_) | Self::Io(_) => Message::new(self.to_string()),
        }
    }

    /// What the user can do about it, if that is known.
    pub fn remedy(&self) -> Option<Message> {
        match self {
            Self::Input(fault) => Some(Message::new(fault.problem_and_remedy().1)),
            Self::Invalid(text) => text.rsplit_once(HELP).map(|(_, remedy)| Message::new(remedy)),
            Self::GaveUp(why) => why.remedy().map(Message::new),
            Self::Io(_) => None,
        }
    }
}

/// A result whose error is, by default, this library's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// `message` is the problem and then, after `\nhelp: `, any remedy. `message.rs` has the rules.
pub(crate) fn invalid<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Invalid(message.into()))
}
