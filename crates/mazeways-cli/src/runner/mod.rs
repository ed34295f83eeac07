//! Runs somebody's program on a test, within limits, and leaves nothing of it running.
//!
//! Its input and outputs are temporary files. With pipes, a program that does not read, or a child
//! that keeps one open, would keep us waiting.

mod family;
mod in_order;
mod usage;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use family::Family;
pub(crate) use family::end_all;
pub(crate) use in_order::in_order;
use mazeways::front::exam::{Ending, Run, Test};

use crate::catalogue::errors;
use crate::failure::{Failure, Outcome, cause};

const FIRST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// A nap that took longer was stretched by the machine, and not by the program.
const LONGEST_LAP: Duration = Duration::from_millis(50);
const MOST_ERROR_BYTES: u64 = 64 << 20;
/// How much is kept of stderr, and of an output that was cut short.
const KEPT_BYTES: u64 = 16 << 10;

pub(crate) struct Runner {
    time: Duration,
    memory: u64,
}

impl Runner {
    /// The limits are those of one run.
    pub(crate) fn new(time: Duration, memory: u64) -> Self {
        family::prepare();
        Self { time, memory }
    }

    /// The inner error says why the `program`, with its arguments, could not be started. Once `stop` is
    /// set the run is cut short, and means nothing.
    pub(crate) fn run(
        &self,
        program: &[OsString],
        test: &Test,
        stop: &AtomicBool,
    ) -> Outcome<io::Result<Run>> {
        let run = || {
            let [mut input, output, errors] =
                [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
            input.write_all(test.input.as_bytes()).and_then(|()| input.rewind())?;
            let mut command = Command::new(&program[0]);
            command.args(&program[1..]).stdin(input);
            command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
            let most = test.most_output() as u64;
            let mut family =
                match Family::start(&mut command, self.time, most.max(MOST_ERROR_BYTES)) {
                    Ok(family) => family,
                    Err(error) => return Ok(Err(error)),
                };
            let is_flooded = || Ok(len(&output)? > most || len(&errors)? > MOST_ERROR_BYTES);
            let ending = self.wait(&mut family.leader, &is_flooded, stop)?;
            drop(family);
            let kept = if matches!(ending, Ending::Exit(_)) { most } else { KEPT_BYTES };
            let last = part(&errors, len(&errors)?.saturating_sub(KEPT_BYTES), KEPT_BYTES)?;
            let errors = String::from_utf8_lossy(&last).into_owned();
            Ok(Ok(Run { ending, output: part(&output, 0, kept)?, errors }))
        };
        run().map_err(|error| Failure::Bad(errors::no_temporary_file(cause(&error))))
    }

    /// A program is charged its time on a processor and its time asleep, but not the time for which a
    /// busy machine keeps it waiting.
    fn wait(
        &self,
        child: &mut Child,
        is_flooded: &dyn Fn() -> io::Result<bool>,
        stop: &AtomicBool,
    ) -> io::Result<Ending> {
        let (mut nap, mut last) = (FIRST_NAP, Instant::now());
        let (mut passed, mut asleep) = (Duration::ZERO, Duration::ZERO);
        loop {
            std::thread::sleep(nap);
            let (status, lap) = (child.try_wait()?, last.elapsed().min(LONGEST_LAP));
            (nap, last, passed) = ((nap + nap / 4).min(LONGEST_NAP), Instant::now(), passed + lap);
            if is_flooded()? {
                return Ok(Ending::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(ending(status));
            } else if nap < LONGEST_NAP {
                continue;
            }
            let charged = match usage::of(child.id()) {
                Some(usage) if usage.memory > self.memory => {
                    return Ok(Ending::Memory(self.memory));
                }
                Some(usage) => {
                    asleep += if usage.is_busy { Duration::ZERO } else { lap };
                    // The last is for a program that hangs in the system, and seems busy.
                    (usage.time + asleep).max(passed.saturating_sub(Duration::from_secs(10)) / 30)
                }
                None => passed / 2,
            };
            if charged > self.time || stop.load(Ordering::Relaxed) {
                return Ok(Ending::Timeout(self.time.as_secs_f64()));
            }
        }
    }
}

fn ending(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    Ending::Exit(status.code().unwrap_or(1))
}

fn len(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

fn part(mut file: &File, first: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(first))?;
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
