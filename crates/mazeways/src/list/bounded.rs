//! The walk over the paths that pass a filter on length.

use std::cell::Cell as Counter;
use std::ops::RangeInclusive;

use crate::graph::{Live, Net};
use crate::grid::ones;
use crate::{Budget, GaveUp};

/// A depth-first search that leaves out the branches in which no path can have such a length.
pub(super) struct Bounded {
    net: Net,
    /// `None` if the net has only moves that lead to an answer.
    bounds: Option<Bounds>,
    path: Vec<u32>,
    untried: Vec<u8>,
    visited: Vec<bool>,
    /// Whether `path` is whole, and has yet to be handed out.
    pending: bool,
    listed: u64,
}

pub(super) struct Bounds {
    moves: RangeInclusive<usize>,
    /// The exits at which a path can end, by its colour.
    targets: Vec<bool>,
    /// The fewest moves from each cell to a target, with nothing in the way.
    distances: Vec<u32>,
    live: Live,
    /// Scratch: the most moves with which the last probe reached each cell, and those cells.
    spare: Vec<u32>,
    probed: Vec<u32>,
    work: usize,
}

impl Bounded {
    /// A walk that begins with the path `first`, or else at `start`.
    pub(super) fn new(net: Net, bounds: Option<Bounds>, start: u32, first: Option<&[u32]>) -> Self {
        let visited = vec![false; net.len()];
        let mut walk = Self {
            net,
            bounds,
            path: Vec::new(),
            untried: Vec::new(),
            visited,
            pending: false,
            listed: 0,
        };
        for &cell in first.unwrap_or(&[start]) {
            if let (Some(&head), Some(untried)) = (walk.path.last(), walk.untried.last_mut()) {
                *untried = walk.net.ways_after(head, cell);
            }
            walk.enter(cell);
        }
        walk
    }

    fn enter(&mut self, cell: u32) {
        self.pending = self.net.is_exit(cell);
        self.path.push(cell);
        self.untried.push(if self.pending { 0 } else { self.net.links[cell as usize] });
        self.visited[cell as usize] = true;
    }

    pub(super) fn next_path(&mut self, budget: &Budget) -> Result<Option<&[u32]>, GaveUp> {
        while !std::mem::take(&mut self.pending) {
            let (Some(&head), Some(untried)) = (self.path.last(), self.untried.last_mut()) else {
                return Ok(None);
            };
            let Some(way) = ones(*untried).next() else {
                self.visited[head as usize] = false;
                self.path.pop();
                self.untried.pop();
                continue;
            };
            *untried &= *untried - 1;
            let next = self.net.target(head, way);
            let admits =
                |bounds: &mut Bounds| bounds.admit(&self.net, &self.visited, next, self.path.len());
            if !self.visited[next as usize] && self.bounds.as_mut().is_none_or(admits) {
                self.enter(next);
            }
            if let Some(bounds) = self.bounds.as_mut().filter(|bounds| bounds.work > 1 << 16) {
                bounds.work = 0;
                budget.check(super::LISTED, self.listed, None)?;
            }
        }
        self.listed += 1;
        Ok(Some(&self.path))
    }
}

impl Bounds {
    pub(super) fn new(
        net: &Net,
        live: Live,
        moves: RangeInclusive<usize>,
        may_end: impl Fn(u32) -> bool,
    ) -> Self {
        let (mut targets, mut distances) = (vec![false; net.len()], vec![u32::MAX; net.len()]);
        let mut queue = std::collections::VecDeque::new();
        for &cell in live.cells() {
            for exit in net.neighbours(cell).filter(|&next| net.is_exit(next) && may_end(next)) {
                (targets[exit as usize], distances[exit as usize], distances[cell as usize]) =
                    (true, 0, 1);
                queue.push_back(cell);
            }
        }
        while let Some(cell) = queue.pop_front() {
            for next in net.neighbours(cell).filter(|&next| !net.is_exit(next)) {
                if distances[next as usize] == u32::MAX {
                    distances[next as usize] = distances[cell as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self {
            moves,
            targets,
            distances,
            live,
            spare: vec![0; net.len()],
            probed: Vec::new(),
            work: 0,
        }
    }

    /// Whether the path may go on to `next` as its move number `made`.
    fn admit(&mut self, net: &Net, visited: &[bool], next: u32, made: usize) -> bool {
        self.work += 1;
        if net.is_exit(next) {
            return self.moves.contains(&made);
        }
        let (needed, allowed) =
            (self.moves.start().saturating_sub(made), self.moves.end().saturating_sub(made));
        self.reaches_within(net, visited, next, allowed as u32)
            && (needed <= self.distances[next as usize] as usize
                || self.has_room(net, visited, next, needed))
    }

    /// A best-first search, which goes straight to a target when nothing is in the way.
    fn reaches_within(&mut self, net: &Net, visited: &[bool], from: u32, allowed: u32) -> bool {
        self.probed.drain(..).for_each(|cell| self.spare[cell as usize] = 0);
        // A move costs 0, 1 or 2 of the moves to spare.
        let mut stacks: [Vec<(u32, u32)>; 3] = [vec![(from, allowed)], Vec::new(), Vec::new()];
        while stacks.iter().any(|stack| !stack.is_empty()) {
            while let Some((cell, left)) = stacks[0].pop() {
                self.work += 1;
                let distance = self.distances[cell as usize];
                if self.targets[cell as usize] {
                    return true;
                } else if distance > left || self.spare[cell as usize] >= left {
                    continue;
                }
                self.spare[cell as usize] = left;
                self.probed.push(cell);
                for next in net
                    .neighbours(cell)
                    .filter(|&next| !visited[next as usize] && self.distances[next as usize] < left)
                {
                    stacks[(self.distances[next as usize] + 1 - distance) as usize]
                        .push((next, left - 1));
                }
            }
            stacks.rotate_left(1);
        }
        false
    }

    /// Whether enough cells are live for `needed` more moves. A wide open space is not searched out.
    fn has_room(&mut self, net: &Net, visited: &[bool], from: u32, needed: usize) -> bool {
        let (entered, plenty) = (Counter::new(0), 4 * needed + 64);
        self.live.search(net, from, |cell| {
            visited[cell as usize] || entered.replace(entered.get() + 1) >= plenty
        });
        self.work += entered.get();
        entered.get() >= plenty || self.live.cells().len() >= needed
    }
}
