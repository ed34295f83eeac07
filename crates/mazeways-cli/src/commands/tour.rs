//! `mazeways tour`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::front::{captions, excerpt, parse_size};
use mazeways::{Figure, Spelling, Tour};

use super::numbers::big;
use crate::args::{BoardArgs, BoardSource, SpellingArgs, Task, parse_positive};
use crate::catalogue::{errors, notes};
use crate::failure::{Outcome, bad};
use crate::job::{Job, JobArgs};
use crate::language::note;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "BOARD", conflicts_with = "board")]
    size_or_file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check tour` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    #[arg(long, value_name = "FILE")]
    pub(super) board: Option<PathBuf>,
    #[arg(long, group = "question")]
    pub(super) first: bool,
    #[arg(long, group = "question")]
    pub(super) all: bool,
    #[arg(long, group = "question")]
    pub(super) count: bool,
    #[arg(long, value_name = "M", value_parser = parse_positive, requires = "count", conflicts_with_all = ["first", "all"])]
    pub(super) modulo: Option<NonZeroU64>,
    #[arg(long, value_name = "N", requires = "all")]
    pub(super) limit: Option<u64>,
    #[command(flatten)]
    pub(super) knight: BoardArgs,
    #[command(flatten)]
    pub(super) spelling: SpellingArgs,
    #[command(flatten)]
    pub(super) job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let Self { size_or_file, flags } = self;
        let coordinates = flags.knight.read.options.coordinates();
        let spelling = flags.spelling.options().spelling(coordinates)?;
        flags.require_use_of_order()?;
        if flags.knight.order.is_some() && flags.count {
            note(notes::order_of_count());
        }
        let instead = flags.listed().map(|_| errors::one_tour());
        let instead = instead.or(flags.count.then(errors::smaller_board));
        flags.job.run(instead.map(errors::raise_timeout_or), coordinates, &mut |job| {
            let source = match (&size_or_file, &flags.board) {
                (Some(word), _) => match parse_size(&word.to_string_lossy()) {
                    Ok(size) => BoardSource::Size(size),
                    _ if word.exists() || word == "-" => {
                        flags.knight.source(job.load(Some(word))?)?
                    }
                    _ => return bad(errors::no_board(excerpt(&word.to_string_lossy()))),
                },
                (_, Some(file)) => BoardSource::File(job.load(Some(file))?),
                _ => BoardSource::Classroom(job.load(None)?),
            };
            let budget = job.budget.clone();
            flags
                .knight
                .each_task(&source, &budget, &mut |task| flags.answer(&task, &spelling, job))
        })
    }
}

impl Flags {
    fn answer(&self, task: &Task, spelling: &Spelling, job: &mut Job) -> Outcome {
        let tours = &self.knight.tours(task, &job.budget);
        let coordinates = job.coordinates;
        if self.count {
            let count = match self.modulo {
                Some(modulus) => tours.count_modulo(modulus)?.into(),
                None => tours.count()?,
            };
            job.picture.add(|| {
                // A caption must not pass a remainder off as the count.
                let caption = match tours.find()? {
                    _ if self.modulo.is_none() => captions::tour_count(&count, tours, coordinates),
                    Ok(_) => captions::tour(None, tours, coordinates),
                    Err(reason) => captions::no_tour(reason, tours, coordinates),
                };
                Ok((Figure::tour(tours, tours.find()?.into_iter().flatten())?, caption))
            })?;
            return Ok(job.out.line(big(&count, self.spelling.number_style()))?);
        }
        let any = match tours.find()? {
            Ok(tour) => tour,
            Err(reason) => {
                let reason = captions::no_tour(reason, tours, coordinates);
                note(reason.clone());
                job.picture.add(|| Ok((Figure::board(&task.board)?, reason)))?;
                self.spelling.begin_answer(&job.out);
                return self.spelling.write_none(&mut job.out, None);
            }
        };
        let write = |tour: Tour, number: Option<u64>, job: &mut Job| {
            let caption = || captions::tour(number, tours, coordinates);
            job.picture.add(|| Ok((Figure::tour(tours, tour.clone())?, caption())))?;
            self.spelling.begin_answer(&job.out);
            if job.prints {
                tour.write(&mut job.out, spelling)?;
            }
            Outcome::Ok(())
        };
        let Some(limit) = self.listed() else {
            return write(any, None, job);
        };
        for (number, tour) in (1..=limit).zip(tours.list()?) {
            write(tour?, Some(number), job)?;
            if job.is_served() {
                break;
            }
        }
        Ok(())
    }

    /// Whether any one tour will do.
    pub(super) fn takes_any(&self) -> bool {
        !self.count && self.listed().is_none()
    }

    pub(super) fn require_use_of_order(&self) -> Outcome {
        let is_useless = self.knight.order.is_some() && self.takes_any();
        if is_useless { bad(errors::order_of_any_tour()) } else { Ok(()) }
    }

    /// How many tours are asked for in the textbook's order, if any are.
    pub(super) fn listed(&self) -> Option<u64> {
        if self.first { Some(1) } else { self.all.then_some(self.limit.unwrap_or(u64::MAX)) }
    }
}
