//! Ways over every cell of a grid whose moves alternate between two colours.

mod cover;
mod ordered;
mod problem;
mod pruning;

pub(crate) use ordered::{Finish, Search};
pub(crate) use problem::Problem;
