//! `mazeways route`

use std::path::PathBuf;

use mazeways::{Ends, Maze};

use crate::args::{MazeArgs, SpellingArgs};
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::JobArgs;

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways route --style arrows
  mazeways route maze.txt --style board --if-none 'no way out'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    /// Print a path with the most cells
    #[arg(long)]
    longest: bool,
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
        self.job.run(if self.longest { ", or try a maze with more walls" } else { "" }, |job| {
            for reading in Input::load(self.file.as_deref())?.mazes(&reader) {
                let maze = reading?.into_maze();
                self.spelling.begin_answer(&job.out);
                let route = if self.longest { Maze::longest_route } else { Maze::route };
                match route(&maze, &job.budget)? {
                    Some(route) => spelling.write_path(&mut job.out, maze.grid(), &route)?,
                    None => self.spelling.write_none(&mut job.out)?,
                }
            }
            Ok(())
        })
    }
}
