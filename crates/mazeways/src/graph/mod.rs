//! A maze as the engines see it: numbered cells, the live part, its blocks and its junctions.

mod blocks;
mod breadth_first;
mod cells;
mod junctions;
mod live;
mod region;

pub(crate) use blocks::BlockChain;
pub(crate) use breadth_first::{cells_from, each_wave};
pub(crate) use cells::CellGraph;
pub(crate) use junctions::{Junctions, follow_corridor};
pub(crate) use live::Live;
pub(crate) use region::Region;
