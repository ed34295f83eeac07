//! `mazeways inspect`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use mazeways::front::captions;
use mazeways::{Budget, Ends, Figure, Reading, Report};

use crate::args::{NumberStyle, PathArgs};
use crate::failure::Outcome;
use crate::job::Job;
use crate::language::worded;

/// How long the paths of a maze are counted, at most.
const CHEAP: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(id = "numbers", long = "style", value_name = "STYLE", value_enum, default_value_t)]
    style: NumberStyle,
    #[command(flatten)]
    paths: PathArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let reader = self.paths.maze.reader(Ends::ManyStarts)?;
        let mut answer = |reading, job: &mut Job| self.answer(&reading, job);
        self.paths.each_maze(self.file.as_deref(), &reader, None, &mut answer)
    }

    fn answer(&self, reading: &Reading, job: &mut Job) -> Outcome {
        let paths = self.paths.of(reading.maze(), &job.budget);
        let report = Report::of(reading, &paths, &counting_budget(job))?;
        if report.inspection().shortest().is_none() && !reading.maze().checkpoints().is_empty() {
            job.note_none(&paths);
        }
        job.picture
            .add(|| Ok((Figure::inspection(report.inspection())?, captions::report(&report))))?;
        if self.style == NumberStyle::Json {
            return Ok(job.out.line(report.json(job.coordinates))?);
        }
        job.out.part();
        Ok(job.out.line(worded(&report.table(job.coordinates)))?)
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
