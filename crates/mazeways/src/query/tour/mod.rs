//! Knight's tours.

mod squares;
mod tours;

pub use squares::Tour;
pub use tours::Tours;
