//! Cuts a row of a join's first table in two: what it does at its own vertices, and at the shared.
//!
//! A *strand* is a piece from a shared vertex to an own one. Strands are numbered in the order of
//! their shared ends. The *front* of a row has them lead to the first own vertices, as stand-ins,
//! and its *back* has their numbers where they really end.
//!
//! ```text
//!      own │ shared            back │         │ front
//!   a ─────┼── x            a ── 0  │     0 ──┼── x
//!   b ─┐   │ ┌ y      =     b ─┐    │  +      │ ┌ y
//!   c ─┘   │ └ z            c ─┘    │         │ └ z
//! ```

use super::overlap::{Overlap, SIDES, Slots};
use super::table::{Key, MATE, UNUSED, WHOLE, WIDEST_FRONTIER};

/// In a back, the end of strand 0.
const STRAND: u8 = 32;

/// Cuts and mends the rows of one join.
pub(super) struct Cutter<'a> {
    overlap: &'a Overlap,
    stand_ins: Vec<u8>,
}

/// A back that is ready to be mended.
pub(super) struct Back {
    /// The key without the ends of strands.
    key: Key,
    has_piece: bool,
    /// All bits are set at the places that are not the first table's own.
    others: Key,
    strands: usize,
    /// For each byte of a key that names a stand-in, the one that names the real end.
    relabelled: [u8; 256],
}

impl<'a> Cutter<'a> {
    pub(super) fn new(overlap: &'a Overlap) -> Self {
        Self { overlap, stand_ins: overlap.own_places().collect() }
    }

    /// The back and the front. The last byte of the front counts the row's terminals.
    #[inline]
    pub(super) fn cut(&self, key: &Key) -> [Key; 2] {
        let mut slots = self.overlap.spread(0, key);
        let mut strands = 0;
        for shared in SIDES[0]..SIDES[0] + self.overlap.shared() {
            let far = usize::from(slots[shared] ^ MATE);
            if far < SIDES[0] {
                slots[far] = STRAND + strands;
                slots[shared] = MATE + self.stand_ins[usize::from(strands)];
                strands += 1;
            }
        }
        slots.swap(WIDEST_FRONTIER, SIDES[0] + WIDEST_FRONTIER);
        [0, SIDES[0]].map(|first| std::array::from_fn(|place| slots[first + place]))
    }

    /// A row that has nothing but this front.
    pub(super) fn spread(&self, front: &Key) -> Slots {
        let mut slots = [UNUSED; 128];
        slots[WIDEST_FRONTIER] = front[WIDEST_FRONTIER];
        for (shared, &state) in (SIDES[0]..).zip(&front[..WIDEST_FRONTIER]) {
            slots[shared] = state;
            if usize::from(state ^ MATE) < SIDES[0] {
                slots[usize::from(state ^ MATE)] = MATE + shared as u8;
            }
        }
        slots
    }

    /// A back with no strands, to be [set](Self::set).
    pub(super) fn back(&self) -> Back {
        let mut others = [u8::MAX; _];
        self.stand_ins.iter().for_each(|&place| others[usize::from(place)] = 0);
        let relabelled = std::array::from_fn(|byte| byte as u8);
        Back { key: Key::default(), has_piece: false, others, strands: 0, relabelled }
    }

    pub(super) fn set(&self, back: &mut Back, key: &Key) {
        (back.key, back.strands) = (*key, 0);
        back.has_piece = key.iter().any(|&state| state >= MATE);
        for &place in &self.stand_ins {
            if let state @ STRAND..MATE = key[usize::from(place)] {
                let stand_in = self.stand_ins[usize::from(state - STRAND)];
                back.relabelled[usize::from(MATE + stand_in)] = MATE + place;
                back.strands += 1;
            }
        }
    }

    /// The key of a row with this `back`, whose front has made `joined` with a row of the second
    /// table. `None` if a piece is left beside a whole path.
    #[inline]
    pub(super) fn mend(&self, back: &Back, joined: &Key) -> Option<Key> {
        if joined[WIDEST_FRONTIER] >= WHOLE && back.has_piece {
            return None;
        }
        let mut slots = [UNUSED; 128];
        for place in 0..size_of::<Key>() {
            slots[place] = back.key[place] | joined[place] & back.others[place];
        }
        for &stand_in in &self.stand_ins[..back.strands] {
            let ends = [MATE + stand_in, joined[usize::from(stand_in & 31)]];
            let [near, far] = ends.map(|end| back.relabelled[usize::from(end)]);
            slots[usize::from(near & 127)] = far;
            slots[usize::from(far & 127)] = near;
        }
        Some(std::array::from_fn(|place| slots[place]))
    }
}
