//! The place that the judge has reached in an answer, and how it takes the next walk from there.

use hashbrown::HashSet;

use super::fault::{Fault, Judged};
use super::labels::{is_heading, unlabelled};
use super::lines::Lines;
use super::marked::MazeCopy;
use super::orders::Precedence;
use super::question::Question;
use super::settings::{Direction, Settings};
use super::target::Target;
use super::walk::{Item, Walk};
use super::{board, source, styles};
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
    /// Whether totals stand before their listings, so that one between two is for the second.
    pub(super) has_totals_first: bool,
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
            has_totals_first: false,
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
        let Some(none) = self.settings.if_none.first() else { return Ok(None) };
        Ok(self.lines.peek(0)?.filter(|line| says(&line.text, none)).map(|line| line.number))
    }

    /// Passes the lines that are just labels. True if there was one.
    pub(super) fn pass_headings(&mut self) -> Judged<bool> {
        let mut has_passed = false;
        while self.says_none()?.is_none()
            && self.lines.untouched()?.is_some_and(|line| is_heading(&line.text))
        {
            self.lines.advance(1);
            has_passed = true;
        }
        Ok(has_passed)
    }

    /// Takes the lines that were named for "there is none". False if none were named.
    pub(super) fn takes_if_none(&mut self, target: &Target) -> Judged<bool> {
        self.pass_headings()?;
        for wanted in &self.settings.if_none {
            let reason =
                format!("there is no {}, so `{}` is expected", target.noun(), excerpt(wanted));
            match self.lines.peek(0)? {
                Some(line) if says(&line.text, wanted) => self.lines.advance(1),
                Some(line) => return Fault::at(line.number, reason).raise(),
                None => return Fault::new(reason).raise(),
            }
        }
        Ok(!self.settings.if_none.is_empty())
    }

    /// Keeps in mind that this question was answered by nothing.
    pub(super) fn note_silence(&mut self) -> Judged {
        self.silent = self.lines.peek(0)?.map(|line| (self.at, line.number));
        Ok(())
    }

    /// Raises the fault of a walk where there is no path or tour.
    pub(super) fn require_nothing(&mut self, target: &Target) -> Judged {
        match self.walk(target)? {
            Some(walk) if walk.cells.len() > walk.implied && walk.item != Item::Move => {
                target.require_legal(&walk)
            }
            Some(walk) if walk.cells.len() > 1 && walk.flaw.is_none() => {
                target.require_legal(&walk)
            }
            Some(walk) => {
                let reason = format!("there is no {}, {NOTHING_EXPECTED}", target.noun());
                Fault::at(walk.line(0), reason).raise()
            }
            None => Ok(()),
        }
    }

    /// Reads what comes next as a walk on `target`, without passing it. Where the text can be read
    /// in two styles, a legal reading wins.
    pub(super) fn walk(&mut self, target: &Target) -> Judged<Option<Walk>> {
        self.pass_headings()?;
        let Some(spelt) = self.spelt_walk(target)? else { return Ok(None) };
        let settings = self.settings;
        let Some(maze) = target.maze() else { return Ok(Some(spelt)) };
        let Some(copy) = MazeCopy::peek(&mut self.lines, maze, settings)? else {
            return Ok(Some(spelt));
        };
        let is_legal = target.require_legal(&spelt).is_ok();
        // The top row of a maze, such as `S`, may also be a move.
        if is_legal && (spelt.item != Item::Move || copy.is_like_moves() && target.size().1 > 1) {
            return Ok(Some(spelt));
        }
        let is_spelt = is_legal
            || copy.is_like_moves()
            || copy.is_like_board(settings)
            || spelt.item == Item::Cell && spelt.flaw.is_none();
        let marked = copy.walk(maze, target, settings)?;
        Ok(marked.filter(|walk| walk.flaw.is_none() || !is_spelt).or(Some(spelt)))
    }

    /// The walk that comes next in any style but that of a marked maze.
    fn spelt_walk(&mut self, target: &Target) -> Judged<Option<Walk>> {
        let settings = self.settings;
        let Some(line) = self.lines.peek(0)? else { return Ok(None) };
        let mut walk = Walk { lines: vec![line.number], span: 1, ..Walk::default() };
        let text = body(&line.text, settings);
        let is_own = styles::fits_template(text, &settings.spelling);
        // The row of a board has no compass letters alone.
        let is_row =
            || board::is_row(text, target) && !text.chars().all(|c| "NSEWnsew, ".contains(c));
        if !is_own && is_row() {
            walk = board::read(&mut self.lines, target)?;
        } else if let Some(list) = source::list(text).filter(|_| !is_own || text.starts_with('[')) {
            let list = list.to_owned();
            return self.listed_walk(list, target, walk).map(Some);
        } else {
            styles::read(text, target, settings, &mut walk)?;
            self.add_lone_cells(target, &mut walk)?;
        }
        Ok(Some(self.completed(walk, target)))
    }

    /// Reads the list that begins with `text`: cells, moves, or the rows of a board.
    fn listed_walk(&mut self, mut text: String, target: &Target, mut walk: Walk) -> Judged<Walk> {
        // A list may be broken over lines. The bound ends one that is never closed.
        let mut open = source::depth(&text);
        while open > 0
            && walk.span / 8 <= target.area()
            && let Some(more) = self.lines.peek(walk.span)?
            && (!more.text.starts_with("[[") || text.ends_with('('))
        {
            open += source::depth(&more.text);
            walk.span += 1;
            text.extend([" ", &more.text]);
        }
        let board = board::from_list(&text, walk.lines[0], target).transpose()?;
        let board = board.map(|board| self.completed(Walk { span: walk.span, ..board }, target));
        // A board of two columns looks like a list of cells.
        let board = match board {
            Some(board) if target.size().1 != 2 => return Ok(board),
            other => other,
        };
        styles::read(text.trim_end_matches(';'), target, self.settings, &mut walk)?;
        let cells = self.completed(walk, target);
        let is_legal = |walk: &Walk| target.require_legal(walk).is_ok();
        Ok(board
            .filter(|board| !is_legal(&cells) && (is_legal(board) || cells.flaw.is_some()))
            .unwrap_or(cells))
    }

    /// `walk` with its start, once.
    fn completed(&self, mut walk: Walk, target: &Target) -> Walk {
        if matches!(walk.item, Item::Cell | Item::Step(_)) {
            if self.settings.direction == Direction::FromEnd {
                walk.cells.reverse();
            }
            if let Some(start) = target.left_out_start(&walk.cells) {
                walk.cells.insert(0, start);
                walk.implied = 1;
            }
        }
        target.trim(&mut walk.cells);
        walk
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
        let is_over = |cells: &[Cell]| match self.settings.direction {
            Direction::FromEnd => {
                cells.len() > target.area() || cells.last().copied() == target.start()
            }
            _ => target.is_over(cells),
        };
        if !is_lone(walk) {
            return Ok(());
        }
        let is_only_walk = self.is_last() && !matches!(self.questions[self.at], Question::Paths(_));
        let may_end_anywhere = target.has_free_end() && !is_only_walk;
        let start = target.start().unwrap_or(walk.cells[0]);
        if may_end_anywhere && !target.has_cycles() && walk.cells[0] != start {
            // With its start left out, this is a whole path.
            return Ok(());
        }
        let mut seen = HashSet::new();
        while !is_over(&walk.cells) {
            let Some((line, cell, is_parted)) = self.lone_cell(target, walk.span)? else { break };
            let mut is_last = false;
            if may_end_anywhere {
                seen.extend(walk.cells.last().copied());
                // The start closes a cycle, unless the next one goes on from it.
                is_last = target.has_cycles()
                    && cell == start
                    && (walk.cells[0] != start
                        || self
                            .lone_cell(target, walk.span + 1)?
                            .is_none_or(|next| next.1 == start || next.2));
                if is_parted || seen.contains(&cell) && !is_last {
                    break;
                }
            }
            walk.cells.push(cell);
            walk.lines.push(line);
            walk.span += 1;
            if is_last {
                break;
            }
        }
        Ok(())
    }

    /// The line after `before` others, if it is one cell: its number, the cell, and whether an
    /// empty line stands above it.
    fn lone_cell(&mut self, target: &Target, before: usize) -> Judged<Option<(u64, Cell, bool)>> {
        let Some(line) = self.lines.peek(before)? else { return Ok(None) };
        let mut next = Walk { span: 1, ..Walk::default() };
        let text =
            styles::after_link(body(&line.text, self.settings), self.settings.spelling.join.trim());
        styles::read(text, target, self.settings, &mut next)?;
        Ok(is_lone(&next).then(|| (line.number, next.cells[0], line.blanks_above > 0)))
    }
}

/// Whether `walk` has one cell on each of its lines.
fn is_lone(walk: &Walk) -> bool {
    walk.item == Item::Cell && walk.flaw.is_none() && walk.cells.len() == walk.span
}

/// Whether `line` is `text`, with or without a label.
fn says(line: &str, text: &str) -> bool {
    line == text || unlabelled(line) == text
}

/// `line` without its label. What looks like one may be a part of the user's own spelling.
fn body<'t>(line: &'t str, settings: &Settings) -> &'t str {
    if styles::fits_template(line, &settings.spelling) { line } else { unlabelled(line) }
}
