//! How many paths there are: in all, by length and by cell.

pub(super) mod blocks;
pub(super) mod by_cell;
mod index;
pub(super) mod offers;
mod prepared;
pub(super) mod tally;
mod totals;

pub(super) use index::{Index, Wanted};
pub use prepared::Prepared;
