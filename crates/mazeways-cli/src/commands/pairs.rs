//! The flags that ask about many pairs of cells, for `distance` and `route`.

use std::path::PathBuf;

use mazeways::front::{ReadOptions, captions};
use mazeways::{Cell, Figure, Maze, Reader};

use crate::failure::Outcome;
use crate::input::Input;
use crate::job::Job;

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct PairArgs {
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    pub(super) pairs: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    pub(super) scenario: Option<PathBuf>,
}

pub(super) struct PairFile {
    input: Input,
    is_scenario: bool,
}

impl PairArgs {
    pub(super) fn load(&self, job: &Job) -> Outcome<Option<PairFile>> {
        let Some(path) = self.pairs.as_deref().or(self.scenario.as_deref()) else {
            return Ok(None);
        };
        Ok(Some(PairFile { input: job.load(Some(path))?, is_scenario: self.scenario.is_some() }))
    }

    /// The reader of `options`. A scenario makes the defaults those of the Moving AI benchmarks.
    pub(super) fn reader(&self, mut options: ReadOptions) -> Outcome<Reader> {
        if self.scenario.is_some() {
            options.moves.get_or_insert("8".into());
            options.unit.get_or_insert("octile".into());
        }
        Ok(options.reader()?)
    }
}

impl PairFile {
    pub(super) fn read(&self, reader: &Reader, maze: &Maze) -> Outcome<Vec<(Cell, Cell)>> {
        let read = if self.is_scenario { Reader::read_scenario } else { Reader::read_pairs };
        read(reader, &self.input.bytes, maze.grid()).map_err(|error| self.input.blame(error))
    }
}

/// Draws the `route` of the pair with this `number`.
pub(super) fn draw(
    maze: &Maze,
    number: u64,
    (start, goal): (Cell, Cell),
    route: Option<&[Cell]>,
    job: &mut Job,
) -> Outcome {
    job.picture.add(|| {
        let ends = Maze::new(maze.grid().clone(), start, [goal])?;
        let length = route.map(|route| maze.length_of(route));
        Ok((Figure::path(&ends, route.unwrap_or_default())?, captions::query(number, length)))
    })
}
