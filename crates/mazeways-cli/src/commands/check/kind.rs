//! The kinds of answer that `check` judges, each with the flags of its own command.

use std::path::{Path, PathBuf};

use mazeways::front::{AnswerKind, JudgeOptions};

use crate::args::{CoordinateArgs, NumberStyle, SpellingArgs};
use crate::commands::{count, distance, paths, route, tour};
use crate::failure::{Outcome, bad};
use crate::job::JobArgs;

#[derive(clap::Subcommand)]
pub(super) enum Kind {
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
        /// Accept any path, however long
        #[arg(long, conflicts_with = "longest")]
        any: bool,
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
pub(super) struct Files {
    /// The maze or mazes; left out with --open
    #[arg(value_name = "MAZE", required_unless_present = "open")]
    input: Option<PathBuf>,
    /// The answer, in any style; standard input if absent or -
    answer: Option<PathBuf>,
}

impl Kind {
    /// The input, unless it is a room, and the answer.
    pub(super) fn files(&self) -> Outcome<(Option<&Path>, &Path)> {
        let (Files { input, answer }, maze) = match self {
            Self::Paths { files, flags, .. } => (files, &flags.maze),
            Self::Route { files, flags, .. } => (files, &flags.maze),
            Self::Count { files, flags } => (files, &flags.maze),
            Self::Distance { files, flags } => (files, &flags.maze),
            Self::Tour { input, answer, flags } => {
                return match (&flags.board, input) {
                    (Some(_), _) if answer.is_none() => apart(&flags.board, input),
                    (None, Some(_)) => apart(input, answer),
                    _ => bad("--board takes the place of BOARD\nhelp: give just one of them"),
                };
            }
        };
        if maze.open.is_some() && answer.is_none() {
            apart(&None, input)
        } else {
            apart(input, answer)
        }
    }

    /// `None` where the answer has no cells.
    pub(super) fn spelling(&self) -> Option<&SpellingArgs> {
        match self {
            Self::Paths { flags, .. } => Some(&flags.spelling),
            Self::Route { flags, .. } => Some(&flags.spelling),
            Self::Tour { flags, .. } if !flags.count => Some(&flags.spelling),
            _ => None,
        }
    }

    pub(super) fn options(&self) -> JudgeOptions {
        let question = match self {
            Self::Paths { .. } => AnswerKind::Paths,
            Self::Route { flags, .. } if flags.longest => AnswerKind::Longest,
            Self::Route { any: true, .. } => AnswerKind::Any,
            Self::Route { .. } => AnswerKind::Shortest,
            Self::Count { flags, .. } if flags.by_length => AnswerKind::ByLength,
            Self::Count { flags, .. } if flags.by_cell => AnswerKind::ByCell,
            Self::Count { .. } => AnswerKind::Count,
            Self::Distance { flags, .. } if flags.all => AnswerKind::Field,
            Self::Distance { .. } => AnswerKind::Distances,
            Self::Tour { flags, .. } if flags.count => AnswerKind::Count,
            Self::Tour { flags, .. } if flags.listed().is_some() => AnswerKind::Paths,
            Self::Tour { .. } => AnswerKind::Any,
        };
        let if_none = self.spelling().and_then(SpellingArgs::none);
        let usual = JudgeOptions { question, if_none, ..JudgeOptions::default() };
        match self {
            &Self::Paths { ref flags, any_order, .. } => {
                JudgeOptions { any_order, skip: flags.skip.clone(), limit: flags.limit, ..usual }
            }
            Self::Route { .. } => usual,
            Self::Count { flags, .. } => JudgeOptions { modulo: flags.modulo, ..usual },
            Self::Distance { flags, .. } => {
                JudgeOptions { if_none: flags.if_none.clone(), ..usual }
            }
            Self::Tour { flags, .. } => {
                JudgeOptions { limit: flags.listed(), modulo: flags.modulo, ..usual }
            }
        }
    }

    pub(super) fn common(&self) -> (&JobArgs, CoordinateArgs, NumberStyle) {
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

/// The paths of the input and the answer, which cannot both be standard input.
fn apart<'a>(
    input: &'a Option<PathBuf>,
    answer: &'a Option<PathBuf>,
) -> Outcome<(Option<&'a Path>, &'a Path)> {
    let answer = answer.as_deref().unwrap_or(Path::new("-"));
    if input.as_ref().is_some_and(|input| input == "-") && answer == "-" {
        return bad(
            "the input and the answer cannot both be standard input\nhelp: give one as a file",
        );
    }
    Ok((input.as_deref(), answer))
}
