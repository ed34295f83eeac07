//! Turns half a row into a list of additions.
//!
//! While one half is swept, the edges of the other stay where they are, and only their number and
//! pairing matter. So one program serves every placing of that many edges, each in a vector lane.
//!
//! A *placing* says which columns have an edge, and a *pattern* is a word without its gaps:
//!
//! ```text
//!   word  ( . ( ) . . ) .   =   pattern  ( ( ) )   on the placing  1 0 1 1 0 0 1 0
//! ```
//!
//! The half row is swept once with symbols in place of counts. Where two states lead to the same
//! one, an addition is noted. Where a state only changes its word, its count stays where it is.

use hashbrown::HashMap;

use super::grid::HalfRow;
use super::memory::LANES;
use super::word::{self, Kind, Next, Word};
use crate::GaveUp;

/// The slot that always holds zero.
const ZERO: u32 = 0;

/// The ways to place each number of edges on `cols` columns.
pub(super) fn placings(cols: usize) -> Vec<Vec<u64>> {
    let mut masks = vec![Vec::new(); cols + 1];
    (0..1u64 << cols).for_each(|mask| masks[mask.count_ones() as usize].push(mask));
    masks
}

/// The sweep of a half, for one number of edges in the other.
///
/// Its inputs fill slots 1 onwards. They are ordered by the number of edges in this half, then by
/// whether an edge runs between the halves, then by pattern, then by placing.
pub(super) struct Program {
    /// `[sum, a, b]`
    pub(super) additions: Vec<[u32; 3]>,
    pub(super) slots: usize,
    /// The slots of the outputs, eight placings at a time: by the number of edges in this half,
    /// then by block of placings, then as the inputs.
    pub(super) outputs: Vec<[u32; LANES]>,
    /// Where each number of edges begins in `outputs`, and where the last ends.
    pub(super) starts: Vec<usize>,
}

/// The additions as they are found. Values are numbered: zero, the inputs, then each sum.
struct Sums {
    inputs: u32,
    /// Each with its turn, and `[sum, a, b]`.
    additions: Vec<(u32, [u32; 3])>,
    /// Where the other half's edges lie in a word, and the bracket there that this half can change.
    others: (usize, usize, Word),
}

impl Program {
    pub(super) fn bytes(&self) -> u64 {
        (size_of_val(&self.outputs[..]) + size_of_val(&self.additions[..])) as u64
    }

    pub(super) fn new(
        half: &HalfRow,
        others: usize,
        check: &dyn Fn() -> Result<(), GaveUp>,
    ) -> Result<Self, GaveUp> {
        let cols = half.tiles.len();
        let masks = placings(cols);
        let first = if half.right { others } else { 0 };
        let fixed = ((1 << others) - 1) << if half.right { 0 } else { cols + 1 };
        let between = |is_there: bool| 0..=u64::from(is_there);

        let mut states: Vec<(Word, u32)> = Vec::new();
        for (edges, masks) in masks.iter().enumerate() {
            for across in between(half.right) {
                for pattern in half.before.patterns(others + edges + across as usize) {
                    for mask in masks {
                        let word = word::laid_out(pattern, fixed | (mask << 1 | across) << first);
                        states.push((word, states.len() as u32 + 1));
                    }
                }
            }
        }
        let others_at =
            if half.right { (0, others, word::OPENING) } else { (cols + 1, others, word::CLOSING) };
        let mut sums =
            Sums { inputs: states.len() as u32, additions: Vec::new(), others: others_at };
        let mut started = half.started;
        for (at, &tile) in (first..).zip(&half.tiles) {
            check()?;
            states = sums.step(
                states,
                at,
                |word| word::step(word, at, tile, started),
                tile.kind == Kind::Exit,
            );
            started |= tile.kind == Kind::Start;
        }

        let slot_of: HashMap<Word, u32> = states.into_iter().collect();
        let mut outputs = Vec::new();
        let mut starts = vec![0];
        for (edges, masks) in masks.iter().enumerate() {
            let patterns = |across: u64| half.after.patterns(others + edges + across as usize);
            let patterns: Vec<Vec<Word>> = between(!half.right).map(patterns).collect();
            for block in masks.chunks(LANES) {
                check()?;
                for (across, patterns) in (0u64..).zip(&patterns) {
                    outputs.extend(patterns.iter().map(|&pattern| {
                        let slot = |mask: &u64| {
                            slot_of.get(&word::laid_out(
                                pattern,
                                fixed | (mask | across << cols) << first,
                            ))
                        };
                        std::array::from_fn(|lane| *block.get(lane).and_then(slot).unwrap_or(&ZERO))
                    }));
                }
            }
            starts.push(outputs.len());
        }
        drop(slot_of);
        outputs.shrink_to_fit();
        let (additions, slots) = sums.in_slots(outputs.as_flattened_mut());
        Ok(Self { additions, slots, outputs, starts })
    }
}

impl Sums {
    /// The states after a tile. If it is `optional`, a state may also pass it untouched.
    fn step(
        &mut self,
        states: Vec<(Word, u32)>,
        at: usize,
        next: impl Fn(Word) -> Next,
        optional: bool,
    ) -> Vec<(Word, u32)> {
        let mut terms = Vec::with_capacity(states.len());
        let mut after = Vec::new();
        for (word, value) in states {
            match next(word) {
                Next::Nothing => {}
                Next::One(word) | Next::Onward(word) => terms.push((word, value)),
                Next::Bare(word) => {
                    terms.push((word, value));
                    after.push((word::with_piece(word, at), value));
                }
            }
            if optional && word != word::WHOLE && word >> (2 * at) & 15 == 0 {
                terms.push((word, value));
            }
        }
        terms.sort_by_key(|term| term.0);
        after.reserve(terms.len());
        for alike in terms.chunk_by(|a, b| a.0 == b.0) {
            let word = alike[0].0;
            let sum = alike[1..].iter().fold(alike[0].1, |sum, term| self.add(word, sum, term.1));
            after.push((word, sum));
            if word >> (2 * at) & 3 != 0 {
                after.push((word::turned_right(word, at), sum));
            }
        }
        after
    }

    /// States that are alike in the other half are few enough for the cache, so they share a turn.
    /// A bracket there can change only once. Counting it as 0 makes that lead to a later turn.
    fn add(&mut self, word: Word, a: u32, b: u32) -> u32 {
        let (first, len, changing) = self.others;
        let labels = (first..first + len).map(|place| word >> (2 * place) & 3);
        let turn = labels
            .fold(0, |turn, label| turn << 2 | if label == changing { 0 } else { label as u32 });
        let sum = 1 + self.inputs + self.additions.len() as u32;
        self.additions.push((if word == word::WHOLE { u32::MAX } else { turn }, [sum, a, b]));
        sum
    }

    /// The additions in turn, with slots in place of values, and the number of slots. A slot is
    /// reused after the last use of its value. The `outputs` become slots too.
    fn in_slots(mut self, outputs: &mut [u32]) -> (Vec<[u32; 3]>, usize) {
        self.additions.sort_by_key(|addition| addition.0);
        let mut slot_of: Vec<u32> = (0..=self.inputs + self.additions.len() as u32).collect();
        let mut uses = vec![0u32; slot_of.len()];
        let terms = self.additions.iter().flat_map(|(_, addition)| &addition[1..]);
        terms.chain(&*outputs).for_each(|&value| uses[value as usize] += 1);
        let mut free: Vec<u32> =
            (1..=self.inputs).filter(|&input| uses[input as usize] == 0).collect();
        let mut slots = self.inputs + 1;
        let additions = self.additions.iter().map(|&(_, values)| {
            let [sum, a, b] = values.map(|value| value as usize);
            for term in [b, a] {
                uses[term] -= 1;
                free.extend((uses[term] == 0).then_some(slot_of[term]));
            }
            slot_of[sum] = free.pop().unwrap_or(slots);
            slots = slots.max(slot_of[sum] + 1);
            [slot_of[sum], slot_of[a], slot_of[b]]
        });
        let additions = additions.collect();
        outputs.iter_mut().for_each(|value| *value = slot_of[*value as usize]);
        (additions, slots as usize)
    }
}
