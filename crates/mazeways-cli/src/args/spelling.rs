//! The flags that say how an answer is written.

use mazeways::{Coordinates, Spelling, Style};

use super::names::one_of;
use crate::failure::{Outcome, bad};
use crate::output::Output;

const STYLES: &[(&str, &str)] = &[
    ("cells", "(0,1)(1,1)"),
    ("arrows", "(0,0)->(0,1)->(1,1)"),
    ("moves", "RD"),
    ("board", "a grid of step numbers"),
    ("chess", "a8 c7 a6"),
    ("json", "[[0,0],[0,1],[1,1]]"),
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
    pub(crate) fn get(&self, coordinates: Coordinates) -> Outcome<Spelling> {
        if self.style != Style::Cells && (self.cell.is_some() || self.join.is_some()) {
            return bad("--cell and --join adjust the `cells` style only\nhelp: leave out --style");
        }
        let mut spelling = Spelling::new(self.style).coordinates(coordinates);
        if let Some(cell) = &self.cell {
            spelling = spelling.cell(&with_breaks(cell))?;
        }
        if let Some(join) = &self.join {
            spelling = spelling.join(&with_breaks(join));
        }
        Ok(if self.with_start { spelling.with_start() } else { spelling })
    }

    pub(crate) fn number_style(&self) -> NumberStyle {
        if self.style == Style::Json { NumberStyle::Json } else { NumberStyle::Text }
    }

    /// Call before each answer: boards stand an empty line apart.
    pub(crate) fn begin_answer(&self, out: &Output) {
        if self.style == Style::Board {
            out.part();
        }
    }

    pub(crate) fn none(&self) -> Option<String> {
        self.if_none.as_deref().map(with_breaks)
    }

    pub(crate) fn write_none(&self, out: &mut Output) -> Outcome {
        Ok(self.none().map_or(Ok(()), |text| out.line(text))?)
    }
}

fn with_breaks(text: &str) -> String {
    text.replace("\\n", "\n")
}
