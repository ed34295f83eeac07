//! The flags that say which board and ends a tour has.

use mazeways::{Board, Budget, Cell, Ends, Moves, Tours};

use super::{CoordinateArgs, TextArgs};
use crate::failure::{Outcome, bad};
use crate::input::Input;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The board")]
pub(crate) struct BoardArgs {
    /// The start: two numbers, a chess square such as b1, or `any` [default: 0,0; in `check`, any]
    #[arg(long, value_name = "R,C|b1|any")]
    pub(crate) from: Option<String>,
    /// The last square: two numbers, a chess square, or `any` [default: any]
    #[arg(long, value_name = "R,C|b1|any")]
    to: Option<String>,
    /// With --first or --all, the order in which moves are tried [default: UUR,URR,DRR,DDR,DDL,DLL,ULL,UUL]
    #[arg(long, value_name = "MOVES", value_parser = |order: &str| Moves::KNIGHT.in_order(order))]
    pub(crate) order: Option<Moves>,
    /// End a move away from the start
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    pub(crate) coordinates: CoordinateArgs,
    #[command(flatten)]
    pub(crate) text: TextArgs,
}

/// Where the boards come from.
pub(crate) enum BoardSource {
    Size((usize, usize)),
    /// Mazes whose walls are holes.
    File(Input),
    /// `N ROW COL`, again and again.
    Classroom(Input),
}

/// A board, and each of its ends unless any will do.
#[derive(PartialEq)]
pub(crate) struct Task {
    pub(crate) board: Board,
    start: Option<Cell>,
    end: Option<Cell>,
}

impl BoardArgs {
    /// The boards of a file in either form.
    pub(crate) fn source(&self, input: Input) -> BoardSource {
        let reader = mazeways::Reader::new().encoding(self.text.encoding().unwrap_or_default());
        let has_triples = reader
            .read_boards(&input.bytes)
            .1
            .next()
            .is_some_and(|board| board.is_ok())
            || input.bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
        if has_triples && !self.text.describe_a_maze() {
            BoardSource::Classroom(input)
        } else {
            BoardSource::File(input)
        }
    }

    pub(crate) fn each_task(
        &self,
        source: &BoardSource,
        budget: &Budget,
        mut answer: impl FnMut(Task) -> Outcome,
    ) -> Outcome {
        let reader = self.text.reader()?.coordinates(self.coordinates.get()).budget(budget);
        let mut answer = |board: Board, start: Cell| {
            let start = self
                .from
                .as_ref()
                .map_or(Ok(Some(start)), |text| self.square(&board, "--from", text))?;
            let end =
                self.to.as_ref().map_or(Ok(None), |text| self.square(&board, "--to", text))?;
            answer(Task { board, start, end })
        };
        match source {
            BoardSource::Size((rows, cols)) => answer(Board::new(*rows, *cols)?, Cell::default()),
            BoardSource::File(input) => {
                let reader =
                    reader.ends(if self.from.is_some() { Ends::Neither } else { Ends::StartOnly });
                input.mazes(&reader).try_for_each(|reading| {
                    let maze = reading?.1.into_maze();
                    answer(Board::from_grid(maze.grid()), maze.start())
                })
            }
            BoardSource::Classroom(input) => {
                let (notes, mut boards) = reader.read_boards(&input.bytes);
                notes.iter().for_each(|note| input.note(note));
                boards.try_for_each(|task| {
                    let (board, start) = task.map_err(|error| input.blame(error))?;
                    answer(board, start)
                })
            }
        }
    }

    pub(crate) fn tours<'a>(&self, task: &'a Task, budget: &Budget) -> Tours<'a> {
        let tours =
            task.board.tours().move_order(self.order.unwrap_or(Moves::KNIGHT)).budget(budget);
        let tours = if self.closed { tours.closed() } else { tours };
        let tours = if let Some(end) = task.end { tours.ending_at(end) } else { tours };
        if let Some(start) = task.start { tours.starting_at(start) } else { tours }
    }

    fn square(&self, board: &Board, flag: &str, text: &str) -> Outcome<Option<Cell>> {
        let square = match text {
            "any" => return Ok(None),
            _ if text.starts_with(char::is_alphabetic) => board.square(text),
            _ => Some(self.coordinates.cell(flag, text)?),
        };
        let (rows, cols) = (board.rows(), board.cols());
        if square.is_none_or(|cell| cell.row >= rows || cell.col >= cols) {
            let pair = |cell| self.coordinates.get().pair(cell);
            let (first, last) = (pair(Cell::default()), pair(Cell::new(rows - 1, cols - 1)));
            return bad(format!(
                "{flag} {text} is outside the {rows}x{cols} board\n\
                 help: squares run from {},{} to {},{}; a1 is the bottom left one",
                first.0, first.1, last.0, last.1
            ));
        }
        Ok(square)
    }
}
