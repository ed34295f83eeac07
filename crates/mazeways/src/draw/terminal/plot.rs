//! One figure as characters, in as much detail as the width allows.

use super::labels;
use super::sign::{Paint, Sign, WALL};
use crate::budget::Meter;
use crate::draw::figure::Figure;
use crate::draw::frame::{Frame, round_step};
use crate::message::legends;
use crate::{Cell, GaveUp};

/// The post between walls that go up (1), right (2), down (4) and left (8).
const POSTS: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
/// From no walls to all walls.
const DENSITY: [char; 5] = [' ', '░', '▒', '▓', WALL];

pub(super) struct Plot<'a> {
    figure: &'a Figure,
    frame: Frame,
    signs: Vec<Sign>,
    /// One for each cell, if they fit.
    labels: Vec<String>,
    /// The width of the row numbers, unless the plot has no axes.
    margin: Option<usize>,
    /// The characters of a cell, without its fence.
    width: usize,
    fenced: bool,
    /// The rows and columns that one sign stands for.
    block: (usize, usize),
}

impl<'a> Plot<'a> {
    /// Takes the first of these that fits `columns`: labels, wide cells, one character a cell, and
    /// one character for a block of cells.
    pub(super) fn new(
        figure: &'a Figure,
        frame: Frame,
        columns: usize,
        meter: &Meter,
    ) -> Result<Self, GaveUp> {
        let grid = &figure.grid;
        let mut labels = labels::all(figure, frame.first_step, meter)?;
        let margin = (!frame.is_plain).then(|| (grid.rows() - 1 + frame.base).to_string().len());
        let room = columns.saturating_sub(margin.map_or(2, |margin| margin + 3)).max(16);
        let fenced = figure.shows_fences() && 2 * grid.cols() <= room;
        let fits = |width: usize| (width + usize::from(fenced)) * grid.cols() <= room;
        let widest = labels.iter().map(|label| label.chars().count()).max();
        let labelled = widest.map(|widest| (widest + usize::from(!fenced)).max(3));
        let labelled = labelled.filter(|&width| fits(width));
        let width =
            labelled.or(Some(2 + usize::from(fenced)).filter(|&width| fits(width))).unwrap_or(1);
        if labelled.is_none() {
            labels.clear();
        }
        let across = grid.cols().div_ceil(room);
        // A character is about twice as high as it is wide.
        let block = if across == 1 { (1, 1) } else { (2 * across, across) };
        let mut signs = Sign::all(figure, across == 1, meter)?;
        Sign::add_rules(&mut signs, figure, across == 1);
        Ok(Self { figure, frame, signs, labels, margin, width, fenced, block })
    }

    pub(super) fn has_arrows(&self) -> bool {
        self.block == (1, 1) && !self.figure.numbers_steps()
    }

    pub(super) fn shows_each_cell(&self) -> bool {
        self.block == (1, 1)
    }

    pub(super) fn is_labelled(&self) -> bool {
        !self.labels.is_empty()
    }

    pub(super) fn write(
        &self,
        paint: Paint,
        text: &mut String,
        meter: &Meter,
    ) -> Result<(), GaveUp> {
        let grid = &self.figure.grid;
        let beside = |number: &str| {
            self.margin.map(|margin| format!("{number:>margin$} ")).unwrap_or_default()
        };
        let reduced = (self.block != (1, 1)).then(|| legends::reduced(self.block.0, self.block.1));
        let unfenced = (self.figure.shows_fences() && !self.fenced).then(legends::fences_hidden);
        text.extend(reduced.iter().chain(&unfenced).map(|note| self.frame.words(note) + "\n"));
        if self.margin.is_some() {
            *text += &format!("{}{}\n", beside(""), self.column_numbers());
        }
        let mut claimed = text.len();
        for row in (0..grid.rows()).step_by(self.block.0) {
            meter.tick(self.block.0 * grid.cols())?;
            // The text doubles as it grows.
            meter.hold(2 * (text.len() - claimed))?;
            claimed = text.len();
            if self.fenced {
                *text += &format!("{}{}\n", beside(""), self.fences_above(row));
            }
            *text += &beside(&(row + self.frame.base).to_string());
            *text += if self.fenced { "│" } else { "" };
            for cell in (0..grid.cols()).step_by(self.block.1).map(|col| Cell::new(row, col)) {
                let sign = self.sign(cell);
                *text += &paint(sign.tint, &self.field(cell, sign));
                if self.fenced {
                    text.push(if grid.has_fence_right_of(cell) { '│' } else { ' ' });
                }
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        if self.fenced {
            *text += &format!("{}{}\n", beside(""), self.fences_above(grid.rows()));
        }
        Ok(())
    }

    /// The sign of the block that begins at `corner`.
    fn sign(&self, corner: Cell) -> Sign {
        let grid = &self.figure.grid;
        if self.block == (1, 1) {
            return self.signs[grid.index(corner)];
        }
        let rows = corner.row..grid.rows().min(corner.row + self.block.0);
        let cols = corner.col..grid.cols().min(corner.col + self.block.1);
        let cells = rows.len() * cols.len();
        let signs = rows.flat_map(|row| &self.signs[row * grid.cols()..][cols.clone()]);
        let walls = signs.clone().filter(|sign| sign.letter == WALL).count();
        let foremost = signs.max_by_key(|sign| sign.rank).filter(|sign| sign.rank > 0);
        foremost.copied().unwrap_or(Sign::plain(DENSITY[(4 * walls + cells / 2) / cells]))
    }

    fn field(&self, cell: Cell, sign: Sign) -> String {
        let width = self.width;
        let label = self.labels.get(self.figure.grid.index(cell)).filter(|label| !label.is_empty());
        let text = match (label, sign.letter) {
            (Some(label), _) => label.clone(),
            (None, WALL) => return WALL.to_string().repeat(width),
            (None, '·') if self.fenced => String::new(),
            (None, letter) => letter.to_string(),
        };
        self.aligned(&text)
    }

    fn aligned(&self, text: &str) -> String {
        let width = self.width;
        match self.is_labelled() && !self.fenced {
            true => format!("{text:>0$} ", width - 1),
            false => format!("{text:^width$}"),
        }
    }

    fn column_numbers(&self) -> String {
        let cols = self.figure.grid.cols();
        let pitch = self.width + usize::from(self.fenced);
        let digits = (cols - 1 + self.frame.base).to_string().len();
        let step = round_step(((digits + 1) * self.block.1).div_ceil(pitch));
        let mut line = String::new();
        for col in (0..cols).filter(|col| (col + self.frame.base).is_multiple_of(step)) {
            let begin = usize::from(self.fenced) + col / self.block.1 * pitch;
            let number = self.aligned(&(col + self.frame.base).to_string());
            line = format!("{:begin$}{number}", line.trim_end());
        }
        line.trim_end().to_owned()
    }

    /// The line of posts and walls above `row`, which may be one past the last.
    fn fences_above(&self, row: usize) -> String {
        let grid = &self.figure.grid;
        let across = |col: usize| {
            col < grid.cols() && (row == 0 || grid.has_fence_below(Cell::new(row - 1, col)))
        };
        let down = |row: usize, col: usize| {
            row < grid.rows() && (col == 0 || grid.has_fence_right_of(Cell::new(row, col - 1)))
        };
        let mut line = String::new();
        for col in 0..=grid.cols() {
            let (above, left) = (down(row.wrapping_sub(1), col), across(col.wrapping_sub(1)));
            let walls = [left, down(row, col), across(col), above];
            line.push(POSTS[walls.iter().fold(0, |post, &wall| 2 * post + usize::from(wall))]);
            line += &if across(col) { "─" } else { " " }.repeat(self.width);
        }
        line.trim_end().to_owned()
    }
}
