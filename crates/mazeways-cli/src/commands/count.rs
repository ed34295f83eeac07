//! `mazeways count`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::{BigUint, Caption, Ends, Error, Estimator, Figure, Maze, Paths, Prepared, Reading};

use super::numbers;
use crate::args::{NumberStyle, PathArgs, note_silence, parse_percent, parse_positive};
use crate::catalogue::{errors, notes};
use crate::failure::Outcome;
use crate::job::Job;

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["by_length", "modulo"])]
    estimate: bool,
    #[arg(long, value_name = "PERCENT", requires = "estimate", value_parser = parse_percent)]
    error: Option<f64>,
    #[arg(long, value_name = "SEED", requires = "estimate")]
    seed: Option<u64>,
    #[arg(long, value_name = "I/N", value_parser = parse_part)]
    #[arg(conflicts_with_all = ["estimate", "by_length", "by_cell", "modulo", "draw"])]
    part: Option<(usize, usize)>,
    #[command(flatten)]
    flags: Flags,
}

// `check count` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    #[arg(long, conflicts_with = "by_cell")]
    pub(super) by_length: bool,
    #[arg(long)]
    pub(super) by_cell: bool,
    #[arg(long, value_name = "M", value_parser = parse_positive)]
    pub(super) modulo: Option<NonZeroU64>,
    #[arg(id = "numbers", long = "style", value_name = "STYLE", value_enum, default_value_t)]
    pub(super) style: NumberStyle,
    #[command(flatten)]
    pub(super) paths: PathArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { file, flags, .. } = &self;
        let reader = flags.paths.maze.reader(Ends::OneStart)?;
        let mut answer = |reading: Reading, job: &mut Job| match self.part {
            Some(part) => flags.print_part(reading.maze(), part, job),
            None if self.estimate => self.estimate(reading.maze(), job),
            None => flags.answer(reading.maze(), job),
        };
        flags.paths.each_maze(file.as_deref(), &reader, None, &mut answer)
    }

    fn estimate(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let Flags { by_cell, style, ref paths, .. } = self.flags;
        let (count, shares) = job.best_in_time(maze, |budget| {
            let estimator = paths.of(maze, budget).estimator().seed(self.seed.unwrap_or(0));
            let estimator = self.error.into_iter().fold(estimator, Estimator::error);
            if by_cell || job.picture.has_room() {
                estimator.shares().map(|shares| (shares.count().clone(), Some(shares)))
            } else {
                estimator.count().map(|count| (count, None))
            }
        })?;
        job.note(count.note().filter(|_| !by_cell));
        job.note(shares.as_ref().and_then(|shares| shares.note()));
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
        let caption = Caption::Estimate(&count).on(maze);
        job.picture.add(|| Ok((Figure::estimated_shares(maze, &shares, &job.budget)?, caption)))
    }
}

impl Flags {
    fn answer(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let paths = self.paths.of(maze, &job.budget);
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
        let part = self.paths.of(maze, &job.budget).count_part(number, parts)?;
        job.note(part.note());
        Ok(job.out.line(part)?)
    }

    fn print_by_length(&self, paths: &Paths, job: &mut Job) -> Outcome {
        let counts = paths.count_by_length()?;
        if self.style == NumberStyle::Json {
            let entry = |(length, count): &(_, _)| format!("\"{length}\":{}", self.text(count));
            let entries = Vec::from_iter(counts.iter().map(entry));
            return Ok(job.out.line(format_args!("{{{}}}", entries.join(",")))?);
        }
        if counts.is_empty() {
            note_silence(job.picture.maze, notes::no_table());
        }
        job.out.part();
        Ok(counts.iter().try_for_each(|(length, count)| {
            job.out.line(format_args!("{length} {}", self.text(count)))
        })?)
    }

    fn text(&self, count: &BigUint) -> String {
        let remainder = self.modulo.map(|modulus| count % modulus.get());
        numbers::big(remainder.as_ref().unwrap_or(count), self.style)
    }
}

fn parse_part(text: &str) -> mazeways::Result<(usize, usize)> {
    let numbers = |(number, parts): (&str, &str)| Some((number.parse().ok()?, parts.parse().ok()?));
    text.split_once('/').and_then(numbers).ok_or(Error::Invalid(errors::expected_part()))
}
