//! The marked cells of a maze, and the paths that use just those.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::target::{Target, fixed_start, is_direct};
use crate::grid::{Bits, Goal};
use crate::message::stages;
use crate::{Budget, Cell, Grid, Maze, Moves, Result};

/// Marks have no order, so several paths may have the same.
pub(super) struct Marks {
    /// Open cells that are no exits and no fixed start, sorted.
    pub(super) cells: Vec<Cell>,
    /// The cells that are shown as the start, sorted. With none, a free start is a mark.
    pub(super) starts: Vec<Cell>,
    /// The cells that are shown as the end, sorted. With none, it is any exit, or a mark.
    pub(super) ends: Vec<Cell>,
}

/// Why marks are no path.
pub(super) struct Break {
    /// The way to the place.
    pub(super) cells: Vec<Cell>,
    pub(super) at: Cell,
    pub(super) reason: String,
}

impl Marks {
    fn has(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    fn may_begin_at(&self, maze: &Maze, cell: Cell) -> bool {
        match self.starts.is_empty() {
            true => !maze.course.any_start || self.has(cell),
            false => self.starts.binary_search(&cell).is_ok(),
        }
    }

    fn may_end_at(&self, maze: &Maze, cell: Cell) -> bool {
        match (self.ends.is_empty(), maze.course.goal) {
            (true, Goal::Exits) => maze.is_exit(cell),
            (true, _) => self.has(cell),
            (false, _) => self.ends.binary_search(&cell).is_ok(),
        }
    }

    /// Whether they are the marks of the legal `path`.
    pub(super) fn are_of(&self, maze: &Maze, path: &[Cell]) -> bool {
        let (start, end) = (path[0], path[path.len() - 1]);
        let inner = path.get(1..path.len() - 1).unwrap_or_default();
        path.iter().filter(|&&cell| self.has(cell)).count() == self.cells.len()
            && self.may_begin_at(maze, start)
            && self.may_end_at(maze, end)
            && inner.iter().all(|&cell| self.has(cell))
    }

    /// A right path over just these marks, or else one that breaks a filter or misses a checkpoint.
    pub(super) fn best_path(&self, maze: &Maze, target: &Target) -> Result<Option<Vec<Cell>>> {
        let budget = &target.budget;
        // Between fixed ends, every order of the marks passes the filters alike.
        let is_uniform = is_direct(maze) && !maze.grid().has_costs() && !maze.prices_diagonals();
        if !is_uniform && let Some(path) = self.path(maze, budget, &|path| target.is_legal(path))? {
            return Ok(Some(path));
        } else if maze.checkpoints().is_empty() {
            return self.path(maze, budget, &|_| true);
        }
        self.path(&maze.clone().via([])?, budget, &|_| true)
    }

    /// A path over just these marks that is `wanted`.
    pub(super) fn path(
        &self,
        maze: &Maze,
        budget: &Budget,
        wanted: &dyn Fn(&[Cell]) -> bool,
    ) -> Result<Option<Vec<Cell>>> {
        let (grid, start) = (maze.grid(), maze.start());
        if maze.course.any_start || maze.course.goal != Goal::Exits {
            return self.search(maze, budget, wanted);
        } else if maze.is_exit(start) {
            return Ok(Some(vec![start]).filter(|path| self.cells.is_empty() && wanted(path)));
        }
        let mut left = Bits::filled(grid.len(), false);
        self.cells.iter().for_each(|&cell| left.set(grid.index(cell), true));
        // Most marks leave no choice, and need no search.
        let mut path = vec![start];
        let mut pacer = budget.pacer(&stages::CELLS_JUDGED);
        while path.len() <= self.cells.len() {
            pacer.advance(1)?;
            let mut onward =
                grid.neighbours(path[path.len() - 1]).filter(|&to| left.get(grid.index(to)));
            let (next, other) = (onward.next(), onward.next());
            drop(onward);
            match (next, other) {
                (None, _) => return Ok(None),
                (Some(next), None) => {
                    left.set(grid.index(next), false);
                    path.push(next);
                }
                _ => return self.search(maze, budget, wanted),
            }
        }
        let exits = grid.neighbours(path[path.len() - 1]).filter(|&to| self.may_end_at(maze, to));
        Ok(exits.map(|exit| [&path[..], &[exit]].concat()).find(|path| wanted(path)))
    }

    /// Lists the paths over every cell of a maze in which just the marks are road.
    fn search(
        &self,
        maze: &Maze,
        budget: &Budget,
        wanted: &dyn Fn(&[Cell]) -> bool,
    ) -> Result<Option<Vec<Cell>>> {
        let grid = maze.grid();
        // The new walls must not bar a diagonal; each path is held to the true maze below.
        let moves = match grid.moves().kind == Moves::EIGHT.kind {
            true => Moves::EIGHT_CUT.in_order(&grid.moves().order())?,
            false => grid.moves(),
        };
        let is_move = |from: Cell, to: Cell| grid.neighbours(from).any(|next| next == to);
        let steps = moves.with_opposites();
        let around = |cell: Cell| {
            let near = steps.iter().filter_map(move |step| step.after(cell));
            near.filter(move |&near| {
                grid.is_open(near) && (is_move(cell, near) || is_move(near, cell))
            })
        };
        // Such a mark is an end of the path, or next to one.
        let is_tip = |&cell: &Cell| around(cell).filter(|&near| self.has(near)).count() < 2;
        let tips: Vec<Cell> = self.cells.iter().copied().filter(is_tip).take(5).collect();
        let mut near = self.cells.clone();
        near.extend(self.cells.iter().flat_map(|&cell| around(cell)));
        near.sort_unstable();
        near.dedup();
        let starts = match fixed_start(maze) {
            Some(start) => vec![start],
            None if self.starts.is_empty() => self.cells.clone(),
            None => self.starts.clone(),
        };
        let mut pacer = budget.pacer(&stages::CELLS_JUDGED);
        for start in starts {
            let is_alone = self.cells.is_empty();
            if maze.is_exit(start) {
                if is_alone && self.may_end_at(maze, start) && wanted(&[start]) {
                    return Ok(Some(vec![start]));
                }
                continue;
            }
            let ends = if is_alone { grid.neighbours(start).collect() } else { near.clone() };
            for end in ends.into_iter().filter(|&end| end != start && self.may_end_at(maze, end)) {
                pacer.advance(8)?;
                let is_end = |cell: Cell| cell == start || cell == end;
                if !tips.iter().all(|&tip| is_end(tip) || around(tip).any(is_end))
                    || maze.course.goal == Goal::Closed && !is_move(end, start)
                {
                    continue;
                }
                pacer.advance(grid.len())?;
                let mut road =
                    Grid { open: Bits::filled(grid.len(), false), moves, ..grid.clone() };
                for &cell in self.cells.iter().chain([&start, &end]) {
                    road.set_open(grid.index(cell), true);
                }
                let mut marked = Maze::new(road, start, [end])?;
                marked.course.checkpoints.clone_from(&maze.course.checkpoints);
                marked.course.in_order = maze.course.in_order;
                let mut listing = marked.paths().visit_all().budget(budget).list();
                while let Some(path) = listing.next_path()? {
                    if path.windows(2).all(|pair| is_move(pair[0], pair[1])) && wanted(path) {
                        return Ok(Some(path.to_vec()));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Explains marks that are no path, by the way to an exit that leaves them least often.
    pub(super) fn first_break(&self, maze: &Maze, target: &Target) -> Result<Break> {
        let (grid, start) = (maze.grid(), maze.start());
        if maze.course.any_start || maze.course.goal != Goal::Exits {
            let at = self.cells.first().copied().unwrap_or(start);
            let noun = if maze.course.goal == Goal::Closed { "cycle" } else { "path" };
            let reason = format!("no {noun} runs over just the marked cells");
            return Ok(Break { cells: target.start().into_iter().collect(), at, reason });
        }
        let mut came_from = HashMap::new();
        let mut queue = VecDeque::from([(start, start)]);
        let mut way = Vec::new();
        while let Some((cell, from)) = queue.pop_front() {
            if came_from.contains_key(&cell) {
                continue;
            }
            target.watch(came_from.len())?;
            target.budget.afford(128 * came_from.len() as u64)?;
            came_from.insert(cell, from);
            if maze.is_exit(cell) {
                way.extend(std::iter::successors(Some(cell), |at| {
                    (*at != start).then(|| came_from[at])
                }));
                way.reverse();
                break;
            }
            for to in grid.neighbours(cell) {
                match self.has(to) || maze.is_exit(to) {
                    true => queue.push_front((to, cell)),
                    false => queue.push_back((to, cell)),
                }
            }
        }
        let Some(&exit) = way.last() else {
            let reason = "the marks do not lead to an exit".into();
            return Ok(Break { cells: vec![start], at: start, reason });
        };
        if let Some(gap) = (1..way.len() - 1).find(|&at| !self.has(way[at])) {
            let (last, at) = (target.name(way[gap - 1]), way[gap]);
            let reason = match self.cells.is_empty() {
                true => {
                    format!("no cell is marked between {last} and the exit {}", target.name(exit))
                }
                false => {
                    format!("the marks have a gap after {last}: {} is not marked", target.name(at))
                }
            };
            way.truncate(gap);
            return Ok(Break { cells: way, at, reason });
        }
        let is_on_marks = |&cell: &Cell| self.has(cell) || cell == start || maze.is_exit(cell);
        let is_dead_end = |&cell: &Cell| grid.neighbours(cell).filter(is_on_marks).count() < 2;
        let mut used = way.clone();
        used.sort_unstable();
        let spare = || self.cells.iter().copied().filter(|cell| used.binary_search(cell).is_err());
        let at = spare().find(is_dead_end).or(spare().next()).or(self.ends.first().copied());
        let at = at.unwrap_or(exit);
        let reason = format!("the marks are not one path: {} is left over", target.name(at));
        Ok(Break { cells: way, at, reason })
    }
}
