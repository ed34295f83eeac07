//! Holds every engine to the plain solver, on seeded inputs.

mod distances;
mod listing;
mod plain;
mod random;
mod symbols;
mod tours;
