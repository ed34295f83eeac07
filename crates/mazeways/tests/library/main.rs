//! Holds every engine to the plain solver, on seeded inputs.

mod answers;
mod causes;
mod counting;
mod distances;
mod drawing;
mod fences;
mod forms;
mod generating;
mod inspecting;
mod judging;
mod layouts;
mod listing;
mod octile;
mod pasted;
mod picking;
mod pictures;
mod plain;
mod random;
mod reading_limits;
mod routes;
mod rules;
mod stopping;
mod stored;
mod symbols;
mod tours;
mod vocabulary;
