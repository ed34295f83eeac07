//! A long path and a proved bound on the longest, for mazes that are too wide for the tables.
//!
//! A path is a cycle in a [`network`]. The [`relaxation`] lets edges be used in part, which gives
//! the bound, and [`prices`] for all edges. [`rounding`] makes of those a [`cover`]: the path and
//! some stray cycles. Then small [`window`]s of the cover are solved anew, which takes the cycles
//! into the path and lengthens it, and [`crossing`] keeps the best of several such paths.
//! `docs/internals/longest.md` says more.

mod beam;
mod bounds;
mod cover;
mod crossing;
mod cuts;
mod long_path;
mod network;
mod posing;
mod prices;
mod program;
mod relaxation;
mod rounding;
mod search;
mod window;

pub(crate) use search::LongPath;
