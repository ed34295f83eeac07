//! What the judge found, in words and as a figure.

use super::{Question, Trial};
use crate::draw::{Pin, Stroke};
use crate::{Budget, Cell, Error, Figure, GaveUp, Result};

/// Whether an answer is right and, if not, its first fault.
#[derive(Clone, Debug)]
pub struct Verdict<'a> {
    /// The question of the fault, or else the last one.
    question: Question<'a>,
    /// Its reason begins with its place.
    fault: Option<Fault>,
    accepted: Vec<Cell>,
    budget: Budget,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fault {
    pub(super) reason: String,
    pub(super) line: Option<u64>,
    /// The place within the line.
    pub(super) place: Option<String>,
    pub(super) walk: Vec<Cell>,
    /// The index of the bad step in `walk`.
    pub(super) step: Option<usize>,
    pub(super) bad: Option<Cell>,
    /// A right path to show beside the walk, and its name.
    pub(super) other: Option<(Vec<Cell>, &'static str)>,
    pub(super) orders: Vec<String>,
}

/// Why judging ends early.
pub(super) enum Stop {
    Wrong(Box<Fault>),
    Failed(Error),
}

pub(super) type Tried<T = ()> = Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<GaveUp> for Stop {
    fn from(why: GaveUp) -> Self {
        Self::Failed(why.into())
    }
}

impl Fault {
    pub(super) fn new(reason: String) -> Self {
        Self { reason, ..Self::default() }
    }

    pub(super) fn at(line: u64, reason: String) -> Self {
        Self { line: Some(line), ..Self::new(reason) }
    }

    pub(super) fn raise<T>(self) -> Tried<T> {
        Err(Stop::Wrong(self.into()))
    }
}

impl<'a> Verdict<'a> {
    pub(super) fn new(trial: Trial<'_, 'a>, mut fault: Option<Fault>) -> Self {
        let question = trial.questions[trial.at].clone();
        if let Some(fault) = &mut fault {
            let case = (trial.questions.len() > 1).then(|| format!("case {}", trial.at + 1));
            let line = fault.line.map(|line| format!("line {line}"));
            let place: Vec<String> =
                [case, line, fault.place.take()].into_iter().flatten().collect();
            if !place.is_empty() {
                fault.reason = format!("{}: {}", place.join(", "), fault.reason);
            }
        }
        Self { question, fault, accepted: trial.accepted, budget: trial.judge.budget.clone() }
    }

    /// Whether the whole answer is right.
    pub fn is_right(&self) -> bool {
        self.fault.is_none()
    }

    /// Where the first fault is and what it is, for people to read.
    pub fn reason(&self) -> Option<&str> {
        self.fault.as_ref().map(|fault| fault.reason.as_str())
    }

    /// Other move orders that a wrong listing may be in, for [`Moves::in_order`](crate::Moves::in_order).
    /// Only judging it again shows whether it is right in one.
    pub fn likely_orders(&self) -> &[String] {
        self.fault.as_ref().map_or(&[], |fault| &fault.orders)
    }

    /// The answer with its first bad step marked; of a right answer, its last path or tour.
    pub fn figure(&self) -> Result<Figure> {
        let mut figure = match &self.question {
            Question::Tour(tours) | Question::Tours(tours) | Question::TourCount(tours) => {
                Figure::board(&tours.board)
            }
            Question::Paths(paths) | Question::Count(paths) | Question::CountByLength(paths) => {
                Figure::maze(&paths.maze)
            }
            Question::Route(maze)
            | Question::LongestRoute(maze)
            | Question::DistancesBetween(maze, _) => Figure::maze(maze),
            Question::CountByCell(paths) => Figure::shares(paths),
            Question::Distances(maze, starts) => Figure::distances(maze, starts, &self.budget),
            Question::DistanceField(maze) => Figure::distances(maze, &[], &self.budget),
        }?;
        let (rows, cols) = figure.size();
        let nearest = |cell: &Cell| Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
        let walk = self.fault.as_ref().map_or(&self.accepted, |fault| &fault.walk);
        let step = self.fault.as_ref().and_then(|fault| fault.step);
        let inside = walk.iter().take_while(|&cell| nearest(cell) == *cell).count();
        if let Question::Tour(tours) | Question::Tours(tours) = &self.question {
            let shown = step.map_or(inside, |step| inside.min(step + 1));
            figure = Figure::tour(&tours.board, walk[..shown].iter().copied())?;
        } else {
            figure.trail(Stroke::Main, "the answer", &walk[..inside]);
        }
        let Some(fault) = &self.fault else { return Ok(figure) };
        if let Some((cells, name)) = &fault.other {
            figure.trail(Stroke::Other, name, cells);
        }
        if let Some(bad) = fault.bad.as_ref().map(nearest) {
            let before = step.and_then(|step| walk.get(step.checked_sub(1)?)).map(nearest);
            figure.trail(Stroke::Bad, "", &[before.unwrap_or(bad), bad]);
            figure.mark(Pin::Bad, bad);
        }
        Ok(figure)
    }
}
