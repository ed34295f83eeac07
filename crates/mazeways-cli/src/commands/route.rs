//! `mazeways route`

use std::path::PathBuf;

use mazeways::{Caption, Ends, Figure, Maze, Spelling};

use crate::args::{MazeArgs, SpellingArgs};
use crate::failure::Outcome;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways route --style arrows
  mazeways route maze.txt --style board --if-none 'no way out'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check route` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// A path with the most cells
    #[arg(long)]
    pub(super) longest: bool,
    #[command(flatten)]
    pub(super) maze: MazeArgs,
    #[command(flatten)]
    pub(super) spelling: SpellingArgs,
    #[command(flatten)]
    pub(super) job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, flags } = self;
        let reader = flags.spelling.prepare(flags.maze.reader(Ends::OneStart)?);
        let coordinates = flags.maze.coordinates.get();
        let spelling = flags.spelling.get(coordinates)?;
        let advice = if flags.longest { ", or try a maze with more walls" } else { "" };
        flags.job.run(advice, coordinates, |job| {
            job.each_maze(flags.maze.input(file.as_deref(), job)?, &reader, |reading, job| {
                flags.answer(reading.maze(), &spelling.clone().symbols_of(&reading), job)
            })
        })
    }
}

impl Flags {
    fn answer(&self, maze: &Maze, spelling: &Spelling, job: &mut Job) -> Outcome {
        let route = match self.longest {
            true => maze.longest_route(&job.budget)?,
            false => maze.route(&job.budget)?,
        };
        self.spelling.begin_answer(&job.out);
        let Some(route) = route else {
            job.picture.add(|| Ok((Figure::maze(maze)?, Caption::NoPath)))?;
            return self.spelling.write_none(&mut job.out, &job.picture.heading);
        };
        let caption =
            if self.longest { Caption::Longest(&route) } else { Caption::Shortest(&route) };
        job.picture.add(|| Ok((Figure::path(maze, &route)?, caption)))?;
        Ok(spelling.write_path(&mut job.out, maze.grid(), &route)?)
    }
}
