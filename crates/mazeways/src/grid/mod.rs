//! The nouns that every engine shares, valid by construction.

mod bits;
mod board;
mod cell;
mod course;
mod length;
mod maze;
mod move_names;
mod moves;
mod names;
mod rectangle;

pub(crate) use bits::{Bits, ones};
pub use board::Board;
pub use cell::{Cell, Coordinates};
pub(crate) use course::{Course, Goal};
pub(crate) use length::{Cost, DIAGONAL, STRAIGHT, WIDE_DIAGONAL, WIDE_STRAIGHT};
pub use length::{Length, Unit};
pub use maze::Maze;
pub(crate) use move_names::Naming;
pub use moves::Moves;
pub(crate) use moves::{MoveKind, Step};
pub(crate) use names::{by_name, vocabulary};
pub use rectangle::Grid;
pub(crate) use rectangle::{ARROW_LETTERS, ARROWS};
