//! Takes the state down through the rows, and keeps a guide to each.

use super::chain::Site;
use super::gauge::gauge;
use super::guide::{Guide, Workspace};
use super::outlook::look_ahead;
use super::tiling::Tiling;
use super::transducer::Transducer;
use super::trellis::{Purpose, Row, Trellis};
use super::truncate::truncate;
use super::word::Symbol;
use super::zip::{Zipped, Zipper};
use crate::{Budget, GaveUp};

/// The second pass cuts at this part of the threshold, since it only guesses what lies to its right.
const LOOSELY: f64 = 0.5;
/// The trellis cuts at this part, since it guesses at both sides.
const BARELY: f64 = 1e-7;
/// In these last rows, the words that can still be closed are far from the heaviest, so the threshold
/// shrinks with the cube of the rows that are left.
const LAST_ROWS: f64 = 16.0;

pub(super) struct Sweep {
    pub(super) tiling: Tiling,
    /// For each row that paths go on from.
    pub(super) guides: Vec<Guide>,
    pub(super) finishes: Vec<Finish>,
    pub(super) bytes: u64,
}

/// The paths whose lowest row is this one.
pub(super) struct Finish {
    pub(super) row: usize,
    pub(super) guide: Guide,
    /// The logarithm of their number, as the compressed state has it.
    pub(super) total: f64,
}

impl Sweep {
    /// Parts of the state that weigh less than `threshold` of the whole are dropped.
    pub(super) fn new(tiling: Tiling, threshold: f64, budget: &Budget) -> Result<Self, GaveUp> {
        let (rows, cols) = (tiling.rows, tiling.cols);
        let gauge = [vec![1.0; cols], gauge(&tiling)].concat();
        let mut chain = vec![Site::empty(); cols];
        let mut log_scale = 0.0;
        let (mut guides, mut finishes, mut bytes) = (Vec::new(), Vec::new(), 0);
        let (mut transducer, mut trellis) = (Transducer::new(), Trellis::default());
        let (mut outlooks, mut zipper, mut zipped) = (Vec::new(), Zipper::new(), Zipped::default());
        for (number, ends) in tiling.ends_by_row().into_iter().enumerate() {
            let check = || budget.check("rows swept", number as u64, Some(rows as u64));
            check()?;
            let (above, below) = gauge[number * cols..][..2 * cols].split_at(cols);
            let row = Row { tiles: tiling.row(number), above, below, ends };
            if *row.ends.end() == 2 {
                trellis.build(&mut transducer, &chain, &row, Purpose::Finish, 0.0);
                let guide = Guide::new(&trellis, &chain, &row, log_scale);
                if let Some(total) =
                    guide.total(&vec![Symbol::Empty; cols], &mut Workspace::default())
                {
                    bytes += guide.bytes();
                    finishes.push(Finish { row: number, guide, total });
                }
            }
            if number + 1 == rows {
                break;
            }
            let threshold = threshold * ((rows - number) as f64 / LAST_ROWS).powi(3).min(1.0);
            trellis.build(&mut transducer, &chain, &row, Purpose::Continue, BARELY * threshold);
            if !trellis.has_run() {
                break;
            }
            look_ahead(&trellis, &chain, &row, &mut outlooks);
            let loose = LOOSELY * threshold;
            let Some(zipped_scale) =
                zipper.zip(&mut trellis, (&chain, &outlooks), &row, loose, &mut zipped, check)?
            else {
                break;
            };
            trellis.prune();
            let guide = Guide::new(&trellis, &chain, &row, log_scale);
            bytes += guide.bytes();
            // The passes over a row hold about eight times what is kept of it.
            let with_rows =
                |rows: usize| (bytes + (rows + 8) * guide.bytes() + transducer.bytes()) as u64;
            budget.afford(with_rows(0)).or_else(|_| budget.afford(with_rows(rows - number)))?;
            guides.push(guide);
            check()?;
            let Some(truncated_scale) = truncate(&zipped, threshold, &mut chain) else { break };
            log_scale += zipped_scale + truncated_scale;
        }
        Ok(Self { tiling, guides, finishes, bytes: bytes as u64 })
    }

    /// Frees its memory. No more paths can be drawn.
    pub(super) fn forget(&mut self) {
        (self.guides, self.finishes, self.bytes) = (Vec::new(), Vec::new(), 0);
    }

    /// The logarithm of the number of paths, as the compressed state has it.
    pub(super) fn total(&self) -> f64 {
        log_sum(self.finishes.iter().map(|finish| finish.total))
    }
}

/// The logarithm of the sum of the numbers that have these logarithms.
pub(super) fn log_sum(logs: impl Iterator<Item = f64> + Clone) -> f64 {
    match logs.clone().fold(f64::NEG_INFINITY, f64::max) {
        f64::NEG_INFINITY => f64::NEG_INFINITY,
        greatest => greatest + logs.map(|log| (log - greatest).exp()).sum::<f64>().ln(),
    }
}
