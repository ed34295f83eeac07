//! Seeded mazes. Every step is integer arithmetic, since a seed's maze may never change.

mod generator;
mod lattice;
mod recipe;
mod scatter;
mod steer;

pub use generator::Generator;
