//! `mazeways draw`

use std::path::PathBuf;

use mazeways::Ends;
use mazeways::front::{unsolved, verbatim};

use crate::args::MazeArgs;
use crate::catalogue::notes;
use crate::failure::Outcome;
use crate::job::{JobArgs, SheetArgs};

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    sheet: SheetArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, maze, sheet } = self;
        let reader = maze.reader(Ends::ManyStarts)?;
        JobArgs::from(sheet).run(None, maze.coordinates(), &mut |job| {
            job.each_maze(maze.input(file.as_deref(), job)?, &reader, &mut |reading, job| {
                // The number of a maze is all of its caption.
                let caption = job.picture.maze.take().map_or_else(|| verbatim(""), notes::maze);
                job.picture.add(|| Ok((unsolved(&reading)?, caption)))
            })
        })
    }
}
