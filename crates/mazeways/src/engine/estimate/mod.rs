//! Estimates the number of paths through a planar block, and draws them nearly uniformly.
//!
//! The exact sweep keeps a count for every frontier [word]. Here those counts are one matrix product
//! state, a [chain] of small matrices, and what weighs little is dropped after each row.
//!
//! 1. The block becomes a [tiling], with a [gauge] that tells which edges matter.
//! 2. A [sweep] applies each row as a [transducer], whose runs form a [trellis]. That takes three
//!    passes: [outlook], [zip] and [truncate]. Of each row a [guide] is kept.
//! 3. A [population] of paths is drawn back up through the guides. Their weights give the count.
//! 4. The [ladder] repeats such a [run] more finely until the [interval] is narrow enough.

mod chain;
mod dense;
mod gauge;
mod guide;
mod interval;
mod ladder;
mod outlook;
mod population;
mod run;
mod sweep;
mod tiling;
mod transducer;
mod trellis;
mod truncate;
mod word;
mod zip;

pub(crate) use interval::Interval;
pub(crate) use ladder::{Aim, Ladder};
pub(crate) use tiling::Tiling;
