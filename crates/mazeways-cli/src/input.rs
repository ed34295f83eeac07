//! A file, or standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use mazeways::{Error, Grid, Maze, Reader, Reading};

use crate::failure::{Failure, Outcome, bad, say};

/// Room for the largest maze with its cells separated.
const MOST_BYTES: u64 = 1 << 30;

pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    /// The size of the empty room that stands in place of the bytes.
    room: Option<(usize, usize)>,
    /// Whether its notes have been said already.
    pub(crate) is_quiet: bool,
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
        Ok(Self { name, bytes, room: None, is_quiet: false })
    }

    pub(crate) fn room(size: (usize, usize)) -> Outcome<Self> {
        let name = "the room".to_owned();
        // Like a file, it is refused if there is no memory to hold it.
        let bytes = size.0.saturating_mul(size.1).min(1 << 28) / 8;
        let reserved = Vec::<u8>::new().try_reserve_exact(bytes);
        reserved.map_err(|error| unreadable(&name, &error.into()))?;
        Ok(Self { name, bytes: Vec::new(), room: Some(size), is_quiet: false })
    }

    /// Puts this input's name on a fault that was found in it.
    pub(crate) fn blame(&self, error: Error) -> Failure {
        match error {
            Error::Input(fault) => Failure::Bad(format!("{}: {fault}", self.name)),
            other => other.into(),
        }
    }

    /// The mazes, each after its notes have gone to stderr. One of several has a heading.
    pub(crate) fn mazes<'a>(
        &'a self,
        reader: &'a Reader,
    ) -> impl Iterator<Item = Outcome<(String, Reading)>> {
        let room = |(rows, cols)| reader.adopt(Maze::corner_to_corner(Grid::open(rows, cols)?));
        let read = self.room.is_none().then(|| reader.read(&self.bytes)).into_iter().flatten();
        let mut readings = (1..).zip(self.room.map(room).into_iter().chain(read)).peekable();
        std::iter::from_fn(move || {
            let (number, reading) = readings.next()?;
            let is_alone = number == 1 && readings.peek().is_none();
            let heading = if is_alone { String::new() } else { format!("maze {number}: ") };
            for note in reading.iter().flat_map(Reading::notes) {
                self.note(format_args!("{heading}{note}"));
            }
            Some(reading.map(|reading| (heading, reading)).map_err(|error| self.blame(error)))
        })
    }

    pub(crate) fn note(&self, text: impl Display) {
        if !self.is_quiet {
            say(format_args!("note: {text}"));
        }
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
