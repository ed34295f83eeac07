//! `mazeways sample`

use std::path::PathBuf;

use mazeways::{Caption, Cell, Ends, Figure, Maze, Spelling};

use crate::args::{ErrorArgs, EstimateArgs, FilterArgs, MazeArgs, SpellingArgs, seed_or_new};
use crate::failure::{Outcome, say};
use crate::job::{Job, JobArgs};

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
    estimate: EstimateArgs,
    #[command(flatten)]
    error: ErrorArgs,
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
        let reader = self.spelling.prepare(self.maze.reader(Ends::OneStart)?);
        let coordinates = self.maze.coordinates.get();
        let spelling = self.spelling.options().spelling(coordinates)?;
        self.job.run(super::count::advice(self.estimate), coordinates, |job| {
            let mut next_seed = None;
            job.each_maze(self.maze.input(self.file.as_deref(), job)?, &reader, |reading, job| {
                let seed = next_seed.unwrap_or_else(|| seed_or_new(self.seed));
                next_seed = Some(seed.wrapping_add(1 << 32));
                self.answer(reading.maze(), seed, &spelling.clone().symbols_of(&reading), job)
            })
        })
    }

    fn answer(&self, maze: &Maze, seed: u64, spelling: &Spelling, job: &mut Job) -> Outcome {
        self.filter.note(maze, job);
        let paths = self.filter.paths(maze, &job.budget);
        if !self.estimate.estimate {
            return self.write(maze, paths.sample(seed, self.limit)?, spelling, job);
        }
        let samples = self.error.estimator(&paths, seed).sample(self.limit)?;
        if let Some(note) = samples.note() {
            job.watch.clear();
            say(format_args!("note: {}{note}", job.picture.heading));
        }
        self.write(maze, samples, spelling, job)
    }

    fn write(
        &self,
        maze: &Maze,
        samples: impl Iterator<Item = mazeways::Result<Vec<Cell>>>,
        spelling: &Spelling,
        job: &mut Job,
    ) -> Outcome {
        let mut samples = samples.peekable();
        if samples.peek().is_none() && self.limit > 0 {
            job.picture.add(|| Ok((Figure::maze(maze)?, Caption::NoPath.on(maze))))?;
            self.spelling.begin_answer(&job.out);
            job.note_none(&self.filter.paths(maze, &job.budget));
            self.spelling.write_none(&mut job.out, &job.picture.heading)?;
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
