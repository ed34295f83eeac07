//! Pictures: dark is wall. The maze is found apart from its margin and its lettering. A lattice is
//! reduced to its cells, and anything else kept as pixels.

mod bands;
mod colours;
mod decode;
mod figure;
mod frame;
mod lattice;
mod marks;
mod pixels;
mod tiles;

use image::ImageFormat;
use lattice::Lattice;
use pixels::{Frame, Pixels, Shade};

use super::gaps;
use super::meter::Meter;
use super::reader::{Ends, Reader};
use super::reading::{Draft, Format};
use crate::error::{InputError, Result};
use crate::grid::Cell;

/// The remedy for a lattice that was not meant.
const KEEP_PIXELS: &str = "--pixels makes a cell of each pixel";

/// What the cells of a picture are.
#[derive(Clone, Copy, PartialEq)]
enum Cells {
    Bands,
    /// Bands inside a line, which is left out.
    Framed,
    Tiles,
    Pixels,
}

type Found = (Lattice, Cells);

pub(super) fn format(input: &[u8]) -> Option<ImageFormat> {
    image::guess_format(input)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Gif | ImageFormat::Jpeg))
}

pub(super) fn read(
    input: &[u8],
    format: ImageFormat,
    reader: &Reader,
    meter: &Meter,
) -> Result<Draft> {
    let start_colour = marks::start_colour(reader)?;
    let mut pixels = Pixels::decode(input, format, meter)?;
    let figure = if reader.pixels { None } else { figure::find(&mut pixels)? };
    let (lattice, cells, maze) = match figure {
        Some(lattice) => {
            let rim = frame::of_outer_wall(&pixels, &pixels.whole())?;
            let maze = rim.map(|rim| rim.map(|span| span.start.saturating_sub(2)..span.end + 2));
            (lattice, Cells::Framed, maze)
        }
        None => {
            colours::darken_walls(&mut pixels);
            find_maze(&mut pixels, reader.pixels)?
        }
    };
    let frame = lattice.frame();
    let Lattice { cuts, grid } = lattice;
    if grid.open_cells() == 0 {
        let remedy = "draw walls dark on a light ground";
        return Err(InputError::new(
            "all that the picture shows is dark, so it has no road",
            remedy,
        )
        .into());
    }
    let gaps = gaps::in_outer_wall(&grid);
    let mut draft = Draft { gaps, ..Draft::new(grid, Format::Picture) };
    let is_doubtful = cells == Cells::Pixels && !pixels.is_crisp();
    describe(&mut draft, &frame, cells, reader.pixels);
    if pixels.hues.blue > 0 && pixels.amount(&frame, Shade::Blue) > 0 {
        let what = "blue or purple in the picture is read as a route, and so as road";
        draft.guess(what, "paint it black if it is wall");
    }
    let has_legend = maze.is_some_and(|maze| has_dark_outside(&pixels, &maze));
    if has_legend {
        let what = "what stands around the maze is left out, as a caption, legend or axes";
        draft.guess(what, "crop the picture to what is meant");
    }
    marks::note_unused_names(&mut draft, reader);
    marks::place(&mut draft, &pixels, &cuts, has_legend, start_colour)?;

    // The corners of a scan are more likely outside its maze than at its ends.
    let grid = &draft.grid;
    let has_start = !draft.starts.is_empty()
        || !reader.starts.is_empty()
        || matches!(reader.ends, Ends::ExitsOnly | Ends::Neither);
    let has_exit = !draft.exits.is_empty()
        || !reader.exits.is_empty()
        || reader.border_exits
        || matches!(reader.ends, Ends::StartOnly | Ends::Neither);
    draft.may_assume_corners = !is_doubtful
        && (has_start || grid.is_open(Cell::new(0, 0)))
        && (has_exit || grid.is_open(Cell::new(grid.rows() - 1, grid.cols() - 1)));
    Ok(draft)
}

/// The maze, what its cells are, and its frame if more than a margin lies around that.
fn find_maze(pixels: &mut Pixels, keeps_pixels: bool) -> Result<(Lattice, Cells, Option<Frame>)> {
    let whole = pixels.whole();
    let drawn = frame::without_margin(pixels, &whole, true).ok_or_else(|| {
        InputError::new("the picture is blank", "draw walls dark on a light ground")
    })?;
    let mut found = find_cells(pixels, &drawn, false)?;
    let mut cropped = None;
    // Lettering can pass for rows of light tiles.
    let is_coarse = found
        .as_ref()
        .is_some_and(|(lattice, cells)| lattice.widest() > 4 && *cells != Cells::Tiles);
    if !is_coarse
        && !frame::is_walled(pixels, &drawn)
        && let Some((rest, cells)) = crop(pixels, &drawn)?
    {
        (cropped, found) = (Some(rest), cells);
    }
    if let Some((lattice, cells)) = found.filter(|_| !keeps_pixels) {
        return Ok((lattice, cells, cropped));
    }
    // Without a lattice or any grey, nothing at the edge is blur.
    let sharp = || frame::without_margin(pixels, &whole, false).filter(|_| pixels.is_crisp());
    let frame = cropped.clone().or_else(sharp).unwrap_or(drawn);
    Ok((Lattice::of_pixels(pixels, frame)?, Cells::Pixels, cropped))
}

/// The part of `drawn` that is maze, with its cells, if the rest looks like lettering.
fn crop(pixels: &mut Pixels, drawn: &Frame) -> Result<Option<(Frame, Option<Found>)>> {
    let rest = frame::without_lettering(pixels, drawn)?;
    if rest != *drawn
        && let Some(rest) = frame::without_margin(pixels, &rest, true)
        && let Some(found) = find_cells(pixels, &rest, true)?
        && found.0.widest() > 4
        && found.0.grid.len() >= 9
    {
        return Ok(Some((rest, Some(found))));
    }
    let walled = frame::of_outer_wall(pixels, drawn)?;
    let Some(walled) = walled.filter(|walled| frame::has_lettering_around(pixels, walled, drawn))
    else {
        return Ok(None);
    };
    let found = find_cells(pixels, &walled, true)?;
    // A map of single pixels may have one large room.
    let is_map = found.is_none()
        && pixels.is_crisp()
        && pixels.sides(&walled, Shade::Dark).iter().any(|&percent| percent < 85);
    Ok((!is_map).then_some((walled, found)))
}

fn has_dark_outside(pixels: &Pixels, maze: &Frame) -> bool {
    pixels.frame(&pixels.whole(), |shade| shade == Shade::Dark).is_some_and(|dark| {
        (0..2).any(|axis| dark[axis].start < maze[axis].start || dark[axis].end > maze[axis].end)
    })
}

fn find_cells(pixels: &mut Pixels, frame: &Frame, is_cropped: bool) -> Result<Option<Found>> {
    if let Some(tiles) = tiles::find(pixels, frame)? {
        return Ok(Some((tiles, Cells::Tiles)));
    }
    let bands = Lattice::find(pixels, frame)?;
    // A frame's line would be the cell of a lattice that is far too fine.
    let rim = || frame::rim(pixels, frame).unwrap_or(0);
    if bands.as_ref().is_none_or(|bands| bands.widest() <= rim())
        && let Some(framed) = Lattice::inside_rim(pixels, frame)?
        && (bands.is_none() || framed.narrowest() >= 6 * rim())
    {
        return Ok(Some((framed, Cells::Framed)));
    }
    if bands.is_some() || pixels.is_crisp() {
        return Ok(bands.map(|bands| (bands, Cells::Bands)));
    }
    // Lines of a middle grey are neither dark nor light all along, until the threshold is moved.
    let (middle, (least, most)) = (pixels.middle(), pixels.range);
    let quarter = most.saturating_sub(least) / 4;
    for threshold in [middle.saturating_sub(quarter), middle.saturating_add(quarter)] {
        pixels.darken_below(threshold);
        let tiles = tiles::find(pixels, frame)?;
        pixels.darken_below(middle);
        if let Some(tiles) = tiles.filter(|tiles| tiles.grid.open_cells() < tiles.grid.len()) {
            return Ok(Some((tiles, Cells::Tiles)));
        }
    }
    // Other pictures that get here have their pixels as coordinates, which must not change.
    if is_cropped || pixels.hues.blue > 0 && pixels.amount(frame, Shade::Blue) > 0 {
        return Ok(Lattice::even(pixels, frame)?.map(|bands| (bands, Cells::Bands)));
    }
    Ok(None)
}

fn describe(draft: &mut Draft, frame: &Frame, cells: Cells, keeps_pixels: bool) {
    let (height, width) = (frame[0].len(), frame[1].len());
    let (rows, cols) = draft.grid.size();
    let lattice =
        format!("the picture's {height}x{width} pixels lie on a lattice of {rows}x{cols} cells");
    let margin = match (frame[0].start, frame[1].start) {
        (0, 0) => String::new(),
        (top, left) => format!(", after a margin of {top} rows and {left} columns"),
    };
    draft.notes.push(match cells {
        Cells::Bands => format!("{lattice}; {KEEP_PIXELS}"),
        Cells::Framed => format!("{lattice}, inside a frame that is left out; {KEEP_PIXELS}"),
        Cells::Tiles => format!("{lattice}, and the lines between them are no walls; {KEEP_PIXELS}"),
        Cells::Pixels if keeps_pixels => format!("the picture is solved pixel by pixel, as {height}x{width} cells{margin}"),
        Cells::Pixels => format!("the picture has no coarser lattice, so it is solved pixel by pixel, as {height}x{width} cells{margin}"),
    });
}
