//! Finds the maze in a picture: inside the margin, and apart from captions, legends and axes.

use super::pixels::{Frame, Pixels, Shade, area, runs_above};
use crate::Result;

/// The frame of the outer wall or, where there is none, of all that is drawn in `within`.
/// With `blurred`, stray pixels just outside a wall are left out.
pub(super) fn without_margin(pixels: &Pixels, within: &Frame, blurred: bool) -> Option<Frame> {
    let is_walled = |frame @ [rows, cols]: &Frame| {
        let sides = rows.clone().flat_map(|row| [(row, cols.start), (row, cols.end - 1)]);
        let ends = cols.clone().flat_map(|col| [(rows.start, col), (rows.end - 1, col)]);
        let dark = sides.chain(ends).filter(|&(row, col)| pixels.at(row, col).is_dark()).count();
        has_inside(pixels, frame) && 10 * dark >= 7 * 2 * (rows.len() + cols.len())
    };
    let trimmed = |frame| if blurred { without_fringe(pixels, frame) } else { frame };
    let walled = pixels.frame(within, Shade::is_dark).map(trimmed).filter(is_walled);
    walled.or_else(|| pixels.frame(within, |shade| shade != Shade::Light))
}

fn has_inside(pixels: &Pixels, frame: &Frame) -> bool {
    pixels.rows(frame).flatten().any(|&shade| shade != Shade::Dark)
}

fn without_fringe(pixels: &Pixels, mut frame: Frame) -> Frame {
    for axis in [0, 1] {
        let (span, across) = (frame[axis].clone(), frame[1 - axis].clone());
        let percent_dark = |line| pixels.percent(axis, line, &across, Shade::Dark);
        let is_fringe =
            |line, inner| span.len() > 4 && percent_dark(line) < 30 && percent_dark(inner) > 70;
        frame[axis].start += usize::from(is_fringe(span.start, span.start + 1));
        frame[axis].end -= usize::from(is_fringe(span.end - 1, span.end.wrapping_sub(2)));
    }
    frame
}

/// Whether a wall runs along each side.
pub(super) fn is_walled(pixels: &Pixels, frame: &Frame) -> bool {
    pixels.least_side(frame, Shade::Dark) >= 60
}

/// Whether an outer wall of any plump shape, such as a ring, goes round the dark of `drawn`.
/// Loose obstacles are told by the dents in their outline. Only pixels that `counts` shape it.
pub(super) fn is_enclosed(
    pixels: &Pixels,
    drawn: &Frame,
    counts: impl Fn(usize, usize) -> bool,
) -> bool {
    let Some(frame) = &pixels.frame(drawn, Shade::is_dark) else { return false };
    let (mut outside, mut is_plump) = (0, true);
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let (lines, across) = (frame[axis].clone(), &frame[1 - axis]);
        let depth = |line| {
            let place = |depth| if is_far { across.end - 1 - depth } else { across.start + depth };
            let pixel = |depth| if axis == 0 { (line, place(depth)) } else { (place(depth), line) };
            let is_light = |&(row, col): &_| !(pixels.at(row, col).is_dark() && counts(row, col));
            (0..across.len()).map(pixel).take_while(is_light).count()
        };
        let depths: Vec<usize> =
            lines.take_while(|_| pixels.meter.goes_on(across.len())).map(depth).collect();
        // From each end up to its outermost point, a plump outline only moves outwards.
        let (before, after) =
            depths.split_at((0..depths.len()).min_by_key(|&at| depths[at]).unwrap_or(0));
        let is_dent = |least: &mut usize, &depth: &usize| {
            *least = depth.min(*least);
            Some(usize::from(depth > *least + across.len() / 50))
        };
        let most = across.len() - 1;
        let dents = before.iter().scan(most, is_dent).chain(after.iter().rev().scan(most, is_dent));
        is_plump &= 4 * dents.sum::<usize>() <= depths.len();
        outside += depths.iter().sum::<usize>() * (1 - axis);
    }
    let road = area(frame).saturating_sub(pixels.amount(frame, Shade::Dark) + outside);
    is_plump && 8 * road > area(frame) || road > 0 && is_walled(pixels, frame)
}

/// The outer wall in `drawn`, which is told from lettering by the length of its strokes.
pub(super) fn of_outer_wall(pixels: &Pixels, drawn: &Frame) -> Result<Option<Frame>> {
    let mut strokes = longest_strokes(pixels, drawn)?;
    let longest = |axis: usize| strokes[axis].iter().copied().max().unwrap_or(0);
    let axis = usize::from(longest(1) > longest(0));
    let (mut frame, mut wall) = (drawn.clone(), longest(axis));
    for axis in [axis, 1 - axis] {
        if frame != *drawn {
            strokes = longest_strokes(pixels, &frame)?;
        }
        // A gap may halve a wall.
        let mut long = drawn[axis].clone().zip(&strokes[axis]).filter(|line| 3 * line.1 > wall);
        let Some((first, _)) = long.next() else { return Ok(None) };
        frame[axis] = first..long.next_back().map_or(first, |last| last.0) + 1;
        wall = frame[axis].len();
    }
    Ok((is_walled(pixels, &frame) && has_inside(pixels, &frame)).then_some(frame))
}

/// Whether the rest of `drawn` has room for letters, and is as sparse as they are.
pub(super) fn has_lettering_around(pixels: &Pixels, maze: &Frame, drawn: &Frame) -> bool {
    let ink = || pixels.amount(drawn, Shade::Dark).saturating_sub(pixels.amount(maze, Shade::Dark));
    // The ticks of an axis are thin. Blocks that stick out are more of the maze.
    let sticks_out = |axis: usize, line: usize| {
        let (across, mut run) = (&maze[1 - axis], 0);
        let is_thick = |at| {
            run = if pixels.in_line(axis, line, at).is_dark() { run + 1 } else { 0 };
            run > 6.max(across.len() / 80)
        };
        drawn[axis].contains(&line) && across.clone().any(is_thick)
    };
    maze.iter().all(|span| span.len() >= 24)
        && !(0..2).any(|axis| sticks_out(axis, maze[axis].start.wrapping_sub(2)))
        && !(0..2).any(|axis| sticks_out(axis, maze[axis].end + 1))
        && (0..2).any(|axis| drawn[axis].len() >= maze[axis].len() + 5)
        && area(maze) > area(drawn) / 8
        && ink() < (area(drawn) - area(maze)) / 5
}

/// The length of the longest dark stretch of each row of `frame`, and of each column.
fn longest_strokes(pixels: &Pixels, frame: &Frame) -> Result<[Vec<usize>; 2]> {
    pixels.meter.hold(2 * (frame[0].len() + frame[1].len()) * size_of::<usize>())?;
    let [mut in_rows, mut in_cols] = frame.each_ref().map(|span| vec![0; span.len()]);
    let mut tops = vec![0; frame[1].len()];
    for (y, row) in pixels.rows(frame).enumerate() {
        let mut left = 0;
        for (x, &shade) in row.iter().enumerate() {
            if shade != Shade::Dark {
                (left, tops[x]) = (x + 1, y + 1);
                continue;
            }
            in_rows[y] = in_rows[y].max(x + 1 - left);
            in_cols[x] = in_cols[x].max(y + 1 - tops[x]);
        }
    }
    Ok([in_rows, in_cols])
}

/// `drawn` without the strips at its sides that stand apart and are much finer than the rest.
pub(super) fn without_lettering(pixels: &Pixels, drawn: &Frame) -> Result<Frame> {
    let mut frame = drawn.clone();
    for axis in [0, 1, 0] {
        let ink = &pixels.profiles(&frame, |shade| shade != Shade::Light)?[axis];
        let mut strips = Vec::new();
        for run in runs_above(0, ink) {
            pixels.meter.hold(64)?;
            let mut strip = frame.clone();
            strip[axis] = frame[axis].start + run.start..frame[axis].start + run.end;
            let amount: u32 = ink[run].iter().sum();
            strips.push((amount, f64::from(amount) / outline(pixels, &strip) as f64, strip));
        }
        let Some(&(_, usual, _)) = strips.iter().max_by_key(|strip| strip.0) else { break };
        strips.retain(|&(_, thickness, _)| thickness > 0.45 * usual);
        if let (Some(first), Some(last)) = (strips.first(), strips.last()) {
            frame[axis] = first.2[axis].start..last.2[axis].end;
        }
    }
    Ok(frame)
}

/// Half the length of the outline of what is drawn in `frame`.
fn outline(pixels: &Pixels, frame: &Frame) -> usize {
    let mut above: Option<&[Shade]> = None;
    let mut length = 0;
    for row in pixels.rows(frame) {
        for x in (0..row.len()).filter(|&x| row[x] != Shade::Light) {
            length += usize::from(x == 0 || row[x - 1] == Shade::Light);
            length += usize::from(above.is_none_or(|above| above[x] == Shade::Light));
        }
        above = Some(row);
    }
    length.max(1)
}

/// The least thickness of the dark line that closes `frame` all round, if one does.
pub(super) fn rim(pixels: &Pixels, frame: &Frame) -> Option<usize> {
    let is_closed = |inset: &usize| {
        let inner = shrunk(frame, *inset);
        area(&inner) > 0
            && pixels.meter.goes_on(2 * (inner[0].len() + inner[1].len()))
            && pixels.least_side(&inner, Shade::Dark) >= if *inset == 0 { 60 } else { 98 }
    };
    Some((0..).take_while(is_closed).count()).filter(|&thickness| thickness > 0)
}

pub(super) fn shrunk(frame: &Frame, by: usize) -> Frame {
    frame.clone().map(|span| span.start + by..span.end.saturating_sub(by))
}
