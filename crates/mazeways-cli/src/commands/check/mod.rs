//! `mazeways check`

mod answer;
mod case;
mod kind;

use std::cell::OnceCell;

use answer::Answer;
use case::Case;
use kind::Kind;
use serde_json::json;

use crate::args::NumberStyle;
use crate::failure::{Failure, Outcome};
use crate::job::Job;

const EXAMPLES: &str = "\
Examples:
  ./mine < maze.txt | mazeways check paths maze.txt --any-order
  mazeways check route maze.txt answer.txt --draw -
  mazeways check tour 8 answer.txt --closed

The first word printed is `right` (exit code 0) or `wrong:` (exit code 1).";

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
        let subjects = case.subjects(coordinates)?;
        case.hush();
        let renumbered: [OnceCell<_>; 3] = Default::default();
        let verdict = case.verdict(&subjects, &renumbered, &mut answer)?;
        *is_right = verdict.is_right();

        match (style, verdict.reason().zip(verdict.hint())) {
            (NumberStyle::Text, None) => job.out.line(&verdict)?,
            (NumberStyle::Text, Some((reason, hint))) => {
                job.out.line(format_args!("wrong: {reason}\nhelp: {hint}"))?
            }
            (NumberStyle::Json, hinted) => {
                let reason = match hinted {
                    Some((reason, hint)) => json!(format!("{reason}; {hint}")),
                    None => json!(verdict.reason()),
                };
                job.out.line(format_args!(r#"{{"right":{is_right},"reason":{reason}}}"#))?
            }
        }
        job.picture.add(|| Ok((verdict.figure()?, &verdict)))
    }
}
