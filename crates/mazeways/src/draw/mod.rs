//! Pictures. A [`Figure`] says what is shown; the terminal and the page each lay it out, and SVG
//! and PNG only copy the shapes of the page.

mod answers;
mod figure;
mod floor;
mod font;
mod legend;
mod page;
mod palette;
mod panel;
mod png;
mod shape;
mod svg;
mod terminal;

use std::io::Write;

pub use figure::Figure;
pub(crate) use figure::{Pin, Stroke};
use page::Page;

use crate::{Coordinates, Result};

const MOST_FIGURES: usize = 36;
/// A sheet holds no more cells than this, unless it is one figure.
const MOST_CELLS: usize = 1 << 21;

/// A sheet of figures, with row and column numbers and one legend.
///
/// ```
/// use mazeways::{Budget, Coordinates, Drawing, Figure, Maze};
///
/// let maze: Maze = "s..\n*..\n..e".parse()?;
/// let route = maze.route(&Budget::new())?.expect("there is a way");
/// let mut drawing = Drawing::new(Coordinates::default());
/// drawing.push(Figure::path(&maze, &route)?.caption("The way out"));
/// let mut svg = Vec::new();
/// drawing.write_svg(&mut svg)?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    figures: Vec<Figure>,
    coordinates: Coordinates,
    /// The most rows and the most columns of any figure.
    largest: (usize, usize),
}

impl Drawing {
    /// An empty sheet, on which cells and steps are numbered by `coordinates`.
    pub fn new(coordinates: Coordinates) -> Self {
        Self { coordinates, ..Self::default() }
    }

    /// Adds `figure`, and tells whether there was room. There is for 36, or for fewer large ones.
    pub fn push(&mut self, figure: Figure) -> bool {
        let largest =
            (self.largest.0.max(figure.grid.rows()), self.largest.1.max(figure.grid.cols()));
        let count = self.figures.len() + 1;
        let fits =
            count == 1 || count <= MOST_FIGURES && count * largest.0 * largest.1 <= MOST_CELLS;
        if fits {
            self.largest = largest;
            self.figures.push(figure);
        }
        fits
    }

    /// Writes the sheet as an SVG file.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        Ok(out.write_all(svg::text(&Page::new(self))?.as_bytes())?)
    }

    /// Writes the sheet as a PNG file.
    pub fn write_png(&self, out: &mut dyn Write) -> Result<()> {
        Ok(out.write_all(&png::encode(&png::render(&Page::new(self)))?)?)
    }

    /// Writes the sheet as characters, for a terminal `columns` wide. A figure that is wider is
    /// reduced. Only with `colour` are there escape codes.
    pub fn write_terminal(&self, out: &mut dyn Write, columns: usize, colour: bool) -> Result<()> {
        Ok(out.write_all(terminal::text(self, columns, colour).as_bytes())?)
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`: the distance between two numbered
/// rows or columns.
fn round_step(least: usize) -> usize {
    (0..)
        .flat_map(|power| [1, 2, 5].map(|unit| unit * 10usize.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(1)
}
