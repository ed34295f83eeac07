//! `mazeways distance`

use std::path::PathBuf;

use mazeways::front::captions;
use mazeways::{Budget, Cell, Ends, Figure, Length, Maze, Reader, Reading};

use super::numbers;
use super::pairs::{self, PairArgs, PairFile};
use crate::args::{MazeArgs, NumberStyle};
use crate::failure::{Outcome, bad};
use crate::input::Input;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf 'O W O\\nO O E\\n(0,0) (0,1)\\n' | mazeways distance
  mazeways distance maze.txt --from 0,0 --from 2,0 --unit moves
  mazeways distance map.txt --cost numbers --pairs pairs.txt";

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
    #[arg(long, value_name = "FILE", conflicts_with = "PairArgs")]
    pub(super) queries: Option<PathBuf>,
    /// A grid of every cell's length to its nearest exit, or from the nearest start if --from is given or there is no exit
    #[arg(long, conflicts_with_all = ["queries", "PairArgs"])]
    pub(super) all: bool,
    #[command(flatten)]
    pairs: PairArgs,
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
    pairs: Option<PairFile>,
}

impl Queries {
    /// The reader of the mazes, with these starts.
    pub(super) fn reader(&self, maze: &MazeArgs, all: bool, budget: &Budget) -> Outcome<Reader> {
        let ends = match maze.given_ends() {
            _ if self.pairs.is_some() => Ends::Neither,
            _ if !all => Ends::ManyStarts,
            (false, _) => Ends::ExitsOnly,
            (true, false) => Ends::Neither,
            (true, true) => {
                return bad(
                    "--all gives the lengths from a cell or to the exits, not both\nhelp: leave out --from or --to",
                );
            }
        };
        let reader = maze.reader(ends)?.budget(budget);
        let Some(file) = &self.starts else { return Ok(reader) };
        let starts = reader.read_cells(&file.bytes).map_err(|error| file.blame(error))?;
        Ok(reader.starts(starts))
    }

    pub(super) fn pairs(&self, reader: &Reader, maze: &Maze) -> Outcome<Option<Vec<(Cell, Cell)>>> {
        self.pairs.as_ref().map(|file| file.read(reader, maze)).transpose()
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
        let starts = self.queries.as_deref().map(|path| job.load(Some(path))).transpose()?;
        Ok(Queries { starts, pairs: self.pairs.load(job)? })
    }

    /// The flags of the maze, with those that --scenario implies.
    pub(super) fn maze(&self) -> MazeArgs {
        self.pairs.adjust(&self.maze)
    }

    /// The cells that --all measures from, unless it measures to the exits.
    pub(super) fn field_starts<'r>(&self, reading: &'r Reading) -> Option<&'r [Cell]> {
        match self.maze.given_ends() {
            (true, false) if self.all => Some(reading.starts()),
            (false, false) if self.all => mazeways::front::field_starts(reading),
            _ => None,
        }
    }

    fn row(&self, lengths: impl IntoIterator<Item = Option<Length>>) -> String {
        numbers::row(lengths, self.style, self.if_none.as_deref())
    }

    fn to_exits(&self, reading: &Reading, job: &mut Job) -> Outcome {
        let maze = reading.maze();
        let starts = if self.all { &[] } else { reading.starts() };
        if !self.all && !job.picture.has_room() {
            // A few lengths take less time and memory than all.
            let lengths = maze.distances(starts, &job.budget)?;
            if lengths == [None] && starts == [maze.start()] && !maze.has_any_start() {
                job.note_none(&maze.paths().budget(&job.budget));
            }
            return Ok(job.out.line(self.row(lengths))?);
        }
        let origins = self.field_starts(reading);
        let field = match origins {
            Some(starts) => maze.distance_field_from(starts, &job.budget)?,
            None => maze.distance_field(&job.budget)?,
        };
        let caption = captions::distances(origins, self.maze.coordinates.get());
        job.picture.add(|| Ok((Figure::distances(maze, &field, starts, &job.budget)?, caption)))?;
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
        let lengths = maze.distances_between(pairs, &job.budget)?;
        for (number, &pair) in (1..).zip(pairs) {
            if !job.picture.has_room() {
                break;
            }
            let route = maze.routes_between(&[pair], &job.budget)?.next().transpose()?.flatten();
            pairs::draw(maze, number, pair, route.as_deref(), job)?;
        }
        let none = match self.style {
            NumberStyle::Json if self.pairs.scenario.is_some() => {
                return Ok(job.out.line(self.row(lengths))?);
            }
            NumberStyle::Json => Some("null"),
            NumberStyle::Text => self.if_none.as_deref(),
        };
        for length in lengths {
            job.out.line(numbers::row([length], NumberStyle::Text, none))?;
        }
        Ok(())
    }
}
