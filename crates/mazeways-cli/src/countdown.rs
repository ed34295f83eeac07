//! Says how long the work is expected to take.

use std::time::Duration;

use mazeways::Message;

use crate::catalogue::notes;

/// Work that will take longer than this gets a note.
const LONG: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct Countdown {
    /// How long the last note said that the command would take in all.
    announced: Duration,
}

impl Countdown {
    /// A note, if much time is `left` and no note has said anything like it.
    pub(crate) fn note(&mut self, elapsed: Duration, left: Duration) -> Option<Message> {
        let in_all = elapsed.saturating_add(left);
        if left < LONG || in_all / 2 < self.announced {
            return None;
        }
        self.announced = in_all;
        Some(notes::long_wait(roughly(left)))
    }
}

/// In the largest unit of which there are two or so.
pub(crate) fn roughly(time: Duration) -> Message {
    let units = [
        (31_557_600.0, notes::years as fn(f64) -> Message),
        (86_400.0, notes::days),
        (3600.0, notes::hours),
        (60.0, notes::minutes),
    ];
    let seconds = time.as_secs_f64();
    match units.iter().find(|(unit, _)| seconds >= 1.5 * unit) {
        Some((unit, words)) => words((seconds / unit).round()),
        None => notes::seconds(seconds.ceil()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_wait_is_announced_again_only_if_it_doubles() {
        let mut countdown = Countdown::default();
        let mut note =
            |elapsed, left| countdown.note(Duration::from_secs(elapsed), Duration::from_secs(left));
        assert_eq!(note(1, 59), None);
        assert_eq!(note(2, 200), Some(notes::long_wait(notes::minutes(3))));
        assert_eq!(note(100, 250), None);
        assert_eq!(note(200, 7000), Some(notes::long_wait(notes::hours(2))));
    }
}
