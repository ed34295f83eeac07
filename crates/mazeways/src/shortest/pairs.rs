//! Distances between many pairs of cells, with the preparation shared.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use multiversion::multiversion;

use super::landmarks::{Bearings, Landmarks, MOST_LANDMARKS};
use super::peeled::{FAR, Peeled, Stop};
use crate::graph::Net;
use crate::grid::{Cost, STRAIGHT};
use crate::{Budget, Cell, Length, Maze, Result};

/// A search, and the placing of landmarks.
const BYTES_PER_CELL: u64 = 48;

/// An A* search of the core.
struct Search {
    graph: Peeled,
    landmarks: Landmarks,
    /// Twice the cost so far, plus 1 once the vertex has been expanded at that cost.
    costs: Vec<Cost>,
    reached: Vec<u32>,
    /// A rounded estimate above a vertex.
    open: BinaryHeap<Reverse<u64>>,
}

impl Maze {
    /// The length of a shortest path between the two cells of each pair; `None` where there is no
    /// path. The maze's own start and exits play no part. Fails if a cell is outside the grid.
    ///
    /// ```
    /// use mazeways::{Budget, Cell, Grid, Maze, Moves, Unit};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(9, 9)?.with_moves(Moves::EIGHT));
    /// let pairs = [(Cell::new(0, 0), Cell::new(1, 3))];
    /// let lengths = room.with_unit(Unit::Octile).distances_between(&pairs, &Budget::new())?;
    /// assert_eq!(lengths[0].unwrap().to_string(), "3.41421356");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn distances_between(
        &self,
        pairs: &[(Cell, Cell)],
        budget: &Budget,
    ) -> Result<Vec<Option<Length>>> {
        pairs.iter().try_for_each(|&(start, goal)| self.require_inside(&[start, goal]))?;
        let (grid, cells) = (self.grid(), self.grid().len() as u64);
        budget.afford(cells * BYTES_PER_CELL)?;
        let net = Net::of_grid(grid);
        let needed = Peeled::bytes(&net) + cells * BYTES_PER_CELL;
        budget.afford(needed)?;
        let affordable = budget.afford(needed + cells * size_of::<Bearings>() as u64).is_ok();
        let count = if affordable { (pairs.len() / 2).isqrt().min(MOST_LANDMARKS) } else { 0 };
        let graph = Peeled::new(net, &self.prices(), budget)?;
        let landmarks = Landmarks::new(&graph, count, budget)?;
        let mut search = Search {
            graph,
            landmarks,
            costs: vec![FAR; grid.len()],
            reached: Vec::new(),
            open: BinaryHeap::new(),
        };
        let length = |(done, &(start, goal)): (u64, &(Cell, Cell))| {
            budget.check("pairs answered", done, Some(pairs.len() as u64))?;
            let (best, stops) =
                search.graph.climb(grid.index(start) as u32, grid.index(goal) as u32);
            let cost = improve(&mut search, best, &stops);
            Ok((cost < FAR && grid.is_open(start)).then(|| Length::of_cost(cost, self.unit())))
        };
        (0..).zip(pairs).map(length).collect()
    }
}

/// The lesser of `best` and the cheapest way through the core between `stops`.
#[multiversion(targets("x86_64+avx2"))]
fn improve(search: &mut Search, mut best: Cost, stops: &[Stop]) -> Cost {
    let Search { graph, landmarks, costs, reached, open } = search;
    let side = |side: usize| {
        stops.iter().filter(move |stop| stop.1[side] < FAR).map(move |stop| (stop.0, stop.1[side]))
    };
    let goals: Vec<(u32, Cost)> = side(1).collect();
    let part = |vertex: u32| landmarks.parts[vertex as usize];
    for (start, cost) in
        side(0).filter(|start| goals.iter().any(|goal| part(goal.0) == part(start.0)))
    {
        costs[start as usize] = 2 * cost;
        reached.push(start);
        open.push(Reverse(start.into()));
    }
    // Vertices that are as good as the one at hand skip the heap, so ties are followed to the end.
    let mut as_good = Vec::new();
    loop {
        let from_heap = as_good.is_empty();
        let Some(Reverse(entry)) = as_good.pop().map(Reverse).or_else(|| open.pop()) else { break };
        let (rounded, vertex) = (entry >> 32, entry as u32);
        let state = costs[vertex as usize];
        if (rounded << landmarks.shift) + least_gain(best) > best {
            if from_heap {
                break;
            }
            continue;
        } else if state % 2 == 1 {
            continue;
        }
        costs[vertex as usize] += 1;
        best = goals
            .iter()
            .filter(|goal| goal.0 == vertex)
            .fold(best, |best, goal| best.min(state / 2 + goal.1));
        let known = reached.len();
        graph.links(vertex).for_each(|link| {
            if state / 2 + link.cost < costs[link.to as usize] / 2 {
                costs[link.to as usize] = state + 2 * link.cost;
                reached.push(link.to);
            }
        });
        // Apart from the branches below, so that the cache misses overlap.
        let mut rests = [FAR; 8];
        for &(goal, rest) in &goals {
            for (least, &next) in rests.iter_mut().zip(&reached[known..]) {
                *least = (*least).min(landmarks.bound(next, goal) + rest);
            }
        }
        for (&next, rest) in reached[known..].iter().zip(rests) {
            let next_rounded =
                ((costs[next as usize] / 2 + rest) >> landmarks.shift).min(u32::MAX.into());
            let entry = next_rounded << 32 | u64::from(next);
            if next_rounded <= rounded + 2 && next_rounded < u32::MAX.into() {
                as_good.push(entry)
            } else {
                open.push(Reverse(entry))
            }
        }
    }
    open.clear();
    reached.drain(..).for_each(|vertex| costs[vertex as usize] = FAR);
    best
}

/// A cheaper way is cheaper by at least this, since |a + b√2| > 1 / (3|b| + 1) for whole numbers.
#[inline]
fn least_gain(best: Cost) -> Cost {
    (STRAIGHT / 8) >> (best / STRAIGHT + 1).ilog2() >> 1 | 1
}
