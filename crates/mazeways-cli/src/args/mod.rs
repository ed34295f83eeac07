//! Groups of flags that several commands share.

mod board;
mod estimate;
mod filter;
mod maze;
mod names;
mod spelling;
mod text;

pub(crate) use board::{BoardArgs, BoardSource, Task};
pub(crate) use estimate::{ErrorArgs, EstimateArgs};
pub(crate) use filter::FilterArgs;
pub(crate) use maze::MazeArgs;
pub(crate) use mazeways::front::parse_size;
pub(crate) use names::one_of;
pub(crate) use spelling::{NumberStyle, SpellingArgs, note_silence};
use text::TextArgs;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;

use mazeways::{Cell, Coordinates};

use crate::failure::{Outcome, bad, say};

/// The seed that was given, or a new one, which is then said.
pub(crate) fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        say(format_args!("note: --seed {seed} repeats this"));
        seed
    })
}

pub(crate) fn parse_positive(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1 to 2^64 - 1")
}

#[derive(Clone, Copy, PartialEq, clap::Args)]
pub(crate) struct CoordinateArgs {
    /// Number rows, columns and steps from this, in what is read and what is printed
    #[arg(long, value_name = "0|1", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=1))]
    pub(crate) base: u8,
    /// Put the column before the row, in what is read and what is printed
    #[arg(long)]
    pub(crate) xy: bool,
}

impl CoordinateArgs {
    pub(crate) fn get(&self) -> Coordinates {
        Coordinates::default().one_based(self.base == 1).column_first(self.xy)
    }

    /// The cell that the value of `flag` names.
    pub(crate) fn cell(&self, flag: &str, text: &str) -> Outcome<Cell> {
        let Ok(pair) = text.parse::<Cell>() else {
            return bad(format!(
                "{flag} {text} is no cell\nhelp: write two numbers, as in {flag} 3,4"
            ));
        };
        match self.get().cell(pair.row, pair.col) {
            Some(cell) => Ok(cell),
            None => bad(format!(
                "{flag} {text} is outside the grid\nhelp: --base 1 numbers cells from 1"
            )),
        }
    }
}
