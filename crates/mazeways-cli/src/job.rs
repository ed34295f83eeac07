//! The frame that every command runs in: its output, its limits and its ending.

use std::io::{self, IsTerminal};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mazeways::{Budget, Coordinates, Figure, GaveUp, Reader, Reading};

use crate::args::parse_positive;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::Output;
use crate::picture::{Medium, Picture};
use crate::watch::Watch;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub(crate) struct JobArgs {
    /// Write the answer to FILE, which is replaced only when the answer is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also draw the answer to FILE.svg or FILE.png; - draws in the terminal, in place of the text
    #[arg(long, value_name = "FILE", value_parser = Medium::parse)]
    draw: Option<Medium>,
    /// Give up, with exit code 3, after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Refuse work that needs more, such as 512M or 4G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory: Option<u64>,
    /// Count on at most N threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    threads: Option<NonZeroU64>,
}

pub(crate) struct Job {
    pub(crate) out: Output,
    /// False if a drawing takes the place of the text.
    pub(crate) prints: bool,
    pub(crate) picture: Picture,
    pub(crate) budget: Budget,
    pub(crate) watch: Arc<Watch>,
}

impl JobArgs {
    /// Runs `work`. `advice` continues "raise the limit" if it gives up.
    pub(crate) fn run(
        &self,
        advice: &'static str,
        coordinates: Coordinates,
        work: impl FnOnce(&mut Job) -> Outcome,
    ) -> Outcome {
        if let Some(threads) = self.threads {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let threads = threads.get().min(cores as u64) as usize;
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            pool.map_err(|error| Failure::Bad(format!("cannot start {threads} threads: {error}")))?;
        }
        let has_file = self.output.as_ref().is_some_and(|path| path != "-");
        let prints = has_file || !matches!(self.draw, Some(Medium::Terminal));
        let out = if prints { Output::open(self.output.as_deref())? } else { Output::discarding() };
        let picture = Picture::open(self.draw.as_ref(), coordinates)?;
        picture.spare(self.output.as_deref())?;
        let answer_on_screen = !has_file && io::stdout().is_terminal();
        let shows_progress = io::stderr().is_terminal() && !answer_on_screen;
        let watch = Watch::begin(self.timeout, out.clone(), shows_progress, advice);
        let watcher = Arc::clone(&watch);
        let memory = self.memory.unwrap_or_else(|| available_memory() / 2);
        let budget = Budget::new().memory(memory).watch(move |progress| watcher.observe(progress));
        let picture = picture.within(&budget);
        let mut job = Job { out, prints, picture, budget, watch: Arc::clone(&watch) };

        let outcome = work(&mut job);
        watch.clear();
        let outcome = match outcome {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            answered => job.picture.save().and(answered),
        };
        let closed = job.out.lock().close(outcome.is_ok());
        match outcome {
            Err(Failure::GaveUp(GaveUp::Stopped(progress))) => Err(watch.stopped(Some(progress))),
            Err(Failure::GaveUp(why @ GaveUp::Memory { .. })) => {
                Err(Failure::Explained(format!("{why}\nhelp: raise --memory{advice}")))
            }
            other => other.and(Ok(closed?)),
        }
    }
}

impl Job {
    /// Whether neither text nor figures are wanted any more.
    pub(crate) fn is_served(&self) -> bool {
        !self.prints && !self.picture.has_room()
    }

    /// Reads a file that neither the answer nor the picture may replace.
    pub(crate) fn load(&self, file: Option<&Path>) -> Outcome<Input> {
        self.spare(file)?;
        Input::load(file)
    }

    /// Refuses to write over `file`, which is an input.
    pub(crate) fn spare(&self, file: Option<&Path>) -> Outcome {
        self.picture.spare(file)
    }

    /// Answers each maze of `input`.
    pub(crate) fn each_maze(
        &mut self,
        input: Input,
        reader: &Reader,
        mut answer: impl FnMut(Reading, &mut Self) -> Outcome,
    ) -> Outcome {
        let reader = reader.clone().budget(&self.budget);
        for maze in input.mazes(&reader) {
            let (heading, reading) = maze?;
            if self.picture.has_room() {
                // One that is too large to draw is refused before the work.
                Figure::maze(reading.maze())?;
            } else if self.is_served() {
                break;
            }
            self.picture.heading = heading;
            answer(reading, self)?;
        }
        Ok(())
    }
}

/// What the machine has free, or less where a container or `ulimit -v` says so.
fn available_memory() -> u64 {
    let free = sysinfo::System::new().ok().map(|mut system| {
        system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
        let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        system.available_memory().min(container)
    });
    let free = free.filter(|&bytes| bytes > 0).unwrap_or(4 << 30);
    #[cfg(target_os = "linux")]
    let free = free.min(rlimit::Resource::AS.get_soft().unwrap_or(u64::MAX));
    free
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 2.5")
}

fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&name| name == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * (1u64 << (10 * power)) as f64) as u64)
        }
        _ => Err("expected a size such as 512M or 4G"),
    }
}
