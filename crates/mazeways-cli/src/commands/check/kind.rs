//! The kinds of answer that `check` judges, each with the flags of its own command.

use std::path::{Path, PathBuf};

use mazeways::front::{AnswerKind, JudgeOptions, ReadOptions};

use crate::args::{NumberStyle, PathArgs, SpellingArgs};
use crate::catalogue::errors;
use crate::commands::{count, distance, paths, route, tour};
use crate::failure::{Outcome, bad};
use crate::job::JobArgs;

// `M` and `B` are a command's own arguments, for a maze and for a board.
#[derive(clap::Subcommand)]
pub(in crate::commands) enum Kind<M: clap::Args = Files, B: clap::Args = BoardFiles> {
    Paths {
        #[command(flatten)]
        own: M,
        #[arg(long)]
        any_order: bool,
        #[command(flatten)]
        flags: paths::Flags,
    },
    Route {
        #[command(flatten)]
        own: M,
        #[arg(long, conflicts_with = "longest")]
        any: bool,
        #[command(flatten)]
        flags: route::Flags,
    },
    Count {
        #[command(flatten)]
        own: M,
        #[command(flatten)]
        flags: count::Flags,
    },
    Distance {
        #[command(flatten)]
        own: M,
        #[command(flatten)]
        flags: distance::Flags,
    },
    Tour {
        #[command(flatten)]
        own: B,
        #[command(flatten)]
        flags: tour::Flags,
    },
}

#[derive(clap::Args)]
pub(in crate::commands) struct Files {
    #[arg(value_name = "MAZE", required_unless_present = "open")]
    input: Option<PathBuf>,
    answer: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(in crate::commands) struct BoardFiles {
    #[arg(value_name = "BOARD", required_unless_present = "board")]
    input: Option<PathBuf>,
    answer: Option<PathBuf>,
}

impl Kind {
    /// The input, unless it is a room, and the answer.
    pub(super) fn files(&self) -> Outcome<(Option<&Path>, &Path)> {
        let (Files { input, answer }, maze): (&Files, _) = match self {
            Self::Paths { own, flags, .. } => (own, &flags.paths.maze),
            Self::Route { own, flags, .. } => (own, &flags.paths.maze),
            Self::Count { own, flags } => (own, &flags.paths.maze),
            Self::Distance { own, flags } => (own, &flags.maze),
            Self::Tour { own: BoardFiles { input, answer }, flags } => {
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
}

impl<T: clap::Args> Kind<T, T> {
    pub(crate) fn own(&self) -> &T {
        match self {
            Self::Paths { own, .. }
            | Self::Route { own, .. }
            | Self::Count { own, .. }
            | Self::Distance { own, .. }
            | Self::Tour { own, .. } => own,
        }
    }
}

impl<M: clap::Args, B: clap::Args> Kind<M, B> {
    /// `None` where the answer has no cells.
    pub(crate) fn spelling(&self) -> Option<&SpellingArgs> {
        match self {
            Self::Paths { flags, .. } => Some(&flags.spelling),
            Self::Route { flags, .. } => Some(&flags.spelling),
            Self::Tour { flags, .. } if !flags.count => Some(&flags.spelling),
            _ => None,
        }
    }

    pub(crate) fn options(&self) -> JudgeOptions {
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

    pub(crate) fn common(&self) -> (&JobArgs, &ReadOptions, NumberStyle) {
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
