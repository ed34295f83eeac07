//! `mazeways route`

use std::path::PathBuf;
use std::time::Duration;

use mazeways::{Caption, Ends, Error, Figure, GaveUp, LongRoute, Maze, Spelling};

use super::pairs::{self, Pair, PairArgs};
use crate::args::{NumberStyle, PathArgs, SpellingArgs};
use crate::catalogue::notes;
use crate::failure::Outcome;
use crate::job::Job;

/// The flags that ask for another path than a shortest one.
const NOT_SHORTEST: [&str; 4] = ["longest", "length", "max_length", "visit_all"];

/// How far past `--timeout` a long route may take to read its mazes, and to find and write any path.
const OVERTIME: Duration = Duration::from_secs(5);
const OVERTIME_PER_CELL: Duration = Duration::from_micros(2);

#[derive(clap::Args)]
#[command(mut_group("PairArgs", |group| group.conflicts_with_all(NOT_SHORTEST)))]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long, conflicts_with_all = NOT_SHORTEST, conflicts_with = "PairArgs")]
    nearest: bool,
    #[arg(long, requires = "longest")]
    estimate: bool,
    #[arg(long, value_name = "SEED", requires = "estimate")]
    seed: Option<u64>,
    #[command(flatten)]
    pairs: PairArgs,
    #[command(flatten)]
    flags: Flags,
}

// `check route` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    #[arg(long)]
    pub(super) longest: bool,
    #[command(flatten)]
    pub(super) spelling: SpellingArgs,
    #[command(flatten)]
    pub(super) paths: PathArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, pairs, flags, .. } = &self;
        let PathArgs { maze, job, .. } = &flags.paths;
        let spelling = flags.spelling.options().spelling(maze.coordinates())?;
        job.run(None, maze.coordinates(), &mut |job| {
            if self.estimate {
                job.watch.extend(OVERTIME);
            }
            let pair_file = pairs.load(job)?;
            let ends = if pair_file.is_some() { Ends::Neither } else { Ends::OneStart };
            let reader = pairs.reader(maze.read.options.clone())?.ends(ends).budget(&job.budget);
            let reader = flags.spelling.prepare(reader);
            job.each_maze(maze.input(file.as_deref(), job)?, &reader, &mut |reading, job| {
                let maze = reading.maze();
                let spelling = spelling.clone().symbols_of(&reading);
                match &pair_file {
                    Some(file) => {
                        self.between(maze, &pairs.read(file, &reader, maze)?, &spelling, job)
                    }
                    None => self.answer(maze, &spelling, job),
                }
            })
        })
    }

    fn answer(&self, maze: &Maze, spelling: &Spelling, job: &mut Job) -> Outcome {
        let (flags, paths) = (&self.flags, self.flags.paths.of(maze, &job.budget));
        job.note(paths.note());
        let long = if self.estimate { self.long_route(maze, job)? } else { None };
        let route = match &long {
            Some(long) => Some(long.path().to_vec()),
            None if self.estimate => None,
            _ if self.nearest => maze.nearest_route(&job.budget)?,
            _ if flags.longest => paths.longest_route()?,
            _ => paths.route()?,
        };
        let Some(route) = route else { return flags.spelling.no_path(maze, &paths, job) };
        flags.spelling.begin_answer(&job.out);
        let caption = match (&long, route.last()) {
            (Some(long), _) => {
                job.note(Some(long.message()));
                Caption::Long(long)
            }
            (_, Some(&end)) if self.nearest && !maze.exits().contains(&end) => {
                job.note(Some(notes::nearest(job.coordinates.name(end))));
                Caption::Nearest(&route)
            }
            _ if flags.longest => Caption::Longest(&route),
            _ => Caption::Shortest(&route),
        };
        job.picture.add(|| Ok((Figure::path(maze, &route)?, caption.on(maze))))?;
        Ok(spelling.write_path(&mut job.out, maze.grid(), &route)?)
    }

    fn long_route(&self, maze: &Maze, job: &Job) -> Outcome<Option<LongRoute>> {
        // One maze of several must leave time for the others.
        let has_all_time = job.watch.has_deadline() && job.picture.maze.is_none();
        job.watch.extend(OVERTIME_PER_CELL * (maze.grid().rows() * maze.grid().cols()) as u32);
        job.best_in_time(maze, |budget| {
            let estimator = self.flags.paths.of(maze, budget).estimator();
            let estimator = estimator.seed(self.seed.unwrap_or(0));
            match (!has_all_time).then(|| estimator.longest_route()) {
                None | Some(Err(Error::GaveUp(GaveUp::Stopped(_)))) => {
                    estimator.until_stopped().longest_route()
                }
                Some(route) => route,
            }
        })
    }

    fn between(&self, maze: &Maze, pairs: &[Pair], spelling: &Spelling, job: &mut Job) -> Outcome {
        let flags = &self.flags.spelling;
        let usual = if flags.number_style() == NumberStyle::Json { "null" } else { "none" };
        let none = flags.none().unwrap_or(usual.into());
        let routes = maze.routes_between(pairs, &job.budget)?;
        for ((number, &pair), route) in (1..).zip(pairs).zip(routes) {
            let route = route?;
            pairs::draw(maze, number, pair, route.as_deref(), job)?;
            flags.begin_answer(&job.out);
            match route {
                Some(route) => spelling.write_path(&mut job.out, maze.grid(), &route)?,
                None => job.out.line(&none)?,
            }
            if job.is_served() {
                break;
            }
        }
        Ok(())
    }
}
