//! The algorithms. Each takes a graph or a grid, and knows nothing of the layers above.
//!
//! | Engine | Method | Answers |
//! |---|---|---|
//! | [`list`] | depth-first search without dead ends | paths in move order |
//! | [`hamilton`] | cycle covers, spliced | paths over every cell |
//! | [`tour`] | blocks joined by detours | knight's tours of rectangles |
//! | [`shortest`] | breadth-first search, Dijkstra's, A* | lengths and routes |
//! | [`layers`] | sums over a graph without cycles | counts and ranks of shortest paths |
//! | [`sweep`] | a transfer matrix on Motzkin words | counts in open rooms |
//! | [`tables`] | dynamic programming on a branch decomposition | counts and ranks |

pub(crate) mod hamilton;
pub(crate) mod layers;
pub(crate) mod list;
mod rank;
pub(crate) mod shortest;
pub(crate) mod sweep;
pub(crate) mod tables;
pub(crate) mod tour;
