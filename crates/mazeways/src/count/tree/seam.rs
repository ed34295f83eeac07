//! Where the borders of two tables meet: which rows agree there, and the key that they make.

use super::border::{self, Post};
use super::table::{FULL, Key, MATE, MOST_POSTS, STUB, Stubs, Table, UNUSED, WHOLE};
use crate::grid::ones;

/// A key spread over *slots*: first the posts of the joined border, then the first table's side of
/// each shared post, then the second's. The last slot soaks up writes meant for a stub.
pub(super) type Slots = [u8; 128];
const SIDES: [usize; 2] = [32, 64];

/// The shared posts at which a row has a piece's end, and those that it fills.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Contact {
    /// Ends at the posts that leave the border. Two rows must have the same.
    pub(super) closing_ends: u32,
    ends: u32,
    full: u32,
}

pub(super) struct Seam {
    pub(super) border: Vec<Post>,
    /// For each table, the slot of each of its posts.
    slots: [Vec<u8>; 2],
    /// For each shared post that stays on the border, its place there.
    staying: [u8; 32],
    /// The shared posts that leave the border, that stay, and that stay with one edge outside.
    closing: u32,
    open: u32,
    last_edge: u32,
    visit_all: bool,
    stubs: std::ops::RangeInclusive<u8>,
}

impl Seam {
    /// `all` counts the stubs of the whole network. A path uses two.
    pub(super) fn new(tables: [&Table; 2], all: Stubs, visit_all: bool) -> Self {
        let mut border = Vec::with_capacity(tables[0].border.len() + tables[1].border.len());
        border::merge(&tables[0].border, &tables[1].border, &mut border);
        let find = |border: &[Post], post: &Post| {
            border.iter().position(|other| other.vertex() == post.vertex())
        };
        let (mut staying, mut closing, mut open, mut last_edge) = ([0; 32], 0, 0, 0);
        let slots = [0, 1].map(|side| {
            let mut shared = 0;
            let slot = |post| {
                let place = find(&border, post);
                if find(&tables[1 - side].border, post).is_none() {
                    return place.unwrap_or(0) as u8;
                }
                *(if place.is_some() { &mut open } else { &mut closing }) |= 1 << shared;
                last_edge |=
                    u32::from(place.is_some_and(|place| border[place].outside() == 1)) << shared;
                staying[shared] = place.unwrap_or(0) as u8;
                shared += 1;
                (SIDES[side] + shared - 1) as u8
            };
            tables[side].border.iter().map(slot).collect()
        });
        let inside = tables[0].stubs.plus(tables[1].stubs);
        let fewest = 2u32.saturating_sub(all.all - inside.all) as u8;
        let most = 2u32.saturating_sub(all.required - inside.required) as u8;
        Self { border, slots, staying, closing, open, last_edge, visit_all, stubs: fewest..=most }
    }

    /// The state of a row at the posts that are its table's own, and at the shared ones.
    #[inline]
    pub(super) fn outline(&self, side: usize, key: &Key) -> (u64, Contact) {
        let (mut ends, mut full) = (0u128, 0u128);
        for (&state, &slot) in key.iter().zip(&self.slots[side]) {
            ends |= u128::from(state >= MATE) << slot;
            full |= u128::from(state == FULL) << slot;
        }
        let own = u64::from(ends as u32) << 32 | u64::from(full as u32);
        let (ends, full) = ((ends >> SIDES[side]) as u32, (full >> SIDES[side]) as u32);
        (own, Contact { closing_ends: ends & self.closing, ends, full })
    }

    /// The first half of the `outline` of every row of the first table that can lead to `joined`.
    pub(super) fn own_outline(&self, joined: &Key) -> u64 {
        let own =
            self.slots[0].iter().map(|&slot| usize::from(slot)).filter(|&slot| slot < SIDES[0]);
        own.map(|slot| {
            (u64::from(joined[slot] >= MATE) << 32 | u64::from(joined[slot] == FULL)) << slot
        })
        .sum()
    }

    #[inline]
    pub(super) fn spread(&self, side: usize, key: &Key) -> Slots {
        let (mut slots, places) = ([UNUSED; 128], &self.slots[side]);
        for (&state, &slot) in key.iter().zip(places) {
            let mate = places.get(usize::from(state.wrapping_sub(MATE)));
            slots[usize::from(slot & 127)] = mate.map_or(state, |mate| MATE + mate);
        }
        slots[MOST_POSTS] = key[MOST_POSTS];
        slots
    }

    /// Whether rows with these contacts, which have the same closing ends, can be joined.
    #[inline]
    pub(super) fn agrees(&self, one: Contact, other: Contact) -> bool {
        let (touched, touched_too) = (one.ends | one.full, other.ends | other.full);
        let missed = (self.closing | self.last_edge) & !(touched | touched_too);
        one.full & touched_too == 0 && other.full & touched == 0 && !(self.visit_all && missed != 0)
    }

    /// The key of two rows together; `None` if they close a cycle or can be part of no path.
    #[inline]
    pub(super) fn join(
        &self,
        (one, contact): (&Slots, Contact),
        (other, other_contact): (&Slots, Contact),
    ) -> Option<Key> {
        let mut stubs = one[MOST_POSTS] + other[MOST_POSTS];
        if !self.stubs.contains(&(stubs % WHOLE)) {
            return None;
        }
        let mut slots: Slots = std::array::from_fn(|slot| one[slot] | other[slot]);
        let meeting = contact.ends & other_contact.ends;
        for post in ones(meeting) {
            let (end, other_end) = (slots[SIDES[0] + post], slots[SIDES[1] + post]);
            if end == MATE + (SIDES[1] + post) as u8 {
                return None;
            }
            stubs |= if end & other_end == STUB { WHOLE } else { 0 };
            slots[usize::from(end & 127)] = other_end;
            slots[usize::from(other_end & 127)] = end;
        }
        // With one edge left, an unused post is as useless as a full one.
        let full = meeting | contact.full | other_contact.full | self.last_edge;
        for post in ones(self.open) {
            let place = self.staying[post];
            let side = SIDES[usize::from(other_contact.ends >> post & 1 == 1)];
            slots[usize::from(place)] = if (contact.ends ^ other_contact.ends) >> post & 1 == 1 {
                let end = slots[side + post];
                slots[usize::from(end & 127)] = MATE + place;
                end
            } else {
                (full >> post & 1) as u8 * FULL
            };
        }
        let mut key: Key = std::array::from_fn(|slot| slots[slot]);
        key[MOST_POSTS] = stubs;
        (stubs < WHOLE || key.iter().all(|&state| state < MATE)).then_some(key)
    }
}
