//! The public way to ask for mazes.

use num_bigint::BigUint;

use super::recipe::{Kind, Recipe};
use super::{lattice, scatter, steer};
use crate::error::invalid;
use crate::rng::StableRng;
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
pub struct Generator(Recipe);

impl Generator {
    /// Mazes with one way between any two open cells. An even side ends in a line of wall, which
    /// holds the exit.
    pub fn perfect(rows: usize, cols: usize) -> Self {
        Self::braided(rows, cols, Some(0.0))
    }

    /// Perfect mazes with a percentage of the walls between rooms removed; by default 10.
    pub fn braided(rows: usize, cols: usize, loops: Option<f64>) -> Self {
        Self(Recipe {
            size: (rows, cols),
            kind: Kind::Lattice,
            percent: loops,
            fenced: false,
            min_paths: BigUint::ZERO,
            max_paths: None,
            budget: Budget::new(),
        })
    }

    /// Mazes with a percentage of walls at random; by default 30. Where they part the ends, as few
    /// as possible are opened.
    pub fn scatter(rows: usize, cols: usize, walls: Option<f64>) -> Self {
        Self(Recipe { kind: Kind::Scatter, ..Self::braided(rows, cols, walls).0 })
    }

    /// Makes every cell a room, with thin walls between. A scatter maze cannot have them.
    #[must_use]
    pub fn fenced(self) -> Self {
        Self(Recipe { fenced: true, ..self.0 })
    }

    /// Guarantees at least so many paths. To that end, a percentage that was given may be halved or
    /// doubled, and a default may become anything.
    #[must_use]
    pub fn min_paths(self, paths: BigUint) -> Self {
        Self(Recipe { min_paths: paths, ..self.0 })
    }

    /// Guarantees at most so many paths, on the terms of [`min_paths`](Self::min_paths).
    #[must_use]
    pub fn max_paths(self, paths: BigUint) -> Self {
        Self(Recipe { max_paths: Some(paths), ..self.0 })
    }

    /// Sets the limits for making the mazes.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self(Recipe { budget: budget.clone(), ..self.0 })
    }

    /// The endless series of mazes of `seed`, the same on every platform and in every release.
    pub fn mazes(&self, seed: u64) -> Result<impl Iterator<Item = Result<Maze>> + use<>> {
        let recipe = self.0.clone();
        let cells = Grid::area(recipe.size.0, recipe.size.1)?;
        if cells == 1 {
            return invalid("a 1x1 maze has no room for both a start and an exit");
        } else if let Some(percent) = recipe.percent.filter(|share| !(0.0..=100.0).contains(share))
        {
            return invalid(format!("{percent} is no percentage from 0 to 100"));
        } else if recipe.fenced && recipe.kind == Kind::Scatter {
            return invalid(
                "a scatter maze has no fences\nhelp: give --kind perfect or --kind braided",
            );
        } else if let Some(most) =
            recipe.max_paths.as_ref().filter(|&most| *most < recipe.min_paths)
        {
            return invalid(format!("{}..{most} holds no number of paths", recipe.min_paths));
        }
        recipe.budget.afford(cells as u64 * BYTES_PER_CELL)?;
        let mut rng = StableRng::new(seed);
        Ok((0..).map(move |made| {
            recipe.budget.check("mazes made", made, None)?;
            grid(&recipe, &mut rng).map(Maze::corner_to_corner)
        }))
    }
}

fn grid(recipe: &Recipe, rng: &mut StableRng) -> Result<Grid> {
    if recipe.max_paths.is_some() || recipe.min_paths > 1u8.into() {
        steer::to_paths(recipe, rng)
    } else if recipe.kind == Kind::Scatter {
        scatter::grid(recipe, rng)
    } else {
        let mut skeleton = lattice::skeleton(recipe, rng, false)?;
        skeleton.set_open(0..skeleton.wanted, true);
        Ok(skeleton.grid)
    }
}
