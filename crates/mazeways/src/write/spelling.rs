//! How a path is to be written.

use super::template::Template;
use crate::{Coordinates, Result};

/// The shape of a written path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// `(0,1)(1,1)`. A maze path leaves its start out; a tour does not.
    #[default]
    Cells,
    /// `(0,0)->(0,1)->(1,1)`
    Arrows,
    /// `RD`. Eight-way and knight moves are separated by commas.
    Moves,
    /// A grid of step numbers, `.` where unvisited.
    Board,
    /// `a8 c7 a6`. After `z` the files are `aa`, `ab` and so on.
    Chess,
    /// `[[0,0],[0,1],[1,1]]`
    Json,
}

/// How paths are written: a [`Style`] and its adjustments.
///
/// ```
/// use mazeways::{Budget, Maze, Spelling};
///
/// let maze: Maze = "s.\n*e".parse()?;
/// let route = maze.route(&Budget::new())?.expect("there is a way");
/// let spelling = Spelling::default().cell("{r}:{c}")?.join(" ").with_start();
/// let mut text = Vec::new();
/// spelling.write_path(&mut text, maze.grid(), &route)?;
/// assert_eq!(text, b"0:0 0:1 1:1\n");
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    pub(crate) style: Style,
    pub(crate) coordinates: Coordinates,
    pub(crate) cell: Option<Template>,
    pub(crate) join: String,
    pub(super) with_start: bool,
}

impl Spelling {
    /// A style without adjustments.
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// Sets how cells and steps are numbered.
    #[must_use]
    pub fn coordinates(mut self, coordinates: Coordinates) -> Self {
        self.coordinates = coordinates;
        self
    }

    /// Sets the text of a cell in [`Style::Cells`]: `{r}` stands for its row, `{c}` its column.
    pub fn cell(mut self, template: &str) -> Result<Self> {
        self.cell = Some(Template::parse(template)?);
        Ok(self)
    }

    /// Sets the text between two cells in [`Style::Cells`].
    #[must_use]
    pub fn join(mut self, text: &str) -> Self {
        self.join = text.to_owned();
        self
    }

    /// Keeps the start of a maze path in [`Style::Cells`].
    #[must_use]
    pub fn with_start(mut self) -> Self {
        self.with_start = true;
        self
    }

    /// The bytes of a cell's own text and of that between two cells, without the numbers.
    pub(crate) fn text_bytes(&self) -> usize {
        let literals = self
            .cell
            .iter()
            .flat_map(|cell| cell.gaps.iter().map(|gap| &gap.1).chain([&cell.before]));
        literals.chain([&self.join]).map(String::len).sum()
    }
}
