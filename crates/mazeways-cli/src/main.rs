//! The `mazeways` command.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    mazeways_cli::run(env::args_os().collect(), this_program).into()
}

fn this_program() -> Option<Command> {
    let mut program = Command::new(env::current_exe().ok()?);
    program.args(env::args_os().skip(1));
    Some(program)
}
