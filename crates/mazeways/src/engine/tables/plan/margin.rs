//! Tells from an early plan that the last one will not fit either.
//!
//! Annealing narrows the widest cut by a share of its width, and bytes are exponential in width. So
//! the margin is a power of the bytes. `docs/internals/counting.md` has the measurements.

use super::cost::rough_log;
use crate::budget::BEYOND_ANY_MACHINE;
use crate::{Budget, GaveUp};

/// Rules and crossing moves leave out many of the rows that the estimate allows for, so work is tried
/// whole unless it is expected to need this many times the limit. It stops on reaching the limit.
pub(in crate::engine::tables) const BENEFIT_OF_DOUBT: f64 = 16.0;

/// Refuses work whose plans so far need `bytes` at least, unless so many more `rounds` of annealing
/// might make it fit. A need that some machine could meet is planned in full, to be named rightly.
pub(super) fn require_hope(bytes: f64, rounds: u32, budget: &Budget) -> Result<(), GaveUp> {
    let power = (0.85 - 0.04 * f64::from(rounds)).max(0.55);
    let tried = BENEFIT_OF_DOUBT * budget.memory_limit() as f64;
    if bytes > BEYOND_ANY_MACHINE as f64 && power * rough_log(bytes) > rough_log(tried) {
        return Err(GaveUp::OUT_OF_REACH);
    }
    Ok(())
}
