//! Estimates the number of paths through a planar block, and draws them nearly uniformly.
//!
//! The exact sweep keeps a count for every frontier [word]. Here those counts are one matrix product
//! state, a [chain] of small matrices, and what weighs little is dropped after each row.
//!
//! 1. The block becomes a [tiling], and its [floor] plan cuts it into rooms: [cutting] grows each of
//!    its [cores] to a [room], whose doors get [leads] to the last row.
//! 2. A [sweep] applies each row of a room as a [transducer], whose runs form a [trellis]. That takes
//!    three passes: [outlook], [zip] and [truncate]. A [gauge] tells which edges matter, and of each
//!    row a [guide] is kept.
//! 3. A [survey] joins the rooms and the cells between them, by the exact tables.
//! 4. A [population] of paths is drawn from the join, and back up through the guides. Their weights
//!    give the count, and an [audit] looks for places that they avoid.
//! 5. The [ladder] repeats such a [run] more finely until the [interval] is narrow enough.

mod audit;
mod chain;
mod cores;
mod cutting;
mod dense;
mod eigen;
mod flood;
mod floor;
mod flow;
mod gauge;
mod guide;
mod interval;
mod ladder;
mod leads;
mod outlook;
mod population;
mod product;
mod room;
mod run;
mod survey;
mod sweep;
#[cfg(test)]
mod tests;
mod tiling;
mod transducer;
mod trellis;
mod truncate;
mod word;
mod zip;

pub(crate) use interval::Interval;
pub(crate) use ladder::{Aim, Ladder};
pub(crate) use tiling::Tiling;
