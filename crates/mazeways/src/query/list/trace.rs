//! Backtracking, one step at a time, for people to watch. It is written to be plain, not fast.

use std::collections::VecDeque;

use crate::grid::Goal;
use crate::message::{solving, stages, tasks};
use crate::query::question::{Paths, Rule};
use crate::query::strategy::{Cost, Engine};
use crate::{Cell, GaveUp, Length, Result};

/// Below any difference between two octile lengths, and above their rounding.
const ROUNDING: f64 = 1e-7;

/// One step of a backtracking search, from [`Paths::trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The cell is pushed on the stack.
    Enter(Cell),
    /// The stack, which ends at this cell, is one of the paths.
    Found(Cell),
    /// The cell is popped.
    Leave(Cell),
    /// The cell is popped, though nothing was found at it and no cell entered from it.
    DeadEnd(Cell),
    /// The cell is not entered, since no path could be finished from it.
    Prune(Cell),
}

impl<'a> Paths<'a> {
    /// The steps of the textbook backtracker, which enters every free cell in move order, and looks
    /// at the rules only where a path could end. It finds the paths of [`list`](Self::list).
    ///
    /// ```
    /// use mazeways::{Maze, Step};
    ///
    /// let maze: Maze = "s..\n.*.\n.e*".parse()?;
    /// let is_dead_end = |step: &mazeways::Result<Step>| matches!(step, Ok(Step::DeadEnd(_)));
    /// assert_eq!(maze.paths().trace()?.filter(is_dead_end).count(), 1);
    /// assert_eq!(maze.paths().pruned_trace()?.filter(is_dead_end).count(), 0);
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn trace(&self) -> Result<impl Iterator<Item = Result<Step>> + use<'a>> {
        Backtracker::new(self, false)
    }

    /// The same, but before each step it floods the free cells, and prunes if the end, a checkpoint
    /// or a cell that must be visited is cut off. Under plain rules it meets no dead end.
    pub fn pruned_trace(&self) -> Result<impl Iterator<Item = Result<Step>> + use<'a>> {
        Backtracker::new(self, true)
    }
}

struct Backtracker<'a> {
    paths: Paths<'a>,
    prunes: bool,
    /// The length of a shortest path, if only those are wanted.
    least: Option<Length>,
    open_cells: usize,
    starts: std::vec::IntoIter<Cell>,
    path: Vec<Cell>,
    /// One for each cell of the path.
    visits: Vec<Visit>,
    is_taken: Vec<bool>,
    steps: u64,
    has_failed: bool,
}

#[derive(Default)]
struct Visit {
    is_examined: bool,
    tried: usize,
    is_fruitful: bool,
}

impl<'a> Backtracker<'a> {
    fn new(paths: &Paths<'a>, prunes: bool) -> Result<Self> {
        // `Grid::neighbours` knows the rules on moves, and `Maze::length_of` those on lengths.
        let rules = paths.rules();
        let (maze, grid) = (&*paths.maze, paths.maze.grid());
        if rules.has(Rule::Length) {
            maze.require_whole_lengths(solving::length_filter())?;
        }
        let cost = Cost { bytes: 96 * grid.len() as u64, ..Cost::UNKNOWN };
        paths.strategy(&tasks::TRACE, rules).or_name(Engine::Trace, cost).run()?;
        paths.budget.afford(cost.bytes)?;
        let route = if rules.has(Rule::Shortest) { maze.route(&paths.budget)? } else { None };
        let is_start =
            |&cell: &Cell| grid.is_open(cell) && (maze.course.any_start || cell == maze.start());
        Ok(Self {
            paths: paths.clone(),
            prunes,
            least: route.map(|route| maze.length_of(&route)),
            open_cells: grid.open_cells(),
            starts: grid.cells().filter(is_start).collect::<Vec<_>>().into_iter(),
            path: Vec::new(),
            visits: Vec::new(),
            is_taken: vec![false; grid.len()],
            steps: 0,
            has_failed: false,
        })
    }

    fn step(&mut self) -> Option<Step> {
        let Some(&head) = self.path.last() else {
            return self.starts.next().map(|start| self.attempt(start));
        };
        let top = self.visits.len() - 1;
        if !std::mem::replace(&mut self.visits[top].is_examined, true) && self.is_finished(head) {
            self.visits[top].is_fruitful = true;
            return Some(Step::Found(head));
        }
        let moves = self.paths.maze.grid().neighbours(head).enumerate();
        let onward = moves.skip(self.visits[top].tried).find(|&(_, next)| self.is_free(next));
        if let Some((way, next)) = onward.filter(|_| !self.paths.maze.is_exit(head)) {
            self.visits[top].tried = way + 1;
            let step = self.attempt(next);
            self.visits[top].is_fruitful |= step == Step::Enter(next);
            return Some(step);
        }
        Some(if self.pop(head) { Step::Leave(head) } else { Step::DeadEnd(head) })
    }

    fn attempt(&mut self, cell: Cell) -> Step {
        self.is_taken[self.paths.maze.grid().index(cell)] = true;
        self.path.push(cell);
        self.visits.push(Visit::default());
        if !self.prunes || self.is_finished(cell) || self.may_finish(cell) {
            return Step::Enter(cell);
        }
        self.pop(cell);
        Step::Prune(cell)
    }

    /// Whether the visit was fruitful.
    fn pop(&mut self, head: Cell) -> bool {
        self.is_taken[self.paths.maze.grid().index(head)] = false;
        self.path.pop();
        self.visits.pop().is_some_and(|visit| visit.is_fruitful)
    }

    fn is_free(&self, cell: Cell) -> bool {
        !self.is_taken[self.paths.maze.grid().index(cell)]
    }

    fn leads_to_start(&self, cell: Cell) -> bool {
        self.paths.maze.grid().neighbours(cell).any(|next| next == self.path[0])
    }

    fn is_finished(&self, head: Cell) -> bool {
        let maze = &*self.paths.maze;
        let has_ended = match maze.course.goal {
            Goal::Exits => maze.is_exit(head),
            Goal::Anywhere => self.path.len() > 1,
            Goal::Closed => self.path.len() > 2 && self.leads_to_start(head),
        };
        let is_kept = |length: Length| {
            self.paths.allows_length(length) && self.least.is_none_or(|least| length == least)
        };
        has_ended
            && (!self.paths.filter.visit_all || self.path.len() == self.open_cells)
            && maze.course.checkpoints.iter().all(|&cell| !self.is_free(cell))
            && self.is_in_order()
            && is_kept(maze.length_of(&self.path))
    }

    fn is_in_order(&self) -> bool {
        let wanted = &self.paths.maze.course.checkpoints;
        let passed = self.path.iter().filter(|cell| wanted.contains(cell));
        !self.paths.maze.course.in_order
            || passed.zip(wanted).all(|(passed, wanted)| passed == wanted)
    }

    /// False only if no path begins with the stack and goes on from `head`.
    fn may_finish(&self, head: Cell) -> bool {
        let (maze, grid) = (&*self.paths.maze, self.paths.maze.grid());
        let flooded = self.flood(head);
        let may_end = |cell| match maze.course.goal {
            Goal::Exits => maze.is_exit(cell),
            Goal::Anywhere => true,
            Goal::Closed => self.leads_to_start(cell),
        };
        let Some(&(_, moves)) = flooded.iter().find(|&&(cell, _)| may_end(cell)) else {
            return false;
        };
        let rest = if grid.has_costs() { 0 } else { moves };
        let most = self.least.map_or(*self.paths.filter.lengths.end() as f64, Length::value);
        let is_too_long = maze.course.goal != Goal::Closed
            && maze.length_of(&self.path).value() + rest as f64 > most + ROUNDING;
        let is_flooded = |&wanted: &Cell| flooded.iter().any(|&(cell, _)| cell == wanted);
        !is_too_long
            && maze.course.checkpoints.iter().filter(|&&cell| self.is_free(cell)).all(is_flooded)
            && self.is_in_order()
            && (!self.paths.filter.visit_all || self.may_visit_all(head, &flooded))
    }

    /// A free cell needs a way in and a way out, unless it is the last.
    fn may_visit_all(&self, head: Cell, flooded: &[(Cell, usize)]) -> bool {
        let (maze, grid) = (&*self.paths.maze, self.paths.maze.grid());
        let is_usable = |&cell: &Cell| {
            self.is_free(cell)
                || cell == head
                || maze.course.goal == Goal::Closed && cell == self.path[0]
        };
        let is_tight = |&&(cell, _): &&(Cell, usize)| {
            !maze.is_exit(cell) && grid.neighbours(cell).filter(is_usable).count() < 2
        };
        let free_ends = usize::from(maze.course.goal == Goal::Anywhere);
        self.path.len() + flooded.len() == self.open_cells
            && (grid.is_directed() || flooded.iter().filter(is_tight).count() <= free_ends)
    }

    /// The free cells that can be reached from `head`, nearest first, each with its moves from there.
    fn flood(&self, head: Cell) -> Vec<(Cell, usize)> {
        let (maze, grid) = (&*self.paths.maze, self.paths.maze.grid());
        let (mut is_seen, mut flooded) = (self.is_taken.clone(), Vec::new());
        let mut queue = VecDeque::from([(head, 0)]);
        while let Some((cell, moves)) = queue.pop_front() {
            for next in grid.neighbours(cell).filter(|_| !maze.is_exit(cell)) {
                if !std::mem::replace(&mut is_seen[grid.index(next)], true) {
                    flooded.push((next, moves + 1));
                    queue.push_back((next, moves + 1));
                }
            }
        }
        flooded
    }

    fn check(&mut self) -> Result<(), GaveUp> {
        self.steps += 1;
        match self.prunes || self.steps % 1024 == 1 {
            true => self.paths.budget.check(&stages::STEPS_TAKEN, self.steps - 1, None),
            false => Ok(()),
        }
    }
}

impl Iterator for Backtracker<'_> {
    type Item = Result<Step>;

    fn next(&mut self) -> Option<Result<Step>> {
        if self.has_failed {
            return None;
        }
        let checked = self.check();
        self.has_failed = checked.is_err();
        checked.map(|()| self.step()).map_err(Into::into).transpose()
    }
}
