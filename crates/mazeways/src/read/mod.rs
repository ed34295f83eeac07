//! From bytes to mazes. The form is recognised from the content.

mod alphabet;
mod boards;
mod builder;
mod cell_list;
mod cells;
mod cursor;
mod diagnosis;
mod ends;
mod fence;
mod form;
mod gaps;
mod header;
mod layout;
mod list;
mod meter;
mod moving_ai;
mod naming;
mod parts;
mod picture;
mod place;
mod position;
mod reader;
mod reading;
mod readings;
mod rows;
mod scenario;
mod separator;
mod stored;
mod surroundings;
mod symbols;
mod title;
mod wrapping;

pub use alphabet::Role;
pub use parts::Blocks;
pub use reader::{Ends, Reader};
pub use reading::{Format, Reading};
