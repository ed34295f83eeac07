//! Gives a path the better parts of another.

use super::cover::Cover;
use super::network::Network;
use crate::graph::UnionFind;
use crate::message::stages;
use crate::{Budget, GaveUp, sort};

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
    pacer.each(&network.edges, |edge| {
        let [one, another] = edge.ends;
        let is_gained = other.has(one, another);
        if cover.has(one, another) != is_gained {
            sets.join(one as usize, another as usize);
            differences.push((one, edge.ends, if is_gained { edge.weight } else { -edge.weight }));
        }
    })?;
    differences.iter_mut().for_each(|(patch, ..)| *patch = sets.root(*patch as usize) as u32);
    differences.sort_unstable();
    let patches = differences.chunk_by(|one, other| one.0 == other.0);
    let patches = patches.map(|patch| (patch.iter().map(|edge| edge.2).sum::<i64>(), patch));
    let patches = sort::by_key(patches.filter(|patch| patch.0 > 0), |patch| !patch.0 as u64);

    let mut cost = network.cost_of(&path);
    for (_, patch) in patches.iter().take(MOST_TRIALS) {
        let edges = &Vec::from_iter(patch.iter().map(|edge| edge.1));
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
