//! Half a row as a network: which state leads to which, tile by tile.
//!
//! A node is a class of the idle half with a word of the half at work. Its count is the sum over
//! the arrows that lead to it. With the arrows turned round, the same network counts the ways to
//! finish a path.

use hashbrown::HashMap;

use super::grid::HalfRow;
use super::handover::placings;
use super::idle::{Change, Class};
use super::word::{self, Kind, Next, WHOLE, Word};
use crate::GaveUp;

/// In place of a node that nothing leads to, or a pattern that cannot occur.
pub(super) const ABSENT: u32 = u32::MAX;

pub(super) struct Flow {
    /// For each class, before and after the half row.
    pub(super) ports: Vec<[Port; 2]>,
    /// Two for each tile. The first gathers the states that become alike; in the second a piece
    /// goes on down or to the right.
    pub(super) layers: Vec<Layer>,
    /// The changes that occur, each with the class that it befalls.
    pub(super) links: Vec<(usize, Change)>,
}

/// The states of one class at one end of a half row.
#[derive(Default)]
pub(super) struct Port {
    pub(super) patterns: Vec<OwnPattern>,
    /// For each pattern, the node of each placing.
    pub(super) nodes: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct OwnPattern {
    pub(super) labels: Word,
    /// How many edges are in columns, and whether one more runs between the halves.
    pub(super) edges: usize,
    pub(super) across: bool,
}

pub(super) struct Layer {
    /// How many nodes there are before and after it.
    pub(super) nodes: [usize; 2],
    pub(super) arrows: Vec<Arrow>,
}

#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub(super) ends: [u32; 2],
    pub(super) classes: [u8; 2],
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Plain,
    /// The paths that take it leave the tile out.
    LeftOut,
    /// It leads to another pattern of the idle half, by this one of the flow's links.
    Link(u16),
}

type Node = (u8, Word);

impl Flow {
    /// `classes` ascend.
    pub(super) fn new(
        half: &HalfRow,
        classes: &[Class],
        check: &dyn Fn() -> Result<(), GaveUp>,
    ) -> Result<Self, GaveUp> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut flow = Self { ports: Vec::new(), layers: Vec::new(), links: Vec::new() };
        for (index, &class) in (0..).zip(classes) {
            let before = Port::new(half, class, 0, |word| {
                nodes.push((index, word));
                nodes.len() as u32 - 1
            });
            flow.ports.push([before, Port::default()]);
        }
        for at in 0..half.tiles.len() {
            check()?;
            nodes = flow.gather(half, classes, at, &nodes);
            flow.scatter(at, &mut nodes);
        }
        let numbers: HashMap<Node, u32> = nodes.into_iter().zip(0..).collect();
        for ((index, &class), ports) in (0..).zip(classes).zip(&mut flow.ports) {
            let node = |word| numbers.get(&(index, word)).copied().unwrap_or(ABSENT);
            ports[1] = Port::new(half, class, 1, node);
        }
        Ok(flow)
    }

    /// Steps each node over the tile `at`, beside the stand-in of its class.
    fn gather(
        &mut self,
        half: &HalfRow,
        classes: &[Class],
        at: usize,
        nodes: &[Node],
    ) -> Vec<Node> {
        let (tile, own_len) = (half.tiles[at], half.tiles.len() + 1);
        let started = half.started || half.tiles[..at].iter().any(|tile| tile.kind == Kind::Start);
        let facing = |idle, len| if half.right { word::mirrored(idle, len) } else { idle };
        let stand_ins: Vec<(Word, usize)> = classes.iter().map(|class| class.stand_in()).collect();
        let mut numbers: HashMap<Node, u32> = HashMap::with_capacity(nodes.len());
        let (mut gathered, mut arrows) = (Vec::new(), Vec::with_capacity(nodes.len() * 5 / 4));
        for (from, &(class, own)) in (0..).zip(nodes) {
            let mut lead = |node: Node, role| {
                let to = *numbers.entry(node).or_insert_with(|| {
                    gathered.push(node);
                    gathered.len() as u32 - 1
                });
                arrows.push(Arrow { ends: [from, to], classes: [class, node.0], role });
            };
            if own == WHOLE || tile.kind == Kind::Exit && own >> (2 * at) & 15 == 0 {
                lead((class, own), Role::LeftOut);
            }
            if own == WHOLE {
                continue;
            }
            let (stand_in, idle_len) = stand_ins[usize::from(class)];
            let (own_at, idle_at) = if half.right { (idle_len, 0) } else { (0, own_len) };
            let both = own << (2 * own_at) | facing(stand_in, idle_len) << (2 * idle_at);
            let part =
                |word: Word, at: usize, len: usize| word >> (2 * at) & ((1 << (2 * len)) - 1);
            match word::step(both, own_at + at, tile, started) {
                Next::Nothing => {}
                Next::One(WHOLE) => lead((class, WHOLE), Role::Plain),
                Next::Bare => {
                    lead((class, own), Role::LeftOut);
                    lead((class, word::with_piece(own, at)), Role::Plain);
                }
                Next::One(next) => {
                    let own = part(next, own_at, own_len);
                    let idle = facing(part(next, idle_at, idle_len), idle_len);
                    let Some(change) = Change::between(stand_in, idle) else {
                        lead((class, own), Role::Plain);
                        continue;
                    };
                    let changed = classes[usize::from(class)].after(change);
                    if let Ok(changed) = classes.binary_search(&changed) {
                        lead((changed as u8, own), self.link(class.into(), change));
                    }
                }
            }
        }
        self.layers.push(Layer { nodes: [nodes.len(), gathered.len()], arrows });
        gathered
    }

    fn link(&mut self, class: usize, change: Change) -> Role {
        let known = self.links.iter().position(|&link| link == (class, change));
        Role::Link(known.unwrap_or_else(|| {
            self.links.push((class, change));
            self.links.len() - 1
        }) as u16)
    }

    /// Each node keeps its number, and those with one edge out of the tile get a twin.
    fn scatter(&mut self, at: usize, nodes: &mut Vec<Node>) {
        let before = nodes.len();
        let mut arrows = Vec::with_capacity(before * 3 / 2);
        for from in 0..before as u32 {
            let (class, own) = nodes[from as usize];
            let arrow = |to| Arrow { ends: [from, to], classes: [class; 2], role: Role::Plain };
            arrows.push(arrow(from));
            if (1..4).contains(&(own >> (2 * at) & 15)) {
                arrows.push(arrow(nodes.len() as u32));
                nodes.push((class, word::turned_right(own, at)));
            }
        }
        self.layers.push(Layer { nodes: [before, nodes.len()], arrows });
    }
}

impl Port {
    /// Before the half row for `end` 0, and after it for 1.
    fn new(half: &HalfRow, class: Class, end: usize, mut node: impl FnMut(Word) -> u32) -> Self {
        let mut port = Self::default();
        let Some(terminals) = half.terminals[end].less(class.terminals) else { return port };
        let cols = half.tiles.len();
        for (edges, masks) in placings(cols).iter().enumerate() {
            for across in (0..=u64::from(half.has_across(end))).map(|across| across == 1) {
                let len = edges + usize::from(across);
                let patterns = match class.is_empty {
                    true => terminals.patterns(len),
                    false if half.right => terminals.endings(class.reaching, len),
                    false => {
                        let endings = terminals.endings(class.reaching, len).into_iter();
                        endings.map(|ending| word::mirrored(ending, len)).collect()
                    }
                };
                for labels in patterns {
                    port.patterns.push(OwnPattern { labels, edges, across });
                    port.nodes.extend(masks.iter().map(|mask| {
                        let across = u64::from(across);
                        let places = [mask << 1 | across, mask | across << cols][end];
                        node(word::laid_out(labels, places))
                    }));
                }
            }
        }
        port
    }
}
