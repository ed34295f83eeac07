//! The settings that say how a path is written.

use serde::Deserialize;

use crate::error::invalid;
use crate::message::writing;
use crate::{Coordinates, Result, Spelling, Style};

/// The fields are the command's flags, and set what the methods of [`Spelling`] do.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[allow(missing_docs)]
pub struct SpellingOptions {
    pub style: Style,
    pub cell: Option<String>,
    pub join: Option<String>,
    pub with_start: bool,
    pub mark: Option<char>,
}

impl SpellingOptions {
    /// The spelling to write in. A setting that its style would ignore is refused.
    pub fn spelling(&self, coordinates: Coordinates) -> Result<Spelling> {
        if self.style != Style::Maze && self.mark.is_some() {
            return invalid(writing::mark_of_another_style());
        }
        self.for_judging(coordinates)
    }

    /// The judge recognises the style, so a mark needs none.
    pub fn for_judging(&self, coordinates: Coordinates) -> Result<Spelling> {
        if self.style != Style::Cells && (self.cell.is_some() || self.join.is_some()) {
            return invalid(writing::cell_of_another_style());
        }
        let join = self.join.as_deref().unwrap_or_default();
        let spelling = Spelling::new(self.style).coordinates(coordinates).join(join);
        let spelling = if self.with_start { spelling.with_start() } else { spelling };
        let spelling = self.cell.as_deref().into_iter().try_fold(spelling, Spelling::cell)?;
        self.mark.into_iter().try_fold(spelling, Spelling::mark)
    }
}

/// Whether a path takes a line for each row, so that an empty line stands between two.
pub fn has_rows(style: Style) -> bool {
    style.has_rows()
}
