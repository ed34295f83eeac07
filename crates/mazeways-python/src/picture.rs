//! Figures, and the sheets that they are written on.

use mazeways::front::{captions, verbatim};
use mazeways::{Caption, Cell, Drawing};
use pyo3::prelude::*;

use crate::cells::{Number, Numbering, Pair, cells};
use crate::errors::invalid;
use crate::field;
use crate::job::{Job, Limits};
use crate::maze::Maze;

#[pyclass(frozen, module = "mazeways._native")]
pub(crate) struct Figure(pub(crate) mazeways::Figure);

#[pyfunction]
pub(crate) fn draw_maze(py: Python, maze: &Maze, limits: Limits) -> PyResult<Figure> {
    Job::new(limits).here(py, |_| mazeways::Figure::maze(&maze.maze)).map(Figure)
}

/// `kind` says what the path is known to be. That of a `pair` has its own two ends.
#[pyfunction]
pub(crate) fn draw_path(
    py: Python,
    maze: &Maze,
    path: Vec<Pair>,
    kind: &str,
    limits: Limits,
) -> PyResult<Figure> {
    let (maze, path) = (&*maze.maze, cells(path));
    Job::new(limits).here(py, |_| {
        let figure = match (kind, path.first(), path.last()) {
            ("pair", Some(&start), Some(&goal)) => {
                let ends = mazeways::Maze::new(maze.grid().clone(), start, [goal])?;
                mazeways::Figure::path(&ends, &path)?
            }
            _ => mazeways::Figure::path(maze, &path)?,
        };
        let caption = match kind {
            "shortest" | "pair" => Caption::Shortest(&path).on(maze),
            "longest" => Caption::Longest(&path).on(maze),
            "nearest" => Caption::Nearest(&path).on(maze),
            "path" => match Number::of(maze.length_of(&path), maze) {
                Number::Whole(length) => verbatim(format!("length {length}")),
                Number::Real(length) => verbatim(format!("length {length:.2}")),
            },
            _ => return Ok(Figure(figure)),
        };
        Ok(Figure(figure.caption(caption)))
    })
}

#[pyfunction]
pub(crate) fn draw_distances(
    py: Python,
    maze: &Maze,
    from_start: bool,
    numbering: Numbering,
    limits: Limits,
) -> PyResult<Figure> {
    Job::new(limits).here(py, |job| {
        let field = field::find(maze, from_start, job)?;
        let origins = field::origins(maze, from_start);
        let starts: &[Cell] = if origins.is_some() { &[] } else { maze.reading.starts() };
        let caption = captions::distances(origins.as_deref(), numbering.get());
        let figure = mazeways::Figure::distances(&maze.maze, &field, starts, &job.budget)?;
        Ok(Figure(figure.caption(caption)))
    })
}

/// A file's format, or a terminal's width and whether it has colours.
#[derive(FromPyObject)]
pub(crate) enum Medium {
    File(String),
    Terminal(usize, bool),
}

/// The sheet, and how many of the figures had room on it.
#[pyfunction]
pub(crate) fn render(
    py: Python,
    figures: Vec<Py<Figure>>,
    medium: Medium,
    plain: bool,
    numbering: Numbering,
    limits: Limits,
) -> PyResult<(Vec<u8>, usize)> {
    Job::new(limits).here(py, |job| {
        let drawing = Drawing::new(numbering.get()).budget(&job.budget);
        let mut drawing = if plain { drawing.plain() } else { drawing };
        let drawn =
            figures.iter().take_while(|figure| drawing.push(figure.get().0.clone())).count();
        let mut bytes = Vec::new();
        match medium {
            Medium::File(format) if format == "svg" => drawing.write_svg(&mut bytes)?,
            Medium::File(format) if format == "png" => drawing.write_png(&mut bytes)?,
            Medium::File(_) => return invalid("a picture's file must end in .svg or .png"),
            Medium::Terminal(columns, colour) => {
                drawing.write_terminal(&mut bytes, columns, colour)?
            }
        }
        Ok((bytes, drawn))
    })
}
