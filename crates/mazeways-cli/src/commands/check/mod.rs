//! `mazeways check`

mod answer;
mod case;
mod kind;

use std::cell::OnceCell;

use answer::Answer;
use case::Case;
pub(super) use kind::Kind;
use mazeways::front::{
    SpellingOptions, check_rereading, verdict_json, verdict_lines, with_typed_cells,
};
use mazeways::{Error, Judge, Language};

use crate::args::{NumberStyle, SpellingArgs};
use crate::failure::{Failure, Outcome};
use crate::input::unreadable;
use crate::job::Job;
use crate::language::worded;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let (job, read, _) = self.kind.common();
        let mut is_right = true;
        match job.run(None, read.coordinates(), &mut |job| self.judge(&mut is_right, job)) {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if is_right => Ok(()),
            _ => Err(Failure::Told(1)),
        }
    }

    fn judge(&self, is_right: &mut bool, job: &mut Job) -> Outcome {
        let ((input, answer), (_, read, style)) = (self.kind.files()?, self.kind.common());
        let (options, budget) = (self.kind.options(), &job.budget);
        job.spare(Some(answer))?;
        let case = Case::load(&self.kind, input, job)?;
        let mut answer = Answer::open(answer)?;
        let mut judge = with_typed_cells(options.judge(Judge::new()), read);
        let subjects = case.subjects(job.coordinates, budget, &mut |reading| {
            judge = std::mem::take(&mut judge).symbols_of(reading)
        })?;
        let spelling =
            self.kind.spelling().map_or_else(SpellingOptions::default, SpellingArgs::options);
        let encoding = read.encoding.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let judge = judge.budget(budget).encoding(encoding);
        let judge = judge.spelling(&spelling.for_judging(job.coordinates)?);

        // The search for a hint may ask for the input under each of the other coordinates.
        let renumbered: [OnceCell<_>; 3] = Default::default();
        let mut places = renumbered.iter();
        let reread = |coordinates| {
            let other = case.subjects(coordinates, budget, &mut |_| {}).ok()?;
            // Most inputs name no cell, and need not be held twice.
            let kept =
                if other == subjects { &subjects } else { places.next()?.get_or_init(|| other) };
            Some(case.questions(kept, &options, budget))
        };
        let questions = case.questions(&subjects, &options, budget);
        let verdict = match check_rereading(&judge, &questions, &mut answer, reread) {
            Err(Error::Io(error)) => return Err(unreadable(&answer.name, &error)),
            other => other?,
        };
        *is_right = verdict.is_right();
        job.out.line(match style {
            NumberStyle::Text => worded(&verdict_lines(&verdict)),
            NumberStyle::Json => verdict_json(&verdict, Language::English),
        })?;
        job.picture.add(|| Ok((verdict.figure()?, verdict.message())))
    }
}
