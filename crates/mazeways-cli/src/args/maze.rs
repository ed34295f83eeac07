//! The flags that say how a maze is read.

use mazeways::{Ends, Moves, Reader, Unit};

use super::names::one_of;
use super::{CoordinateArgs, TextArgs};
use crate::failure::Outcome;

const MOVES: &[(&str, &str)] = &[
    ("4", "up, right, down, left"),
    ("8", "diagonals too, where both cells beside one are open"),
    ("8-cut", "diagonals too, even past corners"),
    ("knight", "a knight's jumps"),
];

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The maze")]
pub(crate) struct MazeArgs {
    /// The start, in place of the file's; `distance` takes many
    #[arg(long, value_name = "R,C")]
    from: Vec<String>,
    /// An exit, in place of the file's; repeat it for more. `border` is every open border cell but the start
    #[arg(long, value_name = "R,C|border")]
    to: Vec<String>,
    /// The moves from a cell [default: 4]
    #[arg(long, value_parser = one_of::<Moves>(MOVES))]
    moves: Option<Moves>,
    /// The order in which moves are tried [default: URDL, or U,UR,R,DR,D,DL,L,UL]
    #[arg(long, value_name = "DLRU")]
    order: Option<String>,
    /// What a length counts [default: cells]
    #[arg(long, value_enum)]
    unit: Option<UnitName>,
    #[command(flatten)]
    pub(crate) coordinates: CoordinateArgs,
    #[command(flatten)]
    text: TextArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum UnitName {
    /// cells, both ends included
    Cells,
    /// one fewer
    Moves,
    /// moves, with a diagonal at the square root of 2
    Octile,
}

impl MazeArgs {
    /// Makes the defaults those of the Moving AI benchmarks.
    pub(crate) fn default_to_octile(&mut self) {
        self.moves.get_or_insert(Moves::EIGHT);
        self.unit.get_or_insert(UnitName::Octile);
    }

    pub(crate) fn reader(&self, ends: Ends) -> Outcome<Reader> {
        let mut reader = self.text.reader()?.ends(ends).coordinates(self.coordinates.get());
        // What is not given is left unset, so that a stored maze keeps its own.
        if let Some(moves) = self.moves {
            reader = reader.moves(moves);
        }
        if let Some(unit) = self.unit {
            let unit = match unit {
                UnitName::Cells => Unit::Cells,
                UnitName::Moves => Unit::Moves,
                UnitName::Octile => Unit::Octile,
            };
            reader = reader.unit(unit.for_moves(self.moves.unwrap_or_default())?);
        }
        if let Some(order) = &self.order {
            reader = reader.order(order)?;
        }
        for start in &self.from {
            reader = reader.starts([self.coordinates.cell("--from", start)?]);
        }
        for exit in &self.to {
            reader = match exit.as_str() {
                "border" => reader.border_exits(),
                cell => reader.exits([self.coordinates.cell("--to", cell)?]),
            };
        }
        Ok(reader)
    }
}
