//! The figure of each kind of answer.

use num_bigint::BigUint;

use super::figure::{Figure, LEVELS, MOST_LABELLED, Mark, Pin, Scale, Stroke, Tone};
use crate::error::invalid;
use crate::{Board, Budget, Cell, Inspection, Length, Maze, Paths, Result};

/// A longer tour is shown by shades alone, since its line would fill the board.
const LONGEST_LINE: usize = 40_000;
/// A longer tour is shaded too, since its numbers will not fit.
const LONGEST_UNSHADED: usize = 900;

impl Figure {
    /// A maze with a path on it. Fails if the path leaves the grid.
    pub fn path(maze: &Maze, path: &[Cell]) -> Result<Self> {
        maze.require_inside(path)?;
        let mut figure = Self::maze(maze)?;
        figure.trail(Stroke::Main, "path", path);
        Ok(figure)
    }

    /// A board with a tour on it. Fails if the tour leaves the board.
    pub fn tour(board: &Board, tour: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut figure = Self::board(board)?;
        let (squares, mut line, mut ends) = (board.squares() as usize, Vec::new(), None);
        if squares > LONGEST_UNSHADED {
            figure.tones = vec![Tone::Plain; figure.grid.len()];
            figure.scale = Some(Scale { name: "step", ends: ["first".into(), "last".into()] });
        }
        for (step, cell) in tour.into_iter().take(squares + 1).enumerate() {
            if !board.contains(cell) {
                return invalid(format!("{cell} is outside the board"));
            } else if let Some(tone) = figure.tones.get_mut(figure.grid.index(cell)) {
                *tone = level(step as f64 / squares as f64);
            }
            line.extend((squares <= LONGEST_LINE).then_some(cell));
            ends = Some((ends.map_or(cell, |(first, _)| first), cell));
        }
        let Some((first, last)) = ends else { return Ok(figure) };
        figure.trail(Stroke::Main, "tour", &line);
        if line.len() == squares && figure.grid.neighbours(last).any(|next| next == first) {
            figure.trail(Stroke::Other, "closing move", &[last, first]);
        }
        figure.mark(Pin::End, last);
        figure.mark(Pin::Start, first);
        Ok(figure)
    }

    /// A maze with each cell shaded by the share of `paths` that use it.
    pub fn shares(paths: &Paths) -> Result<Self> {
        let (mut figure, start) = (Self::maze(&paths.maze)?, paths.maze.start());
        let counts = paths.count_by_cell()?;
        let all = &counts[start.row][start.col];
        let shift = all.bits().saturating_sub(60);
        let leading = |count: &BigUint| u64::try_from(count >> shift).unwrap_or(0) as f64;
        let whole = leading(all);
        let share = |count: &BigUint| (*count != BigUint::ZERO).then(|| leading(count) / whole);
        figure.tones = counts
            .iter()
            .flatten()
            .map(|count| share(count).map_or(Tone::OffScale, level))
            .collect();
        if figure.grid.len() <= MOST_LABELLED {
            let label = |count| match (100.0 * share(count)?).round() {
                0.0 => Some("<1%".to_owned()),
                100.0 if count != all => Some(">99%".to_owned()),
                percent => Some(format!("{percent}%")),
            };
            figure.labels =
                counts.iter().flatten().map(|count| label(count).unwrap_or_default()).collect();
        }
        figure.off_scale = "on no path";
        figure.scale = (whole > 0.0)
            .then(|| Scale { name: "share of the paths", ends: ["0%".into(), "100%".into()] });
        Ok(figure)
    }

    /// A maze with each cell shaded by its length to the nearest exit, and `starts` labelled.
    pub fn distances(maze: &Maze, starts: &[Cell], budget: &Budget) -> Result<Self> {
        maze.require_inside(starts)?;
        let mut figure = Self::exits(maze)?;
        let field = maze.distance_field(budget)?;
        let lengths = || maze.grid().cells().map(|cell| field.at(cell));
        let nearest = maze.open_exits().find_map(|exit| field.at(exit));
        let farthest = lengths().flatten().max_by_key(|length| length.cost());
        let span = farthest.map_or(1, |length| length.cost().max(1)) as f64;
        let tone = |length: Length| level(length.cost() as f64 / span);
        figure.tones = lengths().map(|length| length.map_or(Tone::OffScale, tone)).collect();
        if figure.grid.len() <= MOST_LABELLED {
            figure.labels = lengths().map(|length| length.map(brief).unwrap_or_default()).collect();
        }
        figure.off_scale = "cut off";
        figure.scale = nearest.zip(farthest).map(|(nearest, farthest)| Scale {
            name: "length to an exit",
            ends: [brief(nearest), brief(farthest)],
        });
        figure.marks.extend(starts.iter().map(|&cell| Mark {
            pin: Pin::Asked,
            cell,
            text: Some(field.at(cell).map_or("-1".into(), brief)),
        }));
        Ok(figure)
    }

    /// A maze with its must-cross and unused cells, a shortest path, and any second path.
    pub fn inspection(inspection: &Inspection) -> Result<Self> {
        let mut figure = Self::maze(&inspection.maze)?;
        let tone = |at| if inspection.used.get(at) { Tone::Plain } else { Tone::Idle };
        figure.tones = (0..figure.grid.len()).map(tone).collect();
        for &cell in inspection.must_cross() {
            figure.tones[figure.grid.index(cell)] = Tone::MustCross;
        }

        figure.trail(Stroke::Main, "a shortest path", &inspection.route);
        let mut route = inspection.route.clone();
        route.sort_unstable();
        let detour = &inspection.detour;
        let back = (1..detour.len()).find(|&at| route.binary_search(&detour[at]).is_ok());
        figure.trail(Stroke::Other, "another way", back.map_or(detour, |at| &detour[..=at]));
        Ok(figure)
    }
}

fn level(share: f64) -> Tone {
    Tone::Level(((share * f64::from(LEVELS)) as u8).min(LEVELS - 1))
}

/// A length with at most one decimal.
fn brief(length: Length) -> String {
    ((10.0 * length.value()).round() / 10.0).to_string()
}
