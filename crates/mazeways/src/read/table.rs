//! Markdown tables. One must have a header, which people fill with labels or with the first row.

use super::alphabet::Alphabet;
use super::builder::GridBuilder;
use super::cursor::Cursor;
use super::reading::{Draft, Format};
use super::{separator, wrapping};
use crate::error::Result;

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line).split('|').map(|field| {
        let field = field.trim().trim_matches('`');
        let bold = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
        separator::symbol(bold.unwrap_or(field).trim_start_matches('\\'))
    })
}

pub(super) fn begins(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    let is_rule = |field: &str| field.contains('-') && field.trim_matches(['-', ':']).is_empty();
    cursor.filled_line().is_some_and(|line| line.contains('|') && !line.contains("--"))
        && cursor.filled_line().is_some_and(|line| line.contains('|') && fields(line).all(is_rule))
        && alphabet.role("|").is_none()
}

pub(super) fn read(cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
    let (source, mut rows) = (*cursor, Vec::new());
    while let Some(line) = cursor.peek_filled_line().filter(|line| line.contains('|')) {
        cursor.meter.hold(size_of::<&str>())?;
        rows.push(line);
        cursor.filled_line();
    }
    let [top, _, below @ ..] = &rows[..] else {
        return Err(source.fault_here("no rows", "add some"));
    };
    let labels = || fields(top).filter(|field| !field.is_empty());
    let are_cells = labels().all(|field| alphabet.may_be_cell(field));
    let counts_up = wrapping::count_up(labels(), alphabet).filter(|&(count, _)| count > 1);
    let index = wrapping::count_up(below.iter().filter_map(|row| fields(row).next()), alphabet);
    let has_corner = fields(top).next().is_some_and(|corner| !alphabet.may_be_cell(corner));
    let has_index =
        has_corner && index.is_some_and(|(_, is_strange)| is_strange || counts_up.is_some());
    let is_word =
        |field: &str| !alphabet.may_be_cell(field) || field.starts_with(['A', 'B', 'E', 'G']);
    let is_header = !below.is_empty()
        && (has_index
            || labels().all(is_word) && !are_cells
            || labels().next().is_none()
            || counts_up.is_some_and(|(_, is_strange)| is_strange));
    let mut builder = GridBuilder::new(source, alphabet, None);
    for row in [top].into_iter().filter(|_| !is_header).chain(below) {
        builder.push_fields(fields(row).skip(has_index.into()))?;
        builder.end_row(row)?;
    }
    let (blank, mut draft) = (builder.has_blank(), builder.finish(Format::Symbols)?);
    draft.lettering.separator = " ".to_owned();
    if is_header {
        draft.remarks.notes.push("left out the header of the table".to_owned());
    } else if counts_up.is_some() {
        let remedy =
            "if it is a header, empty its cells; if it is a row, move it below an empty header";
        draft.remarks.doubt(source.offset(top), "this could be a header or the first row", remedy);
    }
    if blank && draft.has_floor(alphabet) {
        draft.remarks.doubt(
            source.offset(top),
            "this table has empty cells",
            "write a wall or a road in each",
        );
    }
    Ok(draft)
}
