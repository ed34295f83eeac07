//! The rules that one path or tour must keep.

use hashbrown::HashMap;

use super::fault::{Fault, Judged};
use super::target::{Puzzle, Target};
use super::walk::Walk;
use crate::grid::{Bits, Goal, Naming, Step};
use crate::{Cell, Length, Maze, Moves, Paths};

impl Target<'_> {
    /// Raises the first fault of `walk`.
    pub(super) fn require_legal(&self, walk: &Walk) -> Judged {
        let cells = &walk.cells;
        if let Some(flaw) = walk.flaw.clone().filter(|_| walk.is_unread) {
            let fault = walk.fault(cells.len(), flaw);
            return Fault { is_unread: true, bad: None, ..fault }.raise();
        }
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
            Puzzle::Maze(paths) => match self.end_fault(&paths.maze, cells) {
                Some(reason) => reason,
                None => {
                    self.require_checkpoints(&paths.maze, walk)?;
                    return self.require_kept(paths, walk);
                }
            },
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
            Puzzle::Board(tours) if tours.closed && !self.closes(cells) => self.not_closed(cells),
            Puzzle::Board(tours) => match tours.end.filter(|&end| end != last) {
                Some(end) => {
                    format!("the tour ends at {}, but the end is {}", last_name(), self.name(end))
                }
                None => return Ok(()),
            },
        };
        walk.fault(end, reason).raise()
    }

    pub(super) fn is_legal(&self, cells: &[Cell]) -> bool {
        self.require_legal(&Walk { cells: cells.to_vec(), lines: vec![0], ..Walk::default() })
            .is_ok()
    }

    /// Whether a move leads from the end of a tour back to its start.
    pub(super) fn closes(&self, tour: &[Cell]) -> bool {
        tour.len() > 3 && self.step(tour[tour.len() - 1], tour[0]).is_some()
    }

    pub(super) fn not_closed(&self, tour: &[Cell]) -> String {
        let (last, first) = (self.name(tour[tour.len() - 1]), self.name(tour[0]));
        format!("the tour is not closed: no legal move leads from {last} back to {first}")
    }

    /// Why a path may not end after `cells`.
    fn end_fault(&self, maze: &Maze, cells: &[Cell]) -> Option<String> {
        let (&first, &last) = cells.first().zip(cells.last())?;
        match maze.course.goal {
            Goal::Exits => (!maze.is_exit(last))
                .then(|| format!("the path ends at {}, which is no exit", self.name(last))),
            Goal::Anywhere => (cells.len() == 1)
                .then(|| format!("the path never leaves its start {}", self.name(first))),
            Goal::Closed if cells.len() < 3 => {
                Some(format!("a cycle has three cells or more, and this has {}", cells.len()))
            }
            Goal::Closed => {
                Some(format!("the cycle is not closed: {}", self.move_fault(last, first)?))
            }
        }
    }

    fn require_checkpoints(&self, maze: &Maze, walk: &Walk) -> Judged {
        let checkpoints = maze.checkpoints();
        if checkpoints.is_empty() {
            return Ok(());
        }
        let places: HashMap<Cell, usize> = walk.cells.iter().copied().zip(0..).collect();
        let named = |at: usize| match maze.course.in_order {
            true => format!("checkpoint {} at {}", at + 1, self.name(checkpoints[at])),
            false => format!("the checkpoint {}", self.name(checkpoints[at])),
        };
        if let Some(at) = checkpoints.iter().position(|cell| !places.contains_key(cell)) {
            let fault = walk.wholly_wrong(format!("the path misses {}", named(at)));
            return Fault { bad: Some(checkpoints[at]), ..fault }.raise();
        }
        let mut met: Vec<usize> = (0..checkpoints.len()).collect();
        met.sort_unstable_by_key(|&at| places[&checkpoints[at]]);
        match (0..).zip(met).find(|&(due, at)| maze.course.in_order && at != due) {
            Some((due, at)) => {
                let reason = format!("{} is out of order: {} comes first", named(at), named(due));
                walk.fault(places[&checkpoints[at]], reason).raise()
            }
            None => Ok(()),
        }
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
                "the {} begins at {}, but the start is {}",
                self.noun(),
                self.name(to),
                self.name(start)
            ));
        }
        let from = cells[at - 1];
        if self.maze().is_some_and(|maze| maze.is_exit(from)) {
            Some(format!("the path goes on after the exit {}", self.name(from)))
        } else if from == to {
            Some(format!("{} is visited twice", self.name(to)))
        } else {
            self.move_fault(from, to)
        }
    }

    /// Why no move leads from one open cell to another.
    fn move_fault(&self, from: Cell, to: Cell) -> Option<String> {
        let moves = self.moves();
        let cause = match (self.maze().map(Maze::grid), self.step(from, to)) {
            (None, Some(_)) => return None,
            (Some(grid), Some(step)) if grid.step(from, step).is_some() => return None,
            (Some(grid), Some(step)) => {
                let pointed = match grid.arrow(from) {
                    Some('^') => "up",
                    Some('>') => "right",
                    Some('v') => "down",
                    Some(_) => "left",
                    None => "",
                };
                match pointed.is_empty() || pointed == step.name(Naming::Words) {
                    true => ": a wall is in the way".into(),
                    false => format!(": the arrow on {} points {pointed}", self.name(from)),
                }
            }
            (_, None) => {
                let is_known =
                    |step: &Step| Moves::ALL.iter().any(|all| all.steps().contains(step));
                match Step::between(from, to).filter(|step| !moves.is_complete() && is_known(step))
                {
                    Some(step) => format!(
                        ": {} is none of the moves {}",
                        step.name(Naming::Letters),
                        moves.order()
                    ),
                    None => String::new(),
                }
            }
        };
        Some(format!("there is no legal move from {} to {}{cause}", self.name(from), self.name(to)))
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
        let length = paths.maze.length_of(&walk.cells);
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
