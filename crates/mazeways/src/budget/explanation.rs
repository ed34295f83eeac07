//! Tells an observer how engines are chosen, and folds the choices that repeat.

use std::sync::{Mutex, PoisonError};

use crate::message::{Message, engines};

/// A repeated decision is told in full if its work is expected to take so many times as long as
/// any that was told, and more than so many nanoseconds. So the costliest block is never hidden.
const NOTABLE_RATIO: f64 = 10.0;
const NOTABLE_TIME: f64 = 1e7;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Decision {
    pub(crate) task: &'static Message,
    /// `None` if no engine has an offer.
    pub(crate) engine: Option<&'static Message>,
    /// Whether an engine that was chosen before has given up.
    pub(crate) is_fallback: bool,
}

pub(crate) struct Explanation {
    observer: Box<dyn Fn(Message) + Send + Sync>,
    told: Mutex<Vec<Told>>,
}

struct Told {
    decision: Decision,
    longest_time: f64,
    repeats: u64,
}

impl Explanation {
    pub(super) fn new(observer: Box<dyn Fn(Message) + Send + Sync>) -> Self {
        Self { observer, told: Mutex::default() }
    }

    /// Tells of `decision` with the `offers` behind it, or just counts it if it is nothing new.
    pub(crate) fn tell(&self, decision: Decision, time: f64, offers: &dyn Fn() -> Message) {
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        let time = if time.is_finite() { time } else { 0.0 };
        match told.iter_mut().find(|told| told.decision == decision) {
            Some(told) if time <= NOTABLE_TIME.max(NOTABLE_RATIO * told.longest_time) => {
                return told.repeats += 1;
            }
            Some(told) => told.longest_time = time,
            None => told.push(Told { decision, longest_time: time, repeats: 0 }),
        }
        drop(told);
        (self.observer)(match (decision.engine, decision.is_fallback) {
            (None, _) => engines::no_offer(decision.task, offers()),
            (_, true) => engines::fallback(decision.task, offers()),
            (_, false) => engines::offers(decision.task, offers()),
        });
    }
}

impl Drop for Explanation {
    fn drop(&mut self) {
        let told = self.told.get_mut().unwrap_or_else(PoisonError::into_inner);
        if told.is_empty() {
            (self.observer)(engines::no_choice());
        }
        for &Told { decision, repeats, .. } in told.iter().filter(|told| told.repeats > 0) {
            (self.observer)(match decision.engine {
                Some(engine) => engines::chosen_again(decision.task, engine, repeats),
                None => engines::no_offer_again(decision.task, repeats),
            });
        }
    }
}
