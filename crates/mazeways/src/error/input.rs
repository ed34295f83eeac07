//! A fault in an input, with its place and its remedy.

use unicode_width::UnicodeWidthStr;

use crate::message::{
    EXCERPT_CHARS, Message, common, displays_message, excerpt, printable, with_help,
};

/// What is wrong with an input. It displays the place, the line itself and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    problem: Message,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl InputError {
    /// Places the fault at byte `at` of `text`.
    pub(crate) fn at(mut self, text: &str, at: usize) -> Self {
        let (earlier, later) = text.split_at(at);
        let before = earlier.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = later.split(['\n', '\r']).next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let hidden = column.saturating_sub(EXCERPT_CHARS + 1);
        let ellipsis = if hidden > 0 { "…" } else { "" };
        self.0.place = Some(Place {
            line: line_number(text, at),
            column,
            before: ellipsis.chars().chain(before.chars().skip(hidden).map(printable)).collect(),
            after: excerpt(after),
        });
        self
    }

    pub(crate) fn problem(&self) -> &Message {
        &self.0.problem
    }

    pub(super) fn message(&self) -> Message {
        let Fault { problem, place } = &*self.0;
        let placed = place.as_ref().map(|Place { line, column, before, after }| {
            let (margin, indent) = (line.to_string().len(), before.width());
            let shown = format!(" {line} | {before}{after}\n {:margin$} | {:indent$}^", "", "");
            common::placed(*line, *column, problem, shown)
        });
        with_help(placed.unwrap_or_else(|| problem.clone()), problem.remedy())
    }

    /// The line and column of the fault, both from 1, if it has a place in a text.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.line, place.column))
    }
}

impl From<Message> for InputError {
    fn from(problem: Message) -> Self {
        Self(Box::new(Fault { problem, place: None }))
    }
}

displays_message!(InputError);

/// The line, from 1, that holds byte `at`.
fn line_number(text: &str, at: usize) -> usize {
    let bytes = text.as_bytes();
    let breaks = memchr::memchr2_iter(b'\n', b'\r', &bytes[..at]);
    1 + breaks.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}
