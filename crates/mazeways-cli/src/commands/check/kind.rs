//! The kinds of answer that `check` judges, each with the flags of its own command.

use std::path::{Path, PathBuf};

use mazeways::front::{AnswerKind, JudgeOptions, ReadOptions};

use crate::args::{NumberStyle, PathArgs, SpellingArgs};
use crate::catalogue::errors;
use crate::commands::{count, distance, paths, route, tour};
use crate::failure::{Outcome, bad};
use crate::job::JobArgs;

#[derive(clap::Subcommand)]
pub(super) enum Kind {
    Paths {
        #[command(flatten)]
        files: Files,
        #[arg(long)]
        any_order: bool,
        #[command(flatten)]
        flags: paths::Flags,
    },
    Route {
        #[command(flatten)]
        files: Files,
        #[arg(long, conflicts_with = "longest")]
        any: bool,
        #[command(flatten)]
        flags: route::Flags,
    },
    Count {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: count::Flags,
    },
    Distance {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: distance::Flags,
    },
    Tour {
        #[arg(value_name = "BOARD", required_unless_present = "board")]
        input: Option<PathBuf>,
        answer: Option<PathBuf>,
        #[command(flatten)]
        flags: tour::Flags,
    },
}

#[derive(clap::Args)]
pub(super) struct Files {
    #[arg(value_name = "MAZE", required_unless_present = "open")]
    input: Option<PathBuf>,
    answer: Option<PathBuf>,
}

impl Kind {
    /// The input, unless it is a room, and the answer.
    pub(super) fn files(&self) -> Outcome<(Option<&Path>, &Path)> {
        let (Files { input, answer }, maze) = match self {
            Self::Paths { files, flags, .. } => (files, &flags.paths.maze),
            Self::Route { files, flags, .. } => (files, &flags.paths.maze),
            Self::Count { files, flags } => (files, &flags.paths.maze),
            Self::Distance { files, flags } => (files, &flags.maze),
            Self::Tour { input, answer, flags } => {
                return match (&flags.board, input) {
                    (Some(_), _) if answer.is_none() => apart(&flags.board, input),
                    (None, Some(_)) => apart(input, answer),
                    _ => bad(errors::two_boards()),
                };
            }
        };
        let is_room = maze.open.is_some() && answer.is_none();
        if is_room { apart(&None, input) } else { apart(input, answer) }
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
        let mut all = JudgeOptions { question, if_none, ..JudgeOptions::default() };
        match self {
            Self::Paths { flags, any_order, .. } => {
                (all.any_order, all.skip, all.limit) = (*any_order, flags.skip.clone(), flags.limit)
            }
            Self::Route { .. } => {}
            Self::Count { flags, .. } => all.modulo = flags.modulo,
            Self::Distance { flags, .. } => all.if_none = flags.if_none.clone(),
            Self::Tour { flags, .. } => (all.limit, all.modulo) = (flags.listed(), flags.modulo),
        }
        all
    }

    pub(super) fn common(&self) -> (&JobArgs, &ReadOptions, NumberStyle) {
        let (PathArgs { job, maze, .. }, style) = match self {
            Self::Paths { flags, .. } => (&flags.paths, flags.spelling.number_style()),
            Self::Route { flags, .. } => (&flags.paths, flags.spelling.number_style()),
            Self::Count { flags, .. } => (&flags.paths, flags.style),
            Self::Distance { flags, .. } => {
                return (&flags.job, &flags.maze.read.options, flags.style);
            }
            Self::Tour { flags, .. } => {
                return (&flags.job, &flags.knight.read.options, flags.spelling.number_style());
            }
        };
        (job, &maze.read.options, style)
    }
}

/// The paths of the input and the answer, which cannot both be standard input.
fn apart<'a>(
    input: &'a Option<PathBuf>,
    answer: &'a Option<PathBuf>,
) -> Outcome<(Option<&'a Path>, &'a Path)> {
    let answer = answer.as_deref().unwrap_or(Path::new("-"));
    if input.as_ref().is_some_and(|input| input == "-") && answer == "-" {
        return bad(errors::both_standard_input());
    }
    Ok((input.as_deref(), answer))
}
