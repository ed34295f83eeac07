//! Why a command ends without an answer, and the exit code that says so.

use std::fmt::Display;
use std::io::{self, Write};

use mazeways::{Error, GaveUp};

pub(crate) enum Failure {
    /// Bad input or usage.
    Bad(String),
    /// The answer could not be written.
    Unwritten(io::Error),
    /// A limit was reached.
    GaveUp(GaveUp),
    /// A limit was reached, and this says so with what to try.
    Explained(String),
    Interrupted,
    /// `check` has said that an answer is wrong.
    Wrong,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

pub(crate) fn bad<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Failure::Bad(message.into()))
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub(crate) fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

impl Failure {
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Unwritten(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Says what happened, and returns the exit code.
    pub(crate) fn report(self) -> u8 {
        let (code, message) = match self {
            Self::Bad(message) => (2, format!("error: {message}")),
            Self::Wrong => return 1,
            _ if self.is_closed_pipe() => return 0,
            Self::Unwritten(error) => (2, format!("error: cannot write the answer: {error}")),
            Self::GaveUp(why) => {
                let error = Error::GaveUp(why);
                let help = error.remedy().map(|remedy| format!("\nhelp: {remedy}"));
                (3, format!("gave up: {error}{}", help.unwrap_or_default()))
            }
            Self::Explained(message) => (3, format!("gave up: {message}")),
            Self::Interrupted => (130, "interrupted".to_owned()),
        };
        say(message);
        code
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => Self::Unwritten(error),
            Error::GaveUp(why) => Self::GaveUp(why),
            other => Self::Bad(other.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Unwritten(error)
    }
}
