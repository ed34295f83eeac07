//! Finds the ends and the cells that words or code speak of.

use super::alphabet::{Role, whole_number};
use super::cells::{CLOSING, OPENING, Written};
use super::cursor::{Cursor, is_separator};

const STARTS: &str = "start starting entrance entry source src begin origin 起点 起始 入口 出发点";
const EXITS: &str = "end ending exit goal destination dest dst target finish 终点 终止 出口 目标";
/// What may follow the name of an end, in it or before its cell.
const LINKS: &str = "s pos position point cell node location loc coord coordinate at is are from new \
                     int point2 vec vector tuple pair array 点 的 坐标 位置 位于 为 是 在";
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

/// Moves past a name in Latin letters, one of the Chinese `words`, or else nothing.
fn word<'t>(cursor: &mut Cursor<'t>, words: &[&str]) -> &'t str {
    let rest = cursor.rest();
    if rest.starts_with(|letter: char| letter.is_ascii_alphabetic()) || rest.is_empty() {
        return cursor.skip_while(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    }
    let mut known = words.iter().flat_map(|words| words.split(' '));
    let len = known.find(|known| rest.starts_with(known)).map_or(0, str::len);
    cursor.at += len;
    &rest[..len]
}

/// The end that `name` stands for, and whether for all of its cell, unlike `start_x`.
fn end_named(name: &str) -> Option<(Role, bool)> {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit()).replace('_', "").to_lowercase();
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
    let line = line.trim_start_matches([' ', '*']);
    let name = line.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or(line);
    let is_chinese = |word: &str| !word.is_ascii() && line.starts_with(word);
    name.len() > 2 && end_named(name).is_some()
        || STARTS.split(' ').chain(EXITS.split(' ')).any(is_chinese)
}

/// What could not be decoded may have been a bracket.
fn may_open(letter: char) -> bool {
    OPENING.contains(&letter) || letter == char::REPLACEMENT_CHARACTER
}

pub(super) fn all(mut cursor: Cursor<'_>) -> Vec<Mention<'_>> {
    let (mut found, mut is_condition, mut follows_name) = (Vec::new(), false, false);
    while let Some(letter) = cursor.rest().chars().next().filter(|_| cursor.meter.goes_on(1)) {
        let here = cursor;
        let name = word(&mut cursor, &[STARTS, EXITS]);
        if let Some((role, is_whole)) = end_named(name).filter(|_| !is_condition) {
            let cells = value(&mut cursor);
            // In `start, end = (0,0), (4,4)` the cells are not all the second name's.
            let is_shared = std::mem::replace(&mut follows_name, cells.is_none());
            let Some(mut cells) = cells else { continue };
            if !is_whole || is_shared && cells.len() > 1 {
                cells.clear();
            }
            found.push(Mention { role: Some(role), written: here.until(&cursor), cells });
        } else if !name.is_empty() {
            is_condition |= matches!(name, "if" | "elif" | "while" | "for");
            // The brackets of a call or an index hold no cell.
            let _ = !matches!(name, "from" | "to") && cursor.eat(&['(', '[']);
        } else if let Some(cell) = may_open(letter).then(|| cell(&mut cursor)).flatten() {
            // A program lists its moves as such pairs, with commas.
            let is_listed = cursor.rest().starts_with([',', ']', '}', ')', ';'])
                || here.text[..here.at].trim_end().ends_with([',', ':']) && here.text.contains('{');
            let has_moves =
                cursor.within(100).rest().contains('-') || cell.pair.0 + cell.pair.1 == 1;
            if !(is_listed && has_moves && cell.pair.0.max(cell.pair.1) < 3) {
                found.push(Mention { role: None, written: here.until(&cursor), cells: vec![cell] });
            }
        } else {
            cursor.at += letter.len_utf8();
            if matches!(letter, '\n' | '\r') {
                (is_condition, follows_name) = (false, false);
            }
        }
    }
    found
}

/// Moves past what is said of an end, and returns its cells; `None` if that tells of no place.
fn value(cursor: &mut Cursor) -> Option<Vec<Written>> {
    let (mut ahead, mut is_set) = (*cursor, false);
    loop {
        let signs = ahead.skip_while(|letter| "\"' \t*:=".contains(letter));
        let mut next = ahead;
        let link = word(&mut next, &[LINKS]);
        is_set |= signs.contains([':', '=']) || is_among(link, "at is 位于 为 是 在");
        let array = ["[]", "[2]"].into_iter().find(|array| ahead.rest().starts_with(array));
        match array {
            Some(array) => ahead.at += array.len(),
            None if is_among(link, LINKS) => ahead = next,
            None => break,
        }
    }
    let said = ahead.within(100).rest().split([',', ';', '\n', '\r']).next().unwrap_or_default();
    let mut cells = Vec::new();
    // Only the first cell may lack its brackets.
    while !ahead.at_end() && (cells.is_empty() || ahead.rest().starts_with(OPENING)) {
        let Some(next) = cell(&mut ahead).filter(|_| ahead.meter.goes_on(1)) else { break };
        cells.push(next);
        *cursor = ahead;
    }
    let names_corner = ["top right", "upper right", "bottom left", "lower left", "右上", "左下"]
        .iter()
        .any(|corner| said.replace('-', " ").contains(corner));
    let has_place =
        said.contains(|c: char| c.is_ascii_digit()) || said.starts_with(['(', '{']) && is_set;
    // A list of cells must be understood to its end.
    if ahead.rest().starts_with(OPENING)
        && !cursor.until(&ahead).contains(['\n', '\r'])
        && !cells.is_empty()
    {
        return Some(Vec::new());
    }
    (!cells.is_empty() || is_set && has_place || names_corner).then_some(cells)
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
