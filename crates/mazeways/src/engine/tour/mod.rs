//! Knight's tours of rectangles: whether one exists, and one in linear time.

mod axis;
mod block;
mod construction;
mod existence;
mod layout;

pub(crate) use construction::Construction;
pub(crate) use existence::obstacle;
pub(crate) use layout::Layout;
