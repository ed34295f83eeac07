//! The characters of a fence, and the lattice that its walls stand on.

use num_integer::Integer;

use super::strokes;
use super::strokes::{LEVEL, UPRIGHT};
use crate::read::cursor::is_digit;
use crate::read::{Cursor, say};
use crate::{Error, Message, Result};

/// The places of the walls along one axis.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) first: usize,
    pub(super) pitch: usize,
    pub(super) rooms: usize,
}

pub(super) struct FenceDrawing<'t> {
    pub(super) source: Cursor<'t>,
    pub(super) lines: Vec<&'t str>,
    /// For each character of each line.
    strokes: Vec<Vec<u8>>,
    pub(super) is_boxes: bool,
}

impl Axis {
    /// The widest lattice through all `places`, which ascend.
    pub(super) fn through(mut places: impl Iterator<Item = usize>) -> Option<Self> {
        let first = places.next()?;
        let (pitch, span) = places.map(|at| at - first).fold((0, 0), |it, at| (at.gcd(&it.0), at));
        Some(Self { first, pitch, rooms: span.checked_div(pitch)? })
    }

    pub(super) fn wall(self, index: usize) -> usize {
        self.first + index * self.pitch
    }

    pub(super) fn holds(self, place: usize) -> bool {
        (self.first..=self.wall(self.rooms)).contains(&place)
    }

    pub(super) fn is_wall(self, place: usize) -> bool {
        self.holds(place) && (place - self.first).is_multiple_of(self.pitch)
    }
}

impl<'t> FenceDrawing<'t> {
    /// Takes the lines at `cursor` that belong to the fence.
    pub(super) fn take(cursor: &mut Cursor<'t>, post: char) -> Result<Self> {
        let mut drawing =
            Self { source: *cursor, lines: Vec::new(), strokes: Vec::new(), is_boxes: false };
        let (mut ahead, mut blank) = (*cursor, None);
        while let Some(line) = ahead.line().map(str::trim_end) {
            cursor.meter.hold(line.chars().count() + size_of::<(&str, Vec<u8>)>())?;
            let strokes: Vec<u8> = line.chars().map(|letter| strokes::of(letter, post)).collect();
            if line.is_empty() {
                blank = Some(line);
                continue;
            } else if strokes.iter().all(|&stroke| stroke == 0) && line.contains(is_digit) {
                break;
            }
            drawing.is_boxes |=
                !line.is_ascii() && line.contains(|letter| strokes::of_box(letter) != 0);
            // A row of rooms may have no wall at all. Other empty lines mean nothing.
            let is_between = has_posts(&strokes) && drawing.strokes.last().is_some_and(has_posts);
            if let Some(blank) = blank.take().filter(|_| is_between && !drawing.is_boxes) {
                drawing.lines.push(blank);
                drawing.strokes.push(Vec::new());
            }
            drawing.lines.push(line);
            drawing.strokes.push(strokes);
            *cursor = ahead;
        }
        cursor.meter.outcome(Ok(drawing))
    }

    pub(super) fn stroke(&self, line: usize, place: usize) -> u8 {
        self.strokes[line].get(place).copied().unwrap_or(0)
    }

    pub(super) fn fault(&self, (line, place): (usize, usize), problem: Message) -> Error {
        let line = self.lines[line];
        let at = line.char_indices().nth(place).map_or(line.len(), |(at, _)| at);
        self.source.fault(&line[at..], problem)
    }

    /// The axis down the lines, and the one along them.
    pub(super) fn lattice(&self) -> Result<[Axis; 2]> {
        let mut uprights = vec![0u8; self.strokes.iter().map(Vec::len).max().unwrap_or(0)];
        for (count, &stroke) in self.strokes.iter().flat_map(|line| line.iter().enumerate()) {
            self.source.meter.tick(1)?;
            uprights[count] = uprights[count].saturating_add(u8::from(stroke & !LEVEL != 0));
        }
        // A wall spans two lines or more, so one line that has slipped cannot make a column.
        let across = Axis::through((0..uprights.len()).filter(|&place| uprights[place] > 1));
        let post_lines = || (0..self.lines.len()).filter(|&line| has_posts(&self.strokes[line]));
        let (Some(down), Some(across)) = (Axis::through(post_lines()), across) else {
            let end = (self.lines.len() - 1, usize::MAX);
            return Err(self.fault(end, say::no_room()));
        };
        if !self.is_boxes && (down.pitch == 1 || across.pitch == 1) {
            let gaps: Vec<usize> = post_lines().collect();
            let odd = gaps.windows(2).find(|pair| pair[1] - pair[0] != gaps[1] - gaps[0]);
            return Err(self.fault((odd.map_or(0, |pair| pair[1]), 0), say::uneven_posts()));
        }
        Ok([down, across])
    }
}

fn has_posts(line: &impl AsRef<[u8]>) -> bool {
    line.as_ref().iter().any(|stroke| stroke & !UPRIGHT != 0 || stroke.is_power_of_two())
}
