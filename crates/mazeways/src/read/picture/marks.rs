//! The coloured patches of a picture.

use std::{mem::replace, ops::Range};

use super::bands::Cuts;
use super::lattice::frame_of;
use super::pixels::{Frame, Hues, Pixels, Shade, holds};
use crate::read::{Draft, say};
use crate::{Cell, Result};

/// Pixels that touch, as `[row, col]`.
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
    let cell = |pixel: Cell| Cell::new(band(0, pixel.row), band(1, pixel.col));
    let is_route = |patch: &Patch| {
        let length = |axis, span: &Range<usize>| band(axis, span.end - 1) - band(axis, span.start);
        (0..2).all(|axis| length(axis, &patch.frame()[axis]) > (cuts[axis].len() / 3).max(3))
    };
    let maze = frame_of(cuts);
    let Hues { green, red, blue, .. } = pixels.hues;
    let colours = [(Shade::Green, green), (Shade::Red, red), (Shade::Blue, blue)];
    for (colour, _) in colours.into_iter().filter(|&(_, amount)| amount > 0) {
        let is_start = colour == start || colour == Shade::Blue && draft.course.starts.is_empty();
        let is_in_maze = pixels.amount(&maze, colour) > 0;
        // With a legend, marks count in the maze, or else close beside it.
        let reach =
            [0, 1].map(|axis| (2 * maze[axis].len() / cuts[axis].len()).max(maze[axis].len() / 16));
        let near = pixels.around(&maze, if is_in_maze { [0; 2] } else { reach });
        let within = if has_legend { near } else { pixels.whole() };
        let ends = draft.marks().iter().filter(|cells| !cells.is_empty()).count();
        let may_mark = colour != Shade::Blue || ends == 1 || ends == 0 && is_in_maze;
        let found = if may_mark { patches(pixels, &within, colour)? } else { Vec::new() };
        let (routes, patches): (Vec<Patch>, Vec<Patch>) = found.into_iter().partition(is_route);
        if colour == Shade::Blue {
            // A single dot of blue is no route, but the end that is missing.
            if !(routes.is_empty() && matches!(&patches[..], [patch] if patch.is_dot())) {
                if is_in_maze {
                    draft.remarks.guesses.push(say::blue_route());
                }
                break;
            }
            draft.remarks.guesses.push(say::blue_dot(if is_start {
                say::start()
            } else {
                say::exit()
            }));
        } else if !routes.is_empty() {
            let name = if colour == Shade::Green { say::green() } else { say::red() };
            draft.remarks.notes.push(say::coloured_route(name));
        }
        for patch in patches {
            // An arrow or a word outside the wall stands for the gap beside it.
            let beside = cell(patch.centre());
            let gaps = draft.gaps.filter(|_| !is_in_maze).into_iter().flatten();
            let away = |gap: &Cell| gap.row.abs_diff(beside.row) + gap.col.abs_diff(beside.col);
            let centre = gaps.min_by_key(away).unwrap_or(beside);
            if is_start {
                draft.course.starts.push(centre);
                continue;
            }
            pixels.meter.tick(patch.0.len())?;
            pixels.meter.afford(patch.0.len() * size_of::<Cell>())?;
            let inside = patch.cells().filter(|pixel| holds(&maze, pixel.row, pixel.col));
            let mut cells: Vec<Cell> = inside.map(cell).collect();
            cells.sort_unstable();
            let width = |axis: usize, at: usize| cuts[axis][at + 1] - cuts[axis][at];
            let is_full =
                |run: &&[Cell]| 4 * run.len() > 3 * width(0, run[0].row) * width(1, run[0].col);
            let filled = cells.chunk_by(Cell::eq).filter(is_full).map(|run| run[0]);
            draft.course.exits.extend(filled.chain([centre]));
        }
    }
    Ok(())
}

/// The patches of `colour` in reading order, without the specks that JPEG leaves beside them.
pub(super) fn patches(pixels: &Pixels, within: &Frame, colour: Shade) -> Result<Vec<Patch>> {
    let mut patches = connected(pixels, within, |row, col| pixels.at(row, col) == colour)?;
    let largest = patches.iter().map(|patch| patch.0.len()).max().unwrap_or(0);
    patches.retain(|patch| 16 * patch.0.len() >= largest);
    Ok(patches)
}

/// The patches of the `wanted` pixels, in reading order.
pub(super) fn connected(
    pixels: &Pixels,
    within: &Frame,
    wanted: impl Fn(usize, usize) -> bool,
) -> Result<Vec<Patch>> {
    let mut seen = vec![false; pixels.shades.len()];
    let mut is_new = |&[row, col]: &[u32; 2]| {
        let (row, col) = (row as usize, col as usize);
        holds(within, row, col)
            && wanted(row, col)
            && !replace(&mut seen[row * pixels.width + col], true)
    };
    let mut patches = Vec::new();
    for first in each_pixel(within.clone().map(|span| span.start as u32..span.end as u32)) {
        pixels.meter.tick(1)?;
        if !is_new(&first) {
            continue;
        }
        let (mut patch, mut done) = (vec![first], 0);
        pixels.meter.hold(size_of::<Patch>())?;
        while let Some(pixel) = patch.get(done) {
            pixels.meter.tick(1)?;
            pixels.meter.hold(size_of::<[u32; 2]>())?;
            let around = each_pixel(pixel.map(|at| at.saturating_sub(1)..at + 2));
            patch.extend(around.filter(&mut is_new));
            done += 1;
        }
        patches.push(Patch(patch));
    }
    Ok(patches)
}

fn each_pixel([rows, cols]: [Range<u32>; 2]) -> impl Iterator<Item = [u32; 2]> {
    rows.flat_map(move |row| cols.clone().map(move |col| [row, col]))
}

impl Patch {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&[row, col]| Cell::new(row as usize, col as usize))
    }

    pub(super) fn frame(&self) -> Frame {
        [0, 1].map(|axis| {
            let places = || self.0.iter().map(|pixel| pixel[axis] as usize);
            places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
        })
    }

    fn is_dot(&self) -> bool {
        let [rows, cols] = self.frame().map(|span| span.len());
        rows.max(cols) < 2 * rows.min(cols) && self.0.len() > rows * cols / 2
    }

    /// Its pixel that is nearest to the middle.
    pub(super) fn centre(&self) -> Cell {
        let [row, col] = self.frame().map(|span| (span.start + span.end - 1) / 2);
        let away = |pixel: &Cell| pixel.row.abs_diff(row) + pixel.col.abs_diff(col);
        self.cells().min_by_key(away).unwrap_or(Cell::new(row, col))
    }
}
