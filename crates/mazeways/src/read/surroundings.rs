//! Accounts for the words and the code around a maze: ends that they name are read, and the rest
//! is left out with a note.

use super::alphabet::Alphabet;
use super::cursor::{Cursor, is_separator, lines};
use super::header;
use super::reader::{Ends, Reader};
use super::reading::{Draft, Format};
use super::{cells, separator, title};
use crate::error::{Result, excerpt};

const STARTS: [&str; 6] = ["start", "entrance", "entry", "source", "src", "begin"];
const EXITS: [&str; 8] = ["end", "exit", "goal", "destination", "dest", "dst", "target", "finish"];

fn is_punctuation(letter: char) -> bool {
    is_separator(letter) || "{}[]()".contains(letter)
}

/// Whether the rest of the text holds words or code, and nothing that may be more of a maze.
pub(super) fn are_words(cursor: Cursor, format: Format, alphabet: &Alphabet) -> bool {
    let mut rest =
        lines(cursor.rest(), cursor.meter).filter(|line| !line.chars().all(is_separator));
    let is_words =
        |line: &str| title::is_preamble(line, alphabet) || line.chars().all(is_punctuation);
    let is_row = |line: &str| separator::is_row(line, alphabet) || header::size(line).is_some();
    rest.next()
        .is_none_or(|first| is_words(first) || format == Format::List && first.contains([':', '=']))
        && rest.all(|line| {
            is_words(line)
                || format == Format::List
                    && (line.trim_matches(is_separator).parse::<u8>().is_ok() || !is_row(line))
        })
}

/// Notes the `code` that follows a maze.
pub(super) fn leave_out(draft: &mut Draft, code: &str) {
    let code = code.trim_start_matches(is_punctuation);
    if let Some(line) = code
        .lines()
        .find(|line| line.contains("] =") && !line.contains("] ==") && !line.starts_with(' '))
    {
        let what = format!("left out `{}`, which may change the maze", excerpt(line.trim()));
        draft.guess(what, "write the change into the list itself");
    } else if !code.is_empty() {
        draft.notes.push(title::left_out(code, "text"));
    }
}

/// Takes a start and an exit that `texts` name, as in `start = (0, 2)`, unless they are known.
pub(super) fn take_ends(draft: &mut Draft, texts: [Cursor; 2], reader: &Reader) -> Result<()> {
    let wants_start = draft.starts.is_empty() && reader.starts.is_empty() && !reader.any_start;
    let wants_exit = draft.exits.is_empty() && !reader.names_exits() && !reader.has_free_end();
    let find = |keys: &[&str]| texts.iter().find_map(|&text| named_cell(text, keys));
    let (start, exit) =
        (find(&STARTS).filter(|_| wants_start), find(&EXITS).filter(|_| wants_exit));
    let needs_exit = !matches!(reader.ends, Ends::StartOnly | Ends::ExitsOnly | Ends::Neither);
    if let Some((key, _)) = start.filter(|_| wants_exit && needs_exit && exit.is_none()) {
        let remedy = "give --to ROW,COL or --to border, or describe the input with --layout";
        return Err(key.fault_here("this names a start, but nothing names an exit", remedy));
    }
    for (found, what, setting) in [(start, "start", "--from"), (exit, "exit", "--to")] {
        let Some((key, mut value)) = found else { continue };
        let (cell, at) = cells::cell(&mut value, reader.coordinates, draft.grid.size())?;
        match what {
            "start" => draft.starts.push((cell, Some(at))),
            _ => draft.exits.push(cell),
        }
        let written = key.until(&value).split_whitespace().collect::<Vec<_>>().join(" ");
        draft.guess(
            format!("took the {what} from `{}`", excerpt(&written.replace('"', ""))),
            format!("{setting} ROW,COL names another, and --xy puts the column first"),
        );
    }
    Ok(())
}

/// The places of one of `keys` and of the two numbers that it is set to.
fn named_cell<'t>(mut cursor: Cursor<'t>, keys: &[&str]) -> Option<(Cursor<'t>, Cursor<'t>)> {
    while !cursor.rest().is_empty() && cursor.meter.goes_on(1) {
        cursor.skip_until(char::is_alphabetic);
        let key = cursor;
        let word = cursor.skip_while(|letter| letter.is_alphanumeric() || letter == '_');
        let word = word.trim_end_matches("_pos").trim_end_matches("_point");
        if keys.iter().any(|key| key.eq_ignore_ascii_case(word)) {
            let mut value = cursor;
            value.skip_while(|letter| matches!(letter, '"' | '\'' | ' '));
            let is_set = value.eat(&['=', ':']);
            let mut near = value.within(60);
            let pair =
                near.skip_until(|c| !is_separator(c) && !c.is_ascii_digit() && !"([".contains(c));
            let numbers = pair.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
            if is_set && numbers.count() == 2 {
                return Some((key, value));
            }
        }
    }
    None
}
