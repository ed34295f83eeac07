//! Pictures: dark is wall. The maze is found apart from its margin and its lettering. A lattice is
//! reduced to its cells, and anything else kept as pixels.

mod bands;
mod colours;
mod decode;
mod ends;
mod figure;
mod frame;
mod grey;
mod lattice;
mod marks;
mod outline;
mod pixels;
mod tiles;

pub(super) use decode::format;
use lattice::Lattice;
use outline::Outline;
pub(super) use pixels::Pixels;
use pixels::{Frame, Shade};

use super::{Draft, Format, Reader, Role, gaps, say};
use crate::error::refuse;
use crate::message::excerpt;
use crate::{Message, Result};

/// The names that mean something in a picture.
const COLOURS: [&str; 4] = ["green", "red", "grey", "gray"];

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
/// The maze, what its cells are, and its frame if more than a margin lies around that.
type Cropped = (Lattice, Cells, Option<Frame>);

pub(super) fn read(mut pixels: Pixels, reader: &Reader) -> Result<Draft> {
    let (start_colour, grey) = named_colours(reader)?;
    let (whole, corner) = (pixels.whole(), pixels.level(0, 0));
    grey.inspect(|&role| grey::repaint(&mut pixels, role));
    // Grey that was called road is road in the margin too.
    let is_margin_road = reader.pixels || reader.border_exits || pixels.level(0, 0) > corner;
    let figure = if reader.pixels { None } else { figure::find(&mut pixels)? };
    let may_have_grey = grey.is_none() && figure.is_none();
    let (Lattice { cuts, grid }, cells, maze) = if let Some(lattice) = figure {
        let rim = figure::outer_wall(&pixels)?;
        (lattice, Cells::Framed, rim.map(|rim| pixels.around(&rim, [2; 2])))
    } else {
        colours::darken_walls(&mut pixels);
        find_maze(&mut pixels, reader.pixels, is_margin_road)?
    };
    let frame = lattice::frame_of(&cuts);
    let is_map = cells == Cells::Pixels && maze.is_none();
    if may_have_grey && let Some(pixel) = grey::find(&pixels, Some(&cuts).filter(|_| !is_map))? {
        return refuse(say::grey_area(reader.alphabet.coordinates.name(pixel)));
    } else if grid.open_cells() == 0 {
        return refuse(say::all_dark());
    } else if pixels.shades.iter().all(|&shade| shade == Shade::Light) {
        if pixels.is_clear {
            return refuse(say::all_clear());
        } else if !reader.pixels {
            return refuse(say::blank_picture());
        }
    }
    let outline = if is_map && !is_margin_road { Outline::find(&pixels)? } else { None };
    let mut draft = Draft { gaps: gaps::in_outer_wall(&grid), ..Draft::new(grid, Format::Picture) };
    let ([height, width], (rows, cols)) = (frame.each_ref().map(|it| it.len()), draft.grid.size());
    let on_a_lattice = |more: Option<Message>| say::on_a_lattice(height, width, rows, cols, more);
    draft.remarks.notes.push(match cells {
        Cells::Bands => on_a_lattice(None),
        Cells::Framed => on_a_lattice(Some(say::inside_a_frame())),
        Cells::Tiles => on_a_lattice(Some(say::lines_are_no_walls())),
        Cells::Pixels if frame != whole => say::margin_is_wall(),
        Cells::Pixels => say::by_pixel(height, width),
    });
    let dark = |frame: &Frame| pixels.amount(frame, Shade::Dark);
    let has_legend = maze.is_some_and(|maze| dark(&maze) < dark(&whole));
    if has_legend {
        draft.remarks.guesses.push(say::left_out_lettering());
    }
    let is_colour = |name: &&str| COLOURS.iter().any(|colour| name.eq_ignore_ascii_case(colour));
    if let Some(name) = reader.alphabet.named().find(|name| !is_colour(name)).map(excerpt) {
        draft.remarks.guesses.push(say::unknown_colour(name));
    }
    marks::place(&mut draft, &pixels, &cuts, has_legend, start_colour)?;
    ends::settle(draft, reader, &pixels, (cells == Cells::Pixels).then_some(frame), outline)
}

/// The colour of the start, and the role of grey if it is named.
fn named_colours(reader: &Reader) -> Result<(Shade, Option<Role>)> {
    let [green, red, grey, gray] = COLOURS.map(|name| reader.alphabet.named_role(name));
    let grey = match grey.or(gray) {
        role @ (None | Some(Role::Wall | Role::Road)) if role == gray.or(grey) => role,
        _ => return refuse(say::role_of_grey()),
    };
    match [green, red] {
        [None | Some(Role::Start), None | Some(Role::Exit)] => Ok((Shade::Green, grey)),
        [None | Some(Role::Exit), None | Some(Role::Start)] => Ok((Shade::Red, grey)),
        _ => refuse(say::roles_of_colours()),
    }
}

fn find_maze(pixels: &mut Pixels, keeps_pixels: bool, is_margin_road: bool) -> Result<Cropped> {
    let whole = pixels.whole();
    let Some(drawn) = frame::without_margin(pixels, &whole, true).filter(|_| !keeps_pixels) else {
        return Ok((Lattice::of_pixels(pixels, &whole, |_, _| true)?, Cells::Pixels, None));
    };
    if let Some(tiles) = tiles::find_pale(pixels, &drawn)? {
        return Ok((tiles, Cells::Tiles, None));
    }
    let mut found = find_cells(pixels, &drawn, false)?;
    let mut cropped = None;
    // Lettering can pass for rows of light tiles.
    let is_coarse = |(lattice, cells): &Found| lattice.widest() > 4 && *cells != Cells::Tiles;
    if !found.as_ref().is_some_and(is_coarse)
        && !frame::is_walled(pixels, &drawn)
        && let Some((rest, cells)) = crop(pixels, &drawn)?
    {
        (cropped, found) = (Some(rest), cells);
    }
    if let Some((lattice, cells)) = found {
        return Ok((lattice, cells, cropped));
    }
    // Without a lattice or any grey, nothing at the edge is blur.
    let sharp = || frame::without_margin(pixels, &whole, false).filter(|_| pixels.is_crisp());
    let mut frame = cropped.clone().or_else(sharp).unwrap_or(drawn);
    // No way leads round an outer wall, but ways do lead round loose obstacles.
    if is_margin_road || cropped.is_none() && !frame::is_enclosed(pixels, &frame, |_, _| true) {
        (frame, cropped) = (whole, None);
    }
    Ok((Lattice::of_pixels(pixels, &frame, |_, _| true)?, Cells::Pixels, cropped))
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
    let is_lettered = |walled: &Frame| frame::has_lettering_around(pixels, walled, drawn);
    let walled = frame::of_outer_wall(pixels, drawn)?.filter(is_lettered);
    let Some(walled) = walled else { return Ok(None) };
    let found = find_cells(pixels, &walled, true)?;
    // A map of single pixels may have one large room.
    let is_map =
        found.is_none() && pixels.is_crisp() && pixels.least_side(&walled, Shade::Dark) < 85;
    Ok((!is_map).then_some((walled, found)))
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
