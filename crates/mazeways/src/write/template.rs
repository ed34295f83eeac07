//! The text of one cell, with gaps for its numbers.

use crate::error::invalid;
use crate::message::{excerpt, writing};
use crate::{Cell, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Col,
}

/// `before`, then each number with the text that follows it.
#[derive(Clone, Debug)]
pub(crate) struct Template {
    pub(crate) before: String,
    pub(crate) gaps: Vec<(Axis, String)>,
}

impl Template {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let axis = |at: usize| match text.get(at..at + 3)? {
            "{r}" => Some(Axis::Row),
            "{c}" => Some(Axis::Col),
            _ => None,
        };
        let (mut gaps, mut end) = (Vec::new(), text.len());
        for (at, axis) in (0..text.len()).rev().filter_map(|at| Some((at, axis(at)?))) {
            gaps.push((axis, text[at + 3..std::mem::replace(&mut end, at)].to_owned()));
        }
        if gaps.is_empty() {
            return invalid(writing::template_without_numbers(excerpt(text)));
        }
        gaps.reverse();
        Ok(Self { before: text[..end].to_owned(), gaps })
    }

    /// Whether both numbers can be told from cells that are written with `join` between them.
    pub(crate) fn can_be_read(&self, join: &str) -> bool {
        let Some(((_, end), inner)) = self.gaps.split_last() else { return false };
        let between_cells = format!("{end}{join}{}", self.before);
        let mut partings = inner.iter().map(|gap| &gap.1).chain([&between_cells]);
        self.gaps.iter().any(|gap| gap.0 != self.gaps[0].0)
            && inner.iter().all(|gap| !gap.1.contains('\n'))
            && partings.all(|text| text.starts_with(|letter: char| !letter.is_ascii_digit()))
    }

    /// Two numbers and a comma between brackets.
    pub(super) fn pair(open: &str, close: &str, column_first: bool) -> Self {
        let (first, second) =
            if column_first { (Axis::Col, Axis::Row) } else { (Axis::Row, Axis::Col) };
        Self { before: open.into(), gaps: vec![(first, ",".into()), (second, close.into())] }
    }

    pub(super) fn write(&self, cell: Cell, base: usize, text: &mut Vec<u8>) {
        text.extend_from_slice(self.before.as_bytes());
        for (axis, after) in &self.gaps {
            let number = if *axis == Axis::Row { cell.row } else { cell.col };
            push_number(number + base, text);
            text.extend_from_slice(after.as_bytes());
        }
    }
}

pub(super) fn push_number(number: usize, text: &mut Vec<u8>) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
