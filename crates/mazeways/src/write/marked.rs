//! Writes a maze with a path marked on it.

use crate::error::invalid;
use crate::grid::Goal;
use crate::message::{excerpt, writing};
use crate::{Cell, Grid, Reading, Result, Role, Spelling};

const MARK: char = '+';

pub(super) struct MarkedMaze<'a> {
    grid: &'a Grid,
    /// Exits to show beside the one that a path ends at, sorted.
    exits: &'a [Cell],
    /// The input, where its own symbols are known.
    own: Option<&'a Reading>,
    mark: String,
    goal: Goal,
    /// If any cell is a start: the symbol that moves with it, and the road that it leaves behind.
    moving_start: Option<(&'a str, &'a str)>,
}

impl<'a> MarkedMaze<'a> {
    pub(super) fn new(spelling: &'a Spelling, grid: &'a Grid, exits: &'a [Cell]) -> Result<Self> {
        let reading = spelling.reading.as_deref();
        if reading.is_some_and(|reading| reading.maze().grid().size() != grid.size()) {
            return invalid(writing::symbols_of_another_maze());
        }
        let exits = reading.map_or(exits, |reading| reading.maze().exits());
        let own = reading.filter(|reading| reading.cell_symbol(Cell::default()).is_some());
        let mark = spelling.mark.unwrap_or(MARK).to_string();
        let is_road = match own {
            Some(reading) => reading.symbols().any(|symbol| symbol == (&mark, Role::Road)),
            None => mark == ".",
        };
        if is_road {
            return invalid(writing::mark_is_road(excerpt(&mark)));
        }
        let own_symbols = |role| {
            let symbols = own.into_iter().flat_map(Reading::symbols);
            symbols.filter(move |symbol| symbol.1 == role).map(|symbol| symbol.0)
        };
        let moving_start = spelling.any_start.then(|| {
            let floor = own_symbols(Role::Road).find(|&road| matches!(road, "." | " " | "O" | "o"));
            (own_symbols(Role::Start).next().unwrap_or("S"), floor.unwrap_or("."))
        });
        let goal = spelling.goal.unwrap_or(Goal::Exits);
        Ok(Self { grid, exits, own, mark, goal, moving_start })
    }

    /// About how much memory one maze takes to write.
    pub(super) fn bytes(&self) -> u64 {
        let cell = match self.own {
            Some(reading) => {
                let longest = reading.symbols().map(|(symbol, _)| symbol.len()).max();
                longest.unwrap_or(1) + reading.separator().len()
            }
            None if self.grid.has_fences() => 4,
            None => 1,
        };
        self.grid.len() as u64 * (cell as u64 + 1)
    }

    pub(super) fn write(&self, path: &[Cell], text: &mut Vec<u8>) {
        let grid = self.grid;
        let (start, end) = (path[0], path[path.len() - 1]);
        let mut on_path = vec![false; grid.len()];
        for &cell in path {
            on_path[grid.index(cell)] = cell != start && (cell != end || self.goal != Goal::Exits);
        }
        let symbol = |cell: Cell| match self.own.and_then(|own| own.cell_symbol(cell)) {
            _ if on_path[grid.index(cell)] => self.mark.as_str(),
            Some(symbol) => self.with_start_moved(symbol, cell == start),
            None if !grid.is_open(cell) => "#",
            None if cell == start => "S",
            None if cell == end || self.exits.binary_search(&cell).is_ok() => "E",
            None => ".",
        };
        if grid.has_fences() {
            return self.write_fenced(path, symbol, text);
        }
        let separator = self.own.map_or("", |own| own.separator());
        for cell in grid.cells() {
            let after = if cell.col + 1 == grid.cols() { "\n" } else { separator };
            text.extend_from_slice(symbol(cell).as_bytes());
            text.extend_from_slice(after.as_bytes());
        }
    }

    fn with_start_moved(&self, symbol: &'a str, is_start: bool) -> &'a str {
        match self.moving_start {
            Some((start, _)) if is_start => start,
            Some((start, floor)) if symbol == start => floor,
            _ => symbol,
        }
    }

    /// Fences get rows and columns of their own, so room (r,c) stands at (2r+1,2c+1).
    fn write_fenced<'s>(
        &'s self,
        path: &[Cell],
        symbol: impl Fn(Cell) -> &'s str,
        text: &mut Vec<u8>,
    ) {
        let next = path[1..].iter().chain(path.first().filter(|_| self.goal == Goal::Closed));
        let doors: hashbrown::HashSet<(Cell, Cell)> =
            path.iter().zip(next).map(|(&from, &to)| (from.min(to), from.max(to))).collect();
        let (rows, cols) = self.grid.size();
        for row in 0..=2 * rows {
            for col in 0..=2 * cols {
                let is_frame = row == 0 || col == 0 || row == 2 * rows || col == 2 * cols;
                let before = Cell::new(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
                let after = Cell::new(row / 2, col / 2);
                let shown = match (row % 2, col % 2) {
                    (1, 1) => symbol(after),
                    (0, 0) => "#",
                    _ if is_frame || self.grid.is_fenced(before, after) => "#",
                    _ if doors.contains(&(before, after)) => &self.mark,
                    _ => ".",
                };
                text.extend_from_slice(shown.as_bytes());
            }
            text.push(b'\n');
        }
    }
}
