//! Finds the ends and the cells that words or code speak of.

use super::alphabet::{Role, whole_number};
use super::cells::{CLOSING, OPENING, Written};
use super::cursor::{Cursor, is_separator};

const STARTS: &str = "start starting entrance entry source src begin origin 起点 起始 入口 出发点";
const EXITS: &str = "end ending exit goal destination dest dst target finish 终点 终止 出口 目标";
/// The names that have other uses, as in `Source: chapter 3`.
const VAGUE: &str = "entry source src origin goal target 目标";
/// What may stand between the name of an end and its cell.
const LINKS: &str = "s pos position point cell node location loc coord coordinate at is are from \
                     new int vec vector tuple pair array 点 的 坐标 位置 位于 为 是 在";
const CORNERS: [&str; 6] =
    ["top right", "upper right", "bottom left", "lower left", "右上", "左下"];
const ROWS: &str = "row r i y";
const COLUMNS: &str = "col column c j x";

/// An end that is named, or a cell that has no name.
pub(super) struct Mention<'t> {
    pub(super) role: Option<Role>,
    pub(super) written: &'t str,
    /// Empty if what is said of the end is not understood.
    pub(super) cells: Vec<Written>,
}

/// Whether `word` is one of `words`, or its plural.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    let word = word.to_ascii_lowercase();
    words.split(' ').any(|known| word.strip_prefix(known).is_some_and(|s| matches!(s, "" | "s")))
}

/// The name in Latin letters that `text` begins with, or one of the Chinese `words`, or nothing.
fn first_word<'t>(text: &'t str, words: &[&str]) -> &'t str {
    let mut known = words.iter().flat_map(|words| words.split(' '));
    let len = match text.bytes().next() {
        Some(128..) => known.find(|known| text.starts_with(known)).map_or(0, str::len),
        Some(b'0'..=b'9') => 0,
        _ => text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()),
    };
    &text[..len]
}

fn word<'t>(cursor: &mut Cursor<'t>, words: &[&str]) -> &'t str {
    let word = first_word(cursor.rest(), words);
    cursor.at += word.len();
    word
}

/// The end that `name` stands for, and whether for all of its cell, unlike `start_x`.
fn end_named(name: &str) -> Option<(Role, bool)> {
    let name =
        Some(name).filter(|name| name.len() > 1)?.replace(['_', '1', '2'], "").to_lowercase();
    let ends = [(Role::Start, STARTS, "sx sy"), (Role::Exit, EXITS, "ex ey")];
    ends.into_iter().find_map(|(role, words, halves)| {
        let mut rests = words.split(' ').filter_map(|word| name.strip_prefix(word));
        let is_whole = rests.clone().any(|rest| rest.is_empty() || is_among(rest, LINKS));
        let is_half = rests.any(|rest| is_among(rest, ROWS) || is_among(rest, COLUMNS));
        (is_whole || is_half || is_among(&name, halves)).then_some((role, is_whole))
    })
}

/// Whether the first word of `line` names an end.
pub(super) fn is_label(line: &str) -> bool {
    let name = first_word(line.trim_start_matches([' ', '*']), &[STARTS, EXITS]);
    name.len() > 2 && end_named(name).is_some()
}

pub(super) fn all(mut cursor: Cursor<'_>) -> Vec<Mention<'_>> {
    let (mut found, mut is_condition, mut follows_end, mut last) = (Vec::new(), false, false, "");
    while let Some(letter) = cursor.rest().chars().next().filter(|_| cursor.meter.goes_on(1)) {
        let here = cursor;
        let name = word(&mut cursor, &[STARTS, EXITS]);
        if let Some((role, is_whole)) = end_named(name).filter(|_| !is_condition) {
            let cells = value(&mut cursor, is_among(name, VAGUE));
            // In `start, end = (0,0), (4,4)` the cells are not all the second name's.
            let is_shared = std::mem::replace(&mut follows_end, cells.is_none());
            let Some(mut cells) = cells else { continue };
            if !is_whole || is_shared && cells.len() > 1 {
                cells.clear();
            }
            found.push(Mention { role: Some(role), written: here.until(&cursor), cells });
        } else if !name.is_empty() {
            is_condition |= matches!(name, "if" | "elif" | "while" | "for");
            last = name;
            // The brackets of a call or an index hold no cell.
            if !matches!(name, "from" | "to") {
                cursor.eat(&['(', '[']);
            }
        } else if let Some(cell) = loose_cell(&mut cursor) {
            if !is_move(cell, here, cursor, last) {
                found.push(Mention { role: None, written: here.until(&cursor), cells: vec![cell] });
            }
        } else {
            cursor.at += letter.len_utf8();
            if matches!(letter, '\n' | '\r') {
                (is_condition, follows_end) = (false, false);
            }
        }
    }
    found
}

/// Moves past a cell in brackets, which may have been lost in decoding, or one that ends a label's line.
fn loose_cell(cursor: &mut Cursor) -> Option<Written> {
    let mut ahead = *cursor;
    let is_bare = ahead.eat(&[':']);
    ahead.skip_while(|letter| is_bare && letter == ' ');
    let is_open = ahead.rest().starts_with(|c| OPENING.contains(&c) || c == '\u{fffd}');
    let found = (is_bare || is_open).then(|| cell(&mut ahead))??;
    let is_alone = !cursor.until(&ahead).contains(OPENING)
        && ahead.within(9).line().is_none_or(|it| it.trim().is_empty());
    (!is_bare || is_alone).then(|| *cursor = ahead).map(|()| found)
}

/// Whether `cell` is rather one of the moves that a program lists. `name` is the last word before it.
fn is_move(cell: Written, before: Cursor, after: Cursor, name: &str) -> bool {
    let before = before.text[..before.at].trim_end();
    let is_listed = after.rest().starts_with([',', ']', '}', ')', ';']) || before.ends_with(',');
    let is_direction = name.len() < 2 || is_among(name, "up down left right north east south west");
    let (row, col) = cell.pair;
    is_listed
        && (is_direction || !before.ends_with(':'))
        && (row + col == 1 || row.max(col) < 3 && after.within(100).rest().contains('-'))
}

/// Moves past what is said of an end, and returns its cells; `None` if that tells of no place.
fn value(cursor: &mut Cursor, is_vague: bool) -> Option<Vec<Written>> {
    let (mut ahead, mut is_set) = (*cursor, false);
    let said = loop {
        let signs = ahead.skip_while(|letter| "\"' \t*:=".contains(letter));
        let (rest, link) = (ahead.within(100).rest(), first_word(ahead.rest(), &[LINKS]));
        is_set |= signs.contains([':', '=']) || is_among(link, "at is 位于 为 是 在");
        let array = ["[]", "[2]"].into_iter().find(|array| rest.starts_with(array));
        match array.or(is_among(link, LINKS).then_some(link)) {
            Some(link) => ahead.at += link.len(),
            None => break rest.split([',', ';', '\n', '\r']).next().unwrap_or(rest),
        }
    };
    let mut cells = Vec::new();
    // Only the first cell may lack its brackets.
    while !ahead.at_end() && (cells.is_empty() || ahead.rest().starts_with(OPENING)) {
        let Some(next) = cell(&mut ahead).filter(|_| ahead.meter.goes_on(1)) else { break };
        cells.push(next);
        *cursor = ahead;
        ahead.at_end();
        if let and @ ("and" | "or" | "和" | "或") = first_word(ahead.rest(), &["和 或"]) {
            ahead.at += and.len();
        }
    }
    if !cells.is_empty() {
        // The cells must be understood to the end of their line.
        let has_more = ahead.rest().starts_with(|c: char| OPENING.contains(&c) || c.is_numeric());
        let is_cut = has_more && !cursor.until(&ahead).contains(['\n', '\r']);
        return Some(if is_cut { Vec::new() } else { cells });
    }
    let has_place = said.starts_with(['(', '{'])
        || said.contains(char::is_numeric) && !(is_vague && said.starts_with(char::is_alphabetic));
    let names_corner = CORNERS.iter().any(|corner| said.replace('-', " ").contains(corner));
    (is_set && has_place || names_corner).then_some(cells)
}

/// Moves past a cell such as `(1, 2)`, `1 2`, `[1.0, 2.0]`, `row 1, column 2` or `{"x": 2, "y": 1}`.
fn cell(cursor: &mut Cursor) -> Option<Written> {
    let mut ahead = cursor.within(200);
    let opening = ahead.skip_while(|letter| OPENING.contains(&letter) || letter.is_whitespace());
    let mut number = || {
        ahead.skip_while(|letter| is_separator(letter) || "\"'\u{fffd}".contains(letter));
        let name = word(&mut ahead, &[]);
        ahead.skip_while(|letter| !name.is_empty() && "\"' :=".contains(letter));
        let digits = ahead.skip_while(|letter| letter.is_ascii_digit() || letter == '.');
        // Outside JSON, many call the row x.
        (!is_among(name, "x y") || opening.contains('{')).then_some(())?;
        Some((name, whole_number(digits).parse::<u32>().ok()? as usize))
    };
    let (first, second) = (number()?, number()?);
    let are = |names: [&str; 2]| is_among(first.0, names[0]) && is_among(second.0, names[1]);
    let is_turned = are([COLUMNS, ROWS]);
    let is_named = is_turned || are([ROWS, COLUMNS]);
    let end = ahead.at;
    ahead.skip_while(|letter| {
        letter.is_whitespace() && !opening.is_empty() || " ,".contains(letter)
    });
    let is_whole = match opening {
        "" => !ahead.rest().starts_with(|c: char| c.is_ascii_digit() || "+-*/".contains(c)),
        _ => ahead.eat(&CLOSING),
    };
    (is_whole && (is_named || first.0.is_empty() && second.0.is_empty())).then(|| {
        let at = std::mem::replace(&mut cursor.at, if opening.is_empty() { end } else { ahead.at });
        let pair = if is_turned { (second.1, first.1) } else { (first.1, second.1) };
        Written { pair, is_row_first: is_named, at }
    })
}
