//! Random mazes are painted and read back.

use image::imageops::{FilterType, resize};
use image::{ImageFormat, Rgb, RgbImage};
use mazeways::{Cell, Reader};

use crate::plain::Plain;
use crate::random::Random;
use crate::symbols::{fault_with, read};

/// A braided maze with an outer wall, which has a gap at each end.
fn walled(random: &mut Random) -> Plain {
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

fn paint(plain: &Plain, [wall, corridor, margin]: [usize; 3], marks: bool) -> RgbImage {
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

fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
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
        let widths =
            [wall, wall + random.within(0..=2) * random.within(2..=5), random.within(0..=9)];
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
        assert!(
            read(encode(&paint(&plain, [cell, cell, 5], true), ImageFormat::Png)).maze()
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
    assert!(reading.notes()[0].contains("pixel by pixel"));
    // Up through the opening, round the ring, and down to the corner.
    assert!(reading.maze().route(&mazeways::Budget::new()).unwrap().unwrap().len() > 90);
}

#[test]
fn cut_off_and_oversized_pictures_are_refused() {
    let picture = paint(&walled(&mut Random::new(1)), [4, 9, 3], false);
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg] {
        let bytes = encode(&picture, format);
        for len in (12..bytes.len() - 30).step_by(37) {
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
