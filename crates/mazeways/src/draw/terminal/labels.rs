//! The text of each cell, for a terminal that is wide enough.

use super::sign::Sign;
use crate::GaveUp;
use crate::budget::Meter;
use crate::draw::figure::{Figure, MOST_LABELLED, Marker};
use crate::draw::shade::Shade;

/// One for each cell, or none at all. An empty one leaves the cell to its sign.
pub(super) fn all(
    figure: &Figure,
    first_step: usize,
    meter: &Meter,
) -> Result<Vec<String>, GaveUp> {
    let (grid, rules) = (&figure.grid, &figure.rules);
    let mut labels = of_answer(figure, first_step);
    let has_answer = !labels.is_empty();
    let has_signs = grid.arrows.is_some() || !rules.course.checkpoints.is_empty();
    if grid.len() > MOST_LABELLED
        || !(grid.has_costs() || rules.course.in_order || has_answer && has_signs)
    {
        return Ok(labels);
    }
    labels.resize(grid.len(), String::new());
    let signs = Sign::all(figure, true, meter)?;
    for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
        let (label, sign) = (&mut labels[grid.index(cell)], signs[grid.index(cell)]);
        let is_bare = sign.rank < 2 && matches!(figure.shade(cell), Shade::Plain | Shade::Cost(_));
        if label.is_empty() && !is_bare {
            label.push(sign.letter);
        }
        label.extend(grid.arrow(cell));
        if grid.has_costs() {
            let cost = grid.cost(cell);
            *label = if has_answer { format!("{label}:{cost}") } else { format!("{label}{cost}") };
        }
    }
    for (cell, number) in rules.numbered() {
        let name =
            number.map_or(Marker::Checkpoint.letter().into(), |number| format!("({number})"));
        labels[grid.index(cell)].insert_str(0, &name);
    }
    Ok(labels)
}

fn of_answer(figure: &Figure, first_step: usize) -> Vec<String> {
    let grid = &figure.grid;
    let mut labels = figure.labels(first_step);
    for mark in &figure.marks {
        if let Some(label) = labels.get_mut(grid.index(mark.cell)) {
            *label = match &mark.text {
                Some(text) => format!("[{text}]"),
                None if figure.numbers_steps() || mark.marker == Marker::Bad => {
                    format!("{}{label}", mark.marker.letter())
                }
                None => String::new(),
            };
        }
    }
    labels
}
