//! The memory that work may take, by the command's rule.

use std::cell::Cell;
use std::time::{Duration, Instant};

use mazeways_cli::memory_limit;
use pyo3::prelude::*;

use crate::catalogue as say;
use crate::errors::{OrRaise, invalid};

/// Measuring takes longer than most questions, so a measure serves for this long.
const FRESH: Duration = Duration::from_secs(1);

thread_local! {
    /// When it was measured, the usual limit, and the most that can be asked for.
    static LAST: Cell<Option<(Instant, u64, u64)>> = const { Cell::new(None) };
}

pub(crate) fn memory(asked: Option<u64>) -> u64 {
    let last = LAST.get().filter(|(measured, ..)| measured.elapsed() < FRESH);
    let measure = || (Instant::now(), memory_limit(None), memory_limit(Some(u64::MAX)));
    let (measured, usual, most) = last.unwrap_or_else(measure);
    LAST.set(Some((measured, usual, most)));
    asked.unwrap_or(usual).min(most)
}

#[pyfunction]
pub(crate) fn parse_bytes(text: &str) -> PyResult<u64> {
    mazeways_cli::parse_bytes(text).or_else(|_| invalid(say::no_size_of_memory())).or_raise()
}
