//! Holds a picture's ends to what was asked, and puts them in the picture's own coordinates.

use super::decode::refuse;
use super::frame;
use super::lattice::Lattice;
use super::pixels::{Frame, Pixels};
use crate::error::Result;
use crate::grid::Cell;
use crate::read::reader::{Ends, Reader};
use crate::read::reading::Draft;

/// `maze` is the frame of the draft's grid, if its cells are pixels.
pub(super) fn settle(
    mut draft: Draft,
    reader: &Reader,
    pixels: &Pixels,
    maze: Option<Frame>,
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
    if let Some(maze) = maze.as_ref().filter(|&maze| *maze != whole) {
        draft.grid = Lattice::of_pixels(pixels, &whole, maze)?.grid;
        let starts = draft.starts.iter_mut().map(|start| &mut start.0);
        for cell in starts.chain(&mut draft.exits).chain(draft.gaps.iter_mut().flatten()) {
            *cell = Cell::new(cell.row + maze[0].start, cell.col + maze[1].start);
        }
    }
    // The corners of a scan, or those beyond an outer wall, are outside the maze.
    let is_enclosed = |drawn: Frame| drawn != whole && frame::is_enclosed(pixels, &drawn);
    let has_margin = || frame::without_margin(pixels, &whole, false).is_some_and(is_enclosed);
    let (rows, cols) = draft.grid.size();
    draft.may_assume_corners = (lacks_start || lacks_exit)
        && (!lacks_start || draft.grid.is_open(Cell::new(0, 0)))
        && (!lacks_exit || draft.grid.is_open(Cell::new(rows - 1, cols - 1)))
        && (maze.is_none() || pixels.is_crisp() && !has_margin());

    // A pixel outside the maze shows that the caller takes the picture for a map.
    let [down, across] = maze.unwrap_or([0..rows, 0..cols]);
    for place in reader.starts.iter().chain(&reader.exits).chain(&reader.checkpoints) {
        let inside = |size| place.inside(size, reader.coordinates);
        if let Ok(cell) = inside((rows, cols)).or_else(|_| inside((whole[0].end, whole[1].end)))
            && !(down.contains(&cell.row) && across.contains(&cell.col))
        {
            let (cell, reading) = (reader.coordinates.name(cell), &draft.remarks.notes[0]);
            let remedy = "give a cell of the maze, or --pixels if the picture is a map";
            return refuse(&format!("{cell} is outside the maze: {reading}"), remedy);
        }
    }
    Ok(draft)
}
