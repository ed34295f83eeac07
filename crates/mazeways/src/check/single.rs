//! Judges an answer that is one path or one tour, of which any will do.

use super::fault::{Fault, Judged};
use super::judging::Judging;
use super::labels::Remark;
use super::question::Question;
use super::rules::{length_of, longer_than_shortest};
use super::target::{Puzzle, Target};
use super::walk::Walk;
use crate::{Cell, Maze};

impl Judging<'_, '_> {
    pub(super) fn single(&mut self, target: &Target) -> Judged {
        if self.takes_empty_path(target)? {
            return Ok(());
        }
        let mut claims = Vec::new();
        if let Some((line, remark, _)) = self.remark(target)? {
            if !self.exists(target)? {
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

    fn exists(&self, target: &Target) -> Judged<bool> {
        Ok(match &target.puzzle {
            Puzzle::Maze(_) => target.shortest()?.is_some(),
            Puzzle::Board(tours) => tours.find()?.is_ok(),
        })
    }

    /// Takes a right walk; false if there is rightly none.
    fn takes_walk(&mut self, target: &Target) -> Judged<bool> {
        let none = self.says_none()?;
        let walk = if none.is_some() { None } else { self.walk(target)? };
        // A legal tour proves that there is one, which on a board with holes spares a search.
        let is_sure = |walk: &Walk| {
            target.is_board()
                && (self.is_last() && walk.cells.len() > 1 || target.require_legal(walk).is_ok())
        };
        if !walk.as_ref().is_some_and(is_sure) && !self.exists(target)? {
            return self.none(target, false).map(|()| false);
        }
        let Some(mut walk) = walk else { return self.unanswered(target, none).map(|()| false) };
        target.require_legal(&walk)?;
        match self.questions[self.at] {
            Question::LongestRoute(maze) => self.require_longest(maze, &walk)?,
            Question::Route(maze) => {
                if maze.prices_diagonals() {
                    let shortest = target.shortest()?;
                    walk.choose(target, None, &|path| Some(length_of(maze, path)) == shortest)?;
                }
                self.require_shortest(maze, target, &walk)?
            }
            _ => {}
        }
        self.pass(target, walk);
        Ok(true)
    }

    /// Takes the path from a start that is an exit, if it is written as an empty line or a bare label.
    pub(super) fn takes_empty_path(&mut self, target: &Target) -> Judged<bool> {
        let is_whole = |start: Cell| target.is_open(start) && target.is_over(&[start]);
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
        if let Puzzle::Maze(paths) = &target.puzzle
            && let Some(route) = paths.maze.route(&self.settings.budget)?
        {
            fault.reason += &format!(", such as {}", target.spell(&route));
            fault.other = Some((route, "a path"));
        }
        Fault { line, ..fault }.raise()
    }

    fn require_shortest(&self, maze: &Maze, target: &Target, walk: &Walk) -> Judged {
        let length = length_of(maze, &walk.cells);
        let Some(shortest) = target.shortest()?.filter(|&shortest| shortest != length) else {
            return Ok(());
        };
        let field = maze.distance_field(&self.settings.budget)?;
        let from =
            walk.cells.windows(2).position(|pair| !field.leads(pair[0], pair[1])).unwrap_or(0);
        let astray = target.name(walk.cells[from + 1]);
        let reason =
            format!("{}; it goes astray at {astray}", longer_than_shortest(length, shortest));
        let better = field.route(maze, walk.cells[from], &self.settings.budget)?;
        Fault { other: Some((better, "a shorter way")), ..walk.fault(from + 1, reason) }.raise()
    }

    fn require_longest(&self, maze: &Maze, walk: &Walk) -> Judged {
        let longer =
            maze.longest_route(&self.settings.budget)?.filter(|path| path.len() > walk.cells.len());
        let Some(longer) = longer else { return Ok(()) };
        let (length, longest) = (length_of(maze, &walk.cells), length_of(maze, &longer));
        let reason = format!(
            "the path is shorter than the longest: its length is {length}, and the longest is {longest}"
        );
        Fault { other: Some((longer, "a longest path")), ..walk.wholly_wrong(reason) }.raise()
    }
}
