//! Errors, and the messages that errors and notes are made of.

mod input;
mod kinds;
mod message;
mod no_tour;

pub use input::InputError;
pub(crate) use kinds::invalid;
pub use kinds::{Error, Result};
pub(crate) use message::excerpt;
pub use message::{Message, MessagePart};
pub use no_tour::NoTour;
