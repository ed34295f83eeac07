//! Walks through the mazes of a text, part by part.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::cursor::{Cursor, is_separator};
use super::fence::masks;
use super::parts::{self, Blocks};
use super::reader::Reader;
use super::reading::{Draft, Format};
use super::{diagnosis, entry, naming, stored, title};
use crate::error::{Error, InputError, Result};

/// How far a text has been read.
#[derive(Clone, Default)]
pub(super) struct Position {
    at: usize,
    /// The end of the part that is being read: a block of rows, or else the section.
    part_end: usize,
    /// The end of a code block, or else of the text.
    section_end: usize,
    /// Where the search for the next code block begins, in a text that has them.
    after_section: Option<usize>,
    /// The text before and after the code block, each with whether no other block borders it.
    outside: [(Range<usize>, bool); 2],
    /// Whether no maze of this part has been read.
    is_fresh: bool,
    /// The index of the alphabet that earlier mazes were read with.
    alphabet: usize,
    count: usize,
    /// How many mazes the input says it has.
    cases: Option<usize>,
}

/// All that reading a text needs, and that does not change meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// At the beginning of the text.
    pub(super) whole: Cursor<'a>,
    pub(super) reader: &'a Reader,
    pub(super) alphabets: &'a [Alphabet],
}

impl Position {
    pub(super) fn next_draft(&mut self, source: Source) -> Result<Option<Draft>> {
        let Source { reader, .. } = source;
        let (mut notes, mut block_fault) = (Vec::new(), None);
        while self.cursor(source).at_end() {
            if self.part_end < self.section_end {
                self.enter_block(source);
            } else if self.enter_section(source, &mut notes) {
                block_fault = self.split_into_blocks(source)?;
            } else {
                break;
            }
        }
        if self.is_finished(self.cursor(source), reader)? {
            return Ok(None);
        }
        let (begin, is_fresh) = (self.cursor(source), self.is_fresh);
        let mut draft = match self.read(source) {
            Ok(draft) => draft,
            Err(fault @ Error::Input(_)) if is_fresh && reader.layout.is_none() => {
                let cause =
                    block_fault.or_else(|| diagnosis::of_text(begin, self.likeliest(source)));
                return Err(cause.unwrap_or(fault));
            }
            Err(other) => return Err(other),
        };
        self.count += 1;
        if reader.blocks.is_none() {
            draft.remarks.add(std::mem::take(&mut draft.joined));
        }
        if let Some(sides) = reader.alphabet.terrain.masks {
            let numbers = draft.grid.clone();
            masks::raise(&mut draft, &numbers, sides, reader.coordinates, source.whole.meter)?;
        }
        draft.remarks.notes.splice(0..0, notes);
        Ok(Some(draft))
    }

    fn cursor<'a>(&self, source: Source<'a>) -> Cursor<'a> {
        source.whole.part(self.at..self.part_end)
    }

    /// The alphabet to go by before a maze has been read.
    fn likeliest<'a>(&self, source: Source<'a>) -> &'a Alphabet {
        &source.alphabets[self.alphabet]
    }

    /// Moves to the next code block or, at first, to a text without any. Tells whether there is one.
    fn enter_section(&mut self, source: Source, notes: &mut Vec<String>) -> bool {
        let (text, is_first) = (source.whole.text, !self.is_fresh && self.count == 0);
        let Some(from) = self.after_section.take().or(is_first.then_some(0)) else { return false };
        let letters = source.alphabets.last().unwrap_or(self.likeliest(source));
        let next = |at| parts::quotation(Cursor { at, ..source.whole }, letters);
        let inside = match next(from) {
            Some(found) => {
                let following = next(found.end).map(|next| next.begin);
                let after = found.end..following.unwrap_or(text.len());
                self.outside = [(from..found.begin, is_first), (after, following.is_none())];
                let after = if following.is_none() { &text[found.end..] } else { "" };
                for outside in [&text[from..found.begin], after] {
                    let outside = outside.trim_matches(is_separator);
                    notes.extend((!outside.is_empty()).then(|| title::left_out(outside, "text")));
                }
                self.after_section = Some(found.end);
                found.inside
            }
            None if is_first => 0..text.len(),
            None => return false,
        };
        (self.at, self.part_end, self.section_end) = (inside.start, inside.end, inside.end);
        self.is_fresh = true;
        true
    }

    fn enter_block(&mut self, source: Source) {
        self.at = self.part_end;
        let rest = source.whole.part(self.at..self.section_end);
        self.part_end = parts::block_end(rest, self.likeliest(source));
        self.is_fresh = true;
    }

    /// Makes the blocks of this section parts of their own, if the reader says so or each has its
    /// start and exit. Returns the fault of a block that follows such mazes.
    fn split_into_blocks(&mut self, source: Source) -> Result<Option<Error>> {
        let Reader { blocks, layout, .. } = source.reader;
        if blocks.map_or(layout.is_some(), |blocks| blocks == Blocks::Join) {
            return Ok(None);
        }
        let mut first = Self { part_end: self.at, ..self.clone() };
        first.enter_block(source);
        let (mut trial, mut rest) =
            (first.clone(), source.whole.part(first.part_end..self.section_end));
        if blocks.is_none() && rest.at_end() {
            return Ok(None);
        }
        while blocks.is_none() && !trial.cursor(source).at_end() {
            match trial.read(source) {
                Ok(draft) if is_marked(&draft, source.reader) && trial.cursor(source).at_end() => {}
                Err(fault @ Error::Input(_)) => return Ok((trial.at > first.at).then_some(fault)),
                outcome => return outcome.map(|_| None),
            }
            trial.enter_block(source);
        }
        *self = first;
        Ok(None)
    }

    /// Whether the text ends at `cursor`, where it is allowed to.
    fn is_finished(&self, mut cursor: Cursor, reader: &Reader) -> Result<bool> {
        let at_end = cursor.at_end();
        match self.cases {
            _ if self.count == 0 && at_end => {
                Err(InputError::new("the input is empty", "give a file, or pipe a maze in").into())
            }
            Some(cases) if at_end != (self.count >= cases) => {
                let problem = if at_end {
                    format!("the input ends after {} of its {cases} cases", self.count)
                } else {
                    format!("this follows the last of the {cases} cases")
                };
                Err(cursor.fault_here(problem, "mend the number of cases, or --layout"))
            }
            // Many tasks end their input with a size of zero.
            None if reader.layout.is_some() && self.count > 0 => {
                Ok(cursor.rest().chars().all(|letter| letter == '0' || is_separator(letter)))
            }
            _ => Ok(at_end),
        }
    }

    /// Reads the maze that comes next.
    fn read(&mut self, source: Source) -> Result<Draft> {
        let alphabets = &source.alphabets[self.alphabet..];
        let (draft, after, index) = naming::first_fit(alphabets, |alphabet| {
            let mut after = self.clone();
            Ok((after.read_with(source, alphabet)?, after))
        })?;
        *self = Self { alphabet: self.alphabet + index, is_fresh: false, ..after };
        Ok(draft)
    }

    fn read_with(&mut self, source: Source, alphabet: &Alphabet) -> Result<Draft> {
        let (mut cursor, reader, mut notes) = (self.cursor(source), source.reader, Vec::new());
        let mut draft = if stored::begins(cursor) {
            reader.require_no_symbols("a stored maze")?;
            stored::read(&mut cursor)?
        } else if let Some(layout) = &reader.layout {
            if self.count == 0 {
                self.cases = layout.open(&mut cursor, &mut notes)?;
            }
            layout.read(&mut cursor, alphabet, reader.coordinates)?
        } else {
            let outside = self.outside.clone().map(|(at, is_own)| (source.whole.part(at), is_own));
            entry::read(&mut cursor, alphabet, reader, self.is_fresh, outside)?
        };
        draft.remarks.notes.splice(0..0, notes);
        self.at = cursor.at;
        Ok(draft)
    }
}

/// Whether `draft` is drawn with those ends that it needs. Other mazes end by themselves.
fn is_marked(draft: &Draft, reader: &Reader) -> bool {
    let (has_start, has_exit) = (!draft.starts.is_empty(), !draft.exits.is_empty());
    matches!(draft.format, Format::Symbols | Format::Fence)
        && !draft.has_header
        && (has_start || has_exit)
        && (has_start || reader.any_start)
        && (has_exit || reader.has_free_end())
}
