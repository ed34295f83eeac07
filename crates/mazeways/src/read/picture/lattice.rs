//! Reduces a picture whose edges are regular to its bands.

use super::bands::{self, Cuts, Edges};
use super::frame;
use super::pixels::{Frame, Pixels, Shade};
use crate::error::Result;
use crate::grid::{Bits, Grid};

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
        let cuts: Option<[Cuts; 2]> = down.zip(across).map(Into::into);
        Ok(cuts.and_then(|cuts| Some(Self { grid: reduce(pixels, &cuts, false)?, cuts })))
    }

    /// The lattice of blocks inside a thin line that closes `frame`, as the axes of a plot do.
    pub(super) fn inside_rim(pixels: &Pixels, frame: &Frame) -> Result<Option<Self>> {
        let Some(rim) = frame::rim(pixels, frame) else { return Ok(None) };
        let inner = frame::shrunk(frame, rim);
        // A line with a gap is the maze's own wall.
        let is_closed = || pixels.sides(&frame::shrunk(frame, rim / 2), Shade::Dark) == [100; 4];
        if inner.iter().any(|span| span.len() < 9 * rim) || !is_closed() {
            return Ok(None);
        }
        Ok(Self::find(pixels, &inner)?.filter(|lattice| {
            lattice.narrowest() >= 3 * rim && lattice.grid.rows().min(lattice.grid.cols()) > 2
        }))
    }

    /// A cell for each pixel of `frame`. Those outside `maze` are walls.
    pub(super) fn of_pixels(pixels: &Pixels, frame: &Frame, maze: &Frame) -> Result<Self> {
        pixels.meter.hold(4 * (frame[0].len() + frame[1].len()) * size_of::<usize>())?;
        let mut open = Bits::new();
        for row in frame[0].clone() {
            pixels.meter.tick(frame[1].len())?;
            let cols = if maze[0].contains(&row) { maze[1].clone() } else { 0..0 };
            for col in frame[1].clone() {
                open.push(cols.contains(&col) && pixels.at(row, col) != Shade::Dark);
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
    [(alternating, true), (uniform, false)].into_iter().find_map(|(cuts, has_posts)| {
        let cuts: [Cuts; 2] = cuts?.into();
        let grid = reduce(pixels, &cuts, has_posts)?;
        Some(Lattice { cuts, grid })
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
            let mut amounts = [0; 5];
            shades().for_each(|shade| amounts[shade as usize] += 1);
            let [dark, blue] = [Shade::Dark, Shade::Blue].map(|shade| amounts[shade as usize]);
            let light = amounts[Shade::Light as usize] + blue;
            // A line may end in the middle of a post.
            let is_post = has_posts && row % 2 == 0 && col % 2 == 0;
            // A line of two pixels has no middle, so its blur must be let pass.
            let is_thin = rows.len().min(cols.len()) == 2 && has_posts;
            // JPEG smears a route's colour, and leaves dark specks along it.
            let purity = if is_thin || blue > 0 { 6 } else { 50 };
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
