//! Holds every engine to the plain solver, on seeded inputs.

mod counting;
mod distances;
mod listing;
mod picking;
mod plain;
mod random;
mod symbols;
mod tours;
