//! The flags that say which maze is meant, and which of its paths.

use std::path::Path;

use mazeways::front::{FilterOptions, parse_size};
use mazeways::{Budget, Coordinates, Ends, Maze, Message, Paths, Reader, Reading};

use super::reading::{MAZES, ReadArgs};
use crate::catalogue::errors;
use crate::failure::{Outcome, bad};
use crate::input::Input;
use crate::job::{Job, JobArgs};

#[derive(Clone, clap::Args)]
pub(crate) struct MazeArgs {
    #[arg(long, value_name = "SIZE", value_parser = parse_size, help_heading = "maze")]
    pub(crate) open: Option<(usize, usize)>,
    #[command(flatten)]
    pub(crate) read: ReadArgs<MAZES>,
}

impl MazeArgs {
    pub(crate) fn coordinates(&self) -> Coordinates {
        self.read.options.coordinates()
    }

    pub(crate) fn reader(&self, ends: Ends) -> Outcome<Reader> {
        Ok(self.read.options.reader()?.ends(ends))
    }

    /// The room of --open, or else the mazes of `file`.
    pub(crate) fn input(&self, file: Option<&Path>, job: &Job) -> Outcome<Input> {
        match (self.open, file) {
            (None, _) => job.load(file),
            (Some(size), None) => Input::room(size),
            (Some(_), Some(_)) => bad(errors::open_and_file()),
        }
    }
}

// What every question about the paths of a maze takes.
#[derive(clap::Args)]
#[command(next_help_heading = "filters")]
pub(crate) struct PathArgs {
    #[arg(long)]
    shortest: bool,
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    #[arg(long)]
    visit_all: bool,
    #[command(flatten)]
    pub(crate) maze: MazeArgs,
    #[command(flatten)]
    pub(crate) job: JobArgs,
}

impl PathArgs {
    pub(crate) fn filter(&self) -> FilterOptions {
        let Self { shortest, length, max_length, visit_all, .. } = *self;
        FilterOptions { shortest, length, max_length, visit_all }
    }

    pub(crate) fn of<'a>(&self, maze: &'a Maze, budget: &Budget) -> Paths<'a> {
        self.filter().keep(maze.paths().budget(budget))
    }

    /// Runs a job that answers each maze, after any note on why no path can pass the filters.
    pub(crate) fn each_maze(
        &self,
        file: Option<&Path>,
        reader: &Reader,
        advice: Option<Message>,
        answer: &mut dyn FnMut(Reading, &mut Job) -> Outcome,
    ) -> Outcome {
        self.job.run(advice, self.maze.coordinates(), &mut |job| {
            job.each_maze(self.maze.input(file, job)?, reader, &mut |reading, job| {
                job.note(self.of(reading.maze(), &job.budget).note());
                answer(reading, job)
            })
        })
    }
}
