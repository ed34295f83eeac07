//! Chooses the edges inside a rectangle anew, with all others left as they are.

use super::beam::{Beam, Bond, Piece, Site};
use super::cover::Cover;
use super::network::{FIRST_CELL, NONE, Network, SINK, SOURCE};
use super::prices::Prices;
use crate::rng::StableRng;

/// Scores are whole numbers, with so many to a unit of price.
const SCALE: f32 = 4096.0;
/// The score for leaving out a checkpoint.
const MISSED: i64 = -1 << 40;
const OUTSIDE: u16 = u16::MAX;

/// How a window is solved.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// The price of a stray cycle.
    pub(super) penalty: f32,
    /// The worth of each cell is changed at random by up to this, so that ties fall anew.
    pub(super) noise: f32,
    /// How many states are kept.
    pub(super) width: usize,
}

/// A cover that is being improved, and what guides that.
pub(super) struct Draft<'a> {
    pub(super) network: &'a Network,
    pub(super) prices: &'a Prices,
    pub(super) cover: &'a mut Cover,
    pub(super) rng: &'a mut StableRng,
}

#[derive(Default)]
pub(super) struct Windows {
    /// The usual length of the shorter side, in cells.
    side: f32,
    /// The vertices of the window, in the order in which they are settled.
    vertices: Vec<u32>,
    /// For each vertex its place among those, or `OUTSIDE`.
    sites: Vec<u16>,
    piece: Piece,
    beam: Beam,
}

impl Windows {
    pub(super) fn new(network: &Network) -> Self {
        // The more loops there are to a cell, the more states a side has.
        let moves = network.edges.iter().filter(|edge| edge.ends[0] >= FIRST_CELL).count();
        let loops = (moves as f32 / network.len() as f32 - 1.0).max(0.05);
        let side = (7.0 / loops.sqrt()).max(5.0);
        Self { side, sites: vec![OUTSIDE; network.len()], ..Self::default() }
    }

    /// The steps so far, each of some tens of nanoseconds.
    pub(super) fn work(&self) -> u64 {
        self.beam.work
    }

    /// Improves a mended cover, or changes it for one as good, in a random window around `focus`.
    pub(super) fn improve(&mut self, draft: &mut Draft, focus: u32, manner: Manner) {
        let mut side = (self.side * (0.7 + 0.6 * fraction(draft.rng))) as usize;
        loop {
            self.frame(draft, focus, side);
            self.cut_out(draft, manner.noise);
            self.pair_ends(draft.cover);
            let penalty = (manner.penalty * SCALE) as i64;
            let is_solved = self.beam.improve(&mut self.piece, penalty, manner.width);
            if is_solved {
                self.paste(draft.cover);
            }
            self.beam.work += 8 * self.vertices.len() as u64 + 8;
            self.vertices.drain(..).for_each(|vertex| self.sites[vertex as usize] = OUTSIDE);
            if is_solved {
                return;
            }
            side = side * 5 / 6;
        }
    }

    /// Picks the vertices, line by line in one of the four directions.
    fn frame(&mut self, Draft { network, cover, rng, .. }: &mut Draft, focus: u32, side: usize) {
        let (cols, rows) = (network.cols, network.vertex_of.len() / network.cols);
        let cell = network.vertices[focus as usize].cell as usize;
        let (is_upright, is_backwards) = (rng.below(2) == 0, rng.below(2) == 0);
        let long_side = (side as f32 * 1.7) as usize;
        let mut span = |centre: usize, len: usize, all: usize| {
            let before = len / 4 + rng.below(len / 2 + 1);
            let first = centre.saturating_sub(before).min(all.saturating_sub(len));
            first..all.min(first + len)
        };
        let (lines, along, strides) = match is_upright {
            true => (span(cell / cols, long_side, rows), span(cell % cols, side, cols), (cols, 1)),
            false => (span(cell % cols, long_side, cols), span(cell / cols, side, rows), (1, cols)),
        };
        let cells =
            lines.flat_map(|line| along.clone().map(move |at| line * strides.0 + at * strides.1));
        let (vertices, sites) = (&mut self.vertices, &mut self.sites);
        vertices.extend(cells.map(|cell| network.vertex_of[cell]).filter(|&vertex| vertex != NONE));
        if is_backwards {
            vertices.reverse();
        }
        vertices.iter().for_each(|&vertex| sites[vertex as usize] = 0);
        for (end, other) in [(SOURCE, SINK), (SINK, SOURCE)] {
            if sites[cover.after(other, end) as usize] != OUTSIDE {
                vertices.push(end);
                sites[end as usize] = 0;
            }
        }
        // A vertex with two edges out of the window has no choice.
        let mut count = 0;
        vertices.retain(|&vertex| {
            let is_outside = |&next: &u32| sites[next as usize] == OUTSIDE;
            let stays = cover.neighbours(vertex).filter(is_outside).count() < 2;
            sites[vertex as usize] = if stays { count } else { OUTSIDE };
            count += u16::from(stays);
            stays
        });
    }

    fn cut_out(&mut self, Draft { network, prices, cover, rng }: &mut Draft, noise: f32) {
        let Piece { sites, bonds } = &mut self.piece;
        sites.clear();
        bonds.clear();
        for (site, &vertex) in (0..).zip(&self.vertices) {
            let idle = match network.vertices[vertex as usize].is_required {
                true => MISSED,
                false => ((2.0 * fraction(rng) - 1.0) * noise * SCALE) as i64,
            };
            sites.push(Site { mate: None, idle });
            let links = if vertex < FIRST_CELL { &[] } else { network.links(vertex) };
            for link in links {
                let later = self.sites[link.to as usize];
                if later == OUTSIDE || later < site {
                    continue;
                }
                let weight = network.edges[link.edge as usize].weight as f32 / network.unit;
                let weight = (weight * SCALE) as i64 + rng.below(32) as i64;
                let first = (prices.first_share[link.edge as usize] * SCALE) as i32;
                let own = if vertex < link.to { first.into() } else { weight - i64::from(first) };
                let is_used = cover.has(vertex, link.to);
                bonds.push(Bond { sites: [site, later], shares: [own, weight - own], is_used });
            }
        }
    }

    /// Follows the edges out of the window until they come back. All are followed at one pace, so
    /// that the longest way round need not be finished: its ends are the two that are left.
    fn pair_ends(&mut self, cover: &Cover) {
        let mut walks = Vec::new();
        for (site, &vertex) in (0..).zip(&self.vertices) {
            let leaves =
                |&next: &u32| self.sites[next as usize] == OUTSIDE || vertex.max(next) == SINK;
            walks.extend(cover.neighbours(vertex).find(leaves).map(|next| (site, vertex, next)));
        }
        let sites = &mut self.piece.sites;
        let mut pair = |one: u16, other: u16| {
            sites[usize::from(one)].mate = Some(other);
            sites[usize::from(other)].mate = Some(one);
        };
        while walks.len() > 2 {
            self.beam.work += 2 * walks.len() as u64;
            // The two walks of one way round come home in the same turn.
            walks.retain_mut(|(site, before, vertex)| {
                for _ in 0..16 {
                    if self.sites[*vertex as usize] != OUTSIDE {
                        pair(*site, self.sites[*vertex as usize]);
                        return false;
                    }
                    (*before, *vertex) = (*vertex, cover.after(*before, *vertex));
                }
                true
            });
        }
        if let [one, other] = walks[..] {
            pair(one.0, other.0);
        }
    }

    fn paste(&self, cover: &mut Cover) {
        for adding in [false, true] {
            for bond in self.piece.bonds.iter().filter(|bond| bond.is_used == adding) {
                let [one, other] = bond.sites.map(|site| self.vertices[usize::from(site)]);
                match (cover.has(one, other), adding) {
                    (true, false) => cover.remove(one, other),
                    (false, true) => cover.add(one, other),
                    _ => {}
                }
            }
        }
    }
}

/// Uniform from 0 to 1.
fn fraction(rng: &mut StableRng) -> f32 {
    (rng.word() >> 40) as f32 / (1 << 24) as f32
}
