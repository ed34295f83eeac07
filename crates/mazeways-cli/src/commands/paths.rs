//! `mazeways paths`

use std::path::PathBuf;
use std::sync::Arc;

use mazeways::{BigUint, Ends};

use crate::args::{FilterArgs, MazeArgs, SpellingArgs};
use crate::failure::Outcome;
use crate::forecast::Forecast;
use crate::input::Input;
use crate::job::JobArgs;

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways paths
  mazeways paths maze.txt --limit 10 --order DLRU --style moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    /// Stop after N paths of each maze
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Begin after the first K paths, without walking through them
    #[arg(long, value_name = "K", default_value_t)]
    skip: BigUint,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    spelling: SpellingArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let reader = self.maze.reader(Ends::OneStart)?;
        let spelling = self.spelling.get(self.maze.coordinates.get())?;
        self.job.run(", or ask for fewer paths with --limit", |job| {
            for reading in Input::load(self.file.as_deref())?.mazes(&reader) {
                let maze = Arc::new(reading?.into_maze());
                job.watch.expect(None);
                let listing = self.filter.paths(&maze, &job.budget).list_after(&self.skip)?;
                job.watch.expect(Some(Forecast::new(
                    Arc::clone(&maze),
                    self.filter,
                    self.skip.clone(),
                    self.limit,
                )));
                self.spelling.begin_answer(&job.out);
                let written =
                    listing.limit(self.limit.unwrap_or(u64::MAX)).write(&mut job.out, &spelling)?;
                if written == 0 && self.limit != Some(0) && self.skip == BigUint::ZERO {
                    self.spelling.write_none(&mut job.out)?;
                }
            }
            Ok(())
        })
    }
}
