//! Errors, whose problem and remedy are messages.

mod input;
mod kinds;
mod no_tour;

pub use input::InputError;
pub use kinds::{Error, Result};
pub(crate) use kinds::{invalid, refuse};
pub use no_tour::NoTour;
