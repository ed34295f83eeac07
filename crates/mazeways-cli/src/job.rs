//! The frame that every command runs in: its output, its limits and its ending.

use std::io::{self, IsTerminal};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mazeways::{Budget, Coordinates, Drawing, Figure, GaveUp, Maze, Paths, Reader, Reading};
use same_file::Handle;

use crate::args::parse_positive;
use crate::failure::{Failure, Outcome, bad, say};
use crate::input::Input;
use crate::machine::{Machine, parse_bytes};
use crate::output::{Output, destination};
use crate::picture::{Medium, Picture};
use crate::watch::Watch;

/// What an estimate leaves of `--timeout`.
const SPARE_TIME_TO_STOP: Duration = Duration::from_millis(100);
const SPARE_TIME_PER_CELL: Duration = Duration::from_nanos(300);
const SPARE_TIME_TO_DRAW: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub(crate) struct JobArgs {
    /// Write the answer to FILE, which is replaced only when the answer is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also draw the answer to FILE.svg or FILE.png; - draws in the terminal, in place of the text
    #[arg(long, value_name = "FILE", value_parser = Medium::parse)]
    draw: Option<Medium>,
    /// Draw without the title, axes and legend, for printing
    #[arg(long, requires = "draw")]
    plain: bool,
    /// Give up, with exit code 3, after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Refuse work that needs more, such as 512M or 4G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory: Option<u64>,
    /// Count on at most N threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    threads: Option<NonZeroU64>,
    /// Say on stderr which engine answers, which others could, and what each would take
    #[arg(long)]
    explain: bool,
}

pub(crate) struct Job {
    pub(crate) out: Output,
    /// False if a drawing takes the place of the text.
    pub(crate) prints: bool,
    pub(crate) picture: Picture,
    pub(crate) budget: Budget,
    pub(crate) watch: Arc<Watch>,
    coordinates: Coordinates,
    /// The files that will be replaced, each with its flag.
    written: Vec<(&'static str, PathBuf)>,
}

impl JobArgs {
    /// Runs `work`. `advice` continues "raise --timeout" if the time runs out. Without any,
    /// the library's is given.
    pub(crate) fn run(
        &self,
        advice: &'static str,
        coordinates: Coordinates,
        work: impl FnOnce(&mut Job) -> Outcome,
    ) -> Outcome {
        let machine = Machine::measure(self.threads);
        if let Some(threads) = machine.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            pool.map_err(|error| Failure::Bad(format!("cannot start {threads} threads: {error}")))?;
        }
        let has_file = self.output.as_ref().is_some_and(|path| path != "-");
        let prints = has_file || !matches!(self.draw, Some(Medium::Terminal));
        let out = if prints { Output::open(self.output.as_deref())? } else { Output::discarding() };
        let text_file = self.output.as_deref().filter(|_| has_file);
        let picture_file = self.draw.as_ref().and_then(Medium::file);
        if let Some(file) =
            text_file.filter(|&file| Some(destination(file)) == picture_file.map(destination))
        {
            let file = file.display();
            return bad(format!(
                "the picture would replace {file}\nhelp: give --draw another file"
            ));
        }
        let written = [("-o", text_file), ("--draw", picture_file)];
        let written =
            written.into_iter().filter_map(|(flag, file)| Some((flag, file?.to_owned()))).collect();
        let answer_on_screen = !has_file && io::stdout().is_terminal();
        let shows_progress = io::stderr().is_terminal() && !answer_on_screen;
        let watch = Watch::begin(self.timeout, out.clone(), shows_progress, advice);
        let watcher = Arc::clone(&watch);
        let memory = machine.memory(self.memory);
        let budget = Budget::new().memory(memory).watch(move |progress| watcher.observe(progress));
        let screen = Arc::clone(&watch);
        let explain = move |choice| {
            screen.clear();
            say(format_args!("explain: {choice}"));
        };
        let budget = if self.explain { budget.explain(explain) } else { budget };
        let drawing = Drawing::new(coordinates).budget(&budget);
        let drawing = if self.plain { drawing.plain() } else { drawing };
        let picture = Picture::open(self.draw.as_ref(), drawing)?;
        let mut job =
            Job { out, prints, picture, budget, watch: Arc::clone(&watch), coordinates, written };

        let outcome = work(&mut job);
        watch.clear();
        let outcome = match outcome {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            answered => job.picture.save().and(answered),
        };
        let closed = job.out.lock().close(outcome.is_ok());
        match outcome {
            Err(Failure::GaveUp(GaveUp::Stopped(progress))) => Err(watch.stopped(Some(progress))),
            other => other.and(Ok(closed?)),
        }
    }
}

impl Job {
    /// Whether neither text nor figures are wanted any more.
    pub(crate) fn is_served(&self) -> bool {
        !self.prints && !self.picture.has_room()
    }

    /// Says that there are no `paths`, and why.
    pub(crate) fn note_none(&self, paths: &Paths) {
        let reason = mazeways::front::why_none(paths, self.coordinates);
        self.watch.clear();
        say(format_args!("note: {}{reason}", self.picture.heading));
    }

    /// Runs `work` that gives its best when it is stopped. It is stopped a little before the
    /// deadline, so that there is time to write and draw its answer for `maze`.
    pub(crate) fn best_in_time<T>(
        &self,
        maze: &Maze,
        work: impl FnOnce(&Budget) -> mazeways::Result<T>,
    ) -> Outcome<T> {
        let writing = SPARE_TIME_PER_CELL * (maze.grid().rows() * maze.grid().cols()) as u32;
        let spare =
            if self.picture.has_room() { 4 * writing + SPARE_TIME_TO_DRAW } else { writing };
        let spare = (spare + SPARE_TIME_TO_STOP).min(self.watch.time_left() / 2);
        let watch = Arc::clone(&self.watch);
        let budget = self.budget.clone().watch(move |progress| match watch.observe(progress) {
            _ if watch.time_left() <= spare => ControlFlow::Break(()),
            verdict => verdict,
        });
        let best = work(&budget)?;
        self.watch.clear();
        if self.watch.is_interrupted() { Err(Failure::Interrupted) } else { Ok(best) }
    }

    /// Reads a file that neither the answer nor the picture may replace.
    pub(crate) fn load(&self, file: Option<&Path>) -> Outcome<Input> {
        self.spare(file)?;
        Input::load(file)
    }

    /// Refuses to write over `file`, which is an input. No path, or `-`, is standard input.
    pub(crate) fn spare(&self, file: Option<&Path>) -> Outcome {
        // Opening a pipe to see what it is could wait for ever.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input =
            || file.filter(|&path| path != "-").map_or_else(|| Handle::stdin().ok(), handle);
        let is_input = |path: &Path| handle(path).is_some_and(|written| Some(written) == input());
        match self.written.iter().find(|(_, path)| is_input(path)) {
            Some((flag, path)) => bad(format!(
                "{flag} would replace {}, which is an input\nhelp: give {flag} another file",
                path.display()
            )),
            None => Ok(()),
        }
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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 2.5")
}
