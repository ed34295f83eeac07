//! The `mazeways` command.

use std::ffi::OsString;
use std::process::Command;

use pyo3::prelude::*;

/// Runs it in this process, which `python` can start again, and returns its exit code.
#[pyfunction]
pub(crate) fn command(py: Python, python: OsString, arguments: Vec<OsString>) -> u8 {
    let mut again = Command::new(python);
    again.args(["-P", "-m", "mazeways"]).args(&arguments);
    let arguments = std::iter::once("mazeways".into()).chain(arguments).collect();
    py.detach(|| mazeways_cli::run(arguments, || Some(again)))
}
