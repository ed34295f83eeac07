//! Hands the bytes of an input to a decoder, within the budget.

use std::borrow::Cow;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};

use super::{Meter, Reader};
use crate::Result;
use crate::message::stages;
use crate::text::narrowed;

/// What a decoder gets at a time. Packed as tightly as PNG can, it is a few million bytes.
const CHUNK: usize = 4096;

impl Reader {
    /// A meter that goes on counting symbols from `done`.
    pub(super) fn meter(&self, done: u64) -> Meter {
        Meter::new(self.budget.as_ref(), &stages::SYMBOLS_EXAMINED, done)
    }

    /// `input` as text, with full-width signs as ordinary ones.
    pub(super) fn decode<'a>(&self, input: &'a [u8]) -> Result<Cow<'a, str>> {
        // UTF-8 is borrowed. In other text, a byte may become three.
        let room = self.meter(0).afford(input.len().saturating_mul(3));
        room.or_else(|refusal| str::from_utf8(input).map(drop).or(Err(refusal)))?;
        Ok(narrowed(self.encoding.decode(input)))
    }
}

/// `input` for a decoder, which gets an error in place of more bytes after a stop.
pub(super) fn watched<'a>(input: &'a [u8], meter: &'a Meter) -> BufReader<impl Read + Seek + 'a> {
    BufReader::with_capacity(CHUNK, Watched(io::Cursor::new(input), meter))
}

struct Watched<'a>(io::Cursor<&'a [u8]>, &'a Meter);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(CHUNK);
        self.1.ask_watcher().then(|| self.0.read(&mut buffer[..len])).ok_or(ErrorKind::Other)?
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}
