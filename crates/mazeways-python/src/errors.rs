//! The package's two exceptions.

use mazeways::{Error, Message};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{PyErr, PyResult, create_exception};

use crate::words::Topic;

create_exception!(
    mazeways,
    InputError,
    PyValueError,
    "An input or an argument is malformed, ambiguous or out of range. The message has the remedy."
);
create_exception!(
    mazeways,
    GaveUp,
    PyRuntimeError,
    "The work reached a limit of time or memory before the answer was known."
);

pub(crate) fn exception(error: Error, topic: Topic) -> PyErr {
    match error {
        Error::Io(error) => error.into(),
        Error::GaveUp(_) => GaveUp::new_err(topic.words(&error.message())),
        _ => InputError::new_err(topic.words(&error.message())),
    }
}

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for mazeways::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(error, Topic::Usual))
    }
}

pub(crate) fn invalid<T>(problem: Message) -> mazeways::Result<T> {
    Err(Error::Invalid(problem))
}
