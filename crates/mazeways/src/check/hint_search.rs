//! Finds the settings under which a wrong answer is right, by judging it again.

use std::io::{Read, Seek};

use super::hint::{Hint, Setting};
use super::judge::Judge;
use super::question::Question;
use super::verdict::{Outcome, Verdict};
use crate::{Coordinates, Error, GaveUp, Maze, Moves, Result, Unit};

impl Judge {
    /// Like [`Judge::check`], but a wrong answer is read again from its beginning under other
    /// settings, to give the verdict a [`Hint`] or else its [causes](Verdict::causes). If the
    /// budget runs out meanwhile, the verdict stands.
    ///
    /// ```
    /// use mazeways::{Judge, Maze, Question, Setting};
    /// use std::io::Cursor;
    ///
    /// let maze: Maze = "s..\n*..\n..e".parse()?;
    /// let mut answer = Cursor::new("(1,2)(1,3)(2,3)(3,3)");
    /// let verdict = Judge::new().check_and_hint(&[Question::Route(&maze)], &mut answer)?;
    /// let hint = verdict.hint().expect("the cells are numbered from 1");
    /// assert_eq!(hint.alternatives(), [[Setting::OneBased(true)]]);
    /// assert_eq!(hint.to_string(), "it would be right with --base 1");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn check_and_hint<'a>(
        &self,
        questions: &[Question<'a>],
        answer: &mut (impl Read + Seek),
    ) -> Result<Verdict<'a>> {
        self.check_and_hint_rereading(questions, answer, |_| Some(questions.to_vec()))
    }

    /// Like [`Judge::check_and_hint`], for an input that may itself name cells by numbers.
    ///
    /// `reread` gives the questions of the input under other coordinates, or `None` if it cannot
    /// be read so. It is called only for a wrong answer, and at most once for each of the three.
    pub fn check_and_hint_rereading<'a>(
        &self,
        questions: &[Question<'a>],
        answer: &mut (impl Read + Seek),
        mut reread: impl FnMut(Coordinates) -> Option<Vec<Question<'a>>>,
    ) -> Result<Verdict<'a>> {
        answer.rewind()?;
        let mut verdict = self.check(questions, answer)?;
        if verdict.outcome() == Outcome::Wrong {
            let mut search = HintSearch { judge: self, answer, found: Vec::new() };
            // What was found before the budget ran out is still true.
            let _ = search.run(questions, &verdict, &mut reread);
            verdict.hint = search.best();
            if verdict.hint.is_none() {
                verdict.causes = self.causes(questions, answer, &verdict);
            }
        }
        Ok(verdict)
    }
}

/// How one attempt differs from what the judge was given.
#[derive(Clone, Default)]
struct Change {
    coordinates: Option<Coordinates>,
    /// Whether the input keeps its numbering, though the new one would change it.
    is_for_answer_alone: bool,
    unit: Option<Unit>,
    order: Option<String>,
    any_order: bool,
}

enum Attempt {
    Right,
    /// With the move orders that the answer may be in.
    Wrong(Vec<String>),
}

struct HintSearch<'s, A> {
    judge: &'s Judge,
    answer: &'s mut A,
    found: Vec<Change>,
}

impl<A: Read + Seek> HintSearch<'_, A> {
    /// Tries every unit with every numbering. Move orders are too many for that, so only those
    /// that a verdict finds likely are tried. Any order excuses the most, and so comes last.
    fn run<'a>(
        &mut self,
        questions: &[Question<'a>],
        verdict: &Verdict,
        reread: &mut dyn FnMut(Coordinates) -> Option<Vec<Question<'a>>>,
    ) -> Result<(), GaveUp> {
        self.try_orders(questions, &Change::default(), verdict.likely_orders())?;
        let has_cells = questions.iter().any(Question::has_cells);
        let numberings = other_numberings(self.judge.settings.spelling.coordinates)
            .map(|coordinates| (coordinates, reread(coordinates)));
        for (unit, is_given) in units(questions, verdict.is_about_length()) {
            // Four ways, an octile length is one in moves, and that has been tried.
            let is_needless = |search: &Self| unit == Unit::Octile && !search.found.is_empty();
            let in_unit = Change { unit: (!is_given).then_some(unit), ..Change::default() };
            if !is_given && !is_needless(self) {
                self.try_with_orders(questions, &in_unit)?;
            }
            for (coordinates, renumbered) in &numberings {
                if is_needless(self) {
                    break;
                }
                let change = Change { coordinates: Some(*coordinates), ..in_unit.clone() };
                let reads_alike =
                    renumbered.as_ref().is_some_and(|other| are_alike(questions, other));
                if let Some(renumbered) = renumbered
                    && (has_cells || !reads_alike)
                {
                    self.try_with_orders(renumbered, &change)?;
                }
                if has_cells && !reads_alike {
                    self.try_with_orders(
                        questions,
                        &Change { is_for_answer_alone: true, ..change },
                    )?;
                }
            }
        }
        let has_listing = questions.iter().any(|question| matches!(question, Question::Paths(_)));
        if self.found.is_empty() && has_listing && !self.judge.settings.any_order {
            self.attempt(questions, &Change { any_order: true, ..Change::default() })?;
        }
        Ok(())
    }

    fn try_with_orders(&mut self, questions: &[Question], change: &Change) -> Result<(), GaveUp> {
        match self.attempt(questions, change)? {
            Attempt::Wrong(orders) if self.found.is_empty() => {
                self.try_orders(questions, change, &orders)
            }
            _ => Ok(()),
        }
    }

    /// Stops at the first that fits.
    fn try_orders(
        &mut self,
        questions: &[Question],
        change: &Change,
        orders: &[String],
    ) -> Result<(), GaveUp> {
        for order in orders {
            let change = Change { order: Some(order.clone()), ..change.clone() };
            if let Attempt::Right = self.attempt(questions, &change)? {
                break;
            }
        }
        Ok(())
    }

    fn attempt(&mut self, questions: &[Question], change: &Change) -> Result<Attempt, GaveUp> {
        match self.judge_again(questions, change) {
            Ok(Attempt::Right) => {
                self.found.push(change.clone());
                Ok(Attempt::Right)
            }
            Ok(wrong) => Ok(wrong),
            Err(Error::GaveUp(why)) => Err(why),
            // The change does not go with this input.
            Err(_) => Ok(Attempt::Wrong(Vec::new())),
        }
    }

    fn judge_again(&mut self, questions: &[Question], change: &Change) -> Result<Attempt> {
        let mut judge = self.judge.clone();
        judge.settings.any_order |= change.any_order;
        if let Some(coordinates) = change.coordinates {
            judge.settings.spelling.coordinates = coordinates;
        }
        let mazes: Vec<Option<Maze>> =
            questions.iter().map(|question| change.maze_for(question)).collect::<Result<_>>()?;
        let changed = questions.iter().zip(&mazes).map(|(question, maze)| match maze {
            Some(maze) => question.about(maze),
            None => question.clone(),
        });
        self.answer.rewind()?;
        let verdict = judge.check(&changed.collect::<Vec<_>>(), self.answer)?;
        Ok(match verdict.is_right() {
            true => Attempt::Right,
            false => Attempt::Wrong(verdict.likely_orders().to_vec()),
        })
    }

    /// The changes with the fewest settings, and for the answer alone only if there is no other.
    fn best(&self) -> Option<Hint> {
        let given = self.judge.settings.spelling.coordinates;
        let cost = |change: &Change| (change.is_for_answer_alone, change.settings(given).len());
        let least = self.found.iter().map(cost).min()?;
        let cheapest = self.found.iter().filter(|change| cost(change) == least);
        Some(Hint {
            alternatives: cheapest.map(|change| change.settings(given)).collect(),
            is_for_answer_alone: least.0,
        })
    }
}

impl Change {
    /// `None` if the question keeps its own maze.
    fn maze_for(&self, question: &Question) -> Result<Option<Maze>> {
        let is_changed = self.unit.is_some() || self.order.is_some();
        let Some(maze) = question.maze().filter(|_| is_changed) else { return Ok(None) };
        let mut maze = maze.clone().with_unit(self.unit.unwrap_or(maze.unit()));
        if let Some(order) = &self.order {
            let moves = maze.grid().moves().in_order(order)?;
            maze = maze.with_moves(moves);
        }
        Ok(Some(maze))
    }

    fn settings(&self, given: Coordinates) -> Vec<Setting> {
        let Coordinates { base, column_first } = self.coordinates.unwrap_or(given);
        let settings = [
            (column_first != given.column_first).then_some(Setting::ColumnFirst(column_first)),
            (base != given.base).then_some(Setting::OneBased(base == 1)),
            self.unit.map(Setting::Unit),
            self.order.clone().map(Setting::Order),
            self.any_order.then_some(Setting::AnyOrder),
        ];
        settings.into_iter().flatten().collect()
    }
}

fn other_numberings(given: Coordinates) -> [Coordinates; 3] {
    let swapped = given.column_first(!given.column_first);
    [swapped, given.one_based(given.base == 0), swapped.one_based(given.base == 0)]
}

/// The units that are worth a try, each with whether it is that of the questions.
fn units(questions: &[Question], is_about_length: bool) -> impl Iterator<Item = (Unit, bool)> {
    let maze = questions.iter().find_map(Question::maze);
    let given = maze.map_or(Unit::default(), Maze::unit);
    let is_knight = maze.is_some_and(|maze| maze.grid().moves().kind == Moves::KNIGHT.kind);
    let has_lengths = is_about_length || questions.iter().any(Question::has_lengths);
    [Unit::Cells, Unit::Moves, Unit::Octile]
        .into_iter()
        .filter(move |&unit| unit == given || has_lengths && !(is_knight && unit == Unit::Octile))
        .map(move |unit| (unit, unit == given))
}

fn are_alike<'a>(one: &[Question<'a>], other: &[Question<'a>]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.has_input_of(other))
}
