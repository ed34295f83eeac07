//! Tells the walks of an answer from the remarks around them, and takes the remarks.

use super::fault::{Fault, Judged};
use super::judging::Judging;
use super::ledger::Ledger;
use super::lines::parts as is_between_words;
use super::parts::{Parts, classify, may_be_answer};
use super::question::Question;
use super::sentence::{About, Remark};
use super::target::Target;
use super::tokens::Expect;
use super::walk::{Item, Walk};
use crate::Cell;
use crate::message::excerpt;

/// What comes next in an answer. It has not been passed.
pub(super) enum Next {
    /// With whether it is legal.
    Walk(Walk, bool),
    /// With its line.
    Remark(u64, Remark),
    /// The line that was named for "there is none".
    IfNone(u64),
    End,
}

impl Judging<'_, '_> {
    /// A line that is a legal walk as it stands is not looked at further, so plain listings are fast.
    pub(super) fn ahead(&mut self, target: &Target, wanted: Option<&[Cell]>) -> Judged<Next> {
        let spelling = &self.settings.spelling;
        loop {
            if let Some(line) = self.says_none()? {
                return Ok(Next::IfNone(line));
            }
            let Some(line) = self.lines.peek(0)? else { return Ok(Next::End) };
            let number = line.number;
            match &line.remark {
                Some(Remark::Title) if self.has_begun => {
                    return Fault::unknown(number, &line.text).raise();
                }
                Some(remark) => {
                    if !self.has_begun
                        && self.doubtful.is_none()
                        && remark.claims_nothing()
                        && (*remark == Remark::Label || may_be_answer(&line.text))
                    {
                        self.doubtful = Some((number, line.text.clone()));
                    }
                    return Ok(Next::Remark(number, about_walks(remark.clone())));
                }
                None => {}
            }
            let is_labelled = line.text.starts_with(char::is_alphabetic) && line.text.contains(':');
            if is_labelled && spelling.cell.is_none() && self.split(|parts| parts.is_worded)? {
                continue;
            }
            let Some((mut walk, is_legal)) = self.walk(target, wanted)? else {
                return Ok(Next::End);
            };
            if is_legal {
                return Ok(Next::Walk(walk, true));
            } else if walk.item == Item::Mark && walk.is_unread && walk.span > 1 && !self.has_begun
            {
                // The program shows the maze before it solves it.
                self.lines.advance(walk.span);
                continue;
            } else if self.is_list_of_walks(target)? && self.lines.unfold() {
                continue;
            }
            // A row of a maze or of a board may look like a number, a label or a rule.
            let text = self.lines.peek(0)?.map_or("", |line| &line.text);
            let is_row = match walk.item {
                Item::Mark if text.parse::<u64>().is_ok() => {
                    text.len() > 3 && text.len() == target.size().1
                }
                Item::Mark => !is_rule(text),
                Item::Step(_) => target.size().1 > 1,
                _ => false,
            };
            let is_known = classify(text, Expect::Walks(spelling)).is_some();
            if !is_known && !is_row && walk.is_unread && walk.cells.len() <= walk.implied + 1 {
                walk.flaw = Some(Fault::unknown(number, text).reason);
                (walk.item, walk.lines) = (Item::Mark, vec![number]);
            }
            if !self.split(|parts| parts.is_worded || !is_row)? {
                return Ok(Next::Walk(walk, false));
            }
        }
    }

    /// Cuts the next line into its remarks and its walk, if it has remarks and its parts `fit`.
    fn split(&mut self, fit: impl Fn(&Parts) -> bool) -> Judged<bool> {
        let expect = Expect::Walks(&self.settings.spelling);
        let Some(line) = self.lines.untouched()? else { return Ok(false) };
        let has_remarks = |parts: &Parts| !parts.before.is_empty() || !parts.after.is_empty();
        let Some(parts) = classify(&line.text, expect).filter(|it| has_remarks(it) && fit(it))
        else {
            return Ok(false);
        };
        let Parts { before, walk, after, .. } = parts;
        let walk = walk.to_owned();
        if walk.is_empty() && self.tells_moves()? {
            return Ok(false);
        }
        self.lines.split(before, walk, after);
        Ok(true)
    }

    /// The remark that comes next, where it is not known whose walk may follow. Nothing that may
    /// be a row of a maze is cut.
    pub(super) fn said(&mut self) -> Judged<Option<(u64, Remark)>> {
        let settings = self.settings;
        if self.says_none()?.is_some() {
            return Ok(None);
        }
        let Some(line) = self.lines.untouched()? else { return Ok(None) };
        let (number, text) = (line.number, &line.text);
        if line.remark.is_none() {
            let is_symbol = settings.symbols.iter().any(|own| text.starts_with(&own.0));
            if is_rule(text) && !is_symbol {
                return Ok(Some((number, Remark::Rule)));
            } else if text.parse::<f64>().is_ok() {
                let said = classify(text, Expect::Numbers).and_then(|mut it| it.before.pop());
                // It may be the first row of the next answer, on a board of one column.
                let said = if self.owner(self.at + 1..self.questions.len())?.is_some() {
                    None
                } else {
                    said
                };
                return Ok(said.map(|remark| (number, about_walks(remark))));
            }
            let is_label = text.starts_with(|it: char| it.is_ascii_digit()) && text.contains(':');
            self.split(|parts| parts.is_worded || is_label)?;
        }
        let remark = self.lines.peek(0)?.and_then(|line| line.remark.clone());
        Ok(remark
            .filter(|it| *it != Remark::Title || !self.has_begun)
            .map(|it| (number, about_walks(it))))
    }

    pub(super) fn take_remark(
        &mut self,
        target: &Target,
        line: u64,
        remark: Remark,
        ledger: &mut Ledger,
    ) -> Judged {
        self.lines.advance(1);
        match remark {
            Remark::Number(claim) => ledger.note(line, claim)?,
            Remark::Best(best) => ledger.best = Some(best),
            Remark::Label => self.labels.get_or_insert((line, 0)).1 += 1,
            Remark::Closed if target.is_closed() => {}
            Remark::Closed if matches!(self.questions[self.at], Question::Tour(_)) => {
                self.closed = Some(line)
            }
            Remark::Closed => return not_closed_question(line).raise(),
            _ => {}
        }
        Ok(())
    }

    /// Takes the remarks that go with a walk, and gives what follows them.
    pub(super) fn after_remarks(
        &mut self,
        target: &Target,
        wanted: Option<&[Cell]>,
        ledger: &mut Ledger,
    ) -> Judged<Next> {
        loop {
            match self.ahead(target, wanted)? {
                Next::Remark(line, remark) if remark != Remark::No => {
                    self.take_remark(target, line, remark, ledger)?
                }
                next => return Ok(next),
            }
        }
    }

    /// Takes the remarks after the last walk of a question. After the last question, gives any
    /// walk that follows them.
    pub(super) fn closing_remarks(
        &mut self,
        target: &Target,
        ledger: &mut Ledger,
    ) -> Judged<Option<Walk>> {
        if self.is_last() {
            return match self.after_remarks(target, None, ledger)? {
                Next::Walk(walk, _) => Ok(Some(walk)),
                Next::Remark(line, _) if self.closed == Some(line) => {
                    not_closed_question(line).raise()
                }
                Next::Remark(line, _) | Next::IfNone(line) => denial(target, line).raise(),
                Next::End => Ok(None),
            };
        }
        while self.questions[self.at + 1].has_cells()
            && let Some((line, remark)) = self.said()?
        {
            match &remark {
                Remark::Number(claim)
                    if ledger.wants(target, claim, &self.accepted, self.layout) => {}
                Remark::Rule => {}
                Remark::Closed
                    if self.closed.is_none()
                        && target.is_board()
                        && target.closes(&self.accepted) => {}
                _ => break,
            }
            self.take_remark(target, line, remark, ledger)?;
        }
        Ok(None)
    }

    pub(super) fn settle(&mut self, target: &Target, ledger: Ledger, is_whole: bool) -> Judged {
        self.layout = ledger.close(target, &self.accepted, is_whole)?;
        Ok(())
    }

    /// Takes what is written where there is no path or tour: words that say so, a 0, both or nothing.
    pub(super) fn none(&mut self, target: &Target, is_listing: bool) -> Judged {
        let (is_last, is_named) = (self.is_last(), !self.settings.if_none.is_empty());
        let (mut is_said, mut has_zero) = (false, false);
        self.labels = None;
        loop {
            if !is_said && self.says_none()?.is_some() {
                self.takes_if_none(target)?;
                is_said = true;
            }
            let said = match is_last {
                true => match self.ahead(target, None)? {
                    Next::Remark(line, remark) => Some((line, remark)),
                    _ => None,
                },
                false => self.said()?,
            };
            match said.map(|it| it.1) {
                Some(remark) if remark.claims_nothing() && (is_last || !is_said) => {}
                Some(Remark::No) if !is_named && (!is_said || self.questions.len() == 1) => {
                    is_said = true
                }
                Some(Remark::Number(claim))
                    if claim.number == "0"
                        && !has_zero
                        && (is_listing || is_last || claim.about == About::Paths) =>
                {
                    has_zero = true;
                }
                _ => break,
            }
            self.lines.advance(1);
            self.has_begun |= is_said || has_zero;
        }
        if is_named && !is_said {
            return self.takes_if_none(target);
        } else if !is_last {
            return if is_said || has_zero { Ok(()) } else { self.note_silence() };
        }
        let noun = target.noun();
        let (line, reason) = match self.ahead(target, None)? {
            Next::Remark(line, Remark::Yes) => {
                (line, format!("the answer says yes, but there is no {noun}"))
            }
            Next::Remark(line, Remark::Number(claim)) if is_listing && !claim.about.is_length() => {
                (line, format!("the total is 0, not {}", excerpt(&claim.number)))
            }
            Next::Remark(line, Remark::Number(_)) => {
                (line, format!("there is no {noun}, and so no length"))
            }
            Next::Walk(walk, false) if walk.is_unread || walk.cells.len() > 1 => {
                return target.require_legal(&walk);
            }
            Next::Walk(walk, _) => (walk.line(0), format!("there is no {noun}")),
            _ if is_said => return Ok(()),
            _ => return self.require_silence(),
        };
        Fault::at(line, reason).raise()
    }

    /// Passes what claims nothing after the whole answer, and raises anything else.
    pub(super) fn require_end(&mut self) -> Judged {
        while let Some(line) = self.lines.untouched()? {
            let said = match &line.remark {
                Some(remark) => Some(vec![remark.clone()]),
                None => classify(&line.text, Expect::Numbers).map(|parts| parts.before),
            };
            let is_idle = |it: &Remark| it.claims_nothing() && *it != Remark::Title;
            let is_walk = || {
                let parts = classify(&line.text, Expect::Walks(&self.settings.spelling));
                line.remark.is_none() && parts.is_some_and(|parts| !parts.walk.is_empty())
            };
            match said {
                _ if is_walk() => break,
                Some(said) if said.iter().all(is_idle) => self.lines.advance(1),
                Some(said)
                    if said.iter().all(
                        |it| matches!(it, Remark::Number(it) if it.about == About::Unsaid),
                    ) =>
                {
                    break;
                }
                _ if line.text.chars().all(is_between_words) => self.lines.advance(1),
                _ => return Fault::unknown(line.number, &line.text).raise(),
            }
        }
        let Some((line, word)) = self.lines.word()? else { return Ok(()) };
        let reason = format!("`{}` follows the whole answer", excerpt(&word));
        let is_data = word.parse::<f64>().is_ok()
            || classify(&word, Expect::Walks(&self.settings.spelling))
                .is_some_and(|it| !it.is_worded);
        Fault { is_unread: !is_data, ..Fault::at(line, reason) }.raise()
    }
}

/// Among walks, -1 says that there is none.
fn about_walks(remark: Remark) -> Remark {
    if matches!(&remark, Remark::Number(claim) if claim.number == "-1") {
        Remark::No
    } else {
        remark
    }
}

/// Whether `remark` says that there are no paths.
pub(super) fn is_nothing(remark: &Remark) -> bool {
    *remark == Remark::No || matches!(remark, Remark::Number(claim) if claim.number == "0")
}

/// Whether `text` is a line that programs draw between two answers, and hardly a row of a maze.
fn is_rule(text: &str) -> bool {
    text.len() > 2 && text.bytes().all(|byte| b"-=".contains(&byte))
}

/// The fault of a line that says that there is no path, beside one.
pub(super) fn denial(target: &Target, line: u64) -> Fault {
    Fault::at(line, format!("the answer says that there is no {}, but there is one", target.noun()))
}

/// The fault of a line about cycles or closed tours, where the question is about others too.
pub(super) fn not_closed_question(line: u64) -> Fault {
    Fault::unread(line, "this line is about closed tours or cycles, but the question is not; give --closed if it should be".into())
}
