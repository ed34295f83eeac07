//! Reads a walk that is written as marks on a copy of the maze.

use super::lines::Lines;
use super::marks::Marks;
use super::settings::Settings;
use super::signs::in_english;
use super::styles::are_moves;
use super::target::{Target, fixed_start};
use super::walk::{Item, Walk};
use crate::grid::Goal;
use crate::message::stages;
use crate::{Cell, Maze, Result, Role};

/// Road, in a copy that is not in the symbols of the input.
const USUAL_ROADS: [&str; 6] = [".", " ", "0", "O", "_", "-"];
/// The letters of ends, in any copy.
const USUAL_ENDS: [&str; 6] = ["S", "s", "E", "e", "G", "g"];
/// Marks that show the way, so that one path has several.
const POINTERS: &str = "^v<>V↑↓←→↖↗↘↙UDLR|-/\\─│┌┐└┘";
/// A copy with more kinds of new symbols is something else.
const MOST_MARKS: usize = 12;

/// Lines that have the shape of the maze.
pub(super) struct MazeCopy {
    /// Each symbol once.
    symbols: Vec<String>,
    /// For each cell, the place of its symbol.
    cells: Vec<u8>,
    /// The line of each row.
    lines: Vec<u64>,
    span: usize,
    /// Whether every line is a run of moves.
    is_all_moves: bool,
}

/// The `cols` symbols of a row: packed, or with something between them.
fn row_of(text: &str, cols: usize, has_blank_road: bool) -> Option<Vec<&str>> {
    let letters = || text.split_inclusive(|_| true);
    let words = || {
        text.split(|letter: char| letter.is_whitespace() || ",;[]'\"".contains(letter))
            .filter(|word| !word.is_empty())
    };
    let width = text.chars().count();
    if width == cols {
        Some(letters().collect())
    } else if width > cols && cols > 1 && words().count() == cols {
        Some(words().collect())
    } else if has_blank_road && width < cols {
        Some(letters().chain(std::iter::repeat(" ")).take(cols).collect())
    } else if width == 2 * cols - 1 && letters().skip(1).step_by(2).all(|it| " ,|".contains(it)) {
        Some(letters().step_by(2).collect())
    } else {
        None
    }
}

/// Whether `cell` is open, and neither an exit nor the one start.
fn is_inner(maze: &Maze, cell: Cell) -> bool {
    maze.grid().is_open(cell) && Some(cell) != fixed_start(maze) && !maze.is_exit(cell)
}

impl MazeCopy {
    /// The copy that comes next, if one does.
    pub(super) fn peek(
        lines: &mut Lines,
        maze: &Maze,
        settings: &Settings,
    ) -> Result<Option<Self>> {
        let Some(first) = lines
            .peek(0)?
            .filter(|line| !line.text.starts_with('(') && !line.text.starts_with("[["))
        else {
            return Ok(None);
        };
        let (grid, number, blanks) = (maze.grid(), first.number, first.blanks_above);
        // Where road is blank, the top rows may be empty lines.
        let is_bare = |row: &usize| {
            let is_road = |cell| grid.is_open(cell) && Some(cell) != fixed_start(maze);
            settings.has_symbol(" ", Role::Road)
                && (0..grid.cols()).all(|col| is_road(Cell::new(*row, col)))
        };
        let bare = (0..grid.rows() - 1).take(blanks as usize).take_while(is_bare).count() as u64;
        for above in 0..=bare {
            if let Some(copy) = Self::at(number - above, 1, lines, maze, settings)? {
                return Ok(Some(copy));
            }
        }
        if grid.has_fences() { Self::at(number, 2, lines, maze, settings) } else { Ok(None) }
    }

    /// The copy that begins on the line `top`. At a `pitch` of 2, fences have rows and columns too.
    fn at(
        top: u64,
        pitch: usize,
        lines: &mut Lines,
        maze: &Maze,
        settings: &Settings,
    ) -> Result<Option<Self>> {
        let grid = maze.grid();
        let frame = pitch - 1;
        let has_blank_road = settings.has_symbol(" ", Role::Road);
        let mut copy = Self {
            symbols: Vec::new(),
            cells: Vec::new(),
            lines: Vec::new(),
            span: 0,
            is_all_moves: true,
        };
        let mut pacer = settings.budget.pacer(&stages::CELLS_JUDGED);
        for row in 0..pitch * grid.rows() + frame {
            let number = top + row as u64;
            let text = match lines.peek(copy.span)?.filter(|line| line.number == number) {
                Some(line) => {
                    copy.span += 1;
                    " ".repeat(if has_blank_road { line.indent } else { 0 }) + &line.text
                }
                None => String::new(),
            };
            let Some(symbols) = row_of(&text, pitch * grid.cols() + frame, has_blank_road) else {
                return Ok(None);
            };
            pacer.advance(symbols.len())?;
            let is_move = |name| grid.moves().named(name).is_some();
            copy.is_all_moves &= !text.starts_with(' ')
                && grid.moves().split(&in_english(&text, grid.moves())).all(is_move);
            if row % pitch != frame {
                continue;
            }
            for (col, symbol) in symbols.into_iter().skip(frame).step_by(pitch).enumerate() {
                let cell = Cell::new(row / pitch, col);
                let place =
                    copy.symbols.iter().position(|known| known == symbol).unwrap_or_else(|| {
                        copy.symbols.push(symbol.into());
                        copy.symbols.len() - 1
                    });
                let is_lost = symbol == " "
                    && has_blank_road
                    && (!grid.is_open(cell)
                        || Some(cell) == fixed_start(maze) && settings.marks_start());
                match u8::try_from(place) {
                    Ok(place) if !is_lost => copy.cells.push(place),
                    _ => return Ok(None),
                }
            }
            copy.lines.push(number);
        }
        Ok(Some(copy))
    }

    /// Whether it has just the letters and words of moves, so that it may as well be a listing.
    pub(super) fn is_like_moves(&self) -> bool {
        self.is_all_moves || self.symbols.iter().all(|symbol| symbol == "," || are_moves(symbol))
    }

    /// Whether it has more numbers than a maze and a mark need.
    pub(super) fn is_like_board(&self, settings: &Settings) -> bool {
        let is_step = |symbol: &&String| {
            symbol.parse::<u64>().is_ok_and(|step| step > 0)
                && settings.symbols.iter().all(|own| own.0 != **symbol)
        };
        self.symbols.iter().filter(is_step).count() > 1
    }

    fn symbol(&self, maze: &Maze, cell: Cell) -> &str {
        &self.symbols[usize::from(self.cells[maze.grid().index(cell)])]
    }

    /// Whether `cell` shows its own cost or arrow, which is no mark.
    fn shows_rule(&self, maze: &Maze, cell: Cell) -> bool {
        let (grid, symbol) = (maze.grid(), self.symbol(maze, cell));
        grid.arrow(cell).is_some_and(|arrow| symbol.chars().eq([arrow]))
            || grid.has_costs() && symbol.parse() == Ok(grid.cost(cell))
    }

    /// The open cells that show the `role` of a start or an exit, for a path that has a free one.
    fn shown_ends(&self, maze: &Maze, role: Role, settings: &Settings) -> Vec<Cell> {
        let is_new =
            |symbol| !settings.has_own_rows || settings.symbols.iter().all(|own| own.0 != symbol);
        let is_shown = |&cell: &Cell| match (role, self.symbol(maze, cell)) {
            _ if !maze.grid().is_open(cell) => false,
            (Role::Start, symbol) => {
                symbol == "S"
                    || symbol == "s" && is_new(symbol)
                    || settings.has_symbol(symbol, role)
            }
            (_, symbol) => {
                ["E", "e", "G", "g"].contains(&symbol) && is_new(symbol) && is_inner(maze, cell)
            }
        };
        maze.grid().cells().filter(is_shown).collect()
    }

    /// The sets of symbols that may be the mark, the likeliest first.
    fn candidates(&self, maze: &Maze, settings: &Settings) -> Vec<Vec<&str>> {
        let grid = maze.grid();
        let mut new: Vec<&str> = Vec::new();
        let has_free_ends = maze.course.any_start || maze.course.goal != Goal::Exits;
        let mut is_solution_matrix = fixed_start(maze)
            .is_none_or(|start| self.symbol(maze, start) == "1")
            && !grid.cells().all(|cell| !grid.is_open(cell) || self.shows_rule(maze, cell));
        for cell in grid.cells() {
            let symbol = self.symbol(maze, cell);
            is_solution_matrix &= symbol == "0" || symbol == "1" && grid.is_open(cell);
            let is_end = has_free_ends && USUAL_ENDS.contains(&symbol);
            if is_inner(maze, cell)
                && !is_end
                && !new.contains(&symbol)
                && !self.shows_rule(maze, cell)
            {
                new.push(symbol);
            }
        }
        if is_solution_matrix {
            return vec![vec!["1"]];
        }
        let kinds = new.len();
        // A mark of the input that a flag has overruled is road too.
        let roles = [Role::Road, Role::Start, Role::Exit];
        new.retain(|symbol| !roles.iter().any(|&role| settings.has_symbol(symbol, role)));
        if new.len() == kinds && (kinds > 1 || !settings.has_own_rows) {
            let roads = if kinds > 1 { &USUAL_ROADS[..] } else { &USUAL_ROADS[..1] };
            let road = roads.iter().find(|road| new.contains(road));
            new.retain(|symbol| Some(symbol) != road);
        }
        if new.is_empty() && settings.has_own_rows {
            // The mark may stand on walls alone.
            let symbols =
                self.symbols.iter().map(String::as_str).filter(|it| !USUAL_ENDS.contains(it));
            let is_cost = |symbol: &str| grid.has_costs() && symbol.parse::<u64>().is_ok();
            new.extend(symbols.filter(|it| {
                *it != "#" && !is_cost(it) && settings.symbols.iter().all(|own| own.0 != *it)
            }));
        }
        // A number of several digits is a step of a board.
        new.retain(|symbol| symbol.len() == 1 || symbol.parse::<u64>().is_err());
        if let Some(mark) = settings.spelling.mark {
            new.retain(|symbol| symbol.chars().eq([mark]));
        }
        let pointers: Vec<&str> = new.iter().copied().filter(|it| POINTERS.contains(it)).collect();
        let mut sets: Vec<Vec<&str>> = new.iter().take(MOST_MARKS).map(|&it| vec![it]).collect();
        if pointers.len() > 1 || sets.is_empty() {
            sets.insert(0, pointers);
        }
        sets
    }

    /// `None` if its ends do not look like ends. Beside the mark of the path, a copy may have one
    /// for the cells that were tried.
    pub(super) fn walk(
        &self,
        maze: &Maze,
        target: &Target,
        settings: &Settings,
    ) -> Result<Option<Walk>> {
        let grid = maze.grid();
        let mut first = None;
        for set in self.candidates(maze, settings) {
            let is_marked = |cell: &Cell| {
                set.contains(&self.symbol(maze, *cell)) && !self.shows_rule(maze, *cell)
            };
            let looks_like_end = |cell: Cell| {
                let symbol = self.symbol(maze, cell);
                is_marked(&cell) && !self.is_like_moves()
                    || USUAL_ENDS.contains(&symbol)
                    || self.shows_rule(maze, cell)
                    || settings.symbols.iter().any(|own| own.0 == symbol && own.1 != Role::Wall)
            };
            let has_exits = maze.course.goal == Goal::Exits;
            let shown = |role| self.shown_ends(maze, role, settings);
            let starts = if maze.course.any_start { shown(Role::Start) } else { Vec::new() };
            let has_exit = !has_exits || maze.open_exits().any(looks_like_end);
            if !fixed_start(maze).is_none_or(looks_like_end) || !has_exit {
                continue;
            }
            let mut marks = Marks {
                cells: grid
                    .cells()
                    .filter(is_marked)
                    .filter(|&cell| is_inner(maze, cell))
                    .collect(),
                starts,
                ends: match has_exits {
                    true => maze.open_exits().filter(is_marked).collect(),
                    false => shown(Role::Exit),
                },
            };
            if !marks.cells.is_empty() && self.is_like_moves() {
                continue;
            } else if marks.ends.len() > 1 {
                marks.ends.clear();
            }
            let mut walk = Walk {
                item: Item::Mark,
                span: self.span,
                lines: vec![self.lines[0]],
                ..Walk::default()
            };
            // The mark may be the symbol of the walls.
            let walls = || grid.cells().filter(|&cell| !grid.is_open(cell));
            let is_wall_symbol = |cell: &Cell| {
                let symbol = self.symbol(maze, *cell);
                symbol == "#" || settings.has_symbol(symbol, Role::Wall)
            };
            let is_told_apart = settings.has_own_rows || !walls().all(|cell| is_marked(&cell));
            let crossed =
                walls().find(|cell| is_told_apart && is_marked(cell) && !is_wall_symbol(cell));
            let (at, reason) = if let Some(wall) = crossed {
                walk.cells.extend(target.start());
                (wall, format!("{} is marked, but is a wall", target.name(wall)))
            } else if let Some(path) = marks.best_path(maze, target)? {
                return Ok(Some(Walk { cells: path, marks: Some(Box::new(marks)), ..walk }));
            } else {
                let broken = marks.first_break(maze, target)?;
                walk.cells = broken.cells;
                (broken.at, broken.reason)
            };
            let lines = vec![self.lines[at.row]];
            walk.is_unread = crossed.is_none() && marks.cells.is_empty();
            first.get_or_insert(Walk { flaw: Some(reason), flaw_at: Some(at), lines, ..walk });
        }
        Ok(first)
    }
}
