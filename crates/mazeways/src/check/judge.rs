//! The judge, and what it has been told about an answer apart from its question.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::signs::plain;
use crate::{Budget, Encoding, Format, Reading, Role, Spelling};

/// Accepts every right answer, in any [`Style`](crate::Style), with or without the start.
///
/// ```
/// use mazeways::{Judge, Maze, Question};
///
/// let maze: Maze = "s..\n*..\n..e".parse()?;
/// let (judge, questions) = (Judge::new(), [Question::Route(&maze)]);
/// assert!(judge.check(&questions, &mut "RDDR".as_bytes())?.is_right());
///
/// let verdict = judge.check(&questions, &mut "(1,0)(2,0)(2,1)(2,2)".as_bytes())?;
/// assert_eq!(verdict.reason(), Some("line 1, cell 1: (1,0) is a wall"));
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Judge {
    pub(super) spelling: Spelling,
    /// The filled lines that stand for "there is none".
    pub(super) if_none: Vec<String>,
    pub(super) any_order: bool,
    pub(super) skip: BigUint,
    pub(super) limit: Option<u64>,
    pub(super) modulus: Option<NonZeroU64>,
    pub(super) budget: Budget,
    pub(super) encoding: Encoding,
    /// The symbols of the input, which are no marks.
    pub(super) symbols: Vec<(String, Role)>,
    /// Whether the input is rows of those symbols.
    pub(super) has_own_rows: bool,
    pub(super) direction: Direction,
    /// Whether the user has named a cell in a setting, such as `--via`.
    pub(crate) has_typed_cells: bool,
}

/// How a walk is taken to be written. Only the search for a cause reads one backwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Direction {
    #[default]
    FromStart,
    FromEnd,
    /// The moves that lead to the end, in reverse order.
    LastMoveFirst,
}

impl Judge {
    /// A judge of cells that are numbered from 0, row first.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how cells are numbered, and any text of a cell and between cells. The style is
    /// recognised from the answer.
    #[must_use]
    pub fn spelling(mut self, spelling: &Spelling) -> Self {
        self.spelling = spelling.clone();
        self
    }

    /// Expects `text`, in place of nothing or of the length -1, where there is no path or tour.
    #[must_use]
    pub fn if_none(mut self, text: &str) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        self.if_none = lines.map(|line| line.chars().map(plain).collect()).collect();
        self
    }

    /// Sets the encoding of the answer.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = encoding;
        self
    }

    /// Tells the symbols of an input, so that none is taken for the mark in a marked maze. Call it
    /// for each maze. Without it, road is taken to be `.` or the like.
    #[must_use]
    pub fn symbols_of(mut self, reading: &Reading) -> Self {
        self.has_own_rows |= reading.format() == Format::Symbols;
        for (symbol, role) in reading.symbols() {
            if !self.has_symbol(symbol, role) {
                self.symbols.push((symbol.into(), role));
            }
        }
        self
    }

    /// Accepts a listing in any order; with a limit, any so many different paths.
    #[must_use]
    pub fn any_order(mut self) -> Self {
        self.any_order = true;
        self
    }

    /// Expects each listing of paths to begin after its first `paths`.
    #[must_use]
    pub fn skip(mut self, paths: BigUint) -> Self {
        self.skip = paths;
        self
    }

    /// Expects each listing to end after so many paths or tours.
    #[must_use]
    pub fn limit(mut self, paths: u64) -> Self {
        self.limit = Some(paths).filter(|&paths| paths < u64::MAX);
        self
    }

    /// Expects counts modulo `modulus`.
    #[must_use]
    pub fn modulo(mut self, modulus: NonZeroU64) -> Self {
        self.modulus = Some(modulus);
        self
    }

    /// Sets the limits for judging. [`Paths`](crate::Paths) and [`Tours`](crate::Tours) are worked
    /// out within their own.
    #[must_use]
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }

    pub(super) fn has_symbol(&self, symbol: &str, role: Role) -> bool {
        self.symbols.iter().any(|own| own.0 == symbol && own.1 == role)
    }

    /// Whether the user has chosen a full-width sign, which must then be told from its ASCII twin.
    pub(super) fn has_wide_signs(&self) -> bool {
        let Spelling { cell, join, mark, .. } = &self.spelling;
        let template =
            cell.iter().flat_map(|it| it.gaps.iter().map(|it| &it.1).chain([&it.before]));
        let texts = template.chain(self.symbols.iter().map(|it| &it.0));
        let mut letters = texts.flat_map(|it| it.chars()).chain(join.chars()).chain(*mark);
        letters.any(|letter| plain(letter) != letter)
    }

    /// Whether the input has `symbol`, in any role.
    pub(super) fn knows(&self, symbol: &str) -> bool {
        self.symbols.iter().any(|own| own.0 == symbol)
    }
}
