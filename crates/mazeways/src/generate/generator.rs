//! The public way to ask for mazes.

use num_bigint::BigUint;

use super::dataset::Dataset;
use super::kind::MazeKind;
use super::recipe::Recipe;
use super::series::Series;
use super::{ends, one_stroke};
use crate::error::invalid;
use crate::{Budget, Coordinates, Grid, Maze, Result};

/// Makes mazes. Unless it is told otherwise, they have a path from the top left cell, the start, to
/// the bottom right, the exit.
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
    kind: Option<MazeKind>,
    loops: Option<f64>,
    walls: Option<f64>,
    fenced: bool,
    start: Option<String>,
    exit: Option<String>,
    coordinates: Coordinates,
    min_paths: BigUint,
    max_paths: Option<BigUint>,
    no_path: bool,
    visit_all: bool,
    distinct: bool,
    budget: Budget,
}

impl Generator {
    /// Mazes of the kind that the other settings call for: scatter with [`walls`](Self::walls) or
    /// [`visit_all`](Self::visit_all), and braided with [`loops`](Self::loops). Failing those, two
    /// paths or more make it scatter, or braided if it is fenced. Otherwise it is perfect.
    ///
    /// ```
    /// let puzzles = mazeways::Generator::new(5, 5).visit_all().max_paths(1u8.into());
    /// for puzzle in puzzles.exit_at("random").distinct().mazes(7)?.take(2) {
    ///     assert_eq!(puzzle?.paths().visit_all().count()?, 1u8.into());
    /// }
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            size: (rows, cols),
            kind: None,
            loops: None,
            walls: None,
            fenced: false,
            start: None,
            exit: None,
            coordinates: Coordinates::default(),
            min_paths: BigUint::ZERO,
            max_paths: None,
            no_path: false,
            visit_all: false,
            distinct: false,
            budget: Budget::new(),
        }
    }

    /// Mazes with one way between any two open cells. An even side ends in a line of wall, which
    /// holds the exit.
    pub fn perfect(rows: usize, cols: usize) -> Self {
        Self::new(rows, cols).kind(MazeKind::Perfect)
    }

    /// Perfect mazes with a percentage of the walls between rooms removed; by default 10.
    pub fn braided(rows: usize, cols: usize, loops: Option<f64>) -> Self {
        Self { loops, ..Self::new(rows, cols).kind(MazeKind::Braided) }
    }

    /// Mazes with a percentage of walls at random; by default 30. Where they part the ends, as few
    /// as possible are opened.
    pub fn scatter(rows: usize, cols: usize, walls: Option<f64>) -> Self {
        Self { walls, ..Self::new(rows, cols).kind(MazeKind::Scatter) }
    }

    /// Sets the kind.
    #[must_use]
    pub fn kind(self, kind: MazeKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Sets the percentage of the walls between rooms that a braided or uniform maze loses.
    #[must_use]
    pub fn loops(self, percent: f64) -> Self {
        Self { loops: Some(percent), ..self }
    }

    /// Sets the percentage of the cells of a scatter maze that are walls.
    #[must_use]
    pub fn walls(self, percent: f64) -> Self {
        Self { walls: Some(percent), ..self }
    }

    /// Makes every cell a room, with thin walls between. A scatter maze cannot have them.
    #[must_use]
    pub fn fenced(self) -> Self {
        Self { fenced: true, ..self }
    }

    /// Sets the start: two numbers as in `3,4`, a chess square as in `b1`, or `random`.
    #[must_use]
    pub fn start_at(self, name: &str) -> Self {
        Self { start: Some(name.to_owned()), ..self }
    }

    /// Sets the exit, by a name such as [`start_at`](Self::start_at) takes.
    #[must_use]
    pub fn exit_at(self, name: &str) -> Self {
        Self { exit: Some(name.to_owned()), ..self }
    }

    /// Sets how the names of the ends number cells.
    #[must_use]
    pub fn coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// Guarantees at least so many paths. To that end, a percentage that was given may be halved or
    /// doubled, and a default may become anything.
    #[must_use]
    pub fn min_paths(self, paths: BigUint) -> Self {
        Self { min_paths: paths, ..self }
    }

    /// Guarantees at most so many paths, on the terms of [`min_paths`](Self::min_paths). There is
    /// still a path, unless [`paths`](Self::paths) asks for none.
    #[must_use]
    pub fn max_paths(self, paths: BigUint) -> Self {
        Self { max_paths: Some(paths), no_path: false, ..self }
    }

    /// Sets both bounds on the number of paths. If the `most` is 0 the mazes have no path, and keep
    /// whichever walls part their ends.
    #[must_use]
    pub fn paths(self, fewest: BigUint, most: Option<BigUint>) -> Self {
        Self { no_path: most == Some(BigUint::ZERO), min_paths: fewest, max_paths: most, ..self }
    }

    /// Counts only the paths that visit every open cell. The maze is a scatter maze, by default
    /// with 15% walls.
    #[must_use]
    pub fn visit_all(self) -> Self {
        Self { visit_all: true, ..self }
    }

    /// Passes over mazes that have been made before, and gives up when no new one turns up.
    #[must_use]
    pub fn distinct(self) -> Self {
        Self { distinct: true, ..self }
    }

    /// Sets the limits for making the mazes.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// The endless series of mazes of `seed`, the same on every platform and in every release.
    pub fn mazes(&self, seed: u64) -> Result<impl Iterator<Item = Result<Maze>> + use<>> {
        Series::new(self.recipe()?, seed, self.distinct)
    }

    /// The first `count` of those [`mazes`](Self::mazes), solved. They cannot be fenced.
    ///
    /// ```
    /// let data = mazeways::Generator::perfect(5, 7).dataset(100, 1)?;
    /// for (route, &length) in data.route.chunks(5 * 7).zip(&data.length) {
    ///     assert_eq!(route.iter().filter(|&&on_route| on_route).count(), length as usize);
    /// }
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn dataset(&self, count: usize, seed: u64) -> Result<Dataset> {
        Dataset::new(self.recipe()?, count, seed, self.distinct)
    }

    fn recipe(&self) -> Result<Recipe> {
        let cells = Grid::area(self.size.0, self.size.1)?;
        if cells == 1 {
            return invalid("a 1x1 maze has no room for both a start and an exit");
        } else if let Some(most) = self.max_paths.as_ref().filter(|&most| *most < self.min_paths) {
            return invalid(format!("{}..{most} holds no number of paths", self.min_paths));
        } else if self.visit_all && self.size.0.max(self.size.1) > one_stroke::LONGEST_SIDE {
            return invalid(format!(
                "--visit-all makes mazes of up to {} cells a side",
                one_stroke::LONGEST_SIDE
            ));
        }
        let end = |flag, name: &Option<String>, corner| match name {
            Some(name) => ends::parse(flag, name, self.size, self.coordinates),
            None => Ok(Some(corner)),
        };
        let ends = [end("--from", &self.start, 0)?, end("--to", &self.exit, cells - 1)?];
        if ends[0].is_some() && ends[0] == ends[1] {
            return invalid(
                "the start and the exit are one cell\nhelp: give --from and --to different cells",
            );
        }
        let kind = self.chosen_kind();
        Ok(Recipe {
            size: self.size,
            kind,
            percent: self.percent(kind)?,
            ends,
            no_path: self.no_path,
            visit_all: self.visit_all,
            fenced: self.fenced,
            min_paths: self.min_paths.clone(),
            max_paths: self.max_paths.clone(),
            budget: self.budget.clone(),
        })
    }

    fn chosen_kind(&self) -> MazeKind {
        self.kind.unwrap_or(match (self.loops, self.walls) {
            (_, Some(_)) => MazeKind::Scatter,
            (Some(_), _) => MazeKind::Braided,
            _ if self.visit_all => MazeKind::Scatter,
            _ if self.min_paths <= 1u8.into() => MazeKind::Perfect,
            _ if self.fenced => MazeKind::Braided,
            _ => MazeKind::Scatter,
        })
    }

    /// The percentage that counts for `kind`, if the other settings suit that kind.
    fn percent(&self, kind: MazeKind) -> Result<Option<f64>> {
        if self.visit_all && (self.fenced || kind != MazeKind::Scatter) {
            return invalid(
                "--visit-all makes open floor with cells for walls\n\
                 help: give it no fences, no --loops, and no kind but --kind scatter",
            );
        } else if self.fenced && kind == MazeKind::Scatter {
            return invalid(
                "a scatter maze has no fences\nhelp: give --kind perfect or --kind braided",
            );
        }
        let percent = match (kind, self.loops, self.walls) {
            (MazeKind::Perfect | MazeKind::Uniform, None, None) => Some(0.0),
            (MazeKind::Braided | MazeKind::Uniform, loops, None) => loops,
            (MazeKind::Scatter, None, walls) => walls,
            _ => {
                return invalid(
                    "--loops is for --kind braided or --kind uniform, and --walls for --kind scatter",
                );
            }
        };
        match percent {
            Some(percent) if !(0.0..=100.0).contains(&percent) => {
                invalid(format!("{percent} is no percentage from 0 to 100"))
            }
            _ => Ok(percent),
        }
    }
}
