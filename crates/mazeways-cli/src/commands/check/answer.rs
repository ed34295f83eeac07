//! An answer that can be read again, to try it under other flags.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use mazeways::Message;
use mazeways::front::verbatim;
use tempfile::SpooledTempFile;

use crate::failure::Outcome;
use crate::input::{open, unreadable};

/// What a pipe has given goes to a temporary file once it is more than this.
const MOST_IN_MEMORY: usize = 16 << 20;

pub(super) struct Answer {
    pub(super) name: Message,
    source: Source,
}

enum Source {
    File(File),
    /// The pipe, and all that it has given.
    Pipe(Box<dyn Read>, SpooledTempFile),
}

impl Answer {
    pub(super) fn open(path: &Path) -> Outcome<Self> {
        if path != "-" && path.is_file() {
            let name = verbatim(path.display());
            let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
            return Ok(Self { name, source: Source::File(file) });
        }
        let (name, pipe, _) = open(Some(path))?;
        Ok(Self { name, source: Source::Pipe(pipe, SpooledTempFile::new(MOST_IN_MEMORY)) })
    }
}

/// Of a pipe, only what it has given so far can be sought.
impl Seek for Answer {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        match &mut self.source {
            Source::File(file) => file.seek(place),
            Source::Pipe(_, kept) => kept.seek(place),
        }
    }
}

impl Read for Answer {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        match &mut self.source {
            Source::File(file) => file.read(bytes),
            Source::Pipe(pipe, kept) => match kept.read(bytes)? {
                0 => {
                    let len = pipe.read(bytes)?;
                    if len == 0 {
                        // A keyboard would wait for more.
                        *pipe = Box::new(io::empty());
                    }
                    kept.write_all(&bytes[..len]).map(|()| len)
                }
                len => Ok(len),
            },
        }
    }
}
