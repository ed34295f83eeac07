//! What the half at work can tell of the idle half, and what it can do to it.
//!
//! It sees only the brackets that *reach* over to it, how many pieces come from terminals, and
//! whether there is any edge at all. Patterns that are alike in those form a *class*, and share a
//! program. Where two reaching brackets are joined, or one is led to a terminal, one label of the
//! idle half changes, and the count moves on to another pattern.
//!
//! ```text
//!     at work │ idle                 at work │ idle
//!      (   (  │ ) ( ) )      →        .   .  │ ( ( ) )       the stand-in of both:  ) )  →  ( )
//! ```
//!
//! Patterns are written here as if the idle half were the right one.

use super::word::{self, CLOSING, OPENING, TERMINAL, TerminalEdges, Word};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class {
    pub(super) reaching: usize,
    pub(super) terminals: u8,
    pub(super) is_empty: bool,
}

/// A new label for the `nth` reaching bracket.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Change {
    nth: usize,
    label: Word,
}

/// The patterns of `len` edges of which at most `reach` reach over. A change leads to a later one.
pub(super) fn patterns(len: usize, reach: usize, terminals: TerminalEdges) -> Vec<(Word, Class)> {
    let mut patterns = Vec::new();
    for reaching in 0..=reach.min(len) {
        let endings = TerminalEdges { fewest: 0, ..terminals }.endings(reaching, len);
        patterns.extend(endings.into_iter().map(|pattern| {
            (pattern, Class { reaching, terminals: word::terminals(pattern), is_empty: len == 0 })
        }));
    }
    patterns.sort_unstable_by_key(|&(pattern, _)| word::without_closings(pattern));
    patterns
}

impl Class {
    /// The shortest pattern of the class, and its length.
    pub(super) fn stand_in(self) -> (Word, usize) {
        let len = self.reaching + usize::from(self.terminals);
        if len == 0 && !self.is_empty {
            return (OPENING | CLOSING << 2, 2);
        }
        let label = |place| if place < self.reaching { CLOSING } else { TERMINAL };
        ((0..len).map(|place| label(place) << (2 * place)).sum(), len)
    }

    pub(super) fn after(self, change: Change) -> Self {
        match change.label {
            TERMINAL => Self { reaching: self.reaching - 1, terminals: self.terminals + 1, ..self },
            _ => Self { reaching: self.reaching - 2, ..self },
        }
    }
}

impl Change {
    /// What has made `changed` of a stand-in, if anything.
    pub(super) fn between(stand_in: Word, changed: Word) -> Option<Self> {
        let nth = (stand_in ^ changed).trailing_zeros() as usize / 2;
        (stand_in != changed).then(|| Self { nth, label: changed >> (2 * nth) & 3 })
    }

    pub(super) fn applied(self, pattern: Word) -> Word {
        let (mut shift, mut unmatched) = (0, self.nth + 1);
        loop {
            let label = pattern >> shift & 3;
            unmatched = unmatched + usize::from(label == OPENING) - usize::from(label == CLOSING);
            if unmatched == 0 {
                return pattern & !(3 << shift) | self.label << shift;
            }
            shift += 2;
        }
    }
}
