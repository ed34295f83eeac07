//! `mazeways grade`

use std::ffi::OsString;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use mazeways::front::exam::Mark;

use super::{InputArgs, LimitArgs, hide_unusable_and_picture, not_started, refuse_picture};
use crate::catalogue::notes;
use crate::commands::check::Kind;
use crate::failure::{Failure, Outcome};
use crate::job::Job;
use crate::language::worded;
use crate::runner::in_order;

/// The characters that a long reason keeps of its beginning, and of its end, which has the causes.
const KEPT: (usize, usize) = (150, 250);

#[derive(clap::Args)]
#[command(mut_subcommands(hide_unusable_and_picture))]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind<Own, Own>,
}

#[derive(clap::Args)]
struct Own {
    #[arg(value_name = "PROGRAM", required = true)]
    programs: Vec<OsString>,
    #[command(flatten)]
    inputs: InputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let (job, read, _) = self.kind.common();
        refuse_picture(job)?;
        job.run(None, read.coordinates(), &mut |job| self.grade(job))
    }

    fn grade(&self, job: &mut Job) -> Outcome {
        let Own { programs, inputs, limits } = self.kind.own();
        programs.iter().try_for_each(|program| job.spare(Some(Path::new(program))))?;
        let (exam, seed) = inputs.exam(&self.kind, job)?;
        let tests = exam.tests(seed, inputs.cases)?;
        let (runner, watch, out) = (limits.runner(self.kind.common().0), &job.watch, &mut job.out);

        // Only a program's first failure is explained.
        let first_failures = Vec::from_iter(programs.iter().map(|_| AtomicUsize::new(usize::MAX)));
        let work = |at: usize, stop: &AtomicBool| {
            let (row, number) = (at / tests.len(), at % tests.len());
            let (program, test) = (&programs[row], &tests[number]);
            // A student's file may have the name of a command.
            let is_here = Path::new(program).is_file() && Path::new(program).iter().count() == 1;
            let path = if is_here { Path::new(".").join(program).into() } else { program.clone() };
            let run = match runner.run(std::slice::from_ref(&path), test, stop)? {
                _ if watch.is_interrupted() => return Err(Failure::Interrupted),
                Ok(run) => run,
                Err(error) => return Ok((Mark::Crash, Some(not_started(&path, &error)))),
            };
            let (mark, reason) = match exam.mark(test, &run)? {
                Mark::Right => (Mark::Right, exam.excuse(test, &run)),
                mark if first_failures[row].fetch_min(number, Ordering::Relaxed) < number => {
                    (mark, None)
                }
                mark => (mark, exam.finding(test, &run)?.reason()),
            };
            Ok((mark, reason.map(|reason| notes::in_test(number + 1, reason))))
        };

        out.line("program,passed,tests,outcome,reason").and_then(|()| out.flush())?;
        let mut results = Vec::new();
        in_order(programs.len() * tests.len(), &work, |at, result, bar| {
            results.push(result);
            if results.len() == tests.len() {
                let passed = results.iter().filter(|it| it.0 == Mark::Right).count();
                let told = results.drain(..).min_by_key(|it| (it.0 == Mark::Right, it.1.is_none()));
                let (mark, reason) = told.unwrap_or((Mark::Right, None));
                let name = field(&programs[at / tests.len()].to_string_lossy());
                let reason = field(&shortened(reason.as_ref().map(worded).unwrap_or_default()));
                let row = format!("{name},{passed},{},{mark},{reason}", tests.len());
                bar.suspend(|| out.line(row).and_then(|()| out.flush()))?;
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}

/// A reason may quote a path that is longer than a cell of a spreadsheet can be.
fn shortened(reason: String) -> String {
    let mut places = reason.char_indices().map(|it| it.0);
    match (places.nth(KEPT.0), places.nth_back(KEPT.1 - 1)) {
        (Some(from), Some(to)) => format!("{}…{}", &reason[..from], &reason[to..]),
        _ => reason,
    }
}

/// `text` as a field that stays on its line, and that no spreadsheet takes for a formula.
fn field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let text = format!("{}{}", if is_formula { "'" } else { "" }, super::printable(text.as_ref()));
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
