//! Fences: rooms with thin walls between them.

mod drawing;
mod kinds;
pub(super) mod masks;
mod numbered;
mod passages;
mod posts;
mod strokes;
mod underscores;
mod walls;

pub(super) use kinds::{begins, read};
