//! Reads the stored form: a maze with all its rules, as one JSON object. See `docs/formats.md`.

use std::fmt;
use std::sync::Arc;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::error::Category;

use super::course::Course;
use super::cursor::Cursor;
use super::reading::{Draft, Format};
use crate::error::{Error, Result, invalid};
use crate::grid::{ARROW_LETTERS, Bits, Cell, Goal, Grid, Maze};
use crate::message::excerpt;

/// The key whose value is the version, and by which the form is recognised.
const VERSION_KEY: &str = "mazeways";
const VERSION: u64 = 1;
const REMEDY: &str = "was it cut off or changed? Copy it again";
/// The six bytes of `[0,0],` become an exit of sixteen, which is held twice.
const MEMORY_PER_BYTE: usize = 6;

/// The text from `cursor` up to the first closing brace.
fn object<'t>(cursor: Cursor<'t>) -> &'t str {
    cursor.rest().split('}').next().unwrap_or_default()
}

pub(super) fn begins(mut cursor: Cursor) -> bool {
    cursor.at_end();
    cursor.eat(&['{']) && cursor.rest().trim_start().starts_with('"') && {
        let key = format!("\"{VERSION_KEY}\"");
        object(cursor).split_once(&key).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    }
}

pub(super) fn read(cursor: &mut Cursor) -> Result<Draft> {
    cursor.at_end();
    let begin = *cursor;
    begin.meter.afford(object(begin).len().saturating_mul(MEMORY_PER_BYTE))?;
    let source = begin.meter.watch(begin.rest().as_bytes());
    let mut objects = serde_json::Deserializer::from_reader(source).into_iter::<Fields>();
    let fields = objects.next().transpose().map_err(|error| malformed(begin, &error))?;
    cursor.at += objects.byte_offset();

    let maze = fields.unwrap_or_default().maze().map_err(|error| {
        let remedy = error.remedy().map_or(REMEDY.to_owned(), |remedy| remedy.to_string());
        begin.fault_here(error.problem().to_string(), remedy)
    })?;
    Ok(Draft::of_maze(maze, Format::Stored, Some(begin.at)))
}

fn malformed(begin: Cursor, error: &serde_json::Error) -> Error {
    let text = begin.rest();
    let lines_above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let problem = match error.classify() {
        Category::Eof => "the stored maze ends too soon",
        Category::Data => "this value does not suit its key",
        Category::Syntax | Category::Io => "the stored maze is not valid JSON",
    };
    begin.fault(&text[text.floor_char_boundary(at)..], problem, REMEDY)
}

#[derive(Default)]
struct Fields {
    version: Option<u64>,
    rows: Option<usize>,
    cols: Option<usize>,
    open: Option<String>,
    fences: Option<String>,
    arrows: Option<String>,
    costs: Option<Vec<u32>>,
    moves: Option<String>,
    unit: Option<String>,
    start: Option<(usize, usize)>,
    exits: Option<Vec<(usize, usize)>>,
    any_start: Option<bool>,
    any_end: Option<bool>,
    closed: Option<bool>,
    via: Option<Vec<(usize, usize)>>,
    in_order: Option<bool>,
    unknown_key: Option<String>,
    repeated_key: Option<String>,
}

impl Fields {
    fn maze(self) -> Result<Maze> {
        const NEWER: &str = "help: a newer release of mazeways may read it";
        let version = required(self.version, VERSION_KEY)?;
        if version != VERSION {
            return invalid(format!("the stored maze has the unknown version {version}\n{NEWER}"));
        } else if let Some(key) = self.unknown_key.as_deref().map(excerpt) {
            return invalid(format!("the stored maze has the unknown key `{key}`\n{NEWER}"));
        } else if let Some(key) = self.repeated_key {
            return invalid(format!("the stored maze has the key `{key}` twice"));
        }
        let rows = required(self.rows, "rows")?;
        let cols = required(self.cols, "cols")?;
        let cells = Grid::area(rows, cols)?;
        let bits = |key: &str, text: String, len: usize| match Bits::from_base64(&text, len) {
            Some(bits) => Ok(bits),
            None => invalid(format!("`{key}` does not hold the bits of a {rows}x{cols} grid")),
        };
        let grid = Grid {
            rows,
            cols,
            open: bits("open", required(self.open, "open")?, cells)?,
            fences: self.fences.map(|text| bits("fences", text, 2 * cells)).transpose()?,
            moves: required(self.moves, "moves")?.parse()?,
            arrows: self.arrows.map(|letters| arrows(&letters, cells)).transpose()?,
            costs: self.costs.map(|numbers| costs(numbers, cells)).transpose()?,
        };
        let start = required(self.start, "start")?.into();
        let exits = required(self.exits, "exits")?.into_iter().map(Cell::from);
        let maze = Maze::new(grid, start, exits)?.with_unit(required(self.unit, "unit")?.parse()?);
        let is_set = |flag: Option<bool>| flag == Some(true);
        let goal = match (maze.exits().is_empty(), is_set(self.any_end), is_set(self.closed)) {
            (_, false, false) => Goal::Exits,
            (true, true, false) => Goal::Anywhere,
            (true, false, true) => Goal::Closed,
            _ => {
                return invalid(
                    "the stored maze has more than one of `exits`, `any_end` and `closed`",
                );
            }
        };
        let checkpoints = self.via.into_iter().flatten().map(Cell::from).collect();
        let (any_start, in_order) = (is_set(self.any_start), is_set(self.in_order));
        Course { goal, any_start, checkpoints, in_order }.lay_on(maze)
    }
}

fn arrows(letters: &str, cells: usize) -> Result<Vec<u8>> {
    let arrow = |letter| Some(ARROW_LETTERS.iter().position(|&known| known == letter)? as u8);
    match letters.bytes().map(arrow).collect::<Option<Vec<u8>>>() {
        Some(arrows) if arrows.len() == cells => Ok(arrows),
        _ => invalid("`arrows` does not hold one of . U R D L for each cell"),
    }
}

fn costs(costs: Vec<u32>, cells: usize) -> Result<Arc<Vec<u32>>> {
    if costs.len() != cells || costs.iter().any(|&cost| cost > Grid::MAX_COST) {
        return invalid("`costs` does not hold a number up to 10^9 for each cell");
    }
    Ok(Arc::new(costs))
}

fn required<T>(value: Option<T>, key: &str) -> Result<T> {
    value.map_or_else(|| invalid(format!("the stored maze lacks the key `{key}`")), Ok)
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored maze")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            // In another version a key may have another shape, and the version is what to report.
            let is_foreign = self.version.is_some_and(|version| version != VERSION);
            let is_repeated = match if is_foreign { "" } else { key.as_str() } {
                VERSION_KEY => self.version.replace(map.next_value()?).is_some(),
                "rows" => self.rows.replace(map.next_value()?).is_some(),
                "cols" => self.cols.replace(map.next_value()?).is_some(),
                "open" => self.open.replace(map.next_value()?).is_some(),
                "fences" => self.fences.replace(map.next_value()?).is_some(),
                "moves" => self.moves.replace(map.next_value()?).is_some(),
                "unit" => self.unit.replace(map.next_value()?).is_some(),
                "start" => self.start.replace(map.next_value()?).is_some(),
                "exits" => self.exits.replace(map.next_value()?).is_some(),
                "arrows" => self.arrows.replace(map.next_value()?).is_some(),
                "costs" => self.costs.replace(map.next_value()?).is_some(),
                "any_start" => self.any_start.replace(map.next_value()?).is_some(),
                "any_end" => self.any_end.replace(map.next_value()?).is_some(),
                "closed" => self.closed.replace(map.next_value()?).is_some(),
                "via" => self.via.replace(map.next_value()?).is_some(),
                "in_order" => self.in_order.replace(map.next_value()?).is_some(),
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    self.unknown_key.get_or_insert(key);
                    continue;
                }
            };
            if is_repeated {
                self.repeated_key = Some(key);
            }
        }
        Ok(self)
    }
}
