//! Pictures: dark is wall. A lattice is reduced to its bands, and anything else kept as pixels.

mod bands;
mod marks;
mod pixels;

use bands::{Cuts, Edges};
use image::ImageFormat;
use marks::Patch;
use pixels::{Frame, Pixels, Shade};

use super::gaps;
use super::meter::Meter;
use super::reader::Reader;
use super::reading::{Draft, Format};
use crate::error::{InputError, Result};
use crate::grid::{Bits, Cell, Grid};

/// Where the edges are not exactly regular, those under these percentages of the heaviest are
/// taken for noise.
const NOISE_LEVELS: [usize; 4] = [0, 4, 12, 25];

pub(super) fn format(input: &[u8]) -> Option<ImageFormat> {
    image::guess_format(input)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Gif | ImageFormat::Jpeg))
}

pub(super) fn read(
    input: &[u8],
    format: ImageFormat,
    _reader: &Reader,
    meter: &Meter,
) -> Result<Draft> {
    let mut pixels = Pixels::decode(input, format, meter)?;
    marks::darken_coloured_walls(&mut pixels);
    let frame = without_margin(&pixels).ok_or_else(|| {
        InputError::new("the picture is blank", "draw walls dark on a light ground")
    })?;
    let edges = Edges::of(&pixels, &frame)?;
    let noisy = NOISE_LEVELS.into_iter().filter_map(|least| lattice(&pixels, &edges, Some(least)));
    let lattice = match lattice(&pixels, &edges, None) {
        Some(exact)
            if exact.0.iter().all(|cuts| cuts.windows(2).all(|band| band[1] - band[0] > 1)) =>
        {
            Some(exact)
        }
        // A band of one pixel may be blur.
        exact => exact.into_iter().chain(noisy).min_by_key(|(_, grid)| grid.len()),
    };
    let (height, width) = (frame[0].len(), frame[1].len());
    let (cuts, grid, note) = match lattice {
        Some((cuts, grid)) => {
            let note = format!(
                "the picture's {height}x{width} pixels lie on a lattice of {}x{} cells",
                grid.rows(),
                grid.cols()
            );
            (cuts, grid, note)
        }
        None => {
            let mut open = Bits::new();
            for row in frame[0].clone() {
                meter.tick(width)?;
                frame[1].clone().for_each(|col| open.push(pixels.at(row, col) != Shade::Dark));
            }
            let note = format!(
                "the picture has no coarser lattice, so it is solved pixel by pixel, as {height}x{width} cells"
            );
            (
                frame.map(|span| (span.start..=span.end).collect()),
                Grid::from_bits(width, open),
                note,
            )
        }
    };
    let mut draft = Draft {
        gaps: gaps::in_outer_wall(&grid),
        notes: vec![note],
        ..Draft::new(grid, Format::Picture)
    };
    place_marks(&mut draft, &pixels, &cuts)?;
    Ok(draft)
}

/// The frame of the outer wall or, where there is none, of all that is drawn.
fn without_margin(pixels: &Pixels) -> Option<Frame> {
    let walled = pixels
        .frame(|shade| shade == Shade::Dark)
        .map(|frame| without_fringe(pixels, frame))
        .filter(|[rows, cols]| {
            let sides = rows.clone().flat_map(|row| [(row, cols.start), (row, cols.end - 1)]);
            let ends = cols.clone().flat_map(|col| [(rows.start, col), (rows.end - 1, col)]);
            let dark =
                sides.chain(ends).filter(|&(row, col)| pixels.at(row, col) == Shade::Dark).count();
            let has_inside =
                rows.clone().any(|row| cols.clone().any(|col| pixels.at(row, col) != Shade::Dark));
            has_inside && 10 * dark >= 7 * 2 * (rows.len() + cols.len())
        });
    walled.or_else(|| pixels.frame(|shade| shade != Shade::Light))
}

/// Leaves out the stray pixels that blur puts just outside a wall.
fn without_fringe(pixels: &Pixels, mut frame: Frame) -> Frame {
    for axis in [0, 1] {
        let (span, across) = (frame[axis].clone(), frame[1 - axis].clone());
        let percent_dark = |line: usize| {
            let shade =
                |at: usize| if axis == 0 { pixels.at(line, at) } else { pixels.at(at, line) };
            across.clone().filter(|&at| shade(at) == Shade::Dark).count() as u64 * 100
                / across.len() as u64
        };
        let is_fringe =
            |line, inner| span.len() > 4 && percent_dark(line) < 30 && percent_dark(inner) > 70;
        frame[axis].start += usize::from(is_fringe(span.start, span.start + 1));
        frame[axis].end -= usize::from(is_fringe(span.end - 1, span.end.wrapping_sub(2)));
    }
    frame
}

fn lattice(pixels: &Pixels, edges: &[Edges; 2], least: Option<usize>) -> Option<([Cuts; 2], Grid)> {
    let cuts = edges.each_ref().map(|edges| edges.cuts(least));
    let alternating = edges[0].alternating(&cuts[0]).zip(edges[1].alternating(&cuts[1]));
    let uniform = bands::uniform(&cuts[0]).zip(bands::uniform(&cuts[1]));
    [(alternating, true), (uniform, false)].into_iter().find_map(|(cuts, has_posts)| {
        let cuts: [Cuts; 2] = cuts?.into();
        let grid = reduce(pixels, &cuts, has_posts)?;
        Some((cuts, grid))
    })
}

/// A cell for each two bands that cross; `None` if one is neither dark nor light, or after a stop.
fn reduce(pixels: &Pixels, [down, across]: &[Cuts; 2], has_posts: bool) -> Option<Grid> {
    let core = |band: &[usize]| {
        let blur = (band[1] - band[0]).div_ceil(8).min(2) * usize::from(band[1] - band[0] > 2);
        band[0] + blur..band[1] - blur
    };
    let mut open = Bits::new();
    for (row, rows) in down.windows(2).map(core).enumerate() {
        for (col, cols) in across.windows(2).map(core).enumerate() {
            if !pixels.meter.goes_on(rows.len() * cols.len()) {
                return None;
            }
            let shades =
                || rows.clone().flat_map(|row| cols.clone().map(move |col| pixels.at(row, col)));
            let [dark, light] = [Shade::Dark, Shade::Light]
                .map(|wanted| shades().filter(|&shade| shade == wanted).count());
            // A line may end in the middle of a post.
            let is_post = has_posts && row % 2 == 0 && col % 2 == 0;
            // A line of two pixels has no middle, so its blur must be let pass.
            let purity = if rows.len().min(cols.len()) == 2 && has_posts { 6 } else { 50 };
            if !is_post && purity * dark.min(light) > dark + light {
                return None;
            }
            open.push(if is_post {
                dark == 0
            } else {
                dark <= light || 2 * dark < rows.len() * cols.len() && light > 0
            });
        }
    }
    Some(Grid::from_bits(across.len() - 1, open))
}

/// A patch marks the cell at its centre, and a red one also the cells that it fills.
fn place_marks(draft: &mut Draft, pixels: &Pixels, cuts: &[Cuts; 2]) -> Result<()> {
    let band = |axis: usize, place: usize| {
        cuts[axis].partition_point(|&cut| cut <= place).clamp(1, cuts[axis].len() - 1) - 1
    };
    let cell = |[row, col]: [usize; 2]| Cell::new(band(0, row), band(1, col));
    let is_route = |patch: &Patch| {
        let spans = patch.frame();
        (0..2).all(|axis| {
            band(axis, spans[axis].end - 1) - band(axis, spans[axis].start)
                > (cuts[axis].len() / 3).max(3)
        })
    };
    for (colour, name) in [(Shade::Green, "green"), (Shade::Red, "red")] {
        let (routes, patches): (Vec<Patch>, Vec<Patch>) =
            marks::patches(pixels, colour)?.into_iter().partition(is_route);
        if !routes.is_empty() {
            draft.notes.push(format!(
                "the {name} that runs across the picture is read as road, not as a mark"
            ));
        }
        for patch in patches {
            if colour == Shade::Green {
                draft.starts.push((cell(patch.centre()), None));
                continue;
            }
            let is_inside = |pixel: &[usize; 2]| {
                (0..2).all(|axis| {
                    (cuts[axis][0]..cuts[axis][cuts[axis].len() - 1]).contains(&pixel[axis])
                })
            };
            pixels.meter.tick(patch.0.len())?;
            pixels.meter.afford(patch.0.len() * size_of::<Cell>())?;
            let mut cells: Vec<Cell> = patch
                .0
                .iter()
                .map(|pixel| pixel.map(|place| place as usize))
                .filter(is_inside)
                .map(cell)
                .collect();
            cells.sort_unstable();
            let area = |cell: Cell| {
                (cuts[0][cell.row + 1] - cuts[0][cell.row])
                    * (cuts[1][cell.col + 1] - cuts[1][cell.col])
            };
            let filled = cells
                .chunk_by(Cell::eq)
                .filter(|run| 4 * run.len() > 3 * area(run[0]))
                .map(|run| run[0]);
            draft.exits.extend(filled.chain([cell(patch.centre())]));
        }
    }
    draft.starts.dedup();
    Ok(())
}
