//! The words of the vocabulary, so that each name is written once.

use std::fmt::Display;

use crate::error::{Result, invalid};
use crate::message::{Message, common, excerpt, grids, joined, verbatim};

/// The one of `all` that displays as `name`. `what` is their common noun.
pub(crate) fn by_name<T: Copy + Display>(name: &str, what: Message, all: &[T]) -> Result<T> {
    let names = || joined(all.iter().map(verbatim), common::comma());
    match all.iter().find(|known| known.to_string() == name) {
        Some(&known) => Ok(known),
        None => invalid(grids::unknown_name(what, excerpt(name), names())),
    }
}

/// Gives each variant of an enum a name, which it displays as and is parsed and deserialized from.
macro_rules! vocabulary {
    ($kind:ident, $noun:expr, $($variant:ident $name:literal),+) => {
        impl $kind {
            /// Every one. Each displays as, and is parsed from, its name in the command.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $name),+ })
            }
        }

        impl std::str::FromStr for $kind {
            type Err = crate::Error;

            fn from_str(name: &str) -> crate::Result<Self> {
                crate::grid::by_name(name, $noun, Self::ALL)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use vocabulary;
