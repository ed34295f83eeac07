//! The stopwatch, and a writer that keeps nothing.

use std::fmt::Debug;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Prints the best time of up to five runs, each of which must give `expected`.
pub(crate) fn time<T: PartialEq + Debug>(
    work: &str,
    method: &str,
    expected: &T,
    mut run: impl FnMut() -> T,
) {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    for _ in (0..5).take_while(|_| began.elapsed().as_secs() < 3) {
        let lap = Instant::now();
        let answer = run();
        best = best.min(lap.elapsed());
        assert!(answer == *expected, "{work}: {method} is wrong");
    }
    println!("| {work} | {method} | {:.1} ms |", best.as_secs_f64() * 1e3);
}

/// Counts the bytes that it is given.
#[derive(Default)]
pub(crate) struct Tally(pub(crate) u64);

impl Write for Tally {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += black_box(bytes).len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The bytes of `(row,col)`.
pub(crate) fn text_len(cell: mazeways::Cell) -> u64 {
    let digits = |number: usize| u64::from(number.max(1).ilog10()) + 1;
    digits(cell.row) + digits(cell.col) + 3
}
