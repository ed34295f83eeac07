//! `mazeways distance`

use std::path::PathBuf;

use mazeways::Ends;

use super::table;
use crate::args::{MazeArgs, NumberStyle};
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::JobArgs;

const EXAMPLES: &str = "\
Examples:
  printf 'O W O\\nO O E\\n(0,0) (0,1)\\n' | mazeways distance
  mazeways distance maze.txt --from 0,0 --from 2,0 --unit moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes, each followed by any starts; standard input if absent or -
    file: Option<PathBuf>,
    /// A file of starts, which follow those of --from
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,
    /// Print a grid of every cell's length
    #[arg(long, conflicts_with_all = ["queries", "from"])]
    all: bool,
    /// Answer the queries of a Moving AI .scen file, one a line; implies --moves 8 --unit octile
    #[arg(long, value_name = "FILE", conflicts_with_all = ["queries", "from", "to", "all"])]
    scenario: Option<PathBuf>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    style: NumberStyle,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Args {
    pub(crate) fn run(mut self) -> Outcome {
        let mut ends = if self.all { Ends::ExitsOnly } else { Ends::ManyStarts };
        if self.scenario.is_some() {
            self.maze.default_to_octile();
            ends = Ends::Neither;
        }
        let mut reader = self.maze.reader(ends)?;
        self.job.run("", |job| {
            if let Some(path) = &self.queries {
                let queries = Input::load(Some(path))?;
                let starts =
                    reader.read_cells(&queries.bytes).map_err(|error| queries.blame(error))?;
                reader = reader.starts(starts);
            }
            let scenario =
                self.scenario.as_deref().map(|path| Input::load(Some(path))).transpose()?;
            for reading in Input::load(self.file.as_deref())?.mazes(&reader) {
                let reading = reading?;
                let maze = reading.maze();
                if let Some(scenario) = &scenario {
                    let pairs = reader
                        .read_scenario(&scenario.bytes, maze.grid())
                        .map_err(|error| scenario.blame(error))?;
                    let lengths = maze.distances_between(&pairs, &job.budget)?;
                    match self.style {
                        NumberStyle::Json => job.out.line(table::row(lengths, self.style))?,
                        NumberStyle::Text => lengths.into_iter().try_for_each(|length| {
                            job.out.line(table::row([length], self.style))
                        })?,
                    }
                } else if self.all {
                    let field = maze.distance_field(&job.budget)?;
                    table::write_grid(&mut job.out, maze.grid(), self.style, |cell| {
                        field.at(cell)
                    })?;
                } else {
                    let lengths = maze.distances(reading.starts(), &job.budget)?;
                    job.out.line(table::row(lengths, self.style))?;
                }
            }
            Ok(())
        })
    }
}
