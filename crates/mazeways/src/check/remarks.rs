//! Takes the remarks that stand around a path or a listing, and judges them.

use num_bigint::BigUint;

use super::fault::{Fault, Judged};
use super::judging::Judging;
use super::labels::{self, Remark};
use super::numbers::is_length;
use super::target::Target;
use super::walk::Item;
use super::{board, styles};
use crate::error::excerpt;
use crate::{Cell, Length, Unit};

/// A number that an answer states about itself.
pub(super) struct Claim {
    line: u64,
    number: String,
    unit: Option<Unit>,
}

impl Judging<'_, '_> {
    /// The remark that comes next, with its line and the bytes that follow it there.
    pub(super) fn remark(&mut self, target: &Target) -> Judged<Option<(u64, Remark, usize)>> {
        self.pass_headings()?;
        if self.says_none()?.is_some() {
            return Ok(None);
        }
        let Some(line) = self.lines.peek(0)? else { return Ok(None) };
        let Some((remark, rest)) = labels::remark(&line.text) else { return Ok(None) };
        let is_row = !rest.is_empty() && board::is_row(&line.text, target);
        if is_row || styles::fits_template(&line.text, &self.settings.spelling) {
            return Ok(None);
        }
        let (is_number, width) = (matches!(remark, Remark::Number(..)), line.text.len());
        let found = (line.number, remark, rest.len());
        // A row of digits may begin a board of one column, or a marked maze of 0 and 1.
        let is_walk = is_number
            && self.walk(target)?.is_some_and(|walk| {
                walk.item == Item::Mark && width > 3 && width == target.size().1
                    || target.require_legal(&walk).is_ok()
            });
        Ok((!is_walk).then_some(found))
    }

    /// Takes any `YES`, and then a number if there is one.
    pub(super) fn claim(&mut self, target: &Target) -> Judged<Option<Claim>> {
        while let Some((line, remark, rest)) = self.remark(target)? {
            match remark {
                Remark::No => break,
                Remark::Yes => self.lines.keep_last(rest),
                Remark::Number(number, unit) => {
                    self.lines.keep_last(rest);
                    return Ok(Some(Claim { line, number, unit }));
                }
            }
        }
        Ok(None)
    }

    /// Takes a number that ends its line, as one after an answer does.
    pub(super) fn closing_claim(&mut self, target: &Target) -> Judged<Option<Claim>> {
        match self.remark(target)? {
            Some((_, Remark::Number(..), 0)) => self.claim(target),
            _ => Ok(None),
        }
    }

    /// Takes what is written where there is no path or tour. A listing may have a total of 0.
    pub(super) fn none(&mut self, target: &Target, is_listing: bool) -> Judged {
        let noun = target.noun();
        let mut has_total = is_listing && self.takes_zero(target)?;
        let mut is_said = self.takes_if_none(target)?;
        if !is_said && matches!(self.remark(target)?, Some((_, Remark::No, _))) {
            self.lines.advance(1);
            is_said = true;
        }
        if is_listing && !has_total && (!is_said || self.is_last()) {
            has_total = self.takes_zero(target)?;
        }
        if !self.is_last() {
            return if is_said || has_total { Ok(()) } else { self.note_silence() };
        }
        match self.remark(target)? {
            Some((line, Remark::Yes, _)) => {
                Fault::at(line, format!("the answer says yes, but there is no {noun}")).raise()
            }
            Some((line, Remark::Number(number, _), _)) if is_listing => {
                Fault::at(line, format!("the total is 0, not {}", excerpt(&number))).raise()
            }
            _ => self.require_nothing(target),
        }
    }

    fn takes_zero(&mut self, target: &Target) -> Judged<bool> {
        let is_zero =
            matches!(self.remark(target)?, Some((_, Remark::Number(it, _), 0)) if it == "0");
        if is_zero {
            self.lines.advance(1);
        }
        Ok(is_zero)
    }
}

impl Claim {
    pub(super) fn require_length(&self, target: &Target, cells: &[Cell]) -> Judged {
        // `4 moves` and `5 cells` are numbers of those, whatever they cost.
        let (length, unit) = match target.maze().filter(|_| self.unit.is_none()) {
            Some(maze) => (maze.length_of(cells), maze.unit()),
            None => {
                let unit = self.unit.unwrap_or_default();
                let closing = target.has_cycles() && unit == Unit::Moves;
                (Length::new(cells.len() as u32 + u32::from(closing), unit), unit)
            }
        };
        if is_length(&self.number, Some(length), unit) {
            return Ok(());
        }
        let reason = format!(
            "the length of the {} is {length}, not {}",
            target.noun(),
            excerpt(&self.number)
        );
        Fault { walk: cells.to_vec(), ..Fault::at(self.line, reason) }.raise()
    }

    /// Of a part of a listing, the total may be that of the part or of the whole.
    pub(super) fn require_total(&self, target: &Target, listed: u64, is_whole: bool) -> Judged {
        let claimed = self.number.parse::<BigUint>().ok();
        if claimed == Some(listed.into())
            || !is_whole
                && claimed.is_some()
                && claimed == Some(target.count_within(&target.budget)?)
        {
            return Ok(());
        }
        let reason = format!("the total is {listed}, not {}", excerpt(&self.number));
        Fault { is_about_total: true, ..Fault::at(self.line, reason) }.raise()
    }
}
