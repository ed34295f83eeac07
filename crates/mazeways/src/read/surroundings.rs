//! Accounts for the words and the code around a maze. Ends that they name are read, an end or a
//! cell that is not understood is refused, and the rest is left out with a note.

use super::alphabet::{Alphabet, Role};
use super::cells::is_punctuation;
use super::cursor::{Cursor, is_separator};
use super::header;
use super::mentions::{self, Mention};
use super::reader::{Ends, Reader};
use super::reading::{Draft, Format};
use super::title::{self, Line};
use crate::error::{Result, excerpt};

/// Whether the rest of the text holds words or code, and nothing that may be more of a maze.
pub(super) fn are_words(cursor: Cursor, format: Format, alphabet: &Alphabet) -> bool {
    let rest = cursor.filled_lines();
    rest.enumerate().all(|(index, line)| match title::classify(line, alphabet) {
        Line::Words { .. } | Line::Code => true,
        _ if line.chars().all(is_punctuation) => true,
        _ if format != Format::List => index > 0 && line.trim_start().starts_with('('),
        _ if title::is_filler(line) => true,
        // A JSON object may have each of its other numbers on a line.
        _ if index > 0 && line.trim_matches(is_separator).parse::<u8>().is_ok() => true,
        Line::Other if index == 0 => line.contains(|c: char| c.is_alphabetic() || c == ':'),
        kind => kind == Line::Other && header::size(line).is_none(),
    })
}

/// Notes the `code` that follows a maze.
pub(super) fn leave_out(draft: &mut Draft, code: &str) {
    let code = code.trim_start_matches(is_punctuation);
    let assigns = |line: &&str| line.contains("] =") && !line.contains("] ==");
    if let Some(line) = code.lines().filter(assigns).find(|line| !line.starts_with(' ')) {
        let what = format!("left out `{}`, which may change the maze", excerpt(line.trim()));
        draft.remarks.guess(what, "write the change into the list itself");
    } else if !code.is_empty() {
        draft.remarks.notes.push(title::left_out(code, "text"));
    }
}

/// Takes the ends that `texts` name, unless they are known. Each text comes with whether it is this
/// maze's alone: between two mazes, it may be about either.
pub(super) fn take_ends(
    draft: &mut Draft,
    texts: &[(Cursor, bool)],
    reader: &Reader,
) -> Result<()> {
    let lacks_start = draft.starts.is_empty() && reader.starts.is_empty() && !reader.any_start;
    let lacks_exit = draft.exits.is_empty() && !reader.names_exits() && !reader.has_free_end();
    // A list of starts adds to a marked one, as it does without its label.
    let may_list = reader.ends == Ends::ManyStarts && reader.starts.is_empty() && !reader.any_start;
    let needs_start = lacks_start && reader.ends.has_start();
    let needs_exit = lacks_exit && reader.ends.has_exit();
    let (size, mut unclear, mut start) = (draft.grid.size(), Vec::new(), None);
    // What would be assumed anyway makes no second reading, and nor does the size.
    let corners = [(0, 0), (size.0 - 1, size.1 - 1), size];
    let is_plain =
        |pair: (usize, usize)| corners.contains(&pair) || pair.0.max(pair.1) > size.0.max(size.1);
    for &(text, is_own) in texts.iter().filter(|_| lacks_start || lacks_exit || may_list) {
        for Mention { role, written, cells } in mentions::all(text) {
            let (is_lacking, setting) = match role {
                Some(Role::Start) => (lacks_start || may_list && cells.len() > 1, "--from"),
                Some(_) => (lacks_exit, "--to"),
                None => (!is_plain(cells[0].pair), ""),
            };
            let is_start = role == Some(Role::Start);
            let is_taken =
                if is_start { !draft.starts.is_empty() } else { !draft.exits.is_empty() };
            let is_clear = is_own && !cells.is_empty() && !(is_taken && written.contains('='));
            let Some(role) = role.filter(|_| is_lacking && is_clear) else {
                unclear.extend(is_lacking.then_some((role, text, written)));
                continue;
            };
            for cell in cells {
                let found = cell.inside(text, reader.coordinates, size)?;
                match is_start {
                    true if draft.starts.first().is_some_and(|first| first.0 == found) => {}
                    true => draft.starts.push((found, Some(cell.at))),
                    false => draft.exits.push(found),
                }
            }
            start = start.or(is_start.then_some((text, written)));
            let shown = written.replace('"', "").split_whitespace().collect::<Vec<_>>().join(" ");
            draft.remarks.guess(
                format!("took the {} from `{}`", role.name(), excerpt(&shown)),
                format!("{setting} ROW,COL names another, and --xy puts the column first"),
            );
        }
    }
    let assumes_exit = needs_exit && draft.exits.is_empty();
    let assumes = assumes_exit || needs_start && draft.starts.is_empty();
    for (role, text, written) in unclear {
        let problem = match role {
            Some(Role::Start) if needs_start || assumes_exit => {
                "this names a start, but is not understood"
            }
            Some(Role::Exit) if needs_exit => "this names an exit, but is not understood",
            None if assumes => "this cell may be a start or an exit",
            _ => continue,
        };
        let remedy = "give --from ROW,COL and --to ROW,COL, or write start: (0,2) and exit: (4,4)";
        draft.remarks.doubt(text.offset(written), problem, remedy);
    }
    if let Some((text, written)) = start.filter(|_| assumes_exit && reader.ends != Ends::ExitsOnly)
    {
        let remedy = "give --to ROW,COL or --to border, or describe the input with --layout";
        draft.remarks.doubt(
            text.offset(written),
            "this names a start, but nothing names an exit",
            remedy,
        );
    }
    Ok(())
}
