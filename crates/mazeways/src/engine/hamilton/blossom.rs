//! Gives two more vertices of a cover an edge each, in a graph that has odd cycles.
//!
//! This is Edmonds's search for an augmenting path, on Tutte's gadget. Each vertex has two *seats*
//! and each free edge two *halves*. The halves of an unused edge are matched to each other, and
//! those of a used edge to a seat at either end. The matching is read from the edges, not stored.

use super::edges::{Edge, NONE, Rule};
use crate::graph::Incidence;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unseen,
    Outer,
    Inner,
}

#[derive(Clone, Copy)]
struct Node {
    label: Label,
    mate: u32,
    /// The node from which an unmatched link leads here.
    via: u32,
    /// Leads to the base of the node's blossom.
    base: u32,
    /// The last search for a common base that passed here.
    stamp: u32,
}

const UNSEEN: Node = Node { label: Label::Unseen, mate: NONE, via: NONE, base: NONE, stamp: 0 };

/// The scratch of the search. The seats of vertex `v` are the nodes `2v` and `2v + 1`, and the
/// halves follow them all.
#[derive(Default)]
pub(super) struct Blossoms {
    seats: u32,
    nodes: Vec<Node>,
    /// The nodes that are not `UNSEEN`, and the outer ones among them.
    touched: Vec<u32>,
    queue: Vec<u32>,
    stamp: u32,
}

impl Blossoms {
    pub(super) fn new(vertices: usize, edges: usize) -> Self {
        let nodes = vec![UNSEEN; 2 * (vertices + edges)];
        Self { seats: 2 * vertices as u32, nodes, ..Self::default() }
    }

    /// How many nodes the last search looked at.
    pub(super) fn work(&self) -> usize {
        self.touched.len()
    }

    /// Flips free edges so that `from`, which lacks one, gains it. Returns the vertex that has
    /// gained one too.
    pub(super) fn augment(
        &mut self,
        edges: &mut [Edge],
        incidence: &Incidence<u32>,
        from: u32,
    ) -> Option<u32> {
        self.touched.drain(..).for_each(|node| self.nodes[node as usize] = UNSEEN);
        self.queue.clear();
        self.stamp = 0;
        self.seat(edges, incidence, from);
        self.make_outer(2 * from + 1);
        let mut head = 0;
        let end = 'search: loop {
            let node = *self.queue.get(head)?;
            head += 1;
            if let Some(half) = node.checked_sub(self.seats) {
                let edge = &edges[half as usize / 2];
                let vertex = edge.ends[half as usize % 2];
                self.seat(edges, incidence, vertex);
                if edge.used {
                    self.seat(edges, incidence, edge.across(vertex));
                }
                for next in [2 * vertex, 2 * vertex + 1, node ^ 1] {
                    if self.follow(node, next) {
                        break 'search next;
                    }
                }
                continue;
            }
            for &index in incidence.at(node / 2) {
                let edge = &edges[index as usize];
                if edge.rule == Rule::Free {
                    self.follow(node, self.half(edge, index, node / 2));
                }
            }
        };
        let mut node = end;
        while node != NONE {
            let partner = self.nodes[node as usize].via;
            let half = node.max(partner) - self.seats;
            edges[half as usize / 2].used = node.min(partner) < self.seats;
            node = self.nodes[partner as usize].mate;
        }
        Some(end / 2)
    }

    fn half(&self, edge: &Edge, index: u32, vertex: u32) -> u32 {
        self.seats + 2 * index + u32::from(edge.ends[1] == vertex)
    }

    /// Matches the seats of `vertex` to its used edges, unless this search has.
    fn seat(&mut self, edges: &[Edge], incidence: &Incidence<u32>, vertex: u32) {
        if self.nodes[2 * vertex as usize].base != NONE {
            return;
        }
        let seats = [2 * vertex, 2 * vertex + 1];
        seats.into_iter().for_each(|seat| self.touch(seat, NONE));
        let used = incidence.at(vertex).iter().filter(|&&index| edges[index as usize].used);
        for (seat, &index) in seats.into_iter().zip(used) {
            let edge = &edges[index as usize];
            if edge.rule == Rule::Free {
                let half = self.half(edge, index, vertex);
                self.nodes[seat as usize].mate = half;
                self.touch(half, seat);
            } else {
                // The search passes over an inner node.
                self.nodes[seat as usize].label = Label::Inner;
            }
        }
    }

    fn touch(&mut self, node: u32, mate: u32) {
        self.nodes[node as usize] = Node { mate, base: node, ..UNSEEN };
        self.touched.push(node);
    }

    fn make_outer(&mut self, node: u32) {
        self.nodes[node as usize].label = Label::Outer;
        self.queue.push(node);
    }

    /// Follows the link from the outer node `from`. True if it leads to an empty seat. The halves
    /// of used edges have been seated, so one that is new is matched to its twin.
    fn follow(&mut self, from: u32, to: u32) -> bool {
        if self.nodes[to as usize].base == NONE {
            self.touch(to, to ^ 1);
            self.touch(to ^ 1, to);
        }
        let Node { label, mate, .. } = self.nodes[to as usize];
        if label == Label::Unseen {
            self.nodes[to as usize].label = Label::Inner;
            self.nodes[to as usize].via = from;
            if mate == NONE {
                return true;
            }
            self.make_outer(mate);
        } else if label == Label::Outer && self.base(from) != self.base(to) {
            let base = self.common_base(from, to);
            self.shrink(from, to, base);
            self.shrink(to, from, base);
        }
        false
    }

    fn base(&mut self, mut node: u32) -> u32 {
        while self.nodes[node as usize].base != node {
            let above = self.nodes[self.nodes[node as usize].base as usize].base;
            self.nodes[node as usize].base = above;
            node = above;
        }
        node
    }

    /// The first blossom that the ways from both nodes to the root share.
    fn common_base(&mut self, mut one: u32, mut other: u32) -> u32 {
        self.stamp += 1;
        loop {
            if one != NONE {
                let base = self.base(one);
                let node = &mut self.nodes[base as usize];
                if std::mem::replace(&mut node.stamp, self.stamp) == self.stamp {
                    return base;
                }
                let mate = node.mate;
                one = if mate == NONE { NONE } else { self.nodes[mate as usize].via };
            }
            std::mem::swap(&mut one, &mut other);
        }
    }

    /// Takes the nodes from `node` up to `base` into its blossom, which is closed by `via`.
    fn shrink(&mut self, mut node: u32, mut via: u32, base: u32) {
        let mut members = Vec::new();
        while self.base(node) != base {
            self.nodes[node as usize].via = via;
            via = self.nodes[node as usize].mate;
            if self.nodes[via as usize].label == Label::Inner {
                self.make_outer(via);
            }
            members.extend([self.base(node), self.base(via)]);
            node = self.nodes[via as usize].via;
        }
        members.into_iter().for_each(|member| self.nodes[member as usize].base = base);
    }
}
