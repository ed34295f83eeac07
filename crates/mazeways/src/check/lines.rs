//! The filled lines of an answer, read as they are needed.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::judge::Judge;
use super::lists::Unfolding;
use super::sentence::Remark;
use super::signs::plain;
use crate::budget::Pacer;
use crate::message::stages;
use crate::{Budget, Result};

/// A line's text and cells take about this many times its bytes.
const BYTES_PER_BYTE: u64 = 5;

/// Whether `letter` stands between two words.
pub(super) fn parts(letter: char) -> bool {
    letter.is_whitespace() || ",，;:[]{}\"".contains(letter)
}

pub(super) struct Line {
    /// From 1.
    pub(super) number: u64,
    /// Trimmed.
    pub(super) text: String,
    /// The spaces that were trimmed from its beginning.
    pub(super) indent: usize,
    pub(super) blanks_above: u64,
    /// What it says, once it has been cut from a line of the answer as a remark.
    pub(super) remark: Option<Remark>,
}

impl Line {
    fn new(number: u64, text: String) -> Self {
        Self { number, text, indent: 0, blanks_above: 0, remark: None }
    }

    fn bytes(&self) -> u64 {
        self.text.len() as u64 + 16
    }
}

pub(super) struct Lines<'r> {
    source: BufReader<DecodeReaderBytes<&'r mut dyn Read, Vec<u8>>>,
    budget: &'r Budget,
    /// Read, but not yet passed.
    ahead: VecDeque<Line>,
    held: u64,
    /// How much of the first line has been taken as words.
    taken: usize,
    read: u64,
    words: Pacer<'r>,
    /// The empty lines since the last filled one.
    blanks: u64,
    /// A line is cut after this many bytes, so that an endless one is judged too.
    longest: usize,
    /// Whether the last line was cut, so that the next has its number.
    is_cut: bool,
    /// Whether full-width signs are read as their ASCII twins.
    narrows: bool,
    /// The list whose items are being read as lines.
    list: Option<Unfolding>,
    /// Whether a word has been taken from within braces.
    pub(super) in_object: bool,
}

impl<'r> Lines<'r> {
    pub(super) fn new(source: &'r mut dyn Read, longest: usize, settings: &'r Judge) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(settings.encoding.0).bom_override(true).strip_bom(true);
        let source = BufReader::with_capacity(64 << 10, decoder.build(source));
        let (budget, narrows) = (&settings.budget, !settings.has_wide_signs());
        let (ahead, held, taken, read, blanks, is_cut, list, in_object) = Default::default();
        let words = budget.pacer(&stages::NUMBERS_JUDGED);
        Self {
            source,
            budget,
            ahead,
            held,
            taken,
            read,
            words,
            blanks,
            longest,
            is_cut,
            narrows,
            list,
            in_object,
        }
    }

    /// The filled line that has `before` others between it and what has been passed.
    pub(super) fn peek(&mut self, before: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= before {
            let Some((indent, text)) = self.read_line()? else {
                // The bracket of a list that is never closed is left to be found unreadable.
                let Some(mut list) = self.list.take() else { break };
                let rest = list.take().into_iter().chain([(self.read, "[".into())]);
                rest.for_each(|(number, text)| self.push(Line::new(number, text)));
                continue;
            };
            if text.is_empty() {
                self.blanks += 1;
            } else {
                let blanks_above = std::mem::take(&mut self.blanks);
                self.push(Line { indent, blanks_above, ..Line::new(self.read, text) });
            }
        }
        Ok(self.ahead.get(before))
    }

    fn push(&mut self, line: Line) {
        let Some(mut list) = self.list.take() else {
            self.held += line.bytes();
            return self.ahead.push_back(line);
        };
        let mut items = Vec::new();
        list.feed(line.text.chars(), line.number, &mut items);
        for (number, text) in items {
            self.push(Line { blanks_above: 1, ..Line::new(number, text) });
        }
        self.list = Some(list).filter(Unfolding::is_open);
    }

    /// Reads each item of the list that comes next as a line. False within such a list.
    pub(super) fn unfold(&mut self) -> bool {
        if self.list.is_some() {
            return false;
        }
        (self.list, self.held) = (Some(Unfolding::default()), 0);
        std::mem::take(&mut self.ahead).into_iter().for_each(|line| self.push(line));
        true
    }

    /// Puts a line for each remark and one for the `walk` in the place of the next line.
    pub(super) fn split(&mut self, before: Vec<Remark>, walk: String, after: Vec<Remark>) {
        let Some(line) = self.ahead.pop_front() else { return };
        self.held -= line.bytes();
        let text = if walk.is_empty() { &line.text[..] } else { "" };
        let said = |remark| Line { remark: Some(remark), ..Line::new(line.number, text.into()) };
        let walk = (!walk.is_empty()).then(|| Line::new(line.number, walk));
        let pieces = before.into_iter().map(said).chain(walk).chain(after.into_iter().map(said));
        for piece in pieces.rev() {
            self.held += piece.bytes();
            self.ahead.push_front(piece);
        }
        if let Some(first) = self.ahead.front_mut() {
            first.blanks_above = line.blanks_above;
        }
    }

    pub(super) fn advance(&mut self, lines: usize) {
        self.held -= self.ahead.drain(..lines).map(|line| line.bytes()).sum::<u64>();
        self.taken = 0;
    }

    /// The next line, unless a word has been taken from it.
    pub(super) fn untouched(&mut self) -> Result<Option<&Line>> {
        if self.taken == 0 { self.peek(0) } else { Ok(None) }
    }

    /// Passes an empty line, if one comes next.
    pub(super) fn take_blank(&mut self) -> Result<bool> {
        self.peek(0)?;
        let blanks = self.ahead.front_mut().map_or(&mut self.blanks, |line| &mut line.blanks_above);
        Ok(blanks.checked_sub(1).map(|fewer| *blanks = fewer).is_some())
    }

    /// Takes the next run of characters that are neither spaces nor JSON's punctuation, with its
    /// line. If `phrase` comes next, that is one word.
    pub(super) fn word(&mut self, phrase: Option<&String>) -> Result<Option<(u64, String)>> {
        self.words.advance(1)?;
        while self.peek(0)?.is_some() {
            let Line { number, text, .. } = &self.ahead[0];
            let starts =
                [text[self.taken..].trim_start(), text[self.taken..].trim_start_matches(parts)];
            let is_at = |rest: &&str, it| {
                rest.strip_prefix(it).is_some_and(|it| it.chars().next().is_none_or(parts))
            };
            let phrase = phrase
                .and_then(|it| Some((starts.into_iter().find(|rest| is_at(rest, it))?, it.len())));
            let (rest, len) =
                phrase.unwrap_or((starts[1], starts[1].find(parts).unwrap_or(starts[1].len())));
            self.in_object |= text[self.taken..text.len() - rest.len()].contains('{');
            let found = (len > 0).then(|| (*number, rest[..len].to_owned()));
            self.taken = text.len() - rest.len() + len;
            if rest[len..].chars().all(parts) {
                self.advance(1);
            }
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The next line, which ends in LF, CRLF or CR, after its indent.
    fn read_line(&mut self) -> Result<Option<(usize, String)>> {
        let mut bytes = Vec::new();
        let held = self.held + self.list.as_ref().map_or(0, |list| list.item.len()) as u64;
        let was_cut = std::mem::replace(&mut self.is_cut, true);
        // A line is cut between two characters, if that can be done.
        while bytes.len() < self.longest
            || bytes.len() / 2 < self.longest && bytes.last().is_some_and(|it: &u8| !it.is_ascii())
        {
            if self.source.buffer().is_empty() {
                self.budget.check(&stages::LINES_JUDGED, self.read, None)?;
            }
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (len, ending) = (end.unwrap_or(chunk.len()), end.map(|end| chunk[end]));
            self.budget.afford(BYTES_PER_BYTE * (held + (bytes.len() + len) as u64))?;
            bytes.extend_from_slice(&chunk[..len]);
            self.source.consume(len + usize::from(end.is_some()));
            if ending == Some(b'\r') && self.source.fill_buf()?.starts_with(b"\n") {
                self.source.consume(1);
            }
            // No text has a zero byte, so there is no need to wait for the end of its line.
            if ending.is_some() || len == 0 || bytes.last() == Some(&0) {
                self.is_cut = false;
                break;
            }
        }
        self.read += u64::from(!was_cut);
        let indent = bytes.iter().take_while(|&&byte| byte == b' ').count();
        let mut text = String::from_utf8(bytes)
            .unwrap_or_else(|broken| String::from_utf8_lossy(broken.as_bytes()).into_owned());
        if self.narrows && !text.is_ascii() {
            text = text.chars().map(plain).collect();
        }
        text.truncate(text.trim_end().len());
        text.drain(..text.len() - text.trim_start().len());
        Ok(Some((indent, text)))
    }
}
