//! The rules that one path or tour must keep.

use hashbrown::HashMap;

use super::cause::direction;
use super::fault::{Fault, Judged};
use super::question::Puzzle;
use super::target::Target;
use super::walk::Walk;
use crate::grid::{Bits, Goal, Naming, Step};
use crate::message::{grids, verdicts};
use crate::{Cell, Maze, Message, Moves, Paths};

impl Target<'_> {
    /// Raises the first fault of `walk`.
    pub(super) fn require_legal(&self, walk: &Walk) -> Judged {
        let cells = &walk.cells;
        if let Some(flaw) = walk.flaw.clone().filter(|_| walk.is_unread) {
            return Fault { is_unread: true, bad: None, ..walk.fault(cells.len(), flaw) }.raise();
        }
        let mut pacer = self.pacer();
        // A bit for each cell is fastest, unless clearing them takes longer than the walk.
        let is_short = self.area() / 256 > cells.len();
        let mut bits = Bits::filled(if is_short { 0 } else { self.area() }, false);
        let mut seen = hashbrown::HashSet::new();
        for (at, &cell) in cells.iter().enumerate() {
            pacer.advance(1)?;
            if let Some(reason) = self.step_fault(cells[..at].last().copied(), cell) {
                return walk.fault(at, reason).raise();
            }
            let index = cell.row * self.size.1 + cell.col;
            if if is_short { !seen.insert(index) } else { bits.get(index) } {
                return walk.fault(at, verdicts::visited_twice(self.name(cell))).raise();
            } else if !is_short {
                bits.set(index, true);
            }
        }
        if let Some(flaw) = &walk.flaw {
            walk.fault(cells.len(), flaw.clone()).raise()
        } else if cells.is_empty() {
            walk.wholly_wrong(verdicts::empty_board()).raise()
        } else if let Some(reason) = self.end_fault(cells) {
            walk.fault(cells.len() - 1, reason).raise()
        } else if let Puzzle::Maze(paths) = self.puzzle {
            self.require_checkpoints(&paths.maze, walk)?;
            self.require_kept(paths, walk)
        } else {
            Ok(())
        }
    }

    pub(super) fn is_legal(&self, cells: &[Cell]) -> bool {
        self.require_legal(&Walk { cells: cells.to_vec(), ..Walk::default() }).is_ok()
    }

    /// Why a walk may not end after `cells`.
    fn end_fault(&self, cells: &[Cell]) -> Option<Message> {
        let last = *cells.last()?;
        let tours = match self.puzzle {
            Puzzle::Board(tours) => tours,
            Puzzle::Maze(paths) => {
                return match paths.maze.course.goal {
                    Goal::Exits => {
                        (!self.is_exit(last)).then(|| verdicts::no_exit(self.name(last)))
                    }
                    Goal::Anywhere => (cells.len() == 1).then(|| verdicts::stays(self.name(last))),
                    Goal::Closed => self.closing_fault(cells),
                };
            }
        };
        let squares = tours.board.squares();
        if (cells.len() as u64) < squares {
            let mut visited = cells.to_vec();
            visited.sort_unstable();
            let missing = tours.board.cells().find(|cell| visited.binary_search(cell).is_err())?;
            return Some(verdicts::short_tour(cells.len(), squares, self.name(missing)));
        }
        let end = tours.end.filter(|&end| end != last);
        let elsewhere = end.map(|end| verdicts::other_end(self.name(last), self.name(end)));
        tours.closed.then(|| self.closing_fault(cells)).flatten().or(elsewhere)
    }

    /// Why `cells` are no cycle or closed tour.
    pub(super) fn closing_fault(&self, cells: &[Cell]) -> Option<Message> {
        let &[first, _, .., last] = cells else { return Some(verdicts::short_cycle(cells.len())) };
        let why = self.move_fault(last, first)?;
        Some(if self.is_board() { verdicts::open_tour(why) } else { verdicts::open_cycle(why) })
    }

    fn require_checkpoints(&self, maze: &Maze, walk: &Walk) -> Judged {
        let checkpoints = maze.checkpoints();
        if checkpoints.is_empty() {
            return Ok(());
        }
        let places: HashMap<Cell, usize> = walk.cells.iter().copied().zip(0..).collect();
        let named = |at: usize| match maze.course.in_order {
            true => verdicts::nth_checkpoint(at + 1, self.name(checkpoints[at])),
            false => verdicts::checkpoint(self.name(checkpoints[at])),
        };
        if let Some(at) = checkpoints.iter().position(|cell| !places.contains_key(cell)) {
            let fault = walk.wholly_wrong(verdicts::misses(named(at)));
            return Fault { bad: Some(checkpoints[at]), ..fault }.raise();
        }
        let mut met: Vec<usize> = (0..checkpoints.len()).collect();
        met.sort_unstable_by_key(|&at| places[&checkpoints[at]]);
        let early = (0..).zip(met).find(|&(due, at)| maze.course.in_order && at != due);
        let Some((due, at)) = early else { return Ok(()) };
        walk.fault(places[&checkpoints[at]], verdicts::too_early(named(at), named(due))).raise()
    }

    /// Why a walk may not go on `from` a cell, or begin, with another.
    fn step_fault(&self, from: Option<Cell>, to: Cell) -> Option<Message> {
        let ((rows, cols), name) = (self.size, || self.name(to));
        Some(match from {
            _ if to.row >= rows || to.col >= cols => grids::outside_grid(name(), rows, cols),
            _ if !self.is_open(to) && self.is_board() => verdicts::hole(name()),
            _ if !self.is_open(to) => verdicts::wall(name()),
            None => {
                let start = self.start.filter(|&start| start != to)?;
                verdicts::other_start(self.noun(), name(), self.name(start))
            }
            Some(from) if self.is_exit(from) => verdicts::past_exit(self.name(from)),
            Some(from) if from == to => verdicts::visited_twice(name()),
            Some(from) => self.move_fault(from, to)?,
        })
    }

    /// Why no move leads from one open cell to another.
    fn move_fault(&self, from: Cell, to: Cell) -> Option<Message> {
        let why = if let Some(step) = self.step(from, to) {
            let grid = self.maze.map(Maze::grid).filter(|grid| grid.step(from, step).is_none())?;
            let way = grid.arrow(from).and_then(|arrow| "^>v<".find(arrow));
            Some(match way.map(|way| Moves::FOUR.steps()[way]).filter(|&it| it != step) {
                Some(way) => verdicts::arrow(self.name(from), direction(&way.name(Naming::Words))),
                None => verdicts::wall_between(),
            })
        } else {
            let is_known = |step: &Step| Moves::ALL.iter().any(|all| all.steps().contains(step));
            let step =
                Step::between(from, to).filter(|it| !self.moves.is_complete() && is_known(it));
            step.map(|it| verdicts::no_such_move(it.name(Naming::Letters), self.moves.order()))
        };
        Some(verdicts::no_move(self.name(from), self.name(to), why.map(verdicts::because)))
    }

    /// Raises the fault of a path that a filter leaves out.
    fn require_kept(&self, paths: &Paths, walk: &Walk) -> Judged {
        if !paths.is_filtered() {
            return Ok(());
        }
        let (length, grid) = (paths.maze.length_of(&walk.cells), paths.maze.grid());
        let shortest = if paths.filter.shortest { self.shortest()? } else { None };
        let reason = match shortest.filter(|&shortest| shortest != length) {
            Some(shortest) => verdicts::not_shortest(length.to_string(), shortest.to_string()),
            None if paths.filter.visit_all && walk.cells.len() < grid.open_cells() => {
                verdicts::not_all_cells(walk.cells.len(), grid.open_cells())
            }
            None if paths.allows_length(length) => return Ok(()),
            None => verdicts::other_length(length.to_string()),
        };
        walk.wholly_wrong(reason).raise()
    }

    /// Raises the fault of a legal path that is not among the shortest, or among the longest.
    pub(super) fn require_best(&self, walk: &mut Walk, is_longest: bool) -> Judged {
        let Some(maze) = self.maze else { return Ok(()) };
        let has_field = self.has_field() && !is_longest;
        let route = if has_field { None } else { self.route(is_longest)? };
        let best =
            if has_field { self.shortest()? } else { route.as_ref().map(|it| maze.length_of(it)) };
        let Some(best) = best else { return Ok(()) };
        // Only then can the paths over the same marks differ in length.
        let has_priced_exits = maze.grid().has_costs() && maze.exits().len() > 1;
        if maze.prices_diagonals()
            || has_priced_exits
            || self.start.is_none()
            || self.has_free_end()
        {
            walk.choose(self, None, &|path| maze.length_of(path) == best)?;
        }
        let length = maze.length_of(&walk.cells);
        if length == best {
            return Ok(());
        }
        let (length, best) = (length.to_string(), best.to_string());
        let (reason, name) = match is_longest {
            true => (verdicts::not_longest(length, best), verdicts::a_longest_path()),
            false => (verdicts::not_shortest(length, best), verdicts::a_shortest_path()),
        };
        if let Some(route) = route {
            return Fault { other: Some((route, name)), ..walk.wholly_wrong(reason) }.raise();
        }
        let field = maze.distance_field(&self.settings.budget)?;
        let from = walk.cells.windows(2).position(|two| !field.leads(two[0], two[1])).unwrap_or(0);
        let is_exit = |cell| maze.is_exit(cell);
        let better = field.route(maze.grid(), walk.cells[from], is_exit, &self.settings.budget)?;
        let fault = walk.fault(from + 1, verdicts::astray(reason, self.name(walk.cells[from + 1])));
        Fault { other: better.map(|way| (way, verdicts::a_shorter_way())), ..fault }.raise()
    }
}
