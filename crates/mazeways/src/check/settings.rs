//! What the judge has been told about an answer, apart from its question.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::signs::narrow;
use crate::{Budget, Encoding, Role, Spelling};

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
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

impl Settings {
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
        letters.any(|letter| narrow(letter) != letter)
    }

    pub(super) fn marks_start(&self) -> bool {
        self.symbols.iter().any(|own| own.1 == Role::Start)
    }
}
