//! The one error type of the library.

use crate::{GaveUp, InputError};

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

/// A result whose error is, by default, this library's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

pub(crate) fn invalid<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Invalid(message.into()))
}
