//! Walks through the mazes of one input.

use std::borrow::Cow;

use super::cursor::{Cursor, is_separator};
use super::{Draft, InputError, Reader, Reading, decode, ends, form, picture};
use crate::{Error, Result};

pub(super) struct Readings<'a> {
    reader: &'a Reader,
    picture: Option<(&'a [u8], image::ImageFormat)>,
    text: Cow<'a, str>,
    at: usize,
    count: usize,
    /// How many mazes the input says it has.
    cases: Option<usize>,
    ended: bool,
}

impl<'a> Readings<'a> {
    pub(super) fn new(reader: &'a Reader, input: &'a [u8]) -> Self {
        let picture = picture::format(input).map(|format| (input, format));
        let text = decode(if picture.is_some() { &[] } else { input });
        Self { reader, picture, text, at: 0, count: 0, cases: None, ended: false }
    }

    fn next_draft(&mut self) -> Result<Option<Draft>, InputError> {
        let (mut cursor, first) = (Cursor { text: &self.text, at: self.at }, self.count == 0);
        self.count += 1;
        if let Some((input, format)) = self.picture.take() {
            return picture::read(input, format).map(Some);
        }
        let at_end = cursor.clone().at_end();
        match self.cases {
            _ if first && at_end => {
                return Err(InputError::new(
                    "the input is empty",
                    "give a file, or pipe a maze in",
                ));
            }
            Some(cases) if at_end != (self.count > cases) => {
                let problem = if at_end {
                    format!("the input ends after {} of its {cases} cases", self.count - 1)
                } else {
                    format!("this follows the last of the {cases} cases")
                };
                cursor.at_end();
                return Err(cursor.fault_here(problem, "mend the number of cases, or --layout"));
            }
            _ if at_end => return Ok(None),
            _ => {}
        }
        let draft = match &self.reader.layout {
            None => form::read(&mut cursor, self.reader, first)?,
            // Many tasks end their input with a size of zero.
            Some(_)
                if !first
                    && self.cases.is_none()
                    && cursor
                        .rest()
                        .chars()
                        .all(|letter| letter == '0' || is_separator(letter)) =>
            {
                return Ok(None);
            }
            Some(layout) => {
                let mut notes = Vec::new();
                if first {
                    self.cases = layout.open(&mut cursor, &mut notes)?;
                }
                let mut draft = layout.read(&mut cursor, self.reader)?;
                draft.notes.splice(0..0, notes);
                draft
            }
        };
        self.at = cursor.at;
        Ok(Some(draft))
    }
}

impl Iterator for Readings<'_> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let draft = self.next_draft().map_err(Error::from).transpose();
        let reading = draft.map(|draft| ends::settle(draft?, self.reader, &self.text));
        self.ended = !matches!(reading, Some(Ok(_)));
        reading
    }
}
