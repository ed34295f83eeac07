//! The rules that one path or tour must keep.

use super::fault::Judged;
use super::target::{Puzzle, Target};
use super::walk::Walk;
use crate::grid::{Bits, Step};
use crate::{Cell, Length, Maze, Paths};

impl Target<'_> {
    /// Raises the first fault of `walk`.
    pub(super) fn require_legal(&self, walk: &Walk) -> Judged {
        let cells = &walk.cells;
        let mut bad_step = None;
        for at in 0..cells.len() {
            self.watch(at)?;
            if let Some(reason) = self.step_fault(cells, at) {
                bad_step = Some((at, reason));
                break;
            }
        }
        let legal = &cells[..bad_step.as_ref().map_or(cells.len(), |fault| fault.0)];
        if let Some(at) = self.first_repeat(legal) {
            return walk.fault(at, format!("{} is visited twice", self.name(cells[at]))).raise();
        } else if let Some((at, reason)) =
            bad_step.or(walk.flaw.clone().map(|flaw| (cells.len(), flaw)))
        {
            return walk.fault(at, reason).raise();
        }
        let Some(&last) = cells.last() else {
            return walk.wholly_wrong("the board has no step on it".into()).raise();
        };
        let end = cells.len() - 1;
        let last_name = || self.name(last);
        let reason = match &self.puzzle {
            Puzzle::Maze(paths) if paths.maze.is_exit(last) => {
                return self.require_kept(paths, walk);
            }
            Puzzle::Maze(_) => format!("the path ends at {}, which is no exit", last_name()),
            Puzzle::Board(tours) if (cells.len() as u64) < tours.board.squares() => {
                let mut visited = cells.clone();
                visited.sort_unstable();
                let missing = tours.board.cells().find(|cell| visited.binary_search(cell).is_err());
                let squares = tours.board.squares();
                let missing = self.name(missing.unwrap_or(last));
                format!(
                    "the tour ends after {} of the {squares} squares: {missing} is missing",
                    cells.len()
                )
            }
            Puzzle::Board(tours)
                if tours.closed && (end < 3 || self.step(last, cells[0]).is_none()) =>
            {
                format!(
                    "the tour is not closed: no legal move leads from {} back to {}",
                    last_name(),
                    self.name(cells[0])
                )
            }
            Puzzle::Board(_) => return Ok(()),
        };
        walk.fault(end, reason).raise()
    }

    /// The move from one cell to another, walls aside.
    fn step(&self, from: Cell, to: Cell) -> Option<Step> {
        Step::between(from, to).filter(|step| self.moves().steps().contains(step))
    }

    fn step_fault(&self, cells: &[Cell], at: usize) -> Option<String> {
        let (rows, cols) = self.size();
        let to = cells[at];
        if to.row >= rows || to.col >= cols {
            return Some(format!("{} is outside the {rows}x{cols} grid", self.name(to)));
        } else if !self.is_open(to) {
            return Some(format!(
                "{} is a {}",
                self.name(to),
                if self.is_board() { "hole, a wall of the board" } else { "wall" }
            ));
        } else if at == 0 {
            let start = self.start().filter(|&start| start != to)?;
            return Some(format!(
                "the tour begins at {}, but the start is {}",
                self.name(to),
                self.name(start)
            ));
        }
        let from = cells[at - 1];
        let between = || format!("from {} to {}", self.name(from), self.name(to));
        match (&self.puzzle, self.step(from, to)) {
            (Puzzle::Maze(paths), _) if paths.maze.is_exit(from) => {
                Some(format!("the path goes on after the exit {}", self.name(from)))
            }
            (_, None) if from == to => Some(format!("{} is visited twice", self.name(to))),
            (_, None) => Some(format!("there is no legal move {}", between())),
            (Puzzle::Maze(paths), Some(step)) if paths.maze.grid().step(from, step).is_none() => {
                Some(format!("there is no legal move {}: a wall is in the way", between()))
            }
            _ => None,
        }
    }

    fn first_repeat(&self, cells: &[Cell]) -> Option<usize> {
        // A bit for each cell is fastest, unless clearing them takes longer than the walk.
        if self.area() / 256 > cells.len() {
            let mut seen = hashbrown::HashSet::with_capacity(cells.len());
            return cells.iter().position(|cell| !seen.insert(cell));
        }
        let mut seen = Bits::filled(self.area(), false);
        let cols = self.size().1;
        cells.iter().map(|cell| cell.row * cols + cell.col).position(|index| {
            let repeats = seen.get(index);
            seen.set(index, true);
            repeats
        })
    }

    /// Raises the fault of a path that a filter leaves out.
    fn require_kept(&self, paths: &Paths, walk: &Walk) -> Judged {
        if !paths.is_filtered() {
            return Ok(());
        }
        let length = length_of(&paths.maze, &walk.cells);
        let cells = walk.cells.len();
        let shortest = if paths.keeps_only_shortest() { self.shortest()? } else { None };
        let reason = match shortest.filter(|&shortest| shortest != length) {
            Some(shortest) => longer_than_shortest(length, shortest),
            None if paths.visits_all() && cells < paths.maze.grid().open_cells() => {
                format!(
                    "the path visits {cells} of the {} open cells",
                    paths.maze.grid().open_cells()
                )
            }
            None if paths.allows_length(length) => return Ok(()),
            None => format!("the path has length {length}, which is not asked for"),
        };
        walk.wholly_wrong(reason).raise()
    }
}

pub(super) fn longer_than_shortest(length: Length, shortest: Length) -> String {
    format!(
        "the path is longer than the shortest: its length is {length}, and the shortest is {shortest}"
    )
}

pub(super) fn length_of(maze: &Maze, path: &[Cell]) -> Length {
    maze.length_of(path)
}
