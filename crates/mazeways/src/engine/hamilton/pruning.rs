//! Two linear-time tests that cut the search for a single cycle short.

use super::cover::Cover;
use super::edges::{NONE, Rule};

/// A depth-first search along the edges that `follows` allows. On leaving each vertex it calls
/// `left(vertex, parent, numbers, low link)`; a vertex whose number that sets to `NONE` is ignored
/// from then on. Returns how many trees it took.
fn low_links(
    cover: &Cover,
    follows: impl Fn(u32, u32) -> bool,
    mut left: impl FnMut(&mut LowLinks, u32, Option<u32>, u32),
) -> usize {
    let mut search = LowLinks { numbers: vec![0; cover.len()], open: Vec::new() };
    let (mut stack, mut count, mut trees) = (Vec::new(), 0, 0);
    for root in 0..cover.len() as u32 {
        let mut entering = (search.numbers[root as usize] == 0).then_some(root);
        trees += usize::from(entering.is_some());
        loop {
            if let Some(vertex) = entering.take() {
                count += 1;
                search.numbers[vertex as usize] = count;
                search.open.push(vertex);
                stack.push((vertex, count, cover.edges_at(vertex).iter()));
            }
            let Some((vertex, low, edges)) = stack.last_mut() else { break };
            let vertex = *vertex;
            if let Some(&edge) = edges.find(|&&edge| follows(edge, vertex)) {
                let next = cover.across(edge, vertex);
                match search.numbers[next as usize] {
                    0 => entering = Some(next),
                    number => *low = number.min(*low),
                }
                continue;
            }
            let low = *low;
            stack.pop();
            let parent = stack.last_mut().map(|parent| {
                parent.1 = parent.1.min(low);
                parent.0
            });
            left(&mut search, vertex, parent, low);
        }
    }
    trees
}

struct LowLinks {
    numbers: Vec<u32>,
    /// The vertices entered, in order.
    open: Vec<u32>,
}

/// Settles free edges that are on no alternating cycle: every cover agrees about them.
pub(super) fn settle_edges(cover: &mut Cover, settled: &mut Vec<u32>) {
    if !cover.is_bipartite() {
        return settle_by_degrees(cover, settled);
    }
    let mut components = vec![NONE; cover.len()];
    let follows = |edge, vertex| cover.leaves(edge, vertex);
    low_links(cover, follows, |search, vertex, _, low| {
        while low == search.numbers[vertex as usize]
            && let Some(member) = search.open.pop()
        {
            (components[member as usize], search.numbers[member as usize]) = (vertex, NONE);
        }
    });
    for (index, edge) in cover.edges.iter_mut().enumerate() {
        let [light, dark] = edge.ends.map(|end| components[end as usize]);
        if edge.rule == Rule::Free && light != dark {
            edge.rule = if edge.used { Rule::Required } else { Rule::Banned };
            settled.push(index as u32);
        }
    }
}

/// An alternating cycle through a vertex needs both a used and an unused free edge there.
fn settle_by_degrees(cover: &mut Cover, settled: &mut Vec<u32>) {
    let mut waiting: Vec<u32> = (0..cover.len() as u32).collect();
    while let Some(vertex) = waiting.pop() {
        let has = |used| cover.edges_at(vertex).iter().any(|&edge| cover.is_free(edge, used));
        if has(true) == has(false) {
            continue;
        }
        for slot in 0..cover.edges_at(vertex).len() {
            let index = cover.edges_at(vertex)[slot];
            let edge = &mut cover.edges[index as usize];
            if edge.rule == Rule::Free {
                edge.rule = if edge.used { Rule::Required } else { Rule::Banned };
                settled.push(index);
                waiting.push(edge.across(vertex));
            }
        }
    }
}

/// Whether the edges that are not banned hold together when any one vertex is removed.
pub(super) fn is_biconnected(cover: &Cover) -> bool {
    let (mut root_children, mut has_cut) = (0, false);
    let follows = |edge: u32, _| cover.edges[edge as usize].rule != Rule::Banned;
    let trees = low_links(cover, follows, |search, _, parent, low| match parent {
        Some(0) => root_children += 1,
        Some(parent) => has_cut |= low >= search.numbers[parent as usize],
        None => {}
    });
    trees == 1 && root_children == 1 && !has_cut
}
