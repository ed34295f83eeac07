//! The flags that ask about many pairs of cells, for `distance` and `route`.

use std::path::PathBuf;

use mazeways::front::captions;
use mazeways::{Cell, Figure, Maze, Reader};

use crate::args::MazeArgs;
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::Job;

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct PairArgs {
    /// Answer each line `R C R C` of FILE, from the one cell to the other, on a line of its own
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    pub(super) pairs: Option<PathBuf>,
    /// Answer the queries of a Moving AI .scen file, one a line; implies --moves 8 --unit octile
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

    /// The flags of `maze`, with those that --scenario implies.
    pub(super) fn adjust(&self, maze: &MazeArgs) -> MazeArgs {
        let mut maze = maze.clone();
        if self.scenario.is_some() {
            maze.default_to_octile();
        }
        maze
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
