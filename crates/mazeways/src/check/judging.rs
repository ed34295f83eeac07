//! The place that the judge has reached in an answer.

use super::fault::{Fault, Judged};
use super::ledger::Layout;
use super::lines::Lines;
use super::orders::Precedence;
use super::parts::is_label;
use super::question::Question;
use super::settings::Settings;
use super::signs::narrow;
use super::target::Target;
use super::walk::{Item, Walk};
use crate::Cell;
use crate::message::excerpt;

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
    /// The style of the last walk.
    pub(super) style: Item,
    /// Where the bare numbers stood in the answer to the last question.
    pub(super) layout: Option<Layout>,
    /// Whether more than headings has been read of the answer to this question.
    pub(super) has_begun: bool,
    /// The first of those headings that may have been meant as the answer, with its line.
    pub(super) doubtful: Option<(u64, String)>,
    /// The line that calls the tour closed, where any tour is right.
    pub(super) closed: Option<u64>,
    /// The line of the first numbered label since the last walk, and how many there are.
    pub(super) labels: Option<(u64, usize)>,
    /// How many stood before the first walk, and the most that stood before any.
    usual_labels: Option<(usize, usize)>,
    /// Whether the steps of a distance may yet be in the unit of the maze, and in moves.
    pub(super) steps: [bool; 2],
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
            style: Item::default(),
            layout: None,
            has_begun: false,
            doubtful: None,
            closed: None,
            labels: None,
            usual_labels: None,
            steps: [true; 2],
        }
    }

    /// A line that is wrong for its case may have been meant for one that has no answer.
    pub(super) fn remind_of_none(&self, mut fault: Fault) -> Fault {
        if let Some((at, _)) =
            self.silent.filter(|&(at, line)| at < self.at && Some(line) == fault.line)
        {
            fault.reason += &format!(
                ". If this line is for case {}: that has no solution, so nothing or `NO` is expected; --if-none names another line that says so",
                at + 1
            );
        }
        fault
    }

    pub(super) fn is_last(&self) -> bool {
        self.at + 1 == self.questions.len()
    }

    pub(super) fn says_none(&mut self) -> Judged<Option<u64>> {
        let Some(none) = self.settings.if_none.first() else { return Ok(None) };
        Ok(self.lines.peek(0)?.filter(|line| says(&line.text, none)).map(|line| line.number))
    }

    /// Takes the lines that were named for "there is none".
    pub(super) fn takes_if_none(&mut self, target: &Target) -> Judged {
        for wanted in &self.settings.if_none {
            let reason =
                format!("there is no {}, so `{}` is expected", target.noun(), excerpt(wanted));
            match self.lines.peek(0)? {
                Some(line) if says(&line.text, wanted) => self.lines.advance(1),
                Some(line) => return Fault::at(line.number, reason).raise(),
                None => return Fault::new(reason).raise(),
            }
        }
        Ok(())
    }

    /// An answer that has only headings says that there is no path, unless one of them is in doubt.
    pub(super) fn require_silence(&self) -> Judged {
        match &self.doubtful {
            Some((line, text)) if !self.has_begun => Fault::unknown(*line, text).raise(),
            _ => Ok(()),
        }
    }

    /// Keeps in mind that this question was answered by nothing.
    pub(super) fn note_silence(&mut self) -> Judged {
        self.silent = self.lines.peek(0)?.map(|line| (self.at, line.number));
        Ok(())
    }

    /// A label more than usual has lost its walk. Only labels that follow each walk may end the answer.
    pub(super) fn require_labelled(&mut self, walks: usize) -> Judged {
        let (line, labels) = self.labels.take().unwrap_or_default();
        let (first, most) = self.usual_labels.get_or_insert((labels, labels));
        let allowed = if walks == 0 && *first > 0 {
            0
        } else if walks > 0 && *first == 0 {
            labels
        } else {
            *most
        };
        *most = labels.max(*most);
        if labels > allowed {
            return Fault::unread(line, "this label has no path or tour after it".into()).raise();
        }
        Ok(())
    }

    /// Moves past a legal `walk`.
    pub(super) fn pass(&mut self, target: &Target, walk: Walk) {
        self.lines.advance(walk.span);
        if !self.accepted.is_empty() {
            self.precedence.learn(target.moves(), &self.accepted, &walk.cells);
        }
        (self.accepted, self.style, self.has_begun) = (walk.cells, walk.item, true);
    }
}

/// Whether `line` is `text`, with or without a label.
fn says(line: &str, text: &str) -> bool {
    let is_labelled = |label: &str| label.ends_with([' ', ':', '=']) && is_label(label);
    line.chars().map(narrow).eq(text.chars()) || line.strip_suffix(text).is_some_and(is_labelled)
}
