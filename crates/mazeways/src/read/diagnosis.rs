//! Names the real cause where an input is of a kind that cannot be read, however it is mended.

use super::alphabet::Alphabet;
use super::cursor::{Cursor, is_separator, lines};
use super::fence::masks;
use super::meter::Meter;
use super::reader::Reader;
use super::{cells, entry, header, separator, terrain, title};
use crate::error::{Error, InputError};

/// How much of an input is looked at.
const SAMPLE: usize = 1 << 16;

const CONVERT: &str = "save it as PNG, GIF or JPEG";
const EXPORT: &str = "export the grid as CSV";
/// The bytes that stand at a place in each kind of file, the kind, and the way on.
const SIGNATURES: [(usize, &[u8], &str, &str); 11] = [
    (8, b"WEBP", "a WebP picture", CONVERT),
    (4, b"ftyp", "a HEIC or AVIF picture, or a video", CONVERT),
    (0, b"II*\0", "a TIFF picture", CONVERT),
    (0, b"MM\0*", "a TIFF picture", CONVERT),
    (0, b"%PDF-", "a PDF document", "save the maze as a PNG picture"),
    (0, b"<svg", "an SVG drawing", CONVERT),
    (0, b"\x93NUMPY", "a binary NumPy array", "write it as text, with numpy.savetxt"),
    (
        0,
        b"PK\x03\x04",
        "a ZIP archive, or an office file such as a workbook",
        "unpack it, or export the grid as CSV",
    ),
    (0, b"\xd0\xcf\x11\xe0", "an old office file, such as a workbook", EXPORT),
    (0, b"\x1f\x8b", "compressed with gzip", "unpack it first"),
    (0, b"{\\rtf", "rich text", "save it as plain text"),
];

/// The cause of `fault`, which is another if `input` is no plain text, or not in the encoding of `text`.
pub(super) fn of_bytes(input: &[u8], text: &str, fault: InputError) -> InputError {
    let has = |at: usize, bytes: &[u8]| input.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let sample = &input[..input.len().min(SAMPLE)];
    let (kind, remedy) = match SIGNATURES.iter().find(|(at, bytes, ..)| has(*at, bytes)) {
        Some(&(.., kind, remedy)) => (kind, remedy),
        None if has(0, b"<?xml") && memchr::memmem::find(sample, b"<svg").is_some() => {
            ("an SVG drawing", CONVERT)
        }
        // A byte for each room of a square maze, with a bit for each of its walls.
        None if matches!(input.len(), 256 | 1024)
            && input.iter().all(|&byte| byte < 16)
            && !input.trim_ascii().is_empty() =>
        {
            (
                "a binary micromouse maze (.maz)",
                "give the same maze as text: a drawing with posts and walls, or a .num file",
            )
        }
        None => {
            let meter = Meter::for_text(None, 0);
            let line = fault.position().and_then(|(line, _)| lines(text, &meter).nth(line - 1));
            let Some(sign) = line.and_then(|line| line.matches(['\0', '\u{fffd}']).next()) else {
                return fault;
            };
            let remedy = "save it as UTF-8, or name its encoding, as in --encoding 'gbk' or --encoding 'utf-16le'";
            let fault =
                InputError::new("this is not UTF-8 text, or not in the encoding given", remedy);
            return fault.at(text, Cursor::new(text, &meter).offset(sign));
        }
    };
    InputError::new(format!("this is {kind}, which is not read"), remedy)
}

/// What is wrong with the text at `cursor`, which could not be read without a layout.
pub(super) fn of_text(cursor: Cursor, alphabet: &Alphabet) -> Option<Error> {
    if let Some(sides) = sides_of_masks(cursor).filter(|_| alphabet.terrain.setting().is_none()) {
        let remedy = format!("give --masks {sides}; if they are costs, give --cost numbers");
        return Some(cursor.fault(
            cursor.peek_filled_line()?,
            "the bits of these numbers fit together as walls",
            remedy,
        ));
    }
    let mut cursor = cursor.within(SAMPLE);
    if let Some(dots) = ellipsis(cursor) {
        let remedy = "print all of it: in NumPy with print(maze.tolist()), in pandas with to_csv";
        return Some(cursor.fault(
            dots,
            "the array was shortened for printing: cells are left out here",
            remedy,
        ));
    }
    let is_graph = is_graph(cursor.rest(), alphabet);
    title::skip_words(&mut cursor, &mut Vec::new());
    let first = cursor.peek_filled_line().unwrap_or(cursor.rest());
    let filled = cursor.filled_lines();
    let has_symbols = filled
        .clone()
        .take(8)
        .any(|line| !line.contains(char::is_numeric) && separator::is_row(line, alphabet));
    let top: Vec<_> = filled.take(8).map(header::numbers).collect();
    let (problem, remedy) = if is_digit_grid(&top, alphabet) {
        (
            "these digits could be costs, or stand for walls and roads",
            "give --cost numbers, or name the road, as in --road 0, and any ends with --start-mark and --exit-mark",
        )
    } else if has_more_than_size(&top, has_symbols, alphabet) && (has_symbols || !is_graph) {
        (
            "these numbers are more than a size, and what they mean cannot be guessed",
            "say what the input holds, as in --layout 'rows cols start exit grid', \
             --layout 'cases rows cols grid' or --layout 'rows cols n start exit walls', \
             with --base 1 if it counts from 1",
        )
    } else if is_graph {
        (
            "this is a graph, or a list of edges or of cells, and not a grid",
            "draw the maze as rows of walls and roads; if these are its walls, \
             put its size and their number first, and give --layout 'rows cols n walls'; \
             if they are the costs of cells, give --cost numbers",
        )
    } else if is_flat_list(cursor, alphabet) {
        (
            "this list does not show where its rows end",
            "write a row a line, or put each row in brackets",
        )
    } else {
        return None;
    };
    Some(cursor.fault(first, problem, remedy))
}

/// The order of sides in which the cells are masks that agree on every wall, inside an outer one.
fn sides_of_masks(mut cursor: Cursor) -> Option<String> {
    let reader = Reader::new().masks("NESW").ok()?;
    let nothing = [(cursor.up_to(0), true); 2];
    let mut draft = entry::read(&mut cursor, &reader.alphabet, &reader, true, nothing).ok()?;
    let numbers = Some(draft.grid.clone()).filter(|grid| grid.rows() > 1 && grid.cols() > 1)?;
    let orders =
        (0..256).map(|code| [0, 2, 4, 6].map(|at| ["N", "E", "S", "W"][code >> at & 3]).concat());
    let with_gaps = orders.filter_map(|order| {
        let sides = terrain::sides(&order)?;
        Some((
            masks::raise(&mut draft, &numbers, sides, reader.coordinates, cursor.meter).ok()?,
            order,
        ))
    });
    with_gaps.min().filter(|&(gaps, _)| gaps <= 2).map(|(_, order)| order)
}

/// The dots that stand for numbers or truth values that were not printed.
fn ellipsis<'t>(cursor: Cursor<'t>) -> Option<&'t str> {
    let is_value = |word: &&str| {
        let is_quoted = word.len() == 3 && word.starts_with(['\'', '"']);
        is_quoted || word.parse::<f64>().is_ok() || matches!(*word, "True" | "False")
    };
    lines(cursor.rest(), cursor.meter).find_map(|line| {
        let words =
            line.split(|c| is_separator(c) || "[]".contains(c)).filter(|word| !word.is_empty());
        let dots = words.clone().find(|word| matches!(*word, "..." | "…"))?;
        let is_in_list = line.trim().trim_end_matches(',') == dots
            && cursor.text[..cursor.offset(line)].trim_end_matches(is_separator).ends_with(']');
        (words.filter(is_value).count() > 1 || is_in_list).then_some(dots)
    })
}

/// The first lines of a text, each as its numbers if it has nothing else.
type Top<'t> = [Option<Vec<&'t str>>];

/// Whether the text is packed rows of digits beyond 0 and 1, of which none has a meaning.
fn is_digit_grid(top: &Top, alphabet: &Alphabet) -> bool {
    let rows: Vec<_> = top
        .iter()
        .map_while(|line| line.as_ref().filter(|it| it.len() == 1))
        .map(|it| it[0])
        .collect();
    rows.len() > 1
        && rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1)
        && rows.iter().any(|row| row.contains(|digit| digit > '1'))
        && ('0'..='9').all(|digit| alphabet.role_of_char(digit).is_none())
}

/// `has_symbols` tells that rows without digits follow.
fn has_more_than_size(top: &Top, has_symbols: bool, alphabet: &Alphabet) -> bool {
    let [Some(first), second, ..] = top else { return false };
    let is_row = |next: &Vec<&str>| match next[..] {
        _ if first.len() > 2 => next.len() == first.len(),
        [packed] if packed.len() > 1 => true,
        _ => next.len() > 4 || first.contains(&&*next.len().to_string()),
    };
    first.iter().any(|word| !alphabet.is_cell(word) && word.len() < 7)
        && second.as_ref().map_or(first.len() > 2, |next| has_symbols || !is_row(next))
}

fn is_graph(text: &str, alphabet: &Alphabet) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_link = |line: &&str| {
        [" -> ", " -- ", ")-(", ") - ("].iter().any(|link| line.contains(link))
            && line.contains(char::is_alphanumeric)
    };
    let list = text.split_once('=').map_or(text, |(_, list)| list);
    let groups = list
        .split(['\n', ']', ')', '}'])
        .map(|group| group.trim_start_matches(cells::is_punctuation));
    let groups: Option<Vec<_>> =
        groups.filter(|group| !group.is_empty()).map(header::numbers).collect();
    let are_edges = |groups: Vec<Vec<&str>>| {
        let [first, edges @ ..] = &groups[..] else { return false };
        let is_even = |width| edges.len() > 1 && edges.iter().all(|edge| edge.len() == width);
        edges.iter().flatten().any(|word| !alphabet.may_be_cell(word))
            && (first.len() <= 2 && is_even(2) || first.len() == 2 && first[1] != "3" && is_even(3))
    };
    has(&[
        "\"nodes\"",
        "\"links\"",
        "edges",
        "adjacency",
        "source,target",
        "{\"0\":",
        "graph",
        "\"A\":",
        "'A':",
    ]) && !has(&["maze", "grid"])
        || text.lines().filter(is_link).count() > 1
        || !alphabet.terrain.has_digits() && groups.is_some_and(are_edges)
}

fn is_flat_list(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    let is_list = |line: &str| {
        let inside = line.split_once(['[', '{']).and_then(|(_, rest)| rest.rsplit_once([']', '}']));
        inside.is_some_and(|(inside, _)| {
            inside.contains([',', ' '])
                && inside.split(is_separator).all(|word| word.is_empty() || alphabet.is_cell(word))
        })
    };
    let is_next_row = |line: &str| line.trim_start().starts_with(['[', '{']);
    cursor.filled_line().is_some_and(is_list) && !cursor.filled_line().is_some_and(is_next_row)
}
