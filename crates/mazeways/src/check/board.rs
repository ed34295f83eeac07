//! Reads a walk that is written as a grid of step numbers.

use super::lines::Lines;
use super::parts::unlabelled;
use super::source;
use super::target::Target;
use super::walk::{Item, Walk};
use crate::grid::Step;
use crate::{Cell, GaveUp, Result, Spelling};

fn entries(row: &str) -> impl Iterator<Item = &str> {
    row.split(|letter: char| letter.is_whitespace() || ",|[]".contains(letter))
        .filter(|entry| !entry.is_empty())
}

fn is_entry(entry: &str) -> bool {
    entry.parse::<i64>().is_ok()
        || ["null", "None", "nil"].contains(&entry)
        || entry.chars().count() == 1 && !"UDLRudlr".contains(entry)
}

/// Whether `text` is as wide as the target, and has just numbers and single signs.
pub(super) fn is_row(text: &str, target: &Target) -> bool {
    let cols = target.size().1;
    let has_pairs = || match text.matches('[').count() {
        0 => text
            .split_whitespace()
            .all(|word| word.split(',').filter(|part| !part.is_empty()).count() == 2),
        lists => lists > 1 || cols == 2 || !text.ends_with([']', ',']),
    };
    !text.starts_with('(')
        && !text.starts_with("[[")
        && entries(text).all(is_entry)
        && entries(text).count() == cols
        && !has_pairs()
}

/// Reads a board that has a line for each row.
pub(super) fn read(lines: &mut Lines, target: &Target, spelling: &Spelling) -> Result<Walk> {
    let (height, cols) = target.size();
    let first = lines.peek(0)?.map(|line| (line.number, line.text.clone()));
    let mut rows = Vec::from_iter(first);
    while rows.len() < height {
        let (line, flaw) = match lines.peek(rows.len())? {
            Some(line) if is_row(unlabelled(&line.text, spelling), target) => {
                rows.push((line.number, unlabelled(&line.text, spelling).to_owned()));
                continue;
            }
            Some(line) => (line.number, format!("a row of the board needs {cols} numbers or dots")),
            None => (
                rows[rows.len() - 1].0,
                format!("the board ends after {} of its {height} rows", rows.len()),
            ),
        };
        return Ok(Walk {
            lines: vec![line],
            flaw: Some(flaw),
            is_unread: lines.peek(rows.len())?.is_some(),
            span: rows.len(),
            ..Walk::default()
        });
    }
    Ok(Walk { span: height, ..of_rows(&rows, target)? })
}

/// Reads `text`, which begins on `line`, if it has the shape of the board as a list of lists.
pub(super) fn from_list(text: &str, line: u64, target: &Target) -> Option<Result<Walk, GaveUp>> {
    let (height, cols) = target.size();
    let rows = source::innermost(text).map(|row| {
        (entries(row).count() == cols && entries(row).all(is_entry)).then(|| (line, row.to_owned()))
    });
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    // Two columns with zeros where there is no step are more likely a list of cells.
    let zeros =
        || rows.iter().flat_map(|row| entries(&row.1)).filter(|&entry| entry == "0").count();
    (rows.len() == height && (cols != 2 || zeros() < 2) && source::is_tidy(text))
        .then(|| of_rows(&rows, target))
}

/// Each row comes with its line.
fn of_rows(rows: &[(u64, String)], target: &Target) -> Result<Walk, GaveUp> {
    let mut steps = Vec::new();
    let mut walk = Walk::default();
    for (row, (_, text)) in rows.iter().enumerate() {
        for (col, entry) in entries(text).enumerate() {
            target.watch(row * target.size().1 + col)?;
            if let Ok(step) = entry.parse::<usize>() {
                steps.push((step, Cell::new(row, col)));
            }
        }
    }
    // Boards that are numbered from 1 often have 0 where there is no step.
    let zeros = steps
        .iter()
        .filter(|step| step.0 == 0 && (target.is_open(step.1) || !target.is_board()))
        .count();
    let from_one = target.start().is_some_and(|start| steps.contains(&(1, start)));
    // A tour from any square that lacks just one differs from a whole one only by its first move.
    let first = steps.iter().find(|step| step.0 == 1).map(|step| step.1);
    let begins = |zero: Cell| match (target.start(), first) {
        (None, Some(first)) => {
            Step::between(zero, first).is_some_and(|step| target.moves().steps().contains(&step))
        }
        _ => !from_one,
    };
    steps.retain(|&(step, cell)| step > 0 || target.is_open(cell) && zeros == 1 && begins(cell));
    steps.sort_unstable();

    let lacks_start = target.start().is_some_and(|start| steps.iter().all(|step| step.1 != start));
    let first = steps.first().map_or(0, |step| step.0.min(1 + usize::from(lacks_start)));
    walk.item = Item::Step(first);
    for (expected, &(step, cell)) in (first..).zip(&steps) {
        target.watch(expected)?;
        walk.lines.push(rows[cell.row].0);
        if step != expected {
            walk.flaw_at = Some(cell);
            walk.flaw = Some(match walk.cells.last().filter(|_| step < expected) {
                Some(&other) => format!(
                    "{step} is written twice, at {} and {}",
                    target.name(other),
                    target.name(cell)
                ),
                None => format!("{expected} is missing from the board"),
            });
            break;
        }
        walk.cells.push(cell);
    }
    if walk.lines.is_empty() {
        walk.lines.push(rows[0].0);
    }
    Ok(walk)
}
