//! The depth-first walk over all paths of a maze of any size.
//!
//! Two things keep it out of dead branches. A cell that failed to reach an exit stays blocked
//! until the path backs out of the cell that cut it off, so the next path is found in linear time
//! at worst. And as soon as few junctions are live, the [`Endgame`] takes the whole branch.

use super::batch::Batch;
use super::endgame::{Endgame, Endings, MOST_JUNCTIONS};
use super::ink::Ink;
use crate::graph::{Junctions, Live, Net};
use crate::grid::ones;
use crate::{Budget, Cell, GaveUp, Maze};

const CACHE_BYTES: u64 = 16 << 20;
/// The links, rank, trail and frame of a cell, and its share of a line.
const BYTES_PER_CELL: u64 = Live::BYTES_PER_CELL + 48;

struct Frame {
    cell: u32,
    untried: u8,
    /// The length of the line up to this cell, once it is rendered.
    line_len: usize,
}

pub(super) struct Walk<'a, I: Ink> {
    maze: &'a Maze,
    ink: I,
    net: Net,
    live: Live,
    endgame: Endgame<I::Unit>,
    path: Vec<Frame>,
    /// The cells of the path and the dead cells found beside it, in the order they were entered.
    trail: Vec<u32>,
    /// A cell's place in `trail` plus one; 0 if it is free.
    ranks: Vec<u32>,
    line: Vec<I::Unit>,
    /// Whether `line` is a whole path that has yet to be handed out.
    pending: bool,
    endings: Endings,
}

impl<'a, I: Ink> Walk<'a, I> {
    /// A walk that begins with the path `first`, or else at the beginning.
    pub(super) fn new(
        maze: &'a Maze,
        ink: I,
        first: Option<&[Cell]>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let grid = maze.grid();
        let cache_bytes = CACHE_BYTES.min(budget.memory_limit() / 4);
        budget.afford(grid.len() as u64 * BYTES_PER_CELL + cache_bytes)?;
        let net = Net::new(maze);
        let mut walk = Self {
            maze,
            ink,
            live: Live::new(&net),
            ranks: vec![0; net.len()],
            net,
            endgame: Endgame::new(cache_bytes as usize),
            path: Vec::new(),
            trail: Vec::new(),
            line: Vec::new(),
            pending: false,
            endings: Endings::ARRIVED,
        };
        let start = grid.index(maze.start()) as u32;
        walk.ink.begin(maze.start(), &mut walk.line);
        if walk.net.is_exit(start) {
            walk.ink.end(&mut walk.line);
            walk.pending = true;
        } else if walk.live.search(&walk.net, start, |_| false) {
            walk.net.restrict_to(&walk.live);
            walk.enter(start);
            walk.path[0].line_len = walk.line.len();
            if let Some(first) = first {
                walk.retrace(first);
            } else if let Some(junctions) =
                Junctions::at_most(MOST_JUNCTIONS, &walk.net, &walk.live)
            {
                walk.hand_over(&junctions);
            }
        }
        Ok(walk)
    }

    /// Moves on to the next batch of paths. False when all are listed.
    pub(super) fn advance(&mut self) -> bool {
        self.endings = Endings::ARRIVED;
        if std::mem::take(&mut self.pending) {
            return true;
        }
        loop {
            if let Some(endings) = self.endgame.advance(&mut self.line) {
                self.endings = endings;
                return true;
            }
            let Some((exit, old)) = self.find_next_path() else { return false };
            let Some((depth, junctions)) = self.first_small_branch(old) else {
                self.render_from(old, Some(exit));
                return true;
            };
            self.back_out_to(depth + 1);
            self.render_from(old, None);
            self.hand_over(&junctions);
        }
    }

    pub(super) fn batch(&self) -> Batch<'_, I::Unit> {
        self.endgame.batch(&self.line, self.endings)
    }

    /// Returns the next path's exit, and how many cells it shares with the last one.
    fn find_next_path(&mut self) -> Option<(u32, usize)> {
        let mut old = self.path.len();
        loop {
            let frame = self.path.last_mut()?;
            if let Some(way) = ones(frame.untried).next() {
                frame.untried &= frame.untried - 1;
                let next = self.net.target(frame.cell, way);
                if self.net.is_exit(next) {
                    return Some((next, old));
                } else if self.ranks[next as usize] == 0 {
                    self.enter(next);
                }
            } else if self.path.len() > old {
                self.path.pop();
            } else {
                old -= 1;
                self.back_out_to(old);
            }
        }
    }

    fn enter(&mut self, cell: u32) {
        self.trail.push(cell);
        self.ranks[cell as usize] = self.trail.len() as u32;
        self.path.push(Frame { cell, untried: self.net.links[cell as usize], line_len: 0 });
    }

    /// Shortens the path to `len` cells, and frees all that was entered since.
    fn back_out_to(&mut self, len: usize) {
        let Some(first_freed) = self.path.get(len) else { return };
        let kept = self.ranks[first_freed.cell as usize] as usize - 1;
        self.trail.drain(kept..).for_each(|cell| self.ranks[cell as usize] = 0);
        self.path.truncate(len);
    }

    /// An early depth, `old` or later, from which the endgame can go on. Leaves `live` there.
    fn first_small_branch(&mut self, old: usize) -> Option<(usize, Junctions)> {
        let last = self.path.len().checked_sub(1).filter(|&last| last >= old)?;
        if let Some(junctions) = self.junctions_from(old) {
            return Some((old, junctions));
        }
        self.junctions_from(last)?;
        // The live part only shrinks along a path, and probing is cheapest near the exit.
        let (mut large, mut small) = (old, last);
        while small - large > 1 {
            let probe =
                small.saturating_sub(last - small + MOST_JUNCTIONS).max((large + small) / 2);
            match self.junctions_from(probe) {
                Some(_) => small = probe,
                None => large = probe,
            }
        }
        Some((small, self.junctions_from(small)?))
    }

    fn junctions_from(&mut self, depth: usize) -> Option<Junctions> {
        let head = self.path[depth].cell;
        let earlier = 1..self.ranks[head as usize];
        self.live.search(&self.net, head, |cell| earlier.contains(&self.ranks[cell as usize]));
        Junctions::at_most(MOST_JUNCTIONS, &self.net, &self.live)
    }

    fn hand_over(&mut self, junctions: &Junctions) {
        let head = self.path.len() - 1;
        self.path[head].untried = 0;
        let render =
            |from, to, line: &mut _| render(self.maze, &self.net, &self.ink, from, to, line);
        self.endgame.load((&self.net, &self.live, junctions), self.line.len(), render);
    }

    /// Brings the line up to date with the path, of which `old` cells are rendered already.
    fn render_from(&mut self, old: usize, exit: Option<u32>) {
        self.line.truncate(self.path[old - 1].line_len);
        let mut from = self.path[old - 1].cell;
        for frame in &mut self.path[old..] {
            render(self.maze, &self.net, &self.ink, from, frame.cell, &mut self.line);
            (from, frame.line_len) = (frame.cell, self.line.len());
        }
        if let Some(exit) = exit {
            render(self.maze, &self.net, &self.ink, from, exit, &mut self.line);
        }
    }

    /// Puts the walk where it would be on finding `path`.
    fn retrace(&mut self, path: &[Cell]) {
        let grid = self.maze.grid();
        for (depth, pair) in path.windows(2).enumerate() {
            let (cell, next) = (grid.index(pair[0]) as u32, grid.index(pair[1]) as u32);
            if depth > 0 {
                self.enter(cell);
            }
            self.path[depth].untried = self.net.ways_after(cell, next);
        }
        self.render_from(1, Some(grid.index(path[path.len() - 1]) as u32));
        self.pending = true;
    }
}

fn render<I: Ink>(maze: &Maze, net: &Net, ink: &I, from: u32, to: u32, line: &mut Vec<I::Unit>) {
    let from = maze.grid().cell(from);
    ink.step(from, maze.grid().cell(to), from == maze.start(), line);
    if net.is_exit(to) {
        ink.end(line);
    }
}
