//! Finds the solution with a given rank, in the order of the tables, by going down the tree.

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_integer::Integer;

use super::Tree;
use super::join::Join;
use super::table::Key;
use super::values::big;
use crate::GaveUp;

/// One solution's part in a cluster: the `rank`-th of the ways of `moves` moves in a row.
struct Wish {
    row: usize,
    moves: u32,
    rank: BigUint,
    solution: usize,
}

/// The wishes for one row and length, the lowest rank last, and the ways passed so far.
struct Queue {
    wishes: Vec<Wish>,
    moves: u32,
    passed: BigUint,
}

impl Tree {
    /// The edges of each solution asked for as `(moves, rank)`. All are found in one pass, and
    /// none depends on the others. The tree must have kept all its tables.
    pub(crate) fn solutions(&self, asked: Vec<(u32, BigUint)>) -> Result<Vec<Vec<u32>>, GaveUp> {
        let mut solutions = vec![Vec::new(); asked.len()];
        let wishes = asked.into_iter().enumerate().map(|(solution, (moves, rank))| Wish {
            row: 0,
            moves,
            rank,
            solution,
        });
        let (mut stack, mut done) = (vec![(self.root(), wishes.collect::<Vec<_>>())], 0);
        while let Some((node, wishes)) = stack.pop() {
            done += 1;
            if self.is_leaf(node) {
                let used =
                    wishes.iter().filter(|wish| self.table(node).keys[wish.row] != Key::default());
                used.for_each(|wish| solutions[wish.solution].push(node));
            } else {
                self.ledger.budget.check(
                    "tables traced",
                    done,
                    Some(self.children.len() as u64),
                )?;
                stack.extend(
                    self.children[node as usize].into_iter().zip(self.split(node, wishes)?),
                );
            }
        }
        Ok(solutions)
    }

    /// Turns the wishes for a node into wishes for its two children.
    fn split(&self, node: u32, mut wishes: Vec<Wish>) -> Result<[Vec<Wish>; 2], GaveUp> {
        let [one, other] = self.children[node as usize].map(|child| self.table(child));
        let join = Join::new(one, other, self.stubs, self.network.visit_all);
        let mut parts = [Vec::with_capacity(wishes.len()), Vec::with_capacity(wishes.len())];
        wishes.sort_unstable_by(|a, b| (b.row, b.moves, &b.rank).cmp(&(a.row, a.moves, &a.rank)));
        let mut queues: HashMap<&Key, Vec<Queue>> = HashMap::new();
        for wish in wishes {
            let for_row = queues.entry(&self.table(node).keys[wish.row]).or_default();
            match for_row.last_mut().filter(|queue| queue.moves == wish.moves) {
                Some(queue) => queue.wishes.push(wish),
                None => for_row.push(Queue {
                    moves: wish.moves,
                    wishes: vec![wish],
                    passed: BigUint::ZERO,
                }),
            }
        }
        let mut outlines: Vec<u64> = queues.keys().map(|key| join.seam.own_outline(key)).collect();
        outlines.sort_unstable();
        outlines.dedup();
        for own in outlines {
            join.pairs(join.rows_with(own), |first, second, key| {
                let values = (join.tables[0].value(first), join.tables[1].value(second));
                for queue in queues
                    .get_mut(key)
                    .into_iter()
                    .flatten()
                    .filter(|queue| !queue.wishes.is_empty())
                {
                    self.measure.shares(
                        queue.moves,
                        values.0,
                        values.1,
                        |moves, ways, other_ways| {
                            let other_ways = big(other_ways);
                            let end = &queue.passed + big(ways) * &other_ways;
                            while let Some(Wish { rank, solution, .. }) =
                                queue.wishes.pop_if(|wish| wish.rank < end)
                            {
                                let (rank, other_rank) =
                                    (rank - &queue.passed).div_rem(&other_ways);
                                parts[0].push(Wish { row: first, moves, rank, solution });
                                parts[1].push(Wish {
                                    row: second,
                                    moves: queue.moves - moves,
                                    rank: other_rank,
                                    solution,
                                });
                            }
                            queue.passed = end;
                        },
                    );
                }
                Ok(())
            })?;
        }
        parts.rotate_left(usize::from(join.swapped));
        Ok(parts)
    }
}
