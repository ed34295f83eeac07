//! Maps, and pictures that could be read in two ways.

use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame, ImageFormat, Rgb, RgbImage};
use mazeways::{Budget, Cell, Ends, Reader, Role};

use crate::pictures::{blocks, encode, fill, paint, walled};
use crate::plain::Plain;
use crate::random::Random;
use crate::symbols::{fault_with, read, read_with};

fn png(picture: &RgbImage) -> Vec<u8> {
    encode(picture, ImageFormat::Png)
}

fn pgm(picture: &RgbImage) -> Vec<u8> {
    let header = format!("P5\n# a map\n{} {}\n255\n", picture.width(), picture.height());
    header.bytes().chain(picture.pixels().map(|pixel| pixel.0[0])).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Reader::new().read(bytes.as_ref()).next().unwrap().unwrap_err().to_string()
}

/// Loose obstacles, with free pixels all round.
fn map(random: &mut Random) -> RgbImage {
    let mut picture = RgbImage::from_pixel(60, 50, Rgb([254; 3]));
    for _ in 0..12 {
        let (x, y) = (random.within(4..=45), random.within(4..=35));
        fill(&mut picture, [x, y, x + random.within(1..=6), y + random.within(1..=6)], [0; 3]);
    }
    picture
}

fn assert_open_from(level: u8, reader: &Reader, picture: &RgbImage, bytes: &[u8]) {
    let row = |y| (0..picture.width()).map(|x| picture[(x, y)].0[0] >= level).collect();
    let expected = Plain::new((0..picture.height()).map(row).collect()).maze();
    assert!(read_with(reader, bytes).maze().grid() == expected.grid());
}

#[test]
fn a_map_keeps_its_pixels_in_every_format() {
    for seed in 0..20 {
        let picture = map(&mut Random::new(seed));
        for bytes in [png(&picture), pgm(&picture), encode(&picture, ImageFormat::Bmp)] {
            assert_open_from(128, &Reader::new(), &picture, &bytes);
            assert_open_from(128, &Reader::new().pixels(), &picture, &bytes);
        }
    }
}

#[test]
fn a_blank_picture_is_a_room_only_pixel_by_pixel() {
    let picture = RgbImage::from_pixel(7, 5, Rgb([255; 3]));
    assert_open_from(128, &Reader::new().pixels(), &picture, &png(&picture));
    assert!(refusal(png(&picture)).contains("--pixels"));
}

#[test]
fn no_way_leads_round_a_ring() {
    let picture = RgbImage::from_fn(80, 70, |x, y| {
        let is_ring = (700..900).contains(&(x.abs_diff(40).pow(2) + y.abs_diff(35).pow(2)));
        Rgb([if is_ring { 0 } else { 255 }; 3])
    });
    let between = |start| Reader::new().starts([start]).exits([Cell::new(60, 65)]);
    let has_route = |reader: &Reader| {
        read_with(reader, png(&picture)).maze().route(&Budget::new()).unwrap().is_some()
    };
    assert!(fault_with(&between(Cell::new(10, 15)), png(&picture)).1.contains("outside the maze"));
    assert!(has_route(&between(Cell::new(10, 15)).pixels()));
    assert!(fault_with(&between(Cell::new(1, 1)), png(&picture)).1.contains("--pixels"));
    assert!(fault_with(&Reader::new().pixels(), png(&picture)).1.contains("no start is marked"));
}

#[test]
fn no_short_cut_joins_two_openings_outside_the_wall() {
    let round: fn(f64, f64) -> f64 = f64::hypot;
    let hexagon = |x: f64, y: f64| y.abs().max(0.866 * x.abs() + 0.5 * y.abs());
    for (radius, margin) in [(round, 14), (round, 0), (hexagon, 14)] {
        let middle = 36 + margin;
        // A ring of road, with an opening on each side of the wall that cuts it at the top right.
        let bare = RgbImage::from_fn(2 * middle + 1, 2 * middle + 1, |x, y| {
            let (x, y) = (f64::from(x) - f64::from(middle), f64::from(middle) - f64::from(y));
            let (radius, angle) = (radius(x, y), y.atan2(x).to_degrees());
            let is_opening = (18.0..32.0).contains(&angle) || (62.0..76.0).contains(&angle);
            let is_cut = (42.0..48.0).contains(&angle);
            let is_wall =
                radius < 20.0 || radius < 36.5 && (is_cut || radius > 33.0 && !is_opening);
            Rgb([if is_wall { 0 } else { 255 }; 3])
        });
        let ends = |away: f64| {
            [25.0_f64, 69.0].map(|angle| {
                let (y, x) = angle.to_radians().sin_cos();
                let place = |part: f64| (f64::from(middle) + part * away / radius(x, y)) as usize;
                Cell::new(place(-y), place(x))
            })
        };
        let length = |reader: &Reader, picture: &RgbImage| {
            let maze = read_with(reader, png(picture)).into_maze();
            maze.route(&Budget::new()).unwrap().unwrap().len()
        };
        let [start, exit] = ends(30.0);
        let between = Reader::new().starts([start]).exits([exit]);
        assert!(length(&between, &bare) > 140);
        assert!(length(&between.pixels(), &bare) < 90);
        for away in [28.0, 35.0, 42.0].into_iter().filter(|&away| margin > 0 || away < 36.0) {
            let mut picture = bare.clone();
            for (Cell { row, col }, colour) in
                ends(away).into_iter().zip([[0, 160, 0], [230, 0, 0]])
            {
                fill(&mut picture, [col - 1, row - 1, col + 2, row + 2], colour);
            }
            assert!(length(&Reader::new(), &picture) > 140, "margin {margin}, marks at {away}");
            if margin > 0 {
                // A caption, and a speck.
                (0..9).for_each(|at| fill(&mut picture, [5 + 9 * at, 94, 10 + 9 * at, 99], [0; 3]));
                fill(&mut picture, [95, 2, 97, 4], [0; 3]);
                assert!(length(&Reader::new(), &picture) > 140, "lettered, marks at {away}");
            }
            assert!(away > 30.0 || read(png(&picture)).maze().start() == ends(away)[0]);
        }
    }
}

#[test]
fn the_ends_of_a_walled_maze_keep_their_pixels() {
    let plain = walled(&mut Random::new(1));
    let length = |maze: &mazeways::Maze| maze.route(&Budget::new()).unwrap().unwrap().len();
    for marks in [false, true] {
        let maze = read(png(&paint(&plain, [1, 1, 4], marks))).into_maze();
        assert_eq!((maze.start(), length(&maze)), (Cell::new(4, 7), length(&plain.maze())));
        assert!(!maze.grid().is_open(Cell::new(3, 7)));
    }
}

#[test]
fn a_large_grey_area_must_be_named() {
    for (seed, grey) in (0..12).zip([205, 160, 128, 100].into_iter().cycle()) {
        let mut picture = map(&mut Random::new(seed));
        fill(&mut picture, [52, 0, 58, 44], [grey; 3]);
        let bytes = pgm(&picture);
        for bytes in [&bytes, &encode(&picture, ImageFormat::Jpeg)] {
            assert!(refusal(bytes).contains("--wall grey or --road grey"), "seed {seed}");
        }
        for name in ["grey", "gray"] {
            let reader = |role| Reader::new().pixels().symbol(role, name).unwrap();
            assert_open_from(254, &reader(Role::Wall), &picture, &bytes);
            assert_open_from(1, &reader(Role::Road), &picture, &bytes);
        }
    }
}

#[test]
fn two_shades_need_no_flag() {
    let plain = walled(&mut Random::new(3));
    for (wall, road) in [([128; 3], 255), ([90; 3], 230), ([0; 3], 200), ([139, 69, 19], 255)] {
        let mut picture = paint(&plain, [8, 12, 9], false);
        picture.pixels_mut().for_each(|it| it.0 = if it.0[0] < 99 { wall } else { [road; 3] });
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            assert!(read(encode(&picture, format)).maze() == &plain.maze(), "{wall:?}, {format:?}");
        }
    }
}

#[test]
fn one_mark_needs_another_which_may_be_blue() {
    let plain = blocks(&mut Random::new(2), true);
    for (colour, flag) in [([0, 160, 0], "--from"), ([230, 20, 20], "--to")] {
        let repainted = |new| {
            let mut picture = paint(&plain, [6, 6, 4], true);
            picture.pixels_mut().filter(|it| it.0 == colour).for_each(|it| it.0 = new);
            png(&picture)
        };
        assert!(read(repainted([0, 0, 255])).maze() == &plain.maze());
        let one_mark = repainted([255; 3]);
        assert!(refusal(&one_mark).contains(flag));
        let reader = match flag {
            "--from" => Reader::new().starts([plain.start]),
            _ => Reader::new().exits(plain.exits.clone()),
        };
        assert!(read_with(&reader, &one_mark).maze() == &plain.maze());
        let field = read_with(&Reader::new().ends(Ends::ExitsOnly), &one_mark);
        assert_eq!(mazeways::front::field_starts(&field).is_some(), flag == "--to");
    }
}

#[test]
fn coloured_words_in_the_margin_stand_for_the_gaps() {
    let mut plain = walled(&mut Random::new(4));
    let mut picture = paint(&plain, [8, 8, 30], false);
    let end = picture.width() as usize - 30;
    for letter in 0..4 {
        fill(&mut picture, [40 + 9 * letter, 10, 46 + 9 * letter, 20], [220, 0, 0]);
        fill(
            &mut picture,
            [end + 9, end - 9 * letter - 6, end + 19, end - 9 * letter],
            [0, 150, 0],
        );
    }
    std::mem::swap(&mut plain.start, &mut plain.exits[0]);
    assert!(read(png(&picture)).maze() == &plain.maze());
}

#[test]
fn an_animation_is_refused() {
    let frames = [1, 2].map(|seed| map(&mut Random::new(seed)));
    let (mut gif, mut apng) = (Vec::new(), Vec::new());
    let rgba = frames.clone().map(|frame| Frame::new(DynamicImage::from(frame).into_rgba8()));
    GifEncoder::new(&mut gif).encode_frames(rgba).unwrap();
    let mut encoder = png::Encoder::new(&mut apng, 60, 50);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    frames.iter().for_each(|frame| writer.write_image_data(frame).unwrap());
    writer.finish().unwrap();
    assert!(refusal(gif).contains("animation") && refusal(apng).contains("animation"));
}

#[test]
fn a_jpeg_ends_at_its_own_end() {
    let plain = walled(&mut Random::new(5));
    let jpeg = encode(&paint(&plain, [6, 9, 4], false), ImageFormat::Jpeg);
    assert!(read([&jpeg[..], b"\0\0\0\x18ftypmp42\xff\xda\x01"].concat()).maze() == &plain.maze());
    let thumbnail = b"\xff\xe1\0\x08\xff\xd8\xff\xda\xff\xd9";
    assert!(
        refusal([&jpeg[..2], thumbnail, &jpeg[2..jpeg.len() - 99]].concat()).contains("cut off")
    );
}

#[test]
fn a_title_is_no_signature() {
    for title in ["P1605", "P1", "P2 maze", "BMX track for beginners"] {
        assert_eq!(read(format!("{title}\nS..\n.#E\n")).maze().exits(), [Cell::new(1, 2)]);
    }
}

#[test]
fn light_tiles_at_the_edge_are_cells_though_their_lines_are_pale() {
    let maze: mazeways::Maze = "s....\n.*...\n..*..\n....e".parse().unwrap();
    for line in [128, 200] {
        let picture = RgbImage::from_fn(5 * 24 + 1, 4 * 24 + 1, |x, y| {
            let is_open = maze.grid().is_open(Cell::new(y as usize / 24, x as usize / 24));
            Rgb([if x % 24 == 0 || y % 24 == 0 { line } else { 255 * u8::from(is_open) }; 3])
        });
        let mut png = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut png, ImageFormat::Png).unwrap();
        let reading = Reader::new().read(png.get_ref()).next().unwrap().unwrap();
        assert_eq!(reading.maze(), &maze, "lines of {line}");
    }
}
