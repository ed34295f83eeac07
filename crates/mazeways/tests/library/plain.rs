//! The plain, slow solver. It shares no code with the library.

use std::collections::{HashMap, HashSet, VecDeque};

use mazeways::{Cell, Grid, Maze, Moves, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    Four,
    Eight,
    EightCut,
    Knight,
}

#[derive(Clone, Debug)]
pub(crate) struct Plain {
    pub(crate) open: Vec<Vec<bool>>,
    /// Pairs of cells, the earlier first.
    pub(crate) fences: HashSet<(Cell, Cell)>,
    pub(crate) rule: Rule,
    pub(crate) steps: Vec<(isize, isize)>,
    pub(crate) start: Cell,
    pub(crate) exits: Vec<Cell>,
    /// The one step that leaves each of these cells.
    pub(crate) arrows: HashMap<Cell, (isize, isize)>,
    /// Those that are not 1.
    pub(crate) costs: HashMap<Cell, u32>,
    pub(crate) unit: Unit,
    pub(crate) any_start: bool,
    pub(crate) end: End,
    pub(crate) via: Vec<Cell>,
    pub(crate) in_order: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Exits,
    Anywhere,
    Closed,
}

impl Rule {
    pub(crate) fn steps(self) -> Vec<(isize, isize)> {
        match self {
            Self::Four => vec![(-1, 0), (0, 1), (1, 0), (0, -1)],
            Self::Knight => {
                vec![(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]
            }
            _ => vec![(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)],
        }
    }
}

impl Plain {
    /// Four ways, from the top left to the bottom right.
    pub(crate) fn new(open: Vec<Vec<bool>>) -> Self {
        let exits = vec![Cell::new(open.len() - 1, open[0].len() - 1)];
        let (rule, start) = (Rule::Four, Cell::new(0, 0));
        Self {
            open,
            fences: HashSet::new(),
            rule,
            steps: rule.steps(),
            start,
            exits,
            arrows: HashMap::new(),
            costs: HashMap::new(),
            unit: Unit::Cells,
            any_start: false,
            end: End::Exits,
            via: Vec::new(),
            in_order: false,
        }
    }

    pub(crate) fn maze(&self) -> Maze {
        let name = |&(down, right): &(isize, isize)| {
            let vertical = if down < 0 { "U" } else { "D" }.repeat(down.unsigned_abs());
            vertical + &if right < 0 { "L" } else { "R" }.repeat(right.unsigned_abs())
        };
        let order: Vec<String> = self.steps.iter().map(name).collect();
        let moves = match self.rule {
            Rule::Four => Moves::FOUR,
            Rule::Eight => Moves::EIGHT,
            Rule::EightCut => Moves::EIGHT_CUT,
            Rule::Knight => Moves::KNIGHT,
        };
        let grid = Grid::from_fn(self.open.len(), self.open[0].len(), |cell| self.is_open(cell));
        let moves = match self.steps.len() < self.rule.steps().len() {
            true => Moves::only(&(order.join(",") + ",")),
            false => moves.in_order(&order.join(",")),
        };
        let mut grid = grid.unwrap().with_moves(moves.unwrap());
        self.fences.iter().for_each(|&(a, b)| grid.add_fence(a, b).unwrap());
        for (&cell, step) in &self.arrows {
            let way = Rule::Four.steps().iter().position(|other| other == step).unwrap();
            grid.set_arrow(cell, ['^', '>', 'v', '<'][way]).unwrap();
        }
        self.costs.iter().for_each(|(&cell, &cost)| grid.set_cost(cell, cost).unwrap());
        let maze = Maze::new(grid, self.start, self.exits.clone()).unwrap().with_unit(self.unit);
        let maze = if self.any_start { maze.with_any_start() } else { maze };
        let maze = match self.end {
            End::Exits => maze,
            End::Anywhere => maze.with_any_end(),
            End::Closed => maze.closed(),
        };
        let via = self.via.clone();
        if self.in_order { maze.via_in_order(via) } else { maze.via(via) }.unwrap()
    }

    pub(crate) fn cells(&self) -> Vec<Cell> {
        let cols = self.open[0].len();
        (0..self.open.len() * cols).map(|at| Cell::new(at / cols, at % cols)).collect()
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.open.get(cell.row).and_then(|row| row.get(cell.col)) == Some(&true)
    }

    fn can_move(&self, from: Cell, to: Cell) -> bool {
        let clear = |a: Cell, b: Cell| !self.fences.contains(&(a.min(b), a.max(b)));
        let (one, other) = (Cell::new(from.row, to.col), Cell::new(to.row, from.col));
        let by = |corner| clear(from, corner) && clear(corner, to);
        let step = (to.row.wrapping_sub(from.row) as isize, to.col.wrapping_sub(from.col) as isize);
        self.is_open(from)
            && self.arrows.get(&from).is_none_or(|&only| only == step)
            && self.is_open(to)
            && match self.rule {
                Rule::Knight => true,
                _ if from.row == to.row || from.col == to.col => clear(from, to),
                Rule::EightCut => by(one) || by(other),
                _ => by(one) && by(other) && self.is_open(one) && self.is_open(other),
            }
    }

    pub(crate) fn neighbours(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let to = move |&(down, right): &(isize, isize)| {
            Cell::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right))
        };
        self.steps.iter().map(to).filter(move |&to| self.can_move(from, to))
    }

    /// The textbook search. It stops when `found` returns false.
    pub(crate) fn search(&self, prune: bool, found: &mut dyn FnMut(&[Cell]) -> bool) {
        let starts = if self.any_start { self.cells() } else { vec![self.start] };
        let mut taken = vec![vec![false; self.open[0].len()]; self.open.len()];
        let mut found = |path: &[Cell]| !self.passes_checkpoints(path) || found(path);
        for start in starts.into_iter().filter(|&start| self.is_open(start)) {
            if !self.walk(&mut vec![start], &mut taken, prune, &mut found) {
                return;
            }
        }
    }

    fn passes_checkpoints(&self, path: &[Cell]) -> bool {
        let place = |checkpoint| path.iter().position(|cell| cell == checkpoint);
        let places: Option<Vec<usize>> = self.via.iter().map(place).collect();
        places.is_some_and(|places| !self.in_order || places.is_sorted())
    }

    /// The length of a path, in the unit of the maze.
    pub(crate) fn length(&self, path: &[Cell]) -> f64 {
        let cost = |cell: &Cell| f64::from(self.costs.get(cell).copied().unwrap_or(1));
        let mut cells = path.to_vec();
        let mut length = 0.0;
        if self.end == End::Closed {
            cells.push(path[0]);
        } else if self.unit == Unit::Cells {
            length = cost(&path[0]);
        }
        for pair in cells.windows(2) {
            let is_diagonal =
                pair[0].row.abs_diff(pair[1].row) * pair[0].col.abs_diff(pair[1].col) == 1;
            length += cost(&pair[1])
                * if is_diagonal && self.unit == Unit::Octile { 2f64.sqrt() } else { 1.0 };
        }
        length
    }

    /// One of `paths` for each that a count has: of cycles with the same moves, the first.
    pub(crate) fn distinct(&self, paths: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        let mut seen = HashSet::new();
        let is_new = |path: &&Vec<Cell>| {
            let next = path.iter().cycle().skip(1);
            let mut moves: Vec<_> =
                path.iter().zip(next).map(|(&a, &b)| (a.min(b), a.max(b))).collect();
            moves.sort_unstable();
            seen.insert(moves)
        };
        match self.end {
            End::Closed => paths.iter().filter(is_new).cloned().collect(),
            _ => paths.to_vec(),
        }
    }

    fn walk(
        &self,
        path: &mut Vec<Cell>,
        taken: &mut Vec<Vec<bool>>,
        prune: bool,
        found: &mut dyn FnMut(&[Cell]) -> bool,
    ) -> bool {
        let head = path[path.len() - 1];
        let is_whole = match self.end {
            End::Exits if self.exits.contains(&head) => return found(path),
            End::Exits => false,
            End::Anywhere => path.len() > 1,
            End::Closed => path.len() > 2 && self.neighbours(head).any(|next| next == path[0]),
        };
        if is_whole && !found(path) {
            return false;
        }
        if prune && self.end == End::Exits && !self.reaches_exit(head, taken.clone()) {
            return true;
        }
        taken[head.row][head.col] = true;
        for next in self.neighbours(head) {
            if !taken[next.row][next.col] {
                path.push(next);
                if !self.walk(path, taken, prune, found) {
                    return false;
                }
                path.pop();
            }
        }
        taken[head.row][head.col] = false;
        true
    }

    fn reaches_exit(&self, from: Cell, mut seen: Vec<Vec<bool>>) -> bool {
        let mut stack = vec![from];
        while let Some(cell) = stack.pop() {
            if self.exits.contains(&cell) {
                return true;
            }
            stack.extend(
                self.neighbours(cell).filter(|c| !std::mem::replace(&mut seen[c.row][c.col], true)),
            );
        }
        false
    }

    pub(crate) fn paths(&self) -> Vec<Vec<Cell>> {
        self.first_paths(usize::MAX, false)
    }

    /// `prune` floods before each step, which lets the search get through large mazes.
    pub(crate) fn first_paths(&self, limit: usize, prune: bool) -> Vec<Vec<Cell>> {
        let mut paths = Vec::new();
        self.search(prune, &mut |path| {
            paths.push(path.to_vec());
            paths.len() < limit
        });
        paths
    }

    /// The cells on a shortest path from each cell, where every move can be taken back.
    pub(crate) fn distances(&self) -> Vec<Vec<Option<usize>>> {
        let mut lengths = vec![vec![None; self.open[0].len()]; self.open.len()];
        let open_exits = self.exits.iter().filter(|&&exit| self.is_open(exit));
        let mut queue: VecDeque<(Cell, usize)> = open_exits.map(|&exit| (exit, 1)).collect();
        while let Some((cell, length)) = queue.pop_front() {
            if lengths[cell.row][cell.col].is_none() {
                lengths[cell.row][cell.col] = Some(length);
                queue.extend(self.neighbours(cell).map(|next| (next, length + 1)));
            }
        }
        lengths
    }
}
