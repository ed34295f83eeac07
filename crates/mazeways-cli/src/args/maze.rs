//! The flags that say how a maze is read.

use mazeways::{Ends, Moves, Reader, Unit};

use super::CoordinateArgs;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(next_help_heading = "The maze")]
pub(crate) struct MazeArgs {
    /// The start, in place of the file's
    #[arg(long, value_name = "R,C")]
    from: Vec<String>,
    /// An exit, in place of the file's; repeat it for more. `border` is every open border cell but the start
    #[arg(long, value_name = "R,C|border")]
    to: Vec<String>,
    /// The order in which moves are tried [default: URDL]
    #[arg(long, value_name = "DLRU")]
    order: Option<String>,
    /// What a length counts
    #[arg(long, value_enum, default_value_t)]
    unit: UnitName,
    #[command(flatten)]
    pub(crate) coordinates: CoordinateArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum UnitName {
    #[default]
    Cells,
    Moves,
}

impl MazeArgs {
    pub(crate) fn reader(&self, ends: Ends) -> Outcome<Reader> {
        let moves = Moves::FOUR;
        let moves = self.order.as_ref().map_or(Ok(moves), |order| moves.in_order(order))?;
        let unit = match self.unit {
            UnitName::Cells => Unit::Cells,
            UnitName::Moves => Unit::Moves,
        };
        let mut reader =
            Reader::new().ends(ends).moves(moves).unit(unit).coordinates(self.coordinates.get());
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
