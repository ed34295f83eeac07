//! A maze as it was read.

use std::fmt;

use super::alphabet::{Alphabet, Role};
use super::course::Course;
use crate::error::InputError;
use crate::grid::{Cell, Grid, Maze, Unit};

/// The form that an input was found to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Rows of symbols.
    Symbols,
    /// A nested list, as in JSON, Python or C.
    List,
    /// Rooms with thin walls between them.
    Fence,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// A PNG, GIF, JPEG, BMP or PGM picture.
    Picture,
    /// A maze that was [given](crate::Reader::adopt) as it is, such as an empty room.
    Built,
    /// A maze with its rules, as [`Notation::Stored`](crate::Notation::Stored) writes it.
    Stored,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Symbols => "symbols",
            Self::List => "list",
            Self::Fence => "fence",
            Self::MovingAi => "movingai",
            Self::Picture => "picture",
            Self::Built => "built",
            Self::Stored => "stored",
        })
    }
}

/// One maze of an input, and how it was understood.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) maze: Maze,
    pub(super) starts: Vec<Cell>,
    pub(super) format: Format,
    pub(super) symbols: Vec<(String, Role)>,
    pub(super) lettering: Lettering,
    pub(super) notes: Vec<String>,
}

/// How a symbol grid was written.
#[derive(Clone, Debug, Default)]
pub(super) struct Lettering {
    /// For each cell, the index of its symbol. Empty unless the reader keeps symbols.
    pub(super) cells: Vec<u32>,
    pub(super) separator: String,
}

impl Reading {
    /// The maze, which begins at the first start.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Gives up the maze.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// Every start, in the order given: marks first, then listed ones. Where any cell is a start,
    /// they are the open cells for [`Ends::ManyStarts`](crate::Ends::ManyStarts), and else none.
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// The cells that every cell's length is [measured from](Maze::distance_field_from): the starts,
    /// if there is no exit. `None` if lengths are measured [to the exits](Maze::distance_field).
    pub fn field_starts(&self) -> Option<&[Cell]> {
        (self.maze.exits().is_empty() && !self.starts.is_empty()).then_some(&self.starts)
    }

    /// The form of the input.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The symbols that the input used, in order of appearance. Costs of several digits are among
    /// them only if the reader [keeps](crate::Reader::keep_symbols) symbols.
    pub fn symbols(&self) -> impl Iterator<Item = (&str, Role)> {
        self.symbols.iter().map(|(symbol, role)| (symbol.as_str(), *role))
    }

    /// The symbol at `cell` of a symbol grid, if the reader [kept](crate::Reader::keep_symbols) it.
    /// A blank is a space.
    pub(crate) fn cell_symbol(&self, cell: Cell) -> Option<&str> {
        let grid = Some(self.maze.grid()).filter(|grid| grid.contains(cell))?;
        let &index = self.lettering.cells.get(cell.row * grid.cols() + cell.col)?;
        Some(&self.symbols[index as usize].0)
    }

    /// What stood between two cells of a row of a symbol grid: nothing if they were packed.
    pub(crate) fn separator(&self) -> &str {
        &self.lettering.separator
    }

    /// What was assumed or skipped, as sentences for people. [`Message`](crate::Message) finds the
    /// settings that they name.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// What the reader of one form found, before the ends are settled.
pub(super) struct Draft {
    pub(super) grid: Grid,
    pub(super) unit: Unit,
    pub(super) format: Format,
    /// Each with its place in the text, if there is a text.
    pub(super) starts: Vec<(Cell, Option<usize>)>,
    pub(super) exits: Vec<Cell>,
    pub(super) course: Course,
    /// The two gaps of the outer wall, in forms where they stand for unmarked ends.
    pub(super) gaps: Option<[Cell; 2]>,
    pub(super) symbols: Vec<(String, Role)>,
    pub(super) lettering: Lettering,
    pub(super) remarks: Remarks,
    /// What became of empty lines between the rows, unless the reader says what blocks are.
    pub(super) joined: Remarks,
    /// Where the grid begins in its text.
    pub(super) at: usize,
    /// Whether a size above the grid tells where it ends.
    pub(super) has_header: bool,
    /// Whether the corners may stand for ends that are not marked.
    pub(super) may_assume_corners: bool,
}

/// What is to be said of a reading. A remedy names the settings that would settle its matter.
#[derive(Default)]
pub(super) struct Remarks {
    pub(super) notes: Vec<String>,
    /// Where a grid has comments.
    pub(super) comments: Vec<std::ops::Range<usize>>,
    /// Conventions that were followed, with their remedies. A strict reader refuses them.
    pub(super) guesses: Vec<(String, String)>,
    /// The first place that has two plausible readings. Every reader refuses it.
    pub(super) doubt: Option<(usize, InputError)>,
}

impl Remarks {
    pub(super) fn guess(&mut self, what: impl Into<String>, remedy: impl Into<String>) {
        self.guesses.push((what.into(), remedy.into()));
    }

    pub(super) fn doubt(&mut self, at: usize, what: impl Into<String>, remedy: impl Into<String>) {
        self.doubt.get_or_insert_with(|| (at, InputError::new(what.into(), remedy.into())));
    }

    pub(super) fn add(&mut self, other: Self) {
        self.notes.extend(other.notes);
        self.comments.extend(other.comments);
        self.guesses.extend(other.guesses);
        self.doubt = self.doubt.take().or(other.doubt);
    }
}

impl Draft {
    /// Whether a symbol is the road, so that a space need not be.
    pub(super) fn has_floor(&self, alphabet: &Alphabet) -> bool {
        self.symbols.iter().any(|(symbol, _)| symbol != " " && alphabet.is_floor(symbol))
    }

    /// All that `maze` has. It begins `at` a place of the text, if there is a text.
    pub(super) fn of_maze(maze: Maze, format: Format, at: Option<usize>) -> Self {
        // No `..` here: a new field must not compile until it is kept.
        let Maze { grid, course, unit } = maze;
        let crate::grid::Course { starts, exits, goal, any_start, checkpoints, in_order } = course;
        let course = Course { goal, any_start, checkpoints, in_order };
        Self { starts: vec![(starts[0], at)], exits, unit, course, ..Self::new(grid, format) }
    }

    pub(super) fn new(grid: Grid, format: Format) -> Self {
        let (starts, exits, symbols, remarks, joined) = Default::default();
        Self {
            grid,
            unit: Unit::default(),
            format,
            starts,
            exits,
            course: Course::PLAIN,
            gaps: None,
            symbols,
            lettering: Lettering::default(),
            remarks,
            joined,
            at: 0,
            has_header: false,
            may_assume_corners: true,
        }
    }
}
