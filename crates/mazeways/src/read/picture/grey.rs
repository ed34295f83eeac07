//! A third shade between wall and road, such as the "unknown" of a robot's map.

use super::bands::Cuts;
use super::pixels::{Pixels, Shade};
use crate::read::Role;
use crate::{Cell, Result};

/// Levels of brightness that are no further apart than this are one shade, with noise.
const NOISE: u8 = 6;
/// Grey is at least this much darker than the road, and twice as much lighter than the walls.
const CONTRAST: u8 = 28;

/// A pixel of a large grey area. With `cuts`, only the middles of their cells are looked at.
pub(super) fn find(pixels: &Pixels, cuts: Option<&[Cuts; 2]>) -> Result<Option<Cell>> {
    let [down, across] = pixels.whole();
    let whole = [vec![0, down.end], vec![0, across.end]];
    let inset = |band: &[usize]| cuts.map_or(0, |_| (band[1] - band[0]) / 4);
    let [rows, cols] = cuts.unwrap_or(&whole).each_ref().map(|cuts| {
        cuts.windows(2).flat_map(move |band| band[0] + inset(band)..band[1] - inset(band))
    });
    let levels = pixels.levels.iter().filter(|&&is_used| is_used).count();
    if levels < 3 && pixels.shades.contains(&Shade::Dark) {
        return Ok(None);
    }
    // Blur leaves many levels along the edges, and then only the inside of an area counts.
    let is_blurred = levels > 3;
    let is_even = |row: usize, col: usize| {
        let is_alike = |(y, x)| pixels.level(y, x).abs_diff(pixels.level(row, col)) <= NOISE;
        let (below, right) = ((row + 1).min(down.end - 1), (col + 1).min(across.end - 1));
        let (above, left) = (row.saturating_sub(1), col.saturating_sub(1));
        [(above, col), (below, col), (row, left), (row, right)].into_iter().all(is_alike)
    };
    // For each level: its pixels, those inside an area, and the first of those that are grey.
    let (mut all, mut even, mut greys) = ([0; 256], [0; 256], [(0, [0; 2]); 256]);
    for row in rows {
        pixels.meter.tick(pixels.width)?;
        for col in cols.clone().filter(|&col| pixels.at(row, col).is_plain()) {
            let level = usize::from(pixels.level(row, col));
            all[level] += 1;
            if !is_blurred || is_even(row, col) {
                even[level] += 1;
                if !pixels.is_tinted.get(row * pixels.width + col) {
                    let (amount, first) = greys[level];
                    greys[level] = (amount + 1, if amount == 0 { [row, col] } else { first });
                }
            }
        }
    }
    let total: usize = all.iter().sum();
    // Uneven light spreads one shade over many levels, but leaves no gap between them.
    let used: Vec<u8> = (0..=255).filter(|&at| even[usize::from(at)] > total / 20_000).collect();
    let mut shades = used.chunk_by(|a, b| b - a <= NOISE).rev();
    let Some(road) = shades.next().map(|levels| levels[levels.len() / 2]) else { return Ok(None) };
    Ok(shades.find_map(|levels| {
        let found = levels.iter().map(|&level| greys[usize::from(level)]);
        let (_, [row, col]) = found.clone().max()?;
        let darker: usize = all[..levels[0].saturating_sub(2 * CONTRAST).into()].iter().sum();
        let is_large = 100 * found.map(|grey| grey.0).sum::<usize>() > total;
        let is_the_wall = pixels.at(row, col) == Shade::Dark && 2000 * darker <= total;
        let is_third = !is_the_wall && road.abs_diff(pixels.level(row, col)) >= CONTRAST;
        (is_large && is_third).then_some(Cell::new(row, col))
    }))
}

/// Paints every grey as the walls are painted, or as the road is.
pub(super) fn repaint(pixels: &mut Pixels, role: Role) {
    let (least, most) = pixels.range;
    let least = if least < 96 { least } else { 0 };
    let greys = least + (2 * CONTRAST - NOISE)..most.saturating_sub(CONTRAST - NOISE / 2);
    for (at, level) in pixels.brightness.iter_mut().enumerate() {
        if greys.contains(level) && !pixels.is_tinted.get(at) {
            *level = if role == Role::Wall { least } else { most };
        }
    }
    pixels.range = (least, most);
    pixels.darken_below(pixels.middle());
}
