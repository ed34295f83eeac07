//! Work on all cores, whose results come in order, so that a seed repeats.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};

use crate::catalogue::errors;
use crate::failure::{Failure, Outcome};

/// Does `work` on each number below `count`, under a progress bar, and hands the results to `take`.
/// When that breaks or fails, the work that is under way is told to stop.
pub(crate) fn in_order<T: Send>(
    count: usize,
    work: &(dyn Fn(usize, &AtomicBool) -> Outcome<T> + Sync),
    mut take: impl FnMut(usize, T, &ProgressBar) -> Outcome<ControlFlow<()>>,
) -> Outcome {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}");
    let bar = ProgressBar::new(count as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (next, stop) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let outcome = thread::scope(|scope| {
        let gather = || {
            let threads = rayon::current_num_threads().min(count);
            for sender in std::iter::repeat_n(sender, threads) {
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    for at in numbers.take_while(|&at| at < count && !stop.load(Ordering::Relaxed))
                    {
                        let _ = sender.send((at, work(at, stop)));
                    }
                });
                worker.map_err(|error| {
                    Failure::Bad(errors::no_threads(threads, error.to_string()))
                })?;
            }
            let (mut early, mut due) = (HashMap::new(), 0);
            for (at, result) in receiver {
                bar.inc(1);
                early.insert(at, result);
                while let Some(result) = early.remove(&due) {
                    if take(due, result?, &bar)?.is_break() {
                        return Ok(());
                    }
                    due += 1;
                }
            }
            Ok(())
        };
        let outcome = gather();
        stop.store(true, Ordering::Relaxed);
        outcome
    });
    bar.finish_and_clear();
    outcome
}
