//! Judges somebody's answer, and explains its first fault.

mod board;
mod course;
mod lines;
mod listing;
mod numbers;
mod orders;
mod rules;
mod single;
mod styles;
mod verdict;
mod walk;

use std::io::Read;
use std::num::NonZeroU64;

use course::Course;
use lines::Lines;
use num_bigint::BigUint;
use orders::Precedence;
pub use verdict::Verdict;
use verdict::{Fault, Stop, Tried};

use crate::error::invalid;
use crate::read::excerpt;
use crate::{Budget, Cell, Maze, Paths, Result, Spelling, Tours};

const NOTHING_EXPECTED: &str = "so nothing is expected; --if-none names a line that says so";

/// What an answer is an answer to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Question<'a> {
    /// The paths of [`Paths::list`].
    Paths(Paths<'a>),
    /// Any shortest path.
    Route(&'a Maze),
    /// Any longest path.
    LongestRoute(&'a Maze),
    /// The number of [`Paths::count`].
    Count(Paths<'a>),
    /// The lengths and numbers of [`Paths::count_by_length`].
    CountByLength(Paths<'a>),
    /// The numbers of [`Paths::count_by_cell`].
    CountByCell(Paths<'a>),
    /// The lengths of [`Maze::distances`].
    Distances(&'a Maze, &'a [Cell]),
    /// The lengths of [`Maze::distances_between`].
    DistancesBetween(&'a Maze, &'a [(Cell, Cell)]),
    /// The lengths of [`Maze::distance_field`], in reading order.
    DistanceField(&'a Maze),
    /// Any one of the tours.
    Tour(Tours<'a>),
    /// The tours of [`Tours::list`].
    Tours(Tours<'a>),
    /// The number of [`Tours::count`].
    TourCount(Tours<'a>),
}

/// Accepts every right answer, in any [`Style`](crate::Style), with or without the start.
///
/// ```
/// use mazeways::{Judge, Maze, Question};
///
/// let maze: Maze = "s..\n*..\n..e".parse()?;
/// let (judge, questions) = (Judge::new(), [Question::Route(&maze)]);
/// assert!(judge.check(&questions, &mut "RDDR".as_bytes())?.is_right());
///
/// let verdict = judge.check(&questions, &mut "(1,0)(2,0)(2,1)(2,2)".as_bytes())?;
/// assert_eq!(verdict.reason(), Some("line 1, cell 1: (1,0) is a wall"));
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Judge {
    spelling: Spelling,
    /// The filled lines that stand for "there is none".
    if_none: Vec<String>,
    any_order: bool,
    skip: BigUint,
    limit: Option<u64>,
    modulus: Option<NonZeroU64>,
    budget: Budget,
}

impl Judge {
    /// A judge of cells that are numbered from 0, row first.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how cells are numbered, and any text of a cell and between cells. The style is
    /// recognised from the answer.
    #[must_use]
    pub fn spelling(self, spelling: &Spelling) -> Self {
        Self { spelling: spelling.clone(), ..self }
    }

    /// Expects `text`, in place of nothing, where there is no path or tour.
    #[must_use]
    pub fn if_none(self, text: &str) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Self { if_none: lines.map(str::to_owned).collect(), ..self }
    }

    /// Accepts a listing in any order; with a limit, any so many different paths.
    #[must_use]
    pub fn any_order(self) -> Self {
        Self { any_order: true, ..self }
    }

    /// Expects each listing of paths to begin after its first `paths`.
    #[must_use]
    pub fn skip(self, paths: BigUint) -> Self {
        Self { skip: paths, ..self }
    }

    /// Expects each listing to end after so many paths or tours.
    #[must_use]
    pub fn limit(self, paths: u64) -> Self {
        Self { limit: Some(paths), ..self }
    }

    /// Expects counts modulo `modulus`.
    #[must_use]
    pub fn modulo(self, modulus: NonZeroU64) -> Self {
        Self { modulus: Some(modulus), ..self }
    }

    /// Sets the limits for judging. [`Paths`] and [`Tours`] are worked out within their own.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// Judges the answers to `questions`, which follow one another in `answer`. It is read as a
    /// stream. A garbled answer is a wrong one, never an error.
    pub fn check<'a>(
        &self,
        questions: &[Question<'a>],
        answer: &mut dyn Read,
    ) -> Result<Verdict<'a>> {
        if questions.is_empty() {
            return invalid("there is no question to judge an answer to");
        } else if self
            .spelling
            .cell
            .as_ref()
            .is_some_and(|template| !template.can_be_read(&self.spelling.join))
        {
            return invalid(
                "such an answer cannot be read back\nhelp: give --cell both {r} and {c}, on one line, and keep all numbers apart",
            );
        }
        let mut longest_line = 1 << 20;
        for question in questions {
            let cells = Course::of(question, self)?.map_or(usize::MAX, |course| course.area());
            longest_line = cells.saturating_mul(64 + self.spelling.text_bytes()).max(longest_line);
        }
        let (lines, precedence) =
            (Lines::new(answer, longest_line, &self.budget), Precedence::default());
        let mut trial = Trial {
            judge: self,
            questions,
            at: 0,
            lines,
            precedence,
            accepted: Vec::new(),
            silent: None,
        };
        let fault = match trial.run() {
            Ok(()) => None,
            Err(Stop::Wrong(fault)) => Some(trial.remind_of_none(*fault)),
            Err(Stop::Failed(error)) => return Err(error),
        };
        Ok(Verdict::new(trial, fault))
    }
}

/// One answer, being judged.
struct Trial<'t, 'a> {
    judge: &'t Judge,
    questions: &'t [Question<'a>],
    /// The question that is being answered.
    at: usize,
    lines: Lines<'t>,
    precedence: Precedence,
    /// The last path or tour that was right for this question.
    accepted: Vec<Cell>,
    /// The last question that was rightly answered by nothing, and the line that came next.
    silent: Option<(usize, u64)>,
}

impl Trial<'_, '_> {
    fn run(&mut self) -> Tried {
        for (at, question) in self.questions.iter().enumerate() {
            self.at = at;
            self.accepted.clear();
            match (question, Course::of(question, self.judge)?) {
                (Question::Paths(_) | Question::Tours(_), Some(course)) => self.listing(&course)?,
                (_, Some(course)) => self.single(&course)?,
                (_, None) => self.numbers()?,
            }
        }
        match self.lines.word()? {
            Some((line, word)) => {
                Fault::at(line, format!("`{}` follows the whole answer", excerpt(&word))).raise()
            }
            None => Ok(()),
        }
    }

    /// A line that is wrong for its case may have been meant for one that has no answer.
    fn remind_of_none(&self, mut fault: Fault) -> Fault {
        if let Some((at, _)) =
            self.silent.filter(|&(at, line)| at < self.at && Some(line) == fault.line)
        {
            fault.reason += &format!(
                ". If this line is for case {}: that has no solution, {NOTHING_EXPECTED}",
                at + 1
            );
        }
        fault
    }

    fn is_last(&self) -> bool {
        self.at + 1 == self.questions.len()
    }

    fn says_none(&mut self) -> Tried<Option<u64>> {
        let none = self.judge.if_none.first();
        Ok(self.lines.peek(0)?.filter(|line| Some(&line.text) == none).map(|line| line.number))
    }

    /// Takes what is written where there is no path or tour.
    fn none(&mut self, course: &Course) -> Tried {
        for wanted in &self.judge.if_none {
            let reason =
                format!("there is no {}, so `{}` is expected", course.noun(), excerpt(wanted));
            match self.lines.peek(0)? {
                Some(line) if line.text == *wanted => self.lines.advance(1),
                Some(line) => return Fault::at(line.number, reason).raise(),
                None => return Fault::new(reason).raise(),
            }
        }
        if self.judge.if_none.is_empty() {
            self.silent = self.lines.peek(0)?.map(|line| (self.at, line.number));
        }
        match if self.is_last() { self.walk(course)? } else { None } {
            Some(walk) if walk.cells.len() > walk.implied => course.require_legal(&walk),
            Some(walk) => {
                let reason = format!("there is no {}, {NOTHING_EXPECTED}", course.noun());
                Fault::at(walk.line(0), reason).raise()
            }
            None => Ok(()),
        }
    }
}
