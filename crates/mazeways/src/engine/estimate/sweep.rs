//! Takes the state down through the rows of a room, and keeps a guide to each.

use std::ops::RangeInclusive;

use super::chain::Site;
use super::gauge::gauge;
use super::guide::{Guide, Workspace};
use super::outlook::look_ahead;
use super::tiling::Tiling;
use super::trellis::{Purpose, Row, Trellis};
use super::truncate::truncate;
use super::word::{SYMBOLS, Sector, Symbol, bars, sector};
use super::zip::{Zipped, Zipper};
use crate::engine::tables::{Crossing, Door};
use crate::message::stages;
use crate::{Budget, GaveUp, sort};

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
    /// For each row that they may end in or leave by.
    last_guides: Vec<Guide>,
    pub(super) endings: Vec<Ending>,
    pub(super) bytes: u64,
}

/// The ways through a room that have the same lowest row, and use its doors alike.
pub(super) struct Ending {
    pub(super) row: usize,
    guide: usize,
    /// A symbol for each door.
    symbols: Vec<Symbol>,
    /// The logarithm of their number, as the compressed state has it.
    pub(super) total: f64,
}

impl Sweep {
    /// Parts of the state that weigh less than `threshold` of the whole are dropped.
    pub(super) fn new(tiling: &Tiling, threshold: f64, budget: &Budget) -> Result<Self, GaveUp> {
        let (rows, cols) = (tiling.rows, tiling.cols);
        let gauge = [vec![1.0; cols], gauge(tiling)].concat();
        let mut chain = vec![Site::empty(); cols];
        let mut log_scale = 0.0;
        let (guides, last_guides, endings) = (Vec::new(), Vec::new(), Vec::new());
        let mut sweep = Self { tiling: tiling.clone(), guides, last_guides, endings, bytes: 0 };
        let mut trellis = Trellis::default();
        let (mut outlooks, mut zipper, mut zipped) = (Vec::new(), Zipper::new(), Zipped::default());
        for (number, ends) in tiling.ends_by_row().into_iter().enumerate() {
            let check = || budget.check(&stages::ROWS_SWEPT, number as u64, Some(rows as u64));
            check()?;
            let (above, below) = gauge[number * cols..][..2 * cols].split_at(cols);
            let row = Row { chain: &chain, tiles: tiling.row(number), above, below, ends };
            if *row.ends.end() == 2 {
                trellis.build(&row, Purpose::Finish, 0.0);
                let guide = Guide::new(&trellis, &row, log_scale);
                sweep.end(number, guide, vec![vec![Symbol::Empty; tiling.doors.len()]], check)?;
            }
            if number + 1 == rows {
                if !tiling.doors.is_empty() {
                    trellis.build(&row, Purpose::Continue, BARELY * LAST_ROWS.powi(-3) * threshold);
                    let guide = Guide::new(&trellis, &row, log_scale);
                    sweep.end(number, guide, door_words(tiling, &row.ends), check)?;
                }
                break;
            }
            let threshold = threshold * ((rows - number) as f64 / LAST_ROWS).powi(3).min(1.0);
            trellis.build(&row, Purpose::Continue, BARELY * threshold);
            if !trellis.has_run() {
                break;
            }
            look_ahead(&trellis, &row, &mut outlooks);
            let scale = zipper.zip(
                &mut trellis,
                &outlooks,
                &row,
                LOOSELY * threshold,
                &mut zipped,
                check,
            )?;
            let Some(zipped_scale) = scale else { break };
            trellis.prune();
            let guide = Guide::new(&trellis, &row, log_scale);
            sweep.bytes += guide.bytes() as u64;
            // The passes over a row hold about eight times what is kept of it.
            let with_rows = |rows: usize| {
                sweep.bytes + ((rows + 8) * guide.bytes() + trellis.transducer.bytes()) as u64
            };
            budget.afford(with_rows(0)).or_else(|_| budget.afford(with_rows(rows - number)))?;
            sweep.guides.push(guide);
            check()?;
            let Some(truncated_scale) = truncate(&zipped, threshold, &mut chain) else { break };
            log_scale += zipped_scale + truncated_scale;
        }
        Ok(sweep)
    }

    /// Adds an ending in `row` for each of the `words` that has a value there.
    fn end(
        &mut self,
        row: usize,
        guide: Guide,
        words: Vec<Vec<Symbol>>,
        check: impl Fn() -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let (before, mut space) = (self.endings.len(), Workspace::default());
        for symbols in words {
            check()?;
            let ending = Ending { row, guide: self.last_guides.len(), symbols, total: 0.0 };
            let total = guide.total(&self.word_below(&ending), &mut space);
            // There is one way at least, if there is any.
            self.endings.extend(total.map(|total| Ending { total: total.max(0.0), ..ending }));
        }
        if self.endings.len() > before {
            self.bytes += guide.bytes() as u64;
            self.last_guides.push(guide);
        }
        Ok(())
    }

    pub(super) fn word_below(&self, ending: &Ending) -> Vec<Symbol> {
        let mut word = vec![Symbol::Empty; self.tiling.cols];
        for (door, &symbol) in self.tiling.doors.iter().zip(&ending.symbols) {
            word[door % self.tiling.cols] = symbol;
        }
        word
    }

    /// The guide to `row` for the paths of `ending`, unless they all lie above it.
    pub(super) fn guide(&self, ending: &Ending, row: usize) -> Option<&Guide> {
        match row == ending.row {
            true => Some(&self.last_guides[ending.guide]),
            false => self.guides[..ending.row].get(row),
        }
    }

    /// How the paths of each ending look from outside the room.
    pub(super) fn crossings(&self) -> Vec<Crossing> {
        let order = doors_from_left(&self.tiling);
        let crossing = |ending: &Ending| {
            let (mut doors, mut open) = (vec![Door::Unused; order.len()], Vec::new());
            for &door in &order {
                match ending.symbols[door] {
                    Symbol::Empty => {}
                    Symbol::Bar => doors[door] = Door::ToEnd,
                    Symbol::Open => open.push(door),
                    Symbol::Close => {
                        let mate = open.pop().unwrap_or(door);
                        (doors[door], doors[mate]) = (Door::To(mate), Door::To(door));
                    }
                }
            }
            Crossing { doors, log_ways: ending.total }
        };
        self.endings.iter().map(crossing).collect()
    }
}

fn doors_from_left(tiling: &Tiling) -> Vec<usize> {
    sort::by_key(0..tiling.doors.len(), |&door| tiling.doors[door] as u64)
}

/// Each way to use some of the doors, with a bar for each end that lies inside.
fn door_words(tiling: &Tiling, ends: &RangeInclusive<usize>) -> Vec<Vec<Symbol>> {
    let mut words = vec![(vec![Symbol::Empty; tiling.doors.len()], 0)];
    for door in doors_from_left(tiling) {
        let longer = |(word, before): (Vec<Symbol>, Sector)| {
            SYMBOLS.into_iter().filter_map(move |symbol| {
                let after = symbol.after(before).filter(|&after| bars(after) <= *ends.end())?;
                let mut word = word.clone();
                word[door] = symbol;
                Some((word, after))
            })
        };
        words = words.into_iter().flat_map(longer).collect();
    }
    let is_whole = |last: Sector| ends.clone().any(|bars| sector(0, bars) == Some(last));
    // The first uses no door.
    words.into_iter().skip(1).filter(|word| is_whole(word.1)).map(|word| word.0).collect()
}

/// The logarithm of the sum of the numbers that have these logarithms.
pub(super) fn log_sum(logs: impl Iterator<Item = f64> + Clone) -> f64 {
    match logs.clone().fold(f64::NEG_INFINITY, f64::max) {
        f64::NEG_INFINITY => f64::NEG_INFINITY,
        greatest => greatest + logs.map(|log| (log - greatest).exp()).sum::<f64>().ln(),
    }
}
