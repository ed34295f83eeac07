//! What is left of a problem once a path has begun, as a problem of its own.
//!
//! It is often far narrower than the whole, so that it can be counted where the whole cannot.

use crate::engine::shortest::{Distances, Field};
use crate::graph::{Live, Problem};
use crate::grid::Goal;
use crate::{Budget, GaveUp};

/// The problem of the ways on from the last cell of `prefix`, which weighs so much; `None` if it is
/// plain that there are none. The rest of a cycle ends with its start.
///
/// The prefix must not end at an exit, and that of a cycle must have three cells or more.
pub(super) fn rest_of(
    problem: &Problem,
    prefix: &[u32],
    weight: u64,
    budget: &Budget,
) -> Result<Option<Problem>, GaveUp> {
    let Some((&head, behind)) = prefix.split_last() else { return Ok(Some(problem.clone())) };
    budget
        .afford(problem.graph.len() as u64 * 2 * (Field::BYTES_PER_CELL + Live::BYTES_PER_CELL))?;
    let mut graph = problem.graph.clone();
    let spent = Live::of_cells(&graph, behind.to_vec());
    let is_spent = |cell: u32| spent.place(cell).is_some();
    behind.iter().for_each(|&cell| graph.drop_moves_from(cell));
    let goal = if problem.goal == Goal::Anywhere { Goal::Anywhere } else { Goal::Exits };
    let mut exits = problem.distinct_exits();
    if problem.goal == Goal::Closed {
        graph.set_exit(prefix[0], true);
        exits.push(prefix[0]);
    }

    let weights = problem.weights.clone();
    let (least, most) = problem.allowed().into_inner();
    let distances = Distances::new(&graph, &weights, budget);
    let from_head = distances.from(vec![head])?;
    let to_exit = (goal == Goal::Exits).then(|| distances.to(exits)).transpose()?;
    let is_usable = |cell: u32| {
        let rest = to_exit.as_ref().map_or(0, |field| field.word(cell));
        let whole = weight.saturating_add(from_head.word(cell)).saturating_add(rest);
        !is_spent(cell) && whole < u64::MAX && whole <= most
    };
    let mut live = Live::new(&graph);
    let goes_on = if goal == Goal::Exits {
        is_usable(head)
            && live.search(&graph.with_opposites(budget)?, head, budget, |cell| !is_usable(cell))?
    } else {
        let others =
            problem.live.cells().iter().copied().filter(|&cell| cell != head && is_usable(cell));
        live = Live::of_cells(&graph, std::iter::once(head).chain(others).collect());
        live.cells().len() > 1
    };
    let checkpoints = problem.checkpoints.iter().copied();
    let checkpoints: Vec<u32> =
        checkpoints.filter(|&cell| cell != head && !is_spent(cell)).collect();
    if !goes_on
        || checkpoints.iter().any(|&cell| live.place(cell).is_none())
        || problem.visit_all && behind.len() + live.cells().len() < problem.live.cells().len()
    {
        return Ok(None);
    }
    live.restrict(&mut graph, budget)?;
    let before = weight - weights.of_start(head);
    Ok(Some(Problem {
        two_way: problem.is_directed().then(|| graph.with_opposites(budget)).transpose()?,
        graph,
        live,
        starts: vec![head],
        any_start: false,
        goal,
        in_order: problem.in_order && checkpoints.len() > 1,
        checkpoints,
        visit_all: problem.visit_all,
        weights,
        lengths: problem.lengths.as_ref().map(|_| least.saturating_sub(before)..=most - before),
    }))
}
