//! The filled lines of an answer, read as they are needed.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Budget, Encoding, Result};

/// A line's text and cells take about this many times its bytes.
const BYTES_PER_BYTE: u64 = 5;

/// Whether `letter` stands between two words.
fn parts(letter: char) -> bool {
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
    words: u64,
    /// The empty lines since the last filled one.
    blanks: u64,
    /// A line is cut after this many bytes, so that an endless one is judged too.
    longest: usize,
    /// Whether a word has been taken from within braces.
    pub(super) in_object: bool,
}

impl<'r> Lines<'r> {
    pub(super) fn new(
        source: &'r mut dyn Read,
        encoding: Encoding,
        longest: usize,
        budget: &'r Budget,
    ) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(encoding.0)
            .bom_override(true)
            .strip_bom(true)
            .build(source);

        Self {
            source: BufReader::with_capacity(64 << 10, text),
            budget,
            ahead: VecDeque::new(),
            words: 0,
            held: 0,
            taken: 0,
            read: 0,
            blanks: 0,
            longest,
            in_object: false,
        }
    }

    /// The filled line that has `before` others between it and what has been passed.
    pub(super) fn peek(&mut self, before: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= before {
            let Some((indent, text)) = self.read_line()? else { break };
            if text.is_empty() {
                self.blanks += 1;
            } else {
                self.held += text.len() as u64 + 16;
                let blanks_above = std::mem::take(&mut self.blanks);
                self.ahead.push_back(Line { number: self.read, text, indent, blanks_above });
            }
        }
        Ok(self.ahead.get(before))
    }

    pub(super) fn advance(&mut self, lines: usize) {
        self.held -= self.ahead.drain(..lines).map(|line| line.text.len() as u64 + 16).sum::<u64>();
        self.taken = 0;
    }

    /// Passes all of the next line but its last `bytes`.
    pub(super) fn keep_last(&mut self, bytes: usize) {
        if bytes == 0 {
            return self.advance(1);
        }
        let text = &mut self.ahead[0].text;
        self.held -= text.drain(..text.len() - bytes).as_str().len() as u64;
    }

    /// The next line, unless a word has been taken from it.
    pub(super) fn untouched(&mut self) -> Result<Option<&Line>> {
        if self.taken == 0 { self.peek(0) } else { Ok(None) }
    }

    /// Takes `phrase`, which may be several words, if it comes next.
    pub(super) fn take_phrase(&mut self, phrase: &str) -> Result<bool> {
        self.peek(0)?;
        let Some(Line { text, .. }) = self.ahead.front() else { return Ok(false) };
        let rest = &text[self.taken..];
        let after = rest.trim_start().strip_prefix(phrase);
        let after = after.or_else(|| rest.trim_start_matches(parts).strip_prefix(phrase));
        let Some(after) = after.filter(|after| after.chars().next().is_none_or(parts)) else {
            return Ok(false);
        };
        self.taken = text.len() - after.len();
        if after.chars().all(parts) {
            self.advance(1);
        }
        Ok(true)
    }

    /// Passes an empty line, if one comes next.
    pub(super) fn take_blank(&mut self) -> Result<bool> {
        self.peek(0)?;
        let blanks = self.ahead.front_mut().map_or(&mut self.blanks, |line| &mut line.blanks_above);
        Ok(blanks.checked_sub(1).map(|fewer| *blanks = fewer).is_some())
    }

    /// Takes the next run of characters that are neither spaces nor JSON's punctuation.
    pub(super) fn word(&mut self) -> Result<Option<(u64, String)>> {
        self.words += 1;
        if self.words.is_multiple_of(1 << 12) {
            self.budget.check("numbers judged", self.words, None)?;
        }
        while self.peek(0)?.is_some() {
            let Line { number, text, .. } = &self.ahead[0];
            let rest = text[self.taken..].trim_start_matches(parts);
            self.in_object |= text[self.taken..text.len() - rest.len()].contains('{');
            let word = &rest[..rest.find(parts).unwrap_or(rest.len())];
            let found = (!word.is_empty()).then(|| (*number, word.to_owned()));
            self.taken = text.len() - rest.len() + word.len();
            if text[self.taken..].chars().all(parts) {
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
        if self.read.is_multiple_of(256) {
            self.budget.check("lines judged", self.read, None)?;
        }
        let mut bytes = Vec::new();
        while bytes.len() < self.longest {
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            // A line that outlasts the buffer may be very long.
            if !bytes.is_empty() {
                self.budget.check("lines judged", self.read, None)?;
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (len, ending) = (end.unwrap_or(chunk.len()), end.map(|end| chunk[end]));
            self.budget.afford(BYTES_PER_BYTE * (self.held + (bytes.len() + len) as u64))?;
            bytes.extend_from_slice(&chunk[..len]);
            self.source.consume(len + usize::from(end.is_some()));
            if ending == Some(b'\r') && self.source.fill_buf()?.starts_with(b"\n") {
                self.source.consume(1);
            }
            // No text has a zero byte, so there is no need to wait for the end of its line.
            if ending.is_some() || len == 0 || bytes.last() == Some(&0) {
                break;
            }
        }
        self.read += 1;
        let indent = bytes.iter().take_while(|&&byte| byte == b' ').count();
        Ok(Some((
            indent,
            encoding_rs::UTF_8.decode_without_bom_handling(&bytes).0.trim().to_owned(),
        )))
    }
}
