//! From bytes to mazes. The form is recognised from the content.

mod alphabet;
mod boards;
mod cells;
mod cursor;
mod ends;
mod error;
mod fence;
mod form;
mod gaps;
mod layout;
mod list;
mod moving_ai;
mod picture;
mod reading;
mod readings;
mod rows;
mod sheet;
mod symbols;
mod title;

use std::borrow::Cow;
use std::str::FromStr;

use alphabet::Alphabet;
pub use alphabet::Role;
use cursor::Cursor;
pub use ends::Ends;
pub use error::InputError;
pub(crate) use error::excerpt;
use layout::Layout;
use reading::Draft;
pub use reading::{Format, Reading};
use readings::Readings;

use crate::error::invalid;
use crate::{Cell, Coordinates, Error, Maze, Moves, Result, Unit};

/// Reads mazes, with the choices that an input cannot make for itself.
///
/// ```
/// use mazeways::{Cell, Reader, Role};
///
/// let reader = Reader::new().symbol(Role::Wall, "1")?.exits([Cell::new(0, 2)]);
/// for reading in reader.read(b"0 1 0\n0 0 0\n") {
///     assert_eq!(reading?.maze().exits(), [Cell::new(0, 2)]);
/// }
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    alphabet: Alphabet,
    coordinates: Coordinates,
    moves: Moves,
    unit: Unit,
    ends: Ends,
    starts: Vec<Cell>,
    exits: Vec<Cell>,
    border_exits: bool,
    layout: Option<Layout>,
}

impl Reader {
    /// A reader of the usual symbols, for four-way paths from one start.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `role` to each character of `symbols`, or to all of it if it is a number like `-1`.
    /// Named marks replace the usual ones; named walls and roads add to them.
    pub fn symbol(mut self, role: Role, symbols: &str) -> Result<Self> {
        self.alphabet.name(role, symbols)?;
        Ok(self)
    }

    /// Says what the input holds, in order, such as `rows cols grid start exit`. The other words are
    /// `cases`, `size`, `n` and then `walls`, `starts` (to the end) and `_` (a number to ignore).
    pub fn layout(self, words: &str) -> Result<Self> {
        Ok(Self { layout: Some(Layout::parse(words)?), ..self })
    }

    /// Sets how cells are numbered in the input and in messages.
    #[must_use]
    pub fn coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// Sets the moves of the mazes.
    #[must_use]
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Sets what the lengths of the mazes count.
    #[must_use]
    pub fn unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// Sets which ends are needed.
    #[must_use]
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// Adds starts, which replace those of the input.
    #[must_use]
    pub fn starts(mut self, starts: impl IntoIterator<Item = Cell>) -> Self {
        self.starts.extend(starts);
        self
    }

    /// Adds exits, which replace those of the input.
    #[must_use]
    pub fn exits(mut self, exits: impl IntoIterator<Item = Cell>) -> Self {
        self.exits.extend(exits);
        self
    }

    /// Makes every open border cell but the starts an exit, in place of those of the input.
    #[must_use]
    pub fn border_exits(self) -> Self {
        Self { border_exits: true, ..self }
    }

    /// The mazes of `input`, one at a time. There is at least one item, and none after an error.
    pub fn read<'a>(&'a self, input: &'a [u8]) -> impl Iterator<Item = Result<Reading>> {
        Readings::new(self, input)
    }

    /// Reads a list of cells, such as `(0,0) (5,7)` or one `5 7` a line.
    pub fn read_cells(&self, input: &[u8]) -> Result<Vec<Cell>> {
        let text = decode(input);
        let (mut cursor, mut found) = (Cursor::new(&text), Vec::new());
        while !cursor.at_end() || found.is_empty() {
            let here = cursor;
            let (first, second) = cells::pair(&mut cursor)?;
            let too_low =
                || here.fault_here("cells are numbered from 1 here", "leave out --base 1");
            found.push(self.coordinates.cell(first, second).ok_or_else(too_low)?);
        }
        Ok(found)
    }
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn decode(input: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(input).0
}

impl FromStr for Maze {
    type Err = Error;

    /// Reads a text that holds one maze, with the defaults of [`Reader`].
    fn from_str(text: &str) -> Result<Self> {
        let reader = Reader::new();
        let mut readings = reader.read(text.as_bytes());
        match (readings.next().transpose()?, readings.next().transpose()?) {
            (Some(only), None) => Ok(only.into_maze()),
            _ => invalid("the text holds several mazes; read them with a `Reader`"),
        }
    }
}
