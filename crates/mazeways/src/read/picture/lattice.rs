//! Reduces a picture whose edges are regular to its bands.

use super::bands::{Cuts, Edges};
use super::pixels::{Frame, Pixels, Shade, area};
use super::{bands, frame};
use crate::grid::Bits;
use crate::{Grid, Result};

/// Where the edges are not exactly regular, those under these percentages of the heaviest are
/// taken for noise.
const NOISE_LEVELS: [usize; 4] = [0, 4, 12, 25];

/// A grid, and where its cells lie in the picture.
pub(super) struct Lattice {
    pub(super) cuts: [Cuts; 2],
    pub(super) grid: Grid,
}

impl Lattice {
    pub(super) fn find(pixels: &Pixels, frame: &Frame) -> Result<Option<Self>> {
        let edges = Edges::of(pixels, frame)?;
        let noisy = NOISE_LEVELS.into_iter().filter_map(|least| fit(pixels, &edges, Some(least)));
        Ok(match fit(pixels, &edges, None) {
            Some(exact) if exact.narrowest() > 1 => Some(exact),
            // A band of one pixel may be blur.
            exact => exact.into_iter().chain(noisy).min_by_key(|lattice| lattice.grid.len()),
        })
    }

    /// Cells of one size, where blur disturbs the edges too much for them to be taken one by one.
    pub(super) fn even(pixels: &Pixels, frame: &Frame) -> Result<Option<Self>> {
        let [down, across] = Edges::of(pixels, frame)?.map(|edges| edges.even(pixels));
        Ok(down.zip(across).and_then(|cuts| reduce(pixels, cuts.into(), false)))
    }

    /// The lattice of blocks inside a thin line that closes `frame`, as the axes of a plot do.
    pub(super) fn inside_rim(pixels: &Pixels, frame: &Frame) -> Result<Option<Self>> {
        let Some(rim) = frame::rim(pixels, frame) else { return Ok(None) };
        let inner = frame::shrunk(frame, rim);
        // A line with a gap is the maze's own wall.
        let is_closed = || pixels.least_side(&frame::shrunk(frame, rim / 2), Shade::Dark) == 100;
        if inner.iter().any(|span| span.len() < 9 * rim) || !is_closed() {
            return Ok(None);
        }
        Ok(Self::find(pixels, &inner)?.filter(|lattice| {
            lattice.narrowest() >= 3 * rim && lattice.grid.rows().min(lattice.grid.cols()) > 2
        }))
    }

    /// A cell for each pixel of `frame`. Those that are not inside the maze are walls.
    pub(super) fn of_pixels(
        pixels: &Pixels,
        frame: &Frame,
        is_inside: impl Fn(usize, usize) -> bool,
    ) -> Result<Self> {
        pixels.meter.hold(4 * (frame[0].len() + frame[1].len()) * size_of::<usize>())?;
        let mut open = Bits::default();
        for row in frame[0].clone() {
            pixels.meter.tick(frame[1].len())?;
            for col in frame[1].clone() {
                open.push(!pixels.at(row, col).is_dark() && is_inside(row, col));
            }
        }
        let grid = Grid::from_bits(frame[1].len(), open);
        Ok(Self { cuts: frame.clone().map(|span| (span.start..=span.end).collect()), grid })
    }

    /// The width of the narrowest band.
    pub(super) fn narrowest(&self) -> usize {
        self.widths().min().unwrap_or(0)
    }

    pub(super) fn widest(&self) -> usize {
        self.widths().max().unwrap_or(0)
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        self.cuts.iter().flat_map(|cuts| cuts.windows(2)).map(|band| band[1] - band[0])
    }
}

pub(super) fn frame_of(cuts: &[Cuts; 2]) -> Frame {
    cuts.each_ref().map(|cuts| cuts[0]..cuts[cuts.len() - 1])
}

fn fit(pixels: &Pixels, edges: &[Edges; 2], least: Option<usize>) -> Option<Lattice> {
    let cuts = edges.each_ref().map(|edges| edges.cuts(least));
    let alternating = edges[0].alternating(&cuts[0]).zip(edges[1].alternating(&cuts[1]));
    let uniform = bands::uniform(&cuts[0]).zip(bands::uniform(&cuts[1]));
    let with_posts = alternating.and_then(|cuts| reduce(pixels, cuts.into(), true));
    with_posts.or_else(|| reduce(pixels, uniform?.into(), false))
}

/// A cell for each two bands that cross, which `is_open` judges by their pixels within `inset`.
/// `None` if it cannot tell, or after a stop.
pub(super) fn sample(
    pixels: &Pixels,
    cuts: [Cuts; 2],
    inset: impl Fn(usize) -> usize,
    is_open: impl Fn(usize, usize, &Frame) -> Option<bool>,
) -> Option<Lattice> {
    let core = |it: &[usize]| it[0] + inset(it[1] - it[0])..it[1] - inset(it[1] - it[0]);
    let mut open = Bits::default();
    for (row, rows) in cuts[0].windows(2).map(core).enumerate() {
        for (col, cols) in cuts[1].windows(2).map(core).enumerate() {
            pixels.meter.tick(1).ok()?;
            open.push(is_open(row, col, &[rows.clone(), cols])?);
        }
    }
    Some(Lattice { grid: Grid::from_bits(cuts[1].len() - 1, open), cuts })
}

fn reduce(pixels: &Pixels, cuts: [Cuts; 2], has_posts: bool) -> Option<Lattice> {
    let blur = |width: usize| width.div_ceil(8).min(2) * usize::from(width > 2);
    sample(pixels, cuts, blur, |row, col, core| {
        let mut amounts = [0; 5];
        pixels.rows(core).flatten().for_each(|&shade| amounts[shade as usize] += 1);
        let [dark, blue] = [Shade::Dark, Shade::Blue].map(|shade| amounts[shade as usize]);
        let light = amounts[Shade::Light as usize] + blue;
        // A line may end in the middle of a post.
        if has_posts && row % 2 == 0 && col % 2 == 0 {
            return Some(dark == 0);
        }
        // A line of two pixels has no middle, so its blur must be let pass.
        let is_thin = core[0].len().min(core[1].len()) == 2 && has_posts;
        // JPEG smears a route's colour, and leaves dark specks along it.
        let purity = if is_thin || blue > 0 { 6 } else { 50 };
        let is_open = dark <= light || 2 * dark < area(core) && light > 0;
        (purity * dark.min(light) <= dark + light).then_some(is_open)
    })
}
