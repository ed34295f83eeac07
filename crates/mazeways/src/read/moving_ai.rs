//! The maps of the Moving AI benchmarks.

use super::alphabet::{Alphabet, Role};
use super::cursor::Cursor;
use super::header::require_size;
use super::meter::Meter;
use super::reading::{Draft, Format};
use super::terrain::{Ground, Grounds};
use crate::error::Result;
use crate::grid::{Bits, Grid, Moves};

/// Moves past `word`, in either case, if it comes next.
pub(super) fn keyword(cursor: &mut Cursor, word: &str) -> bool {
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

pub(super) fn read(cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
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
    // The spec lets water be crossed, but not entered from land.
    let has_water = alphabet.terrain_role("W").or(alphabet.named_role("W")).is_none();
    let mut grounds = Grounds::new(&alphabet.terrain);
    let mut byte_grounds = [Ground::PLAIN; 128];
    let mut water = Vec::new();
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
        cursor
            .meter
            .afford((open.len() + cols) / 8 + grounds.as_ref().map_or(0, Grounds::bytes))?;
        if has_water {
            let known = water.len();
            water.extend(
                memchr::memchr_iter(b'W', line.as_bytes()).map(|col| (row * cols + col) as u32),
            );
            cursor.meter.hold(size_of_val(&water[known..]))?;
        }
        for byte in line.bytes() {
            let role = roles[usize::from(byte)].get_or_insert_with(|| {
                let symbol = char::from(byte).to_string();
                let named = alphabet
                    .terrain_role(&symbol)
                    .or(alphabet.named_role(&symbol))
                    .filter(|role| matches!(role, Role::Wall | Role::Road));
                let role =
                    named.unwrap_or(if b".GSW".contains(&byte) { Role::Road } else { Role::Wall });
                byte_grounds[usize::from(byte)] = alphabet.ground(&symbol, role);
                symbols.push((symbol, role));
                role
            });
            open.push(*role == Role::Road);
        }
        if let Some(grounds) = &mut grounds {
            grounds.extend(line.bytes().map(|byte| byte_grounds[usize::from(byte)]));
        }
    }
    let mut draft = Draft { symbols, ..Draft::new(Grid::from_bits(cols, open), Format::MovingAi) };
    if let Some(grounds) = grounds {
        grounds.lay_on(&mut draft.grid);
    }
    fence_in(&water, &mut draft.grid, cursor.meter)?;
    if !water.is_empty() {
        let note =
            "`W` is water, which is crossed only from water; --wall W or --road W changes that";
        draft.remarks.notes.push(note.to_owned());
    }
    Ok(draft)
}

/// Puts a thin wall between each of `cells` and its neighbours that are not among them.
fn fence_in(cells: &[u32], grid: &mut Grid, meter: &Meter) -> Result<()> {
    let mut is_inside = Bits::filled(if cells.is_empty() { 0 } else { grid.len() }, false);
    cells.iter().for_each(|&cell| is_inside.set(cell as usize, true));
    for &cell in cells {
        meter.tick(4)?;
        let cell = grid.cell(cell);
        for next in Moves::FOUR.steps().iter().filter_map(|step| step.after(cell)) {
            if grid.contains(next) && !is_inside.get(grid.index(next)) {
                grid.fence(cell, next);
            }
        }
    }
    Ok(())
}
