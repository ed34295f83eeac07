//! `mazeways tour`

use std::num::NonZeroU64;
use std::path::PathBuf;

use mazeways::front::captions;
use mazeways::{Figure, Spelling, Tour};

use super::numbers::big;
use crate::args::{BoardArgs, BoardSource, SpellingArgs, Task, parse_positive, parse_size};
use crate::failure::{Outcome, bad, say};
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  echo '5 2 2' | mazeways tour
  mazeways tour 8 --from b1 --closed --style board --base 1
  mazeways tour 600x701 --from 17,400 --to 555,3
  mazeways tour 3x4 --all --from any";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// 8, or 5x6 for 5 rows and 6 columns, or a file with a maze or with `N ROW COL`; without it, `N ROW COL` is read until the input ends
    #[arg(value_name = "BOARD", conflicts_with = "board")]
    size_or_file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

// `check tour` takes these too.
#[derive(clap::Args)]
pub(super) struct Flags {
    /// A maze file, whose walls are holes and whose start mark is the start
    #[arg(long, value_name = "FILE")]
    pub(super) board: Option<PathBuf>,
    /// The tour that the textbook search finds first
    #[arg(long, group = "question")]
    pub(super) first: bool,
    /// Every tour, in the textbook's order
    #[arg(long, group = "question")]
    pub(super) all: bool,
    /// How many tours --all gives; with --closed, how many cycles there are
    #[arg(long, group = "question")]
    pub(super) count: bool,
    /// With --count, the count modulo M
    #[arg(long, value_name = "M", value_parser = parse_positive, requires = "count", conflicts_with_all = ["first", "all"])]
    pub(super) modulo: Option<NonZeroU64>,
    /// With --all, stop after N tours of each board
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
        let coordinates = flags.knight.coordinates.get();
        let spelling = flags.spelling.options().spelling(coordinates)?;
        if flags.knight.order.is_some() && flags.count {
            say(format_args!("note: --order does not change a count"));
        } else if flags.knight.order.is_some() && flags.listed().is_none() {
            return bad(
                "--order has no effect on a tour that is not searched in order\nhelp: add --first or --all",
            );
        }
        let advice = if flags.first || flags.all {
            ", or ask for just one tour, without --first or --all"
        } else if flags.count {
            ", or try a smaller board"
        } else {
            ""
        };
        flags.job.run(advice, coordinates, |job| {
            let source = match (&size_or_file, &flags.board) {
                (Some(word), _) => match parse_size(&word.to_string_lossy()) {
                    Ok(size) => BoardSource::Size(size),
                    Err(_) if word.exists() || word == "-" => {
                        flags.knight.source(job.load(Some(word))?)
                    }
                    Err(_) => {
                        let word = word.display();
                        return bad(format!(
                            "`{word}` is neither a size nor a file\n\
                             help: give a size such as 8 or 5x6 (rows by columns), or --board FILE"
                        ));
                    }
                },
                (_, Some(file)) => BoardSource::File(job.load(Some(file))?),
                _ => BoardSource::Classroom(job.load(None)?),
            };
            flags
                .knight
                .each_task(&source, &job.budget.clone(), |task| flags.answer(&task, &spelling, job))
        })
    }
}

impl Flags {
    fn answer(&self, task: &Task, spelling: &Spelling, job: &mut Job) -> Outcome {
        let tours = &self.knight.tours(task, &job.budget);
        let coordinates = self.knight.coordinates.get();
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
                say(format_args!("note: {reason}"));
                job.picture.add(|| Ok((Figure::board(&task.board)?, reason)))?;
                self.spelling.begin_answer(&job.out);
                return self.spelling.write_none(&mut job.out, "");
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

    /// How many tours are asked for in the textbook's order, if any are.
    pub(super) fn listed(&self) -> Option<u64> {
        if self.first { Some(1) } else { self.all.then_some(self.limit.unwrap_or(u64::MAX)) }
    }
}
