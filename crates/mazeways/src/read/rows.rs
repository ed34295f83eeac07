//! Turns the lines of a symbol grid into cells, and accounts for each line that is no row.

use super::alphabet::{Alphabet, Role};
use super::builder::GridBuilder;
use super::cursor::{self, Cursor, depth, reach};
use super::header::require_size;
use super::reading::{Draft, Format, Remarks};
use super::separator::{self, Cut, Road};
use super::wrapping;
use crate::error::{Error, Result};

/// Reads `lines`, which are slices of `source`, and returns the grid with its last line. With a
/// `size`, lines past its rows are left alone.
pub(super) fn read<'t>(
    source: Cursor<'t>,
    mut lines: Vec<&'t str>,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Option<(Draft, &'t str)>> {
    let (cols, mut remarks) = (size.map(|size| size.1), Remarks::default());
    wrapping::comments(source, &mut lines, alphabet, &mut remarks);
    wrapping::quotes(&mut lines, alphabet);
    wrapping::labels(source, &mut lines, size.is_some(), alphabet, &mut remarks);
    let mut road = separator::road(&lines, cols, alphabet, source.meter);
    // If all of its road was in rows that lost their spaces, only its size shows that.
    let is_short =
        size.is_some_and(|size| lines.iter().filter(|it| !it.is_empty()).count() < size.0);
    if road == Road::Symbol && is_short && !lines.iter().any(|it| separator::has_road(it, alphabet))
    {
        road = Road::Space;
    }
    let blocks = keep_rows(&mut lines, road, size, &mut remarks);
    if are_staggered(&lines)
        && alphabet.role(" ").is_none()
        && (size.is_none() || road == Road::Symbol)
    {
        let remedy =
            "hexagons are not read; if the cells are squares, give all rows the same indent";
        return Err(source.fault(
            lines[1],
            "these rows are staggered, as in a grid of hexagons",
            remedy,
        ));
    }
    let Some(&last) = lines.last() else { return Ok(None) };

    let mut builder = GridBuilder::new(source, alphabet, cols);
    let between = match road {
        Road::Symbol => {
            push_with_road(source, &mut builder, &lines, alphabet).map_err(|fault| {
                let width = |block: &Block| separator::width(block.first, alphabet);
                match blocks.windows(2).find(|two| {
                    two[0].rows > 1
                        && width(&two[0]).zip(width(&two[1])).is_some_and(|(a, b)| a != b)
                }) {
                    Some(two) => source.fault(
                        two[1].first,
                        "this block is not as wide as the one above",
                        "give --blocks mazes if each is a maze",
                    ),
                    None => fault,
                }
            })?
        }
        Road::EmptyField(delimiter) => {
            for line in &lines {
                builder.push_fields(line.split(delimiter).map(separator::symbol))?;
                builder.end_row(line)?;
            }
            between(lines[0], Some(delimiter))
        }
        Road::Space => {
            wrapping::indent(&mut lines, cols, alphabet, &mut remarks);
            if let Some(row) = overhanging(&lines).filter(|_| size.is_none()) {
                let remedy = "write each cell as one character, also beside full-width walls, or put the size above the maze";
                remarks.doubt(
                    source.offset(row),
                    "the rows with spaces are longer than the outer wall",
                    remedy,
                );
            }
            let (column, pitch) =
                spacing(source, &lines, cols, alphabet, &mut remarks).unwrap_or((0, 1));
            lines.iter_mut().for_each(|row| *row = &row[row.len().min(column % pitch)..]);
            push_with_spaces(source, &mut builder, &lines, cols, pitch)?
        }
    };
    let mut draft = builder.finish(Format::Symbols)?;
    let has_road_symbol = draft.symbols.iter().any(|(s, role)| *role == Role::Road && s != " ");
    if let (None, [first, second, ..]) = (size, &blocks[..]) {
        const EITHER: &str = "--blocks mazes reads each block as a maze, and --blocks join as one";
        let (at, count) = (source.offset(second.first), blocks.len());
        if road == Road::Space || between.is_empty() && !has_road_symbol {
            let remedy = format!("if it is one, put the size above the maze; if not, {EITHER}");
            draft.joined.doubt(
                at,
                "the empty line above this may be a row of road that lost its spaces",
                remedy,
            );
        } else if first.rows > 1 && blocks.iter().all(|block| block.rows == first.rows) {
            let what = format!(
                "{count} blocks of one size could be several mazes, levels, or parts of one maze"
            );
            draft.joined.doubt(at, what, EITHER);
        } else if count < lines.len() {
            draft.joined.guess(
                format!("joined {count} blocks of rows between empty lines into one maze"),
                EITHER,
            );
        }
    }
    draft.lettering.separator = between;
    draft.remarks.add(remarks);
    Ok(Some((draft, last)))
}

/// Rows between empty lines.
struct Block<'t> {
    first: &'t str,
    rows: usize,
}

/// The first row with spaces, if all such stick out between two walls. Two spaces may be one cell then.
fn overhanging<'t>(rows: &[&'t str]) -> Option<&'t str> {
    let [top, inside @ .., bottom] = rows else { return None };
    let is_wall = |row: &str| reach(row) == reach(top) && !row.trim_end().contains(' ');
    let mut open = inside.iter().copied().filter(|row| row.trim_end().contains(' '));
    let sticks_out =
        |row: &str| reach(row) > reach(top) && row.contains("  ") && !row.starts_with(' ');
    (reach(top) > 2 && is_wall(top) && is_wall(bottom) && open.clone().all(sticks_out))
        .then(|| open.next())?
}

/// Whether each row has spaces between its cells, and lies half a cell beside the one above.
fn are_staggered(rows: &[&str]) -> bool {
    rows.len() > 1
        && rows.windows(2).all(|two| depth(two[0]).abs_diff(depth(two[1])) == 1)
        && rows.iter().all(|row| separator::alternates(row.trim()))
        && rows.iter().filter(|row| row.trim().contains(' ') && !row.trim().contains("  ")).count()
            > rows.len() / 2
}

/// Drops the lines that are no rows, and returns the blocks that they parted.
fn keep_rows<'t>(
    lines: &mut Vec<&'t str>,
    road: Road,
    size: Option<(usize, usize)>,
    remarks: &mut Remarks,
) -> Vec<Block<'t>> {
    let is_row = |line: &&str| match road {
        Road::Symbol => cursor::is_filled(line),
        Road::EmptyField(_) => !line.trim_matches(' ').is_empty(),
        Road::Space => !line.is_empty(),
    };
    let count = lines.iter().copied().filter(is_row).count();
    let blocks = lines
        .split(|line| !is_row(line))
        .filter_map(|rows| Some(Block { first: rows.first()?, rows: rows.len() }))
        .collect();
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

/// If spaces stand between the cells of rows whose road is a space as well: a column of cells, and
/// the distance to the next.
fn spacing(
    source: Cursor,
    rows: &[&str],
    cols: Option<usize>,
    alphabet: &Alphabet,
    remarks: &mut Remarks,
) -> Option<(usize, usize)> {
    let (column, pitch) = separator::spacing(rows)?;
    let widest = rows.iter().map(|row| reach(row)).max()?;
    if let Some(cols) = cols {
        let fits = |&narrower: &usize| pitch % narrower == 0 && widest.div_ceil(narrower) <= cols;
        return Some((column, (1..pitch).find(fits).unwrap_or(pitch)));
    }
    let height = rows.len();
    let sizes = format!(
        "put the size above the maze: {height} {widest} if each is a cell, or {height} {} if not",
        widest.div_ceil(pitch)
    );
    let remedy = match alphabet.role(" ") {
        _ if widest < 3 => return None,
        None if alphabet.names(Role::Road) => return Some((column, pitch)),
        None => "give --road ' ' if each is a cell, or --road '.' if they stand between the cells",
        Some(Role::Wall) => &sizes,
        Some(_) => return None,
    };
    let what =
        "blank columns stand between all the others, so these spaces could be cells or separators";
    remarks.doubt(source.offset(rows[0]), what, remedy);
    None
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

// Each of the ways to push rows returns what stood between their cells.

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
        let is_bad_cost = alphabet.terrain.has_digits() && symbol.parse::<f64>().is_ok();
        if !is_fault || is_bad_cost || symbol.chars().count() == 1 || !symbol.chars().all(known) {
            return unknown;
        }
        let remedy = "separate all cells of a row or none; if a space is road too, give --road ' '";
        source.fault(symbol, "this row is partly packed and partly separated", remedy)
    })
}

/// Short rows are filled with spaces.
fn push_with_spaces(
    source: Cursor,
    builder: &mut GridBuilder,
    lines: &[&str],
    cols: Option<usize>,
    pitch: usize,
) -> Result<String> {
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
        if pitch > 1 {
            cells
                .split_inclusive(|_| true)
                .step_by(pitch)
                .try_for_each(|cell| builder.push_packed(cell))?;
        } else {
            builder.push_packed(cells)?;
        }
        (builder.width_so_far()..cols).try_for_each(|_| builder.push_blank())?;
        builder.end_row(row)?;
    }
    Ok(" ".repeat(usize::from(pitch > 1)))
}
