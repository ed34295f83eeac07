//! Finds what stands between the cells of a row, and cuts the row there.

use num_integer::Integer;

use super::alphabet::whole_number;
use super::cursor::{each, is_separator};
use super::{Alphabet, Meter, Role};

/// The comma, semicolon or tab that separates the cells of `line`, if one does.
pub(super) fn delimiter(line: &str, alphabet: &Alphabet) -> Option<char> {
    memchr::memchr3(b',', b';', b'\t', line.as_bytes())?;
    [',', ';', '\t'].into_iter().find(|&sign| line.contains(sign) && alphabet.is_free(sign))
}

fn has_space(text: &str) -> bool {
    let wide_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    memchr::memchr(b' ', text.as_bytes()).is_some() || !text.is_ascii() && text.contains(wide_space)
}

/// The symbol in a spreadsheet's field, without padding, quotes and needless decimals.
pub(super) fn symbol(field: &str) -> &str {
    whole_number(unquoted(field))
}

fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'').filter(|inside| inside.len() == 1)).map_or(field, str::trim)
}

/// A row of a grid that has a road symbol.
pub(super) enum Cut<'t> {
    Packed(&'t str),
    /// By this delimiter, or else by any spaces.
    Separated(&'t str, Option<char>),
}

pub(super) fn cut<'t>(line: &'t str, alphabet: &Alphabet) -> Cut<'t> {
    let row = line.trim_end_matches(|c| is_separator(c) && alphabet.is_free(c)).trim();
    let delimiter = delimiter(row, alphabet);
    if delimiter.is_none() && !has_space(row) && memchr::memchr(b'\t', row.as_bytes()).is_none() {
        let row = if row.starts_with('"') { unquoted(row) } else { row };
        if row.chars().nth(1).is_none() || !alphabet.is_one_cell(row) {
            return Cut::Packed(row);
        }
    }
    Cut::Separated(row, delimiter.filter(|&letter| letter != '\t'))
}

pub(super) fn fields(row: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    row.split(move |letter: char| delimiter.map_or(letter.is_whitespace(), |d| d == letter))
        .filter(move |field| delimiter.is_some() || !field.is_empty())
        .map(symbol)
}

/// The cells in `line`, taken as a row of a grid that has a road symbol; `None` unless each `fits`.
pub(super) fn width_if(
    line: &str,
    alphabet: &Alphabet,
    fits: impl Fn(&str) -> bool,
) -> Option<usize> {
    let count = |width: usize, symbol| fits(symbol).then_some(width + 1);
    match cut(line, alphabet) {
        Cut::Packed(row) => each(row).try_fold(0, count),
        Cut::Separated(row, delimiter) => fields(row, delimiter).try_fold(0, count),
    }
}

/// The cells in `line`, if it has nothing else.
pub(super) fn width(line: &str, alphabet: &Alphabet) -> Option<usize> {
    width_if(line, alphabet, |symbol| alphabet.may_be_cell(symbol))
}

/// Whether `line` holds nothing but cells, however they are separated.
pub(super) fn is_row(line: &str, alphabet: &Alphabet) -> bool {
    each(line).all(|c| c.starts_with(is_separator) || alphabet.is_cell(c))
        || width(line, alphabet).is_some()
}

pub(super) fn has_road(line: &str, alphabet: &Alphabet) -> bool {
    let is_road = |symbol: &str| alphabet.is_floor(symbol);
    let holds_road = |field| is_road(field) || !alphabet.is_cell(field) && each(field).any(is_road);
    match cut(line, alphabet) {
        Cut::Packed(row) => each(row).any(is_road),
        Cut::Separated(row, delimiter) => fields(row, delimiter).any(holds_road),
    }
}

/// How the road of a grid is written, which decides what its spaces and empty fields are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Road {
    /// Spaces only separate, and no field is empty.
    Symbol,
    /// As nothing between two of these delimiters.
    EmptyField(char),
    Space,
}

/// `cols` is the width that a header gives.
pub(super) fn road(rows: &[&str], cols: Option<usize>, alphabet: &Alphabet, meter: &Meter) -> Road {
    let filled = rows.iter().filter(|row| !row.trim().is_empty() && meter.goes_on(row.len()));
    let is_named = alphabet.role(" ").is_some();
    if !is_named && filled.clone().any(|row| has_road(row, alphabet)) {
        return Road::Symbol;
    }
    let is_cell = |symbol: &str| alphabet.is_cell(symbol);
    let widths = filled.clone().map(|row| width_if(row, alphabet, is_cell));
    // A tab at either end of a row is a delimiter only between single cells.
    let delimits = |row: &&str| {
        let are_cells = |tab: &char| {
            row.split(*tab).map(symbol).all(|field| field.is_empty() || is_cell(field))
        };
        delimiter(row.trim(), alphabet).or_else(|| delimiter(row, alphabet).filter(are_cells))
    };
    let found = filled.clone().find_map(delimits).filter(|&found| {
        found != '\t'
            || filled.clone().all(|row| row.contains('\t'))
            || filled.clone().any(|row| row.trim().contains('\t'))
    });
    if let Some(found) = found {
        let mut counts = filled.clone().map(|row| row.split(found).count());
        let width = cols.or_else(|| counts.clone().next());
        let is_even = counts.all(|count| Some(count) == width);
        if is_even
            || is_named
            || widths.clone().any(|width| width.is_none())
                && filled.clone().all(|row| row.contains(found))
        {
            return Road::EmptyField(found);
        }
    }
    // Spaces separate the classroom letters, digits and words, and cells that a header counts.
    let is_word = |letter: char| letter.is_ascii_digit() || matches!(letter, 'W' | 'w');
    let has_terrain = |row: &&str| row.split_whitespace().any(|word| alphabet.terrain.names(word));
    let all_are = |cols| widths.clone().all(|width| width == Some(cols));
    let is_long = |word: &str| word.len() > 1 && word.is_ascii() && is_cell(word);
    let are_separated = || {
        cols.is_some_and(all_are)
            || filled.clone().any(|row| row.contains(is_word) || has_terrain(row))
                && widths.clone().next().flatten().is_some_and(all_are)
            || filled.clone().any(|row| row.split_whitespace().any(is_long))
    };
    let has_hashes = || filled.clone().any(|row| row.contains(['#', '█']));
    let has_spaces = || {
        filled.clone().any(|row| has_space(row.trim_end()))
            || rows.iter().any(|row| has_space(row)) && has_hashes()
    };
    // A named road takes that role from spaces, unless they may stand between the cells.
    let is_road = || {
        !alphabet.names(Role::Road)
            || spacing(rows).is_some()
            || filled.clone().all(|row| alternates(row.trim_start()))
    };
    let is_space = is_named || has_spaces() && !are_separated() && is_road();
    if is_space { Road::Space } else { Road::Symbol }
}

/// Whether every second character of `row` is a space.
pub(super) fn alternates(row: &str) -> bool {
    row.chars().skip(1).step_by(2).all(|letter| letter == ' ')
}

/// If only evenly spaced columns of `rows` have symbols: one such column, and their distance.
pub(super) fn spacing(rows: &[&str]) -> Option<(usize, usize)> {
    let symbols = rows.iter().flat_map(|row| row.chars().enumerate().filter(|it| it.1 != ' '));
    let mut columns = symbols.map(|it| it.0);
    let first = columns.next()?;
    let (pitch, left, right) =
        columns.try_fold((0, first, first), |(pitch, left, right), at| {
            Some((at.abs_diff(first).gcd(&pitch), left.min(at), right.max(at)))
                .filter(|it| it.0 != 1)
        })?;
    // Two columns, or one row, are too few to show a wider spacing.
    let pitch = if rows.len() > 1 && right - left > pitch { pitch } else { pitch.gcd(&2) };
    (pitch > 1 && (right > left || first % 2 == 0)).then_some((first, pitch))
}
