//! `mazeways check`

mod answer;
mod case;
mod hints;

use std::path::{Path, PathBuf};

use answer::Answer;
use case::Case;
use serde_json::json;

use super::{count, distance, paths, route, tour};
use crate::args::{CoordinateArgs, NumberStyle};
use crate::failure::{Failure, Outcome, bad};
use crate::job::{Job, JobArgs};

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

#[derive(clap::Subcommand)]
enum Kind {
    /// Judge a listing of all paths
    #[command(
        after_help = "Example:\n  ./mine < maze.txt | mazeways check paths maze.txt --any-order"
    )]
    Paths {
        #[command(flatten)]
        files: Files,
        /// Accept the paths in any order; with --limit, any so many
        #[arg(long)]
        any_order: bool,
        #[command(flatten)]
        flags: paths::Flags,
    },
    /// Judge a path: any shortest one is right, or with --longest any longest
    #[command(after_help = "Example:\n  mazeways check route maze.txt answer.txt --draw -")]
    Route {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: route::Flags,
    },
    /// Judge a number of paths
    #[command(after_help = "Example:\n  echo 184 | mazeways check count maze.txt")]
    Count {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: count::Flags,
    },
    /// Judge shortest lengths
    #[command(after_help = "Example:\n  echo '-1 9 10' | mazeways check distance maze.txt")]
    Distance {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: distance::Flags,
    },
    /// Judge a knight's tour: any one is right, from any square unless a start is given
    #[command(after_help = "Example:\n  mazeways check tour 8 answer.txt --closed")]
    Tour {
        /// 8, 5x6, a file of `N ROW COL`, or a maze whose walls are holes; left out with --board
        #[arg(value_name = "BOARD", required_unless_present = "board")]
        input: Option<PathBuf>,
        /// The answer, in any style; standard input if absent or -
        answer: Option<PathBuf>,
        #[command(flatten)]
        flags: tour::Flags,
    },
}

#[derive(clap::Args)]
struct Files {
    /// The maze or mazes
    #[arg(value_name = "MAZE")]
    input: PathBuf,
    /// The answer, in any style; standard input if absent or -
    answer: Option<PathBuf>,
}

impl Kind {
    /// The input and the answer.
    fn files(&self) -> Outcome<(&Path, &Path)> {
        let (input, answer) = match self {
            Self::Paths { files, .. }
            | Self::Route { files, .. }
            | Self::Count { files, .. }
            | Self::Distance { files, .. } => (&files.input, &files.answer),
            Self::Tour { input, answer, flags } => match (&flags.board, input) {
                (Some(board), _) if answer.is_none() => (board, input),
                (None, Some(input)) => (input, answer),
                _ => return bad("--board takes the place of BOARD\nhelp: give just one of them"),
            },
        };
        let answer = answer.as_deref().unwrap_or(Path::new("-"));
        if input == "-" && answer == "-" {
            return bad(
                "the input and the answer cannot both be standard input\nhelp: give one as a file",
            );
        }
        Ok((input, answer))
    }

    fn common(&self) -> (&JobArgs, CoordinateArgs, NumberStyle) {
        match self {
            Self::Paths { flags, .. } => {
                (&flags.job, flags.maze.coordinates, flags.spelling.number_style())
            }
            Self::Route { flags, .. } => {
                (&flags.job, flags.maze.coordinates, flags.spelling.number_style())
            }
            Self::Count { flags, .. } => (&flags.job, flags.maze.coordinates, flags.style),
            Self::Distance { flags, .. } => (&flags.job, flags.maze.coordinates, flags.style),
            Self::Tour { flags, .. } => {
                (&flags.job, flags.knight.coordinates, flags.spelling.number_style())
            }
        }
    }
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let ((job, coordinates, _), mut is_right) = (self.kind.common(), true);
        let ran = job.run("", coordinates.get(), |job| self.judge(&mut is_right, job));
        match ran {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if is_right => Ok(()),
            _ => Err(Failure::Wrong),
        }
    }

    fn judge(&self, is_right: &mut bool, job: &mut Job) -> Outcome {
        let ((input, answer), (_, _, style)) = (self.kind.files()?, self.kind.common());
        job.picture.spare(Some(input))?;
        let mut case = Case::load(&self.kind, input, job.budget.clone())?;
        let (given, mut answer) = (case.given(), Answer::open(answer)?);
        let subjects = case.subjects(&given)?;
        let verdict = case.judge(&subjects, &given, &mut answer)?;
        *is_right = verdict.is_right();

        case.hush();
        let hint = (!*is_right)
            .then(|| hints::find(&case, &subjects, &verdict, &mut answer))
            .transpose()?
            .flatten();
        let said = |between: &str| {
            let hint = hint.as_ref().map(|hint| format!("{between}{hint}")).unwrap_or_default();
            verdict.reason().map(|reason| format!("{reason}{hint}"))
        };
        let text =
            |between| said(between).map_or("right".into(), |reason| format!("wrong: {reason}"));
        match style {
            NumberStyle::Text => job.out.line(text("\nhelp: "))?,
            NumberStyle::Json => job
                .out
                .line(format_args!(r#"{{"right":{is_right},"reason":{}}}"#, json!(said("; "))))?,
        }
        job.picture.add(|| Ok((verdict.figure()?, text("; "))))
    }
}
