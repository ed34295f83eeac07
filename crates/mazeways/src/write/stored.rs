//! Writes the stored form: a maze with all its rules, as one JSON object. See `docs/formats.md`.

use std::io::{self, Write};

use crate::grid::{ARROW_LETTERS, Cell, Course, Goal, Grid, Maze};

pub(super) fn write(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    // No `..` here: a new field must not compile until it is stored.
    let Maze { grid, course, unit } = maze;
    let Course { starts, exits, goal, any_start, checkpoints, in_order } = course;
    let Grid { rows, cols, open, fences, moves, arrows, costs } = grid;

    let pair = |cell: &Cell| format!("[{},{}]", cell.row, cell.col);
    let pairs = |cells: &[Cell]| cells.iter().map(pair).collect::<Vec<_>>().join(",");
    write!(out, r#"{{"mazeways":1,"rows":{rows},"cols":{cols},"open":"{}""#, open.to_base64())?;
    if let Some(fences) = fences {
        write!(out, r#","fences":"{}""#, fences.to_base64())?;
    }
    if let Some(arrows) = arrows {
        let letter = |&arrow: &u8| char::from(ARROW_LETTERS[usize::from(arrow)]);
        write!(out, r#","arrows":"{}""#, arrows.iter().map(letter).collect::<String>())?;
    }
    if let Some(costs) = costs {
        write!(out, r#","costs":{}"#, serde_json::to_string(&costs[..])?)?;
    }
    let (start, exits) = (pair(&starts[0]), pairs(exits));
    write!(out, r#","moves":"{moves}","unit":"{unit}","start":{start},"exits":[{exits}]"#)?;
    if !checkpoints.is_empty() {
        write!(out, r#","via":[{}]"#, pairs(checkpoints))?;
    }
    let (any_end, closed) = match goal {
        Goal::Exits => (false, false),
        Goal::Anywhere => (true, false),
        Goal::Closed => (false, true),
    };
    let flags = [
        ("in_order", *in_order),
        ("any_start", *any_start),
        ("any_end", any_end),
        ("closed", closed),
    ];
    for (key, _) in flags.into_iter().filter(|&(_, is_set)| is_set) {
        write!(out, r#","{key}":true"#)?;
    }
    writeln!(out, "}}")
}
