//! The flags that say how an answer is written.

use std::sync::Once;

use mazeways::front::{SpellingOptions, has_rows};
use mazeways::{Reader, Style};

use super::names::one_of;
use crate::failure::{Outcome, say};
use crate::output::Output;

const STYLES: &[(&str, &str)] = &[
    ("cells", "(0,1)(1,1)"),
    ("arrows", "(0,0)->(0,1)->(1,1)"),
    ("moves", "RD"),
    ("board", "a grid of step numbers"),
    ("chess", "a8 c7 a6"),
    ("json", "[[0,0],[0,1],[1,1]]"),
    ("compass", "ES"),
    ("words", "right down"),
    ("maze", "the maze, with the path marked"),
    ("board-json", "[[0,1],[null,2]]"),
];

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The answer")]
pub(crate) struct SpellingArgs {
    /// How a path is written
    #[arg(long, value_parser = one_of::<Style>(STYLES), default_value_t)]
    style: Style,
    /// The text of a cell in the `cells` style, such as '({r}, {c})'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    cell: Option<String>,
    /// The text between two cells in the `cells` style; \n is a line break
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    join: Option<String>,
    /// Keep the start, which the `cells` style leaves out of a maze path
    #[arg(long)]
    with_start: bool,
    /// The sign on the path's cells in the `maze` style [default: +]
    #[arg(long, value_name = "SIGN", allow_hyphen_values = true)]
    mark: Option<char>,
    /// The line to print when there is no answer
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    if_none: Option<String>,
}

/// The styles of an answer that is no path.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum NumberStyle {
    #[default]
    Text,
    Json,
}

impl SpellingArgs {
    pub(crate) fn options(&self) -> SpellingOptions {
        let [cell, join] = [&self.cell, &self.join].map(|text| text.as_deref().map(with_breaks));
        SpellingOptions {
            style: self.style,
            cell,
            join,
            with_start: self.with_start,
            mark: self.mark,
        }
    }

    /// `reader`, made to keep what the style needs.
    pub(crate) fn prepare(&self, reader: Reader) -> Reader {
        if self.style == Style::Maze { reader.keep_symbols() } else { reader }
    }

    pub(crate) fn number_style(&self) -> NumberStyle {
        if self.style == Style::Json { NumberStyle::Json } else { NumberStyle::Text }
    }

    /// Call before each answer: boards and mazes stand an empty line apart.
    pub(crate) fn begin_answer(&self, out: &Output) {
        if has_rows(self.style) {
            out.part();
        }
    }

    pub(crate) fn none(&self) -> Option<String> {
        self.if_none.as_deref().map(with_breaks)
    }

    /// `heading` is that of one maze among several, or else empty.
    pub(crate) fn write_none(&self, out: &mut Output, heading: &str) -> Outcome {
        match self.none() {
            Some(text) => out.line(text)?,
            None => note_silence(
                heading,
                "there is no path, so nothing is printed for it; --if-none TEXT prints a line",
            ),
        }
        Ok(())
    }
}

/// Says, of the first maze among several that has no line, that the later answers move up.
pub(crate) fn note_silence(heading: &str, text: &str) {
    static ONCE: Once = Once::new();
    if !heading.is_empty() {
        ONCE.call_once(|| say(format_args!("note: {heading}{text}")));
    }
}

fn with_breaks(text: &str) -> String {
    text.replace("\\n", "\n")
}
