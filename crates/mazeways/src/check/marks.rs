//! The marked cells of a maze, and the paths that use just those.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::target::Target;
use crate::grid::Bits;
use crate::{Budget, Cell, Grid, Maze, Moves, Result};

/// Marks have no order, so several paths may have the same.
pub(super) struct Marks {
    /// Open cells that are no ends, sorted.
    pub(super) cells: Vec<Cell>,
    /// The exits that are marked too, sorted. With none, the path may end at any.
    pub(super) exits: Vec<Cell>,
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

    fn may_end_at(&self, maze: &Maze, cell: Cell) -> bool {
        maze.is_exit(cell) && (self.exits.is_empty() || self.exits.binary_search(&cell).is_ok())
    }

    /// Whether they are the marks of the legal `path`.
    pub(super) fn are_of(&self, maze: &Maze, path: &[Cell]) -> bool {
        let [_, inner @ .., end] = path else { return self.cells.is_empty() };
        inner.len() == self.cells.len()
            && self.may_end_at(maze, *end)
            && inner.iter().all(|&cell| self.has(cell))
    }

    /// A path over just these marks that is `wanted`.
    pub(super) fn path(
        &self,
        maze: &Maze,
        budget: &Budget,
        wanted: &dyn Fn(&[Cell]) -> bool,
    ) -> Result<Option<Vec<Cell>>> {
        let (grid, start) = (maze.grid(), maze.start());
        if maze.is_exit(start) {
            return Ok(Some(vec![start]).filter(|path| self.cells.is_empty() && wanted(path)));
        }
        let mut left = Bits::filled(grid.len(), false);
        self.cells.iter().for_each(|&cell| left.set(grid.index(cell), true));
        // Most marks leave no choice, and need no search.
        let mut path = vec![start];
        let mut pacer = budget.pacer("cells judged");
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
        let (grid, start) = (maze.grid(), maze.start());
        // The new walls must not bar a diagonal; each path is held to the true maze below.
        let moves = match grid.moves().kind == Moves::EIGHT.kind {
            true => Moves::EIGHT_CUT.in_order(&grid.moves().order())?,
            false => grid.moves(),
        };
        let is_reached = |&exit: &Cell| grid.neighbours(exit).any(|cell| self.has(cell));
        for exit in maze.open_exits().filter(|&exit| self.may_end_at(maze, exit)).filter(is_reached)
        {
            let mut road = Grid { open: Bits::filled(grid.len(), false), moves, ..grid.clone() };
            for &cell in self.cells.iter().chain([&start, &exit]) {
                road.set_open(grid.index(cell), true);
            }
            let marked = Maze::new(road, start, [exit])?;
            let mut listing = marked.paths().visit_all().budget(budget).list();
            while let Some(path) = listing.next_path()? {
                let is_move = |pair: &[Cell]| grid.neighbours(pair[0]).any(|to| to == pair[1]);
                if path.windows(2).all(is_move) && wanted(path) {
                    return Ok(Some(path.to_vec()));
                }
            }
        }
        Ok(None)
    }

    /// Explains marks that are no path, by the way to an exit that leaves them least often.
    pub(super) fn first_break(&self, maze: &Maze, target: &Target) -> Result<Break> {
        let (grid, start) = (maze.grid(), maze.start());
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
        let at = spare().find(is_dead_end).or(spare().next()).or(self.exits.first().copied());
        let at = at.unwrap_or(exit);
        let reason = format!("the marks are not one path: {} is left over", target.name(at));
        Ok(Break { cells: way, at, reason })
    }
}
