//! Judges an answer that is one path or one tour, of which any will do.

use super::fault::{Fault, Judged};
use super::judging::Judging;
use super::labels::Remark;
use super::question::Question;
use super::rules::longer_than_shortest;
use super::target::{Puzzle, Target};
use super::walk::Walk;
use crate::{Cell, Maze, Paths};

impl Judging<'_, '_> {
    pub(super) fn single(&mut self, target: &Target) -> Judged {
        if self.takes_empty_path(target)? {
            return Ok(());
        }
        let mut claims = Vec::new();
        if let Some((line, remark, _)) = self.remark(target)? {
            if !target.exists()? {
                return self.none(target, false);
            } else if matches!(remark, Remark::No) {
                return self.unanswered(target, Some(line));
            }
            claims.extend(self.claim(target)?);
        }
        let has_walk = !self.takes_empty_path(target)?;
        if has_walk && !self.takes_walk(target)? {
            return Ok(());
        }
        // Before another answer, a number is that one's.
        if self.is_last() {
            claims.extend(self.closing_claim(target)?);
        }
        let start = [target.start().unwrap_or_default()];
        let cells = if has_walk { &self.accepted[..] } else { &start };
        claims.iter().try_for_each(|claim| claim.require_length(target, cells))
    }

    /// Takes a right walk; false if there is rightly none.
    fn takes_walk(&mut self, target: &Target) -> Judged<bool> {
        let none = self.says_none()?;
        let walk = if none.is_some() { None } else { self.walk(target)? };
        // A legal walk proves that there is one, which may spare a search.
        let is_sure = |walk: &Walk| {
            target.is_board() && self.is_last() && walk.cells.len() > 1
                || target.require_legal(walk).is_ok()
        };
        if !walk.as_ref().is_some_and(is_sure) && !target.exists()? {
            return self.none(target, false).map(|()| false);
        }
        let Some(mut walk) = walk else { return self.unanswered(target, none).map(|()| false) };
        target.require_legal(&walk)?;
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
    pub(super) fn takes_empty_path(&mut self, target: &Target) -> Judged<bool> {
        let is_whole = |start: Cell| target.is_over(&[start]) && target.is_legal(&[start]);
        if !target.start().or(target.is_board().then(Cell::default)).is_some_and(is_whole) {
            return Ok(false);
        }
        let has_label = self.pass_headings()?;
        let written = self.walk(target)?.is_some_and(|walk| target.require_legal(&walk).is_ok());
        Ok(!written && (self.lines.take_blank()? || has_label))
    }

    /// `line` is the one that says there is none.
    fn unanswered(&mut self, target: &Target, line: Option<u64>) -> Judged {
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
