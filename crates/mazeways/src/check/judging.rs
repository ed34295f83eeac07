//! The place that the judge has reached in an answer, and how it takes the next walk from there.

use super::fault::{Fault, Judged};
use super::lines::Lines;
use super::orders::Precedence;
use super::question::Question;
use super::settings::Settings;
use super::target::Target;
use super::walk::{Item, Walk};
use super::{board, styles};
use crate::Cell;
use crate::error::excerpt;

const NOTHING_EXPECTED: &str = "so nothing is expected; --if-none names a line that says so";

/// One answer, being judged.
pub(super) struct Judging<'t, 'a> {
    pub(super) settings: &'t Settings,
    pub(super) questions: &'t [Question<'a>],
    /// The question that is being answered.
    pub(super) at: usize,
    pub(super) lines: Lines<'t>,
    pub(super) precedence: Precedence,
    /// The last path or tour that was right for this question.
    pub(super) accepted: Vec<Cell>,
    /// The last question that was rightly answered by nothing, and the line that came next.
    silent: Option<(usize, u64)>,
}

impl<'t, 'a> Judging<'t, 'a> {
    pub(super) fn new(
        settings: &'t Settings,
        questions: &'t [Question<'a>],
        lines: Lines<'t>,
    ) -> Self {
        Self {
            settings,
            questions,
            at: 0,
            lines,
            precedence: Precedence::default(),
            accepted: Vec::new(),
            silent: None,
        }
    }

    /// A line that is wrong for its case may have been meant for one that has no answer.
    pub(super) fn remind_of_none(&self, mut fault: Fault) -> Fault {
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

    pub(super) fn is_last(&self) -> bool {
        self.at + 1 == self.questions.len()
    }

    pub(super) fn says_none(&mut self) -> Judged<Option<u64>> {
        let none = self.settings.if_none.first();
        Ok(self.lines.peek(0)?.filter(|line| Some(&line.text) == none).map(|line| line.number))
    }

    /// Takes what is written where there is no path or tour.
    pub(super) fn none(&mut self, target: &Target) -> Judged {
        for wanted in &self.settings.if_none {
            let reason =
                format!("there is no {}, so `{}` is expected", target.noun(), excerpt(wanted));
            match self.lines.peek(0)? {
                Some(line) if line.text == *wanted => self.lines.advance(1),
                Some(line) => return Fault::at(line.number, reason).raise(),
                None => return Fault::new(reason).raise(),
            }
        }
        if self.settings.if_none.is_empty() {
            self.silent = self.lines.peek(0)?.map(|line| (self.at, line.number));
        }
        match if self.is_last() { self.walk(target)? } else { None } {
            Some(walk) if walk.cells.len() > walk.implied => target.require_legal(&walk),
            Some(walk) => {
                let reason = format!("there is no {}, {NOTHING_EXPECTED}", target.noun());
                Fault::at(walk.line(0), reason).raise()
            }
            None => Ok(()),
        }
    }

    /// Reads what comes next as a walk on `target`, without passing it.
    pub(super) fn walk(&mut self, target: &Target) -> Judged<Option<Walk>> {
        let area = target.area();
        let spelling = &self.settings.spelling;
        let Some(line) = self.lines.peek(0)? else { return Ok(None) };
        let mut walk = Walk { lines: vec![line.number], span: 1, ..Walk::default() };
        if !styles::fits_template(&line.text, spelling) && board::is_row(&line.text, target) {
            walk = board::read(&mut self.lines, target)?;
        } else if line.text.starts_with("[[")
            || line.text.starts_with('[') && styles::open_brackets(&line.text) > 0
        {
            // A list may be broken over lines. The bound ends one that is never closed.
            let mut text = line.text.clone();
            let mut open = styles::open_brackets(&text);
            while open > 0
                && walk.span / 8 <= area
                && let Some(more) =
                    self.lines.peek(walk.span)?.filter(|more| !more.text.starts_with("[["))
            {
                open += styles::open_brackets(&more.text);
                walk.span += 1;
                text.extend([" ", &more.text]);
            }
            match board::from_list(&text, walk.lines[0], target) {
                Some(board) => walk = Walk { span: walk.span, ..board? },
                None => styles::read(&text, target, spelling, &mut walk)?,
            }
        } else {
            styles::read(&line.text, target, spelling, &mut walk)?;
            self.add_lone_cells(target, &mut walk)?;
        }
        if let Some(start) = target.left_out_start(&walk.cells).filter(|_| walk.item != Item::Move)
        {
            walk.cells.insert(0, start);
            walk.implied = 1;
        }
        target.trim(&mut walk.cells);
        Ok(Some(walk))
    }

    /// Moves past a legal `walk`.
    pub(super) fn pass(&mut self, target: &Target, walk: Walk) {
        self.lines.advance(walk.span);
        if !self.accepted.is_empty() {
            self.precedence.learn(target.moves(), &self.accepted, &walk.cells);
        }
        self.accepted = walk.cells;
    }

    /// Goes on with a walk that is written one cell a line.
    fn add_lone_cells(&mut self, target: &Target, walk: &mut Walk) -> Judged {
        let is_lone = |walk: &Walk| {
            walk.item == Item::Cell && walk.flaw.is_none() && walk.cells.len() == walk.span
        };
        while is_lone(walk) && !target.is_over(&walk.cells) {
            let Some(line) = self.lines.peek(walk.span)? else { break };
            let mut next = Walk { span: 1, ..Walk::default() };
            let spelling = &self.settings.spelling;
            styles::read(
                styles::after_link(&line.text, spelling.join.trim()),
                target,
                spelling,
                &mut next,
            )?;
            if !is_lone(&next) {
                break;
            }
            walk.cells.append(&mut next.cells);
            walk.lines.push(line.number);
            walk.span += 1;
        }
        Ok(())
    }
}
