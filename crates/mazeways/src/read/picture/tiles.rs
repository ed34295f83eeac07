//! Tiles with lines between them. A line runs right across the picture, whatever lies beside it.

use super::bands::Cuts;
use super::lattice::{Lattice, sample};
use super::pixels::{Frame, Pixels, Shade, runs_above};
use crate::Result;

/// A line is at least this much darker than the tiles.
const PALEST_LINE: u8 = 24;

/// A cell for each tile, if lines part the tiles.
pub(super) fn find(pixels: &Pixels, frame: &Frame) -> Result<Option<Lattice>> {
    // Dark lines have no light in them, and light lines no dark.
    for tile in [Shade::Light, Shade::Dark] {
        let profiles = pixels.profiles(frame, |shade| shade == tile)?;
        pixels.meter.afford(32 * (frame[0].len() + frame[1].len()))?;
        let cuts = [0, 1].map(|axis| cuts(&profiles[axis], frame[axis].start));
        if let [Some(down), Some(across)] = cuts
            && let Some(lattice) = reduce(pixels, [down, across], tile)
        {
            return Ok(Some(lattice));
        }
    }
    Ok(None)
}

/// The same for pale lines, which reach past all that is `drawn` where the outer tiles are light.
pub(super) fn find_pale(pixels: &mut Pixels, drawn: &Frame) -> Result<Option<Lattice>> {
    if pixels.levels.iter().filter(|&&is_used| is_used).count() < 3 {
        return Ok(None);
    }
    pixels.darken_below(pixels.range.1.saturating_sub(PALEST_LINE));
    let is_wider = |ruled: &Frame| (0..2).any(|axis| ruled[axis].len() > drawn[axis].len() + 6);
    let ruled = pixels.frame(&pixels.whole(), Shade::is_dark).filter(is_wider).unwrap_or_default();
    let profiles = pixels.profiles(&ruled, |shade| !shade.is_dark())?;
    pixels.darken_below(pixels.middle());
    let [down, across] = [0, 1].map(|axis| cuts(&profiles[axis], ruled[axis].start));
    Ok(down.zip(across).and_then(|cuts| reduce(pixels, cuts.into(), Shade::Light)))
}

/// The middles of the lines along one axis, where `profile` counts the pixels that no line has.
fn cuts(profile: &[u32], first: usize) -> Option<Cuts> {
    let floor = profile.iter().max()? / 8;
    let mut tiles: Vec<_> = runs_above(floor, profile).collect();
    let mut widths: Vec<usize> = tiles.iter().map(|tile| tile.len()).collect();
    widths.sort_unstable();
    let width = *widths.get(widths.len() / 2).filter(|&&width| width >= 3)?;
    tiles.retain(|tile| tile.len().abs_diff(width) <= 1 + width / 10);
    if tiles.len() < 2 || 5 * tiles.len() * width < 4 * widths.iter().sum::<usize>() {
        return None;
    }
    let middles: Vec<f64> = tiles.iter().map(|tile| (tile.start + tile.end) as f64 / 2.0).collect();
    let steps = || middles.windows(2).map(|pair| pair[1] - pair[0]);
    // Lines are at most half as wide as tiles. Other steps pass tiles that look like the lines.
    let short = || steps().filter(|&step| step <= 1.5 * width as f64);
    short().next()?;
    let pitch = short().sum::<f64>() / short().count() as f64;

    let before = (middles[0] / pitch - 0.25).floor().max(0.0) as usize;
    let mut all = Vec::from_iter((1..=before).rev().map(|by| middles[0] - by as f64 * pitch));
    for (&middle, step) in middles.iter().zip(steps()) {
        let count = (step / pitch).round();
        if (step - count * pitch).abs() > 1.0 + pitch / 8.0 {
            return None;
        }
        all.extend((0..count as usize).map(|at| middle + step * at as f64 / count));
    }
    let last = middles[middles.len() - 1];
    let after = ((profile.len() as f64 - last) / pitch - 0.25).floor().max(0.0) as usize;
    all.extend((0..=after).map(|on| last + on as f64 * pitch));
    let end = all[all.len() - 1] + pitch / 2.0;
    let cuts = all.iter().map(|middle| middle - pitch / 2.0).chain([end]);
    let cuts: Cuts = cuts.map(|cut| first + (cut.round() as usize).min(profile.len())).collect();
    cuts.is_sorted_by(|a, b| a < b).then_some(cuts)
}

fn reduce(pixels: &Pixels, cuts: [Cuts; 2], tile: Shade) -> Option<Lattice> {
    let is_open = |_, _, core: &Frame| pixels.is_light(core, [1, 3]);
    let Lattice { cuts, grid } = sample(pixels, cuts, |width| width * 3 / 10, is_open)?;
    // Dark tiles alone are the blocks between streets. Light ones alone may be rooms, with walls
    // that are heavier than the other lines.
    let has_dark = tile == Shade::Dark || grid.open_cells() < grid.len();
    let is_large = grid.open_cells() > 0 && grid.rows().min(grid.cols()) > 2;
    (is_large && (has_dark || lines_are_alike(pixels, &cuts))).then_some(Lattice { cuts, grid })
}

/// Whether each line between two tiles has about as much ink as any other.
fn lines_are_alike(pixels: &Pixels, [down, across]: &[Cuts; 2]) -> bool {
    let ink = |row: usize, cols: &[usize]| -> u32 {
        let between = (cols[0] + 3 * cols[1]) / 4..(3 * cols[1] + cols[2]).div_ceil(4);
        let dark = between.filter(|&col| pixels.at(row, col) == Shade::Dark);
        dark.map(|col| u32::from(255 - pixels.level(row, col))).sum()
    };
    let rows = down.windows(2).map(|rows| (3 * rows[0] + rows[1]) / 4);
    let inks = rows.flat_map(|row| across.windows(3).map(move |cols| ink(row, cols)));
    let (least, most) = (inks.clone().min().unwrap_or(0), inks.max().unwrap_or(0));
    least > 0 && most - least <= least / 4
}
