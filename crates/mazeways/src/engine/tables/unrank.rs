//! Finds the solution with a given rank, in the order of the tables, by going down the tree.
//!
//! The ways of a row are those of its pairs of children's rows, in the order of the join. So a rank
//! names one pair, and divided by the ways of its second row it gives a rank in each child.

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_integer::Integer;

use super::decomposition::Decomposition;
use super::memory::Stage;
use super::table::Key;
use super::values::big;
use crate::GaveUp;
use crate::message::stages;

/// One solution's part in a cluster: the `rank`-th of the ways of `weight` in a row.
struct RankRequest {
    row: usize,
    weight: u64,
    rank: BigUint,
    solution: usize,
}

/// The requests for one row and length, the lowest rank last, and the ways passed so far.
struct Queue {
    requests: Vec<RankRequest>,
    weight: u64,
    passed: BigUint,
}

impl Decomposition {
    /// The edges, with their keys, of each solution asked for as `(weight, rank)`. All are found in one pass, and
    /// none depends on the others. The tree must have kept all its tables.
    pub(super) fn solutions(
        &self,
        asked: Vec<(u64, BigUint)>,
    ) -> Result<Vec<Vec<(u32, Key)>>, GaveUp> {
        let mut solutions = vec![Vec::new(); asked.len()];
        let row = self.solved_row(self.table(self.root())).unwrap_or(0);
        let request = |((weight, rank), solution)| RankRequest { row, weight, rank, solution };
        let mut stack =
            vec![(self.root(), Vec::from_iter(asked.into_iter().zip(0..).map(request)))];
        let mut done = 0;
        while let Some((node, requests)) = stack.pop() {
            done += 1;
            if self.is_leaf(node) {
                for RankRequest { row, solution, .. } in requests {
                    let key = self.table(node).keys[row];
                    solutions[solution].extend((key != Key::default()).then_some((node, key)));
                }
            } else {
                let stage = (&stages::TABLES_TRACED, done, self.children.len() as u64);
                let parts = self.split(node, requests, stage)?;
                stack.extend(self.children[node as usize].into_iter().zip(parts));
            }
        }
        Ok(solutions)
    }

    /// Turns the requests for a node into requests for its two children.
    fn split(
        &self,
        node: u32,
        mut requests: Vec<RankRequest>,
        stage: Stage,
    ) -> Result<[Vec<RankRequest>; 2], GaveUp> {
        let join = self.pair_up(node, stage)?;
        let mut parts = [Vec::with_capacity(requests.len()), Vec::with_capacity(requests.len())];
        requests
            .sort_unstable_by(|a, b| (b.row, b.weight, &b.rank).cmp(&(a.row, a.weight, &a.rank)));
        let mut queues: HashMap<&Key, Vec<Queue>> = HashMap::new();
        for request in requests {
            let for_row = queues.entry(&self.table(node).keys[request.row]).or_default();
            let (weight, passed) = (request.weight, BigUint::ZERO);
            match for_row.last_mut().filter(|queue| queue.weight == weight) {
                Some(queue) => queue.requests.push(request),
                None => for_row.push(Queue { weight, requests: vec![request], passed }),
            }
        }
        join.pairs_making(&mut queues, |queues, first, second| {
            let (one, other) = (join.tables[0].value(first), join.tables[1].value(second));
            for queue in queues.iter_mut().filter(|queue| !queue.requests.is_empty()) {
                self.measure.shares(queue.weight, one, other, |weight, ways, other_ways| {
                    let other_ways = big(other_ways);
                    let end = &queue.passed + big(ways) * &other_ways;
                    while let Some(request) = queue.requests.pop_if(|request| request.rank < end) {
                        let (rank, other_rank) =
                            (request.rank - &queue.passed).div_rem(&other_ways);
                        parts[0].push(RankRequest { row: first, weight, rank, ..request });
                        let (weight, rank) = (queue.weight - weight, other_rank);
                        parts[1].push(RankRequest { row: second, weight, rank, ..request });
                    }
                    queue.passed = end;
                });
            }
        })?;
        parts.rotate_left(usize::from(join.swapped));
        Ok(parts)
    }
}
