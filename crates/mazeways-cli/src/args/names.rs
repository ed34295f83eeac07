//! Flags whose values are words of the library's vocabulary.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Accepts the names of `helps`, shows each with its help, and has the library parse it.
pub(crate) fn one_of<T>(
    helps: &[(&'static str, &'static str)],
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = mazeways::Error> + Clone + Send + Sync + 'static,
{
    let values = helps.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<T>())
}
