//! The flags that say how a maze is read.

use std::path::Path;

use mazeways::{Ends, Moves, Reader, Unit};

use super::names::{MovesParser, one_of};
use super::{CoordinateArgs, TextArgs, parse_size};
use crate::failure::{Outcome, bad};
use crate::input::Input;
use crate::job::Job;

const MOVES: &[(&str, &str)] = &[
    ("4", "up, right, down, left"),
    ("8", "diagonals too, where both cells beside one are open"),
    ("8-cut", "diagonals too, even past corners"),
    ("knight", "a knight's jumps"),
];

const UNITS: &[(&str, &str)] = &[
    ("cells", "cells, both ends included"),
    ("moves", "one fewer"),
    ("octile", "moves, with a diagonal at the square root of 2"),
];

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The maze")]
pub(crate) struct MazeArgs {
    /// An empty room, 8 or 8x12, in place of a file; its ends are the corners
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub(crate) open: Option<(usize, usize)>,
    /// The start, in place of the file's; `distance` takes many. `any` is every open cell
    #[arg(long, value_name = "R,C|b1|any")]
    from: Vec<String>,
    /// An exit, in place of the file's; repeat it for more. `border` is every open border cell but the start, and `any` lets a path end anywhere
    #[arg(long, value_name = "R,C|b1|border|any")]
    to: Vec<String>,
    /// Cycles through the start, in place of paths to an exit
    #[arg(long)]
    closed: bool,
    /// A checkpoint: a cell that a path must use; repeat it for more
    #[arg(long, value_name = "R,C|b1")]
    via: Vec<String>,
    /// Use the checkpoints in the order given
    #[arg(long)]
    in_order: bool,
    /// What cells cost: `numbers` if each holds its own, or symbols with theirs, as in T=3,~=5
    #[arg(long, value_name = "numbers|SYMBOL=N", allow_hyphen_values = true)]
    cost: Vec<String>,
    /// Read ^ > v < as road that can be left only that way
    #[arg(long)]
    one_way: bool,
    /// The moves from a cell: a kind, or a list such as RD or R,D,DR [default: 4]
    #[arg(long, value_parser = MovesParser(MOVES))]
    moves: Option<Moves>,
    /// The order in which moves are tried [default: URDL, or U,UR,R,DR,D,DL,L,UL]
    #[arg(long, value_name = "DLRU")]
    order: Option<String>,
    /// What a length counts [default: cells]
    #[arg(long, value_parser = one_of::<Unit>(UNITS))]
    unit: Option<Unit>,
    #[command(flatten)]
    pub(crate) coordinates: CoordinateArgs,
    #[command(flatten)]
    pub(crate) text: TextArgs,
}

impl MazeArgs {
    /// Makes the defaults those of the Moving AI benchmarks.
    pub(crate) fn default_to_octile(&mut self) {
        self.moves.get_or_insert(Moves::EIGHT);
        self.unit.get_or_insert(Unit::Octile);
    }

    /// Whether --from is given, and whether --to is.
    pub(crate) fn given_ends(&self) -> (bool, bool) {
        (!self.from.is_empty(), !self.to.is_empty())
    }

    pub(crate) fn reader(&self, ends: Ends) -> Outcome<Reader> {
        let mut reader = self.text.reader()?.ends(ends).coordinates(self.coordinates.get());
        // What is not given is left unset, so that a stored maze keeps its own.
        if let Some(moves) = self.moves {
            reader = reader.moves(moves);
        }
        if let Some(unit) = self.unit {
            reader = reader.unit(unit.for_moves(self.moves.unwrap_or_default())?);
        }
        if let Some(order) = &self.order {
            reader = reader.order(order)?;
        }
        if self.one_way {
            reader = reader.one_way();
        }
        if self.closed {
            reader = reader.closed();
        }
        if self.in_order {
            reader = reader.in_order();
        }
        let reader = self.cost.iter().try_fold(reader, |reader, costs| reader.cost(costs))?;
        let reader = self.via.iter().try_fold(reader, |reader, name| reader.via_at(name))?;
        let reader = self.from.iter().try_fold(reader, |reader, name| reader.start_at(name))?;
        Ok(self.to.iter().try_fold(reader, |reader, name| reader.exit_at(name))?)
    }

    /// The room of --open, or else the mazes of `file`.
    pub(crate) fn input(&self, file: Option<&Path>, job: &Job) -> Outcome<Input> {
        match (self.open, file) {
            (None, _) => job.load(file),
            (Some(size), None) => Input::room(size),
            (Some(_), Some(_)) => {
                bad("--open takes the place of a file\nhelp: give just one of them")
            }
        }
    }
}
