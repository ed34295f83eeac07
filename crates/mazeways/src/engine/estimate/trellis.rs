//! The runs of the transducer over one row: its states at each cut, and its steps in each tile.

use std::ops::RangeInclusive;

use super::chain::{PerSector, Site, cutoffs, per_sector};
use super::tiling::{DOWN, RIGHT, Tile};
use super::transducer::Transducer;
use super::word::{Sector, Symbol};

const NONE: u32 = u32::MAX;

/// What one row does to the words.
pub(super) struct Row<'a> {
    /// The words above it.
    pub(super) chain: &'a [Site],
    pub(super) tiles: &'a [Tile],
    /// The gauges of the edges above and below.
    pub(super) above: &'a [f64],
    pub(super) below: &'a [f64],
    /// How many ends of a path can lie in it or above it.
    pub(super) ends: RangeInclusive<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// The runs after which the path goes on below.
    Continue,
    /// The runs in which the path becomes whole.
    Finish,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    state: u32,
    old: u8,
    new: u8,
    /// Whether it lies on a run that matters.
    pub(super) is_kept: bool,
    /// Roughly the squared value of all that leads to it.
    weight: f64,
}

impl Node {
    /// The sector of the word above.
    pub(super) fn old_sector(&self) -> Sector {
        self.old.into()
    }

    /// The sector of the word below.
    pub(super) fn new_sector(&self) -> Sector {
        self.new.into()
    }
}

/// A step from a node at one cut to a node at the next.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) above: Symbol,
    pub(super) below: Symbol,
    pub(super) goes_right: bool,
}

#[derive(Default)]
pub(super) struct Trellis {
    pub(super) transducer: Transducer,
    pub(super) nodes: Vec<Vec<Node>>,
    /// In the order of the nodes that they leave.
    pub(super) links: Vec<Vec<Link>>,
    /// For each state, its node at the cut that is being made.
    places: Vec<u32>,
}

impl Row<'_> {
    /// For each symbol above and below, the change of gauge in column `col`.
    pub(super) fn factors(&self, col: usize) -> [[f64; 4]; 4] {
        let (above, below) = (self.above[col].recip(), self.below[col]);
        let both = above * below;
        let used = [above, both, both, both];
        [[1.0, below, below, below], used, used, used]
    }
}

impl Trellis {
    /// Follows the runs that read the words above `row`, but not those far lighter than `threshold`.
    pub(super) fn build(&mut self, row: &Row, purpose: Purpose, threshold: f64) {
        let chain = row.chain;
        self.nodes.resize_with(chain.len() + 1, Vec::new);
        self.links.resize_with(chain.len(), Vec::new);
        self.nodes[0] = vec![Node { state: 0, old: 0, new: 0, is_kept: true, weight: 1.0 }];
        for col in 0..chain.len() {
            self.extend(row, col, purpose);
            let nodes = &mut self.nodes[col + 1];
            let mut totals: PerSector<f64> = per_sector();
            nodes.iter().for_each(|node| totals[node.new_sector()] += node.weight);
            let (least, all) = (cutoffs(&totals, 1.0), totals.iter().sum::<f64>());
            for node in nodes {
                self.places[node.state as usize] = NONE;
                node.is_kept = node.weight > threshold * least[node.new_sector()];
                node.weight /= all;
            }
        }
        for node in &mut self.nodes[chain.len()] {
            let state = &self.transducer.states[node.state as usize];
            node.is_kept &= state.may_end_row()
                && match purpose {
                    Purpose::Continue => row.ends.contains(&state.ends.into()),
                    Purpose::Finish => state.is_finished(),
                };
        }
        self.prune();
    }

    fn extend(&mut self, row: &Row, col: usize, purpose: Purpose) {
        let [here, next] = &mut self.nodes[col..=col + 1] else { return };
        let links = &mut self.links[col];
        next.clear();
        links.clear();
        let finishes = purpose == Purpose::Finish;
        let forbidden = !row.tiles[col].allows | if finishes { DOWN } else { 0 };
        let factors = row.factors(col).map(|factors| factors.map(|factor| factor * factor));
        let most_ends = *row.ends.end() as u8;
        for (from, node) in (0..).zip(&*here).filter(|(_, node)| node.is_kept) {
            let (steps, states) = self.transducer.steps(node.state);
            if self.places.len() < states.len() {
                self.places.resize(states.len(), NONE);
            }
            let odds = &row.chain[col].odds[node.old_sector()];
            for step in steps.iter().filter(|step| step.needs & forbidden == 0) {
                let (above, below) = (step.above as usize, step.below as usize);
                let state = &states[step.to as usize];
                if odds[above] == 0.0 || state.ends > most_ends || state.is_finished() && !finishes
                {
                    continue;
                }
                let to = &mut self.places[step.to as usize];
                if *to == NONE {
                    *to = next.len() as u32;
                    let (old, new) = (state.old, state.new);
                    next.push(Node { state: step.to, old, new, is_kept: true, weight: 0.0 });
                }
                next[*to as usize].weight += node.weight * odds[above] * factors[above][below];
                let (above, below, goes_right) = (step.above, step.below, step.needs & RIGHT != 0);
                links.push(Link { from, to: *to, above, below, goes_right });
            }
        }
    }

    /// Keeps only the nodes and links from which kept nodes lead to the end of the row.
    pub(super) fn prune(&mut self) {
        for (col, links) in self.links.iter_mut().enumerate().rev() {
            let [here, next] = &mut self.nodes[col..=col + 1] else { return };
            links.retain(|link| here[link.from as usize].is_kept & next[link.to as usize].is_kept);
            here.iter_mut().for_each(|node| node.is_kept = false);
            links.iter().for_each(|link| here[link.from as usize].is_kept = true);
        }
    }

    pub(super) fn has_run(&self) -> bool {
        self.nodes[0][0].is_kept
    }
}
