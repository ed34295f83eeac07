//! Cells that are given apart from a maze: a list of them, or one.

use std::str::FromStr;

use super::cells;
use super::cursor::Cursor;
use super::meter::Meter;
use super::place::Place;
use super::reader::Reader;
use crate::error::{Error, Result, invalid};
use crate::grid::Cell;
use crate::message::excerpt;

impl Reader {
    /// Adds a start as people name it: two numbers in this reader's coordinates, or a chess square
    /// such as `b1`. With `any`, [every open cell](crate::Maze::with_any_start) is a start.
    pub fn start_at(mut self, name: &str) -> Result<Self> {
        if name == "any" {
            return Ok(Self { any_start: true, ..self });
        }
        self.starts.push(place(name, "--from")?);
        Ok(self)
    }

    /// Adds an exit that is named like a [start](Self::start_at), or the exits of the `border`.
    /// With `any`, a path may [end anywhere](crate::Maze::with_any_end).
    pub fn exit_at(mut self, name: &str) -> Result<Self> {
        if name == "border" {
            return Ok(self.border_exits());
        } else if name == "any" {
            return Ok(Self { any_end: true, ..self });
        }
        self.exits.push(place(name, "--to")?);
        Ok(self)
    }

    /// Adds a [checkpoint](Self::via) that is named like a [start](Self::start_at).
    pub fn via_at(mut self, name: &str) -> Result<Self> {
        self.checkpoints.push(place(name, "--via")?);
        Ok(self)
    }

    /// Reads a list of cells, such as `(0,0) (5,7)` or one `5 7` a line.
    pub fn read_cells(&self, input: &[u8]) -> Result<Vec<Cell>> {
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let text = meter.decode(input, self.encoding)?;
        let mut cursor = Cursor::new(&text, &meter);
        let mut found = Vec::new();
        while !cursor.at_end() || found.is_empty() {
            let here = cursor;
            let (first, second) = cells::pair(&mut cursor)?.pair;
            let too_low =
                || here.fault_here("cells are numbered from 1 here", "leave out --base 1");
            meter.hold(size_of::<Cell>())?;
            found.push(self.coordinates.cell(first, second).ok_or_else(too_low)?);
        }
        Ok(found)
    }
}

impl FromStr for Cell {
    type Err = Error;

    /// Reads a row and a column, as in `3,4`, `3 4` or `(3,4)`.
    fn from_str(text: &str) -> Result<Self> {
        match Reader::new().read_cells(text.as_bytes()).as_deref() {
            Ok(&[cell]) => Ok(cell),
            _ => invalid(format!(
                "`{}` is no cell\nhelp: write two numbers, as in 3,4",
                excerpt(text)
            )),
        }
    }
}

fn place(name: &str, setting: &str) -> Result<Place> {
    let numbers = || name.parse().ok().map(|Cell { row, col }| Place::Numbers(row, col));
    match Place::of_chess_name(name.trim()).or_else(numbers) {
        Some(place) => Ok(place),
        None => invalid(format!(
            "`{}` is no cell\nhelp: write two numbers, as in {setting} 3,4, or a chess square such as b1",
            excerpt(name)
        )),
    }
}
