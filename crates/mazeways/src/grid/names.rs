//! Parses the words of the vocabulary by what they display as, so that each name is written once.

use std::fmt::Display;

use crate::error::{Result, invalid};
use crate::message::excerpt;

/// The one of `all` that displays as `name`. `what` is their common noun.
pub(crate) fn by_name<T: Copy + Display>(name: &str, what: &str, all: &[T]) -> Result<T> {
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    match names.iter().position(|known| known == name) {
        Some(at) => Ok(all[at]),
        None => invalid(format!(
            "`{}` is no {what}\nhelp: the names are: {}",
            excerpt(name),
            names.join(", ")
        )),
    }
}
