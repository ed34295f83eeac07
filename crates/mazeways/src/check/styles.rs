//! Reads a line of cells, moves or chess squares.

use std::borrow::Cow;

use super::settings::{Direction, Settings};
use super::signs::in_english;
use super::target::Target;
use super::vocabulary::{Meaning, meaning};
use super::walk::{Item, Walk};
use crate::grid::Step;
use crate::message::excerpt;
use crate::write::{Axis, Template};
use crate::{Board, Cell, Coordinates, GaveUp, Moves, Spelling};

const OPENING: [char; 4] = ['(', '[', '{', '（'];
const CLOSING: [char; 4] = [')', ']', '}', '）'];

/// Why a line was not read to its end.
enum Unread {
    /// A mistake.
    Flaw(String),
    /// Text that is not understood.
    Garbled(String),
    Stopped(GaveUp),
}

impl From<String> for Unread {
    fn from(flaw: String) -> Self {
        Self::Flaw(flaw)
    }
}

impl From<GaveUp> for Unread {
    fn from(why: GaveUp) -> Self {
        Self::Stopped(why)
    }
}

/// Adds the cells of `text` to `walk`, up to any flaw.
pub(super) fn read(
    text: &str,
    target: &Target,
    settings: &Settings,
    walk: &mut Walk,
) -> Result<(), GaveUp> {
    let spelling = &settings.spelling;
    // A full stop may end the walk, as it would a sentence.
    let sentence = text.strip_suffix('.').filter(|it| !it.ends_with(['.', ' ']));
    let text = sentence.filter(|_| !fits_template(text, spelling)).unwrap_or(text);
    walk.cells.reserve(text.len() / 5 + 2);
    let text = if fits_template(text, spelling) { text } else { unlisted(text) };
    let file = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let is_startless = !target.is_board() && target.start().is_none();
    let read = if let Some((start, rest)) = start_of_moves(text, target, spelling) {
        walk.item = Item::Move;
        walk.implied = 1;
        moves_from(start, &rest, target, settings.direction, &mut walk.cells)
    } else if is_startless && are_moves(text) && !fits_template(text, spelling) {
        Err(Unread::Garbled(format!(
            "with any start, moves must follow the cell that they begin at, as in `{} {}`",
            target.name(Cell::default()),
            excerpt(text)
        )))
    } else if fits_template(text, spelling) {
        cells(text, target, spelling, spelling.cell.as_ref(), &mut walk.cells)
    } else if are_moves(text) {
        walk.item = Item::Move;
        walk.implied = 1;
        moves(None, text, target, settings.direction, &mut walk.cells)
    } else if file.len() < text.len() && file.starts_with(|letter: char| letter.is_ascii_digit()) {
        squares(text, target, &mut walk.cells)
    } else {
        cells(text, target, spelling, None, &mut walk.cells)
    };
    match read {
        Ok(()) => {}
        Err(Unread::Flaw(flaw)) => walk.flaw = Some(flaw),
        Err(Unread::Garbled(flaw)) => (walk.flaw, walk.is_unread) = (Some(flaw), true),
        Err(Unread::Stopped(why)) => return Err(why),
    }
    Ok(())
}

/// A list of squares without its opening bracket.
fn unlisted(text: &str) -> &str {
    let inner = text.trim_start_matches(['[', '\'', '"']);
    let is_square = matches!(inner.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    if is_square { inner } else { text }
}

pub(super) fn fits_template(text: &str, spelling: &Spelling) -> bool {
    spelling.cell.as_ref().is_some_and(|template| filled_in(text, template).is_some())
}

/// Whether `text` begins like a run of moves, of whatever kind.
pub(super) fn are_moves(text: &str) -> bool {
    let text = text.trim_start_matches(['[', '"', '\'', ' ']);
    let is_letter = |letter: char| "UDLRNSEWudlrnsew,-> '\"]".contains(letter);
    let first = text.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or(text);
    !first.is_empty()
        && (text.chars().take(3).all(is_letter) && !first.ends_with(|c: char| c.is_ascii_digit())
            || first.len() > 1 && Moves::EIGHT.named(first).is_some())
}

fn unreadable(rest: &str) -> Unread {
    Unread::Garbled(format!(
        "`{}` cannot be read as cells, moves, chess squares or a board; --cell and --join describe another spelling",
        excerpt(rest)
    ))
}

fn cells(
    text: &str,
    target: &Target,
    spelling: &Spelling,
    template: Option<&Template>,
    found: &mut Vec<Cell>,
) -> Result<(), Unread> {
    let in_list =
        text.strip_prefix(OPENING).map(str::trim_start).filter(|inner| inner.starts_with(OPENING));
    let in_list = in_list.filter(|_| template.is_none());
    let mut rest = in_list.unwrap_or(text);
    let coordinates = match template {
        Some(_) => spelling.coordinates.column_first(false),
        None => spelling.coordinates,
    };
    loop {
        if template.is_none() && spelling.join.is_empty() {
            rest = plain_cells(rest, target, coordinates, found)?;
        }
        let numbers = template
            .map_or_else(|| pair(rest, found.is_empty()), |template| filled_in(rest, template));
        let (first, second, after) = numbers
            .or_else(|| named_end(rest).filter(|_| !found.is_empty()))
            .ok_or_else(|| unreadable(rest))?;
        target.watch(found.len())?;
        found.push(cell(first, second, coordinates)?);
        rest = after_link(after, spelling.join.trim());
        match (rest.strip_prefix(CLOSING), in_list) {
            (Some(""), Some(_)) => return Ok(()),
            (_, Some(_)) if rest.is_empty() => {
                return Err(Unread::Garbled("the list is never closed".into()));
            }
            (_, None) if rest.is_empty() => return Ok(()),
            _ => {}
        }
    }
}

/// A last cell with its name before it, as in `终点(2,2)`.
fn named_end(text: &str) -> Option<(i64, i64, &str)> {
    let (name, cell) = text.split_at(text.find('(')?);
    pair(cell, false).filter(|_| meaning(&name.trim().to_lowercase()) == Some(Meaning::End))
}

/// Adds the leading cells that are written `(1,2)` and followed by another, as nearly all are.
fn plain_cells<'t>(
    text: &'t str,
    target: &Target,
    coordinates: Coordinates,
    found: &mut Vec<Cell>,
) -> Result<&'t str, GaveUp> {
    let number = |bytes: &[u8], from: usize, end: u8| {
        let mut value = 0;
        for (at, &byte) in bytes.iter().enumerate().skip(from).take(9) {
            if !byte.is_ascii_digit() {
                return (byte == end && at > from).then_some((value, at + 1));
            }
            value = 10 * value + usize::from(byte - b'0');
        }
        None
    };
    let bytes = text.as_bytes();
    let mut at = 0;
    while bytes.get(at) == Some(&b'(')
        && let Some((first, middle)) = number(bytes, at + 1, b',')
        && let Some((second, end)) = number(bytes, middle, b')')
        && let (Some(b'('), Some(cell)) = (bytes.get(end), coordinates.cell(first, second))
    {
        target.watch(found.len())?;
        found.push(cell);
        at = end;
    }
    Ok(&text[at..])
}

fn cell(first: i64, second: i64, coordinates: Coordinates) -> Result<Cell, String> {
    let cell = || coordinates.cell(first.try_into().ok()?, second.try_into().ok()?);
    cell().ok_or_else(|| format!("({first},{second}) is outside the grid"))
}

/// What follows the text between two cells.
pub(super) fn after_link<'t>(text: &'t str, join: &str) -> &'t str {
    if text.starts_with('(') && join.is_empty() {
        return text;
    }
    let text = text.trim_start();
    if let Some(cell) = text.strip_prefix('-').filter(|it| it.starts_with('(') && join.is_empty()) {
        return cell;
    }
    let links = [join, "->", "-->", "=>", "==>", "→", ",", "，", "、", ";", "- ", ">"]
        .into_iter()
        .filter(|link| !link.is_empty());
    links.filter_map(|link| text.strip_prefix(link)).next().unwrap_or(text).trim_start()
}

/// `(1,2)`, `[1, 2]`, `(1 2)` or `1,2`, and what follows it. Alone on its line, `1 2` too.
pub(super) fn pair(text: &str, is_first: bool) -> Option<(i64, i64, &str)> {
    let inner = text.strip_prefix(OPENING);
    let (first, rest) = number(inner.unwrap_or(text))?;
    let after_comma = rest.trim_start().strip_prefix([',', '，']);
    let (second, rest) = number(after_comma.or(rest.strip_prefix([' ', '\t']))?)?;
    if inner.or(after_comma).is_none() && !(is_first && rest.is_empty()) {
        return None;
    }
    Some((
        first,
        second,
        if inner.is_some() { rest.trim_start().strip_prefix(CLOSING)? } else { rest },
    ))
}

/// The row, the column and what follows, if `text` begins with a cell that is written by `template`.
fn filled_in<'t>(text: &'t str, template: &Template) -> Option<(i64, i64, &'t str)> {
    let after = |text: &'t str, literal: &str| {
        literal.split_whitespace().try_fold(text, |text, word| text.trim_start().strip_prefix(word))
    };
    let mut numbers = [0; 2];
    let mut rest = after(text, &template.before)?;
    for (axis, literal) in &template.gaps {
        (numbers[usize::from(*axis == Axis::Col)], rest) = number(rest)?;
        rest = after(rest, literal)?;
    }
    Some((numbers[0], numbers[1], rest))
}

#[inline]
fn number(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with('-'));
    let (digits, rest) =
        text.split_at(sign + text.bytes().skip(sign).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The cell that `text` begins with and the moves that follow it, as in `(1,2) RD`.
fn start_of_moves<'t>(
    text: &'t str,
    target: &Target,
    spelling: &Spelling,
) -> Option<(Cell, Cow<'t, str>)> {
    let (first, second, rest) = pair(text, false).filter(|_| !fits_template(text, spelling))?;
    let rest = rest.trim_start_matches([' ', '\t', ':', ',']);
    let rest =
        in_english(Some(rest).filter(|it| !it.starts_with('(') && *it != "→")?, target.moves());
    let is_run = rest.starts_with(char::is_alphabetic) && are_moves(&rest) && !target.is_board();
    Some((cell(first, second, spelling.coordinates).ok().filter(|_| is_run)?, rest))
}

fn moves_from(
    start: Cell,
    text: &str,
    target: &Target,
    direction: Direction,
    found: &mut Vec<Cell>,
) -> Result<(), Unread> {
    if direction != Direction::FromEnd {
        return moves(Some(start), text, target, direction, found);
    }
    let read = moves(Some(start), text, target, Direction::FromStart, found);
    found.reverse();
    read
}

/// The start, and the cell after each move.
fn moves(
    start: Option<Cell>,
    text: &str,
    target: &Target,
    direction: Direction,
    found: &mut Vec<Cell>,
) -> Result<(), Unread> {
    let moves = target.moves();
    let mut steps = Vec::with_capacity(text.len().min(target.area()));
    for name in moves.split(text) {
        target.watch(steps.len())?;
        steps.push(moves.named(name));
        if steps.last() == Some(&None) {
            break;
        }
    }
    let unknown = || moves.split(text).find(|name| moves.named(name).is_none()).unwrap_or(text);
    if direction != Direction::FromStart {
        steps.reverse();
    }
    if direction == Direction::FromEnd {
        steps.iter_mut().for_each(|step| *step = step.map(Step::reversed));
    }
    let mut here = start.unwrap_or_else(|| target.start_of(steps.iter().map_while(|&step| step)));
    found.reserve(steps.len() + 1);
    found.push(here);
    for step in steps {
        let step = step.ok_or_else(|| {
            let flaw = format!("`{}` is none of the moves {}", excerpt(unknown()), moves.order());
            match Moves::ALL.iter().any(|all| all.named(unknown()).is_some()) {
                true => Unread::Flaw(flaw),
                false => Unread::Garbled(flaw),
            }
        })?;
        here = step.after(here).ok_or_else(|| "this move leaves the grid".to_owned())?;
        target.watch(found.len())?;
        found.push(here);
    }
    Ok(())
}

fn squares(text: &str, target: &Target, found: &mut Vec<Cell>) -> Result<(), Unread> {
    let (rows, cols) = target.size();
    let board = Board::new(rows, cols).map_err(|why| why.to_string())?;
    let parts = |letter: char| letter.is_whitespace() || ",;->→]'\"".contains(letter);
    for name in text.split(parts).filter(|name| !name.is_empty()) {
        let rank = name.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
        let outside = || match rank.is_some_and(|rank| rank.parse::<u64>().is_ok()) {
            true => format!("`{}` is no square of a {rows}x{cols} board", excerpt(name)).into(),
            false => unreadable(name),
        };
        target.watch(found.len())?;
        found.push(board.square(name).ok_or_else(outside)?);
    }
    Ok(())
}
