//! One path or tour as an answer writes it, which need not be legal.

use super::fault::Fault;
use super::marks::Marks;
use super::target::Target;
use crate::{Cell, Length, Result};

#[derive(Default)]
pub(super) struct Walk {
    pub(super) cells: Vec<Cell>,
    /// Why no more could be read after `cells`.
    pub(super) flaw: Option<String>,
    /// Whether the flaw is text that cannot be read, and so need not be a mistake.
    pub(super) is_unread: bool,
    /// The cell that the flaw is about.
    pub(super) flaw_at: Option<Cell>,
    /// 1 if the start was left out.
    pub(super) implied: usize,
    /// The line of each written cell; the last one holds for all that follow.
    pub(super) lines: Vec<u64>,
    /// How many filled lines it takes.
    pub(super) span: usize,
    pub(super) item: Item,
    /// Those of a marked maze, for which `cells` may be one path of several.
    pub(super) marks: Option<Box<Marks>>,
}

/// What the answer has for each cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Item {
    #[default]
    Cell,
    Move,
    /// A number on a board, the least of which this is.
    Step(usize),
    Mark,
}

impl Walk {
    /// Of the paths that have its marks, becomes the `likeliest`, or else one that is `wanted`.
    pub(super) fn choose(
        &mut self,
        target: &Target,
        likeliest: Option<&[Cell]>,
        wanted: &dyn Fn(&[Cell]) -> bool,
    ) -> Result<()> {
        let (Some(marks), Some(maze)) = (&self.marks, target.maze()) else { return Ok(()) };
        if let Some(path) = likeliest.filter(|path| marks.are_of(maze, path) && wanted(path)) {
            self.cells = path.to_vec();
        } else if !wanted(&self.cells)
            && let Some(path) =
                marks.path(maze, &target.budget, &|path| wanted(path) && target.is_legal(path))?
        {
            self.cells = path;
        }
        Ok(())
    }

    /// Of the paths that have its marks, becomes one of this `length`.
    pub(super) fn choose_length(&mut self, target: &Target, length: Length) -> Result<()> {
        let Some(maze) = target.maze() else { return Ok(()) };
        let has_priced_exits = maze.grid().has_costs() && maze.exits().len() > 1;
        let has_free_ends = maze.course.any_start || target.has_free_end();
        if maze.prices_diagonals() || has_priced_exits || has_free_ends {
            self.choose(target, None, &|path| maze.length_of(path) == length)?;
        }
        Ok(())
    }

    pub(super) fn line(&self, index: usize) -> u64 {
        self.lines[index.saturating_sub(self.implied).min(self.lines.len() - 1)]
    }

    /// A fault of the cell at `index`.
    pub(super) fn fault(&self, index: usize, reason: String) -> Fault {
        let place = index.checked_sub(self.implied).and_then(|written| match self.item {
            Item::Cell => Some(format!("cell {}", written + 1)),
            Item::Move => Some(format!("move {}", written + 1)),
            Item::Step(first) => Some(format!("step {}", written + first)),
            Item::Mark => None,
        });
        let bad = self.cells.get(index).or(self.flaw_at.as_ref()).or(self.cells.last()).copied();
        Fault {
            place,
            line: Some(self.line(index)),
            step: Some(index),
            bad,
            ..self.wholly_wrong(reason)
        }
    }

    pub(super) fn wholly_wrong(&self, reason: String) -> Fault {
        Fault { walk: self.cells.clone(), ..Fault::at(self.line(0), reason) }
    }
}
