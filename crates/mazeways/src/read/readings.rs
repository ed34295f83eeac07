//! Walks through the mazes of one input.

use std::borrow::Cow;
use std::str::FromStr;

use super::cursor::{Cursor, is_separator};
use super::meter::Meter;
use super::reader::Reader;
use super::reading::{Draft, Format, Reading};
use super::{ends, form, picture, stored};
use crate::budget::GaveUp;
use crate::error::{Error, InputError, Result, invalid};
use crate::grid::Maze;

impl Reader {
    /// The mazes of `input`, one at a time. There is at least one item, and none after an error.
    pub fn read<'a>(&'a self, input: &'a [u8]) -> impl Iterator<Item = Result<Reading>> {
        let picture = picture::format(input).map(|format| (input, format));
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let text = meter.decode(if picture.is_some() { &[] } else { input });
        Readings { reader: self, picture, text, position: Position::default(), ended: false }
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
        if self.layout.is_some() || self.alphabet.has_named_symbols() {
            return invalid(
                "this maze has no symbols or layout\n\
                 help: leave out --wall, --road, --start-mark, --exit-mark and --layout",
            );
        }
        let Maze { grid, start, exits, unit } = maze;
        let starts = vec![(start, None)];
        ends::settle(Draft { starts, exits, unit, ..Draft::new(grid, Format::Built) }, self, "")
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
    picture: Option<(&'a [u8], image::ImageFormat)>,
    text: Result<Cow<'a, str>, GaveUp>,
    position: Position,
    ended: bool,
}

/// How far a text has been read.
#[derive(Default)]
struct Position {
    at: usize,
    /// The work that the meters of earlier mazes counted.
    done: u64,
    count: usize,
    /// How many mazes the input says it has.
    cases: Option<usize>,
}

impl Readings<'_> {
    fn next_reading(&mut self) -> Result<Option<Reading>> {
        let budget = self.reader.budget.as_ref();
        let text = self.text.as_ref().map_err(GaveUp::clone)?;
        let draft = if let Some((input, format)) = self.picture.take() {
            self.position.count += 1;
            let meter = Meter::new(budget, "pixels examined", 0);
            meter.outcome(picture::read(input, format, self.reader, &meter).map(Some))?
        } else {
            let meter = Meter::for_text(budget, self.position.done);
            if let Cow::Owned(copy) = text {
                meter.hold(copy.len())?;
            }
            let cursor = Cursor { text, at: self.position.at, meter: &meter };
            meter.outcome(self.position.next_draft(cursor, self.reader))?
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
        let reading = self.next_reading().transpose();
        self.ended = !matches!(reading, Some(Ok(_)));
        reading
    }
}

impl Position {
    fn next_draft(&mut self, mut cursor: Cursor, reader: &Reader) -> Result<Option<Draft>> {
        let first = self.count == 0;
        self.count += 1;
        let at_end = cursor.clone().at_end();
        match self.cases {
            _ if first && at_end => {
                return Err(InputError::new(
                    "the input is empty",
                    "give a file, or pipe a maze in",
                )
                .into());
            }
            Some(cases) if at_end != (self.count > cases) => {
                let problem = if at_end {
                    format!("the input ends after {} of its {cases} cases", self.count - 1)
                } else {
                    format!("this follows the last of the {cases} cases")
                };
                cursor.at_end();
                return Err(cursor.fault_here(problem, "mend the number of cases, or --layout"));
            }
            _ if at_end => return Ok(None),
            _ => {}
        }
        let draft = match &reader.layout {
            _ if stored::begins(cursor) => {
                if reader.layout.is_some() || reader.alphabet.has_named_symbols() {
                    let remedy = "leave out --wall, --road, --start-mark, --exit-mark and --layout";
                    cursor.at_end();
                    return Err(cursor.fault_here("a stored maze has no symbols or layout", remedy));
                }
                stored::read(&mut cursor)?
            }
            None => form::read(&mut cursor, &reader.alphabet, reader.coordinates, first)?,
            // Many tasks end their input with a size of zero.
            Some(_)
                if !first
                    && self.cases.is_none()
                    && cursor
                        .rest()
                        .chars()
                        .all(|letter| letter == '0' || is_separator(letter)) =>
            {
                return Ok(None);
            }
            Some(layout) => {
                let mut notes = Vec::new();
                if first {
                    self.cases = layout.open(&mut cursor, &mut notes)?;
                }
                let mut draft = layout.read(&mut cursor, &reader.alphabet, reader.coordinates)?;
                draft.notes.splice(0..0, notes);
                draft
            }
        };
        self.at = cursor.at;
        self.done = cursor.meter.done();
        Ok(Some(draft))
    }
}
