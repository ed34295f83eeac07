//! Which rows and columns get a number.

/// The least of 1, 2, 5, 10, 20, … that is at least `least`: the distance between two numbered
/// rows or columns.
pub(super) fn round_step(least: usize) -> usize {
    (0..)
        .flat_map(|power| [1, 2, 5].map(|unit| unit * 10usize.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(1)
}
