//! Threads that survive `fork`.
//!
//! Rayon's global pool has no threads in a forked child, and work sent there waits for ever. So it
//! is never used: a calling thread is a pool of one, and large work gets a pool that ends with it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

const WAIT: Duration = Duration::from_millis(20);

/// Has the library's parallel work stay on this thread, whenever it is begun here.
pub(crate) fn keep_to_this_thread() {
    if rayon::current_thread_index().is_none() {
        // A thread cannot leave its pool, so the pool must stay.
        std::mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
}

/// A thread for each core, but no more than `most`. `None` if that is one, or none can be had.
pub(crate) fn start(most: Option<usize>) -> Option<ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads =
        Some(most.map_or(cores, |most| most.min(cores))).filter(|&threads| threads > 1)?;
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
}

/// Runs `work` in `pool`, while this thread calls `meanwhile` many times a second.
pub(crate) fn run<T: Send>(
    pool: &ThreadPool,
    work: impl FnOnce() -> T + Send,
    meanwhile: impl Fn(),
) -> T {
    let (sender, receiver) = mpsc::channel();
    let answer = pool.in_place_scope(|scope| {
        scope.spawn(move |_| drop(sender.send(work())));
        loop {
            match receiver.recv_timeout(WAIT) {
                Err(RecvTimeoutError::Timeout) => meanwhile(),
                ended => return ended,
            }
        }
    });
    answer.expect("the scope passes on a panic of the work")
}
