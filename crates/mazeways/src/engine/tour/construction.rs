//! Streams a tour of a rectangle from the patterns of at most 25 kinds of block.
//!
//! The start lies in the *root* block. Blocks above and below the root hang from it in a spine,
//! and every other block hangs from its neighbour towards that spine.

use super::block::{self, Entry, PITCH, Pattern, Side};
use super::existence;
use crate::{Cell, Moves};

/// How many blocks the root may swallow along one axis.
const MOST_GROWTH: usize = 3;
/// The zones of an axis are its first block, those before the root, the root, those after, the last.
const ZONES: usize = 5;
const ROOT: usize = 2;

/// One side of the board, cut into the root and blocks of length `step`.
#[derive(Clone, Copy, Debug)]
struct Axis {
    len: usize,
    step: usize,
    root_begin: usize,
    root_end: usize,
}

impl Axis {
    /// The cuts around `start` whose root is long enough, shortest root first.
    fn cuts(len: usize, other_len: usize, start: usize) -> impl Iterator<Item = Self> + Clone {
        // An even step keeps the root's colours and parity. A side of 4 has no use for either.
        let step = match other_len {
            3 => 4,
            4 => 3,
            _ => 6,
        };
        let growths = (0..=MOST_GROWTH)
            .flat_map(|both| (0..=both).map(move |before| (before, both - before)));
        growths.filter_map(move |(before, after)| {
            let root_begin = (start / step).checked_sub(before)? * step;
            let root_end = len - ((len - 1 - start) / step).checked_sub(after)? * step;
            (len.min(5)..=PITCH).contains(&(root_end - root_begin)).then_some(Self {
                len,
                step,
                root_begin,
                root_end,
            })
        })
    }

    /// The zone, beginning and length of the block that holds `at`.
    fn block(&self, at: usize) -> (usize, usize, usize) {
        if at < self.root_begin {
            (usize::from(at >= self.step), at - at % self.step, self.step)
        } else if at < self.root_end {
            (ROOT, self.root_begin, self.root_end - self.root_begin)
        } else {
            let zone = ROOT + 1 + usize::from(at + self.step >= self.len);
            (zone, at - (at - self.root_end) % self.step, self.step)
        }
    }

    /// One block of each zone that there is, the root first: its zone, its length, and on which of
    /// the sides `[before, after]` its children lie.
    fn kinds(&self, sides: [Side; 2]) -> impl Iterator<Item = (usize, usize, Vec<Side>)> {
        let places = [self.root_begin, 0, self.step, self.root_end, self.len - 1];
        let blocks = places.into_iter().zip([ROOT, 0, 1, 3, 4]).filter(|&(at, _)| at < self.len);
        blocks.filter(|&(at, zone)| self.block(at).0 == zone).map(move |(at, _)| {
            let (zone, begin, len) = self.block(at);
            let outward = [zone <= ROOT && begin > 0, zone >= ROOT && begin + len < self.len];
            (
                zone,
                len,
                sides.into_iter().zip(outward).filter(|side| side.1).map(|side| side.0).collect(),
            )
        })
    }
}

/// The squares of a constructed tour, without end: the caller counts them.
#[derive(Clone, Debug)]
pub(crate) struct Construction {
    axes: [Axis; 2],
    patterns: Vec<Pattern>,
    pattern_of_zones: [[usize; ZONES]; ZONES],
    /// The block that the knight is in.
    pattern: usize,
    corner: Cell,
    size: (usize, usize),
    knight: Cell,
    /// The move that would take the knight back.
    came: u8,
}

impl Construction {
    /// Takes the smallest root that has a pattern. Only the root's size and surroundings matter,
    /// so the cases are few, and the tests' sweep finds a root for each that has a tour.
    pub(crate) fn new((rows, cols): (usize, usize), start: Cell, closed: bool) -> Option<Self> {
        let across = Axis::cuts(cols, rows, start.col);
        let mut cuts = Axis::cuts(rows, cols, start.row)
            .flat_map(|down| across.clone().map(move |a| [down, a]));
        cuts.find_map(|axes| Self::with_cuts(axes, start, closed))
    }

    fn with_cuts([down, across]: [Axis; 2], start: Cell, closed: bool) -> Option<Self> {
        let cell = Cell::new(start.row - down.root_begin, start.col - across.root_begin);
        let root_size = (down.root_end - down.root_begin, across.root_end - across.root_begin);
        if existence::on_rectangle(root_size, Some(cell), closed).is_some() {
            return None;
        }
        let (mut patterns, mut pattern_of_zones) = (Vec::new(), [[0; ZONES]; ZONES]);
        for (row_zone, rows, spine) in down.kinds([Side::Up, Side::Down]) {
            for (col_zone, cols, mut children) in across.kinds([Side::Left, Side::Right]) {
                let entry = match (row_zone, col_zone) {
                    (ROOT, ROOT) => Entry::Start { cell, closed },
                    (..ROOT, ROOT) => Entry::Child(Side::Up),
                    (_, ROOT) => Entry::Child(Side::Down),
                    (_, ..ROOT) => Entry::Child(Side::Left),
                    _ => Entry::Child(Side::Right),
                };
                children.extend(spine.iter().filter(|_| col_zone == ROOT));
                pattern_of_zones[row_zone][col_zone] = patterns.len();
                patterns.push(block::solve((rows, cols), entry, &children)?);
            }
        }
        Some(Self {
            axes: [down, across],
            came: patterns[0].before_start,
            patterns,
            pattern_of_zones,
            pattern: 0,
            corner: Cell::new(down.root_begin, across.root_begin),
            size: root_size,
            knight: start,
        })
    }

    /// The next square. It must not be asked for more squares than the board has.
    #[inline(always)]
    pub(crate) fn next_square(&mut self) -> Cell {
        let square = self.knight;
        let inside = |corner: Cell| {
            (square.row.wrapping_sub(corner.row), square.col.wrapping_sub(corner.col))
        };
        let (mut row, mut col) = inside(self.corner);
        if row >= self.size.0 || col >= self.size.1 {
            let (down, across) = (self.axes[0].block(square.row), self.axes[1].block(square.col));
            self.pattern = self.pattern_of_zones[down.0][across.0];
            (self.corner, self.size) = (Cell::new(down.1, across.1), (down.2, across.2));
            (row, col) = inside(self.corner);
        }
        let way =
            self.patterns[self.pattern].turns[(row * PITCH + col) % (PITCH * PITCH)] ^ self.came;
        let step = const { &Moves::KNIGHT }.steps()[usize::from(way & 7)];
        self.came = way ^ 4;
        self.knight.row = square.row.wrapping_add_signed(step.down.into());
        self.knight.col = square.col.wrapping_add_signed(step.right.into());
        square
    }
}
