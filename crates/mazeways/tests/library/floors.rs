//! Seeded mazes as people draw them: rooms, doors and lanes.

use mazeways::Cell;

use super::plain::Plain;
use super::random::Random;

/// Makes a maze whose rooms are at most so many cells wide, which must be 7 or more.
type Maker = fn(&mut Random, usize) -> Plain;

pub(crate) const KINDS: [(&str, Maker); 7] = [
    ("rooms and doors of uneven sizes", |random, most| uneven_rooms(random, most, 0)),
    ("rooms with pillars", |random, most| uneven_rooms(random, most, 7)),
    ("parallel wings", wings),
    ("combs", comb),
    ("spirals", spiral),
    ("rings of rooms", ring_of_rooms),
    ("rings within rings", rings),
];

/// The ends of `kind` 0 are the first and the last open cell, and those of 1 are anywhere. Kind 2 has
/// four exits.
pub(crate) fn place_ends(mut plain: Plain, kind: usize, random: &mut Random) -> Plain {
    let open = Vec::from_iter(plain.cells().into_iter().filter(|&cell| plain.is_open(cell)));
    let mut any = || open[random.within(0..=open.len() - 1)];
    let ends: Vec<Cell> = match kind {
        0 => vec![open[0], open[open.len() - 1]],
        1 => vec![any(), any()],
        _ => (0..5).map(|_| any()).collect(),
    };
    (plain.start, plain.exits) = (ends[0], ends[1..].to_vec());
    plain
}

/// All wall, but for what is dug. It grows as it is needed.
#[derive(Default)]
struct Ground(Vec<Vec<bool>>);

impl Ground {
    fn set(&mut self, [top, left, rows, cols]: [usize; 4], is_open: bool) {
        let width = self.0.first().map_or(0, Vec::len).max(left + cols);
        self.0.resize(self.0.len().max(top + rows), Vec::new());
        self.0.iter_mut().for_each(|row| row.resize(width, false));
        self.0[top..][..rows].iter_mut().for_each(|row| row[left..][..cols].fill(is_open));
    }

    fn dig(&mut self, part: [usize; 4]) {
        self.set(part, true);
    }

    /// A door of up to `most` cells, somewhere in a `wall` that is one cell thick.
    fn door(&mut self, [top, left, rows, cols]: [usize; 4], most: usize, random: &mut Random) {
        let width = random.within(1..=most);
        let at = random.within(0..=rows.max(cols) - width);
        self.dig(if rows == 1 { [top, left + at, 1, width] } else { [top + at, left, width, 1] });
    }
}

/// Each of `count` spans as where it begins and how long it is, with a wall between two.
fn spans(random: &mut Random, count: usize, most: usize) -> Vec<(usize, usize)> {
    let mut spans = Vec::from_iter((0..count).map(|_| (0, random.within(most - 4..=most))));
    (1..count).for_each(|at| spans[at].0 = spans[at - 1].0 + spans[at - 1].1 + 1);
    spans
}

fn uneven_rooms(random: &mut Random, most: usize, pillars: usize) -> Plain {
    let (mut ground, widths) = (Ground::default(), spans(random, 3, most));
    for (top, rows) in spans(random, 3, most) {
        for &(left, cols) in &widths {
            ground.dig([top, left, rows, cols]);
            for _ in 0..rows * cols * pillars / 100 {
                let at = random.cell(rows, cols);
                ground.set([top + at.row, left + at.col, 1, 1], false);
            }
            if top > 0 && random.percent(85) {
                ground.door([top - 1, left, 1, cols], 2, random);
            }
            if left > 0 && random.percent(85) {
                ground.door([top, left - 1, rows, 1], 3, random);
            }
        }
    }
    Plain::new(ground.0)
}

/// Two corridors, and between them wings of two rooms each.
fn wings(random: &mut Random, most: usize) -> Plain {
    let (mut ground, lane, wings) =
        (Ground::default(), random.within(1..=2), spans(random, 3, most));
    let (width, bottom) = (wings[2].0 + wings[2].1, lane + 2 * most + 5);
    ground.dig([0, 0, lane, width]);
    ground.dig([bottom, 0, lane, width]);
    for (left, cols) in wings {
        ground.dig([0, left + random.within(0..=cols - 1), bottom, 1]);
        for top in [lane + 1, lane + most + 3] {
            ground.dig([top, left, random.within(most - 3..=most), cols]);
        }
    }
    Plain::new(ground.0)
}

/// A hall, with rooms along it that have two doors each.
fn comb(random: &mut Random, most: usize) -> Plain {
    let (mut ground, hall) = (Ground::default(), random.within(2..=most - 4));
    for (left, cols) in spans(random, 4, most) {
        ground.dig([0, left, hall, cols + 1]);
        ground.dig([hall + 1, left, random.within(most - 3..=most + 3), cols]);
        (0..2).for_each(|_| ground.door([hall, left, 1, cols], 2, random));
    }
    Plain::new(ground.0)
}

/// One lane that winds inwards, with a few gaps in its wall.
fn spiral(random: &mut Random, most: usize) -> Plain {
    let (mut ground, pitch) = (Ground::default(), most - 4);
    let side = 5 * pitch - 1;
    ground.dig([0, 0, side, side]);
    let at = |turns: usize| turns * pitch - 1;
    let walls = [
        [at(1), 0, 1, at(4) + 1],
        [at(1), at(4), 3 * pitch + 1, 1],
        [at(4), at(1), 1, 3 * pitch + 1],
        [at(2), at(1), 2 * pitch + 1, 1],
        [at(2), at(1), 1, 2 * pitch + 1],
        [at(2), at(3), pitch + 1, 1],
    ];
    walls.into_iter().for_each(|wall| ground.set(wall, false));
    (0..2).for_each(|_| ground.door(walls[random.within(0..=5)], 1, random));
    Plain::new(ground.0)
}

/// Eight rooms on a corridor that runs in a square.
fn ring_of_rooms(random: &mut Random, most: usize) -> Plain {
    let (mut ground, lane, pitch) = (Ground::default(), random.within(1..=3), most + 3);
    for at in [0, 2 * pitch] {
        ground.dig([at, 0, lane, 2 * pitch + lane]);
        ground.dig([0, at, 2 * pitch + lane, lane]);
    }
    for room in (0..9).filter(|&room| room != 4) {
        let [rows, cols] = [0; 2].map(|_| random.within(most - 4..=most));
        ground.dig([room / 3 * pitch, room % 3 * pitch, rows, cols]);
    }
    Plain::new(ground.0)
}

fn rings(random: &mut Random, most: usize) -> Plain {
    let (mut ground, lanes) = (Ground::default(), [0; 2].map(|_| random.within(2..=most - 5)));
    let (mut corner, mut side) = (0, most + 2 * (lanes[0] + lanes[1] + 2));
    ground.dig([0, 0, side, side]);
    for lane in lanes {
        (corner, side) = (corner + lane + 1, side - 2 * lane - 2);
        ground.set([corner - 1, corner - 1, side + 2, side + 2], false);
        ground.dig([corner, corner, side, side]);
        ground.door([corner - 1, corner, 1, side], 2, random);
        ground.door([corner, corner + side, side, 1], 1, random);
    }
    Plain::new(ground.0)
}
