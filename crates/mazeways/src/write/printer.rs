//! Copies batches of lines to a writer. For most mazes this is all the time a listing takes.

use std::io::{self, Write};

use multiversion::multiversion;

use crate::render::{Batch, SLACK};

/// Fewer bytes cost more system calls. More would leave a 48 KiB first-level cache, and keep the
/// reader of a pipe waiting.
const BUFFER_BYTES: usize = 40 << 10;

/// Hands its writer whole lines only.
pub(super) struct Printer<'a> {
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
    len: usize,
    /// The prefix of the batch in hand, where it is short.
    prefix: [u8; SLACK],
}

impl<'a> Printer<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, buffer: Vec::new(), len: 0, prefix: [0; SLACK] }
    }

    /// Prints the first `count` lines of `batch`. True if that sent anything to the writer.
    pub(super) fn print(&mut self, batch: &Batch<u8>, count: usize) -> io::Result<bool> {
        let line_bytes = batch.prefix.len() + batch.longest;
        let (mut done, mut sent) = (0, false);
        while done < count {
            let mut lines = count - done;
            if self.len + lines * line_bytes > BUFFER_BYTES {
                lines = (BUFFER_BYTES.saturating_sub(self.len) / line_bytes).max(1);
            }
            let room = self.len + lines * line_bytes + 2 * SLACK;
            if self.buffer.len() < room {
                self.buffer.resize(room, 0);
            }
            let (to, bounds) = (&mut self.buffer[self.len..], &batch.bounds[done..=done + lines]);
            self.len += copy_lines(batch, bounds, &mut self.prefix, to);
            done += lines;
            if self.len + line_bytes > BUFFER_BYTES {
                self.flush()?;
                sent = true;
            }
        }
        Ok(sent)
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..std::mem::take(&mut self.len)])
    }
}

/// Short pieces are copied at a fixed size, past their end: the next piece overwrites the excess.
#[multiversion(targets("x86_64+avx2"))]
fn copy_lines(
    batch: &Batch<u8>,
    bounds: &[usize],
    prefix: &mut [u8; SLACK],
    to: &mut [u8],
) -> usize {
    let prefix_len = batch.prefix.len();
    if prefix_len > SLACK || batch.longest > SLACK {
        return bounds.windows(2).fold(0, |at, bound| {
            let ending = &batch.store[bound[0]..bound[1]];
            to[at..][..prefix_len].copy_from_slice(batch.prefix);
            to[at + prefix_len..][..ending.len()].copy_from_slice(ending);
            at + prefix_len + ending.len()
        });
    }
    prefix[..prefix_len].copy_from_slice(batch.prefix);
    let mut at = 0;
    for bound in bounds.windows(2) {
        copy_short(prefix, prefix_len, &mut to[at..]);
        at += prefix_len;
        copy_short(&batch.store[bound[0]..], batch.longest, &mut to[at..]);
        at += bound[1] - bound[0];
    }
    at
}

#[inline(always)]
fn copy_short(from: &[u8], at_least: usize, to: &mut [u8]) {
    let (from, to) = (&from[..SLACK], &mut to[..SLACK]);
    for at in (0..SLACK).step_by(32) {
        to[at..at + 32].copy_from_slice(&from[at..at + 32]);
        if at + 32 >= at_least {
            break;
        }
    }
}
