//! A file, or standard input.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use mazeways::front::verbatim;
use mazeways::{Board, Error, Grid, Maze, Message, Reader, Reading};

use crate::catalogue::{errors, notes};
use crate::failure::{Failure, Outcome, bad, cause};
use crate::language::{headed, note};

/// Room for the largest maze with its cells separated.
const MOST_BYTES: u64 = 1 << 30;

pub(crate) struct Input {
    pub(crate) name: Message,
    pub(crate) bytes: Vec<u8>,
    /// The size of the empty room that stands in place of the bytes.
    room: Option<(usize, usize)>,
    /// Whether its notes have been said already.
    was_read: Cell<bool>,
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
            return bad(errors::unreadable(name, errors::input_too_large()));
        }
        Ok(Self { name, bytes, room: None, was_read: false.into() })
    }

    pub(crate) fn room(size: (usize, usize)) -> Outcome<Self> {
        let name = errors::open_grid();
        // Like a file, it is refused if there is no memory to hold it.
        let bytes = size.0.saturating_mul(size.1).min(1 << 28) / 8;
        let reserved = Vec::<u8>::new().try_reserve_exact(bytes);
        reserved.map_err(|error| unreadable(&name, &error.into()))?;
        Ok(Self { name, bytes: Vec::new(), room: Some(size), was_read: false.into() })
    }

    /// Puts this input's name on a fault that was found in it.
    pub(crate) fn blame(&self, error: Error) -> Failure {
        match error {
            Error::Input(_) => Failure::Bad(errors::in_file(&self.name, error.message())),
            other => other.into(),
        }
    }

    /// The mazes, each after its notes have gone to stderr. One of several has its number.
    pub(crate) fn mazes<'a>(
        &'a self,
        reader: &'a Reader,
    ) -> impl Iterator<Item = Outcome<(Option<usize>, Reading)>> {
        let was_read = self.was_read.replace(true);
        let room = |(rows, cols)| reader.adopt(Maze::corner_to_corner(Grid::open(rows, cols)?));
        let read = self.room.is_none().then(|| reader.read(&self.bytes)).into_iter().flatten();
        let mut readings = (1..).zip(self.room.map(room).into_iter().chain(read)).peekable();
        std::iter::from_fn(move || {
            let (number, reading) = readings.next()?;
            let number = (number > 1 || readings.peek().is_some()).then_some(number);
            for text in reading.iter().flat_map(Reading::notes).filter(|_| !was_read) {
                note(headed(number, text.clone()));
            }
            Some(reading.map(|reading| (number, reading)).map_err(|error| self.blame(error)))
        })
    }

    /// The boards and starts of `N ROW COL`, after their notes.
    pub(crate) fn boards(
        &self,
        reader: &Reader,
    ) -> impl Iterator<Item = Outcome<(Board, mazeways::Cell)>> {
        let ((notes, boards), was_read) =
            (reader.read_boards(&self.bytes), self.was_read.replace(true));
        notes.into_iter().filter(|_| !was_read).for_each(note);
        boards.map(|board| board.map_err(|error| self.blame(error)))
    }
}

/// The name, the bytes and, where it is known, the size.
pub(crate) fn open(path: Option<&Path>) -> Outcome<(Message, Box<dyn Read>, u64)> {
    let Some(path) = path.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            note(notes::keyboard());
        }
        return Ok((errors::standard_input(), Box::new(io::stdin()), 0));
    };
    let name = verbatim(path.display());
    let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
    let size = file.metadata().map_or(0, |about| about.len());
    Ok((name, Box::new(file), size))
}

pub(crate) fn unreadable(name: &Message, error: &io::Error) -> Failure {
    Failure::Bad(errors::unreadable(name, cause(error)))
}
