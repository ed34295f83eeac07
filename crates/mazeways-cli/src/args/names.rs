//! Flags whose values are words of the library's vocabulary.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazeways::Moves;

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

/// Shows the kinds of moves, each with its help, and accepts a list of moves too.
#[derive(Clone)]
pub(super) struct MovesParser(pub(super) &'static [(&'static str, &'static str)]);

impl TypedValueParser for MovesParser {
    type Value = Moves;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Moves, clap::Error> {
        Moves::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&(name, help)| PossibleValue::new(name).help(help))))
    }
}
