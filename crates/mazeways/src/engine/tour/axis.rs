//! Cuts one side of the board into blocks.

use super::block::PITCH;
use crate::sort;

/// How many blocks the root, or the end's block, may swallow along one axis.
const MOST_GROWTH: usize = 3;
/// The zones of an axis are its first block, those before the root, the root, those after and the
/// last; and, taken out of these, the end's block and those between it and the root.
pub(super) const ZONES: usize = 7;
pub(super) const ROOT: usize = 2;
const FAR: usize = 5;
const BETWEEN: usize = 6;

/// A block's stretch of one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) zone: usize,
    pub(super) begin: usize,
    pub(super) len: usize,
}

/// One side of the board, cut into the root, the end's block and blocks of length `step`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub(super) len: usize,
    step: usize,
    root_begin: usize,
    root_end: usize,
    /// The beginning and length of the end's block; no length if that is the root.
    far: (usize, usize),
    /// The same of that block together with those between.
    chain: (usize, usize),
}

/// How many blocks are swallowed before and after, fewest first.
fn growths() -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..=MOST_GROWTH).flat_map(|both| (0..=both).map(move |before| (before, both - before)))
}

impl Axis {
    /// The cuts around `start` whose root is long enough, shortest root first.
    pub(super) fn cuts(
        len: usize,
        step: usize,
        start: usize,
    ) -> impl Iterator<Item = Self> + Clone {
        growths().filter_map(move |(before, after)| {
            let root_begin = (start / step).checked_sub(before)? * step;
            let root_end = len - ((len - 1 - start) / step).checked_sub(after)? * step;
            let axis = Self { len, step, root_begin, root_end, far: (0, 0), chain: (0, 0) };
            (len.min(5)..=PITCH).contains(&(root_end - root_begin)).then_some(axis)
        })
    }

    /// The cuts around `start` and `end`, those with the smallest blocks first.
    pub(super) fn cuts_between(len: usize, step: usize, start: usize, end: usize) -> Vec<Self> {
        let around_end =
            |axis: Self| growths().filter_map(move |growth| axis.with_end(end, growth));
        let cuts = Self::cuts(len, step, start).flat_map(around_end);
        sort::by_key(cuts, |axis| (axis.root().len + axis.far.1.max(step)) as u64)
    }

    fn with_end(self, end: usize, (before, after): (usize, usize)) -> Option<Self> {
        let block = self.block(end);
        if block.zone == ROOT {
            return (before + after == 0).then_some(self);
        }
        let begin = block.begin.checked_sub(before * self.step)?;
        let len = (1 + before + after) * self.step;
        let chain = match end < self.root_begin {
            true => (begin + len <= self.root_begin).then(|| (begin, self.root_begin - begin)),
            false => (begin >= self.root_end && begin + len <= self.len)
                .then(|| (self.root_end, begin + len - self.root_end)),
        }?;
        Some(Self { far: (begin, len), chain, ..self })
    }

    pub(super) fn root(&self) -> Span {
        Span { zone: ROOT, begin: self.root_begin, len: self.root_end - self.root_begin }
    }

    /// The block that holds `at`.
    #[inline]
    pub(super) fn block(&self, at: usize) -> Span {
        let within = |(begin, len): (usize, usize)| at.wrapping_sub(begin) < len;
        let (zone, begin) = if within(self.chain) {
            if within(self.far) {
                return Span { zone: FAR, begin: self.far.0, len: self.far.1 };
            }
            (BETWEEN, at - (at - self.chain.0) % self.step)
        } else if at < self.root_begin {
            (usize::from(at >= self.step), at - at % self.step)
        } else if at < self.root_end {
            return self.root();
        } else {
            let zone = ROOT + 1 + usize::from(at + self.step >= self.len);
            (zone, at - (at - self.root_end) % self.step)
        };
        Span { zone, begin, len: self.step }
    }

    /// One block of each zone that there is, the root first.
    pub(super) fn kinds(&self) -> Vec<Span> {
        let (far, after_far) = (self.far.0, self.far.0 + self.far.1);
        let places = [self.root_begin, far, after_far, 0, self.step, self.root_end, self.len - 1];
        let mut kinds: Vec<Span> = Vec::new();
        for block in places.into_iter().filter(|&at| at < self.len).map(|at| self.block(at)) {
            if kinds.iter().all(|known| known.zone != block.zone) {
                kinds.push(block);
            }
        }
        kinds
    }

    /// Whether `block` has a neighbour that is further from the root: before it, and after it.
    pub(super) fn outward(&self, block: Span) -> [bool; 2] {
        [
            block.begin <= self.root_begin && block.begin > 0,
            block.begin >= self.root_begin && block.begin + block.len < self.len,
        ]
    }

    /// Whether `block` is the root, the end's block or one between them.
    pub(super) fn is_on_chain(block: Span) -> bool {
        matches!(block.zone, ROOT | FAR | BETWEEN)
    }
}
