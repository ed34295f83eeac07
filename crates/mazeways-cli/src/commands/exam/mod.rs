//! `mazeways stress`, `tests` and `grade`, and the flags that describe their task.

pub(super) mod grade;
pub(super) mod stress;
pub(super) mod tests;

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use mazeways::front::exam::{Exam, ExamOptions, SizeRange};
use mazeways::front::{Place, SpellingOptions, setting};
use mazeways::{Message, Notation, Style};

use super::check::Kind;
use crate::args::{NumberStyle, one_of, seed_or_new};
use crate::catalogue::errors;
use crate::failure::{Outcome, bad, cause};
use crate::job::{Job, JobArgs, parse_seconds};
use crate::machine::memory_limit;
use crate::runner::Runner;

/// What a program may hold unless `--memory` says otherwise, if the machine has that much.
const USUAL_MEMORY: u64 = 2 << 30;
const LEAST_MEMORY: u64 = 256 << 20;

/// The flags of `check` that are about a file to read. They are refused, and left out of the help.
const ABOUT_FILES: [&str; 9] =
    ["open", "board", "queries", "pairs", "scenario", "layout", "blocks", "masks", "pixels"];

fn hide_unusable(kind: clap::Command) -> clap::Command {
    hide(kind, &ABOUT_FILES)
}

/// The same, for a command that draws nothing.
fn hide_unusable_and_picture(kind: clap::Command) -> clap::Command {
    hide(hide_unusable(kind), &["draw", "plain", "title"])
}

fn hide(kind: clap::Command, names: &[&str]) -> clap::Command {
    kind.mut_args(|it| if names.contains(&it.get_id().as_str()) { it.hide(true) } else { it })
}

#[derive(clap::Args)]
#[command(next_help_heading = "inputs")]
struct InputArgs {
    #[arg(long = "as", value_name = "FORM", value_parser = one_of::<Notation>("notation"))]
    notation: Option<Notation>,
    #[arg(long, value_name = "MIN..MAX")]
    size: Option<SizeRange>,
    #[arg(long)]
    hard: bool,
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    #[arg(long, value_name = "SEED")]
    seed: Option<u64>,
}

impl InputArgs {
    /// The task, and the seed of its inputs.
    fn exam<T: clap::Args>(&self, kind: &Kind<T, T>, job: &Job) -> Outcome<(Exam, u64)> {
        let (_, read, numbers) = kind.common();
        let style = if numbers == NumberStyle::Json { Style::Json } else { Style::Cells };
        let of_numbers = SpellingOptions { style, ..SpellingOptions::default() };
        let mut options = ExamOptions {
            judge: kind.options(),
            read: read.clone(),
            spelling: kind.spelling().map_or(of_numbers, |it| it.options()),
            notation: self.notation,
            size: self.size,
            hard: self.hard,
            ..ExamOptions::default()
        };
        let files = match kind {
            Kind::Paths { flags: super::paths::Flags { paths, .. }, .. }
            | Kind::Route { flags: super::route::Flags { paths, .. }, .. }
            | Kind::Count { flags: super::count::Flags { paths, .. }, .. } => {
                options.filter = paths.filter();
                vec![("open", paths.maze.open.is_some())]
            }
            Kind::Distance { flags, .. } => vec![
                ("open", flags.maze.open.is_some()),
                ("queries", flags.queries.is_some()),
                ("pairs", flags.pairs.pairs.is_some()),
                ("scenario", flags.pairs.scenario.is_some()),
            ],
            Kind::Tour { flags, .. } => {
                let (knight, read) = (&flags.knight, &mut options.read);
                flags.require_use_of_order()?;
                read.from.extend(knight.from.clone().map(Place::Name));
                read.to.extend(knight.to.clone().map(Place::Name));
                (read.moves, read.closed) = (knight.order.map(|it| it.to_string()), knight.closed);
                options.is_tour = true;
                vec![("board", flags.board.is_some())]
            }
        };
        if let Some((flag, _)) = files.iter().find(|it| it.1) {
            return bad(errors::inputs_are_made(setting(flag, None)));
        }
        // The tests have a progress bar of their own, and the watchdog keeps the deadline.
        let budget = job.budget.clone().watch(|_| ControlFlow::Continue(()));
        Ok((Exam::new(options, &budget)?, seed_or_new(self.seed)))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "running")]
struct LimitArgs {
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "2")]
    time_limit: Duration,
}

impl LimitArgs {
    fn runner(&self, job: &JobArgs) -> Runner {
        let share = || memory_limit(None) / rayon::current_num_threads() as u64;
        let memory = job.memory.unwrap_or_else(|| share().clamp(LEAST_MEMORY, USUAL_MEMORY));
        Runner::new(self.time_limit, memory)
    }
}

fn refuse_picture(job: &JobArgs) -> Outcome {
    if job.draw.is_some() { bad(errors::nothing_to_draw()) } else { Ok(()) }
}

/// `name` as text that a terminal does not obey.
fn printable(name: &OsStr) -> String {
    name.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

fn not_started(program: &OsStr, error: &io::Error) -> Message {
    let (name, path) = (printable(program), Path::new(program));
    match error.kind() {
        _ if !path.is_file() => errors::not_started(name, cause(error)),
        ErrorKind::NotFound if path.components().count() == 1 => errors::not_on_the_path(name),
        _ => errors::not_executable(name),
    }
}
