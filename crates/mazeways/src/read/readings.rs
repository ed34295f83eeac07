//! Walks through the mazes of one input.

use std::borrow::Cow;
use std::str::FromStr;

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::meter::Meter;
use super::position::{Position, Source};
use super::reader::Reader;
use super::reading::{Draft, Format, Reading};
use super::{diagnosis, ends, picture};
use crate::budget::GaveUp;
use crate::error::{Error, InputError, Result, invalid};
use crate::grid::{Grid, Maze};
use crate::message::stages;

impl Reader {
    /// The mazes of `input`, one at a time. There is at least one item, and none after an error.
    pub fn read<'a>(&'a self, input: &'a [u8]) -> impl Iterator<Item = Result<Reading>> {
        let picture = picture::format(input).map(|format| (input, format));
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let text = meter.decode(if picture.is_some() { &[] } else { input }, self.encoding);
        let alphabets = self.names.alphabets(&self.alphabet);
        let position = Position::default();
        Readings { reader: self, input, picture, text, alphabets, position, done: 0, ended: false }
    }

    /// Gives `maze` the settings of this reader, as if it had been read in its stored form.
    ///
    /// ```
    /// use mazeways::{Cell, Grid, Maze, Reader};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(8, 8)?);
    /// assert_eq!(Reader::new().start_at("b1")?.adopt(room)?.maze().start(), Cell::new(7, 1));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn adopt(&self, maze: Maze) -> Result<Reading> {
        self.settle_built(Draft::of_maze(maze, Format::Built, None))
    }

    /// Gives `grid` the settings of this reader, as if it had been read from a list without marks.
    /// Ends that are not set are assumed, with a note.
    ///
    /// ```
    /// use mazeways::{Cell, Grid, Reader};
    ///
    /// let reading = Reader::new().start_at("0,1")?.adopt_grid(Grid::open(2, 3)?)?;
    /// assert_eq!(reading.maze().exits(), [Cell::new(1, 2)]);
    /// assert_eq!(reading.notes().len(), 1);
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn adopt_grid(&self, grid: Grid) -> Result<Reading> {
        self.settle_built(Draft::new(grid, Format::List))
    }

    fn settle_built(&self, draft: Draft) -> Result<Reading> {
        self.require_no_symbols("a maze that is built already")?;
        self.require_agreeing_ends()?;
        ends::settle(draft, self, "")
    }

    /// Refuses the settings that are about symbols, for `what` has none.
    pub(super) fn require_no_symbols(&self, what: &str) -> Result<()> {
        if self.layout.is_some() || self.alphabet.has_named_symbols() {
            let remedy = "leave out --wall, --road, --start-mark, --exit-mark and --layout";
            return Err(InputError::new(format!("{what} has no symbols or layout"), remedy).into());
        }
        self.alphabet.terrain.require_none(what)
    }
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

struct Readings<'a> {
    reader: &'a Reader,
    input: &'a [u8],
    picture: Option<(&'a [u8], image::ImageFormat)>,
    text: Result<Cow<'a, str>, GaveUp>,
    alphabets: Vec<Alphabet>,
    position: Position,
    /// The work that the meters of earlier mazes counted.
    done: u64,
    ended: bool,
}

impl Readings<'_> {
    fn next_reading(&mut self) -> Result<Option<Reading>> {
        self.reader.require_agreeing_ends()?;
        let (budget, alphabet) = (self.reader.budget.as_ref(), &self.reader.alphabet);
        if alphabet.terrain.masks.is_some()
            && (alphabet.has_named_symbols() || alphabet.terrain.setting() != Some("--masks"))
        {
            return invalid(
                "with --masks every cell is a room\nhelp: leave out --cost, --one-way and the flags that name symbols",
            );
        }
        let text = self.text.as_ref().map_err(GaveUp::clone)?;
        let draft = if let Some((input, format)) = self.picture.take() {
            self.ended = true;
            self.reader.alphabet.terrain.require_none("a picture")?;
            let meter = Meter::new(budget, &stages::PIXELS_EXAMINED, 0);
            meter.outcome(picture::read(input, format, self.reader, &meter).map(Some))?
        } else {
            let meter = Meter::for_text(budget, self.done);
            if let Cow::Owned(copy) = text {
                meter.hold(copy.len())?;
            }
            let whole = Cursor::new(text, &meter);
            let source = Source { whole, reader: self.reader, alphabets: &self.alphabets };
            let draft = meter.outcome(self.position.next_draft(source));
            self.done = meter.done();
            draft?
        };
        draft.map(|draft| ends::settle(draft, self.reader, text)).transpose()
    }
}

impl Iterator for Readings<'_> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let reading = self
            .next_reading()
            .map_err(|fault| match (fault, &self.text) {
                (Error::Input(fault), Ok(text)) if !text.is_empty() => {
                    diagnosis::of_bytes(self.input, text, fault).into()
                }
                (other, _) => other,
            })
            .transpose();
        self.ended |= !matches!(reading, Some(Ok(_)));
        reading
    }
}
