//! `mazeways tour`

use std::path::PathBuf;

use mazeways::{NoTour, Spelling, Tours};

use crate::args::{BoardArgs, BoardSource, SpellingArgs, Task, parse_size};
use crate::failure::{Outcome, say};
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  echo '5 2 2' | mazeways tour
  mazeways tour 8 --from b1 --closed --style board --base 1
  mazeways tour 3x4 --all --from any";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// 8, or 5x6 for 5 rows and 6 columns; without it, `N ROW COL` is read until the input ends
    #[arg(value_name = "BOARD", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// A maze file, whose walls are holes and whose start mark is the start
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    board: Option<PathBuf>,
    /// Print the tour that the textbook search finds first
    #[arg(long, group = "question")]
    first: bool,
    /// Print every tour, in the textbook's order
    #[arg(long, group = "question")]
    all: bool,
    /// Print how many tours --all would print; with --closed, how many cycles there are
    #[arg(long, group = "question")]
    count: bool,
    /// With --all, stop after N tours of each board
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<usize>,
    #[command(flatten)]
    knight: BoardArgs,
    #[command(flatten)]
    spelling: SpellingArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let spelling = self.spelling.get(self.knight.coordinates.get())?;
        let source = match (self.size, &self.board) {
            (Some(size), _) => BoardSource::Size(size),
            (_, Some(file)) => BoardSource::File(file.clone()),
            _ => BoardSource::Classroom,
        };
        let advice = if self.first || self.all {
            ", or ask for just one tour, without --first or --all"
        } else if self.count {
            ", or try a smaller board"
        } else {
            ""
        };
        self.job.run(advice, |job| {
            self.knight.each_task(&source, |task| {
                let tours = self.knight.tours(&task, &job.budget);
                if self.count {
                    return Ok(job
                        .out
                        .line(super::table::big(&tours.count()?, self.spelling.number_style()))?);
                }
                match self.write_tours(&tours, &spelling, job)? {
                    Ok(()) => Ok(()),
                    Err(reason) => self.explain(&task, reason, job),
                }
            })
        })
    }

    fn write_tours(
        &self,
        tours: &Tours,
        spelling: &Spelling,
        job: &mut Job,
    ) -> Outcome<Result<(), NoTour>> {
        let any = match tours.find()? {
            Ok(tour) => tour,
            Err(reason) => return Ok(Err(reason)),
        };
        let mut write = |tour: mazeways::Tour| {
            self.spelling.begin_answer(&job.out);
            tour.write(&mut job.out, spelling)
        };
        match (self.first, self.all) {
            (false, false) => write(any)?,
            _ => {
                let limit = if self.first { 1 } else { self.limit.unwrap_or(usize::MAX) };
                tours.list()?.take(limit).try_for_each(|tour| write(tour?))?;
            }
        }
        Ok(Ok(()))
    }

    fn explain(&self, (board, start): &Task, reason: NoTour, job: &mut Job) -> Outcome {
        let pair = start.map(|start| self.knight.coordinates.get().pair(start));
        let from =
            pair.map_or_else(String::new, |(first, second)| format!(" from ({first},{second})"));
        say(format_args!("note: no tour of {}x{}{from}: {reason}", board.rows(), board.cols()));
        self.spelling.begin_answer(&job.out);
        self.spelling.write_none(&mut job.out)
    }
}
