//! A lock that threads may hold while they do not hold the GIL.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::catalogue as say;
use crate::words::Topic;

const WAIT: Duration = Duration::from_micros(200);

pub(crate) struct Turns<T> {
    value: Mutex<T>,
    /// The thread whose turn it is, or 0.
    holder: AtomicUsize,
}

pub(crate) struct Turn<'a, T> {
    value: MutexGuard<'a, T>,
    holder: &'a AtomicUsize,
}

impl<T> Turns<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { value: Mutex::new(value), holder: AtomicUsize::new(0) }
    }

    pub(crate) fn try_take(&self) -> Option<Turn<'_, T>> {
        let value = match self.value.try_lock() {
            Ok(value) => value,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return None,
        };
        self.holder.store(this_thread(), Ordering::Relaxed);
        Some(Turn { value, holder: &self.holder })
    }

    /// Waits without the GIL, until it is this thread's turn or Ctrl-C is pressed.
    pub(crate) fn take(&self, py: Python) -> PyResult<Turn<'_, T>> {
        loop {
            if let Some(turn) = self.try_take() {
                return Ok(turn);
            } else if self.holder.load(Ordering::Relaxed) == this_thread() {
                return Err(PyRuntimeError::new_err(Topic::Usual.words(&say::already_running())));
            }
            py.detach(|| std::thread::sleep(WAIT));
            py.check_signals()?;
        }
    }
}

impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        self.holder.store(0, Ordering::Relaxed);
    }
}

impl<T> Deref for Turn<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Turn<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

/// A number that no other living thread has.
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}
