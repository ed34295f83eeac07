//! Why a command ends without an answer, and the exit code that says so.

use std::io::{self, ErrorKind};

use mazeways::front::{verbatim, with_help};
use mazeways::{Error, GaveUp, Message};

use crate::catalogue::errors;
use crate::language::say;

pub(crate) enum Failure {
    /// Bad input or usage.
    Bad(Message),
    /// The answer could not be written.
    Unwritten(io::Error),
    /// A limit was reached.
    GaveUp(GaveUp),
    TimedOut(Message),
    Interrupted,
    /// All has been said, and only this exit code is left.
    Told(u8),
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

pub(crate) fn bad<T>(problem: Message) -> Outcome<T> {
    Err(Failure::Bad(problem))
}

/// The usual causes in the user's language, and the rest in the system's words.
pub(crate) fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => errors::not_found(),
        ErrorKind::PermissionDenied => errors::no_permission(),
        ErrorKind::IsADirectory => errors::is_a_folder(),
        ErrorKind::NotADirectory => errors::not_a_folder(),
        ErrorKind::InvalidFilename => errors::bad_name(),
        ErrorKind::ReadOnlyFilesystem => errors::read_only(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => errors::disk_full(),
        ErrorKind::OutOfMemory => errors::no_memory(),
        _ => verbatim(error),
    }
}

impl Failure {
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Unwritten(error) if error.kind() == ErrorKind::BrokenPipe)
    }

    /// Says what happened, and returns the exit code.
    pub(crate) fn report(self) -> u8 {
        let (code, message) = match self {
            Self::Bad(problem) => (2, with_help(errors::error(&problem), problem.remedy())),
            Self::Told(code) => return code,
            _ if self.is_closed_pipe() => return 0,
            Self::Unwritten(error) => (2, errors::error(errors::unwritten(cause(&error)))),
            Self::GaveUp(why) => (3, errors::gave_up(Error::GaveUp(why).message())),
            Self::TimedOut(message) => (3, errors::gave_up(message)),
            Self::Interrupted => (130, errors::interrupted()),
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
            other => Self::Bad(other.message()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Unwritten(error)
    }
}
