//! The maps and scenarios of the Moving AI benchmarks.

use super::alphabet::{Alphabet, Role};
use super::cursor::Cursor;
use super::sheet::require_size;
use super::{Draft, Format, InputError, Reader, decode};
use crate::grid::Bits;
use crate::{Cell, Grid, Result};

/// Moves past `word`, in either case, if it comes next.
fn keyword(cursor: &mut Cursor, word: &str) -> bool {
    let mut after = *cursor;
    let found = !after.at_end()
        && after.rest().get(..word.len()).is_some_and(|next| next.eq_ignore_ascii_case(word));
    if found {
        cursor.at = after.at + word.len();
    }
    found
}

pub(super) fn begins(mut cursor: Cursor) -> bool {
    keyword(&mut cursor, "type")
        && cursor.line().is_some()
        && (keyword(&mut cursor, "height") || keyword(&mut cursor, "width"))
}

pub(super) fn read(cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft, InputError> {
    let first_line = cursor.filled_line().unwrap_or(cursor.rest());
    let mut size = [None; 2];
    while let Some(side) = ["height", "width"].iter().position(|word| keyword(cursor, word)) {
        size[side] = Some(cursor.number("the side of the map")?);
    }
    let ([Some(rows), Some(cols)], true) = (size, keyword(cursor, "map")) else {
        cursor.at_end();
        return Err(cursor.fault_here(
            "the header of this map is not whole",
            "write the lines `type octile`, `height H`, `width W` and `map`",
        ));
    };
    require_size(*cursor, first_line, (rows, cols))?;
    let (mut open, mut symbols, mut roles) = (Bits::new(), Vec::new(), [None; 128]);
    for row in 0..rows {
        let Some(line) = cursor.filled_line().map(str::trim) else {
            return Err(cursor.fault_here(
                format!("the map ends after {row} of its {rows} rows"),
                "add the missing rows, or mend the height",
            ));
        };
        if let Some(at) = line.find(|letter: char| !letter.is_ascii_graphic()) {
            return Err(cursor.fault(
                &line[at..],
                "this is no symbol of a map",
                "write one ASCII symbol for each cell",
            ));
        } else if line.len() != cols {
            let problem = format!("this row has {} cells, but the width is {cols}", line.len());
            return Err(cursor.fault(
                &line[line.len().min(cols)..],
                problem,
                format!("give every row {cols} cells"),
            ));
        }
        for byte in line.bytes() {
            let role = roles[usize::from(byte)].get_or_insert_with(|| {
                let symbol = char::from(byte).to_string();
                let named = alphabet
                    .named_role(&symbol)
                    .filter(|role| matches!(role, Role::Wall | Role::Road));
                let role =
                    named.unwrap_or(if b".GS".contains(&byte) { Role::Road } else { Role::Wall });
                symbols.push((symbol, role));
                role
            });
            open.push(*role == Role::Road);
        }
    }
    Ok(Draft { symbols, ..Draft::new(Grid::from_bits(cols, open), Format::MovingAi) })
}

impl Reader {
    /// Reads the start and goal of each query of a Moving AI `.scen` file for `grid`. These files
    /// always give the column first, from 0.
    pub fn read_scenario(&self, input: &[u8], grid: &Grid) -> Result<Vec<(Cell, Cell)>> {
        let text = decode(input);
        let (mut cursor, mut pairs) = (Cursor::new(&text), Vec::new());
        if keyword(&mut cursor, "version") {
            cursor.line();
        } else if cursor.peek_filled_line().is_none() {
            return Err(InputError::new("the scenario is empty", "give a .scen file").into());
        }
        while let Some(line) = cursor.filled_line() {
            pairs.push(query(cursor, line, grid)?);
        }
        Ok(pairs)
    }
}

/// The fields are taken from the end, since the name of the map may hold spaces.
fn query(source: Cursor, line: &str, grid: &Grid) -> Result<(Cell, Cell), InputError> {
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
