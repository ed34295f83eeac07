//! The flags that say how a maze is read.

use mazeways::{Ends, Moves, Reader, Unit};

use super::{CoordinateArgs, TextArgs};
use crate::failure::{Outcome, bad};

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
    #[arg(long, value_enum)]
    moves: Option<MovesName>,
    /// The order in which moves are tried [default: URDL, or U,UR,R,DR,D,DL,L,UL]
    #[arg(long, value_name = "DLRU")]
    pub(crate) order: Option<String>,
    /// What a length counts [default: cells]
    #[arg(long, value_enum)]
    pub(crate) unit: Option<UnitName>,
    #[command(flatten)]
    pub(crate) coordinates: CoordinateArgs,
    #[command(flatten)]
    text: TextArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MovesName {
    /// up, right, down, left
    #[value(name = "4")]
    Four,
    /// diagonals too, where both cells beside one are open
    #[value(name = "8")]
    Eight,
    /// diagonals too, even past corners
    #[value(name = "8-cut")]
    EightCut,
    /// a knight's jumps
    Knight,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum UnitName {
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
        self.moves.get_or_insert(MovesName::Eight);
        self.unit.get_or_insert(UnitName::Octile);
    }

    pub(crate) fn reader(&self, ends: Ends) -> Outcome<Reader> {
        let moves = match self.moves {
            None | Some(MovesName::Four) => Moves::FOUR,
            Some(MovesName::Eight) => Moves::EIGHT,
            Some(MovesName::EightCut) => Moves::EIGHT_CUT,
            Some(MovesName::Knight) => Moves::KNIGHT,
        };
        let unit = match self.unit {
            None | Some(UnitName::Cells) => Unit::Cells,
            Some(UnitName::Moves) => Unit::Moves,
            Some(UnitName::Octile) if moves == Moves::KNIGHT => {
                return bad("a knight has no octile length\nhelp: give --unit moves");
            }
            Some(UnitName::Octile) => Unit::Octile,
        };
        let moves = self.order.as_ref().map_or(Ok(moves), |order| moves.in_order(order))?;
        let mut reader = self
            .text
            .reader()?
            .ends(ends)
            .moves(moves)
            .unit(unit)
            .coordinates(self.coordinates.get());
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
