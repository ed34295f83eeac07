//! The `mazeways` command, for the programs that carry it: its own binary and the Python package.
//! Nothing here is meant for others, and any release may change it.
#![doc(hidden)]

mod args;
mod commands;
mod control_group;
mod countdown;
mod failure;
mod forecast;
mod input;
mod job;
mod machine;
mod output;
mod picture;
mod watch;

use std::ffi::OsString;
use std::process::Command;

use clap::Parser;

use crate::failure::Failure;
pub use crate::machine::{memory_limit, parse_bytes};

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

/// Runs the command, and returns its exit code. The first of `arguments` is its name.
///
/// It takes over the process, so call it once, and exit: it handles Ctrl-C, and may end the process
/// itself. Under a limit on addresses it first replaces the process with `this_program`, which must
/// lead to the same call.
pub fn run(arguments: Vec<OsString>, this_program: impl FnOnce() -> Option<Command>) -> u8 {
    machine::share_one_heap(this_program);
    let cli = Cli::parse_from(arguments);
    cli.command.run().map_or_else(Failure::report, |()| 0)
}
