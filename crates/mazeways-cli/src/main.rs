//! The `mazeways` command.

mod args;
mod commands;
mod countdown;
mod failure;
mod forecast;
mod input;
mod job;
mod machine;
mod output;
mod picture;
mod watch;

use std::process::ExitCode;

use clap::Parser;

/// Every way through a grid, exactly and fast.
///
/// A path begins at the start, visits no cell twice and ends at the first exit it reaches.
/// Cells are (row,col), from 0, from the top left.
#[derive(Parser)]
#[command(name = "mazeways", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "\
Example:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways paths

Exit codes: 0 answered (\"there is none\" too), 1 judged wrong, 2 bad input or usage,
3 gave up at a limit. `mazeways help COMMAND` shows a command's flags and examples.";

fn main() -> ExitCode {
    machine::share_one_heap();
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}
