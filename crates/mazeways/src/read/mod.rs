//! From bytes to mazes. The form is recognised from the content.

mod alphabet;
mod boards;
mod builder;
mod cell_list;
mod cells;
mod cursor;
mod ends;
mod fence;
mod form;
mod gaps;
mod header;
mod layout;
mod list;
mod meter;
mod moving_ai;
mod picture;
mod place;
mod reader;
mod reading;
mod readings;
mod rows;
mod scenario;
mod stored;
mod symbols;
mod title;

pub use alphabet::Role;
pub use reader::{Ends, Reader};
pub use reading::{Format, Reading};
