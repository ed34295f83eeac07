//! Mazes with paths over every open cell.
//!
//! The floor is the cells of one path, the *stroke*, so there is always a solution. The stroke grows
//! and wriggles by small changes, and one that gives too many solutions is taken back. Only exact
//! counts decide, so a seed's maze does not depend on how they are found.

use std::collections::HashSet;

use num_bigint::BigUint;

use super::cells::toward;
use super::ends::{self, Ends};
use super::recipe::Recipe;
use super::scatter;
use crate::grid::Bits;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Grid, Maze, Result};

/// The time to fill a floor grows with the cube of its side.
pub(super) const LONGEST_SIDE: usize = 256;
const MOST_TRIES: u64 = 24;
/// The changes proposed for each cell, and so many more for each cell of the longer side.
const ROUNDS: (usize, usize) = (4, 3);
/// Where nothing is counted, rounds are cheap: there are up to so many times more.
const UNCOUNTED_ROUNDS: usize = 50;
/// One in so many chances to shrink is taken, which gets a stroke out of a jam.
const SHRINK_ODDS: usize = 12;

pub(super) fn maze(recipe: &Recipe, rng: &mut StableRng) -> Result<Maze> {
    let cells = recipe.size.0 * recipe.size.1;
    let (mut walls, allowed) = recipe.share(cells - 2);
    for _ in 0..MOST_TRIES {
        // The colours of the ends can call for one wall more.
        let found = search(recipe, cells - walls, rng)?;
        match found.filter(|maze| cells - maze.grid.open_cells() <= allowed.end() + 1) {
            Some(maze) if !recipe.wants_no_path() => return Ok(maze),
            Some(maze) if cells > 2 => return Ok(spoil(maze, rng)),
            _ => walls = (walls / 2).max(*allowed.start()),
        }
    }
    Err(recipe.give_up(MOST_TRIES))
}

/// The colours of the ends say whether a path has an odd number of cells, so with a cell more or
/// less none covers the floor.
fn spoil(mut maze: Maze, rng: &mut StableRng) -> Maze {
    let ends = [maze.start(), maze.course.exits[0]].map(|end| maze.grid.index(end));
    let [cell, _] = ends::draw([None, Some(ends[1])], maze.grid.len(), |cell| cell != ends[0], rng);
    maze.grid.set_open(cell, !maze.grid.open.get(cell));
    maze
}

/// The largest floor met, of up to `floor` cells, whose number of solutions is in range.
fn search(recipe: &Recipe, floor: usize, rng: &mut StableRng) -> Result<Option<Maze>> {
    let (strewn, ends) = scatter::strew(recipe, rng)?;
    let mut stroke = Stroke::new(recipe.size, ends, &scatter::cheapest_way(&strewn, ends, recipe)?);
    let solutions = |maze: &Maze| maze.paths().visit_all().budget(&recipe.budget).count();
    let proposals = strewn.len() * (ROUNDS.0 + ROUNDS.1 * recipe.size.0.max(recipe.size.1));
    let mut pacer = recipe.budget.pacer(&stages::CHANGES_TRIED);

    let Some(most) = recipe.most.as_ref().filter(|_| !recipe.wants_no_path()) else {
        for proposed in 0..UNCOUNTED_ROUNDS as u64 * proposals as u64 {
            pacer.advance(1)?;
            if proposed >= proposals as u64 && stroke.len + 2 > floor {
                break;
            } else if let Some(change) = stroke.propose(floor, rng) {
                stroke.apply(&change);
            }
        }
        let maze = stroke.maze();
        let is_enough = recipe.fewest <= 1u8.into() || solutions(&maze)? >= recipe.fewest;
        return Ok(is_enough.then_some(maze));
    };

    let mut best = (recipe.fewest <= BigUint::from(1u8)).then(|| stroke.maze());
    // A change that was taken back would mostly be so again, and counting is nearly all the work.
    let mut refused = HashSet::new();
    for proposed in 0..proposals {
        let is_full = best.as_ref().is_some_and(|best| best.grid.open_cells() + 2 > floor);
        if is_full && 2 * proposed > proposals {
            break;
        }
        let change = stroke.propose(floor, rng).filter(|change| !refused.contains(change));
        let Some(change) = change else { continue };
        pacer.advance(16 * strewn.len())?;
        stroke.apply(&change);
        let maze = stroke.maze();
        let count = solutions(&maze)?;
        if count > *most {
            stroke.apply(&Change { old: change.new.clone(), new: change.old.clone(), ..change });
            refused.insert(change);
        } else if count >= recipe.fewest
            && best.as_ref().is_none_or(|best| best.grid.open_cells() <= stroke.len)
        {
            best = Some(maze);
        }
    }
    Ok(best)
}

/// A path from the start to the exit, as a linked list.
struct Stroke {
    size: (usize, usize),
    ends: Ends,
    floor: Bits,
    next: Vec<usize>,
    len: usize,
}

/// Other cells between two cells of a stroke.
#[derive(PartialEq, Eq, Hash)]
struct Change {
    from: usize,
    to: usize,
    old: Vec<usize>,
    new: Vec<usize>,
}

impl Stroke {
    /// `way` runs from the exit to the start.
    fn new(size: (usize, usize), ends: Ends, way: &[usize]) -> Self {
        let cells = size.0 * size.1;
        let (mut floor, mut next) = (Bits::filled(cells, false), vec![ends[1]; cells]);
        floor.set(ends[1], true);
        for pair in way.windows(2) {
            floor.set(pair[1], true);
            next[pair[1]] = pair[0];
        }
        Self { size, ends, floor, next, len: way.len() }
    }

    fn maze(&self) -> Maze {
        ends::maze(Grid::from_bits(self.size.1, self.floor.clone()), self.ends)
    }

    /// Pushes a random move of the stroke to one side, if it then has `longest` cells at most.
    fn propose(&self, longest: usize, rng: &mut StableRng) -> Option<Change> {
        let from = rng.below(self.next.len());
        let after = |cell: usize| (cell != self.ends[1]).then(|| self.next[cell]);
        let second = after(from).filter(|_| self.floor.get(from))?;
        let across = usize::from(from.abs_diff(second) == self.size.1);
        let way = across + 2 * rng.below(2);
        let (beside, beside_second) =
            (toward(from, way, self.size)?, toward(second, way, self.size)?);
        let third = after(second);
        let change = |to, old: &[usize], new: &[usize]| Change {
            from,
            to,
            old: old.into(),
            new: new.into(),
        };
        match (self.floor.get(beside), self.floor.get(beside_second)) {
            (false, false) => {
                (self.len + 2 <= longest).then(|| change(second, &[], &[beside, beside_second]))
            }
            _ if third != Some(beside_second) => None,
            (false, true) => Some(change(beside_second, &[second], &[beside])),
            _ => (after(beside_second) == Some(beside) && rng.below(SHRINK_ODDS) == 0)
                .then(|| change(beside, &[second, beside_second], &[])),
        }
    }

    fn apply(&mut self, change: &Change) {
        for &cell in &change.old {
            self.floor.set(cell, false);
        }
        let mut last = change.from;
        for &cell in change.new.iter().chain([&change.to]) {
            self.floor.set(cell, true);
            self.next[last] = cell;
            last = cell;
        }
        self.len = self.len + change.new.len() - change.old.len();
    }
}
