//! The automaton that reads the word above a row and writes the word below it, tile by tile.
//!
//! Its state is the stack of strands that cross a vertical cut through the row and all above it,
//! from the outermost down to the row's own edge. Each way to fill the row without closing a loop
//! has just one accepting run. States are made when they are first reached.

use std::ops::Range;

use hashbrown::HashMap;

use super::tiling::{DOWN, END, PASS, RIGHT, SKIP, UP};
use super::word::{SYMBOLS, Symbol, sector};

/// Where a strand leads to on the left of the cut.
#[derive(Clone, Copy, PartialEq)]
enum Strand {
    /// To a `(` of the new word.
    Open,
    /// To a `)`. That was a guess: it must yet join the `Open` beneath it.
    Close,
    /// To a `|`. That was a guess: it must yet join an `End`.
    Bar,
    /// To an end of the path.
    End,
    /// To the next strand, which is an `Inner`.
    Outer,
    Inner,
}

const STRANDS: [Strand; 6] =
    [Strand::Open, Strand::Close, Strand::Bar, Strand::End, Strand::Outer, Strand::Inner];

/// Three bits a strand, each its number plus one, with the top in the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Stack(u64);

impl Stack {
    fn push(self, strand: Strand) -> Self {
        Self(self.0 << 3 | (strand as u64 + 1))
    }

    fn pop(self) -> Option<(Strand, Self)> {
        Some((STRANDS[(self.0 as usize & 7).checked_sub(1)?], Self(self.0 >> 3)))
    }

    /// From the top.
    fn strands(self) -> impl Iterator<Item = Strand> {
        std::iter::successors(self.pop(), |(_, rest)| rest.pop()).map(|(strand, _)| strand)
    }

    fn count(self, kind: Strand) -> usize {
        self.strands().filter(|&strand| strand == kind).count()
    }

    /// The ways to begin a strand at a new symbol, and to carry it on.
    fn begin(self) -> impl Iterator<Item = (Symbol, Self)> {
        let unpaired =
            self.strands().find(|strand| !matches!(strand, Strand::Outer | Strand::Inner));
        let close = (unpaired == Some(Strand::Open)).then_some((Symbol::Close, Strand::Close));
        let ways =
            [(Symbol::Open, Strand::Open), (Symbol::Bar, Strand::Bar)].into_iter().chain(close);
        ways.map(move |(symbol, strand)| (symbol, self.push(strand)))
    }

    /// The ways in which `strand`, just taken off, can end in a new symbol.
    fn descend(self, strand: Strand) -> Vec<(Symbol, Self)> {
        match (strand, self.pop()) {
            (Strand::Open, _) => vec![(Symbol::Close, self)],
            (Strand::End, _) => vec![(Symbol::Bar, self)],
            (Strand::Inner, Some((_, rest))) => rest.begin().collect(),
            _ => Vec::new(),
        }
    }

    /// The stack after two strands that were taken off have met, unless the path is then whole.
    fn join(self, first: Strand, second: Strand) -> Option<Self> {
        match (first, second) {
            (Strand::Inner, Strand::Outer) => None,
            (Strand::Inner, other) | (other, Strand::Inner) => Some(self.pop()?.1.push(other)),
            (Strand::Close, Strand::Open) => Some(self),
            (Strand::Bar, Strand::End) | (Strand::End, Strand::Bar) => Some(self),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cut {
    stack: Stack,
    /// Whether the top of the stack is the row's own edge.
    edge: bool,
    bars_read: u8,
    bars_written: u8,
    is_finished: bool,
}

pub(super) struct State {
    cut: Cut,
    /// The sector of what has been read.
    pub(super) old: u8,
    /// The sector of what has been written.
    pub(super) new: u8,
    /// The ends of the path that have been met or promised.
    pub(super) ends: u8,
    steps: Option<Range<u32>>,
}

impl State {
    /// Whether the two ends have met, so that nothing may follow.
    pub(super) fn is_finished(&self) -> bool {
        self.cut.is_finished
    }

    pub(super) fn may_end_row(&self) -> bool {
        self.cut.stack == Stack::default()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub(super) to: u32,
    pub(super) above: Symbol,
    pub(super) below: Symbol,
    /// What the tile must allow.
    pub(super) needs: u8,
}

pub(super) struct Transducer {
    /// A row begins in the first.
    pub(super) states: Vec<State>,
    numbers: HashMap<Cut, u32>,
    steps: Vec<Transition>,
}

impl Default for Transducer {
    fn default() -> Self {
        let mut transducer =
            Self { states: Vec::new(), numbers: HashMap::new(), steps: Vec::new() };
        transducer.number(Cut::default());
        transducer
    }
}

impl Transducer {
    /// The steps from `state`, with all the states that they may lead to.
    #[inline]
    pub(super) fn steps(&mut self, state: u32) -> (&[Transition], &[State]) {
        let known = self.states[state as usize].steps.clone();
        let steps = known.unwrap_or_else(|| self.explore(state as usize));
        (&self.steps[steps.start as usize..steps.end as usize], &self.states)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + 2 * size_of_val(&self.states[..])
    }

    fn number(&mut self, cut: Cut) -> Option<u32> {
        if let Some(&number) = self.numbers.get(&cut) {
            return Some(number);
        }
        let count = |kind| cut.stack.count(kind);
        let written = usize::from(cut.bars_written);
        let old =
            sector(cut.stack.strands().count() - usize::from(cut.edge), cut.bars_read.into())?;
        let new = sector(count(Strand::Open) - count(Strand::Close), written)?;
        let ends = written + count(Strand::End).saturating_sub(count(Strand::Bar));
        let number = self.states.len() as u32;
        let [old, new, ends] = [old, new, ends].map(|small| small as u8);
        self.states.push(State { cut, old, new, ends, steps: None });
        self.numbers.insert(cut, number);
        Some(number)
    }

    #[cold]
    fn explore(&mut self, state: usize) -> Range<u32> {
        let (first, from) = (self.steps.len() as u32, self.states[state].cut);
        for above in SYMBOLS {
            for needs in 0..2 * END {
                for (below, cut) in fillings(from, above, needs).unwrap_or_default() {
                    if let Some(to) = self.number(cut) {
                        self.steps.push(Transition { to, above, below, needs });
                    }
                }
            }
        }
        self.states[state].steps.insert(first..self.steps.len() as u32).clone()
    }
}

/// What is written, and the next cut, for a tile that is used as `needs` says.
fn fillings(from: Cut, above: Symbol, needs: u8) -> Option<Vec<(Symbol, Cut)>> {
    let has = |bit: u8| needs & bit != 0;
    let edges = (needs & (UP | RIGHT | DOWN)).count_ones() + u32::from(from.edge);
    let role = *[SKIP, END, PASS].get(edges as usize)?;
    if needs & !(UP | RIGHT | DOWN) != role
        || has(UP) == (above == Symbol::Empty)
        || from.is_finished && role != SKIP
    {
        return None;
    }
    // Strands arrive from the left, from a `)` or `|` above, and from an end in the tile.
    let (mut stack, mut arrivals) = (from.stack, Vec::new());
    for _ in 0..usize::from(from.edge) + usize::from(above == Symbol::Close) {
        let (strand, rest) = stack.pop()?;
        arrivals.push(strand);
        stack = rest;
    }
    arrivals.extend((above == Symbol::Bar).then_some(Strand::End));
    arrivals.extend(has(END).then_some(Strand::End));
    // They leave downwards, or stay on the stack: to the right, or by a `(` above.
    let is_whole = arrivals == [Strand::End; 2] && stack == Stack::default();
    let silent = |stack| vec![(Symbol::Empty, stack)];
    let outcomes = match arrivals[..] {
        _ if role == SKIP || is_whole => silent(stack),
        [first, second] => silent(stack.join(first, second)?),
        [strand] if has(DOWN) => stack.descend(strand),
        [strand] => silent(stack.push(strand)),
        _ if has(DOWN) => stack.begin().collect(),
        _ => silent(stack.push(Strand::Outer).push(Strand::Inner)),
    };
    let cut = |below, stack| Cut {
        stack,
        edge: has(RIGHT),
        bars_read: from.bars_read + u8::from(above == Symbol::Bar),
        bars_written: from.bars_written + u8::from(below == Symbol::Bar),
        is_finished: from.is_finished || is_whole,
    };
    Some(outcomes.into_iter().map(|(below, stack)| (below, cut(below, stack))).collect())
}
