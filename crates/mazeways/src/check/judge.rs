//! The judge: its settings, and the way through the questions.

use std::io::Read;
use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::fault::{Judged, Stop};
use super::judging::Judging;
use super::lines::Lines;
use super::question::Question;
use super::settings::Settings;
use super::signs::narrow;
use super::target::Target;
use super::verdict::Verdict;
use crate::error::invalid;
use crate::query::NARROWER;
use crate::{Budget, Error, Format, Reading, Result, Spelling};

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
    pub(super) settings: Settings,
}

impl Judge {
    /// A judge of cells that are numbered from 0, row first.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how cells are numbered, and any text of a cell and between cells. The style is
    /// recognised from the answer.
    #[must_use]
    pub fn spelling(mut self, spelling: &Spelling) -> Self {
        self.settings.spelling = spelling.clone();
        self
    }

    /// Expects `text`, in place of nothing or of the length -1, where there is no path or tour.
    #[must_use]
    pub fn if_none(mut self, text: &str) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        self.settings.if_none = lines.map(|line| line.chars().map(narrow).collect()).collect();
        self
    }

    /// Sets the encoding of the answer.
    #[must_use]
    pub fn encoding(mut self, encoding: crate::Encoding) -> Self {
        self.settings.encoding = encoding;
        self
    }

    /// Tells the symbols of an input, so that none is taken for the mark in a marked maze. Call it
    /// for each maze. Without it, road is taken to be `.` or the like.
    #[must_use]
    pub fn symbols_of(mut self, reading: &Reading) -> Self {
        self.settings.has_own_rows |= reading.format() == Format::Symbols;
        for (symbol, role) in reading.symbols() {
            if !self.settings.has_symbol(symbol, role) {
                self.settings.symbols.push((symbol.into(), role));
            }
        }
        self
    }

    /// Accepts a listing in any order; with a limit, any so many different paths.
    #[must_use]
    pub fn any_order(mut self) -> Self {
        self.settings.any_order = true;
        self
    }

    /// Expects each listing of paths to begin after its first `paths`.
    #[must_use]
    pub fn skip(mut self, paths: BigUint) -> Self {
        self.settings.skip = paths;
        self
    }

    /// Expects each listing to end after so many paths or tours.
    #[must_use]
    pub fn limit(mut self, paths: u64) -> Self {
        self.settings.limit = Some(paths);
        self
    }

    /// Expects counts modulo `modulus`.
    #[must_use]
    pub fn modulo(mut self, modulus: NonZeroU64) -> Self {
        self.settings.modulus = Some(modulus);
        self
    }

    /// Sets the limits for judging. [`Paths`](crate::Paths) and [`Tours`](crate::Tours) are worked
    /// out within their own.
    #[must_use]
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.settings.budget = budget.clone();
        self
    }

    /// Judges the answers to `questions`, which follow one another in `answer`. It is read as a
    /// stream. A garbled answer is [unreadable](crate::Outcome::Unreadable), never an error.
    pub fn check<'a>(
        &self,
        questions: &[Question<'a>],
        answer: &mut dyn Read,
    ) -> Result<Verdict<'a>> {
        let mut judging = self.begin(questions, answer)?;
        let fault = match judging.run() {
            Ok(()) => None,
            Err(Stop::Wrong(fault)) => Some(judging.remind_of_none(*fault)),
            // An estimate or another filter would not judge this answer.
            Err(Stop::Failed(Error::GaveUp(why))) if why.has_alternative() => {
                return Err(why.suggesting(NARROWER).into());
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        Ok(Verdict::new(judging, fault))
    }

    pub(super) fn begin<'t, 'a>(
        &'t self,
        questions: &'t [Question<'a>],
        answer: &'t mut dyn Read,
    ) -> Result<Judging<'t, 'a>> {
        let settings = &self.settings;
        let spelling = &settings.spelling;
        if questions.is_empty() {
            return invalid("there is no question to judge an answer to");
        } else if spelling
            .cell
            .as_ref()
            .is_some_and(|template| !template.can_be_read(&spelling.join))
        {
            return invalid(
                "such an answer cannot be read back\nhelp: give --cell both {r} and {c}, on one line, and keep all numbers apart",
            );
        }
        let mut longest_line = 1 << 20;
        for question in questions {
            let cells = Target::of(question, settings)?.map_or(usize::MAX, |target| target.area());
            longest_line = cells.saturating_mul(64 + spelling.text_bytes()).max(longest_line);
        }
        let lines = Lines::new(answer, longest_line, settings);
        Ok(Judging::new(settings, questions, lines))
    }
}

impl Judging<'_, '_> {
    /// Judges the answers to the first `questions`.
    pub(super) fn answers(&mut self, questions: usize) -> Judged {
        for (at, question) in self.questions[..questions].iter().enumerate() {
            self.at = at;
            self.accepted.clear();
            (self.has_begun, self.doubtful, self.closed) = (false, None, None);
            match (question, Target::of(question, self.settings)?) {
                (Question::Paths(_) | Question::Tours(_), Some(target)) => self.listing(&target)?,
                (_, Some(target)) => self.single(&target)?,
                (_, None) => self.numbers()?,
            }
        }
        Ok(())
    }

    fn run(&mut self) -> Judged {
        self.answers(self.questions.len())?;
        self.require_labelled(0)?;
        self.require_end()
    }
}
