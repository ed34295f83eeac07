//! What the judge found, in words and as a figure.

use std::borrow::Cow;
use std::fmt;

use num_bigint::BigUint;

use super::cause::Cause;
use super::fault::Fault;
use super::hint::Hint;
use super::judging::Judging;
use super::question::Question;
use crate::draw::{Marker, Stroke};
use crate::grid::Goal;
use crate::{Budget, Cell, Figure, Maze, Paths, Result, Tours};

/// The first word of a [`Verdict`], as which it displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every line is accounted for, and nothing in them is wrong.
    Right,
    /// The answer has a mistake.
    Wrong,
    /// A part of the answer is not understood. It may be right or wrong.
    Unreadable,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        })
    }
}

/// Whether an answer is right and, if not, its first fault.
///
/// It displays as its [`Outcome`], with the reason and any hint or causes.
#[derive(Clone, Debug)]
pub struct Verdict<'a> {
    /// That of the question with the fault, or else of the last one.
    backdrop: Backdrop<'a>,
    /// Its reason begins with its place.
    fault: Option<Fault>,
    accepted: Vec<Cell>,
    pub(super) hint: Option<Hint>,
    pub(super) causes: Vec<Cause>,
    /// The place of the backdrop's question.
    pub(super) question: usize,
}

/// What the answer is drawn on. Unlike a [`Question`], it can own its maze or board.
#[derive(Clone, Debug)]
enum Backdrop<'a> {
    Maze(Paths<'a>),
    Shares(Paths<'a>),
    Distances(Paths<'a>, Cow<'a, [Cell]>),
    Board(Tours<'a>),
    Tour(Tours<'a>),
}

impl<'a> Backdrop<'a> {
    fn of(question: &Question<'a>, budget: &Budget) -> Self {
        let hold = |maze: &'a Maze| maze.paths().budget(budget);
        match question.clone() {
            Question::Paths(paths)
            | Question::Count(paths)
            | Question::CountByLength(paths)
            | Question::AnyOf(paths)
            | Question::ShortestOf(paths)
            | Question::LongestOf(paths) => Self::Maze(paths),
            Question::Route(maze)
            | Question::LongestRoute(maze)
            | Question::DistanceFieldFromStart(maze)
            | Question::DistanceFieldFrom(maze, _)
            | Question::DistancesBetween(maze, _) => Self::Maze(hold(maze)),
            Question::CountByCell(paths) => Self::Shares(paths),
            Question::Distances(maze, starts) => Self::Distances(hold(maze), starts.into()),
            Question::DistanceField(maze) => Self::Distances(hold(maze), Cow::default()),
            Question::TourCount(tours) => Self::Board(tours),
            Question::Tour(tours) | Question::Tours(tours) => Self::Tour(tours),
        }
    }

    fn into_owned(self) -> Backdrop<'static> {
        match self {
            Self::Maze(paths) => Backdrop::Maze(paths.into_owned()),
            Self::Shares(paths) => Backdrop::Shares(paths.into_owned()),
            Self::Distances(paths, starts) => {
                Backdrop::Distances(paths.into_owned(), starts.into_owned().into())
            }
            Self::Board(tours) => Backdrop::Board(tours.into_owned()),
            Self::Tour(tours) => Backdrop::Tour(tours.into_owned()),
        }
    }

    /// A legal path, with the move that closes it if it is a cycle.
    fn trail(&self, path: &[Cell]) -> Vec<Cell> {
        let is_closed = matches!(self, Self::Maze(paths) if paths.maze.course.goal == Goal::Closed);
        path.iter().chain(path.first().filter(|_| is_closed)).copied().collect()
    }

    /// The cell of the grid that is nearest to `cell`.
    fn nearest(&self, cell: Cell) -> Cell {
        let (rows, cols) = match self {
            Self::Maze(paths) | Self::Shares(paths) | Self::Distances(paths, _) => {
                paths.maze.grid().size()
            }
            Self::Board(tours) | Self::Tour(tours) => tours.board.size(),
        };
        Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1))
    }

    fn figure(&self) -> Result<Figure> {
        match self {
            Self::Maze(paths) => Figure::maze(&paths.maze),
            Self::Shares(paths) => Figure::shares(&mut paths.prepare()),
            Self::Distances(paths, starts) => {
                let field = paths.maze.distance_field(&paths.budget)?;
                Figure::distances(&paths.maze, &field, starts, &paths.budget)
            }
            Self::Board(tours) | Self::Tour(tours) => Figure::board(&tours.board),
        }
    }
}

impl<'a> Verdict<'a> {
    pub(super) fn new(judging: Judging<'_, 'a>, mut fault: Option<Fault>) -> Self {
        let backdrop = Backdrop::of(&judging.questions[judging.at], &judging.settings.budget);
        if let Some(fault) = &mut fault {
            let case = (judging.questions.len() > 1).then(|| format!("case {}", judging.at + 1));
            let line = fault.line.map(|line| format!("line {line}"));
            let place: Vec<String> =
                [case, line, fault.place.take()].into_iter().flatten().collect();
            if !place.is_empty() {
                fault.reason = format!("{}: {}", place.join(", "), fault.reason);
            }
        }
        Self {
            backdrop,
            fault,
            accepted: judging.accepted,
            hint: None,
            causes: Vec::new(),
            question: judging.at,
        }
    }

    /// A verdict that outlives its questions. It copies the one maze or board that it borrows.
    pub fn into_owned(self) -> Verdict<'static> {
        let Self { backdrop, fault, accepted, hint, causes, question } = self;
        Verdict { backdrop: backdrop.into_owned(), fault, accepted, hint, causes, question }
    }

    /// Whether the whole answer is right.
    pub fn is_right(&self) -> bool {
        self.fault.is_none()
    }

    /// Tells an answer that is wrong from one that cannot be read.
    pub fn outcome(&self) -> Outcome {
        match &self.fault {
            None => Outcome::Right,
            Some(fault) if fault.is_unread => Outcome::Unreadable,
            Some(_) => Outcome::Wrong,
        }
    }

    /// Where the first fault is and what it is, for people to read.
    pub fn reason(&self) -> Option<&str> {
        self.fault.as_ref().map(|fault| fault.reason.as_str())
    }

    /// What would make a wrong answer right. Only [`Judge::check_and_hint`](crate::Judge::check_and_hint)
    /// and its like look for it.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The bugs that would give just this answer; there may be several, or none. They are looked for
    /// with the [hint](Self::hint), where that finds no setting.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    pub(super) fn miscount(&self) -> Option<&(BigUint, String)> {
        self.fault.as_ref()?.miscount.as_ref()
    }

    pub(super) fn is_about_total(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.is_about_total)
    }

    pub(super) fn is_about_length(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.is_about_length)
    }

    /// Other move orders that a wrong listing may be in, for [`Moves::in_order`](crate::Moves::in_order).
    /// Only judging it again shows whether it is right in one.
    pub fn likely_orders(&self) -> &[String] {
        self.fault.as_ref().map_or(&[], |fault| &fault.orders)
    }

    /// The cells of the path that has the fault, up to its bad step. Of a right answer, its last path
    /// or tour. All lie in the grid.
    pub fn path(&self) -> &[Cell] {
        let Some(fault) = &self.fault else { return &self.accepted };
        let inside = fault.walk.iter().take_while(|&&cell| self.backdrop.nearest(cell) == cell);
        &fault.walk[..inside.count().min(fault.step.unwrap_or(usize::MAX))]
    }

    /// The cell of the first bad step, or the nearest to it in the grid.
    pub fn bad_cell(&self) -> Option<Cell> {
        Some(self.backdrop.nearest(self.fault.as_ref()?.bad?))
    }

    /// A right path that shows the fault: one that is missing, say, or shorter.
    pub fn right_path(&self) -> Option<&[Cell]> {
        Some(&self.fault.as_ref()?.other.as_ref()?.0)
    }

    /// The answer with its first bad step marked; of a right answer, its last path or tour.
    pub fn figure(&self) -> Result<Figure> {
        let mut figure = self.backdrop.figure()?;
        let nearest = |&cell: &Cell| self.backdrop.nearest(cell);
        let walk = self.fault.as_ref().map_or(&self.accepted, |fault| &fault.walk);
        let step = self.fault.as_ref().and_then(|fault| fault.step);
        let inside = walk.iter().take_while(|&cell| nearest(cell) == *cell).count();
        if let Backdrop::Tour(tours) = &self.backdrop {
            let shown = step.map_or(inside, |step| inside.min(step + 1));
            figure = Figure::tour(tours, walk[..shown].iter().copied())?;
        } else {
            let is_whole = step.is_none() && inside == walk.len();
            let trail = if is_whole { self.backdrop.trail(walk) } else { walk[..inside].to_vec() };
            figure.trail(Stroke::Main, Some("the answer".into()), &trail);
        }
        let Some(fault) = &self.fault else { return Ok(figure) };
        if let Some((cells, name)) = &fault.other {
            figure.trail(Stroke::Other, Some((*name).into()), &self.backdrop.trail(cells));
        }
        if let Some(bad) = self.bad_cell() {
            let before = step.and_then(|step| walk.get(step.checked_sub(1)?)).map(nearest);
            figure.trail(Stroke::Bad, None, &[before.unwrap_or(bad), bad]);
            figure.mark(Marker::Bad, bad);
        }
        Ok(figure)
    }
}

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.outcome())?;
        self.reason().iter().try_for_each(|reason| write!(f, ": {reason}"))?;
        self.hint.iter().try_for_each(|hint| write!(f, "; {hint}"))?;
        self.causes.iter().try_for_each(|cause| write!(f, "; {cause}"))
    }
}
