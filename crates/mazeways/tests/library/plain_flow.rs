//! The length of a shortest path through one checkpoint, by a textbook flow, for mazes that are too
//! large to list.

use std::collections::VecDeque;

use mazeways::Cell;

use super::plain::{End, Plain};

/// In cells, or their costs. The start, the checkpoint and the exits must be different open cells.
pub(crate) fn least_by_flow(plain: &Plain) -> Option<u64> {
    let (cols, checkpoint) = (plain.open[0].len(), plain.via[0]);
    let node = |cell: Cell| 2 * (cell.row * cols + cell.col);
    let cost = |cell: Cell| i64::from(plain.costs.get(&cell).copied().unwrap_or(1));
    let (any_exit, sink) = (2 * plain.cells().len(), 2 * plain.cells().len() + 1);
    // An arc is its head, its cost and whether it has room. Its reverse is beside it.
    let (mut arcs, mut leaving) = (Vec::new(), vec![Vec::new(); sink + 1]);
    let mut link = |from: usize, to: usize, cost: i64| {
        leaving[from].push(arcs.len());
        leaving[to].push(arcs.len() + 1);
        arcs.extend([(to, cost, true), (from, -cost, false)]);
    };
    let is_closed = plain.end == End::Closed;
    link(node(plain.start), sink, cost(plain.start));
    link(if is_closed { node(plain.start) } else { any_exit }, sink, 0);
    for cell in plain.cells().into_iter().filter(|&cell| plain.is_open(cell)) {
        if !is_closed && plain.exits.contains(&cell) {
            link(node(cell), any_exit, cost(cell));
        } else if cell != plain.start {
            link(node(cell), node(cell) + 1, cost(cell));
            plain.neighbours(cell).for_each(|next| link(node(cell) + 1, node(next), 0));
        }
    }
    let (source, mut total) = (node(checkpoint) + 1, cost(checkpoint));
    for _ in 0..2 {
        let mut best = vec![(i64::MAX, 0); sink + 1];
        best[source].0 = 0;
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((from, so_far)) = queue.pop_front() {
            for &arc in &leaving[from] {
                let (to, cost, has_room) = arcs[arc];
                if has_room && so_far == best[from].0 && so_far + cost < best[to].0 {
                    best[to] = (so_far + cost, arc);
                    queue.push_back((to, so_far + cost));
                }
            }
        }
        total += Some(best[sink].0).filter(|&cost| cost < i64::MAX)?;
        let mut at = sink;
        while at != source {
            let arc = best[at].1;
            (arcs[arc].2, arcs[arc ^ 1].2) = (false, true);
            at = arcs[arc ^ 1].0;
        }
    }
    Some(total as u64)
}

/// The length of `route`, which must be a path of `plain` through its checkpoints.
pub(crate) fn checked_length(plain: &Plain, route: &[Cell]) -> u64 {
    let is_closed = plain.end == End::Closed;
    let walk = [route, &route[..usize::from(is_closed)]].concat();
    assert!(walk.windows(2).all(|step| plain.neighbours(step[0]).any(|next| next == step[1])));
    assert_eq!(route.iter().collect::<std::collections::HashSet<_>>().len(), route.len());
    assert!(route[0] == plain.start && plain.via.iter().all(|cell| route.contains(cell)));
    let first_exit = route.iter().position(|cell| plain.exits.contains(cell));
    assert!(is_closed || first_exit == Some(route.len() - 1));
    plain.length(route) as u64
}
