//! Writes the stored form: a maze with all its rules, as one JSON object. `docs/input.md` has the keys.

use std::io::{self, Write};

use crate::grid::{Cell, Grid, Maze};

pub(super) fn write(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    // No `..` here: a new field must not compile until it is stored.
    let Maze { grid, start, exits, unit, goal: _, any_start: _, checkpoints: _, in_order: _ } =
        maze;
    let Grid { rows, cols, open, fences, moves, arrows: _, costs: _ } = grid;

    let pair = |cell: &Cell| format!("[{},{}]", cell.row, cell.col);
    let start = pair(start);
    let exits = exits.iter().map(pair).collect::<Vec<_>>().join(",");
    write!(out, r#"{{"mazeways":1,"rows":{rows},"cols":{cols},"open":"{}""#, open.to_base64())?;
    if let Some(fences) = fences {
        write!(out, r#","fences":"{}""#, fences.to_base64())?;
    }
    writeln!(out, r#","moves":"{moves}","unit":"{unit}","start":{start},"exits":[{exits}]}}"#)
}
