//! The convex outline of an outer wall that leaves the corners of its frame free, as a ring does.

use std::collections::BTreeSet;

use super::marks::Patch;
use super::pixels::{Frame, Pixels, Shade, area};
use super::{frame, marks};
use crate::{Cell, Result};

pub(super) struct Outline {
    top: usize,
    /// The first and the last column of each row from `top`.
    sides: [Vec<usize>; 2],
    size: usize,
    /// The middle of each stretch of the outline from which a way leads in.
    openings: Vec<Cell>,
    /// Whether nothing stands around it that could be the other obstacles of a map.
    pub(super) is_alone: bool,
}

impl Outline {
    pub(super) fn find(pixels: &Pixels) -> Result<Option<Self>> {
        let Some(dark) = pixels.frame(&pixels.whole(), Shade::is_dark) else { return Ok(None) };
        if !has_free_corners(pixels, &dark) {
            return Ok(None);
        }
        let size = dark[0].len().min(dark[1].len());
        // Specks, letters and arrows beside the wall are no part of it.
        let is_dark = |row, col| pixels.at(row, col).is_dark();
        let mut walls = marks::connected(pixels, &dark, is_dark)?;
        walls.retain(|wall| wall.frame().iter().any(|span| 6 * span.len() > size));
        let mut sides = [(); 2].map(|()| vec![None; dark[0].end]);
        for Cell { row, col } in walls.iter().flat_map(Patch::cells) {
            sides[0][row] = sides[0][row].max(Some(-(col as i64)));
            sides[1][row] = sides[1][row].max(Some(col as i64));
        }
        let Some(top) = sides[0].iter().position(Option::is_some) else { return Ok(None) };
        let sides = sides.map(|side| convex(&side));
        let (&left, &right) = sides[0].iter().min().zip(sides[1].iter().max()).unwrap_or((&0, &0));
        let frame = [top..top + sides[0].len(), left..right + 1];
        let is_alone = frame::is_enclosed(pixels, &dark, |_, _| true);
        let outline = Self { top, sides, size, openings: Vec::new(), is_alone };
        let is_inside = |row, col| outline.contains(row, col, 0);
        if 3 * area(&frame) < area(&dark)
            || !has_free_corners(pixels, &frame)
            || !frame::is_enclosed(pixels, &frame, is_inside)
        {
            return Ok(None);
        }
        // A mere dent in the wall is too shallow for an opening.
        let depth = 2 + size / 32;
        let is_at = |row, col, depth| outline.contains(row, col, depth);
        let is_rim = |row, col| is_inside(row, col) && !is_at(row, col, depth + 1);
        let mut ways = marks::connected(pixels, &frame, |y, x| !is_dark(y, x) && is_rim(y, x))?;
        ways.retain(|way| way.cells().any(|cell| is_at(cell.row, cell.col, depth)));
        let cells = ways.iter().flat_map(Patch::cells);
        let edge: BTreeSet<Cell> = cells.filter(|cell| !is_at(cell.row, cell.col, 1)).collect();
        let gaps = marks::connected(pixels, &frame, |y, x| edge.contains(&Cell::new(y, x)))?;
        let openings = gaps.iter().map(Patch::centre).collect();
        Ok(Some(Self { openings, ..outline }))
    }

    /// Whether the pixel is inside, and so are those `depth` above, below and beside it.
    pub(super) fn contains(&self, row: usize, col: usize, depth: usize) -> bool {
        let [first, last] = &self.sides;
        let fits = |at: usize, by| at < last.len() && first[at] + by <= col && col + by <= last[at];
        let at = row.wrapping_sub(self.top);
        fits(at, depth) && fits(at.wrapping_sub(depth), 0) && fits(at + depth, 0)
    }

    /// The pixel that a mark stands for: its own, or else that of an opening close by.
    pub(super) fn entry(&self, mark: Cell) -> Option<Cell> {
        let away = |to: &Cell| to.row.abs_diff(mark.row) + to.col.abs_diff(mark.col);
        let near = self.openings.iter().copied().filter(|to| 3 * away(to) <= self.size);
        if self.contains(mark.row, mark.col, 0) { Some(mark) } else { near.min_by_key(away) }
    }
}

fn has_free_corners(pixels: &Pixels, frame: &Frame) -> bool {
    let side = frame[0].len().min(frame[1].len()) / 12;
    let ends = frame.clone().map(|span| [span.start..span.start + side, span.end - side..span.end]);
    let corners = (0..4).map(|at| [ends[0][at / 2].clone(), ends[1][at % 2].clone()]);
    side > 1 && corners.filter(|corner| pixels.amount(corner, Shade::Dark) == 0).count() > 1
}

/// The column in each row of a string that is pulled tight over `side`, without its sign.
fn convex(side: &[Option<i64>]) -> Vec<usize> {
    let mut bends: Vec<(i64, i64)> = Vec::new();
    for (row, col) in (0..).zip(side).filter_map(|(row, &col)| Some((row, col?))) {
        while let [.., a, b] = bends[..]
            && (b.1 - a.1) * (row - a.0) <= (col - a.1) * (b.0 - a.0)
        {
            bends.pop();
        }
        bends.push((row, col));
    }
    let cols = bends.iter().zip(bends.iter().skip(1)).flat_map(|(a, b)| {
        (0..b.0 - a.0).map(move |down| a.1 + ((b.1 - a.1) * down).div_euclid(b.0 - a.0))
    });
    cols.chain(bends.last().map(|bend| bend.1)).map(|col| col.unsigned_abs() as usize).collect()
}
