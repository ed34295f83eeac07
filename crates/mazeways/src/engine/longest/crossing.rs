//! Gives a path the better parts of another.

use super::cover::Cover;
use super::network::Network;
use crate::graph::UnionFind;
use crate::message::stages;
use crate::{Budget, GaveUp};

/// Each trial walks the whole path, so only the most gainful are made.
const MOST_TRIALS: usize = 128;

/// The edges that just one of the paths has fall into connected *patches*. Any patch can be taken
/// over by itself, and is if that lengthens `path` and leaves it in one piece.
pub(super) fn cross(
    network: &Network,
    mut path: Vec<u32>,
    other: &[u32],
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    let mut pacer = budget.pacer(&stages::LENGTHENING_STEPS);
    let (mut cover, other) = (Cover::of_path(network, &path), Cover::of_path(network, other));
    let mut sets = UnionFind::new(network.len());
    let mut differences = Vec::new();
    for edge in &network.edges {
        pacer.advance(1)?;
        let [one, another] = edge.ends;
        let is_gained = other.has(one, another);
        if cover.has(one, another) != is_gained {
            sets.join(one as usize, another as usize);
            differences.push((one, edge.ends, if is_gained { edge.weight } else { -edge.weight }));
        }
    }
    differences.iter_mut().for_each(|(patch, ..)| *patch = sets.root(*patch as usize) as u32);
    differences.sort_unstable();
    let mut patches: Vec<(i64, Vec<[u32; 2]>)> = (differences
        .chunk_by(|one, other| one.0 == other.0))
    .map(|patch| (patch.iter().map(|edge| edge.2).sum(), patch.iter().map(|edge| edge.1).collect()))
    .filter(|&(gain, _)| gain > 0)
    .collect();
    patches.sort_by_key(|(gain, _)| -gain);

    let mut cost = network.cost_of(&path);
    for (_, edges) in patches.iter().take(MOST_TRIALS) {
        pacer.advance(path.len())?;
        cover.flip(edges);
        let crossed = cover.main_path();
        let crossed_cost = network.cost_of(&crossed);
        if crossed_cost > cost {
            (path, cost) = (crossed, crossed_cost);
        } else {
            cover.flip(edges);
        }
    }
    Ok(path)
}
