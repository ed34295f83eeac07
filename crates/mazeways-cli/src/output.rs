//! Where the answer goes: standard output, or a file that is replaced once the answer is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf, is_separator};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstream::AutoStream;
use atomic_write_file::AtomicWriteFile;

use crate::catalogue::errors;
use crate::failure::{Failure, Outcome, cause};

/// Shared with the watchdog, which may have to end the process between two lines.
#[derive(Clone)]
pub(crate) struct Output(Arc<Mutex<Sink>>);

pub(crate) struct Sink {
    writer: BufWriter<Target>,
    last_byte: Option<u8>,
    /// Whether an empty line is due before the next byte.
    parted: bool,
}

enum Target {
    Direct(File),
    /// A Windows console takes UTF-16 and must be told to obey colour codes. This sees to both.
    Terminal(AutoStream<io::Stdout>),
    Replacing(AtomicWriteFile),
    Discarding,
    Closed,
}

impl Output {
    pub(crate) fn open(path: Option<&Path>) -> Outcome<Self> {
        let target = match path.filter(|&path| path != "-") {
            None if io::stdout().is_terminal() => {
                Target::Terminal(AutoStream::always(io::stdout()))
            }
            None => Target::Direct(standard_output()?),
            Some(path) => Target::open(path).map_err(|error| {
                Failure::Bad(errors::unwritable(path.display().to_string(), cause(&error)))
            })?,
        };
        Ok(Self::to(target))
    }

    pub(crate) fn discarding() -> Self {
        Self::to(Target::Discarding)
    }

    fn to(target: Target) -> Self {
        let writer = BufWriter::with_capacity(8 << 10, target);
        Self(Arc::new(Mutex::new(Sink { writer, last_byte: None, parted: false })))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Sink> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The sink, unless a write is under way.
    pub(crate) fn idle(&self) -> Option<MutexGuard<'_, Sink>> {
        self.0.try_lock().ok()
    }

    /// Puts an empty line between what has been written and whatever comes next.
    pub(crate) fn part(&self) {
        let mut sink = self.lock();
        sink.parted = sink.last_byte.is_some();
    }

    pub(crate) fn line(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        self.write_all(format!("{text}\n").as_bytes())
    }
}

impl Sink {
    pub(crate) fn is_inside_line(&self) -> bool {
        self.last_byte.is_some_and(|byte| byte != b'\n')
    }

    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.writer.get_ref(), Target::Closed)
    }

    /// Sends what is buffered. A file is replaced only if the answer is `whole`.
    pub(crate) fn close(&mut self, whole: bool) -> io::Result<()> {
        let flushed = self.writer.flush();
        match std::mem::replace(self.writer.get_mut(), Target::Closed) {
            Target::Replacing(file) if whole && flushed.is_ok() => file.commit(),
            _ => flushed,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(&last) = bytes.last() {
            let mut sink = self.lock();
            if std::mem::take(&mut sink.parted) {
                sink.writer.write_all(b"\n")?;
            }
            sink.writer.write_all(bytes)?;
            sink.last_byte = Some(last);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().writer.flush()
    }
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        // `file_name` would pass over a last `/` or `/.`.
        let last =
            path.as_os_str().as_encoded_bytes().rsplit(|&byte| is_separator(byte.into())).next();
        if matches!(last, Some(b"" | b"." | b"..")) || path.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        match fs::metadata(path) {
            // A device or pipe is written to, where a rename would destroy it.
            Ok(about) if !about.is_file() => File::create(path).map(Self::Direct),
            // A rename asks only the folder for leave.
            Ok(about) if about.permissions().readonly() => {
                Err(ErrorKind::ReadOnlyFilesystem.into())
            }
            Ok(_) => File::options().append(true).open(path).and_then(|_| Self::replacing(path)),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::replacing(path),
            Err(error) => Err(error),
        }
    }

    fn replacing(path: &Path) -> io::Result<Self> {
        AtomicWriteFile::open(destination(path)).map(Self::Replacing)
    }
}

/// The file that writing to `path` would make or change: at the end of any links, even if it is not
/// there yet.
pub(crate) fn destination(path: &Path) -> PathBuf {
    /// More than any system follows.
    const MOST_LINKS: usize = 64;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let first = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let last =
        std::iter::successors(Some(first), follow).take(MOST_LINKS).last().unwrap_or_default();
    let whole = || Some(last.parent()?.canonicalize().ok()?.join(last.file_name()?));
    whole().unwrap_or(last)
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Direct(file) => file.write(bytes),
            Self::Terminal(screen) => screen.write(bytes),
            Self::Replacing(file) => file.write(bytes),
            Self::Discarding | Self::Closed => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Self::Terminal(screen) = self { screen.flush() } else { Ok(()) }
    }
}

/// Standard output as a file: `io::stdout` would search every write for line breaks.
fn standard_output() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}
