//! Judges an answer that is one path or one tour, of which any will do.

use super::course::{Course, Ground};
use super::rules::{length_of, longer_than_shortest};
use super::verdict::{Fault, Tried};
use super::walk::Walk;
use super::{Question, Trial};
use crate::{Cell, Maze};

impl Trial<'_, '_> {
    pub(super) fn single(&mut self, course: &Course) -> Tried {
        if self.takes_empty_path(course)? {
            return Ok(());
        }
        let walk = if self.says_none()?.is_some() { None } else { self.walk(course)? };
        // A legal tour proves that there is one, which on a board with holes spares a search.
        let walk = match walk {
            Some(walk) if course.is_board() && course.require_legal(&walk).is_ok() => {
                self.pass(course, walk);
                return Ok(());
            }
            other => other,
        };
        let exists = match &course.ground {
            Ground::Maze(_) => course.shortest()?.is_some(),
            Ground::Board(_)
                if self.is_last() && walk.as_ref().is_some_and(|walk| walk.cells.len() > 1) =>
            {
                true
            }
            Ground::Board(tours) => tours.find()?.is_ok(),
        };
        let Some(walk) = walk.filter(|_| exists) else {
            return if exists { self.unanswered(course) } else { self.none(course) };
        };
        course.require_legal(&walk)?;
        match self.questions[self.at] {
            Question::LongestRoute(maze) => self.require_longest(maze, &walk)?,
            Question::Route(maze) => self.require_shortest(maze, course, &walk)?,
            _ => {}
        }
        self.pass(course, walk);
        Ok(())
    }

    /// Takes the path from a start that is an exit, if it is written as an empty line.
    pub(super) fn takes_empty_path(&mut self, course: &Course) -> Tried<bool> {
        let is_whole = |start: Cell| course.is_open(start) && course.is_over(&[start]);
        if !course.start().or(course.is_board().then(Cell::default)).is_some_and(is_whole) {
            return Ok(false);
        }
        let written = self.walk(course)?.is_some_and(|walk| course.require_legal(&walk).is_ok());
        Ok(!written && self.lines.take_blank()?)
    }

    fn unanswered(&mut self, course: &Course) -> Tried {
        let mut fault = Fault::new(format!("the {0} is missing: there is a {0}", course.noun()));
        if let Ground::Maze(paths) = &course.ground
            && let Some(route) = paths.maze.route(&self.judge.budget)?
        {
            fault.reason += &format!(", such as {}", course.spell(&route));
            fault.other = Some((route, "a path"));
        }
        Fault { line: self.says_none()?, ..fault }.raise()
    }

    fn require_shortest(&self, maze: &Maze, course: &Course, walk: &Walk) -> Tried {
        let length = length_of(maze, &walk.cells);
        let Some(shortest) = course.shortest()?.filter(|&shortest| shortest != length) else {
            return Ok(());
        };
        let field = maze.distance_field(&self.judge.budget)?;
        let from =
            walk.cells.windows(2).position(|pair| !field.leads(pair[0], pair[1])).unwrap_or(0);
        let astray = course.name(walk.cells[from + 1]);
        let reason =
            format!("{}; it goes astray at {astray}", longer_than_shortest(length, shortest));
        let better = field.route(maze.grid(), walk.cells[from]).collect();
        Fault { other: Some((better, "a shorter way")), ..walk.fault(from + 1, reason) }.raise()
    }

    fn require_longest(&self, maze: &Maze, walk: &Walk) -> Tried {
        let longer =
            maze.longest_route(&self.judge.budget)?.filter(|path| path.len() > walk.cells.len());
        let Some(longer) = longer else { return Ok(()) };
        let (length, longest) = (length_of(maze, &walk.cells), length_of(maze, &longer));
        let reason = format!(
            "the path is shorter than the longest: its length is {length}, and the longest is {longest}"
        );
        Fault { other: Some((longer, "a longest path")), ..walk.wholly_wrong(reason) }.raise()
    }
}
