//! The depth-first search that honours every rule. It lists paths in move order, and counts them
//! where they are few or short.

mod bounds;
mod crossing;
mod enumerate;
mod legs;
mod pockets;
mod probe;
mod search;

pub(crate) use enumerate::Enumeration;
pub(crate) use legs::least_by_legs;
pub(crate) use search::{Backtracker, CHEAP_PROBE, NANOSECONDS_PER_STEP, Outcome};
