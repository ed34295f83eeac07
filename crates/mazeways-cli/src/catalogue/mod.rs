//! The command's sentences. English and Chinese stand side by side, so that they change together.
//!
//! Errors and notes are functions, as in the library. The help is looked up by name, and only when
//! a page is asked for. A new command needs an entry in `commands.rs` and in `examples.rs`, and a
//! new flag one in `flags.rs`. The tests in `usage/tests.rs` say what is missing.

/// Makes a [`Table`] of named entries.
macro_rules! catalogue {
    ($table:ident: $($name:literal { en: $en:literal, zh: $zh:literal $(,)? })*) => {
        pub(crate) static $table: super::Table =
            super::Table(&[$(($name, mazeways::catalogue!(@wording [] $en $zh))),*]);
    };
}

mod commands;
pub(crate) mod errors;
mod examples;
mod flags;
pub(crate) mod notes;
mod terms;
mod values;

pub(crate) use commands::COMMANDS;
pub(crate) use examples::EXAMPLES;
pub(crate) use flags::FLAGS;
use mazeways::Message;
use mazeways::front::Wording;
pub(crate) use terms::{HEADINGS, PLACEHOLDERS};
pub(crate) use values::VALUES;

pub(crate) struct Table(pub(crate) &'static [(&'static str, Wording)]);

impl Table {
    /// The entry with the longest name that `words` end in: `check tour --from`, or else
    /// `tour --from`, or else `--from`.
    pub(crate) fn find(&self, words: &[&str]) -> Option<Message> {
        let named = |name: String| self.0.iter().find(|entry| entry.0 == name);
        let (_, wording) = (0..words.len()).find_map(|first| named(words[first..].join(" ")))?;
        Some(wording.with(Vec::new()))
    }

    /// The entries whose names begin with `words`, each with the rest of its name.
    pub(crate) fn under(&self, words: &str) -> Vec<(&'static str, Message)> {
        let rest = |name: &'static str| name.strip_prefix(words)?.strip_prefix(' ');
        self.0.iter().filter_map(|(name, it)| Some((rest(name)?, it.with(Vec::new())))).collect()
    }

    /// Just the rest of those names.
    pub(crate) fn names(&self, words: &str) -> Vec<&'static str> {
        self.under(words).iter().map(|entry| entry.0).collect()
    }
}
