//! Builds a grid from symbols, one cell after another.

use std::iter::once;

use hashbrown::HashMap;

use super::alphabet::{Alphabet, Role, family, truth, usual};
use super::cursor::Cursor;
use super::gaps;
use super::header::{MEND, require_size};
use super::reading::{Draft, Format, Lettering};
use super::terrain::{self, COST_RANGE, Ground, Grounds};
use crate::error::{Error, Result};
use crate::grid::{Bits, Cell, Grid};
use crate::message::excerpt;

pub(super) struct GridBuilder<'a> {
    source: Cursor<'a>,
    alphabet: &'a Alphabet,
    open: Bits,
    row: usize,
    row_begin: usize,
    /// The width, once a header or the first row has given it.
    cols: Option<usize>,
    has_header: bool,
    starts: Vec<(Cell, usize)>,
    exits: Vec<Cell>,
    seen: Vec<(String, Role)>,
    /// The roles of the one-byte symbols in `seen`.
    seen_bytes: [Option<Role>; 128],
    /// The last one-byte wall and road; 0xff, which no text holds, until there is one.
    wall_and_road: (u8, u8),
    /// For each cell, its symbol's place in `seen`, if symbols are kept.
    kept: Vec<u32>,
    /// The places in `seen` of costs of several digits, which are there only if symbols are kept.
    kept_numbers: HashMap<String, u32>,
    grounds: Option<Grounds>,
    /// For each byte that is a known wall or road of a grid with terrain: whether it is open, and
    /// its ground.
    byte_grounds: Vec<(Option<bool>, Ground)>,
}

impl<'a> GridBuilder<'a> {
    pub(super) fn new(source: Cursor<'a>, alphabet: &'a Alphabet, cols: Option<usize>) -> Self {
        let grounds = Grounds::new(&alphabet.terrain);
        let is_tabled = grounds.is_some() && !alphabet.is_kept;
        Self {
            source,
            alphabet,
            open: Bits::new(),
            row: 0,
            row_begin: 0,
            cols,
            has_header: cols.is_some(),
            starts: Vec::new(),
            exits: Vec::new(),
            seen: Vec::new(),
            seen_bytes: [None; 128],
            wall_and_road: (0xff, 0xff),
            kept: Vec::new(),
            kept_numbers: HashMap::new(),
            grounds,
            byte_grounds: vec![(None, Ground::PLAIN); if is_tabled { 256 } else { 0 }],
        }
    }

    pub(super) fn width_so_far(&self) -> usize {
        self.open.len() - self.row_begin
    }

    /// Adds a cell. `symbol` must be a slice of the source.
    #[inline]
    pub(super) fn push(&mut self, symbol: &str) -> Result<()> {
        self.push_written_as(symbol, symbol)
    }

    /// Adds a cell whose `symbol` the source spells as its slice `written`.
    #[inline]
    pub(super) fn push_written_as(&mut self, symbol: &str, written: &str) -> Result<()> {
        let known = match symbol.as_bytes() {
            &[byte] => self.seen_bytes[usize::from(byte & 127)],
            _ if self.is_cost(symbol) => return self.push_number(symbol, Role::Road),
            _ => self.seen.iter().find(|(seen, _)| seen == symbol).map(|&(_, role)| role),
        };
        let role = match known {
            Some(role) => role,
            None if self.is_other_number(symbol) => return self.push_number(symbol, Role::Wall),
            None => self.learn(symbol, written)?,
        };
        self.source.meter.tick(1)?;
        let cell = Cell::new(self.row, self.width_so_far());
        match role {
            Role::Start => self.starts.push((cell, self.source.offset(written))),
            Role::Exit => self.exits.push(cell),
            _ => {}
        }
        if matches!(role, Role::Start | Role::Exit) {
            self.source.meter.hold(size_of::<(Cell, usize)>())?;
        }
        self.open.push(role != Role::Wall);
        self.lay(symbol, role);
        self.keep(symbol)
    }

    fn is_cost(&self, symbol: &str) -> bool {
        self.alphabet.terrain.number(symbol).is_some()
            && self.alphabet.terrain_role(symbol) == Some(Role::Road)
    }

    #[cold]
    fn is_other_number(&self, symbol: &str) -> bool {
        symbol.len() > 1 && self.alphabet.role_of_number(symbol) == Some(Role::Wall)
    }

    /// Adds a number of several digits. There may be too many different ones to look up in `seen`.
    fn push_number(&mut self, symbol: &str, role: Role) -> Result<()> {
        self.open.push(role == Role::Road);
        self.lay(symbol, role);
        if self.alphabet.is_kept {
            let count = self.seen.len();
            let place = *self.kept_numbers.entry_ref(symbol).or_insert(count as u32);
            if place as usize == count {
                self.source.meter.hold(2 * (size_of::<(String, u32)>() + symbol.len()))?;
                self.seen.push((symbol.to_owned(), role));
            }
            self.source.meter.hold(size_of::<u32>())?;
            self.kept.push(place);
        }
        Ok(self.source.meter.tick(1)?)
    }

    #[inline]
    fn lay(&mut self, symbol: &str, role: Role) {
        if let Some(grounds) = &mut self.grounds {
            grounds.extend(once(self.alphabet.ground(symbol, role)));
        }
    }

    #[inline]
    fn keep(&mut self, symbol: &str) -> Result<()> {
        if self.alphabet.is_kept {
            self.source.meter.hold(size_of::<u32>())?;
            self.kept
                .extend(self.seen.iter().position(|seen| seen.0 == symbol).map(|at| at as u32));
        }
        Ok(())
    }

    /// Adds a cell that is written as a space, or not at all.
    pub(super) fn push_blank(&mut self) -> Result<()> {
        let role = self.seen_bytes[usize::from(b' ')].unwrap_or_else(|| {
            let role =
                self.alphabet.role(" ").filter(|role| role.is_terrain()).unwrap_or(Role::Road);
            self.remember(" ", role);
            role
        });
        self.open.push(role != Role::Wall);
        self.lay(" ", role);
        self.keep(" ")?;
        Ok(self.source.meter.tick(1)?)
    }

    pub(super) fn has_blank(&self) -> bool {
        self.seen_bytes[usize::from(b' ')].is_some()
    }

    /// Adds a cell for each field, of which an empty one is a blank.
    pub(super) fn push_fields<'t>(
        &mut self,
        mut fields: impl Iterator<Item = &'t str>,
    ) -> Result<()> {
        fields.try_for_each(
            |field| if field.is_empty() { self.push_blank() } else { self.push(field) },
        )
    }

    /// Adds a cell for each character.
    pub(super) fn push_packed(&mut self, mut row: &str) -> Result<()> {
        while let Some(letter) = row.chars().next() {
            let plain = match self.grounds {
                None => self.push_walls_and_roads(row.as_bytes()),
                Some(_) => self.push_terrain(row.as_bytes()),
            };
            let (symbol, rest) = row.split_at(if plain > 0 { plain } else { letter.len_utf8() });
            match plain {
                0 if letter.is_whitespace() && self.alphabet.role(symbol).is_none() => {
                    self.push_blank()?
                }
                0 => self.push(symbol)?,
                _ => {}
            }
            row = rest;
        }
        Ok(())
    }

    /// Adds the leading cells of `row` that are one known byte and then `delimiter`, and returns how
    /// many bytes they take. This is only a faster way to [`push`](Self::push) them.
    pub(super) fn push_separated(&mut self, row: &str, delimiter: u8) -> Result<usize> {
        let mut at = 0;
        while let Some(&[symbol, after]) = row.as_bytes().get(at..at + 2)
            && after == delimiter
            && symbol.is_ascii_alphanumeric() | matches!(symbol, b'.' | b'#' | b'*')
            && self.seen_bytes[usize::from(symbol)].is_some()
        {
            self.push(&row[at..=at])?;
            at += 2 + usize::from(row.as_bytes().get(at + 2) == Some(&b' '));
        }
        Ok(at)
    }

    /// Adds leading walls and roads eight at a time, and returns how many.
    fn push_walls_and_roads(&mut self, row: &[u8]) -> usize {
        let (wall, road) = self.wall_and_road;
        let mut taken = 0;
        for group in row.as_chunks::<8>().0.chunks(8) {
            let (mut walls, mut roads) = (0, 0);
            for (at, &bytes) in group.iter().enumerate() {
                walls |= matching_bytes(bytes, wall) << (8 * at);
                roads |= matching_bytes(bytes, road) << (8 * at);
            }
            let plain = (walls | roads).trailing_ones() as usize;
            if plain > 0 {
                self.open.push_word(roads & u64::MAX >> (64 - plain), plain);
            }
            taken += plain;
            if plain < 64 {
                break;
            }
        }
        taken
    }

    /// Adds leading walls and roads with their ground, and returns how many.
    fn push_terrain(&mut self, row: &[u8]) -> usize {
        let (Some(grounds), Some(table)) =
            (&mut self.grounds, self.byte_grounds.first_chunk::<256>())
        else {
            return 0;
        };
        let mut taken = 0;
        for group in row.chunks(64) {
            let known = group.iter().map_while(|&byte| table[usize::from(byte)].0);
            let (open, count) =
                known.fold((0, 0), |(word, at), is_open| (word | u64::from(is_open) << at, at + 1));
            self.open.push_word(open, count);
            taken += count;
            if count < 64 {
                break;
            }
        }
        grounds.extend(row[..taken].iter().map(|&byte| table[usize::from(byte)].1));
        taken
    }

    #[cold]
    fn learn(&mut self, symbol: &str, written: &str) -> Result<Role> {
        let unclear = |problem| {
            let flag = |role| self.alphabet.flag(role, &self.seen, &[symbol]);
            let remedy = format!("say what it is: {} or {}", flag(Role::Wall), flag(Role::Road));
            Err(self.source.fault(written, problem, remedy))
        };
        let Some(role) =
            self.alphabet.role(symbol).or_else(|| self.alphabet.role_of_number(symbol))
        else {
            return match usual(symbol).filter(|&role| self.alphabet.names(role)) {
                Some(role) => unclear(format!(
                    "`{symbol}` is unclear, since another {} is named",
                    role.name()
                )),
                None => Err(unknown_symbol(self.source, symbol, written, self.alphabet)),
            };
        };
        // In `#` mazes `*` often marks a route, and among dots `O` is often an obstacle.
        let is_usual = |symbol: &str| {
            usual(symbol).is_some()
                && self.alphabet.named_role(symbol).or(self.alphabet.terrain_role(symbol)).is_none()
        };
        let rival = self.seen.iter().find(|(seen, seen_role)| {
            *seen_role == role
                && family(seen) != family(symbol)
                && is_usual(seen)
                && is_usual(symbol)
        });
        if let (Some((rival, _)), Role::Wall | Role::Road) = (rival, role) {
            return unclear(format!(
                "`{rival}` is the {} here, so `{symbol}` is unclear",
                role.name()
            ));
        }
        self.remember(symbol, role);
        Ok(role)
    }

    fn remember(&mut self, symbol: &str, role: Role) {
        self.seen.push((symbol.to_owned(), role));
        if let &[byte] = symbol.as_bytes() {
            self.seen_bytes[usize::from(byte)] = Some(role);
            match role {
                _ if self.alphabet.is_kept => {}
                Role::Wall | Role::Road if self.grounds.is_some() => {
                    let ground = self.alphabet.ground(symbol, role);
                    self.byte_grounds[usize::from(byte)] = (Some(role == Role::Road), ground);
                }
                Role::Wall => self.wall_and_road.0 = byte,
                Role::Road => self.wall_and_road.1 = byte,
                _ => {}
            }
        }
    }

    /// Ends the row that `line`, a slice of the source, holds.
    pub(super) fn end_row(&mut self, line: &str) -> Result<()> {
        let width = self.width_so_far();
        let cols = *self.cols.get_or_insert(width);
        if width != cols {
            let norm = if self.has_header { "the header says" } else { "the first row has" };
            let cells = if width == 1 { "cell" } else { "cells" };
            let problem = format!("this row has {width} {cells}, but {norm} {cols}");
            let end = &line[line.trim_end().len()..];
            let remedy =
                if self.has_header { MEND.into() } else { format!("give every row {cols} cells") };
            return Err(self.source.fault(end, problem, remedy));
        }
        self.row += 1;
        self.row_begin = self.open.len();
        self.source
            .meter
            .afford(self.open.len() / 8 + self.grounds.as_ref().map_or(0, Grounds::bytes))?;
        require_size(self.source, line, (self.row, cols))
    }

    /// The grid, which must have a row by now unless reading was stopped.
    pub(super) fn finish(self, format: Format) -> Result<Draft> {
        self.source.meter.tick(0)?;
        let has_blank = self.has_blank();
        let mut grid = Grid::from_bits(self.open.len() / self.row, self.open);
        if let Some(grounds) = self.grounds {
            grounds.lay_on(&mut grid);
        }
        let hashes =
            self.seen.iter().any(|(seen, role)| family(seen) == "#" && *role == Role::Wall);
        // Other walls around spaces are such a drawing too, unless its corners can be its ends.
        let corners = [Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1)];
        let is_drawing = hashes || has_blank && !corners.iter().any(|&corner| grid.is_open(corner));
        let unmarked = self.starts.is_empty() && self.exits.is_empty();
        Ok(Draft {
            at: self.source.at,
            gaps: if is_drawing && unmarked { gaps::in_outer_wall(&grid) } else { None },
            starts: self.starts.into_iter().map(|(cell, at)| (cell, Some(at))).collect(),
            exits: self.exits,
            symbols: self.seen,
            lettering: Lettering {
                cells: if format == Format::Symbols { self.kept } else { Vec::new() },
                separator: String::new(),
            },
            ..Draft::new(grid, format)
        })
    }
}

/// Bit `i` is set where byte `i` is `wanted`.
#[inline]
fn matching_bytes(bytes: [u8; 8], wanted: u8) -> u64 {
    const LOW_SEVEN: u64 = u64::from_le_bytes([0x7f; 8]);
    let differing = u64::from_le_bytes(bytes) ^ u64::from_le_bytes([wanted; 8]);
    let equal = !((differing & LOW_SEVEN).wrapping_add(LOW_SEVEN) | differing | LOW_SEVEN);
    (equal >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

fn unknown_symbol(source: Cursor, symbol: &str, written: &str, alphabet: &Alphabet) -> Error {
    let shown = excerpt(symbol);
    if let Some(flaw) = terrain::flaw(symbol).filter(|_| alphabet.terrain.has_numbers) {
        let remedy = format!("{COST_RANGE}; if this is a wall, give --wall '{shown}'");
        return source.fault(written, format!("the cost `{shown}` {flaw}"), remedy);
    }
    let (problem, remedy) = match symbol {
        _ if alphabet.terrain.masks.is_some() => (
            format!("`{shown}` is no mask of walls"),
            "write a number from 0 to 15, or one hexadecimal digit",
        ),
        "0" | "1" => (
            format!("`{shown}` could be wall or road: tasks differ"),
            "give --wall 1 or --wall 0; among other numbers, name the road alone, as in --road 0; \
             if the numbers are costs, give --cost numbers",
        ),
        _ if symbol.parse::<u64>().is_ok() => (
            format!("unknown symbol `{shown}`"),
            "if the numbers are costs, give --cost numbers; if their bits are walls, --masks NESW; \
             or name each with --wall, --road, --start-mark or --exit-mark",
        ),
        _ if terrain::arrow(symbol) > 0 => (
            format!("unknown symbol `{shown}`"),
            "if ^ > v < can be left only the way they point, give --one-way; \
             or name it with --wall, --road, --start-mark or --exit-mark",
        ),
        "-" if alphabet.terrain.has_numbers => ("a cost cannot be negative".to_owned(), COST_RANGE),
        _ if truth(symbol).is_some() => (
            format!("`{shown}` could be wall or road: tasks differ"),
            "give --wall True or --wall False",
        ),
        _ => (
            format!("unknown symbol `{}`", shown.escape_debug()),
            "walls are * # █ W, roads . O or a space, starts S A, exits E B G; \
             name others with --wall, --road, --start-mark or --exit-mark",
        ),
    };
    source.fault(written, problem, remedy)
}
