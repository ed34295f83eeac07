//! Judges an answer that is one path or one tour, of which any will do.

use super::fault::{Fault, Judged};
use super::judging::Judging;
use super::ledger::Ledger;
use super::parts::classify;
use super::question::Question;
use super::remarks::{Next, not_closed_question};
use super::rules::longer_than_shortest;
use super::sentence::Remark;
use super::target::{Puzzle, Target};
use super::tokens::Expect;
use super::walk::Walk;
use crate::{Cell, Maze, Paths};

const ONE_MOVE_A_LINE: &str =
    "the path goes on in a way that is not understood; print all its cells, or all its moves";

impl Judging<'_, '_> {
    pub(super) fn single(&mut self, target: &Target) -> Judged {
        let mut ledger = Ledger::new(false);
        if self.takes_empty_path(target, &mut ledger)? {
            self.accepted = vec![target.start().unwrap_or_default()];
        } else if !self.takes_walk(target, &mut ledger)? {
            return Ok(());
        }
        self.require_labelled(1)?;
        ledger.walk(target, &[], &self.accepted)?;
        while let Some(mut again) = self.closing_remarks(target, &mut ledger)? {
            // The same walk may be shown in another style too.
            again.choose(target, Some(&self.accepted), &|_| true)?;
            if again.item == self.style && !again.is_unread {
                break;
            }
            target.require_legal(&again)?;
            if again.cells != self.accepted {
                let reason = format!("this {} is not the one above", target.noun());
                return again.wholly_wrong(reason).raise();
            }
            self.labels = None;
            self.pass(target, again);
        }
        if let Some(line) = self.closed.filter(|_| !target.closes(&self.accepted)) {
            let reason = format!(
                "this line calls the tour closed, but {}",
                target.not_closed(&self.accepted)
            );
            return Fault { walk: self.accepted.clone(), ..Fault::at(line, reason) }.raise();
        }
        self.settle(target, ledger, true)
    }

    /// Takes a right walk; false if there is rightly none.
    fn takes_walk(&mut self, target: &Target, ledger: &mut Ledger) -> Judged<bool> {
        // Where there is none, the next lines are for another maze, and must be left as they are.
        if !self.is_last() && !self.is_legal_next(target)? && !target.exists()? {
            return self.none(target, false).map(|()| false);
        }
        let mut next = self.ahead(target, None)?;
        while let Next::Remark(line, remark) = &next
            && remark.claims_nothing()
        {
            self.take_remark(target, *line, remark.clone(), ledger)?;
            next = self.ahead(target, None)?;
        }
        // A legal walk proves that there is one, and a faulty tour is wrong anyway. That spares a search.
        let is_sure = !self.is_last()
            || matches!(&next, Next::Walk(walk, is_legal) if *is_legal || target.is_board() && walk.cells.len() > 1);
        if !is_sure && !target.exists()? {
            return self.none(target, false).map(|()| false);
        } else if matches!(next, Next::Remark(..)) {
            next = self.after_remarks(target, None, ledger)?;
        }
        let mut walk = match next {
            Next::Walk(walk, _) => walk,
            Next::Remark(line, _) | Next::IfNone(line) => {
                return self.unanswered(target, Some(line)).map(|()| false);
            }
            Next::End => {
                self.require_silence()?;
                return self.unanswered(target, None).map(|()| false);
            }
        };
        if let Err(fault) = target.require_legal(&walk) {
            return if self.is_one_of_many_moves(target, &walk)? {
                Fault::unread(walk.line(0), ONE_MOVE_A_LINE.into()).raise()
            } else {
                Err(fault)
            };
        }
        match (&self.questions[self.at], &target.puzzle) {
            (_, Puzzle::Board(_)) => {}
            (Question::LongestRoute(_) | Question::LongestOf(_), Puzzle::Maze(paths)) => {
                require_longest(paths, target, &mut walk)?;
            }
            (Question::AnyOf(_), Puzzle::Maze(paths)) => {
                // This refuses the rules and filters that do not go together.
                if !target.has_field() {
                    paths.select()?;
                }
            }
            (_, Puzzle::Maze(paths)) => require_shortest(&paths.maze, target, &mut walk)?,
        }
        self.pass(target, walk);
        Ok(true)
    }

    /// Takes the path from a start that is an exit, if it is written as an empty line or a bare label.
    pub(super) fn takes_empty_path(
        &mut self,
        target: &Target,
        ledger: &mut Ledger,
    ) -> Judged<bool> {
        let is_whole = |start: Cell| target.is_over(&[start]) && target.is_legal(&[start]);
        if !target.start().or(target.is_board().then(Cell::default)).is_some_and(is_whole) {
            return Ok(false);
        }
        let mut has_label = false;
        loop {
            if !self.is_legal_next(target)? && self.lines.take_blank()? {
                return Ok(true);
            }
            match self.ahead(target, None)? {
                Next::Walk(_, true) => return Ok(false),
                Next::Remark(line, remark) if remark != Remark::No => {
                    has_label |= matches!(remark, Remark::Heading | Remark::Label);
                    self.take_remark(target, line, remark, ledger)?;
                }
                _ => return Ok(has_label),
            }
        }
    }

    /// Whether `walk` is a single move, as in `(0,0)->(0,1)`, and more of the answer follows it.
    fn is_one_of_many_moves(&mut self, target: &Target, walk: &Walk) -> Judged<bool> {
        let is_one_move = walk.span == 1 && walk.cells.len() == 2 && !target.is_over(&walk.cells);
        let expect = Expect::Walks(&self.settings.spelling);
        let has_walk = |text: &str| classify(text, expect).is_some_and(|it| !it.walk.is_empty());
        if !is_one_move || !self.is_last() {
            return Ok(false);
        }
        // A remark on the move's own line may stand between them.
        for after in 1..=2 {
            if self.lines.peek(after)?.is_some_and(|line| has_walk(&line.text)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_legal_next(&mut self, target: &Target) -> Judged<bool> {
        Ok(self.says_none()?.is_none()
            && self.walk(target, None)?.is_some_and(|(_, is_legal)| is_legal))
    }

    /// `line` is the one that says there is none.
    fn unanswered(&mut self, target: &Target, line: Option<u64>) -> Judged {
        if let Some(line) = line.filter(|_| line == self.closed) {
            return not_closed_question(line).raise();
        }
        let mut fault = Fault::new(format!("the {0} is missing: there is a {0}", target.noun()));
        if let Some(route) = target.example()? {
            fault.reason += &format!(", such as {}", target.spell(&route));
            fault.other = Some((route, "a path"));
        }
        Fault { line, ..fault }.raise()
    }
}

fn require_shortest(maze: &Maze, target: &Target, walk: &mut Walk) -> Judged {
    let Some(shortest) = target.least()? else { return Ok(()) };
    walk.choose_length(target, shortest)?;
    let length = maze.length_of(&walk.cells);
    if length == shortest {
        return Ok(());
    }
    let reason = longer_than_shortest(length, shortest);
    if !target.has_field() {
        let other = target.route()?.map(|route| (route.to_vec(), "a shortest path"));
        return Fault { other, ..walk.wholly_wrong(reason) }.raise();
    }
    let field = maze.distance_field(&target.budget)?;
    let from = walk.cells.windows(2).position(|pair| !field.leads(pair[0], pair[1])).unwrap_or(0);
    let reason = format!("{reason}; it goes astray at {}", target.name(walk.cells[from + 1]));
    let better = field.route(maze, walk.cells[from], &target.budget)?;
    Fault { other: Some((better, "a shorter way")), ..walk.fault(from + 1, reason) }.raise()
}

fn require_longest(paths: &Paths, target: &Target, walk: &mut Walk) -> Judged {
    let Some(route) = paths.longest_route()? else { return Ok(()) };
    let longest = paths.maze.length_of(&route);
    walk.choose_length(target, longest)?;
    let length = paths.maze.length_of(&walk.cells);
    if length == longest {
        return Ok(());
    }
    let reason = format!(
        "the path is shorter than the longest: its length is {length}, and the longest is {longest}"
    );
    Fault { other: Some((route, "a longest path")), ..walk.wholly_wrong(reason) }.raise()
}
