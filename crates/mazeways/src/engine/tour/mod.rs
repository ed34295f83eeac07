//! Knight's tours of rectangles: whether one exists, and one in linear time.

mod block;
mod construction;
mod existence;

pub(crate) use construction::Construction;
pub(crate) use existence::obstacle;
