//! The paths of a maze as one collection, with its filters. The engines add its verbs.

use std::ops::RangeInclusive;

use crate::graph::{Live, Net};
use crate::shortest::DistanceField;
use crate::{Budget, Length, Maze, Result, Unit};

/// The paths of a maze, or those that pass some filters. Nothing is computed until a method asks
/// for it. A path must pass every filter that is set.
#[derive(Clone, Debug)]
pub struct Paths<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) budget: Budget,
    shortest: bool,
    visit_all: bool,
    /// In the maze's unit.
    lengths: RangeInclusive<usize>,
}

/// What the filters leave.
pub(crate) enum Selection {
    Nothing,
    /// Only paths of the least length. The net has just their moves, each in its direction.
    Shortest(Net, Length),
    /// A region, and some path through it.
    General(Box<Region>, Vec<u32>),
}

/// The cells that the selected paths may use.
pub(crate) struct Region {
    /// Restricted to `live`.
    pub(crate) net: Net,
    pub(crate) live: Live,
    /// The numbers of moves that are allowed, unless that is all that a path can have.
    pub(crate) moves: Option<RangeInclusive<u32>>,
    pub(crate) visit_all: bool,
}

impl Region {
    /// The independent cycles, with all exits taken as one.
    pub(crate) fn loops(&self) -> usize {
        let cells = self.live.cells();
        let ends = cells.iter().flat_map(|&cell| self.net.neighbours(cell));
        ends.map(|next| 1 + usize::from(self.net.is_exit(next))).sum::<usize>() / 2 - cells.len()
    }
}

impl Maze {
    /// All simple paths from the start to an exit.
    pub fn paths(&self) -> Paths<'_> {
        Paths {
            maze: self,
            budget: Budget::new(),
            shortest: false,
            visit_all: false,
            lengths: 0..=usize::MAX,
        }
    }
}

impl Paths<'_> {
    /// Sets the limits for all work on these paths.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// Keeps the paths that are as short as any path of the maze.
    #[must_use]
    pub fn shortest(self) -> Self {
        Self { shortest: true, ..self }
    }

    /// Keeps the paths of this length, in the maze's [`Unit`].
    #[must_use]
    pub fn length(self, length: usize) -> Self {
        Self { lengths: length.max(*self.lengths.start())..=*self.lengths.end(), ..self }
            .max_length(length)
    }

    /// Keeps the paths of at most this length, in the maze's [`Unit`].
    #[must_use]
    pub fn max_length(self, length: usize) -> Self {
        Self { lengths: *self.lengths.start()..=length.min(*self.lengths.end()), ..self }
    }

    /// Keeps the paths that visit every open cell. With two open exits there is none.
    #[must_use]
    pub fn visit_all(self) -> Self {
        Self { visit_all: true, ..self }
    }

    pub(crate) fn keeps_only_shortest(&self) -> bool {
        self.shortest
    }

    pub(crate) fn visits_all(&self) -> bool {
        self.visit_all
    }

    /// Whether a path of so many moves passes the filters, `shortest` aside.
    pub(crate) fn allows_moves(&self, moves: usize) -> bool {
        self.allowed_moves().is_some_and(|(fewest, most)| (fewest..=most).contains(&moves))
    }

    pub(crate) fn is_filtered(&self) -> bool {
        let bounded = *self.lengths.start() > 0
            || *self.lengths.end()
                < if self.maze.prices_diagonals() { usize::MAX } else { self.maze.grid().len() };
        self.shortest || self.visit_all || bounded
    }

    /// The fewest and the most moves that the filters allow.
    fn allowed_moves(&self) -> Option<(usize, usize)> {
        let ends = usize::from(self.maze.unit() == Unit::Cells);
        let (fewest, most) =
            (self.lengths.start().saturating_sub(ends), self.lengths.end().checked_sub(ends)?);
        if !self.visit_all {
            return Some((fewest, most));
        }
        let all = self.maze.grid().open_cells().checked_sub(1)?;
        Some((fewest.max(all), most.min(all)))
    }

    pub(crate) fn select(&self) -> Result<Selection> {
        let (maze, grid) = (self.maze, self.maze.grid());
        self.budget.afford(
            grid.len() as u64 * (2 * DistanceField::BYTES_PER_CELL + Live::BYTES_PER_CELL),
        )?;
        let (mut net, start) = (Net::new(maze), grid.index(maze.start()) as u32);
        if self.lengths != (0..=usize::MAX) {
            maze.require_whole_lengths("a filter on length")?;
        }
        let search = if self.shortest { DistanceField::new } else { DistanceField::by_moves };
        let field = search(maze, &net, &self.budget)?;
        let (Some(length), Some((fewest, most))) = (field.at(maze.start()), self.allowed_moves())
        else {
            return Ok(Selection::Nothing);
        };
        let least = length.cells() - 1;
        let may_end = |exit| fewest < most || maze.colour_allows(exit, most);
        if fewest.max(least) > most || !maze.open_exits().any(may_end) {
            return Ok(Selection::Nothing);
        }
        if self.shortest || most == least || least == 0 {
            net.keep_moves(|from, to| field.leads(grid.cell(from), grid.cell(to)));
            return Ok(if fewest > least {
                Selection::Nothing
            } else {
                Selection::Shortest(net, length)
            });
        }

        let there = (most < grid.len() && !self.visit_all)
            .then(|| DistanceField::from_start(maze, &net, &self.budget))
            .transpose()?;
        let too_far = |cell: u32| {
            there.as_ref().is_some_and(|there| {
                (there.cells[cell as usize] + field.cells[cell as usize]) as usize > most + 2
            })
        };
        let mut live = Live::new(&net);
        live.search(&net, start, too_far);
        let longest = live.cells().len();
        if fewest > longest {
            return Ok(Selection::Nothing);
        }
        net.restrict_to(&live);
        let visit_all = fewest == longest;
        let moves = (!visit_all && (fewest > least || most < longest))
            .then(|| fewest as u32..=most.min(longest) as u32);
        let route = field.route(grid, maze.start()).map(|cell| grid.index(cell) as u32).collect();
        Ok(Selection::General(Region { net, live, moves, visit_all }.into(), route))
    }
}
