//! Seeded mazes.

use std::ops::RangeInclusive;

use mazeways::Cell;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::plain::{Plain, Rule};

pub(crate) struct Random(Pcg64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.0.next_u64() % (range.end() - range.start() + 1) as u64) as usize
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.within(0..=99) < chance
    }

    pub(crate) fn cell(&mut self, rows: usize, cols: usize) -> Cell {
        Cell::new(self.within(0..=rows - 1), self.within(0..=cols - 1))
    }

    /// Random walls, with a path from corner to corner.
    pub(crate) fn scatter(&mut self, rows: usize, cols: usize, walls: usize) -> Plain {
        loop {
            let plain = self.walls(rows, cols, walls);
            if plain.distances()[0][0].is_some() {
                return plain;
            }
        }
    }

    pub(crate) fn walls(&mut self, rows: usize, cols: usize, walls: usize) -> Plain {
        Plain::new((0..rows).map(|_| (0..cols).map(|_| !self.percent(walls)).collect()).collect())
    }

    /// A depth-first maze of odd side, with `loops` percent of its inner walls removed.
    pub(crate) fn braided(&mut self, side: usize, loops: usize) -> Plain {
        let mut open = vec![vec![false; side]; side];
        open[0][0] = true;
        let mut stack = vec![(0usize, 0usize)];
        while let Some(&(row, col)) = stack.last() {
            let around = [
                (row.wrapping_sub(2), col),
                (row, col + 2),
                (row + 2, col),
                (row, col.wrapping_sub(2)),
            ];
            let new: Vec<_> =
                around.into_iter().filter(|&(r, c)| r < side && c < side && !open[r][c]).collect();
            if new.is_empty() {
                stack.pop();
                continue;
            }
            let (r, c) = new[self.within(0..=new.len() - 1)];
            (open[r][c], open[(r + row) / 2][(c + col) / 2]) = (true, true);
            stack.push((r, c));
        }
        for at in (1..side * side).step_by(2) {
            open[at / side][at % side] |= self.percent(loops);
        }
        Plain::new(open)
    }

    /// Any moves in any order, sometimes fences, a start anywhere and up to three exits.
    pub(crate) fn varied(
        &mut self,
        sides: RangeInclusive<usize>,
        rule: Rule,
        walls: usize,
    ) -> Plain {
        let (rows, cols) = (self.within(sides.clone()), self.within(sides));
        let mut plain = self.walls(rows, cols, walls);
        (plain.rule, plain.steps) = (rule, rule.steps());
        for at in 1..plain.steps.len() {
            plain.steps.swap(at, self.within(0..=at));
        }
        plain.start = self.cell(rows, cols);
        plain.exits = (0..self.within(1..=3)).map(|_| self.cell(rows, cols)).collect();
        for _ in 0..if self.percent(30) { rows * cols / 4 } else { 0 } {
            let (a, down) = (self.cell(rows, cols), self.within(0..=1));
            let b = Cell::new(a.row + down, a.col + 1 - down);
            if b.row < rows && b.col < cols {
                plain.fences.insert((a, b));
            }
        }
        plain
    }

    /// A varied maze whose paths the plain solver can list at once.
    pub(crate) fn small(&mut self) -> Plain {
        match self.within(0..=5) {
            0 => self.varied(1..=4, Rule::Eight, 25),
            1 => self.varied(1..=4, Rule::EightCut, 35),
            2 => self.varied(3..=5, Rule::Knight, 25),
            3 => self.varied(1..=5, Rule::Four, 5),
            _ => self.varied(3..=7, Rule::Four, 25),
        }
    }
}
