//! The flags that keep only some paths.

use mazeways::{Budget, Maze, Paths};

use crate::failure::say;
use crate::job::Job;

#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which paths")]
pub(crate) struct FilterArgs {
    /// Only the shortest paths
    #[arg(long)]
    shortest: bool,
    /// Only paths of this length
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Only paths of at most this length
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    /// Only paths that visit every open cell
    #[arg(long)]
    visit_all: bool,
}

impl FilterArgs {
    pub(crate) fn paths<'a>(&self, maze: &'a Maze, budget: &Budget) -> Paths<'a> {
        let paths = maze.paths().budget(budget);
        let paths = if self.shortest { paths.shortest() } else { paths };
        let paths = if self.visit_all { paths.visit_all() } else { paths };
        let paths = self.length.into_iter().fold(paths, Paths::length);
        self.max_length.into_iter().fold(paths, Paths::max_length)
    }

    /// Says why no path of `maze` can pass, if the library knows. Call it once for each maze.
    pub(crate) fn note(&self, maze: &Maze, job: &Job) {
        if let Some(note) = self.paths(maze, &job.budget).note() {
            say(format_args!("note: {}{note}", job.picture.heading));
        }
    }
}
