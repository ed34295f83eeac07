//! Chooses the order in which edges are merged: a branch decomposition with narrow frontiers.

mod cost;
mod free;
mod frozen;
mod margin;
mod planner;
mod search;
mod survey;

pub(super) use margin::BENEFIT_OF_DOUBT;
pub(crate) use planner::Planner;
pub(crate) use search::{NONE, Plan};
pub(crate) use survey::survey;
