//! Ranks among things that are counted in groups.

use num_bigint::BigUint;

/// Whether `rank` lies past the next `count` items. If so, it becomes a rank among the rest.
pub(super) fn pass_over(rank: &mut BigUint, count: &BigUint) -> bool {
    let past = *rank >= *count;
    if past {
        *rank -= count;
    }
    past
}
