//! The cells and walls of a figure, as rectangles on whole pixels.

use image::RgbImage;

use super::figure::Figure;
use super::palette::{DARK_SQUARE, FINE_WALL, RULE, Rgb, WALL, WHITE};
use super::shade::Shade;
use super::shape::{Rect, Shape};
use crate::budget::Meter;
use crate::{Cell, GaveUp, sort};

/// More cells than this are one bitmap, which keeps an SVG small enough to open.
const MOST_AS_RECTS: usize = 1 << 18;
/// From this pitch on, cells are ruled off.
const RULED: u32 = 14;
/// Below this pitch, walls under a path are paler.
const FINE: u32 = 12;

/// The background of `figure`, with its top left corner at `corner` and `pitch` pixels to a cell.
pub(super) fn lay_out(
    figure: &Figure,
    corner: (u32, u32),
    pitch: u32,
    shapes: &mut Vec<Shape>,
    meter: &Meter,
) -> Result<(), GaveUp> {
    let (width, height) = (figure.grid.cols() as u32 * pitch, figure.grid.rows() as u32 * pitch);
    let wall = wall_colour(figure, pitch);
    if figure.grid.len() > MOST_AS_RECTS {
        meter.hold(3 * width as usize * height as usize)?;
        let mut image = RgbImage::from_pixel(width, height, WHITE.into());
        paint(figure, pitch, meter, &mut |[left, top, wide, high], colour| {
            for y in top..(top + high).min(height) {
                (left..(left + wide).min(width)).for_each(|x| image.put_pixel(x, y, colour.into()));
            }
        })?;
        shapes.push(Shape::Bitmap { corner, image });
    } else {
        let mut count = 0;
        paint(figure, pitch, meter, &mut |_, _| count += 1)?;
        // Each layer doubles as it grows.
        meter.hold(2 * count * size_of::<Rect>())?;
        let mut layers: Vec<(Rgb, Vec<Rect>)> = Vec::new();
        paint(figure, pitch, meter, &mut |[left, top, wide, high], colour| {
            let rect = [corner.0 + left, corner.1 + top, wide, high];
            match layers.iter_mut().find(|layer| layer.0 == colour) {
                Some(layer) => layer.1.push(rect),
                None => layers.push((colour, vec![rect])),
            }
        })?;
        // Rules lie over the cells, and walls over both.
        let layers =
            sort::by_key(layers, |it| 2 * u64::from(it.0 == wall) + u64::from(it.0 == RULE));
        shapes.extend(layers.into_iter().map(|(colour, rects)| Shape::Rects { rects, colour }));
    }
    let rim = fence_width(pitch).max(2).max(width.max(height) / 700);
    let (left, top) = (corner.0 - rim, corner.1 - rim);
    let (wide, high, right, bottom) =
        (width + 2 * rim, height + 2 * rim, corner.0 + width, corner.1 + height);
    let across = [top, bottom].map(|top| [left, top, wide, rim]);
    let rects = [across, [left, right].map(|left| [left, top, rim, high])].concat();
    shapes.push(Shape::Rects { rects, colour: WALL });
    Ok(())
}

pub(super) fn wall_colour(figure: &Figure, pitch: u32) -> Rgb {
    let is_bare = figure.scale.is_none() && !figure.grid.has_costs();
    if pitch < FINE && !figure.trails.is_empty() && is_bare { FINE_WALL } else { WALL }
}

pub(super) fn fence_width(pitch: u32) -> u32 {
    (pitch / 9).clamp(1, 4)
}

/// Gives `fill` the cells, the rules between them and the thin walls. Neighbours of one colour are
/// one rectangle, which keeps an SVG short.
fn paint(
    figure: &Figure,
    pitch: u32,
    meter: &Meter,
    fill: &mut dyn FnMut(Rect, Rgb),
) -> Result<(), GaveUp> {
    let grid = &figure.grid;
    let wall = wall_colour(figure, pitch);
    let (rows, cols) = (grid.rows() as u32, grid.cols() as u32);
    let cell = |row: u32, col: u32| Cell::new(row as usize, col as usize);
    let colour = |cell: Cell| match figure.shade(cell) {
        _ if !grid.is_open(cell) => Some(wall),
        Shade::Plain => (figure.is_board && !cell.is_light()).then_some(DARK_SQUARE),
        shade => Some(shade.colour()),
    };
    for row in 0..rows {
        meter.tick(grid.cols())?;
        let fill = |col, len, colour| fill([col * pitch, row * pitch, len * pitch, pitch], colour);
        runs(cols, |col| colour(cell(row, col)), fill);
    }
    if pitch >= RULED && !figure.is_board && !grid.has_fences() {
        (1..rows).for_each(|row| fill([0, row * pitch, cols * pitch, 1], RULE));
        (1..cols).for_each(|col| fill([col * pitch, 0, 1, rows * pitch], RULE));
    }
    if figure.shows_fences() {
        let width = fence_width(pitch);
        let line = |at: u32| (at * pitch).saturating_sub(width.div_ceil(2));
        let span = |at: u32, len: u32| line(at + len) + width - line(at);
        for row in 1..rows {
            meter.tick(grid.cols())?;
            let fence = |col| grid.has_fence_below(cell(row - 1, col)).then_some(wall);
            runs(cols, fence, |col, len, colour| {
                fill([line(col), line(row), span(col, len), width], colour)
            });
        }
        for col in 1..cols {
            meter.tick(grid.rows())?;
            let fence = |row| grid.has_fence_right_of(cell(row, col - 1)).then_some(wall);
            runs(rows, fence, |row, len, colour| {
                fill([line(col), line(row), width, span(row, len)], colour)
            });
        }
    }
    Ok(())
}

/// Calls `found` with the beginning, length and colour of each run of one colour in `0..len`.
fn runs(len: u32, colour: impl Fn(u32) -> Option<Rgb>, mut found: impl FnMut(u32, u32, Rgb)) {
    let mut begin = 0;
    let mut running = None;
    for at in 0..=len {
        let here = if at < len { colour(at) } else { None };
        if here != running {
            if let Some(colour) = running {
                found(begin, at - begin, colour);
            }
            (begin, running) = (at, here);
        }
    }
}
