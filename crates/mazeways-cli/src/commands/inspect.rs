//! `mazeways inspect`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use mazeways::front::captions;
use mazeways::{Budget, Ends, Figure, Reading, Report};

use crate::args::{FilterArgs, MazeArgs, NumberStyle};
use crate::failure::Outcome;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways inspect
  mazeways inspect maze.png --draw as-read.svg";

/// How long the paths of a maze are counted, at most.
const CHEAP: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    style: NumberStyle,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let reader = self.maze.reader(Ends::ManyStarts)?;
        self.job.run("", self.maze.coordinates.get(), |job| {
            job.each_maze(self.maze.input(self.file.as_deref(), job)?, &reader, |reading, job| {
                self.answer(&reading, job)
            })
        })
    }

    fn answer(&self, reading: &Reading, job: &mut Job) -> Outcome {
        let coordinates = self.maze.coordinates.get();
        self.filter.note(reading.maze(), job);
        let paths = self.filter.paths(reading.maze(), &job.budget);
        let report = Report::of(reading, &paths, &counting_budget(job))?;
        if report.inspection().shortest().is_none() && !reading.maze().checkpoints().is_empty() {
            job.note_none(&paths);
        }
        job.picture
            .add(|| Ok((Figure::inspection(report.inspection())?, captions::report(&report))))?;
        if self.style == NumberStyle::Json {
            return Ok(job.out.line(report.json(coordinates))?);
        }
        job.out.part();
        Ok(job.out.line(report.table(coordinates))?)
    }
}

/// Runs out a few seconds after the count has begun, and well before any `--timeout`.
fn counting_budget(job: &Job) -> Budget {
    let watch = Arc::clone(&job.watch);
    let deadline = OnceLock::new();
    job.budget.clone().watch(move |progress| {
        let now = Instant::now();
        match now < *deadline.get_or_init(|| now + CHEAP.min(watch.time_left() / 2)) {
            true => watch.observe(progress),
            false => ControlFlow::Break(()),
        }
    })
}
