//! `mazeways sample`

use std::path::PathBuf;

use mazeways::{Caption, Cell, Ends, Estimator, Figure, Maze, Spelling};

use crate::args::{PathArgs, SpellingArgs, parse_percent, seed_or_new};
use crate::failure::Outcome;
use crate::job::Job;

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    limit: u64,
    #[arg(long, value_name = "SEED")]
    seed: Option<u64>,
    #[arg(long)]
    estimate: bool,
    #[arg(long, value_name = "PERCENT", requires = "estimate", value_parser = parse_percent)]
    error: Option<f64>,
    #[command(flatten)]
    spelling: SpellingArgs,
    #[command(flatten)]
    paths: PathArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let reader = self.spelling.prepare(self.paths.maze.reader(Ends::OneStart)?);
        let spelling = self.spelling.options().spelling(self.paths.maze.coordinates())?;
        let mut next_seed = None;
        self.paths.each_maze(self.file.as_deref(), &reader, None, &mut |reading, job| {
            let seed = next_seed.unwrap_or_else(|| seed_or_new(self.seed));
            next_seed = Some(seed.wrapping_add(1 << 32));
            let (maze, spelling) = (reading.maze(), &spelling.clone().symbols_of(&reading));
            let paths = self.paths.of(maze, &job.budget);
            if !self.estimate {
                return self.write(maze, &mut paths.sample(seed, self.limit)?, spelling, job);
            }
            let estimator = self.error.into_iter().fold(paths.estimator(), Estimator::error);
            let mut samples = estimator.seed(seed).sample(self.limit)?;
            job.note(samples.note());
            self.write(maze, &mut samples, spelling, job)
        })
    }

    fn write(
        &self,
        maze: &Maze,
        samples: &mut dyn Iterator<Item = mazeways::Result<Vec<Cell>>>,
        spelling: &Spelling,
        job: &mut Job,
    ) -> Outcome {
        let mut samples = samples.peekable();
        if samples.peek().is_none() && self.limit > 0 {
            self.spelling.no_path(maze, &self.paths.of(maze, &job.budget), job)?;
        }
        for (number, path) in (1u64..).zip(samples) {
            let path = path?;
            let caption = Caption::Sample(number, &path);
            job.picture.add(|| Ok((Figure::path(maze, &path)?, caption.on(maze))))?;
            if job.is_served() {
                break;
            }
            self.spelling.begin_answer(&job.out);
            spelling.write_path(&mut job.out, maze.grid(), &path)?;
        }
        Ok(())
    }
}
