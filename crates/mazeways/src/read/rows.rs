//! Turns the lines of a symbol grid into cells, and accounts for each line that is no row.

use super::alphabet::{Alphabet, Role};
use super::builder::GridBuilder;
use super::cursor::{Cursor, is_separator};
use super::header::require_size;
use super::reading::{Draft, Format, Remarks};
use super::separator::{self, Cut, Road};
use super::{terrain, wrapping};
use crate::error::{Error, Result};

const TRIMMED_ROWS: &str = "left out the empty lines, though one may be a row of road that lost its \
                            spaces (then fill it, or put the size above the maze)";

/// Reads `lines`, which are slices of `source`, and returns the grid with its last line. With a
/// `size`, lines past its rows are left alone.
pub(super) fn read<'t>(
    source: Cursor<'t>,
    mut lines: Vec<&'t str>,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Option<(Draft, &'t str)>> {
    let (cols, mut remarks) = (size.map(|size| size.1), Remarks::default());
    wrapping::comments(&mut lines, alphabet, &mut remarks);
    wrapping::quotes(&mut lines, alphabet);
    wrapping::labels(&mut lines, alphabet, &mut remarks);
    let road = separator::road(&lines, cols, alphabet, source.meter);
    let blocks = keep_rows(&mut lines, road, size, &mut remarks);
    let Some(&last) = lines.last() else { return Ok(None) };

    let mut builder = GridBuilder::new(source, alphabet, cols);
    let between = match road {
        Road::Symbol => push_with_road(source, &mut builder, &lines, alphabet)?,
        Road::EmptyField(delimiter) => push_fields(&mut builder, &lines, delimiter)?,
        Road::Space => {
            wrapping::indent(&mut lines, cols, alphabet, &mut remarks);
            let is_spaced = is_spaced(&lines, cols, alphabet, &mut remarks);
            push_with_spaces(source, &mut builder, &lines, cols, is_spaced)?
        }
    };
    let mut draft = builder.finish(Format::Symbols)?;
    let has_road_symbol = draft.symbols.iter().any(|(s, role)| *role == Role::Road && s != " ");
    if size.is_none() && blocks > 1 {
        if road == Road::Space || between.is_empty() && !has_road_symbol {
            draft.joined = Some(TRIMMED_ROWS.to_owned());
        } else if blocks < lines.len() {
            draft.joined =
                Some(format!("joined {blocks} blocks of rows between empty lines into one maze"));
        }
    }
    draft.lettering.separator = between;
    draft.add(remarks);
    Ok(Some((draft, last)))
}

/// Drops the lines that are no rows. Returns how many blocks of rows they parted.
fn keep_rows(
    lines: &mut Vec<&str>,
    road: Road,
    size: Option<(usize, usize)>,
    remarks: &mut Remarks,
) -> usize {
    let is_row = |line: &&str| match road {
        Road::Symbol => !line.chars().all(is_separator),
        Road::EmptyField(_) => !line.trim_matches(' ').is_empty(),
        Road::Space => !line.is_empty(),
    };
    let count = lines.iter().copied().filter(is_row).count();
    let blocks = lines.split(|line| !is_row(line)).filter(|block| !block.is_empty()).count();
    let written = lines.iter().rposition(is_row).map_or(0, |last| last + 1);
    match size {
        Some((rows, _))
            if road == Road::Space && count < rows && (written..=lines.len()).contains(&rows) =>
        {
            remarks
                .notes
                .push("read each empty line as a row of road, to fill the size".to_owned());
        }
        _ => lines.retain(is_row),
    }
    lines.truncate(size.map_or(usize::MAX, |size| size.0));
    blocks
}

/// Whether a space stands between each two cells of rows whose road is a space as well.
fn is_spaced(
    rows: &[&str],
    cols: Option<usize>,
    alphabet: &Alphabet,
    remarks: &mut Remarks,
) -> bool {
    let alternates = |row: &&str| row.chars().skip(1).step_by(2).all(|letter| letter == ' ');
    if !rows.iter().all(alternates) {
        return false;
    }
    let widest = rows.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
    if let Some(cols) = cols {
        return widest > cols;
    }
    let symbols = |row: &&str| row.split_whitespace().count();
    let has_road = rows.iter().any(|row| symbols(row) < widest.div_ceil(2));
    let is_spaced =
        has_road && rows.len() > 2 && (widest > 6 || rows.iter().any(|row| symbols(row) > 2));
    let as_cells = "each space is read as a cell, though every second column is blank";
    match (is_spaced, alphabet.role(" ")) {
        _ if widest < 3 => {}
        (true, Some(_)) => remarks.notes.push(format!("{as_cells}; --road ' ' says so")),
        (false, Some(_)) => {}
        (true, None) => remarks.guess(
            "every second column is blank, so those spaces are read as separators",
            "--road ' ' reads each as a cell, and a size above the maze settles it",
        ),
        (false, None) => remarks.guess(
            "no other symbol is road, so each space is read as a cell",
            "--road ' ' says so, and a size above the maze can make them separators",
        ),
    }
    is_spaced && alphabet.role(" ").is_none()
}

/// What stands between the first two cells of `row`.
fn between(row: &str, delimiter: Option<char>) -> String {
    match delimiter {
        Some(letter)
            if row.split(letter).skip(1).all(|field| field.len() > 1 && field.starts_with(' ')) =>
        {
            format!("{letter} ")
        }
        Some(letter) => letter.to_string(),
        None if row.contains('\t') => "\t".to_owned(),
        None => " ".to_owned(),
    }
}

// Each of the three ways to push rows returns what stood between their cells.

fn push_with_road(
    source: Cursor,
    builder: &mut GridBuilder,
    lines: &[&str],
    alphabet: &Alphabet,
) -> Result<String> {
    let mut found = None;
    for line in lines {
        source.meter.tick(line.len())?;
        match separator::cut(line, alphabet) {
            Cut::Packed(row) => builder.push_packed(row)?,
            Cut::Separated(row, delimiter) => {
                found.get_or_insert_with(|| between(row, delimiter));
                let byte = delimiter.map_or(Ok(b' '), u8::try_from).unwrap_or(b'\n');
                let rest = &row[builder.push_separated(row, byte)?..];
                separator::fields(rest, delimiter)
                    .try_for_each(|symbol| push_field(source, builder, symbol, alphabet))?;
            }
        }
        builder.end_row(line)?;
    }
    Ok(found.unwrap_or_default())
}

fn push_field(
    source: Cursor,
    builder: &mut GridBuilder,
    symbol: &str,
    alphabet: &Alphabet,
) -> Result<()> {
    if symbol.is_empty() {
        return Err(source.fault(symbol, "this cell is empty", "write a wall or a road here"));
    }
    builder.push(symbol).map_err(|unknown| {
        let known = |letter| alphabet.role_of_char(letter).is_some();
        let is_fault = matches!(unknown, Error::Input(_));
        let is_bad_cost = alphabet.terrain.has_numbers && terrain::flaw(symbol).is_some();
        if !is_fault || is_bad_cost || symbol.chars().count() == 1 || !symbol.chars().all(known) {
            return unknown;
        }
        let remedy = "separate all cells of a row or none; if a space is road too, give --road ' '";
        source.fault(symbol, "this row is partly packed and partly separated", remedy)
    })
}

fn push_fields(builder: &mut GridBuilder, lines: &[&str], delimiter: char) -> Result<String> {
    for line in lines {
        for field in line.split(delimiter).map(separator::symbol) {
            match field {
                "" => builder.push_blank()?,
                symbol => builder.push(symbol)?,
            }
        }
        builder.end_row(line)?;
    }
    Ok(between(lines[0], Some(delimiter)))
}

/// Short rows are filled with road.
fn push_with_spaces(
    source: Cursor,
    builder: &mut GridBuilder,
    lines: &[&str],
    cols: Option<usize>,
    is_spaced: bool,
) -> Result<String> {
    let pitch = if is_spaced { 2 } else { 1 };
    let rows = lines.iter().map(|line| line.trim_end_matches('\t'));
    let widest = || rows.clone().map(|row| row.chars().count().div_ceil(pitch)).max().unwrap_or(0);
    let cols = cols.unwrap_or_else(widest);
    require_size(source, lines[0], (lines.len(), cols))?;
    for row in rows {
        source.meter.tick(row.len())?;
        if let Some(tab) = row.find('\t') {
            let remedy = "replace tabs with spaces, one for each cell";
            return Err(source.fault(&row[tab..], "a tab has no fixed width", remedy));
        }
        let inside = row.char_indices().nth(cols * pitch).map_or(row.len(), |(at, _)| at);
        let cells = &row[..inside.max(row.trim_end().len())];
        if is_spaced {
            cells
                .split_inclusive(|_| true)
                .step_by(2)
                .try_for_each(|cell| builder.push_packed(cell))?;
        } else {
            builder.push_packed(cells)?;
        }
        (builder.width_so_far()..cols).try_for_each(|_| builder.push_blank())?;
        builder.end_row(row)?;
    }
    Ok(" ".repeat(pitch - 1))
}
