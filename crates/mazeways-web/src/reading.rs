//! Sheets from texts, pictures and seeds.

use std::collections::BTreeMap;

use js_sys::Uint8Array;
use mazeways::{Coordinates, Ends, Generator, Grid, Maze, Moves, Reader, Result, Role};
use serde::{Deserialize, Serialize};

use crate::budget;
use crate::sheet::{Sheet, require_room};
use crate::values::{Array, invalid, unknown};
use crate::words::{Sentence, sentence};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Input {
    bytes: Array<Uint8Array>,
    /// By the names of the command's flags. A switch is on if it is there.
    settings: BTreeMap<String, String>,
    /// Which of several mazes is wanted, from 0.
    number: usize,
    /// Whether it is a knight's board, which may be given as `N ROW COL` and needs no exit.
    is_board: bool,
}

#[derive(Serialize)]
pub(crate) struct Read {
    sheet: Sheet,
    notes: Vec<Sentence>,
    mazes: usize,
}

fn reader(settings: &BTreeMap<String, String>) -> Result<Reader> {
    let is = |name: &str, value: &str| settings.get(name).is_some_and(|it| it == value);
    let coordinates =
        Coordinates::default().one_based(is("base", "1")).column_first(settings.contains_key("xy"));
    let reader = Reader::new().budget(&budget::usual()).coordinates(coordinates);
    settings.iter().try_fold(reader, |reader, (name, value)| match name.as_str() {
        "wall" => reader.symbol(Role::Wall, value),
        "road" => reader.symbol(Role::Road, value),
        "start-mark" => reader.symbol(Role::Start, value),
        "exit-mark" => reader.symbol(Role::Exit, value),
        "cost" => reader.cost(value),
        "from" => reader.start_at(value),
        "to" => reader.exit_at(value),
        "layout" => reader.layout(value),
        "blocks" => Ok(reader.blocks(value.parse()?)),
        "masks" => reader.masks(value),
        "encoding" => Ok(reader.encoding(value.parse()?)),
        "one-way" => Ok(reader.one_way()),
        "pixels" => Ok(reader.pixels()),
        "base" | "xy" => Ok(reader),
        _ => unknown(name),
    })
}

/// All of the input is read, so that a fault anywhere in it is named.
pub(crate) fn read(input: Input) -> Result<Read> {
    let (reader, bytes) = (reader(&input.settings)?, input.bytes.0.to_vec());
    let names_symbols = input.settings.contains_key("wall") || input.settings.contains_key("road");
    if input.is_board
        && !names_symbols
        && let (notes, boards) = reader.read_boards(&bytes)
        && let Ok(((board, start), mazes)) = pick(boards, input.number)
    {
        require_room(board.rows(), board.cols())?;
        let grid = Grid::open(board.rows(), board.cols())?.with_moves(Moves::KNIGHT);
        let sheet = Sheet::of(&Maze::new(grid, start, [])?.with_any_end(), &[])?;
        return Ok(Read { sheet, notes: notes.iter().map(sentence).collect(), mazes });
    }
    let reader = reader.ends(if input.is_board { Ends::StartOnly } else { Ends::ManyStarts });
    let (reading, mazes) = pick(reader.read(&bytes), input.number)?;
    let notes = reading.notes().iter().map(sentence).collect();
    Ok(Read { sheet: Sheet::of(reading.maze(), reading.starts())?, notes, mazes })
}

/// The item with this `number`, and how many there are.
fn pick<T>(items: impl Iterator<Item = Result<T>>, number: usize) -> Result<(T, usize)> {
    let (mut picked, mut count) = (None, 0);
    for item in items {
        picked = Some(item?).filter(|_| count == number).or(picked);
        count += 1;
    }
    match picked {
        Some(picked) => Ok((picked, count)),
        None => invalid(format!("there is no maze {}: the input has {count}", number + 1)),
    }
}

#[derive(Deserialize)]
pub(crate) struct Recipe {
    rows: usize,
    cols: usize,
    kind: String,
    percent: f64,
    seed: u32,
}

pub(crate) fn generate(recipe: Recipe) -> Result<Sheet> {
    let Recipe { rows, cols, kind, percent, seed } = recipe;
    require_room(rows, cols)?;
    let generator = match kind.as_str() {
        "perfect" => Generator::perfect(rows, cols),
        "braided" => Generator::braided(rows, cols, Some(percent)),
        "fence" => Generator::braided(rows, cols, Some(percent)).fenced(),
        "scatter" => Generator::new(rows, cols).walls(percent),
        _ => return unknown(&kind),
    };
    match generator.budget(&budget::usual()).mazes(seed.into())?.next() {
        Some(maze) => Sheet::of(&maze?, &[]),
        None => invalid("there is no such maze"),
    }
}
