//! Seeded mazes.

use std::ops::RangeInclusive;

use mazeways::{Cell, Unit};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::plain::{End, Plain, Rule};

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

    pub(crate) fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.within(0..=among.len() - 1)]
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

    /// Moves the start and the exits, and sets so many checkpoints, on open cells that all differ.
    pub(crate) fn scatter_stops(&mut self, plain: &mut Plain, checkpoints: usize) {
        let mut stops = Vec::new();
        while stops.len() < 1 + checkpoints + plain.exits.len() {
            let cell = self.cell(plain.open.len(), plain.open[0].len());
            stops.extend((plain.is_open(cell) && !stops.contains(&cell)).then_some(cell));
        }
        plain.exits = stops.split_off(1 + checkpoints);
        plain.via = stops.split_off(1);
        plain.start = stops[0];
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

    /// A small maze under any combination of the rules.
    pub(crate) fn ruled(&mut self) -> Plain {
        let end = [End::Exits, End::Exits, End::Anywhere, End::Closed][self.within(0..=3)];
        let any_start = self.percent(25);
        let has_fewer_moves = self.percent(25);
        // Free ends multiply the paths, and fewer moves leave few.
        let side = 4 + usize::from(has_fewer_moves) + usize::from(end == End::Exits && !any_start);
        let mut plain = match self.within(0..=6) {
            0 => self.varied(2..=side.min(4) - 1, Rule::Eight, 10),
            1 => self.varied(
                2..=side - 2 + usize::from(side == 4),
                Rule::EightCut,
                if side == 6 { 35 } else { 15 },
            ),
            2 => self.varied(3..=4, Rule::Knight, 12),
            _ => self.varied(2..=side.min(5), Rule::Four, 9),
        };
        (plain.end, plain.any_start) = (end, any_start);
        let (rows, cols) = (plain.open.len(), plain.open[0].len());
        if has_fewer_moves && plain.rule != Rule::Eight {
            let most = if plain.rule == Rule::Four { 3 } else { 5 };
            plain.steps.truncate(self.within(2..=most));
        }
        if self.percent(30) {
            for _ in 0..self.within(1..=3) {
                plain.arrows.insert(self.cell(rows, cols), Rule::Four.steps()[self.within(0..=3)]);
            }
        }
        if self.percent(35) {
            let (least, scale) = [(1, 1), (1, 1), (0, 1), (1, 200_000_000)][self.within(0..=3)];
            let cost = |cell| (cell, (self.within(least..=3) * scale) as u32);
            plain.costs = plain.cells().into_iter().map(cost).collect();
        }
        plain.unit = [Unit::Cells, Unit::Cells, Unit::Moves, Unit::Octile][self.within(0..=3)];
        if self.percent(40) {
            for _ in 0..self.within(1..=3) {
                let cell = self.cell(rows, cols);
                plain.via.extend((!plain.via.contains(&cell)).then_some(cell));
            }
            plain.in_order = self.percent(55) && !(any_start && end == End::Closed);
        }
        if self.percent(60) {
            plain.exits.truncate(1);
        }
        plain
    }
}
