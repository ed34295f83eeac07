//! The coloured patches of a picture.

use super::bands::Cuts;
use super::lattice::frame_of;
use super::pixels::{Frame, Pixels, Shade};
use crate::error::Result;
use crate::grid::Cell;
use crate::read::reading::Draft;

/// Pixels of one colour that touch, as `[row, col]`.
pub(super) struct Patch(pub(super) Vec<[u32; 2]>);

/// A patch marks the cell at its centre, and that of an exit also the cells that it fills.
pub(super) fn place(
    draft: &mut Draft,
    pixels: &Pixels,
    cuts: &[Cuts; 2],
    has_legend: bool,
    start: Shade,
) -> Result<()> {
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
    let maze = frame_of(cuts);
    let is_inside = |pixel: &[usize; 2]| (0..2).all(|axis| maze[axis].contains(&pixel[axis]));
    let colours = [
        (Shade::Green, "green", pixels.hues.green),
        (Shade::Red, "red", pixels.hues.red),
        (Shade::Blue, "blue", pixels.hues.blue),
    ];
    for (colour, name, _) in colours.into_iter().filter(|&(_, _, amount)| amount > 0) {
        let is_start = colour == start || colour == Shade::Blue && draft.starts.is_empty();
        let is_in_maze = pixels.amount(&maze, colour) > 0;
        // With a legend, marks count in the maze, or else close beside it.
        let within = [0, 1].map(|axis| {
            let (span, whole) = (&maze[axis], pixels.whole()[axis].end);
            let reach = (2 * span.len() / cuts[axis].len()).max(span.len() / 16);
            let reach = if has_legend { reach * usize::from(!is_in_maze) } else { whole };
            span.start.saturating_sub(reach)..whole.min(span.end + reach)
        });
        let ends = usize::from(!draft.starts.is_empty()) + usize::from(!draft.exits.is_empty());
        let may_mark = colour != Shade::Blue || ends == 1 || ends == 0 && is_in_maze;
        let found = if may_mark { patches(pixels, &within, colour)? } else { Vec::new() };
        let (routes, patches): (Vec<Patch>, Vec<Patch>) = found.into_iter().partition(is_route);
        if colour == Shade::Blue {
            // A single dot of blue is no route, but the end that is missing.
            if !(routes.is_empty() && matches!(&patches[..], [patch] if patch.is_dot())) {
                let what = "blue or purple in the picture is read as a route, and so as road";
                if is_in_maze {
                    draft.remarks.guess(what, "paint it black if it is wall");
                }
                break;
            }
            let what =
                format!("the blue dot is read as the {}", if is_start { "start" } else { "exit" });
            draft.remarks.guess(what, "--from and --to name other ends");
        } else if !routes.is_empty() {
            draft.remarks.notes.push(format!(
                "the {name} that runs across the picture is read as road, not as a mark"
            ));
        }
        for patch in patches {
            // An arrow or a word outside the wall stands for the gap beside it.
            let beside = cell(patch.centre());
            let gaps = draft.gaps.filter(|_| !is_in_maze).into_iter().flatten();
            let away = |gap: &Cell| gap.row.abs_diff(beside.row) + gap.col.abs_diff(beside.col);
            let centre = gaps.min_by_key(away).unwrap_or(beside);
            if is_start {
                draft.starts.push((centre, None));
                continue;
            }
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
            draft.exits.extend(filled.chain([centre]));
        }
    }
    draft.starts.dedup();
    Ok(())
}

/// The patches of `colour` in reading order, without the specks that JPEG leaves beside them.
pub(super) fn patches(pixels: &Pixels, within: &Frame, colour: Shade) -> Result<Vec<Patch>> {
    let (width, height) = (pixels.width, pixels.shades.len() / pixels.width);
    let mut unseen = vec![false; pixels.shades.len()];
    for (shades, row) in pixels.rows(within).zip(within[0].clone()) {
        for (unseen, &shade) in unseen[row * width + within[1].start..].iter_mut().zip(shades) {
            *unseen = shade == colour;
        }
    }
    let mut patches = Vec::new();
    for first in 0..unseen.len() {
        if !std::mem::take(&mut unseen[first]) {
            continue;
        }
        let (mut patch, mut done) = (vec![[(first / width) as u32, (first % width) as u32]], 0);
        pixels.meter.hold(size_of::<Patch>())?;
        while let Some(&[row, col]) = patch.get(done) {
            pixels.meter.tick(1)?;
            pixels.meter.hold(size_of::<[u32; 2]>())?;
            for row in row.saturating_sub(1)..(row + 2).min(height as u32) {
                let cols = col.saturating_sub(1)..(col + 2).min(width as u32);
                patch.extend(
                    cols.filter(|&col| {
                        std::mem::take(&mut unseen[row as usize * width + col as usize])
                    })
                    .map(|col| [row, col]),
                );
            }
            done += 1;
        }
        patches.push(Patch(patch));
    }
    let largest = patches.iter().map(|patch| patch.0.len()).max().unwrap_or(0);
    patches.retain(|patch| 16 * patch.0.len() >= largest);
    Ok(patches)
}

impl Patch {
    pub(super) fn frame(&self) -> Frame {
        [0, 1].map(|axis| {
            let (first, last) = self.0.iter().fold((u32::MAX, 0), |(first, last), pixel| {
                (first.min(pixel[axis]), last.max(pixel[axis]))
            });
            first as usize..last as usize + 1
        })
    }

    fn is_dot(&self) -> bool {
        let [rows, cols] = self.frame().map(|span| span.len());
        rows.max(cols) < 2 * rows.min(cols) && self.0.len() > rows * cols / 2
    }

    /// Its pixel that is nearest to the middle.
    pub(super) fn centre(&self) -> [usize; 2] {
        let middle = self.frame().map(|span| ((span.start + span.end - 1) / 2) as u32);
        let nearest = self
            .0
            .iter()
            .min_by_key(|pixel| pixel[0].abs_diff(middle[0]) + pixel[1].abs_diff(middle[1]));
        nearest.unwrap_or(&middle).map(|place| place as usize)
    }
}
