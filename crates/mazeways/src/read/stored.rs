//! Finds the stored form in a text: a maze with all its rules, as one JSON object.

use serde_json::error::Category;

use super::{Cursor, Draft, Format, bytes, say};
use crate::message::common;
use crate::stored::{Stored, Version};
use crate::{Message, Result};

/// The six bytes of `[0,0],` become an exit of sixteen, which is held twice.
const MEMORY_PER_BYTE: usize = 6;

/// The text from `cursor` up to the first closing brace.
fn object<'t>(cursor: Cursor<'t>) -> &'t str {
    cursor.rest().split('}').next().unwrap_or_default()
}

pub(super) fn begins(mut cursor: Cursor) -> bool {
    cursor.at_end();
    let is_key = |(_, rest): (&str, &str)| rest.trim_start().starts_with(':');
    cursor.eat(&['{'])
        && cursor.rest().trim_start().starts_with('"')
        && object(cursor).split_once("\"mazeways\"").is_some_and(is_key)
}

pub(super) fn read(cursor: &mut Cursor) -> Result<Draft> {
    cursor.at_end();
    let (begin, text) = (*cursor, cursor.rest());
    begin.meter.afford(object(begin).len().saturating_mul(MEMORY_PER_BYTE))?;
    let fault = |at: usize, problem: Message| {
        let remedy = problem.remedy().unwrap_or_else(say::copy_again);
        begin.fault(&text[text.floor_char_boundary(at)..], common::remedied(problem, remedy))
    };
    let json =
        || serde_json::Deserializer::from_reader(bytes::watched(text.as_bytes(), begin.meter));
    let mut objects = json().into_iter::<Stored>();
    let stored = objects.next().transpose().map_err(|error| {
        // In another version a key may have another shape, and the version is what to report.
        let version = json().into_iter::<Version>().next().and_then(Result::ok);
        let lines_above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        match (version.map(Version::require_known), error.classify()) {
            (Some(Err(unknown)), _) => fault(0, unknown.problem()),
            (_, Category::Eof) => fault(at, say::stored_ends_early()),
            (_, Category::Data) => fault(at, say::stored_bad_value()),
            (_, Category::Syntax | Category::Io) => fault(at, say::stored_not_json()),
        }
    })?;
    cursor.at += objects.byte_offset();
    let maze = stored.unwrap_or_default().maze().map_err(|error| fault(0, error.problem()))?;
    Ok(Draft { start_places: vec![begin.at], ..Draft::of_maze(maze, Format::Stored) })
}
