//! `mazeways paths`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use mazeways::{BigUint, Caption, Ends, Figure, Listing, Maze, Spelling};

use crate::args::{PathArgs, SpellingArgs};
use crate::catalogue::errors;
use crate::failure::Outcome;
use crate::forecast::Forecast;
use crate::job::Job;

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check paths` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<u64>,
    #[arg(long, value_name = "K", default_value_t)]
    pub(super) skip: BigUint,
    #[command(flatten)]
    pub(super) spelling: SpellingArgs,
    #[command(flatten)]
    pub(super) paths: PathArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, flags } = self;
        let reader = flags.spelling.prepare(flags.paths.maze.reader(Ends::OneStart)?);
        let spelling = flags.spelling.options().spelling(flags.paths.maze.coordinates())?;
        let advice = errors::raise_timeout_or(errors::fewer_paths());
        flags.paths.each_maze(file.as_deref(), &reader, Some(advice), &mut |reading, job| {
            let spelling = spelling.clone().symbols_of(&reading);
            let maze = Arc::new(reading.into_maze());
            job.watch.expect(None);
            if job.picture.has_room() {
                flags.draw(&maze, job)?;
            }
            if job.prints { flags.print(&maze, &spelling, job) } else { Ok(()) }
        })
    }
}

impl Flags {
    fn listing<'a>(&self, maze: &'a Maze, job: &Job) -> Outcome<Listing<'a>> {
        let listing = self.paths.of(maze, &job.budget).list_after(&self.skip)?;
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
        let (filter, skip, limit) = (self.paths.filter(), self.skip.clone(), self.limit);
        let (began, total) = (Instant::now(), None);
        job.watch.expect(Some(Forecast { began, maze: maze.clone(), filter, skip, limit, total }));
        self.spelling.begin_answer(&job.out);
        if listing.write(&mut job.out, spelling)? == 0 && self.is_whole() {
            job.note_none(&self.paths.of(maze, &job.budget));
            self.spelling.write_none(&mut job.out, job.picture.maze)?;
        }
        Ok(())
    }

    /// Whether an empty listing means that there is no path.
    fn is_whole(&self) -> bool {
        self.limit != Some(0) && self.skip == BigUint::ZERO
    }
}
