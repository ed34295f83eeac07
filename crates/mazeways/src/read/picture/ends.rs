//! Holds a picture's ends to what was asked, and puts them in the picture's own coordinates.

use super::decode::refuse;
use super::frame;
use super::lattice::Lattice;
use super::outline::Outline;
use super::pixels::{Frame, Pixels, area, holds};
use crate::error::Result;
use crate::grid::Cell;
use crate::read::reader::{Ends, Reader};
use crate::read::reading::Draft;

pub(super) const WALLED: &str =
    "the picture is solved pixel by pixel, and its margin is wall; --pixels opens it";

/// `maze` is the frame of the draft's grid, if its cells are pixels.
pub(super) fn settle(
    mut draft: Draft,
    reader: &Reader,
    pixels: &Pixels,
    maze: Option<Frame>,
    outline: Option<Outline>,
) -> Result<Draft> {
    let lacks_start = draft.starts.is_empty()
        && (reader.starts.is_empty() && !reader.any_start)
        && !matches!(reader.ends, Ends::ExitsOnly | Ends::Neither);
    let lacks_exit = draft.exits.is_empty()
        && !(reader.names_exits() || reader.has_free_end())
        && !matches!(reader.ends, Ends::StartOnly | Ends::Neither)
        && (reader.ends != Ends::ExitsOnly || draft.starts.is_empty());
    if lacks_start && !draft.exits.is_empty() {
        return refuse("the picture marks an exit, but no start", "give --from ROW,COL");
    } else if lacks_exit && !draft.starts.is_empty() {
        return refuse("the picture marks a start, but no exit", "give --to ROW,COL");
    }
    let whole = pixels.whole();
    let frame = maze.clone().unwrap_or([0..draft.grid.rows(), 0..draft.grid.cols()]);
    let starts = draft.starts.iter_mut().map(|start| &mut start.0);
    for cell in starts.chain(&mut draft.exits).chain(draft.gaps.iter_mut().flatten()) {
        *cell = Cell::new(cell.row + frame[0].start, cell.col + frame[1].start);
    }
    let places = reader.starts.iter().chain(&reader.exits).chain(&reader.checkpoints);
    let sizes = [maze.is_none().then(|| draft.grid.size()), Some((whole[0].end, whole[1].end))];
    let given = places.filter_map(|place| {
        sizes.iter().flatten().find_map(|&size| place.inside(size, reader.coordinates).ok())
    });
    // An end outside the maze shows that the caller takes the picture for a map.
    let mut stray = given.clone().find(|cell| !holds(&frame, cell.row, cell.col));
    if let Some(outline) = outline {
        let starts =
            draft.starts.iter_mut().map(|start| &mut start.0).filter(|_| reader.starts.is_empty());
        let exits = draft.exits.iter_mut().filter(|_| reader.exits.is_empty());
        let marks: Vec<&mut Cell> = starts.chain(exits).collect();
        let far = marks.iter().map(|mark| **mark).find(|&mark| outline.entry(mark).is_none());
        let outside = given.clone().find(|cell| !outline.contains(cell.row, cell.col, 0)).or(far);
        if outline.is_alone || outside.is_none() && marks.len() + given.count() > 0 {
            marks.into_iter().for_each(|mark| *mark = outline.entry(*mark).unwrap_or(*mark));
            let is_inside = |row, col| outline.contains(row, col, 0);
            draft.grid = Lattice::of_pixels(pixels, &whole, is_inside)?.grid;
            (stray, draft.gaps, draft.remarks.notes[0]) = (outside, None, WALLED.into());
        }
    }
    if let Some(cell) = stray {
        let (cell, reading) = (reader.coordinates.name(cell), &draft.remarks.notes[0]);
        let remedy = "give a cell of the maze, or --pixels if the picture is a map";
        return refuse(&format!("{cell} is outside the maze: {reading}"), remedy);
    } else if maze.is_some() && draft.grid.len() < area(&whole) {
        draft.grid = Lattice::of_pixels(pixels, &whole, |row, col| holds(&frame, row, col))?.grid;
    }
    draft.starts.dedup();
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
