//! The scenarios of the Moving AI benchmarks: many queries on one map.

use super::cursor::Cursor;
use super::meter::Meter;
use super::moving_ai::keyword;
use super::reader::Reader;
use crate::error::{InputError, Result};
use crate::grid::{Cell, Grid};
use crate::message::excerpt;

impl Reader {
    /// Reads the start and goal of each query of a Moving AI `.scen` file for `grid`. These files
    /// always give the column first, from 0.
    pub fn read_scenario(&self, input: &[u8], grid: &Grid) -> Result<Vec<(Cell, Cell)>> {
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let text = meter.decode(input, self.encoding)?;
        let mut cursor = Cursor::new(&text, &meter);
        let mut pairs = Vec::new();
        if keyword(&mut cursor, "version") {
            cursor.line();
        } else if cursor.peek_filled_line().is_none() {
            let empty = InputError::new("the scenario is empty", "give a .scen file");
            return meter.outcome(Err(empty.into()));
        }
        let mut first_map = None;
        while let Some(line) = cursor.filled_line() {
            meter.hold(size_of::<(Cell, Cell)>())?;
            let map = map_name(line);
            let first = *first_map.get_or_insert(map);
            if map != first && !map.is_empty() {
                let problem = format!(
                    "this query is for `{}`, and the first for `{}`",
                    excerpt(map),
                    excerpt(first)
                );
                return Err(cursor.fault(map, problem, "give each map a scenario of its own"));
            }
            pairs.push(query(cursor, line, grid)?);
        }
        meter.outcome(Ok(pairs))
    }
}

/// All between the first field and the last seven.
fn map_name(line: &str) -> &str {
    let is_field = |letter: char| !letter.is_whitespace();
    let after_bucket = line.trim().trim_start_matches(is_field);
    (0..7).fold(after_bucket, |text, _| text.trim_end_matches(is_field).trim_end()).trim_start()
}

/// The fields are taken from the end, since the name of the map may hold spaces.
fn query(source: Cursor, line: &str, grid: &Grid) -> Result<(Cell, Cell)> {
    const FIELDS: &str =
        "a query is: bucket, map, width, height, start x, start y, goal x, goal y, length";
    let fields: Vec<&str> = line.split_whitespace().rev().take(9).collect();
    if fields.len() < 9 {
        return Err(source.fault(
            line,
            format!("this query has {} fields, not 9", fields.len()),
            FIELDS,
        ));
    }
    let number = |at: usize| {
        fields[at]
            .parse::<usize>()
            .map_err(|_| source.fault(fields[at], "expected a whole number", FIELDS))
    };
    let (rows, cols) = grid.size();
    if (number(5)?, number(6)?) != (rows, cols) {
        let problem =
            format!("this query is for another map: the one given is {cols} wide and {rows} high");
        return Err(source.fault(fields[6], problem, "give the map that the scenario names"));
    }
    let cell = |x: usize| {
        let outside = || {
            source.fault(
                fields[x],
                "this cell is outside the map",
                "x is the column and y the row, both from 0",
            )
        };
        Some(Cell::new(number(x - 1)?, number(x)?))
            .filter(|&cell| grid.contains(cell))
            .ok_or_else(outside)
    };
    Ok((cell(4)?, cell(2)?))
}
