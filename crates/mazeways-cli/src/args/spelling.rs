//! The flags that say how an answer is written.

use std::sync::Once;

use mazeways::front::{SpellingOptions, has_rows};
use mazeways::{Caption, Figure, Maze, Message, Paths, Reader, Style};

use super::one_of;
use crate::catalogue::notes;
use crate::failure::Outcome;
use crate::job::Job;
use crate::language::{headed, note};
use crate::output::Output;

#[derive(clap::Args)]
#[command(next_help_heading = "answer")]
pub(crate) struct SpellingArgs {
    #[arg(long, value_parser = one_of::<Style>("style"), default_value_t)]
    style: Style,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    cell: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    join: Option<String>,
    #[arg(long)]
    with_start: bool,
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    mark: Option<char>,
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
        let Self { style, with_start, mark, .. } = *self;
        SpellingOptions { style, cell, join, with_start, mark }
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

    /// Draws, says and writes that `maze` has none of the `paths`.
    pub(crate) fn no_path(&self, maze: &Maze, paths: &Paths, job: &mut Job) -> Outcome {
        job.picture.add(|| Ok((Figure::maze(maze)?, Caption::NoPath.on(maze))))?;
        job.note_none(paths);
        self.begin_answer(&job.out);
        self.write_none(&mut job.out, job.picture.maze)
    }

    /// `number` is that of one maze among several.
    pub(crate) fn write_none(&self, out: &mut Output, number: Option<usize>) -> Outcome {
        match self.none() {
            Some(text) => out.line(text)?,
            None => note_silence(number, notes::no_line()),
        }
        Ok(())
    }
}

/// Says, of the first maze among several that has no line, that the later answers move up.
pub(crate) fn note_silence(number: Option<usize>, text: Message) {
    static ONCE: Once = Once::new();
    if number.is_some() {
        ONCE.call_once(|| note(headed(number, text)));
    }
}

fn with_breaks(text: &str) -> String {
    text.replace("\\n", "\n")
}
