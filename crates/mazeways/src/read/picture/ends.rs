//! Holds a picture's ends to what was asked, and puts them in the picture's own coordinates.

use super::frame;
use super::lattice::Lattice;
use super::outline::Outline;
use super::pixels::{Frame, Pixels, area, holds};
use crate::error::refuse;
use crate::read::{Draft, Ends, Reader, say};
use crate::{Cell, Result};

/// `maze` is the frame of the draft's grid, if its cells are pixels.
pub(super) fn settle(
    mut draft: Draft,
    reader: &Reader,
    pixels: &Pixels,
    maze: Option<Frame>,
    outline: Option<Outline>,
) -> Result<Draft> {
    let [has_start, has_exit] = draft.marks().map(|cells| !cells.is_empty());
    let lacks_start = !has_start && !reader.gives_start() && reader.ends.has_start();
    let needs_exit = reader.ends.has_exit() && (reader.ends != Ends::ExitsOnly || !has_start);
    let lacks_exit = !has_exit && !reader.gives_exit() && needs_exit;
    if lacks_start && has_exit {
        return refuse(say::only_exit_marked());
    } else if lacks_exit && has_start {
        return refuse(say::only_start_marked());
    }
    let whole = pixels.whole();
    let frame = maze.clone().unwrap_or([0..draft.grid.rows(), 0..draft.grid.cols()]);
    let starts = draft.course.starts.iter_mut();
    for cell in starts.chain(&mut draft.course.exits).chain(draft.gaps.iter_mut().flatten()) {
        *cell = Cell::new(cell.row + frame[0].start, cell.col + frame[1].start);
    }
    let given = &reader.course;
    let places = given.starts.iter().chain(&given.exits).chain(&given.checkpoints);
    let sizes = [maze.is_none().then(|| draft.grid.size()), Some((whole[0].end, whole[1].end))];
    let named = places.filter_map(|place| {
        sizes
            .iter()
            .flatten()
            .find_map(|&size| place.inside(size, reader.alphabet.coordinates).ok())
    });
    // An end outside the maze shows that the caller takes the picture for a map.
    let mut stray = named.clone().find(|cell| !holds(&frame, cell.row, cell.col));
    if let Some(outline) = outline {
        let starts = draft.course.starts.iter_mut().filter(|_| given.starts.is_empty());
        let exits = draft.course.exits.iter_mut().filter(|_| given.exits.is_empty());
        let marks: Vec<&mut Cell> = starts.chain(exits).collect();
        let far = marks.iter().map(|mark| **mark).find(|&mark| outline.entry(mark).is_none());
        let outside = named.clone().find(|cell| !outline.contains(cell.row, cell.col, 0)).or(far);
        if outline.is_alone || outside.is_none() && marks.len() + named.count() > 0 {
            marks.into_iter().for_each(|mark| *mark = outline.entry(*mark).unwrap_or(*mark));
            let is_inside = |row, col| outline.contains(row, col, 0);
            draft.grid = Lattice::of_pixels(pixels, &whole, is_inside)?.grid;
            (stray, draft.gaps, draft.remarks.notes[0]) = (outside, None, say::margin_is_wall());
        }
    }
    if let Some(cell) = stray {
        let (cell, reading) = (reader.alphabet.coordinates.name(cell), &draft.remarks.notes[0]);
        return refuse(say::outside_the_maze(cell, reading));
    } else if maze.is_some() && draft.grid.len() < area(&whole) {
        draft.grid = Lattice::of_pixels(pixels, &whole, |row, col| holds(&frame, row, col))?.grid;
    }
    draft.course.starts.dedup();
    // The corners of a scan, or those beyond an outer wall, are outside the maze.
    let drawn = || frame::without_margin(pixels, &whole, false).filter(|drawn| *drawn != whole);
    let has_margin = || drawn().is_some_and(|it| frame::is_enclosed(pixels, &it, |_, _| true));
    let (rows, cols) = draft.grid.size();
    draft.may_assume_corners = (lacks_start || lacks_exit)
        && (!lacks_start || draft.grid.is_open(Cell::new(0, 0)))
        && (!lacks_exit || draft.grid.is_open(Cell::new(rows - 1, cols - 1)))
        && (maze.is_none() || pixels.is_crisp() && !has_margin());
    Ok(draft)
}
