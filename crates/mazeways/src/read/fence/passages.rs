//! Box drawing whose lines are the passages, and not the walls:
//!
//! ```text
//! S─┬─╴
//! ╷ │ ╷
//! └─┴─E
//! ```
//!
//! Walls that are all one piece part every gap in the outer wall from every other. So lines in one
//! piece are no walls if they leave three gaps or more, or if one ends or turns at a mark.

use super::drawing::{Axis, FenceDrawing};
use super::strokes::{DOWN, LEFT, LEVEL, RIGHT, UP, UPRIGHT};
use super::{strokes, walls};
use crate::read::cursor::each;
use crate::read::{Cursor, Draft, Format, Role, say};
use crate::{Cell, Grid, Result};

/// What a caller names as wall or road, to say what the lines are.
pub(super) const LINES: &str = "lines";

/// A line of the drawing, and a place in it.
type Spot = (usize, usize);

/// Whether the first line has only passages and marks. One without marks begins like any fence.
pub(super) fn begins(mut cursor: Cursor) -> bool {
    let alphabet = cursor.alphabet;
    let is_drawn = |letter| strokes::of_box(letter) != 0 && alphabet.is_free(letter);
    let is_mark = |letter| matches!(alphabet.role_of_char(letter), Some(Role::Start | Role::Exit));
    cursor.filled_line().is_some_and(|line| {
        line.contains(is_drawn)
            && line.chars().all(|letter| letter == ' ' || is_drawn(letter) || is_mark(letter))
            && line.matches(is_mark).count() <= 2
    })
}

struct Network<'t> {
    /// For each character, its arms. A mark has those that lead to it.
    arms: Vec<Vec<u8>>,
    marks: Vec<(Spot, &'t str)>,
}

/// The maze whose passages `drawing` shows; `None` if it may show walls. Then also whether that is
/// in doubt, since the walls would leave no space for rooms and shut some in.
pub(super) fn read(source: Cursor, drawing: &FenceDrawing) -> Result<(Option<Draft>, bool)> {
    let named = source.alphabet.named_exactly(LINES);
    if !drawing.is_boxes || named == Some(Role::Wall) {
        return Ok((None, false));
    }
    let network = Network::new(source, drawing)?;
    let corners = || network.spots().filter(|&spot| !matches!(network.at(spot), LEVEL | UPRIGHT));
    let axis = |of: fn(Spot) -> usize| {
        let marks = network.marks.iter().map(|mark| mark.0);
        let mut places: Vec<usize> = corners().chain(marks).map(of).collect();
        places.sort_unstable();
        Axis::through(places.into_iter())
    };
    let (Some(down), Some(across)) = (axis(|spot| spot.0), axis(|spot| spot.1)) else {
        return Ok((None, false));
    };
    let (rows, cols) = (down.rooms + 1, across.rooms + 1);
    if rows.saturating_mul(cols) > 4 * source.rest().len()
        || named.is_none() && !network.is_one_piece(source)?
    {
        return Ok((None, false));
    }
    let spot = |cell: Cell| (down.wall(cell.row), across.wall(cell.col));
    let lacks = |row, col, arm| !network.joins(spot(Cell::new(row, col)), arm);
    let level = (0..cols - 1).flat_map(|col| [0, rows - 1].map(|row| lacks(row, col, RIGHT)));
    let upright = (0..rows - 1).flat_map(|row| [0, cols - 1].map(|col| lacks(row, col, DOWN)));
    let gaps = level.chain(upright).filter(|&is_gap| is_gap).count();
    // A mark in a gap of the outer wall has that wall on both its sides.
    let in_passage = |mark: &(Spot, &str)| !matches!(network.at(mark.0), LEVEL | UPRIGHT);
    if named.is_none() && gaps < 3 && (gaps == 0 || !network.marks.iter().any(in_passage)) {
        let joints = |spot| [RIGHT, DOWN].iter().filter(|&&arm| network.joins(spot, arm)).count();
        // Each loop of walls, and each gap, has rooms of its own.
        let loops = network.spots().map(joints).sum::<usize>() + 1 - network.spots().count();
        return Ok((None, down.pitch == 1 && loops + gaps > 1));
    }

    let grid = Grid::from_fn(rows, cols, |cell| network.at(spot(cell)) != 0)?;
    let mut draft = Draft::new(grid, Format::Fence);
    for &((line, place), symbol) in &network.marks {
        let room =
            Cell::new((line - down.first) / down.pitch, (place - across.first) / across.pitch);
        walls::put_mark(&mut draft, room, source, symbol)?;
    }
    walls::raise(&mut draft, source.meter, |room, upright| {
        let (room, arm) = match (upright, room.row == rows, room.col == cols) {
            (true, _, true) => (Cell::new(room.row, cols - 1), RIGHT),
            (false, true, _) => (Cell::new(rows - 1, room.col), DOWN),
            _ => (room, if upright { LEFT } else { UP }),
        };
        // An arm that leaves the drawing is a gap in the outer wall.
        let beyond = neighbour(spot(room), arm);
        let leaves =
            network.at(spot(room)) & arm != 0 && !(down.holds(beyond.0) && across.holds(beyond.1));
        Ok(!leaves && !network.joins(spot(room), arm))
    })?;
    if named.is_none() {
        draft.remarks.guesses.push(say::read_as_passages());
    }
    Ok((Some(draft), false))
}

impl<'t> Network<'t> {
    fn new(source: Cursor, drawing: &FenceDrawing<'t>) -> Result<Self> {
        let mut network = Self { arms: Vec::new(), marks: Vec::new() };
        for (line, text) in drawing.lines.iter().enumerate() {
            source.meter.hold(2 * text.len())?;
            network.arms.push(text.chars().map(strokes::of_box).collect());
            let symbols = each(text).enumerate();
            let is_mark = |&(place, symbol): &(usize, &str)| {
                network.arms[line][place] == 0 && !symbol.trim().is_empty()
            };
            let marks: Vec<_> = symbols.filter(is_mark).collect();
            network.marks.extend(marks.into_iter().map(|(place, mark)| ((line, place), mark)));
        }
        let arms_to = |&(spot, _): &(Spot, &str)| {
            let leads_here = |&arm: &u8| network.at(neighbour(spot, arm)) & opposite(arm) != 0;
            [UP, DOWN, LEFT, RIGHT].into_iter().filter(leads_here).sum()
        };
        let arms: Vec<u8> = network.marks.iter().map(arms_to).collect();
        for (&((line, place), _), arms) in network.marks.iter().zip(arms) {
            network.arms[line][place] = arms;
        }
        Ok(network)
    }

    fn at(&self, (line, place): Spot) -> u8 {
        self.arms.get(line).and_then(|line| line.get(place)).copied().unwrap_or(0)
    }

    fn joins(&self, spot: Spot, arm: u8) -> bool {
        self.at(spot) & arm != 0 && self.at(neighbour(spot, arm)) & opposite(arm) != 0
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let line = |line: usize| (0..self.arms[line].len()).map(move |place| (line, place));
        (0..self.arms.len()).flat_map(line).filter(|&spot| self.at(spot) != 0)
    }

    /// Whether all lines and marks hang together.
    fn is_one_piece(&self, source: Cursor) -> Result<bool> {
        let mut seen = Vec::from_iter(self.arms.iter().map(|line| vec![false; line.len()]));
        let mut stack = Vec::from_iter(self.spots().next());
        while let Some(spot) = stack.pop() {
            source.meter.tick(1)?;
            if !std::mem::replace(&mut seen[spot.0][spot.1], true) {
                let arms = [UP, DOWN, LEFT, RIGHT].into_iter().filter(|&arm| self.joins(spot, arm));
                stack.extend(arms.map(|arm| neighbour(spot, arm)));
            }
        }
        let marks = self.marks.iter().map(|mark| mark.0);
        Ok(self.spots().chain(marks).all(|(line, place)| seen[line][place]))
    }
}

fn neighbour((line, place): Spot, arm: u8) -> Spot {
    match arm {
        UP => (line.wrapping_sub(1), place),
        DOWN => (line + 1, place),
        LEFT => (line, place.wrapping_sub(1)),
        _ => (line, place + 1),
    }
}

fn opposite(arm: u8) -> u8 {
    arm ^ if arm & UPRIGHT != 0 { UPRIGHT } else { LEVEL }
}
