//! A file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use mazeways::{Error, Reader, Reading};

use crate::failure::{Failure, Outcome, bad, say};

/// Room for the largest maze with its cells separated.
const MOST_BYTES: u64 = 1 << 30;

pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Input {
    /// No path, or `-`, is standard input.
    pub(crate) fn load(path: Option<&Path>) -> Outcome<Self> {
        let (name, source, size) = open(path)?;
        let mut bytes = Vec::new();
        if size <= MOST_BYTES {
            let reserved = bytes.try_reserve_exact(size as usize).map_err(io::Error::from);
            let read = reserved.and_then(|()| source.take(MOST_BYTES + 1).read_to_end(&mut bytes));
            read.map_err(|error| unreadable(&name, &error))?;
        }
        if size.max(bytes.len() as u64) > MOST_BYTES {
            return bad(format!("{name} is past the limit of 1 GiB"));
        }
        Ok(Self { name, bytes })
    }

    /// Puts this input's name on a fault that was found in it.
    pub(crate) fn blame(&self, error: Error) -> Failure {
        match error {
            Error::Input(fault) => Failure::Bad(format!("{}: {fault}", self.name)),
            other => other.into(),
        }
    }

    /// The mazes, each after its notes have gone to stderr.
    pub(crate) fn mazes<'a>(
        &'a self,
        reader: &'a Reader,
    ) -> impl Iterator<Item = Outcome<Reading>> {
        let mut readings = reader.read(&self.bytes).enumerate().peekable();
        std::iter::from_fn(move || {
            let (index, reading) = readings.next()?;
            for note in reading.iter().flat_map(Reading::notes) {
                match index > 0 || readings.peek().is_some() {
                    true => say(format_args!("note: maze {}: {note}", index + 1)),
                    false => say(format_args!("note: {note}")),
                }
            }
            Some(reading.map_err(|error| self.blame(error)))
        })
    }
}

/// The name, the bytes and, where it is known, the size.
pub(crate) fn open(path: Option<&Path>) -> Outcome<(String, Box<dyn Read>, u64)> {
    let Some(path) = path.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            say("note: reading from the keyboard; end with Ctrl-D (on Windows, Ctrl-Z and Enter)");
        }
        return Ok(("standard input".to_owned(), Box::new(io::stdin()), 0));
    };
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
    let size = file.metadata().map_or(0, |about| about.len());
    Ok((name, Box::new(file), size))
}

pub(crate) fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Bad(format!("cannot read {name}: {error}"))
}
