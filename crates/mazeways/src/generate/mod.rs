//! Seeded mazes. Every step is integer arithmetic, since a seed's maze may never change.

mod lattice;
mod scatter;
mod steer;

use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;

use crate::dice::Dice;
use crate::error::invalid;
use crate::{Budget, Grid, Maze, Result};

/// What is held for each cell while a maze is made.
const BYTES_PER_CELL: u64 = 24;

/// Makes mazes in which the top left cell, the start, is connected to the bottom right, the exit.
///
/// ```
/// use mazeways::Generator;
///
/// let generator = Generator::braided(21, 31, None).min_paths(10u8.into()).max_paths(20u8.into());
/// for maze in generator.mazes(7)?.take(3) {
///     assert!((10u8.into()..=20u8.into()).contains(&maze?.paths().count()?));
/// }
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    size: (usize, usize),
    kind: Kind,
    percent: Option<f64>,
    fenced: bool,
    min_paths: BigUint,
    max_paths: Option<BigUint>,
    budget: Budget,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Lattice,
    Scatter,
}

/// A maze with one path, and the walls that may be opened in it, in order.
struct Blank {
    grid: Grid,
    /// Cells or, in a grid with fences, the places of fences.
    openings: Vec<u32>,
    /// How many openings give the share that was asked for.
    wanted: usize,
    /// How many may be made to reach a number of paths.
    allowed: RangeInclusive<usize>,
}

impl Blank {
    fn set_open(&mut self, openings: Range<usize>, open: bool) {
        for &place in &self.openings[openings] {
            match self.grid.has_fences() {
                true => self.grid.set_fence(place as usize, !open),
                false => self.grid.set_open(place as usize, open),
            }
        }
    }
}

impl Generator {
    /// Mazes with one way between any two open cells. An even side ends in a line of wall, which
    /// holds the exit.
    pub fn perfect(rows: usize, cols: usize) -> Self {
        Self::braided(rows, cols, Some(0.0))
    }

    /// Perfect mazes with a percentage of the walls between rooms removed; by default 10.
    pub fn braided(rows: usize, cols: usize, loops: Option<f64>) -> Self {
        Self {
            size: (rows, cols),
            kind: Kind::Lattice,
            percent: loops,
            fenced: false,
            min_paths: BigUint::ZERO,
            max_paths: None,
            budget: Budget::new(),
        }
    }

    /// Mazes with a percentage of walls at random; by default 30. Where they part the ends, as few
    /// as possible are opened.
    pub fn scatter(rows: usize, cols: usize, walls: Option<f64>) -> Self {
        Self { kind: Kind::Scatter, ..Self::braided(rows, cols, walls) }
    }

    /// Makes every cell a room, with thin walls between. A scatter maze cannot have them.
    #[must_use]
    pub fn fenced(self) -> Self {
        Self { fenced: true, ..self }
    }

    /// Guarantees at least so many paths. To that end, a percentage that was given may be halved or
    /// doubled, and a default may become anything.
    #[must_use]
    pub fn min_paths(self, paths: BigUint) -> Self {
        Self { min_paths: paths, ..self }
    }

    /// Guarantees at most so many paths, on the terms of [`min_paths`](Self::min_paths).
    #[must_use]
    pub fn max_paths(self, paths: BigUint) -> Self {
        Self { max_paths: Some(paths), ..self }
    }

    /// Sets the limits for making the mazes.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// The endless series of mazes of `seed`, the same on every platform and in every release.
    pub fn mazes(&self, seed: u64) -> Result<impl Iterator<Item = Result<Maze>> + use<>> {
        let cells = Grid::area(self.size.0, self.size.1)?;
        if cells == 1 {
            return invalid("a 1x1 maze has no room for both a start and an exit");
        } else if let Some(percent) = self.percent.filter(|share| !(0.0..=100.0).contains(share)) {
            return invalid(format!("{percent} is no percentage from 0 to 100"));
        } else if self.fenced && self.kind == Kind::Scatter {
            return invalid(
                "a scatter maze has no fences\nhelp: give --kind perfect or --kind braided",
            );
        } else if let Some(most) = self.max_paths.as_ref().filter(|&most| *most < self.min_paths) {
            return invalid(format!("{}..{most} holds no number of paths", self.min_paths));
        }
        self.budget.afford(cells as u64 * BYTES_PER_CELL)?;
        let (generator, mut dice) = (self.clone(), Dice::new(seed));
        Ok((0..).map(move |made| {
            generator.budget.check("mazes made", made, None)?;
            generator.maze(&mut dice).map(Maze::corner_to_corner)
        }))
    }

    fn maze(&self, dice: &mut Dice) -> Result<Grid> {
        if self.max_paths.is_some() || self.min_paths > 1u8.into() {
            steer::to_paths(self, dice)
        } else if self.kind == Kind::Scatter {
            scatter::grid(self, dice)
        } else {
            let mut blank = lattice::blank(self, dice, false)?;
            blank.set_open(0..blank.wanted, true);
            Ok(blank.grid)
        }
    }

    fn blank(&self, dice: &mut Dice) -> Result<Blank> {
        match self.kind {
            Kind::Lattice => lattice::blank(self, dice, true),
            Kind::Scatter => scatter::blank(self, dice),
        }
    }

    /// The percentage of `all`, rounded up, and how far it may move.
    fn share(&self, all: usize) -> (usize, RangeInclusive<usize>) {
        let percent = self.percent.unwrap_or(if self.kind == Kind::Scatter { 30.0 } else { 10.0 });
        let millionths = (percent * 1e4).round() as u64;
        let share = (all as u64 * millionths).div_ceil(1_000_000) as usize;
        (share, if self.percent.is_some() { share / 2..=all.min(2 * share) } else { 0..=all })
    }
}
