//! `mazeways route`

use std::path::PathBuf;

use mazeways::{Caption, Cell, Ends, Figure, Maze, Spelling};

use super::pairs::{self, PairArgs};
use crate::args::{FilterArgs, MazeArgs, NumberStyle, SpellingArgs};
use crate::failure::{Outcome, say};
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways route --style arrows
  mazeways route maze.txt --style board --if-none 'no way out'
  mazeways route map.txt --cost numbers --pairs pairs.txt";

/// The flags that ask for another path than a shortest one.
const NOT_SHORTEST: [&str; 4] = ["longest", "length", "max_length", "visit_all"];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_group("PairArgs", |group| group.conflicts_with_all(NOT_SHORTEST)))]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    /// If there is no path, get as near to an exit as possible
    #[arg(long, conflicts_with_all = NOT_SHORTEST, conflicts_with = "PairArgs")]
    nearest: bool,
    #[command(flatten)]
    pairs: PairArgs,
    #[command(flatten)]
    flags: Flags,
}

// `check route` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// A path of the greatest length
    #[arg(long)]
    pub(super) longest: bool,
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
        let Self { file, pairs, flags, .. } = &self;
        let coordinates = flags.maze.coordinates.get();
        let spelling = flags.spelling.get(coordinates)?;
        let advice = if flags.longest { ", or try a maze with more walls" } else { "" };
        flags.job.run(advice, coordinates, |job| {
            let pair_file = pairs.load(job)?;
            let ends = if pair_file.is_some() { Ends::Neither } else { Ends::OneStart };
            let reader = pairs.adjust(&flags.maze).reader(ends)?.budget(&job.budget);
            let reader = flags.spelling.prepare(reader);
            job.each_maze(flags.maze.input(file.as_deref(), job)?, &reader, |reading, job| {
                let maze = reading.maze();
                let spelling = spelling.clone().symbols_of(&reading);
                match &pair_file {
                    Some(file) => self.between(maze, &file.read(&reader, maze)?, &spelling, job),
                    None => self.answer(maze, &spelling, job),
                }
            })
        })
    }

    fn answer(&self, maze: &Maze, spelling: &Spelling, job: &mut Job) -> Outcome {
        let flags = &self.flags;
        flags.filter.note(maze, job);
        let route = if self.nearest {
            maze.nearest_route(&job.budget)?
        } else if flags.longest {
            flags.filter.paths(maze, &job.budget).longest_route()?
        } else {
            flags.filter.paths(maze, &job.budget).route()?
        };
        flags.spelling.begin_answer(&job.out);
        let Some(route) = route else {
            job.picture.add(|| Ok((Figure::maze(maze)?, Caption::NoPath)))?;
            return flags.spelling.write_none(&mut job.out, &job.picture.heading);
        };
        let caption = match route.last() {
            Some(&end) if self.nearest && !maze.exits().contains(&end) => {
                let end = flags.maze.coordinates.get().name(end);
                let heading = &job.picture.heading;
                say(format_args!(
                    "note: {heading}there is no path; this route ends at {end}, the nearest cell to an exit"
                ));
                Caption::Nearest(&route)
            }
            _ if flags.longest => Caption::Longest(&route),
            _ => Caption::Shortest(&route),
        };
        job.picture.add(|| Ok((Figure::path(maze, &route)?, caption.on(maze))))?;
        Ok(spelling.write_path(&mut job.out, maze.grid(), &route)?)
    }

    fn between(
        &self,
        maze: &Maze,
        pairs: &[(Cell, Cell)],
        spelling: &Spelling,
        job: &mut Job,
    ) -> Outcome {
        let flags = &self.flags.spelling;
        let usual = if flags.number_style() == NumberStyle::Json { "null" } else { "none" };
        let none = flags.none().unwrap_or(usual.into());
        for ((number, &pair), route) in
            (1..).zip(pairs).zip(maze.routes_between(pairs, &job.budget)?)
        {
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
