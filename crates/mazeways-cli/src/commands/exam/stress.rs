//! `mazeways stress`

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Instant;

use mazeways::front::exam::{Finding, Mark, TIME_TO_SHRINK, Test};

use super::{InputArgs, LimitArgs, hide_unusable, not_started};
use crate::args::NumberStyle;
use crate::catalogue::notes;
use crate::commands::check::Kind;
use crate::failure::{Failure, Outcome};
use crate::job::Job;
use crate::language::{language, note, worded};
use crate::runner::in_order;

#[derive(clap::Args)]
#[command(mut_subcommands(hide_unusable))]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind<Own, Own>,
}

#[derive(clap::Args)]
struct Own {
    #[arg(value_name = "PROGRAM", required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    inputs: InputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let (job, read, style) = self.kind.common();
        let mut is_right = true;
        let outcome = job.run(None, read.coordinates(), &mut |job| {
            let finding = self.search(job)?;
            is_right = finding.mark == Mark::Right;
            job.out.line(match style {
                NumberStyle::Text => worded(&finding.report()),
                NumberStyle::Json => finding.json(language()),
            })?;
            job.picture.add(|| Ok((finding.figure()?, finding.message())))
        });
        match outcome {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if is_right => Ok(()),
            _ => Err(Failure::Told(1)),
        }
    }

    /// The first failure, shrunk; or else what is found of a right answer.
    fn search(&self, job: &Job) -> Outcome<Finding> {
        let Own { program, inputs, limits } = self.kind.own();
        program
            .iter()
            .filter(|word| *word != "-")
            .try_for_each(|it| job.spare(Some(Path::new(it))))?;
        let (exam, seed) = inputs.exam(&self.kind, job)?;
        let tests = exam.stress_tests(seed, inputs.cases)?;
        let (runner, watch) = (limits.runner(self.kind.common().0), &job.watch);
        let run = |test: &Test, stop: &AtomicBool| match runner.run(program, test, stop)? {
            _ if watch.is_interrupted() => Err(Failure::Interrupted),
            run => run.map_err(|error| Failure::Bad(not_started(&program[0], &error))),
        };

        let first_failure = AtomicUsize::new(usize::MAX);
        let work = |at: usize, stop: &AtomicBool| {
            if at > first_failure.load(Ordering::Relaxed) {
                return Ok((None, None));
            }
            let run = run(&tests[at], stop)?;
            if exam.mark(&tests[at], &run)? == Mark::Right {
                return Ok((None, exam.excuse(&tests[at], &run)));
            }
            first_failure.fetch_min(at, Ordering::Relaxed);
            Ok((Some(run), None))
        };
        let (mut failure, mut excuse) = (None, None);
        in_order(tests.len(), &work, |at, (failed, excused), _| {
            (failure, excuse) = (failed.map(|run| (at, run)), excused.or(excuse.take()));
            Ok(if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        let Some((at, failed)) = failure else {
            [notes::all_passed(tests.len())].into_iter().chain(excuse).for_each(note);
            return Ok(exam.success(&tests)?);
        };

        let (began, never) = (Instant::now(), AtomicBool::new(false));
        // A program that can no longer be run has still failed, so the shrinking just ends.
        let mut again = |test: &Test| {
            Ok((began.elapsed() < TIME_TO_SHRINK).then(|| run(test, &never).ok()).flatten())
        };
        let finding = exam.shrink(tests[at].clone(), failed, &tests[..at], &mut again)?;
        if watch.is_interrupted() { Err(Failure::Interrupted) } else { Ok(finding) }
    }
}
