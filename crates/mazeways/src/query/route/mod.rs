//! One path: the shortest, the longest, or the nearest to an exit.

pub(super) mod least;
mod long;
mod longest;
mod nearest;
mod shortest;

pub use long::LongRoute;
