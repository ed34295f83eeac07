//! One path or tour as an answer writes it, which need not be legal.

use super::course::Course;
use super::styles;
use super::verdict::{Fault, Tried};
use super::{Trial, board};
use crate::Cell;

#[derive(Default)]
pub(super) struct Walk {
    pub(super) cells: Vec<Cell>,
    /// Why no more could be read after `cells`.
    pub(super) flaw: Option<String>,
    /// The cell that the flaw is about.
    pub(super) flaw_at: Option<Cell>,
    /// 1 if the start was left out.
    pub(super) implied: usize,
    /// The line of each written cell; the last one holds for all that follow.
    pub(super) lines: Vec<u64>,
    /// How many filled lines it takes.
    pub(super) span: usize,
    pub(super) item: Item,
}

/// What the answer has for each cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Item {
    #[default]
    Cell,
    Move,
    /// A number on a board, the least of which this is.
    Step(usize),
}

impl Walk {
    pub(super) fn line(&self, index: usize) -> u64 {
        self.lines[index.saturating_sub(self.implied).min(self.lines.len() - 1)]
    }

    /// A fault of the cell at `index`.
    pub(super) fn fault(&self, index: usize, reason: String) -> Fault {
        let place = index.checked_sub(self.implied).map(|written| match self.item {
            Item::Cell => format!("cell {}", written + 1),
            Item::Move => format!("move {}", written + 1),
            Item::Step(first) => format!("step {}", written + first),
        });
        let bad = self.cells.get(index).or(self.flaw_at.as_ref()).or(self.cells.last()).copied();
        Fault {
            place,
            line: Some(self.line(index)),
            step: Some(index),
            bad,
            ..self.wholly_wrong(reason)
        }
    }

    pub(super) fn wholly_wrong(&self, reason: String) -> Fault {
        Fault { walk: self.cells.clone(), ..Fault::at(self.line(0), reason) }
    }
}

impl Trial<'_, '_> {
    /// Reads what comes next as a walk on `course`, without passing it.
    pub(super) fn walk(&mut self, course: &Course) -> Tried<Option<Walk>> {
        let area = course.area();
        let spelling = &self.judge.spelling;
        let Some(line) = self.lines.peek(0)? else { return Ok(None) };
        let mut walk = Walk { lines: vec![line.number], span: 1, ..Walk::default() };
        if !styles::fits_template(&line.text, spelling) && board::is_row(&line.text, course) {
            walk = board::read(&mut self.lines, course)?;
        } else if line.text.starts_with("[[")
            || line.text.starts_with('[') && styles::open_brackets(&line.text) > 0
        {
            let (mut text, mut open) = (line.text.clone(), styles::open_brackets(&line.text));
            while open > 0
                && walk.span / 8 <= area
                && let Some(more) =
                    self.lines.peek(walk.span)?.filter(|more| !more.text.starts_with("[["))
            {
                (open, walk.span) = (open + styles::open_brackets(&more.text), walk.span + 1);
                text.extend([" ", &more.text]);
            }
            match board::from_list(&text, walk.lines[0], course) {
                Some(board) => walk = Walk { span: walk.span, ..board },
                None => styles::read(&text, course, spelling, &mut walk),
            }
        } else {
            styles::read(&line.text, course, spelling, &mut walk);
            self.add_lone_cells(course, &mut walk)?;
        }
        if let Some(start) = course.left_out_start(&walk.cells).filter(|_| walk.item != Item::Move)
        {
            walk.cells.insert(0, start);
            walk.implied = 1;
        }
        course.trim(&mut walk.cells);
        Ok(Some(walk))
    }

    /// Moves past a legal `walk`.
    pub(super) fn pass(&mut self, course: &Course, walk: Walk) {
        self.lines.advance(walk.span);
        if !self.accepted.is_empty() {
            self.precedence.learn(course.moves(), &self.accepted, &walk.cells);
        }
        self.accepted = walk.cells;
    }

    /// Goes on with a walk that is written one cell a line.
    fn add_lone_cells(&mut self, course: &Course, walk: &mut Walk) -> Tried {
        let is_lone = |walk: &Walk| {
            walk.item == Item::Cell && walk.flaw.is_none() && walk.cells.len() == walk.span
        };
        while is_lone(walk) && !course.is_over(&walk.cells) {
            let (Some(line), mut next) =
                (self.lines.peek(walk.span)?, Walk { span: 1, ..Walk::default() })
            else {
                break;
            };
            let spelling = &self.judge.spelling;
            styles::read(
                styles::after_link(&line.text, spelling.join.trim()),
                course,
                spelling,
                &mut next,
            );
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
