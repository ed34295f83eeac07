//! The `mazeways` command, for the programs that carry it: its own binary and the Python package.
//! Nothing here is meant for others, and any release may change it.
#![doc(hidden)]

mod args;
mod catalogue;
mod commands;
mod control_group;
mod countdown;
mod failure;
mod forecast;
mod input;
mod job;
mod language;
mod machine;
mod output;
mod picture;
mod runner;
mod usage;
mod watch;

use std::ffi::OsString;
use std::process::Command;

use crate::failure::Failure;
pub use crate::language::language_of_locale;
pub use crate::machine::{memory_limit, parse_bytes};

/// Runs the command, and returns its exit code. The first of `arguments` is its name.
///
/// It takes over the process, so call it once, and exit: it handles Ctrl-C, and may end the process
/// itself. Under a limit on addresses it first replaces the process with `this_program`, which must
/// lead to the same call.
pub fn run(arguments: Vec<OsString>, this_program: impl FnOnce() -> Option<Command>) -> u8 {
    machine::share_one_heap(this_program);
    usage::obey(arguments).map_or_else(Failure::report, |()| 0)
}
