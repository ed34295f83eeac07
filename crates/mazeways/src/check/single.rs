//! Judges an answer that is one path or one tour, of which any will do.

use super::fault::{Fault, Judged};
use super::judging::Judging;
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
        let walk = if self.says_none()?.is_some() { None } else { self.walk(target)? };
        // A legal tour proves that there is one, which on a board with holes spares a search.
        let walk = match walk {
            Some(walk) if target.is_board() && target.require_legal(&walk).is_ok() => {
                self.pass(target, walk);
                return Ok(());
            }
            other => other,
        };
        let exists = match &target.puzzle {
            Puzzle::Maze(_) => target.shortest()?.is_some(),
            Puzzle::Board(_)
                if self.is_last() && walk.as_ref().is_some_and(|walk| walk.cells.len() > 1) =>
            {
                true
            }
            Puzzle::Board(tours) => tours.find()?.is_ok(),
        };
        let Some(walk) = walk.filter(|_| exists) else {
            return if exists { self.unanswered(target) } else { self.none(target) };
        };
        target.require_legal(&walk)?;
        match self.questions[self.at] {
            Question::LongestRoute(maze) => self.require_longest(maze, &walk)?,
            Question::Route(maze) => self.require_shortest(maze, target, &walk)?,
            _ => {}
        }
        self.pass(target, walk);
        Ok(())
    }

    /// Takes the path from a start that is an exit, if it is written as an empty line.
    pub(super) fn takes_empty_path(&mut self, target: &Target) -> Judged<bool> {
        let is_whole = |start: Cell| target.is_open(start) && target.is_over(&[start]);
        if !target.start().or(target.is_board().then(Cell::default)).is_some_and(is_whole) {
            return Ok(false);
        }
        let written = self.walk(target)?.is_some_and(|walk| target.require_legal(&walk).is_ok());
        Ok(!written && self.lines.take_blank()?)
    }

    fn unanswered(&mut self, target: &Target) -> Judged {
        let mut fault = Fault::new(format!("the {0} is missing: there is a {0}", target.noun()));
        if let Puzzle::Maze(paths) = &target.puzzle
            && let Some(route) = paths.maze.route(&self.settings.budget)?
        {
            fault.reason += &format!(", such as {}", target.spell(&route));
            fault.other = Some((route, "a path"));
        }
        Fault { line: self.says_none()?, ..fault }.raise()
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
        let better = field.route(maze.grid(), walk.cells[from]).collect();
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
