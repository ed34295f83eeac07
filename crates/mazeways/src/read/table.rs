//! Tables, in Markdown or with a rule around every cell.

use super::alphabet::truth;
use super::wrapping::{RULES, SIDES};
use super::{Cursor, Draft, Format, GridBuilder, Role, say, separator, wrapping};
use crate::Result;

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
    pub(super) fn at(mut cursor: Cursor<'t>) -> Result<Option<Self>> {
        let alphabet = cursor.alphabet;
        let is_dashes = |it: &str| it.contains('-') && it.trim_matches(['-', ':']).is_empty();
        let is_rule =
            |line: &str| line.trim().chars().all(|c| matches!(c, '+' | '-' | '=' | '─'..='╿'));
        let Some(top) = cursor.filled_line().filter(|_| alphabet.role("|").is_none()) else {
            return Ok(None);
        };
        let is_underline = |line: &str| line.contains('|') && fields(line).all(is_dashes);
        let is_markdown = top.contains('|')
            && !top.contains("--")
            && cursor.filled_line().is_some_and(is_underline);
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
        let is_terrain = |it| alphabet.role(it).map_or(truth(it).is_some(), Role::is_terrain);
        let is_table = is_markdown || rows.iter().flat_map(|row| fields(row)).any(is_terrain);
        Ok(is_table.then_some(Self { rows, end: cursor.at, is_markdown }))
    }

    pub(super) fn read(self, cursor: &mut Cursor) -> Result<Draft> {
        let alphabet = cursor.alphabet;
        let (source, top, below) = (*cursor, &self.rows[0], &self.rows[1..]);
        cursor.at = self.end;
        let labels = || fields(top).filter(|field| !field.is_empty());
        let are_cells = labels().all(|field| alphabet.may_be_cell(field));
        let counts_up = wrapping::count_up(labels(), alphabet).filter(|&(count, _)| count > 1);
        let index = wrapping::count_up(below.iter().filter_map(|row| fields(row).next()), alphabet);
        let has_corner = fields(top).next().is_some_and(|corner| !alphabet.may_be_cell(corner));
        let has_index =
            has_corner && index.is_some_and(|(_, strange)| strange || counts_up.is_some());
        let is_word = |it: &str| !alphabet.may_be_cell(it) || it.starts_with(['A', 'B', 'E', 'G']);
        let is_header = !below.is_empty()
            && (has_index
                || labels().all(is_word) && !are_cells
                || self.is_markdown && labels().next().is_none()
                || counts_up.is_some_and(|(_, is_strange)| is_strange));
        let mut builder = GridBuilder::new(source, None);
        for row in [top].into_iter().filter(|_| !is_header).chain(below) {
            fields(row).skip(has_index.into()).try_for_each(|field| builder.push_field(field))?;
            builder.end_row(row)?;
        }
        let (blank, mut draft) = (builder.has_blank(), builder.finish(Format::Symbols)?);
        draft.lettering.separator = " ".to_owned();
        if is_header {
            draft.remarks.notes.push(say::left_out_table_header());
        } else if counts_up.is_some() {
            draft.remarks.doubt(source.offset(top), say::table_header_or_row());
        }
        if blank && draft.has_floor(alphabet) {
            draft.remarks.doubt(source.offset(top), say::empty_table_cells());
        }
        Ok(draft)
    }
}
