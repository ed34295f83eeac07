//! Tables, in Markdown or with a rule around every cell.

use super::alphabet::{Alphabet, Role, truth};
use super::builder::GridBuilder;
use super::cursor::Cursor;
use super::reading::{Draft, Format};
use super::separator;
use super::wrapping::{self, RULES, SIDES};
use crate::error::Result;

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let line = line.trim();
    let line = line.strip_prefix(SIDES).unwrap_or(line);
    line.strip_suffix(SIDES).unwrap_or(line).split(SIDES).map(|field| {
        let field = field.trim().trim_matches('`');
        let bold = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
        separator::symbol(bold.unwrap_or(field).trim_start_matches('\\'))
    })
}

pub(super) struct Table<'t> {
    rows: Vec<&'t str>,
    end: usize,
    /// Such a table must have a header, which people fill with labels or with the first row.
    is_markdown: bool,
}

impl<'t> Table<'t> {
    /// The table that begins at `cursor`, if one does.
    pub(super) fn at(mut cursor: Cursor<'t>, alphabet: &Alphabet) -> Result<Option<Self>> {
        let is_dashes =
            |field: &str| field.contains('-') && field.trim_matches(['-', ':']).is_empty();
        let is_rule =
            |line: &str| line.trim().chars().all(|c| matches!(c, '+' | '-' | '=' | '─'..='╿'));
        let Some(top) = cursor.filled_line().filter(|_| alphabet.role("|").is_none()) else {
            return Ok(None);
        };
        let is_markdown = top.contains('|')
            && !top.contains("--")
            && cursor
                .filled_line()
                .is_some_and(|line| line.contains('|') && fields(line).all(is_dashes));
        if !is_markdown && !is_rule(top) {
            return Ok(None);
        }
        let posts = top.trim().matches(|letter| !RULES.contains(&letter)).count();
        let mut rows = Vec::from_iter(is_markdown.then_some(top));
        while let Some(row) = cursor.peek_filled_line().filter(|line| line.contains(SIDES)) {
            cursor.meter.hold(size_of::<&str>())?;
            rows.push(row);
            cursor.filled_line();
            if !is_markdown
                && (row.matches(SIDES).count() != posts
                    || !cursor.filled_line().is_some_and(is_rule))
            {
                return Ok(None);
            }
        }
        // Without walls or roads in its rooms, it is a fence that has every wall.
        let is_terrain =
            |field| alphabet.role(field).map_or(truth(field).is_some(), Role::is_terrain);
        let is_table = is_markdown || rows.iter().flat_map(|row| fields(row)).any(is_terrain);
        Ok(is_table.then_some(Self { rows, end: cursor.at, is_markdown }))
    }

    pub(super) fn read(self, cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
        let (source, top, below) = (*cursor, &self.rows[0], &self.rows[1..]);
        cursor.at = self.end;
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
                || self.is_markdown && labels().next().is_none()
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
            draft.remarks.doubt(
                source.offset(top),
                "this could be a header or the first row",
                remedy,
            );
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
}
