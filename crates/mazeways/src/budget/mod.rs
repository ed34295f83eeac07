//! Cancellation, progress and the memory limit, all supplied by the caller.

mod explanation;
mod gave_up;
mod limits;
mod meter;

pub(crate) use explanation::Decision;
pub(crate) use gave_up::{BEYOND_ANY_MACHINE, in_bytes};
pub use gave_up::{GaveUp, Progress};
pub use limits::Budget;
pub(crate) use limits::Pacer;
pub(crate) use meter::Meter;
