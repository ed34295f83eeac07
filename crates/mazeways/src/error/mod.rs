//! Errors, whose problem and remedy are messages.

mod input;
mod kinds;
mod no_tour;

pub use input::InputError;
pub(crate) use kinds::invalid;
pub use kinds::{Error, Result};
pub use no_tour::NoTour;
