//! Counts the paths of an open room by sweeping it row by row: a transfer-matrix method.
//!
//! The *frontier* is the line between the tiles that are swept and those that are not. A state is
//! how the path so far crosses it. In a room nearly every state occurs, so counts live in flat
//! arrays and nothing is hashed while counting. The room is swept once for each of a few
//! word-sized moduli.
//!
//! To follow one step, read [`word`] for a state and what a tile does to it, [`program`] for how
//! half a row of such steps becomes a list of additions, and [`pass`] for how those are run.

mod count;
mod grid;
mod memory;
mod pass;
mod program;
mod word;

pub(crate) use count::Sweep;
