//! `mazeways paths`

use std::path::PathBuf;
use std::sync::Arc;

use mazeways::{BigUint, Caption, Ends, Figure, Listing, Maze, Spelling};

use crate::args::{FilterArgs, MazeArgs, SpellingArgs};
use crate::failure::Outcome;
use crate::forecast::Forecast;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways paths
  mazeways paths maze.txt --limit 10 --order DLRU --style moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check paths` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// Stop after N paths of each maze
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<u64>,
    /// Begin after the first K paths, without walking through them
    #[arg(long, value_name = "K", default_value_t)]
    pub(super) skip: BigUint,
    #[command(flatten)]
    pub(super) filter: FilterArgs,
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
        let spelling = flags.spelling.options().spelling(coordinates)?;
        flags.job.run(", or ask for fewer paths with --limit", coordinates, |job| {
            job.each_maze(flags.maze.input(file.as_deref(), job)?, &reader, |reading, job| {
                let spelling = spelling.clone().symbols_of(&reading);
                let maze = Arc::new(reading.into_maze());
                flags.filter.note(&maze, job);
                job.watch.expect(None);
                if job.picture.has_room() {
                    flags.draw(&maze, job)?;
                }
                if job.prints { flags.print(&maze, &spelling, job) } else { Ok(()) }
            })
        })
    }
}

impl Flags {
    fn listing<'a>(&self, maze: &'a Maze, job: &Job) -> Outcome<Listing<'a>> {
        let listing = self.filter.paths(maze, &job.budget).list_after(&self.skip)?;
        Ok(listing.limit(self.limit.unwrap_or(u64::MAX)))
    }

    fn draw(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let mut listing = self.listing(maze, job)?;
        let mut number = self.skip.clone();
        while job.picture.has_room()
            && let Some(path) = listing.next_path()?
        {
            number += 1u8;
            let caption = Caption::Listed(&number, path);
            job.picture.add(|| Ok((Figure::path(maze, path)?, caption.on(maze))))?;
        }
        if number == self.skip {
            let caption = if self.is_whole() { Caption::NoPath } else { Caption::NoPathInPart };
            job.picture.add(|| Ok((Figure::maze(maze)?, caption.on(maze))))?;
        }
        Ok(())
    }

    fn print(&self, maze: &Arc<Maze>, spelling: &Spelling, job: &mut Job) -> Outcome {
        let listing = self.listing(maze, job)?;
        let forecast = Forecast::new(Arc::clone(maze), self.filter, self.skip.clone(), self.limit);
        job.watch.expect(Some(forecast));
        self.spelling.begin_answer(&job.out);
        if listing.write(&mut job.out, spelling)? == 0 && self.is_whole() {
            job.note_none(&self.filter.paths(maze, &job.budget));
            self.spelling.write_none(&mut job.out, &job.picture.heading)?;
        }
        Ok(())
    }

    /// Whether an empty listing means that there is no path.
    fn is_whole(&self) -> bool {
        self.limit != Some(0) && self.skip == BigUint::ZERO
    }
}
