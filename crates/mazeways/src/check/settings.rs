//! What the judge has been told about an answer, apart from its question.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use crate::{Budget, Spelling};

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
}
