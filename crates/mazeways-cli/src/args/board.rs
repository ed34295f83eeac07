//! The flags that say which board and start a tour has.

use mazeways::{Board, Budget, Cell, Ends, Grid, Tours};

use super::{CoordinateArgs, TextArgs};
use crate::failure::{Outcome, bad};
use crate::input::Input;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The board")]
pub(crate) struct BoardArgs {
    /// The start: two numbers, a chess square such as b1, or `any` [default: 0,0; in `check`, any]
    #[arg(long, value_name = "R,C|b1|any")]
    pub(crate) from: Option<String>,
    /// End a move away from the start
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    pub(crate) coordinates: CoordinateArgs,
    #[command(flatten)]
    text: TextArgs,
}

/// Where the boards come from.
pub(crate) enum BoardSource {
    Size((usize, usize)),
    /// Mazes whose walls are holes.
    File(Input),
    /// `N ROW COL`, again and again.
    Classroom(Input),
}

/// A board, and its start unless any will do.
pub(crate) type Task = (Board, Option<Cell>);

impl BoardArgs {
    /// The boards of a file in either form.
    pub(crate) fn source(&self, input: Input) -> BoardSource {
        let reader = mazeways::Reader::new();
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
            let start =
                self.from.as_ref().map_or(Ok(Some(start)), |text| self.start(&board, text))?;
            answer((board, start))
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

    pub(crate) fn tours<'a>(&self, (board, start): &'a Task, budget: &Budget) -> Tours<'a> {
        let tours = board.tours().budget(budget);
        let tours = if self.closed { tours.closed() } else { tours };
        start.iter().fold(tours, |tours, &start| tours.starting_at(start))
    }

    fn start(&self, board: &Board, text: &str) -> Outcome<Option<Cell>> {
        let start = match text {
            "any" => return Ok(None),
            _ if text.starts_with(char::is_alphabetic) => board.square(text),
            _ => Some(self.coordinates.cell("--from", text)?),
        };
        let (rows, cols) = (board.rows(), board.cols());
        if start.is_none_or(|cell| cell.row >= rows || cell.col >= cols) {
            let pair = |cell| self.coordinates.get().pair(cell);
            let (first, last) = (pair(Cell::default()), pair(Cell::new(rows - 1, cols - 1)));
            return bad(format!(
                "--from {text} is outside the {rows}x{cols} board\n\
                 help: squares run from {},{} to {},{}; a1 is the bottom left one",
                first.0, first.1, last.0, last.1
            ));
        }
        Ok(start)
    }
}

pub(crate) fn parse_size(text: &str) -> mazeways::Result<(usize, usize)> {
    Grid::parse_size(text)
}
