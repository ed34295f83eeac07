//! `mazeways count`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::{BigUint, Caption, Ends, Figure, Maze, Paths, Prepared, Shares};

use super::numbers;
use crate::args::{
    ErrorArgs, EstimateArgs, FilterArgs, MazeArgs, NumberStyle, note_silence, parse_positive,
};
use crate::failure::{Outcome, say};
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n...\\n..e\\n' | mazeways count
  mazeways count maze.txt --by-length --max-length 30
  mazeways count --open 100 --estimate";

/// What to try when the time runs out. For an exact answer the library says that.
pub(super) fn advice(estimate: EstimateArgs) -> &'static str {
    if estimate.estimate { ": the first estimate takes from a few seconds to a minute" } else { "" }
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("estimate", |estimate| estimate.conflicts_with_all(["by_length", "modulo"])))]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    #[command(flatten)]
    estimate: EstimateArgs,
    #[command(flatten)]
    error: ErrorArgs,
    /// Another seed gives another estimate [default: 0]
    #[arg(long, value_name = "S", requires = "estimate")]
    seed: Option<u64>,
    /// Do only part I of N, from 1, and print it as a line of JSON for `combine`
    #[arg(long, value_name = "I/N", value_parser = parse_part)]
    #[arg(conflicts_with_all = ["estimate", "by_length", "by_cell", "modulo", "draw"])]
    part: Option<(usize, usize)>,
    #[command(flatten)]
    flags: Flags,
}

// `check count` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// Lines of LENGTH COUNT
    #[arg(long, conflicts_with = "by_cell")]
    pub(super) by_length: bool,
    /// A grid of how many paths use each cell
    #[arg(long)]
    pub(super) by_cell: bool,
    /// Counts modulo M
    #[arg(long, value_name = "M", value_parser = parse_positive)]
    pub(super) modulo: Option<NonZeroU64>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    pub(super) style: NumberStyle,
    #[command(flatten)]
    pub(super) filter: FilterArgs,
    #[command(flatten)]
    pub(super) maze: MazeArgs,
    #[command(flatten)]
    pub(super) job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, flags, .. } = &self;
        let reader = flags.maze.reader(Ends::OneStart)?;
        flags.job.run(advice(self.estimate), flags.maze.coordinates.get(), |job| {
            job.each_maze(flags.maze.input(file.as_deref(), job)?, &reader, |reading, job| {
                match self.part {
                    Some(part) => flags.print_part(reading.maze(), part, job),
                    None if self.estimate.estimate => self.estimate(reading.maze(), job),
                    None => flags.answer(reading.maze(), job),
                }
            })
        })
    }

    fn estimate(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let Flags { by_cell, style, filter, .. } = self.flags;
        filter.note(maze, job);
        let (count, shares) = job.best_in_time(maze, |budget| {
            let estimator =
                self.error.estimator(&filter.paths(maze, budget), self.seed.unwrap_or(0));
            if by_cell || job.picture.has_room() {
                estimator.shares().map(|shares| (shares.count().clone(), Some(shares)))
            } else {
                estimator.count().map(|count| (count, None))
            }
        })?;
        let of_shares = shares.as_ref().and_then(Shares::note);
        for note in count.note().filter(|_| !by_cell).into_iter().chain(of_shares) {
            say(format_args!("note: {}{note}", job.picture.heading));
        }
        match &shares {
            Some(shares) if by_cell => {
                numbers::write_grid(&mut job.out, maze.grid(), style, None, |cell| {
                    Some(format!("{:.4}", shares.rows()[cell.row][cell.col]))
                })?
            }
            _ if style == NumberStyle::Json => {
                job.out.line(serde_json::to_string(&count).unwrap_or_default())?
            }
            _ => job.out.line(&count)?,
        }
        let Some(shares) = shares else { return Ok(()) };
        job.picture.add(|| {
            Ok((
                Figure::estimated_shares(maze, &shares, &job.budget)?,
                Caption::Estimate(&count).on(maze),
            ))
        })
    }
}

impl Flags {
    fn answer(&self, maze: &Maze, job: &mut Job) -> Outcome {
        self.filter.note(maze, job);
        let paths = self.filter.paths(maze, &job.budget);
        let mut prepared = paths.prepare();
        // The number does not wait for the figure, whose tables cost many times as much.
        if job.prints {
            self.print(maze, &paths, &mut prepared, job)?;
        }
        job.picture.add(|| {
            let figure = Figure::shares(&mut prepared)?;
            Ok((figure, Caption::Count(&prepared.count()?).on(maze)))
        })
    }

    fn print(&self, maze: &Maze, paths: &Paths, prepared: &mut Prepared, job: &mut Job) -> Outcome {
        if self.by_length {
            return self.print_by_length(paths, job);
        } else if self.by_cell {
            let counts = prepared.count_by_cell()?;
            return numbers::write_grid(&mut job.out, maze.grid(), self.style, None, |cell| {
                Some(self.text(&counts[cell.row][cell.col]))
            });
        }
        let count = match self.modulo {
            Some(modulus) => paths.count_modulo(modulus)?.into(),
            None => prepared.count()?,
        };
        if self.modulo.is_none() && count == BigUint::ZERO {
            job.note_none(paths);
        }
        Ok(job.out.line(self.text(&count))?)
    }

    fn print_part(&self, maze: &Maze, (number, parts): (usize, usize), job: &mut Job) -> Outcome {
        self.filter.note(maze, job);
        let part = self.filter.paths(maze, &job.budget).count_part(number, parts)?;
        if let Some(note) = part.note() {
            say(format_args!("note: {}{note}", job.picture.heading));
        }
        Ok(job.out.line(part)?)
    }

    fn print_by_length(&self, paths: &Paths, job: &mut Job) -> Outcome {
        let counts = paths.count_by_length()?;
        if self.style == NumberStyle::Json {
            let entries: Vec<String> = counts
                .iter()
                .map(|(length, count)| format!("\"{length}\":{}", self.text(count)))
                .collect();
            return Ok(job.out.line(format_args!("{{{}}}", entries.join(",")))?);
        }
        if counts.is_empty() {
            note_silence(
                &job.picture.heading,
                "there is no path, so no table is printed for it; --style json prints one line for each maze",
            );
        }
        job.out.part();
        Ok(counts.iter().try_for_each(|(length, count)| {
            job.out.line(format_args!("{length} {}", self.text(count)))
        })?)
    }

    fn text(&self, count: &BigUint) -> String {
        numbers::big(
            self.modulo.map(|modulus| count % modulus.get()).as_ref().unwrap_or(count),
            self.style,
        )
    }
}

fn parse_part(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = |(number, parts): (&str, &str)| Some((number.parse().ok()?, parts.parse().ok()?));
    text.split_once('/')
        .and_then(numbers)
        .ok_or("expected a part and the number of parts, such as 3/8")
}
