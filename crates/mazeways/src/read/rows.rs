//! Cuts the rows of a symbol grid into cells.

use super::alphabet::{Alphabet, Role};
use super::builder::GridBuilder;
use super::cursor::{Cursor, is_separator, lines};
use super::header::require_size;
use super::meter::Meter;
use super::reading::{Draft, Format};
use crate::error::{Error, Result};

/// The comma, semicolon or tab that separates the cells of `line`, if one does.
fn delimiter(line: &str, alphabet: &Alphabet) -> Option<char> {
    if line.is_ascii() && memchr::memchr3(b',', b';', b'\t', line.as_bytes()).is_none() {
        return None;
    }
    let separates =
        |&letter: &char| line.contains(letter) && alphabet.role_of_char(letter).is_none();
    [',', ';', '，', '\t'].into_iter().find(separates)
}

fn has_space(text: &str) -> bool {
    let wide_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    text.contains(' ') || !text.is_ascii() && text.contains(wide_space)
}

/// A spreadsheet's field, without its padding and quotes.
fn unquoted(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|field| field.strip_suffix('"')).map_or(field, str::trim)
}

/// `1` for `1.0`, and for NumPy's `1.000000000000000000e+00`.
fn without_decimals(field: &str) -> &str {
    let parts =
        Some(field).filter(|field| field.len() > 2).and_then(|field| field.split_once(".0"));
    let Some((whole, decimals)) = parts else { return field };
    let is_whole = matches!(decimals.trim_start_matches('0'), "" | "e+00");
    if is_whole && whole.parse::<i64>().is_ok() { whole } else { field }
}

/// How a row of a grid that has a road symbol is cut.
enum Cut<'t, I> {
    Packed(&'t str),
    Separated(I),
}

fn cut<'t>(line: &'t str, alphabet: &Alphabet) -> Cut<'t, impl Iterator<Item = &'t str> + use<'t>> {
    let row =
        line.trim_end_matches(|c| is_separator(c) && alphabet.role_of_char(c).is_none()).trim();
    let delimiter = delimiter(row, alphabet).filter(|&letter| letter != '\t');
    if delimiter.is_none() && !has_space(row) && !row.contains('\t') {
        let row = unquoted(row);
        if row.chars().nth(1).is_none() || alphabet.role(row).is_none() {
            return Cut::Packed(row);
        }
    }
    let fields =
        row.split(move |letter: char| delimiter.map_or(letter.is_whitespace(), |d| d == letter));
    Cut::Separated(
        fields
            .filter(move |field| delimiter.is_some() || !field.is_empty())
            .map(unquoted)
            .map(without_decimals),
    )
}

pub(super) fn is_separated(line: &str, alphabet: &Alphabet) -> bool {
    matches!(cut(line, alphabet), Cut::Separated(_))
}

/// The cells in `line`, taken as a row of a grid that has a road symbol; `None` unless `is_cell`
/// holds for all of them.
pub(super) fn width_if(
    line: &str,
    alphabet: &Alphabet,
    is_cell: impl Fn(&str) -> bool,
) -> Option<usize> {
    let count = |width: usize, symbol| is_cell(symbol).then_some(width + 1);
    match cut(line, alphabet) {
        Cut::Packed(row) => row.split_inclusive(|_| true).try_fold(0, count),
        Cut::Separated(mut symbols) => symbols.try_fold(0, count),
    }
}

/// Whether the road of the grid in `block` is written as a space or an empty field.
pub(super) fn road_is_blank(
    block: &str,
    cols: Option<usize>,
    alphabet: &Alphabet,
    meter: &Meter,
) -> bool {
    if alphabet.role(" ").is_some() {
        return true;
    }
    // The classroom letters and grids of digits never leave a road blank.
    let rules_out = |letter: char| match alphabet.role_of_char(letter) {
        Some(Role::Road) => true,
        _ => letter.is_ascii_digit() || matches!(letter, 'W' | 'w'),
    };
    if block.chars().take_while(|_| meter.goes_on(1)).any(rules_out) {
        return false;
    }
    let mut rows = lines(block, meter).filter(|line| !line.trim().is_empty());
    if rows.clone().all(|line| delimiter(line.trim_end(), alphabet).is_some()) {
        return true;
    }
    let is_cell = |symbol: &str| alphabet.role(symbol).is_some();
    if cols.is_some() && rows.clone().all(|line| width_if(line, alphabet, is_cell) == cols) {
        return false;
    }
    let hashes = block.contains(['#', '█']);
    hashes && has_space(block) || rows.any(|line| has_space(line.trim_end()))
}

/// The lines of `block` that are rows.
pub(super) fn row_lines<'t>(
    block: &'t str,
    blank_road: bool,
    meter: &'t Meter,
) -> impl Iterator<Item = &'t str> + Clone {
    lines(block, meter)
        .filter(move |line| !line.chars().all(|letter| !blank_road && is_separator(letter)))
}

/// Reads the grid in `block`, a slice of `source` that has a row.
pub(super) fn read(
    source: Cursor,
    block: &str,
    cols: Option<usize>,
    blank_road: bool,
    alphabet: &Alphabet,
) -> Result<Draft> {
    let mut builder = GridBuilder::new(source, alphabet, cols);
    let rows = row_lines(block, blank_road, source.meter);
    let mut filled = rows.clone().filter(|line| !line.trim().is_empty());
    if !blank_road {
        for line in rows {
            match cut(line, alphabet) {
                Cut::Packed(row) => builder.push_packed(row)?,
                Cut::Separated(symbols) => push_separated(source, &mut builder, symbols, alphabet)?,
            }
            builder.end_row(line)?;
        }
    } else if let Some(delimiter) = filled.find_map(|line| delimiter(line.trim_end(), alphabet)) {
        for line in rows.filter(|line| !line.trim_matches(' ').is_empty()) {
            for field in line.split(delimiter).map(unquoted) {
                match field {
                    "" => builder.push_blank()?,
                    symbol => builder.push(symbol)?,
                }
            }
            builder.end_row(line)?;
        }
    } else {
        let rows = rows.map(|line| line.trim_end_matches('\t'));
        let widest = || rows.clone().map(|line| line.chars().count()).max().unwrap_or(0);
        let cols = cols.unwrap_or_else(widest);
        require_size(source, block, (rows.clone().count(), cols))?;
        for line in rows {
            if let Some(tab) = line.find('\t') {
                let remedy = "replace tabs with spaces, one for each cell";
                return Err(source.fault(&line[tab..], "a tab has no fixed width", remedy));
            }
            let inside = line.char_indices().nth(cols).map_or(line.len(), |(at, _)| at);
            builder.push_packed(&line[..inside.max(line.trim_end().len())])?;
            (builder.width_so_far()..cols).try_for_each(|_| builder.push_blank())?;
            builder.end_row(line)?;
        }
    }
    let mut draft = builder.finish(Format::Symbols)?;
    let first = lines(block, source.meter).find(|line| !line.trim().is_empty()).unwrap_or_default();
    draft.lettering.separator = match delimiter(first.trim_end(), alphabet) {
        Some(letter) if first.contains(&format!("{letter} ")) => format!("{letter} "),
        Some(letter) => letter.to_string(),
        None if !blank_road && has_space(first.trim()) => " ".to_owned(),
        None => String::new(),
    };
    Ok(draft)
}

fn push_separated<'t>(
    source: Cursor,
    builder: &mut GridBuilder,
    symbols: impl Iterator<Item = &'t str>,
    alphabet: &Alphabet,
) -> Result<()> {
    for symbol in symbols {
        if symbol.is_empty() {
            return Err(source.fault(symbol, "this cell is empty", "write a wall or a road here"));
        }
        builder.push(symbol).map_err(|unknown| {
            let known = |letter| alphabet.role_of_char(letter).is_some();
            let is_fault = matches!(unknown, Error::Input(_));
            if !is_fault || symbol.chars().count() == 1 || !symbol.chars().all(known) {
                return unknown;
            }
            let remedy =
                "separate all cells of a row or none; if a space is road too, give --road ' '";
            source.fault(symbol, "this row is partly packed and partly separated", remedy)
        })?;
    }
    Ok(())
}
