//! One figure on the page: its numbers, lines, labels and markers.

use std::collections::HashSet;

use super::background;
use super::figure::{Figure, Marker, Stroke, Trail};
use super::font::Font;
use super::frame::{Frame, round_step};
use super::legend::Key;
use super::palette::{MUTED, TEXT, WHITE, text_on};
use super::shade::Shade;
use super::shape::{Anchor, LineStyle, Point, Rect, SMALLEST_FONT, Shape};
use super::signposts::Signposts;
use crate::budget::Meter;
use crate::grid::Step;
use crate::{Cell, GaveUp};

/// Below this pitch, lines are highlighted.
const HIGHLIGHTED: u32 = 5;
/// With more markers of a kind than this, they would hide each other if they outgrew their cells.
const MOST_ENLARGED: usize = 30;
/// Below this pitch, a marker that is kept to its cell fills it.
const SHAPED: u32 = 8;

pub(super) struct Panel<'a> {
    pub(super) figure: &'a Figure,
    pub(super) font: &'a Font,
    /// The top left corner of the grid.
    pub(super) corner: (u32, u32),
    pub(super) pitch: u32,
    /// The size of the page's text.
    pub(super) em: f32,
    pub(super) frame: Frame,
    pub(super) signposts: Signposts<'a>,
}

impl Panel<'_> {
    pub(super) fn lay_out(&self, shapes: &mut Vec<Shape>, meter: &Meter) -> Result<(), GaveUp> {
        background::lay_out(self.figure, self.corner, self.pitch, shapes, meter)?;
        if !self.frame.is_plain {
            self.number_edges(shapes);
        }
        if self.pitch < HIGHLIGHTED && !self.figure.numbers_steps() {
            let trails: usize = self.figure.trails.iter().map(|trail| trail.cells.len()).sum();
            meter.hold(trails * (size_of::<Point>() + size_of::<Rect>()))?;
            self.highlight(shapes);
            meter.tick(self.figure.grid.len())?;
        }
        self.halos(shapes);
        for trail in &self.figure.trails {
            meter.hold(trail.cells.len() * size_of::<Point>())?;
            shapes.push(self.line(trail));
            meter.tick(trail.cells.len())?;
        }
        let unlabelled = shapes.len();
        let labels = self.label(shapes);
        let is_labelled = shapes.len() > unlabelled;
        self.mark(&labels, shapes, meter)?;
        self.rules(is_labelled, shapes, meter)
    }

    /// Checkpoints, arrows and costs. They move aside for the labels and markers of the answer.
    fn rules(
        &self,
        is_labelled: bool,
        shapes: &mut Vec<Shape>,
        meter: &Meter,
    ) -> Result<(), GaveUp> {
        let (figure, pitch) = (self.figure, self.pitch as f32);
        let account = || meter.tick(16).and_then(|()| meter.hold(6 * size_of::<Shape>()));
        let mut taken: HashSet<Cell> = figure.marks.iter().map(|mark| mark.cell).collect();
        let is_few = figure.rules.course.checkpoints.len() <= MOST_ENLARGED;
        let least = self.em * if is_few { 1.15 } else { 0.3 };
        for (cell, number) in figure.rules.numbered() {
            account()?;
            let (x, y) = self.centre(cell);
            let is_aside = !taken.insert(cell) || is_labelled;
            let height = (if is_aside { 0.36 * pitch } else { self.marker_height() }).max(least);
            let shift = if is_aside { (0.31 * pitch).max(0.6 * height) } else { 0.0 };
            let at = (x + shift, y - shift);
            badge(self.font, Marker::Checkpoint, at, height, number.as_deref(), shapes);
        }
        for (cell, way) in figure.arrows().take_while(|_| self.signposts.shows(&Key::Arrow)) {
            account()?;
            let is_taken = is_labelled || taken.contains(&cell);
            self.signposts.arrow(self.centre(cell), way, is_taken, shapes);
        }
        let priced = figure.grid.cells().take_while(|_| self.signposts.cost_size.is_some());
        for cell in priced.filter(|&cell| figure.grid.is_open(cell)) {
            account()?;
            self.signposts.cost(cell, self.centre(cell), shapes);
        }
        Ok(())
    }

    /// A marker leaves room for the cost in the corner of its cell.
    fn marker_height(&self) -> f32 {
        self.pitch as f32 * if self.signposts.cost_size.is_some() { 0.5 } else { 0.72 }
    }

    fn centre(&self, cell: Cell) -> Point {
        let along = |corner: u32, at: usize| corner as f32 + (at as f32 + 0.5) * self.pitch as f32;
        (along(self.corner.0, cell.col), along(self.corner.1, cell.row))
    }

    fn number_edges(&self, shapes: &mut Vec<Shape>) {
        let (grid, base) = (&self.figure.grid, self.frame.base);
        let size = 0.8 * self.em;
        let widest = self.font.width(&(grid.cols() - 1 + base).to_string());
        let numbered = |len: usize, room: f32| {
            let step = round_step((room * size / self.pitch as f32).ceil() as usize);
            (0..len).filter(move |&at| at == 0 && step > 2 || (at + base).is_multiple_of(step))
        };
        let mut number = |at, anchor, index: usize| {
            shapes.push(Shape::text(index + base, at, anchor, size, MUTED))
        };
        let (left, top) =
            (self.corner.0 as f32 - 0.6 * self.em, self.corner.1 as f32 - 0.9 * self.em);
        for row in numbered(grid.rows(), 1.5) {
            number((left, self.centre(Cell::new(row, 0)).1), Anchor::Right, row);
        }
        for col in numbered(grid.cols(), widest + 0.7) {
            number((self.centre(Cell::new(0, col)).0, top), Anchor::Middle, col);
        }
    }

    /// Makes what is too fine to be seen on the whole page wider.
    fn highlight(&self, shapes: &mut Vec<Shape>) {
        let figure = self.figure;
        let width = 0.2 * self.em + self.pitch as f32;
        shapes.extend(figure.trails.iter().map(|trail| Shape::Line {
            points: self.corners(&trail.cells),
            width,
            colour: trail.stroke.colour(),
            style: LineStyle::Translucent,
        }));
        let crossed = figure.grid.cells().filter(|&cell| figure.shade(cell) == Shade::MustCross);
        let square = |(x, y): Point| {
            [x - width / 2.0, y - width / 2.0, width, width].map(|length| length as u32)
        };
        let rects = crossed.map(|cell| square(self.centre(cell))).collect();
        shapes.push(Shape::Rects { rects, colour: Shade::MustCross.colour() });
    }

    /// The ends and the turns of a trail, which are all that its line needs.
    fn corners(&self, cells: &[Cell]) -> Vec<Point> {
        let turns = |&at: &usize| {
            at == 0 || at + 1 == cells.len() || {
                let before = Step::between(cells[at - 1], cells[at]);
                before.is_none() || before != Step::between(cells[at], cells[at + 1])
            }
        };
        (0..cells.len()).filter(turns).map(|at| self.centre(cells[at])).collect()
    }

    fn line(&self, trail: &Trail) -> Shape {
        let cells = &trail.cells;
        let pitch = self.pitch as f32;
        let crowded = self.figure.numbers_steps() && cells.len() * 4 > self.figure.grid.len();
        let width = match trail.stroke {
            Stroke::Main if crowded => (0.05 * pitch).max(1.0),
            _ if self.figure.numbers_steps() => (0.08 * pitch).max(0.15 * self.em),
            _ => (0.17 * pitch).max((0.5 * pitch).min(4.5)).max(pitch.min(2.0)),
        };
        let on_scale = trail.stroke == Stroke::Main && self.figure.scale.is_some();
        let colour = if on_scale { TEXT } else { trail.stroke.colour() };
        Shape::Line { points: self.corners(cells), width, colour, style: trail.stroke.style() }
    }

    /// Writes the labels if they fit, and returns those that are step numbers.
    fn label(&self, shapes: &mut Vec<Shape>) -> Vec<String> {
        let figure = self.figure;
        let pitch = self.pitch as f32;
        let labels = figure.labels(self.frame.first_step);
        // Step numbers lie on the line of their tour, and need a white disc to be read.
        let on_discs = figure.numbers_steps();
        let widest = labels.iter().map(|label| self.font.width(label)).fold(0.0, f32::max);
        let size = (pitch * if on_discs { 0.64 } else { 0.84 } / widest)
            .min((pitch * if on_discs { 0.25 } else { 0.34 }).max(10.0))
            .min(0.6 * pitch);
        if labels.is_empty() || size < SMALLEST_FONT {
            return Vec::new();
        }
        let marked: HashSet<Cell> = figure.marks.iter().map(|mark| mark.cell).collect();
        let is_shown = |(cell, text): &(Cell, &String)| !text.is_empty() && !marked.contains(cell);
        for (cell, text) in figure.grid.cells().zip(&labels).filter(is_shown) {
            let at = self.centre(cell);
            let fill = if on_discs { WHITE } else { figure.shade(cell).colour() };
            if on_discs {
                let across = size * widest.max(1.1) + 0.12 * pitch;
                let rim = ((0.025 * pitch).max(0.7), Stroke::Main.colour());
                shapes.push(Shape::square(at, across, across / 2.0, fill, rim));
            }
            shapes.push(Shape::text(text, at, Anchor::Middle, size, text_on(fill)));
        }
        if on_discs { labels } else { Vec::new() }
    }

    /// The side of a cell, without its thin walls.
    fn room(&self) -> f32 {
        let fences =
            2 * background::fence_width(self.pitch) * u32::from(self.figure.shows_fences());
        self.pitch.saturating_sub(fences) as f32
    }

    /// Whether an end of `height` would hide the walls beside it, and so is kept to its cell.
    fn is_confined(&self, marker: Marker, height: f32) -> bool {
        matches!(marker, Marker::Start | Marker::Exit)
            && !self.figure.is_board
            && (1.06 * height > self.room() || self.pitch < SHAPED)
    }

    fn confined(&self, marker: Marker, cell: Cell, shapes: &mut Vec<Shape>) {
        if self.pitch >= SHAPED {
            return badge(self.font, marker, self.centre(cell), self.room() / 1.06, None, shapes);
        }
        let side = self.pitch - u32::from(self.figure.shows_fences());
        let left = self.corner.0 + cell.col as u32 * self.pitch;
        let top = self.corner.1 + cell.row as u32 * self.pitch;
        shapes.push(Shape::Rects { rects: vec![[left, top, side, side]], colour: marker.colour() });
    }

    /// Ends that are kept to small cells are found by a halo, through which the walls show.
    fn halos(&self, shapes: &mut Vec<Shape>) {
        let size = 2.0 * self.em;
        let is_small = self.room() < self.em && !self.figure.is_board;
        let mut centres: Vec<Point> = Vec::new();
        for marker in [Marker::Start, Marker::Exit] {
            let marks = self.figure.marks.iter().filter(|mark| mark.marker == marker);
            if !is_small || marks.clone().count() > MOST_ENLARGED {
                continue;
            }
            for centre @ (x, y) in marks.map(|mark| self.centre(mark.cell)) {
                // Halos on top of each other would be opaque.
                if centres.iter().all(|it| (it.0 - x).abs().max((it.1 - y).abs()) >= size) {
                    let radius = size * if marker == Marker::Start { 0.5 } else { 0.12 };
                    shapes.push(Shape::Halo { centre, size, radius, colour: marker.colour() });
                    centres.push(centre);
                }
            }
        }
    }

    /// Later kinds lie over earlier ones. A marker on a numbered step shows that number.
    fn mark(&self, steps: &[String], shapes: &mut Vec<Shape>, meter: &Meter) -> Result<(), GaveUp> {
        let marks = &self.figure.marks;
        for marker in [Marker::Exit, Marker::End, Marker::Asked, Marker::Start, Marker::Bad] {
            let marks = marks.iter().filter(|mark| mark.marker == marker);
            let least =
                if marks.clone().count() <= MOST_ENLARGED { 1.15 * self.em } else { 0.3 * self.em };
            let height = self.marker_height().max(least);
            for mark in marks {
                meter.tick(16)?;
                // A badge and its letter, in a list that doubles as it grows.
                meter.hold(4 * size_of::<Shape>())?;
                let step =
                    steps.get(self.figure.grid.index(mark.cell)).filter(|step| !step.is_empty());
                let text = mark.text.as_ref().or(step).map(String::as_str);
                if text.is_none() && self.is_confined(marker, height) {
                    self.confined(marker, mark.cell, shapes);
                    continue;
                }
                let height = if step.is_some() { 0.8 * height } else { height };
                let height = if text.is_some() { height.max(1.3 * least) } else { height };
                badge(self.font, marker, self.centre(mark.cell), height, text, shapes);
            }
        }
        Ok(())
    }
}

/// A marker of `height`, with `text` or its own sign on it.
pub(super) fn badge(
    font: &Font,
    marker: Marker,
    centre: Point,
    height: f32,
    text: Option<&str>,
    shapes: &mut Vec<Shape>,
) {
    let size = height * if text.is_some() { 0.54 } else { 0.64 };
    let is_dotted = marker == Marker::Checkpoint && text.is_none();
    let text = text.map_or_else(|| marker.letter().into(), str::to_owned);
    let is_lettered = size >= SMALLEST_FONT;
    let width = if is_lettered { height.max(size * (font.width(&text) + 0.6)) } else { height };
    let radius = height * if matches!(marker, Marker::Exit | Marker::End) { 0.12 } else { 0.5 };
    let (rim, colour) = ((0.06 * height, WHITE), marker.colour());
    shapes.push(Shape::Badge { centre, size: (width, height), radius, colour, rim });
    if marker == Marker::Bad {
        let arm = 0.19 * height;
        shapes.extend([arm, -arm].map(|rise| Shape::Line {
            points: vec![(centre.0 - arm, centre.1 - rise), (centre.0 + arm, centre.1 + rise)],
            width: 0.12 * height,
            colour: WHITE,
            style: LineStyle::Solid,
        }));
    } else if is_dotted {
        let across = 0.3 * height;
        shapes.push(Shape::square(centre, across, across / 2.0, WHITE, rim));
    } else if is_lettered {
        shapes.push(Shape::Text { at: centre, anchor: Anchor::Middle, size, colour: WHITE, text });
    }
}
