//! Random mazes are painted and read back.

use image::imageops::{FilterType, resize};
use image::{ImageFormat, Rgb, RgbImage};
use mazeways::{Budget, Cell, Drawing, Figure, Generator, Maze, MazeKind, Reader, Role};

use crate::plain::Plain;
use crate::random::Random;
use crate::symbols::{fault_with, read, read_with};

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg, ImageFormat::Bmp];

/// A braided maze with an outer wall, which has a gap at each end.
pub(crate) fn walled(random: &mut Random) -> Plain {
    let side = 2 * random.within(4..=9) + 1;
    let inner = random.braided(side, 10);
    let row = |row: usize| {
        (0..side + 2)
            .map(|col: usize| inner.is_open(Cell::new(row.wrapping_sub(1), col.wrapping_sub(1))))
            .collect()
    };
    let mut plain = Plain::new((0..side + 2).map(row).collect());
    (plain.start, plain.exits) = (Cell::new(0, 3), vec![Cell::new(side, side + 1)]);
    (plain.open[0][3], plain.open[side][side + 1]) = (true, true);
    plain
}

pub(crate) fn paint(plain: &Plain, [wall, corridor, margin]: [usize; 3], marks: bool) -> RgbImage {
    let bands = |len: usize| -> Vec<usize> {
        let inside =
            (0..len).flat_map(|band| vec![band; if band % 2 == 0 { wall } else { corridor }]);
        [vec![len; margin], inside.collect(), vec![len; margin]].concat()
    };
    let (rows, cols) = (bands(plain.open.len()), bands(plain.open[0].len()));
    RgbImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| {
        let cell = Cell::new(rows[y as usize], cols[x as usize]);
        Rgb(match plain.open.get(cell.row).and_then(|row| row.get(cell.col)) {
            _ if marks && cell == plain.start => [0, 160, 0],
            _ if marks && cell == plain.exits[0] => [230, 20, 20],
            Some(false) => [20, 20, 50],
            _ => [255, 255, 250],
        })
    })
}

pub(crate) fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn lattices_read_back_at_any_width() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (mut plain, wall, marks) = (walled(&mut random), random.within(1..=6), seed % 2 == 0);
        if marks {
            (plain.start, plain.exits) = (Cell::new(5, 3), vec![Cell::new(1, 7)]);
        }
        let corridor = wall + random.within(0..=2) * random.within(2..=5);
        // Cells of one pixel keep their places, so a margin would be part of the grid.
        let widths = [wall, corridor, if corridor > 1 { random.within(0..=9) } else { 0 }];
        let picture = paint(&plain, widths, marks);
        for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg]
            .into_iter()
            .take(if wall > 3 { 3 } else { 2 })
        {
            assert!(
                read(encode(&picture, format)).maze() == &plain.maze(),
                "seed {seed}, {format:?}, {widths:?}"
            );
        }
    }
}

#[test]
fn resized_lattices_read_back() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let plain = walled(&mut random);
        let widths = [[3, 13, 7], [6, 6, 0], [4, 8, 12]][seed as usize % 3];
        let picture = paint(&plain, widths, false);
        let side = picture.width() * random.within(80..=190) as u32 / 100;
        let picture = resize(&picture, side, side, FilterType::Triangle);
        let format = if seed % 2 == 0 { ImageFormat::Png } else { ImageFormat::Jpeg };
        assert!(
            read(encode(&picture, format)).maze() == &plain.maze(),
            "seed {seed}, {widths:?}, {side}"
        );
    }
}

#[test]
fn cells_without_an_outer_wall_read_back() {
    for seed in 0..100 {
        let plain = Random::new(seed).scatter(12, 15, 30);
        let cell = 1 + seed as usize % 9;
        // A cell of one pixel keeps its place, so a margin would be part of the maze.
        let margin = if cell == 1 { 0 } else { 5 };
        assert!(
            read(encode(&paint(&plain, [cell, cell, margin], true), ImageFormat::Png)).maze()
                == &plain.maze(),
            "seed {seed}"
        );
    }
}

#[test]
fn a_round_wall_is_solved_pixel_by_pixel() {
    let picture =
        RgbImage::from_fn(60, 60, |x, y| match x.abs_diff(30).pow(2) + y.abs_diff(30).pow(2) {
            0..9 => Rgb([0, 200, 0]),
            400..600 if y > 30 || x.abs_diff(30) > 3 => Rgb([0; 3]),
            _ if x > 56 && y > 56 => Rgb([255, 0, 0]),
            _ if x + y == 0 => Rgb([0; 3]),
            _ => Rgb([255; 3]),
        });
    let reading = read(encode(&picture, ImageFormat::Png));
    assert!(reading.notes()[0].to_string().contains("pixel by pixel"));
    // Up through the opening, round the ring, and down to the corner.
    assert!(reading.maze().route(&Budget::new()).unwrap().unwrap().len() > 90);
}

#[test]
fn cut_off_and_oversized_pictures_are_refused() {
    let picture = paint(&walled(&mut Random::new(1)), [4, 9, 3], false);
    for format in FORMATS {
        let bytes = encode(&picture, format);
        for len in (18..bytes.len() - 30).step_by(37.max(bytes.len() / 99)) {
            assert!(
                fault_with(&Reader::new(), &bytes[..len]).1.contains("cut off"),
                "{format:?}, {len}"
            );
        }
    }
    let mut gif = encode(&picture, ImageFormat::Gif);
    gif[6..10].fill(0xff);
    assert!(fault_with(&Reader::new(), &gif).1.contains("past the limit"));
    gif[6..10].fill(0x3f);
    assert!(fault_with(&Reader::new(), &gif).1.contains("claims"));
}

/// Blocks with marked ends and a way between them, with an outer wall or without.
pub(crate) fn blocks(random: &mut Random, has_outer_wall: bool) -> Plain {
    let mut plain = walled(random);
    if !has_outer_wall {
        plain.open = plain.open[1..plain.open.len() - 1]
            .iter()
            .map(|row| row[1..row.len() - 1].to_vec())
            .collect();
    }
    let (first, last) = (usize::from(has_outer_wall), plain.open.len() - 1);
    (plain.start, plain.exits) =
        (Cell::new(first, first), vec![Cell::new(last - first, last - first)]);
    plain
}

/// Holds the readings of many pictures to their mazes, and names all that differ.
fn assert_read_back(seeds: u64, make: impl Fn(&mut Random) -> (Vec<u8>, Maze, String)) {
    let misread: Vec<String> = (0..seeds)
        .filter_map(|seed| {
            let (picture, maze, what) = make(&mut Random::new(seed));
            match Reader::new().read(&picture).next().unwrap() {
                Ok(reading) if reading.maze() == &maze => None,
                Ok(reading) => Some(format!("seed {seed}, {what}: {}", reading.notes()[0])),
                Err(error) => Some(format!("seed {seed}, {what}: {error}")),
            }
        })
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// As PNG or, if `may_blur`, perhaps as JPEG, or scaled.
fn saved(picture: &RgbImage, may_blur: bool, random: &mut Random) -> (Vec<u8>, &'static str) {
    match if may_blur { random.within(0..=2) } else { 0 } {
        0 => (encode(picture, ImageFormat::Png), "PNG"),
        1 => (encode(picture, ImageFormat::Jpeg), "JPEG"),
        _ => {
            let percent = random.within(90..=160) as u32;
            let [width, height] =
                [picture.width(), picture.height()].map(|side| side * percent / 100);
            (
                encode(&resize(picture, width, height, FilterType::Triangle), ImageFormat::Png),
                "scaled",
            )
        }
    }
}

pub(crate) fn fill(
    picture: &mut RgbImage,
    [left, top, right, bottom]: [usize; 4],
    colour: [u8; 3],
) {
    for y in top..bottom {
        (left..right).for_each(|x| picture.put_pixel(x as u32, y as u32, Rgb(colour)));
    }
}

#[test]
fn a_blue_or_purple_route_is_road() {
    assert_read_back(60, |random| {
        let has_outer_wall = random.within(0..=1) == 0;
        let plain = blocks(random, has_outer_wall);
        let (cell, margin) = (random.within(4..=16), random.within(0..=9));
        let colour =
            [[0, 0, 255], [40, 90, 200], [128, 0, 128], [102, 51, 153]][random.within(0..=3)];
        let inset = random.within(0..=1) * (cell / 3);
        let mut picture = paint(&plain, [cell, cell, margin], true);
        let route = plain.maze().route(&Budget::new()).unwrap().unwrap();
        for pair in route[1..route.len() - 1].windows(2) {
            let (from, to) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            let [left, top] = [from.col, from.row].map(|at| margin + at * cell + inset);
            let [right, bottom] = [to.col, to.row].map(|at| margin + (at + 1) * cell - inset);
            fill(&mut picture, [left, top, right, bottom], colour);
        }
        let (bytes, how) = saved(&picture, cell > 9, random);
        (bytes, plain.maze(), format!("{how}, {cell}, {inset}, {colour:?}"))
    });
}

#[test]
fn blue_walls_stay_walls() {
    assert_read_back(30, |random| {
        let has_outer_wall = random.within(0..=1) == 0;
        let plain = blocks(random, has_outer_wall);
        let colour = [[0, 0, 255], [20, 20, 90], [68, 1, 84]][random.within(0..=2)];
        let mut picture = paint(&plain, [10, 10, 4], true);
        picture
            .pixels_mut()
            .filter(|pixel| pixel.0 == [20, 20, 50])
            .for_each(|pixel| pixel.0 = colour);
        let format = [ImageFormat::Png, ImageFormat::Jpeg][random.within(0..=1)];
        (encode(&picture, format), plain.maze(), format!("{format:?}, {colour:?}"))
    });
}

#[test]
fn lines_between_tiles_are_no_walls() {
    assert_read_back(80, |random| {
        let has_outer_wall = random.within(0..=1) == 0;
        let plain = blocks(random, has_outer_wall);
        let (line, margin) = (random.within(1..=3), random.within(3..=9));
        let cell = 4 * line + random.within(2..=12);
        let grey = [0, 60, 128, 200, 255][random.within(0..=4)];
        let mut picture = paint(&plain, [cell, cell, margin], true);
        let end = margin + plain.open.len() * cell;
        for at in (margin..=end).step_by(cell) {
            fill(&mut picture, [at, margin, at + line, end + line], [grey; 3]);
            fill(&mut picture, [margin, at, end + line, at + line], [grey; 3]);
        }
        let (bytes, how) = saved(&picture, line > 1, random);
        (bytes, plain.maze(), format!("{how}, {cell}, {line}, {grey}, {has_outer_wall}"))
    });
}

#[test]
fn a_caption_on_any_side_is_left_out() {
    assert_read_back(80, |random| {
        let has_outer_wall = random.within(0..=1) == 0;
        let mut plain = blocks(random, has_outer_wall);
        // A ring of road all round would be a margin.
        let last = plain.open.len() - 1;
        (plain.open[0][last], plain.open[last][0]) = (false, false);
        let cell = random.within(10..=16);
        let wall = if has_outer_wall { [2, 4, cell][random.within(0..=2)] } else { cell };
        let mut picture = paint(&plain, [wall, cell, 30], true);
        let (side, far) = (random.within(0..=3), picture.width() as usize - 22);
        let across = if side % 2 == 0 { 8 } else { far };
        for letter in 0..random.within(3..=7) {
            let along = 33 + 11 * letter;
            let (x, y) = if side < 2 { (along, across) } else { (across, along) };
            let bar = y + random.within(0..=7);
            fill(&mut picture, [x, y, x + 2, y + 9], [0; 3]);
            fill(&mut picture, [x, bar, x + 7, bar + 1], [0; 3]);
        }
        let (bytes, how) = saved(&picture, wall > 3, random);
        (bytes, plain.maze(), format!("{how}, {wall}, {cell}, {side}, {has_outer_wall}"))
    });
}

#[test]
fn its_own_drawings_read_back() {
    assert_read_back(30, |random| {
        let side = [3, 7, 15, 31, 49, 71, 121, 251][random.within(0..=7)];
        let cols = side + 2 * random.within(0..=3);
        let kind = random.within(0..=2);
        let generator = match kind {
            0 => Generator::braided(side, cols, None),
            1 => Generator::braided(side, cols, None).fenced(),
            _ => Generator::new(side, cols).kind(MazeKind::Scatter),
        };
        let maze = generator.mazes(side as u64).unwrap().next().unwrap().unwrap();
        let route = maze.route(&Budget::new()).unwrap().filter(|_| random.within(0..=1) == 0);
        let mut drawing = Drawing::default();
        drawing.push(
            Figure::path(&maze, route.as_deref().unwrap_or_default()).unwrap().caption("A maze"),
        );
        let mut bytes = Vec::new();
        if random.within(0..=1) == 0 { drawing.plain() } else { drawing }
            .write_png(&mut bytes)
            .unwrap();
        (bytes, maze, format!("{side}x{cols}, kind {kind}, {}", route.is_some()))
    });
}

#[test]
fn an_edge_column_of_single_pixels_is_no_blur() {
    let picture = RgbImage::from_fn(5, 14, |x, y| {
        let is_road = match y {
            0 | 13 => x == 2,
            1 | 12 => x <= 2,
            _ => x == 0,
        };
        Rgb([if is_road { 255 } else { 0 }; 3])
    });
    let reading = read_with(
        &Reader::new().starts([Cell::new(0, 2)]).exits([Cell::new(13, 2)]),
        encode(&picture, ImageFormat::Png),
    );
    assert_eq!(reading.maze().route(&Budget::new()).unwrap().unwrap().len(), 18);
}

#[test]
fn a_picture_without_road_or_ends_is_refused() {
    let mut picture = RgbImage::new(30, 20);
    assert!(fault_with(&Reader::new(), encode(&picture, ImageFormat::Png)).1.contains("no road"));
    fill(&mut picture, [5, 5, 25, 15], [255; 3]);
    assert!(fault_with(&Reader::new(), encode(&picture, ImageFormat::Png)).1.contains("--from"));
}

#[test]
fn red_may_be_the_start() {
    let plain = blocks(&mut Random::new(1), true);
    let reader = Reader::new().symbol(Role::Start, "red").unwrap();
    let reading = read_with(&reader, encode(&paint(&plain, [5, 5, 0], true), ImageFormat::Png));
    assert_eq!(
        (reading.maze().start(), reading.maze().exits()),
        (plain.exits[0], &[plain.start][..])
    );
}

#[test]
fn named_symbols_are_not_passed_over_in_silence() {
    let picture = encode(&paint(&walled(&mut Random::new(1)), [5, 5, 0], true), ImageFormat::Png);
    for (role, name) in [(Role::Start, "blue"), (Role::Wall, "white"), (Role::Road, "0")] {
        let reader = Reader::new().symbol(role, name).unwrap();
        let note = format!("`{name}` names nothing");
        assert!(
            read_with(&reader, &picture)
                .notes()
                .iter()
                .any(|said| said.to_string().contains(&note))
        );
        assert!(fault_with(&reader.strict(), &picture).1.contains(&note));
    }
}

#[test]
fn a_spoilt_drawing_is_read_rightly_or_refused() {
    let drawn = |side| {
        let maze = Generator::perfect(side, side).mazes(1).unwrap().next().unwrap().unwrap();
        let route = maze.route(&Budget::new()).unwrap().unwrap();
        let (mut drawing, mut bytes) = (Drawing::default(), Vec::new());
        drawing.push(Figure::path(&maze, &route).unwrap());
        drawing.write_png(&mut bytes).unwrap();
        (maze, image::load_from_memory(&bytes).unwrap().into_rgb8())
    };
    let scaled = |picture: &RgbImage, percent: u32, filter| {
        let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
        encode(&resize(picture, width, height, filter), ImageFormat::Png)
    };
    let is_refused = |bytes| fault_with(&Reader::new(), bytes).1.contains("cannot all be made out");

    let (maze, mut picture) = drawn(101);
    assert!(read(scaled(&picture, 200, FilterType::Nearest)).maze() == &maze);
    // A start that is larger than its cell, and covers the rim.
    let (x, y, _) = picture.enumerate_pixels().find(|pixel| pixel.2.0 == [0, 138, 100]).unwrap();
    let (x, y) = (x as usize, y as usize);
    fill(&mut picture, [x - 20, y - 14, x + 24, y + 30], [0, 138, 100]);
    assert!(is_refused(scaled(&picture, 70, FilterType::Triangle)));
    // A highlight that covers it.
    assert!(is_refused(encode(&drawn(401).1, ImageFormat::Png)));
}
