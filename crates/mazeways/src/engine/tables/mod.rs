//! Counts paths by dynamic programming on a branch decomposition of the graph of junctions.
//!
//! The edges are merged pairwise along a binary tree. Each node of the tree is a *cluster* of
//! edges, and its *frontier* is the vertices that also have edges outside it. A path crosses a
//! cluster in *pieces*, and all that matters outside is which frontier vertices they use and how
//! they pair up. So a cluster has a *table*: for each such *key*, how many ways there are.
//!
//! ```text
//!     a───b   b───c          a───b───c        The first cluster has a piece from a to b, and the
//!     │   │ + │   │    =     │       │        second from b to c. They meet at b, which then has
//!     d   e   e   f          d   e   f        two edges. So a and c become each other's *mate*.
//! ```
//!
//! A maze is wide, but small sets of junctions cut it apart, so the tables stay small. To follow
//! one join, read [`table`] for the keys, [`overlap`] for how two of them make one, [`join`] for
//! how the pairs of rows are found, and [`values`] for what a row holds. Large joins go by
//! [`factored`].

mod contract;
mod cursor;
mod decomposition;
mod departures;
mod factored;
mod frontier;
mod graph;
mod halves;
mod join;
mod limbs;
mod memory;
mod overlap;
mod paths;
mod plan;
mod regions;
mod residues;
mod rows;
mod table;
mod timetable;
mod tours;
mod unrank;
mod values;

pub(crate) use decomposition::{Decomposition, Keep, sum};
pub(crate) use graph::{JunctionGraph, MOST_LEGS};
pub(crate) use paths::PathTables;
pub(crate) use plan::{Plan, Planner, survey};
pub(crate) use regions::{Crossing, Door, JoinedRegions, RegionGraph, RegionPlan};
pub(crate) use tours::TourTables;
pub(crate) use values::Measure;
