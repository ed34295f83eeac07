//! Opens walls until a maze has the wanted number of paths.
//!
//! An opening never takes a path away. So the search begins with one path, and no maze that it
//! counts has vastly more than the most. Its effort is measured in work, never in time, so that a
//! seed gives the same result on every machine.

use num_bigint::BigUint;

use super::kind::MazeKind;
use super::recipe::{Recipe, Skeleton};
use super::{ends, lattice, scatter};
use crate::message::stages;
use crate::query::Selection;
use crate::rng::StableRng;
use crate::{Maze, Result};

/// The wasted work, in cells looked at, after which a maze keeps the share of walls that it has.
const EFFORT: u64 = 1 << 23;
/// The work after which the search ends.
pub(super) const PATIENCE: u64 = 1 << 26;
/// A maze is charged for no more cells than this, so that a large one has its tries too.
const MOST_CHARGED: usize = 1 << 18;
/// The work of counting, for each loop.
const WORK_PER_LOOP: u64 = 500;
/// With more loops than this, a room may be too wide to count, and is opened no further than usual.
const MOST_LOOPS_SPREAD: usize = 100;
/// How often a spread maze that falls well short of its aim is opened anew.
const MOST_RESTARTS: usize = 8;

/// A maze with one path, and all the walls that may be opened in it.
pub(super) fn skeleton(recipe: &Recipe, rng: &mut StableRng) -> Result<Skeleton> {
    match recipe.kind {
        MazeKind::Scatter => scatter::skeleton(recipe, None, rng),
        _ => lattice::skeleton(recipe, rng, true),
    }
}

pub(super) fn to_paths(recipe: &Recipe, rng: &mut StableRng) -> Result<Maze> {
    let (mut work, mut tries) = (0, 0);
    while work < PATIENCE {
        tries += 1;
        let mut search = Steering::new(recipe, skeleton(recipe, rng)?);
        if search.run(rng)? {
            return Ok(search.skeleton.into_maze());
        }
        // If the walls have no part in it, another maze would fare no better.
        let is_all_open = search.opened == search.skeleton.openings.len();
        if *search.skeleton.allowed.end() == 0 || is_all_open && !recipe.ends.contains(&None) {
            break;
        }
        work += search.work;
    }
    Err(recipe.give_up(tries))
}

pub(super) struct Steering<'a> {
    recipe: &'a Recipe,
    pub(super) skeleton: Skeleton,
    /// The openings before this one have been made or passed over.
    next: usize,
    opened: usize,
    paths: BigUint,
    /// The independent cycles among the cells that paths use.
    loops: usize,
    pub(super) work: u64,
    /// The part of the work that opened nothing.
    wasted: u64,
}

impl<'a> Steering<'a> {
    pub(super) fn new(recipe: &'a Recipe, skeleton: Skeleton) -> Self {
        Self {
            recipe,
            skeleton,
            next: 0,
            opened: 0,
            paths: 1u8.into(),
            loops: 0,
            work: 0,
            wasted: 0,
        }
    }

    /// Tells whether the skeleton was brought to a wanted number of paths.
    pub(super) fn run(&mut self, rng: &mut StableRng) -> Result<bool> {
        let (fewest, most) =
            (self.recipe.fewest.clone().max(1u8.into()), self.recipe.most.as_ref());
        // Without an aim of its own, every maze would end up with the most paths.
        let aim_below =
            |most: &BigUint, rng: &mut StableRng| &fewest + rng.below_big(&(most - &fewest + 1u8));
        let aim = most.map(|most| aim_below(most, rng));
        if !self.may_reach(&fewest)? || !self.begin()? {
            return Ok(false);
        }
        let mut is_met = self.reach(&fewest, aim.as_ref())?;
        let Some(mut aim) = aim.filter(|_| self.recipe.is_spread) else { return Ok(is_met) };
        for _ in 0..MOST_RESTARTS {
            if &self.paths * 5u8 >= &aim * 4u8 || self.work > EFFORT {
                break;
            } else if self.opened == self.skeleton.openings.len() {
                // The range goes beyond what the maze can have, so most aims would give this one.
                aim = aim_below(&self.paths, rng);
            }
            self.skeleton.set_open(0..self.next, false);
            let openings = &mut self.skeleton.openings;
            rng.draw_first(openings.len(), openings, &self.recipe.budget)?;
            (self.next, self.opened, self.paths, self.loops) = (0, 0, 1u8.into(), 0);
            is_met = self.begin()? && self.reach(&fewest, Some(&aim))?;
        }
        Ok(is_met)
    }

    /// Tells whether the skeleton has few enough paths. With diagonals it may have more than one.
    fn begin(&mut self) -> Result<bool> {
        if !self.recipe.moves.are_four_ways() {
            let (maze, loops, selection) = self.survey()?;
            let paths = maze.paths().budget(&self.recipe.budget);
            (self.paths, self.loops) = (paths.count_selection(selection, None)?, loops);
        }
        Ok(self.recipe.most.as_ref().is_none_or(|most| self.paths <= *most))
    }

    /// Each loop at most doubles the paths, which bounds them without a count.
    fn may_reach(&mut self, fewest: &BigUint) -> Result<bool> {
        let all = 0..*self.skeleton.allowed.end();
        self.skeleton.set_open(all.clone(), true);
        let (_, loops, _) = self.survey()?;
        self.skeleton.set_open(all, false);
        Ok((fewest - 1u8).bits() <= loops as u64)
    }

    /// Tells whether the maze now has from `fewest` paths to the most, and an allowed share of walls.
    fn reach(&mut self, fewest: &BigUint, aim: Option<&BigUint>) -> Result<bool> {
        let (wanted, (least_opened, most_opened)) =
            (self.skeleton.wanted, self.skeleton.allowed.clone().into_inner());
        if aim.is_some() {
            self.open(wanted, aim, |search| search.wasted > EFFORT)?;
        }
        if let Some(aim) = aim.filter(|_| self.recipe.is_spread) {
            self.open(most_opened, Some(aim), |search| {
                let is_near = &search.paths * 20u8 >= aim * 19u8;
                is_near || search.loops > MOST_LOOPS_SPREAD || search.wasted > 2 * EFFORT
            })?;
        }
        let is_met = |search: &Self| {
            search.paths >= *fewest && (aim.is_none() || search.opened >= least_opened)
        };
        self.open(most_opened, self.recipe.most.as_ref(), |search| {
            search.wasted > PATIENCE || is_met(search)
        })?;
        if aim.is_none() {
            self.skeleton.set_open(0..wanted, true);
        }
        Ok(is_met(self))
    }

    /// Makes openings until there are `goal`, passing over those that give more than `most` paths.
    /// They are tried in batches, which grow while they succeed.
    fn open(
        &mut self,
        goal: usize,
        most: Option<&BigUint>,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<()> {
        let mut batch = 1;
        while self.opened < goal && self.next < self.skeleton.openings.len() && !is_done(self) {
            batch = batch.min(goal - self.opened).min(self.skeleton.openings.len() - self.next);
            let (openings, work) = (self.next..self.next + batch, self.work);
            self.skeleton.set_open(openings.clone(), true);
            if self.accepts(most)? {
                (self.next, self.opened) = (self.next + batch, self.opened + batch);
                batch *= 2;
            } else {
                self.skeleton.set_open(openings, false);
                self.next += usize::from(batch == 1);
                self.wasted += self.work - work;
                batch = batch.div_ceil(4);
            }
        }
        Ok(())
    }

    /// The maze as it stands, its loops, and the cells that its paths use.
    fn survey(&mut self) -> Result<(Maze, usize, Selection)> {
        let budget = &self.recipe.budget;
        budget.check(&stages::CELLS_MADE, self.opened as u64, None)?;
        let maze = ends::maze(self.skeleton.grid.clone(), self.skeleton.ends);
        let selection = maze.paths().budget(budget).select()?;
        let loops = selection.loops();
        self.work += 1000 + maze.grid().len().min(MOST_CHARGED) as u64;
        Ok((maze, loops, selection))
    }

    fn accepts(&mut self, most: Option<&BigUint>) -> Result<bool> {
        let (maze, loops, selection) = self.survey()?;
        if loops == self.loops {
            return Ok(true);
        } else if loops > self.loops + self.loops / 4 + 8 {
            return Ok(false); // So many more could be a room too wide to count.
        }
        self.work += WORK_PER_LOOP * loops as u64;
        let count = maze.paths().budget(&self.recipe.budget).count_selection(selection, None)?;
        let accepted = most.is_none_or(|most| count <= *most);
        if accepted {
            (self.paths, self.loops) = (count, loops);
        }
        Ok(accepted)
    }
}
