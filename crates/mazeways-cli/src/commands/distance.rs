//! `mazeways distance`

use std::path::PathBuf;

use mazeways::{Budget, Caption, Cell, Ends, Figure, Length, Maze, Reader, Reading};

use super::numbers;
use crate::args::{MazeArgs, NumberStyle};
use crate::failure::{Outcome, bad};
use crate::input::Input;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf 'O W O\\nO O E\\n(0,0) (0,1)\\n' | mazeways distance
  mazeways distance maze.txt --from 0,0 --from 2,0 --unit moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes, each followed by any starts; standard input if absent or -
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check distance` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// A file of starts, which follow those of --from
    #[arg(long, value_name = "FILE")]
    pub(super) queries: Option<PathBuf>,
    /// A grid of every cell's length
    #[arg(long, conflicts_with_all = ["queries", "from"])]
    pub(super) all: bool,
    /// Answer the queries of a Moving AI .scen file, one a line; implies --moves 8 --unit octile
    #[arg(long, value_name = "FILE", conflicts_with_all = ["queries", "from", "to", "all"])]
    pub(super) scenario: Option<PathBuf>,
    /// What to print in place of -1, where there is no path
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) if_none: Option<String>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    pub(super) style: NumberStyle,
    #[command(flatten)]
    pub(super) maze: MazeArgs,
    #[command(flatten)]
    pub(super) job: JobArgs,
}

/// The files that ask for lengths.
pub(super) struct Queries {
    starts: Option<Input>,
    scenario: Option<Input>,
}

impl Queries {
    /// The reader of the mazes, with these starts.
    pub(super) fn reader(&self, maze: &MazeArgs, all: bool, budget: &Budget) -> Outcome<Reader> {
        let ends = if all { Ends::ExitsOnly } else { Ends::ManyStarts };
        let reader =
            maze.reader(if self.scenario.is_some() { Ends::Neither } else { ends })?.budget(budget);
        let Some(file) = &self.starts else { return Ok(reader) };
        let starts = reader.read_cells(&file.bytes).map_err(|error| file.blame(error))?;
        Ok(reader.starts(starts))
    }

    pub(super) fn pairs(&self, reader: &Reader, maze: &Maze) -> Outcome<Option<Vec<(Cell, Cell)>>> {
        let read = |file: &Input| {
            reader.read_scenario(&file.bytes, maze.grid()).map_err(|error| file.blame(error))
        };
        self.scenario.as_ref().map(read).transpose()
    }
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, flags } = self;
        if flags.if_none.is_some() && flags.style == NumberStyle::Json {
            return bad(
                "JSON has null where there is no path\nhelp: leave out --if-none or --style",
            );
        }
        flags.job.run("", flags.maze.coordinates.get(), |job| {
            let queries = flags.queries(job)?;
            let reader = queries.reader(&flags.maze(), flags.all, &job.budget)?;
            job.each_maze(flags.maze.input(file.as_deref(), job)?, &reader, |reading, job| {
                match queries.pairs(&reader, reading.maze())? {
                    Some(pairs) => flags.between(reading.maze(), &pairs, job),
                    None => flags.to_exits(&reading, job),
                }
            })
        })
    }
}

impl Flags {
    pub(super) fn queries(&self, job: &Job) -> Outcome<Queries> {
        let load =
            |path: &Option<PathBuf>| path.as_deref().map(|path| job.load(Some(path))).transpose();
        Ok(Queries { starts: load(&self.queries)?, scenario: load(&self.scenario)? })
    }

    /// The flags of the maze, with those that --scenario implies.
    pub(super) fn maze(&self) -> MazeArgs {
        let mut maze = self.maze.clone();
        if self.scenario.is_some() {
            maze.default_to_octile();
        }
        maze
    }

    fn row(&self, lengths: impl IntoIterator<Item = Option<Length>>) -> String {
        numbers::row(lengths, self.style, self.if_none.as_deref())
    }

    fn to_exits(&self, reading: &Reading, job: &mut Job) -> Outcome {
        let maze = reading.maze();
        let starts = if self.all { &[] } else { reading.starts() };
        if !self.all && !job.picture.has_room() {
            // A few lengths take less time and memory than all.
            return Ok(job.out.line(self.row(maze.distances(starts, &job.budget)?))?);
        }
        let field = maze.distance_field(&job.budget)?;
        job.picture.add(|| {
            Ok((Figure::distance_field(maze, &field, starts, &job.budget)?, Caption::Distances))
        })?;
        if self.all {
            return numbers::write_grid(
                &mut job.out,
                maze.grid(),
                self.style,
                self.if_none.as_deref(),
                |cell| field.at(cell),
            );
        }
        Ok(job.out.line(self.row(starts.iter().map(|&start| field.at(start))))?)
    }

    fn between(&self, maze: &Maze, pairs: &[(Cell, Cell)], job: &mut Job) -> Outcome {
        for (number, &(start, goal)) in (1..).zip(pairs) {
            job.picture.add(|| {
                let query = Maze::new(maze.grid().clone(), start, [goal])?.with_unit(maze.unit());
                let length = query.distances(&[start], &job.budget)?[0];
                let route = query.route(&job.budget)?.unwrap_or_default();
                Ok((Figure::path(&query, &route)?, Caption::Query(number, length)))
            })?;
        }
        let lengths = maze.distances_between(pairs, &job.budget)?;
        Ok(match self.style {
            NumberStyle::Json => job.out.line(self.row(lengths)),
            NumberStyle::Text => {
                lengths.into_iter().try_for_each(|length| job.out.line(self.row([length])))
            }
        }?)
    }
}
