//! Breadth-first searches that take no longer than the part that they reach.

use hashbrown::HashSet;

/// Yields `seeds` and all that `around` leads to from them, nearest first, each with its distance.
/// `around` is given a place and its distance.
pub(super) fn flood<I: IntoIterator<Item = usize>>(
    seeds: impl IntoIterator<Item = usize>,
    mut around: impl FnMut(usize, usize) -> I,
) -> impl Iterator<Item = (usize, usize)> {
    let mut seen = HashSet::new();
    let mut queue: std::collections::VecDeque<_> =
        seeds.into_iter().filter(|&at| seen.insert(at)).map(|at| (at, 0)).collect();
    std::iter::from_fn(move || {
        let (at, distance) = queue.pop_front()?;
        let new = around(at, distance).into_iter().filter(|&next| seen.insert(next));
        queue.extend(new.map(|next| (next, distance + 1)));
        Some((at, distance))
    })
}

/// The connected parts of the places below `len` that are `wanted`.
pub(super) fn parts<I: IntoIterator<Item = usize>>(
    len: usize,
    wanted: impl Fn(usize) -> bool,
    around: impl Fn(usize) -> I,
) -> Vec<Vec<usize>> {
    let mut is_left = Vec::from_iter((0..len).map(wanted));
    let mut parts = Vec::new();
    for seed in 0..len {
        if std::mem::take(&mut is_left[seed]) {
            let (mut part, mut done) = (vec![seed], 0);
            while let Some(&at) = part.get(done) {
                done += 1;
                let new = around(at).into_iter().filter(|&next| std::mem::take(&mut is_left[next]));
                part.extend(new);
            }
            parts.push(part);
        }
    }
    parts
}
