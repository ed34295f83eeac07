//! Least lengths: from every cell, from a few, and between many pairs.

mod cheapest;
mod contracted;
mod dead_ends;
mod field;
mod landmarks;
mod open;
mod pairs;
mod queue;
mod rim;
mod router;
mod tiles;
mod turns;

pub(crate) use field::Field;
pub(crate) use pairs::costs_between;
pub(crate) use router::Router;
pub(crate) use tiles::cells_by_tiles;
