//! Which paths are wanted, and the problem that this poses to the engines.

mod filter;
mod narrowing;
mod notes;
mod paths;
mod rules;
mod selection;
mod shared;

pub(super) use filter::Filter;
pub(crate) use narrowing::Selection;
pub use paths::Paths;
pub(super) use rules::{Rule, Rules};
pub(super) use shared::Shared;
