//! The state of a sweep, and what one tile does to it.
//!
//! Paths in a plane do not cross, so the pieces behind the frontier pair the edges that cross it
//! like brackets: a Motzkin word. Each place has two bits, and the leftmost is lowest.
//!
//! ```text
//!             S   ┌──────────────┐
//!             │   │        ╔═════╪══    The double line is the frontier. The tile in hand
//!             │   │   ┌────╫  ?         is the `?`: an edge comes into it from the left,
//!           ══╪═══╪═══╪════╝            and none from above.
//!
//!   place     0   1   2    3  4  5      Place 3 is that tile's left side, and 4 its top.
//!   word      S   (   (    )  .  )
//!   bits     11  01  01   10 00 10
//! ```

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    #[default]
    Wall,
    Road,
    Start,
    Exit,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    pub(super) kind: Kind,
    /// Whether an edge may come in by that side.
    pub(super) from_left: bool,
    pub(super) from_above: bool,
}

pub(super) type Word = u64;

/// The left and the right end of a piece.
pub(super) const OPENING: Word = 1;
pub(super) const CLOSING: Word = 2;
/// The piece comes from the start or from an exit: `S` in the diagrams.
pub(super) const TERMINAL: Word = 3;
/// The path is whole, and no edge crosses the frontier.
pub(super) const WHOLE: Word = 1 << 63;
const LOW_BITS: Word = 0x1555_5555_5555_5555;

/// What becomes of a state at a tile.
pub(super) enum Next {
    Nothing,
    /// A piece that leaves the tile does so downwards here, and may as well turn right.
    One(Word),
    /// The tile is left out; a new piece may also be laid in it.
    Bare,
}

/// Steps over a tile whose left and upper edges are at places `at` and `at + 1`. Its lower and
/// right edges take those places. `started` tells whether the start has been swept.
///
/// | left | up | on a road |
/// |---|---|---|
/// | `.` | `.` | the tile is left out, or a new piece `()` is laid in it |
/// | one edge | | it goes on, down or to the right |
/// | `(` | `)` | they are one piece, so this would close a cycle |
/// | `)` | `(` | two pieces become one, whose far ends are a pair already |
/// | `(` | `(` | likewise, but the mate of the second becomes a `(`; and so for `)` `)` |
/// | `S` | a bracket | the bracket's mate becomes an `S` |
/// | `S` | `S` | the path is whole, if no other piece is left |
#[inline]
pub(super) fn step(word: Word, at: usize, tile: Tile, started: bool) -> Next {
    let (left, up) = (word >> (2 * at) & 3, word >> (2 * at + 2) & 3);
    let rest = word & !(15 << (2 * at));
    if left != 0 && !tile.from_left || up != 0 && !tile.from_above {
        return Next::Nothing;
    }
    let whole = || if rest == 0 { Next::One(WHOLE) } else { Next::Nothing };
    let relabelled = |place: usize, label: Word| {
        let mate = 2 * mate(word, place);
        Next::One(rest & !(3 << mate) | label << mate)
    };
    let has_exit = || terminals(word) > u8::from(started);
    match (tile.kind, left, up) {
        (Kind::Wall, 0, 0) => Next::One(rest),
        (Kind::Road, 0, 0) => Next::Bare,
        (Kind::Road, only, 0) | (Kind::Road, 0, only) => Next::One(rest | only << (2 * at)),
        (Kind::Road, TERMINAL, TERMINAL) => whole(),
        (Kind::Road, OPENING, CLOSING) => Next::Nothing,
        (Kind::Road, CLOSING, OPENING) => Next::One(rest),
        (Kind::Road, OPENING, OPENING) | (Kind::Road, TERMINAL, _) => relabelled(at + 1, left),
        (Kind::Road, _, _) => relabelled(at, up),
        (Kind::Wall, _, _) | (_, 1.., 1..) => Next::Nothing,
        (Kind::Exit, _, _) if has_exit() => Next::Nothing,
        (_, 0, 0) => Next::One(rest | TERMINAL << (2 * at)),
        (_, TERMINAL, _) | (_, _, TERMINAL) => whole(),
        _ => relabelled(at + usize::from(left == 0), TERMINAL),
    }
}

/// `word` with a new piece at places `at` and `at + 1`.
pub(super) fn with_piece(word: Word, at: usize) -> Word {
    word | (OPENING | CLOSING << 2) << (2 * at)
}

/// `word` with the edge at `at` moved to the next place.
pub(super) fn turned_right(word: Word, at: usize) -> Word {
    let edge = word & 3 << (2 * at);
    word ^ edge | edge << 2
}

/// The place of the bracket that matches the one at `place`.
fn mate(word: Word, mut place: usize) -> usize {
    let own = word >> (2 * place) & 3;
    let mut depth = 1;
    while depth > 0 {
        place = if own == OPENING { place + 1 } else { place - 1 };
        let label = word >> (2 * place) & 3;
        depth += i32::from(label == own) - i32::from(label == own ^ 3);
    }
    place
}

/// The `len` labels of `word` from right to left, with its brackets turned round.
pub(super) fn mirrored(word: Word, len: usize) -> Word {
    word.reverse_bits().unbounded_shr(Word::BITS - 2 * len as u32)
}

/// How many labels of `word` are `TERMINAL`.
pub(super) fn terminals(word: Word) -> u8 {
    (word & word >> 1 & LOW_BITS).count_ones() as u8
}

pub(super) fn without_closings(word: Word) -> Word {
    word & !((word >> 1 & !word & LOW_BITS) << 1)
}

/// Lays the labels of `pattern` on the places that `mask` has.
pub(super) fn laid_out(mut pattern: Word, mask: u64) -> Word {
    if pattern == WHOLE {
        return WHOLE;
    }
    crate::grid::ones(mask).fold(0, |word, place| {
        let label = pattern & 3;
        pattern >>= 2;
        word | label << (2 * place)
    })
}

/// How many edges of pieces from the start or an exit can cross a frontier.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct TerminalEdges {
    pub(super) fewest: u8,
    pub(super) most: u8,
    /// A piece from the rim of the grid is never inside a pair of brackets.
    pub(super) most_enclosed: u8,
}

impl TerminalEdges {
    /// Every pattern of `len` edges. `WHOLE` is the first of no edges, if the path can be whole.
    pub(super) fn patterns(self, len: usize) -> Vec<Word> {
        let whole = (len == 0 && self.most == 2).then_some(WHOLE);
        whole.into_iter().chain(self.endings(0, len)).collect()
    }

    /// What is left for the other edges, if so many are `taken`.
    pub(super) fn less(self, taken: u8) -> Option<Self> {
        let (fewest, most) = (self.fewest.saturating_sub(taken), self.most.checked_sub(taken)?);
        Some(Self { fewest, most, ..self })
    }

    /// Every way for `len` edges to end a pattern in which so many brackets are `open`.
    pub(super) fn endings(self, open: usize, len: usize) -> Vec<Word> {
        let mut patterns = Vec::new();
        let mut stack = vec![(0, 0, open, 0, 0)];
        while let Some((word, at, depth, terminal, enclosed)) = stack.pop() {
            if terminal > self.most
                || enclosed > self.most_enclosed
                || depth + usize::from(self.fewest.saturating_sub(terminal)) > len - at
            {
                continue;
            }
            if at == len {
                patterns.push(word);
                continue;
            }
            let with = |label: Word| word | label << (2 * at);
            let inside = enclosed + u8::from(depth > 0);
            stack.push((with(TERMINAL), at + 1, depth, terminal + 1, inside));
            stack.extend(
                (depth > 0).then(|| (with(CLOSING), at + 1, depth - 1, terminal, enclosed)),
            );
            stack.push((with(OPENING), at + 1, depth + 1, terminal, enclosed));
        }
        patterns
    }

    /// How many words there are of `free` places, which may be empty, and `filled` more.
    pub(super) fn words(self, free: usize, filled: usize) -> f64 {
        let len = free + filled;
        let mut ways = vec![[[0.0; 4]; 4]; len + 2];
        ways[0][0][0] = 1.0;
        for at in 0..len {
            let mut next = if at < free { ways.clone() } else { vec![[[0.0; 4]; 4]; len + 2] };
            for (depth, terminal, enclosed) in
                (0..=at).flat_map(|depth| (0..9).map(move |both| (depth, both / 3, both % 3)))
            {
                let here = ways[depth][terminal][enclosed];
                next[depth + 1][terminal][enclosed] += here;
                next[depth][terminal + 1][enclosed + usize::from(depth > 0)] += here;
                if depth > 0 {
                    next[depth - 1][terminal][enclosed] += here;
                }
            }
            ways = next;
        }
        (self.fewest..=self.most)
            .flat_map(|terminal| &ways[0][usize::from(terminal)][..=self.most_enclosed.into()])
            .sum()
    }
}
