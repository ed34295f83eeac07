//! The words above a figure, so that every front end says the same.

use std::fmt;

use num_bigint::BigUint;

use crate::grid::Goal;
use crate::{Cell, Coordinates, Estimate, Length, LongRoute, Maze, NoTour, Tours};

/// What a figure shows. It displays as a line for [`Figure::caption`](crate::Figure::caption).
///
/// ```
/// use mazeways::{Budget, Caption, Maze};
///
/// let maze: Maze = "s..\n*..\n..e".parse()?;
/// let route = maze.route(&Budget::new())?.expect("there is a way");
/// assert_eq!(Caption::Shortest(&route).to_string(), "a shortest path, 5 cells");
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Caption<'a> {
    /// `no path`
    NoPath,
    /// `no path in this part of the listing`
    NoPathInPart,
    /// `a shortest path, 5 cells`
    Shortest(&'a [Cell]),
    /// `a longest path, 7 cells`
    Longest(&'a [Cell]),
    /// `a long path, 7440 cells`, or as [`Longest`](Self::Longest) if it is proved to be.
    Long(&'a LongRoute),
    /// `no path; as near as possible, 5 cells`
    Nearest(&'a [Cell]),
    /// `path 3, 5 cells`, with its number from 1.
    Listed(&'a BigUint, &'a [Cell]),
    /// `sample 3, 5 cells`, with its number from 1.
    Sample(u64, &'a [Cell]),
    /// `184 paths`
    Count(&'a BigUint),
    /// `an estimated 6.8 × 10^2367 paths`, or as [`Count`](Self::Count) if it is exact.
    Estimate(&'a Estimate),
    /// `the length from each cell to the nearest exit`
    Distances,
    /// `the length from (0,2) to each cell`
    DistancesFrom(Cell, Coordinates),
    /// `query 3: 12`, with its number from 1.
    Query(u64, Option<Length>),
    /// `a knight's tour of 5x5 from (0,0)`
    Tour(&'a Tours<'a>, Coordinates),
    /// `tour 3 of 5x5 from (0,0)`, with its number from 1.
    ListedTour(u64, &'a Tours<'a>, Coordinates),
    /// `the length from the nearest start to each cell`, or with the start if there is just one.
    DistancesFromStarts(&'a [Cell], Coordinates),
    /// `304 tours of 5x5 from (0,0)`
    TourCount(&'a BigUint, &'a Tours<'a>, Coordinates),
    /// `no tour of 4x4 from (0,0):` and the reason.
    NoTour(NoTour, &'a Tours<'a>, Coordinates),
    /// `seed 1`, or with the number of one of several mazes `seed 1, case 3`.
    Generated(u64, Option<u64>),
}

impl Caption<'_> {
    /// The words for a figure of `maze`. If its cells have costs, a path is given its length too:
    /// `a shortest path, 5 cells, cost 12`. If it asks for cycles, they are called so.
    pub fn on(self, maze: &Maze) -> String {
        let words = match self {
            Self::Shortest(path)
            | Self::Longest(path)
            | Self::Nearest(path)
            | Self::Listed(_, path)
            | Self::Sample(_, path)
                if maze.grid().has_costs() =>
            {
                format!("{self}, cost {}", maze.length_of(path))
            }
            Self::Long(route) if maze.grid().has_costs() => {
                format!("{self}, cost {}", route.length())
            }
            _ => self.to_string(),
        };
        if maze.course.goal == Goal::Closed { words.replace("path", "cycle") } else { words }
    }
}

impl fmt::Display for Caption<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |path: &[Cell]| counted(path.len(), "cell");
        match *self {
            Self::NoPath => f.write_str("no path"),
            Self::NoPathInPart => f.write_str("no path in this part of the listing"),
            Self::Shortest(path) => write!(f, "a shortest path, {}", cells(path)),
            Self::Longest(path) => write!(f, "a longest path, {}", cells(path)),
            Self::Long(route) if route.is_exact() => Caption::Longest(route.path()).fmt(f),
            Self::Long(route) => write!(f, "a long path, {}", cells(route.path())),
            Self::Nearest(path) => write!(f, "no path; as near as possible, {}", cells(path)),
            Self::Listed(number, path) => write!(f, "path {number}, {}", cells(path)),
            Self::Sample(number, path) => write!(f, "sample {number}, {}", cells(path)),
            Self::Count(count) => f.write_str(&counted(count, "path")),
            Self::Estimate(estimate) => match (estimate.exact(), estimate.scientific()) {
                (Some(count), _) => Caption::Count(count).fmt(f),
                (None, [_, (digits, power), _]) => {
                    write!(f, "an estimated {digits} × 10^{power} paths")
                }
            },
            Self::Distances => f.write_str("the length from each cell to the nearest exit"),
            Self::DistancesFrom(start, coordinates)
            | Self::DistancesFromStarts(&[start], coordinates) => {
                write!(f, "the length from {} to each cell", coordinates.name(start))
            }
            Self::DistancesFromStarts(..) => {
                f.write_str("the length from the nearest start to each cell")
            }
            Self::Query(number, Some(length)) => write!(f, "query {number}: {length}"),
            Self::Query(number, None) => write!(f, "query {number}: -1"),
            Self::Tour(tours, coordinates) => {
                write!(f, "a knight's tour of {}", name(tours, coordinates))
            }
            Self::ListedTour(number, tours, coordinates) => {
                write!(f, "tour {number} of {}", name(tours, coordinates))
            }
            Self::TourCount(count, tours, coordinates) => {
                write!(f, "{} of {}", counted(count, "tour"), name(tours, coordinates))
            }
            Self::NoTour(reason, tours, coordinates) => {
                write!(f, "no tour of {}: {reason}", name(tours, coordinates))
            }
            Self::Generated(seed, None) => write!(f, "seed {seed}"),
            Self::Generated(seed, Some(case)) => write!(f, "seed {seed}, case {case}"),
        }
    }
}

/// The board, and the ends that are set.
fn name(tours: &Tours, coordinates: Coordinates) -> String {
    let from = tours.start.map(|start| format!(" from {}", coordinates.name(start)));
    let to = tours.end.map(|end| format!(" to {}", coordinates.name(end)));
    let (rows, cols) = tours.board.size();
    format!("{rows}x{cols}{}{}", from.unwrap_or_default(), to.unwrap_or_default())
}

/// `1 path`, `2 paths`. A number too long to read is cut to three digits.
pub(crate) fn counted(number: impl ToString, noun: &str) -> String {
    let digits = number.to_string();
    match digits.as_str() {
        "1" => format!("1 {noun}"),
        _ if digits.len() > 24 => {
            format!("about {}.{} × 10^{} {noun}s", &digits[..1], &digits[1..3], digits.len() - 1)
        }
        _ => format!("{digits} {noun}s"),
    }
}
