//! Solves one block of the construction.
//!
//! A block joins its parent as a detour. The parent gives up a move `a`-`b` at its corner, and the
//! knight goes `a`, `A`, through every square of the child, `B`, `b`:
//!
//! ```text
//!   parent   child            parent   child
//!    . . a | . . .             . . a | . . .
//!    . . . | B . .             . . . | . A .
//!    . b . | A . .             . b . | . . .
//!    . . . | . . .             . . . | B . .
//!    . . . | . . .
//!     any other side            a side of 4, with its mirror image
//! ```
//!
//! A tour of a board with a side of 4 falls into two halves that meet once. Each half takes its
//! own detour, so such a block has two.

use crate::engine::hamilton::BipartiteGraph;
use crate::grid::Step;
use crate::{Budget, Cell, Moves};

/// No block has a longer side.
pub(super) const PITCH: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Up,
    Right,
    Down,
    Left,
}

/// How the tour enters a block.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    Start {
        cell: Cell,
        closed: bool,
    },
    /// The block lies on this side of its parent.
    Child(Side),
}

/// The way through a block. Moves are numbered in knight move order, so `way ^ 4` undoes `way`.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    /// For each square, the exclusive or of its two moves: one of them gives the other.
    pub(super) turns: [u8; PITCH * PITCH],
    /// In the start's block, the move from which the start's turn gives the first one.
    pub(super) before_start: u8,
}

type Spot = (isize, isize);

/// `[a, A]` and `[b, B]` of one detour, as a row and a column of the block in hand.
type Detour = [[Spot; 2]; 2];

/// The detours across `side` of a block or, if `entering`, those that lead into it.
fn detours(side: Side, (rows, cols): (usize, usize), entering: bool) -> Vec<Detour> {
    let (rows, cols) = (rows as isize, cols as isize);
    let (length, depth) =
        if matches!(side, Side::Up | Side::Down) { (cols, rows) } else { (rows, cols) };
    let turned = |(along, out): Spot| {
        let out = if entering { out - depth } else { out };
        match side {
            Side::Right => (along, cols + out),
            Side::Down => (rows + out, cols - 1 - along),
            Side::Left => (rows - 1 - along, -1 - out),
            Side::Up => (-1 - out, along),
        }
    };
    let to_the_right: &[Detour] = match length {
        4 => &[[[(0, -1), (1, 1)], [(2, -2), (3, 0)]], [[(3, -1), (2, 1)], [(1, -2), (0, 0)]]],
        _ => &[[[(0, -1), (2, 0)], [(2, -2), (1, 0)]]],
    };
    to_the_right.iter().map(|detour| detour.map(|jump| jump.map(turned))).collect()
}

/// The pattern of a block with children on the given sides; `None` if it has none.
pub(super) fn solve(size: (usize, usize), entry: Entry, children: &[Side]) -> Option<Pattern> {
    let (rows, cols) = (size.0 as isize, size.1 as isize);
    let squares: Vec<Spot> = (0..rows * cols).map(|at| (at / cols, at % cols)).collect();
    let exits: Vec<Detour> = children.iter().flat_map(|&side| detours(side, size, false)).collect();
    let mut pattern = Pattern { turns: [0; PITCH * PITCH], before_start: 0 };
    match entry {
        Entry::Start { cell, closed } => {
            let start = (cell.row as isize, cell.col as isize);
            let route = route(&squares, start, closed, None, &exits)?;
            pattern.trace(&route, &exits);
            if closed {
                let last = route[route.len() - 1];
                pattern.trace(&[last, start], &exits);
                pattern.before_start = way(start, jump_to(start, last, &exits));
            }
        }
        Entry::Child(side) => {
            let entries = detours(side, size, true);
            let across =
                |spot: Spot| if matches!(side, Side::Up | Side::Down) { spot.1 } else { spot.0 };
            let half =
                |spot: Spot| (spot.0 + spot.1 + isize::from(matches!(across(spot), 1 | 2))) % 2;
            for &[[from, first], [to, last]] in &entries {
                let mut squares = squares.clone();
                squares.retain(|&spot| entries.len() == 1 || half(spot) == half(first));
                pattern.trace(&route(&squares, first, false, Some(last), &exits)?, &exits);
                pattern.add(first, from);
                pattern.add(last, to);
            }
        }
    }
    Some(pattern)
}

/// A way over `squares`, which are sorted, that has the moves which `exits` replace.
fn route(
    squares: &[Spot],
    first: Spot,
    closed: bool,
    last: Option<Spot>,
    exits: &[Detour],
) -> Option<Vec<Spot>> {
    let vertex = |spot: Spot| squares.binary_search(&spot).ok().map(|at| at as u32);
    let mut bipartite = BipartiteGraph::default();
    for &(row, col) in squares {
        bipartite.add_vertex(Cell::new(row as usize, col as usize).is_light());
    }
    for (index, &from) in squares.iter().enumerate() {
        for step in Moves::KNIGHT.steps().iter().filter(|step| step.down > 0) {
            let to = (from.0 + isize::from(step.down), from.1 + isize::from(step.right));
            if let Some(other) = vertex(to) {
                bipartite.add_edge(index as u32, other, jump_to(from, to, exits) != to);
            }
        }
    }
    let (first, unlimited) = (vertex(first)?, Budget::new());
    let found = match closed {
        true => bipartite.cycle(first, &unlimited),
        false => bipartite.path(
            first,
            |end| last.is_none_or(|last| squares[end as usize] == last),
            &unlimited,
        ),
    };
    Some(found.ok()??.into_iter().map(|vertex| squares[vertex as usize]).collect())
}

/// Where the knight really goes on its way from `from` to `to`.
fn jump_to(from: Spot, to: Spot, exits: &[Detour]) -> Spot {
    let mut both_ways = exits.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
    both_ways.find(|(one, other)| (one[0], other[0]) == (from, to)).map_or(to, |(one, _)| one[1])
}

fn way(from: Spot, to: Spot) -> u8 {
    let step = Step { down: (to.0 - from.0) as i8, right: (to.1 - from.1) as i8 };
    Moves::KNIGHT.way(step) as u8
}

impl Pattern {
    fn add(&mut self, from: Spot, to: Spot) {
        self.turns[from.0 as usize * PITCH + from.1 as usize] ^= way(from, to);
    }

    fn trace(&mut self, route: &[Spot], exits: &[Detour]) {
        for pair in route.windows(2) {
            self.add(pair[0], jump_to(pair[0], pair[1], exits));
            self.add(pair[1], jump_to(pair[1], pair[0], exits));
        }
    }
}
