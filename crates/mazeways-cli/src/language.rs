//! The language in which the command speaks, and its lines on stderr.

use std::io::{self, Write};
use std::sync::OnceLock;

use mazeways::{Language, Message};

use crate::catalogue::notes;

/// What `--lang` asks for. Left unset, it becomes the language of the locale.
pub(crate) static CHOSEN: OnceLock<Language> = OnceLock::new();

pub(crate) fn language() -> Language {
    *CHOSEN.get_or_init(language_of_locale)
}

/// The language for a user who has chosen none.
pub fn language_of_locale() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    #[cfg(windows)]
    let locale = locale.or_else(sys_locale::get_locale);
    // A locale is spelled like `zh_CN.UTF-8` or `zh-CN`.
    locale.and_then(|it| it.split(['_', '-', '.', '@']).next()?.parse().ok()).unwrap_or_default()
}

pub(crate) fn worded(message: &Message) -> String {
    message.in_language(language()).to_string()
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub(crate) fn say(message: Message) {
    let _ = io::stderr().write_all((worded(&message) + "\n").as_bytes());
}

pub(crate) fn note(message: Message) {
    say(notes::note(message));
}

/// `message`, after the `number` of its maze if that is one of several.
pub(crate) fn headed(number: Option<usize>, message: Message) -> Message {
    match number {
        Some(number) => notes::in_maze(number, message),
        None => message,
    }
}
