//! Watches over running work: the deadline, Ctrl-C and the progress line.
//!
//! Engines ask [`Watch::observe`] many times a second and stop by themselves. For work that cannot
//! ask, such as waiting for input, a watchdog ends the process shortly after.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use mazeways::front::with_help;
use mazeways::{Error, GaveUp, Message, Progress};

use crate::catalogue::{errors, notes};
use crate::countdown::{Countdown, roughly};
use crate::failure::Failure;
use crate::forecast::Forecast;
use crate::language::{note, say, worded};
use crate::output::Output;

const QUIET_START: Duration = Duration::from_secs(1);
/// How long work goes on before a note says why it may be slow.
const SLOW: Duration = Duration::from_secs(2);
const REFRESH: Duration = Duration::from_millis(100);
/// How long the watchdog leaves an engine to stop by itself.
const GRACE: Duration = Duration::from_millis(150);
/// How long it then waits for a line to be finished.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Watch {
    began: Instant,
    timeout: Option<Duration>,
    /// The nanoseconds for which work may go on after the timeout.
    overtime: AtomicU64,
    interrupted: AtomicBool,
    output: Output,
    shows_progress: bool,
    /// What to try when the time runs out, in place of the library's advice.
    advice: Option<Message>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    refreshed: Duration,
    progress: Option<Progress>,
    bar: Option<ProgressBar>,
    forecast: Option<Forecast>,
    countdown: Countdown,
    has_cautioned: bool,
}

impl Watch {
    pub(crate) fn begin(
        timeout: Option<Duration>,
        output: Output,
        shows_progress: bool,
        advice: Option<Message>,
    ) -> Arc<Self> {
        let began = Instant::now();
        let (overtime, interrupted, state) = Default::default();
        let watch = Arc::new(Self {
            began,
            timeout,
            overtime,
            interrupted,
            output,
            shows_progress,
            advice,
            state,
        });
        // Where a thread or a handler cannot be had, the engines still stop at the deadline.
        let handler = Arc::clone(&watch);
        let _ = ctrlc::set_handler(move || {
            handler.interrupted.store(true, Ordering::Relaxed);
            thread::sleep(GRACE);
            handler.end_process();
        });
        if timeout.is_some() {
            let timer = Arc::clone(&watch);
            let _ = thread::Builder::new().spawn(move || {
                let end = || timer.deadline().saturating_add(GRACE);
                while let Some(left) = end().checked_sub(began.elapsed()) {
                    thread::sleep(left);
                }
                timer.end_process();
            });
        }
        watch
    }

    pub(crate) fn has_deadline(&self) -> bool {
        self.timeout.is_some()
    }

    /// Puts off giving up, for work that owes an answer. The [time left](Self::time_left) stays.
    pub(crate) fn extend(&self, overtime: Duration) {
        self.overtime.fetch_add(overtime.as_nanos() as u64, Ordering::Relaxed);
    }

    fn deadline(&self) -> Duration {
        let overtime = Duration::from_nanos(self.overtime.load(Ordering::Relaxed));
        self.timeout.unwrap_or(Duration::MAX).saturating_add(overtime)
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.timeout.unwrap_or(Duration::MAX).saturating_sub(self.began.elapsed())
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Has the listing that begins now counted, should it turn out to be long.
    pub(crate) fn expect(&self, forecast: Option<Forecast>) {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).forecast = forecast;
    }

    pub(crate) fn observe(&self, progress: Progress) -> ControlFlow<()> {
        let elapsed = self.began.elapsed();
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.progress = Some(progress);
        if elapsed >= state.refreshed + REFRESH {
            state.refreshed = elapsed;
            // Slow answers should not sit in the buffer. A failure shows at the next write.
            let _ = self.output.clone().flush();
            let State { forecast, bar, countdown, has_cautioned, .. } = &mut *state;
            let warn = |text| match bar.as_ref() {
                Some(bar) => bar.suspend(|| say(text)),
                None => say(text),
            };
            if let Some(wait) = progress.time_left.and_then(|left| countdown.note(elapsed, left)) {
                warn(notes::note(wait));
            }
            let caution = mazeways::front::caution(&progress);
            if let Some(caution) = caution.filter(|_| elapsed >= SLOW && !*has_cautioned) {
                *has_cautioned = true;
                warn(notes::note(caution));
            }
            let total = forecast.as_mut().and_then(|forecast| forecast.total(progress, warn));
            if self.shows_progress && elapsed >= QUIET_START {
                let line = total.into_iter().fold(progress.message(), notes::out_of);
                let line = notes::running(line, elapsed.as_secs());
                let line =
                    progress.time_left.map(roughly).into_iter().fold(line, notes::with_time_left);
                let bar = bar.get_or_insert_with(spinner);
                bar.set_message(worded(&line));
                bar.tick();
            }
        }
        let late = elapsed >= self.deadline();
        // The watchdog gives a line that has been begun a moment to end.
        if (late || self.is_interrupted()) && !self.output.lock().is_inside_line() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Takes the progress line off the terminal, until there is progress again.
    pub(crate) fn clear(&self) {
        if let Some(bar) = self.state.try_lock().ok().and_then(|mut state| state.bar.take()) {
            bar.finish_and_clear();
        }
    }

    /// Why the work was stopped at `progress`.
    pub(crate) fn stopped(&self, progress: Option<Progress>) -> Failure {
        let Some(timeout) = self.timeout.filter(|_| !self.is_interrupted()) else {
            return Failure::Interrupted;
        };
        let seconds = timeout.as_secs_f64();
        let problem = match progress {
            Some(progress) => errors::timed_out_at(seconds, progress.message()),
            None => errors::timed_out(seconds),
        };
        let instead = progress.and_then(|at| Error::GaveUp(GaveUp::Stopped(at)).remedy());
        let usual = instead.map_or_else(errors::raise_timeout, errors::raise_timeout_or);
        Failure::TimedOut(with_help(problem, self.advice.clone().or(Some(usual))))
    }

    fn end_process(&self) {
        let waiting_since = Instant::now();
        let mut sink = loop {
            let out_of_patience = waiting_since.elapsed() > PATIENCE;
            match self.output.idle() {
                Some(sink) if !sink.is_inside_line() || out_of_patience => break Some(sink),
                // A write is under way, to a reader that has stalled.
                None if out_of_patience => break None,
                _ => thread::sleep(Duration::from_millis(1)),
            }
        };
        if sink.as_ref().is_some_and(|sink| sink.is_closed()) {
            return; // The command has ended by itself.
        }
        crate::runner::end_all();
        self.clear();
        if sink.as_ref().is_none_or(|sink| sink.is_inside_line()) {
            note(notes::line_unfinished());
        }
        let _ = sink.as_mut().map(|sink| sink.close(false));
        let progress = self.state.try_lock().ok().and_then(|state| state.progress);
        std::process::exit(self.stopped(progress).report().into());
    }
}

fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}");
    ProgressBar::new_spinner()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
}
