//! Groups of flags that several commands share. Their help is in `catalogue/flags.rs`.

mod board;
mod maze;
mod reading;
mod spelling;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;

pub(crate) use board::{BoardArgs, BoardSource, Task};
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub(crate) use maze::{MazeArgs, PathArgs};
use mazeways::{Error, Result};
pub(crate) use reading::{ALL, ReadArgs};
pub(crate) use spelling::{NumberStyle, SpellingArgs, note_silence};

use crate::catalogue::{VALUES, errors, notes};
use crate::language::note;

/// The seed that was given, or a new one, which is then said.
pub(crate) fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        note(notes::new_seed(seed));
        seed
    })
}

/// Accepts the values that the catalogue lists for the flag `id`, and has the library parse them.
pub(crate) fn one_of<T>(id: &str) -> impl TypedValueParser<Value = T> + use<T>
where
    T: std::str::FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(VALUES.names(id)).try_map(|name| name.parse::<T>())
}

pub(crate) fn parse_positive(text: &str) -> Result<NonZeroU64> {
    text.parse().map_err(|_| Error::Invalid(errors::expected_positive()))
}

pub(crate) fn parse_percent(text: &str) -> Result<f64> {
    text.trim_end_matches('%').parse().map_err(|_| Error::Invalid(errors::expected_percent()))
}
