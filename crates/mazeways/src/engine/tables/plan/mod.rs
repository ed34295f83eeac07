//! Chooses the order in which edges are merged: a branch decomposition with narrow frontiers.

mod cost;
mod free;
mod frozen;
mod planner;
mod search;

pub(crate) use planner::Planner;
pub(crate) use search::{NONE, Plan};
