//! Chooses the order in which edges are merged: a branch decomposition with narrow frontiers.

mod cost;
mod free;
mod frozen;
mod margin;
mod planner;
mod search;
mod slicing;
mod survey;
mod tree;

pub(super) use margin::BENEFIT_OF_DOUBT;
pub(crate) use planner::Planner;
pub(super) use slicing::LIKELY_TO_FIT;
pub(crate) use survey::survey;
pub(crate) use tree::{NONE, Plan, Slice};
