//! Where the frontiers of two tables overlap: which rows agree there, and the key that they make.
//!
//! A vertex of either frontier is the *own* vertex of that table, or is *shared*. A shared vertex
//! *closes* if the two clusters hold all its edges, and otherwise *stays* on the joined frontier.

use super::frontier::{self, FrontierVertex};
use super::graph::{Demands, JunctionGraph};
use super::table::{
    self, Contents, FULL, Key, LAST_LEG, MATE, TERMINAL, Table, UNUSED, WHOLE, WIDEST_FRONTIER,
};
use crate::grid::ones;

/// A key, spread out so that it collides with no key of the other table. Mates are slots here.
///
/// ```text
///   slot  0                      30  31          32            63  64            95       127
///       [ own vertices, at their    | terminals | the first table | the second table | ... | ]
///       [ places in the joined key  | in use    | at each shared  | at each shared   |     | ]
///       [                           |           | vertex          | vertex           |     | ]
/// ```
///
/// Each table leaves the other's slots `UNUSED`, so one bitwise or puts two rows together. The
/// mate that a byte names is `byte & 127`. For a terminal that is a slot from 96 on, which nothing
/// reads, so the far end of a piece can be relabelled without asking what it is.
pub(super) type Slots = [u8; 128];
/// Where the slots of the shared vertices begin, for each table.
pub(super) const SIDES: [usize; 2] = [32, 64];

/// What a row does at the shared vertices, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Contact {
    /// Ends at the vertices that close. No later edge can go on from them, so two rows must have
    /// the same.
    pub(super) closing_ends: u32,
    /// Where a piece ends.
    ends: u32,
    /// Where the vertex is full or, at an end, where that is a head.
    full: u32,
}

pub(super) struct Overlap {
    /// Of the joined table.
    pub(super) frontier: Vec<FrontierVertex>,
    /// For each table, the slot of each vertex of its frontier.
    slots: [Vec<u8>; 2],
    /// For each shared vertex that stays, its place on the joined frontier.
    places: [u8; 32],
    /// The shared vertices that close, that stay, and that stay with just one edge outside.
    closing: u32,
    staying: u32,
    last_edge: u32,
    /// Those that must be used, and have no later chance.
    required: u32,
    /// Those whose last edge a slice has fixed, as unused and as used.
    fixed: [u32; 2],
    /// `None` for an undirected path of one leg, which has a faster join.
    demands: Option<Demands>,
    /// How many terminals the joined cluster may use, given those outside it.
    terminals: std::ops::RangeInclusive<u8>,
}

impl Overlap {
    /// `all` counts the terminals of the whole graph. A path uses two.
    pub(super) fn new(tables: [&Table; 2], all: Contents, graph: &JunctionGraph) -> Self {
        let mut joined = Vec::with_capacity(tables[0].frontier.len() + tables[1].frontier.len());
        frontier::merge(&tables[0].frontier, &tables[1].frontier, &mut joined);
        debug_assert!(joined.len() <= WIDEST_FRONTIER);
        let find = |frontier: &[FrontierVertex], wanted: &FrontierVertex| {
            frontier.iter().position(|other| other.vertex() == wanted.vertex())
        };
        let inside = tables[0].contents.plus(tables[1].contents);
        let mut fixed = [0; 2];
        let mut places = [0; 32];
        let (mut closing, mut staying, mut last_edge, mut required) = (0, 0, 0, 0);
        let slots = [0, 1].map(|side| {
            let mut shared = 0;
            let slot = |vertex: &FrontierVertex| {
                let place = find(&joined, vertex);
                if find(&tables[1 - side].frontier, vertex).is_none() {
                    return place.unwrap_or(0) as u8;
                }
                required |= u32::from(graph.required[vertex.vertex() as usize]) << shared;
                match place {
                    None => closing |= 1 << shared,
                    Some(place) => {
                        staying |= 1 << shared;
                        last_edge |= u32::from(joined[place].outside() == 1) << shared;
                        places[shared] = place as u8;
                        for (bit, &(edge, is_used)) in graph.fixed.iter().enumerate() {
                            let mut ends = graph.edges[edge as usize].ends();
                            if inside.fixed >> bit & 1 == 0
                                && ends.any(|end| end == vertex.vertex())
                            {
                                fixed[usize::from(is_used)] |= last_edge & 1 << shared;
                            }
                        }
                    }
                }
                shared += 1;
                (SIDES[side] + shared - 1) as u8
            };
            tables[side].frontier.iter().map(slot).collect()
        });
        let demands = graph.demands;
        let used: u32 = if demands.closed { 0 } else { 2 };
        let fewest = used.saturating_sub(all.ends - inside.ends) as u8;
        let most = used.saturating_sub(all.required - inside.required) as u8;
        let terminals = fewest..=most;
        let required = required & (closing | last_edge);
        let demands = Some(demands).filter(|all| !all.are_plain());
        Self {
            frontier: joined,
            slots,
            places,
            closing,
            staying,
            last_edge,
            required,
            fixed,
            demands,
            terminals,
        }
    }

    /// The places of the first table's own vertices on the joined frontier.
    pub(super) fn own_places(&self) -> impl Iterator<Item = u8> {
        self.slots[0].iter().copied().filter(|&slot| usize::from(slot) < SIDES[0])
    }

    pub(super) fn shared(&self) -> usize {
        (self.closing | self.staying).count_ones() as usize
    }

    fn is_directed(&self) -> bool {
        self.demands.is_some_and(|demands| demands.directed)
    }

    /// A bit for each slot at which `key` has a head.
    fn heads(&self, side: usize, key: &Key) -> u128 {
        ones(table::heads(key)).map(|place| 1 << self.slots[side][place]).sum()
    }

    /// A row without its pairings: its *outline* at its table's own vertices, and its contact. An
    /// outline has a bit for each end in its upper half, and for each full vertex in its lower.
    #[inline]
    pub(super) fn outline(&self, side: usize, key: &Key) -> (u64, Contact) {
        let (mut ends, mut full) = (0u128, 0u128);
        for (&state, &slot) in key.iter().zip(&self.slots[side]) {
            ends |= u128::from(state >= MATE) << slot;
            full |= u128::from(state == FULL) << slot;
        }
        let own = u64::from(ends as u32) << 32 | u64::from(full as u32);
        if self.is_directed() {
            full |= self.heads(side, key);
        }
        let (ends, full) = ((ends >> SIDES[side]) as u32, (full >> SIDES[side]) as u32);
        (own, Contact { closing_ends: ends & self.closing, ends, full })
    }

    /// The outline of every row of the first table that can lead to `joined`.
    pub(super) fn own_outline(&self, joined: &Key) -> u64 {
        let own = self.own_places().map(usize::from);
        own.map(|slot| {
            (u64::from(joined[slot] >= MATE) << 32 | u64::from(joined[slot] == FULL)) << slot
        })
        .sum()
    }

    #[inline]
    pub(super) fn spread(&self, side: usize, key: &Key) -> Slots {
        let mut slots = [UNUSED; 128];
        let slot_of = &self.slots[side];
        for (&state, &slot) in key.iter().zip(slot_of) {
            let mate = slot_of.get(usize::from(state.wrapping_sub(MATE)));
            slots[usize::from(slot & 127)] = mate.map_or(state, |mate| MATE + mate);
        }
        if self.is_directed() {
            table::set_heads(&mut slots, self.heads(side, key) as u32);
        }
        slots[WIDEST_FRONTIER] = key[WIDEST_FRONTIER];
        slots
    }

    /// Whether rows with these contacts, which have the same closing ends, can be joined: no vertex
    /// gets a third edge, a head meets only a tail, none that must be visited loses its last
    /// chance, and a piece ends before a fixed edge just if that is used.
    #[inline]
    pub(super) fn agrees(&self, one: Contact, other: Contact) -> bool {
        let (touched, touched_too) = (one.ends | one.full, other.ends | other.full);
        let meeting = one.ends & other.ends;
        let clashing = if self.is_directed() { meeting & !(one.full ^ other.full) } else { 0 };
        let lone_ends = one.ends ^ other.ends;
        let misfits = self.fixed[0] & lone_ends | self.fixed[1] & !lone_ends;
        let missed = self.required & !(touched | touched_too);
        (touched & touched_too & !meeting) | clashing | missed | misfits == 0
    }

    /// The key of two rows together; `None` if they can be part of no solution.
    #[inline]
    pub(super) fn join(&self, one: (&Slots, Contact), other: (&Slots, Contact)) -> Option<Key> {
        match self.demands {
            None => self.join_under(Demands::default(), one, other),
            Some(demands) => self.join_under(demands, one, other),
        }
    }

    #[inline(always)]
    fn join_under(
        &self,
        demands: Demands,
        (one, contact): (&Slots, Contact),
        (other, other_contact): (&Slots, Contact),
    ) -> Option<Key> {
        let mut terminals = one[WIDEST_FRONTIER] + other[WIDEST_FRONTIER];
        if !self.terminals.contains(&(terminals % WHOLE)) {
            return None;
        }
        let mut slots: Slots = std::array::from_fn(|slot| one[slot] | other[slot]);

        // Where two pieces meet they become one, so their far ends become each other's mates.
        let meeting = contact.ends & other_contact.ends;
        for shared in ones(meeting) {
            let (far, other_far) = (slots[SIDES[0] + shared], slots[SIDES[1] + shared]);
            if far == MATE + (SIDES[1] + shared) as u8 {
                // They are one piece already, so this closes a cycle.
                if !demands.closed {
                    return None;
                }
                terminals = terminals.saturating_add(WHOLE);
            } else if !demands.in_legs {
                terminals |= if far & other_far == TERMINAL { WHOLE } else { 0 };
            } else if far.min(other_far) >= LAST_LEG && far != other_far {
                return None;
            }
            slots[usize::from(far & 127)] = other_far;
            slots[usize::from(other_far & 127)] = far;
        }

        // The shared vertices that stay move to their places. With one edge left, an unused vertex
        // is as useless as a full one, and calling it full makes fewer rows.
        let full = meeting | contact.full | other_contact.full | self.last_edge;
        let lone_ends = contact.ends ^ other_contact.ends;
        let mut heads = 0;
        for shared in ones(self.staying) {
            let place = self.places[shared];
            slots[usize::from(place)] = if lone_ends >> shared & 1 == 1 {
                let side = SIDES[usize::from(other_contact.ends >> shared & 1 == 1)];
                heads |= ((contact.full | other_contact.full) >> shared & 1) << place;
                let far = slots[side + shared];
                slots[usize::from(far & 127)] = MATE + place;
                far
            } else {
                (full >> shared & 1) as u8 * FULL
            };
        }
        let mut key: Key = std::array::from_fn(|slot| slots[slot]);
        key[WIDEST_FRONTIER] = terminals;
        if demands.directed {
            let own = table::heads(&key);
            table::set_heads(&mut key, own | heads);
        }
        if demands.closed && terminals > WHOLE {
            return None;
        }
        // Beside a whole solution there can be no other piece.
        (terminals < WHOLE || key.iter().all(|&state| state < MATE)).then_some(key)
    }
}
