//! `mazeways sample`

use std::path::PathBuf;

use mazeways::Ends;

use crate::args::{FilterArgs, MazeArgs, SpellingArgs, seed_or_new};
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::JobArgs;

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n...\\n..e\\n' | mazeways sample --limit 5 --seed 1
  mazeways sample maze.txt --shortest --style board";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    /// Draw N paths of each maze, independently, so one may come twice
    #[arg(long, value_name = "N", default_value_t = 1)]
    limit: u64,
    /// The same seed draws the same paths [default: a new one, said on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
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
        self.job.run(super::count::ADVICE, |job| {
            let (input, seed) = (Input::load(self.file.as_deref())?, seed_or_new(self.seed));
            for (index, reading) in (0..).zip(input.mazes(&reader)) {
                let maze = reading?.into_maze();
                let paths = self.filter.paths(&maze, &job.budget);
                let mut samples =
                    paths.sample(seed.wrapping_add(index << 32), self.limit)?.peekable();
                if samples.peek().is_none() && self.limit > 0 {
                    self.spelling.begin_answer(&job.out);
                    self.spelling.write_none(&mut job.out)?;
                }
                for path in samples {
                    self.spelling.begin_answer(&job.out);
                    spelling.write_path(&mut job.out, maze.grid(), &path?)?;
                }
            }
            Ok(())
        })
    }
}
