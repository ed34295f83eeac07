//! Reading obeys its budget, in every form.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use image::{ImageFormat, Rgb, RgbImage};
use mazeways::{Budget, Ends, Error, GaveUp, Grid, Maze, Notation, Reader, Result};

const SIDE: usize = 400;

type Read = Box<dyn Fn(Reader) -> Result<()>>;

fn mazes(input: impl Into<Vec<u8>>) -> Read {
    let input = input.into();
    Box::new(move |reader| reader.read(&input).try_for_each(|reading| reading.map(drop)))
}

fn picture(format: ImageFormat) -> Read {
    let shade = |x, y| if x % 8 < 4 && y % 8 < 4 { [0; 3] } else { [255; 3] };
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(300, 300, |x, y| Rgb(shade(x, y))).write_to(&mut bytes, format).unwrap();
    let read = mazes(bytes.into_inner());
    Box::new(move |reader| read(reader.ends(Ends::Neither)))
}

/// A large input of each form.
fn forms() -> Vec<(&'static str, Read)> {
    let room = Maze::corner_to_corner(Grid::open(SIDE, SIDE).unwrap());
    let written = |notation: Notation| {
        let mut text = Vec::new();
        notation.write(&mut text, &room).unwrap();
        String::from_utf8(text).unwrap()
    };
    let rows = |symbols: &str| format!("{}\n", symbols.repeat(SIDE / 2)).repeat(SIDE);
    let utf16 = format!("\u{feff}{}", rows(".."))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    let cells = "100 100\n".repeat(50_000);
    let walls = mazes(format!("{SIDE} 50000\n{cells}"));
    let queries = "0 room.map 9 9 0 0 1 1 2\n".repeat(10_000);
    vec![
        ("packed", mazes(written(Notation::Stars))),
        ("separated", mazes(written(Notation::Letters))),
        ("spaces", mazes(rows("## "))),
        ("empty fields", mazes(rows("#,,"))),
        ("UTF-16", mazes(utf16)),
        ("list", mazes(written(Notation::Json))),
        ("fence", mazes(written(Notation::Fence))),
        ("stored", mazes(written(Notation::Stored))),
        ("map", mazes(format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n{}", rows(".@")))),
        ("layout", Box::new(move |reader| walls(reader.layout("size n walls")?))),
        ("PNG", picture(ImageFormat::Png)),
        ("GIF", picture(ImageFormat::Gif)),
        ("JPEG", picture(ImageFormat::Jpeg)),
        ("cells", Box::new(move |reader| reader.read_cells(cells.as_bytes()).map(drop))),
        (
            "scenario",
            Box::new(move |reader| {
                reader.read_scenario(queries.as_bytes(), &Grid::open(9, 9)?).map(drop)
            }),
        ),
    ]
}

/// Stops `read` at each call of the watcher in turn.
fn assert_stops_anywhere(form: &str, read: &Read) {
    for allowed in 0.. {
        let calls = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&calls);
        let budget = Budget::new().watch(move |_| match counter.fetch_add(1, Ordering::Relaxed) {
            call if call == allowed => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        let outcome = read(Reader::new().budget(&budget));
        let calls = calls.load(Ordering::Relaxed);
        match outcome {
            Err(Error::GaveUp(GaveUp::Stopped(_))) => assert_eq!(calls, allowed + 1, "{form}"),
            Ok(()) => return assert!(calls == allowed && calls >= 3, "{form}: {calls} calls"),
            Err(other) => panic!("{form}: {other}"),
        }
    }
}

#[test]
fn every_form_stops_when_told_to() {
    for (form, read) in forms() {
        assert_stops_anywhere(form, &read);
    }
    assert_stops_anywhere("many mazes", &mazes("2\ns.\n.e\n".repeat(5000)));
    let boards = "100 50 50\n".repeat(30_000);
    let read: Read = Box::new(move |reader| {
        reader.read_boards(boards.as_bytes()).1.try_for_each(|board| board.map(drop))
    });
    assert_stops_anywhere("boards", &read);
}

#[test]
fn every_form_refuses_a_small_memory_limit() {
    for (form, read) in forms() {
        let within = |bytes| read(Reader::new().budget(&Budget::new().memory(bytes)));
        assert!(matches!(within(10_000), Err(Error::GaveUp(GaveUp::Memory { .. }))), "{form}");
        assert!(within(4 << 20).is_ok(), "{form}");
    }
}
