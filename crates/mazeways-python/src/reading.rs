//! Mazes from text, from pictures and from each other.

use mazeways::{Cell, Ends, Grid, Moves, Reader, Reading, Result, Role, Unit};
use pyo3::prelude::*;

use crate::cells::{Numbering, Pair, Place};
use crate::errors::invalid;
use crate::job::{Job, Limits};
use crate::maze::Maze;

/// The settings that any maze can have.
#[derive(FromPyObject)]
pub(crate) struct Rules {
    starts: Vec<Place>,
    /// An empty list says that the maze has none.
    exits: Option<Vec<Place>>,
    via: Vec<Place>,
    in_order: bool,
    closed: bool,
    moves: Option<String>,
    order: Option<String>,
    unit: Option<String>,
    strict: bool,
}

/// The settings that say how a text or a picture is read.
#[derive(FromPyObject)]
pub(crate) struct Lettering {
    wall: Vec<String>,
    road: Vec<String>,
    start_mark: Vec<String>,
    exit_mark: Vec<String>,
    cost: Vec<String>,
    one_way: bool,
    layout: Option<String>,
    blocks: Option<String>,
    masks: Option<String>,
    encoding: Option<String>,
    pixels: bool,
    numbering: Numbering,
}

impl Rules {
    pub(crate) fn reader(&self, job: &Job) -> Result<Reader> {
        let ends = if self.wants_no_exit() { Ends::Neither } else { Ends::ManyStarts };
        let mut reader = Reader::new().ends(ends).budget(&job.budget);
        let moves = self.moves.as_deref().map(str::parse::<Moves>).transpose()?;
        if let Some(moves) = moves {
            reader = reader.moves(moves);
        }
        if let Some(unit) = &self.unit {
            reader = reader.unit(unit.parse::<Unit>()?.for_moves(moves.unwrap_or_default())?);
        }
        if let Some(order) = &self.order {
            reader = reader.order(order)?;
        }
        if self.closed {
            reader = reader.closed();
        }
        if self.in_order {
            reader = reader.in_order();
        }
        if self.strict {
            reader = reader.strict();
        }
        let exits = self.exits.as_deref().unwrap_or_default();
        let reader = add(reader, &self.starts, Reader::starts, Reader::start_at)?;
        let reader = add(reader, exits, Reader::exits, Reader::exit_at)?;
        add(reader, &self.via, Reader::via, Reader::via_at)
    }

    pub(crate) fn maze(&self, reading: Reading) -> Result<Maze> {
        if self.wants_no_exit() && !reading.maze().exits().is_empty() {
            return invalid(
                "an empty list of exits is given, but this maze has an exit of its own",
            );
        }
        Ok(Maze::new(reading))
    }

    fn wants_no_exit(&self) -> bool {
        !self.closed && self.exits.as_ref().is_some_and(Vec::is_empty)
    }
}

fn add(
    reader: Reader,
    places: &[Place],
    by_cell: fn(Reader, [Cell; 1]) -> Reader,
    by_name: fn(Reader, &str) -> Result<Reader>,
) -> Result<Reader> {
    places.iter().try_fold(reader, |reader, place| match place {
        Place::Cell(pair) => Ok(by_cell(reader, [Cell::from(*pair)])),
        Place::Name(name) => by_name(reader, name),
    })
}

impl Lettering {
    fn on(&self, reader: Reader) -> Result<Reader> {
        let mut reader = reader.coordinates(self.numbering.get()).keep_symbols();
        if let Some(words) = &self.layout {
            reader = reader.layout(words)?;
        }
        for (role, named) in [
            (Role::Wall, &self.wall),
            (Role::Road, &self.road),
            (Role::Start, &self.start_mark),
            (Role::Exit, &self.exit_mark),
        ] {
            reader =
                named.iter().try_fold(reader, |reader, symbols| reader.symbol(role, symbols))?;
        }
        if let Some(blocks) = &self.blocks {
            reader = reader.blocks(blocks.parse()?);
        }
        if let Some(sides) = &self.masks {
            reader = reader.masks(sides)?;
        }
        if let Some(encoding) = &self.encoding {
            reader = reader.encoding(encoding.parse()?);
        }
        if self.pixels {
            reader = reader.pixels();
        }
        if self.one_way {
            reader = reader.one_way();
        }
        self.cost.iter().try_fold(reader, |reader, costs| reader.cost(costs))
    }
}

/// The first mazes of `input`, up to `most` of them.
#[pyfunction]
pub(crate) fn read(
    py: Python,
    input: &[u8],
    most: usize,
    rules: Rules,
    lettering: Lettering,
    limits: Limits,
) -> PyResult<Vec<Maze>> {
    Job::new(limits).here(py, |job| {
        let reader = lettering.on(rules.reader(job)?)?;
        let mut bytes = 0;
        let kept = |reading: Result<Reading>| {
            let maze = rules.maze(reading?)?;
            bytes += size_of::<Maze>() + maze.maze.grid().rows() * maze.maze.grid().cols();
            job.afford(bytes as u128).and_then(|()| job.check()).map(|()| maze)
        };
        reader.read(input).take(most).map(kept).collect()
    })
}

/// `maze` under other rules.
#[pyfunction]
pub(crate) fn adopt(py: Python, maze: &Maze, rules: Rules, limits: Limits) -> PyResult<Maze> {
    Job::new(limits).here(py, |job| {
        let mut reader = rules.reader(job)?;
        if rules.starts.is_empty() && maze.require_one_start().is_err() {
            reader = reader.starts(maze.reading.starts().iter().copied());
        }
        rules.maze(reader.adopt(maze.reading.maze().clone())?)
    })
}

#[pyfunction]
pub(crate) fn room(py: Python, size: Pair, rules: Rules, limits: Limits) -> PyResult<Maze> {
    Job::new(limits).here(py, |job| {
        let grid = Grid::open(size.0, size.1)?;
        let room = match rules.wants_no_exit() {
            true => mazeways::Maze::new(grid, Cell::default(), [])?,
            false => mazeways::Maze::corner_to_corner(grid),
        };
        rules.maze(rules.reader(job)?.adopt(room)?)
    })
}
