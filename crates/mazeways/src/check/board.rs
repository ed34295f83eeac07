//! Reads a walk that is written as a grid of step numbers.

use super::course::Course;
use super::lines::Lines;
use super::walk::{Item, Walk};
use crate::{Cell, Result};

fn entries(row: &str) -> impl Iterator<Item = &str> {
    row.split(|letter: char| letter.is_whitespace() || ",|[]".contains(letter))
        .filter(|entry| !entry.is_empty())
}

/// Whether `text` is as wide as the course, and has just numbers and single signs.
pub(super) fn is_row(text: &str, course: &Course) -> bool {
    let cols = course.size().1;
    let is_entry = |entry: &str| {
        entry.parse::<i64>().is_ok() || entry.chars().count() == 1 && !"UDLRudlr".contains(entry)
    };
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

pub(super) fn read(lines: &mut Lines, course: &Course) -> Result<Walk> {
    let (rows, mut walk) = (course.size().0, Walk::default());
    let (mut steps, mut row_lines) = (Vec::new(), Vec::new());
    for row in 0..rows {
        let line = lines.peek(row)?;
        let Some(line) = line.filter(|line| is_row(&line.text, course)) else {
            walk.lines.extend(line.map(|line| line.number).or(row_lines.last().copied()));
            walk.flaw = Some(match line {
                Some(_) => format!("a row of the board needs {} numbers or dots", course.size().1),
                None => format!("the board ends after {row} of its {rows} rows"),
            });
            return Ok(walk);
        };
        row_lines.push(line.number);
        walk.span += 1;
        let numbered = entries(&line.text).enumerate();
        steps.extend(
            numbered.filter_map(|(col, entry)| {
                Some((entry.parse::<usize>().ok()?, Cell::new(row, col)))
            }),
        );
    }
    // Boards that are numbered from 1 often have 0 where there is no step.
    let zeros = steps.iter().filter(|step| step.0 == 0).count();
    let from_one = course.start().is_some_and(|start| steps.contains(&(1, start)));
    steps.retain(|&(step, cell)| {
        step > 0 || course.is_open(cell) && (course.is_board() || zeros == 1 && !from_one)
    });
    steps.sort_unstable();

    let first = steps.first().map_or(0, |step| step.0.min(2));
    let first = if first == 2 && course.start().is_none() { 1 } else { first };
    walk.item = Item::Step(first);
    for (expected, &(step, cell)) in (first..).zip(&steps) {
        walk.lines.push(row_lines[cell.row]);
        if step != expected {
            walk.flaw_at = Some(cell);
            walk.flaw = Some(match walk.cells.last().filter(|_| step < expected) {
                Some(&other) => format!(
                    "{step} is written twice, at {} and {}",
                    course.name(other),
                    course.name(cell)
                ),
                None => format!("{expected} is missing from the board"),
            });
            break;
        }
        walk.cells.push(cell);
    }
    if walk.lines.is_empty() {
        walk.lines.push(row_lines[0]);
    }
    Ok(walk)
}
