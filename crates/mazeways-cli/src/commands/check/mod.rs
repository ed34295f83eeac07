//! `mazeways check`

mod answer;
mod case;
mod kind;

use std::cell::OnceCell;

use answer::Answer;
use case::Case;
use kind::Kind;
use mazeways::Language;
use mazeways::front::{verdict_json, verdict_lines};

use crate::args::NumberStyle;
use crate::failure::{Failure, Outcome};
use crate::job::Job;

const EXAMPLES: &str = "\
Examples:
  ./mine < maze.txt | mazeways check paths maze.txt --any-order
  mazeways check route maze.txt answer.txt --draw -
  mazeways check tour 8 answer.txt --closed

The first word printed is `right` (exit code 0), `wrong:` (exit code 1), or
`unreadable:` (exit code 1) where a part of the answer is not understood.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds")]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let (job, coordinates, _) = self.kind.common();
        let mut is_right = true;
        let ran = job.run("", coordinates.get(), |job| self.judge(&mut is_right, job));
        match ran {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if is_right => Ok(()),
            _ => Err(Failure::Wrong),
        }
    }

    fn judge(&self, is_right: &mut bool, job: &mut Job) -> Outcome {
        let (input, answer) = self.kind.files()?;
        let (_, coordinates, style) = self.kind.common();
        job.spare(Some(answer))?;
        let mut case = Case::load(&self.kind, input, job)?;
        let mut answer = Answer::open(answer)?;
        let subjects = case.read(coordinates)?;
        let renumbered: [OnceCell<_>; 3] = Default::default();
        let verdict = case.verdict(&subjects, &renumbered, &mut answer)?;
        *is_right = verdict.is_right();

        match style {
            NumberStyle::Text => job.out.line(verdict_lines(&verdict))?,
            NumberStyle::Json => job.out.line(verdict_json(&verdict, Language::English))?,
        }
        job.picture.add(|| Ok((verdict.figure()?, verdict.message())))
    }
}
