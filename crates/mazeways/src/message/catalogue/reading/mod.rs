//! What the reader says of an input, and of its own settings.

mod ends;
mod fences;
mod forms;
mod pictures;
mod rows;
mod settings;

pub(crate) use self::{ends::*, fences::*, forms::*, pictures::*, rows::*, settings::*};
