//! Random mazes are written in each text form and read back.

use mazeways::{Cell, Format, Reader, Role};

use crate::plain::Plain;
use crate::random::Random;
use crate::symbols::{fault_with, read, read_with};

/// Four ways, with a start and an exit that are open and apart.
pub(crate) fn marked(random: &mut Random, walls: usize) -> Plain {
    let (rows, cols) = (random.within(2..=9), random.within(2..=9));
    let mut plain = random.walls(rows, cols, walls);
    (plain.start, plain.exits) =
        (random.cell(1, cols), vec![Cell::new(rows - 1, random.within(0..=cols - 1))]);
    [plain.start, plain.exits[0]].iter().for_each(|end| plain.open[end.row][end.col] = true);
    plain
}

/// The rows, from the symbols of wall, road, start and exit.
pub(crate) fn symbols<'a>(
    plain: &Plain,
    [wall, road, start, exit]: [&'a str; 4],
) -> Vec<Vec<&'a str>> {
    let symbol = |cell: &Cell| match plain.is_open(*cell) {
        _ if *cell == plain.start => start,
        _ if plain.exits.contains(cell) => exit,
        true => road,
        false => wall,
    };
    plain.cells().chunks(plain.open[0].len()).map(|row| row.iter().map(symbol).collect()).collect()
}

pub(crate) fn joined(rows: &[Vec<&str>], [before, between, after]: [&str; 3]) -> String {
    rows.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect()
}

/// Reads `text` also as Windows, a title and empty lines would leave it.
fn assert_reads(reader: &Reader, text: &str, plain: &Plain, format: Format) {
    for text in [
        text.to_owned(),
        text.replace('\n', " \r\n"),
        format!("\u{feff}My first maze\n\n{}", text.trim_end()),
        text.replace('\n', "\n\n"),
    ] {
        let reading = read_with(reader, &text);
        assert_eq!((reading.maze(), reading.format()), (&plain.maze(), format), "{text}");
    }
}

#[test]
fn grids_lists_and_maps_read_back() {
    for seed in 0..300 {
        let plain = marked(&mut Random::new(seed), 30);
        let (letters, usual) = (symbols(&plain, ["#", ".", "S", "E"]), Reader::new());
        for between in ["", " ", ",", ";", "\t", ", "] {
            assert_reads(&usual, &joined(&letters, ["", between, "\n"]), &plain, Format::Symbols);
        }
        for text in [
            format!("{letters:?}"),
            format!("{letters:#?}"),
            format!("maze = [  # the rows\n{}]\n", joined(&letters, ["  '", "", "',\n"])),
            format!(
                "char m[9][10] =\n{{\n{}}}; /* done */\n",
                joined(&letters, ["{'", "','", "'}, // a row\n"])
            ),
            format!("{:?}", symbols(&plain, ["█", " ", "A", "B"])).replace('█', "\\u2588"),
        ] {
            assert_reads(&usual, &text, &plain, Format::List);
        }

        let ends = Reader::new().starts([plain.start]).exits(plain.exits.clone());
        let (digits, ones) =
            (symbols(&plain, ["1", "0", "0", "0"]), ends.clone().symbol(Role::Wall, "1").unwrap());
        let (rows, cols) = (digits.len(), digits[0].len());
        for text in [
            format!("int maze[{rows}][{cols}] = {{\n{}}};\n", joined(&digits, ["", ", ", ",\n"])),
            format!("np.array([{}], dtype=int)", joined(&digits, ["[", ". ", ".]\n"])),
            format!("let maze = vec![{}];", joined(&digits, ["vec![", ",", "],"])),
            format!("{rows} {cols}\n({})", joined(&digits, ["（", "，", "），"])),
        ] {
            assert_reads(&ones, &text, &plain, Format::List);
        }
        let map = joined(&symbols(&plain, ["T", ".", "G", "S"]), ["", "", "\n"]);
        assert_reads(
            &ends,
            &format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{map}"),
            &plain,
            Format::MovingAi,
        );
    }
}

/// `post` is `None` for box drawing.
fn fence(plain: &Plain, (tall, wide): (usize, usize), post: Option<char>) -> String {
    let (rows, cols) = (plain.open.len(), plain.open[0].len());
    let left = |row: usize, col: usize| {
        row < rows
            && (col.is_multiple_of(cols)
                || plain.fences.contains(&(Cell::new(row, col - 1), Cell::new(row, col))))
    };
    let top = |row: usize, col: usize| {
        col < cols
            && (row.is_multiple_of(rows)
                || plain.fences.contains(&(Cell::new(row - 1, col), Cell::new(row, col))))
    };
    let boxes: Vec<char> = " ╵╷│╴┘┐┤╶└┌├─┴┬┼".chars().collect();
    let letter = |y: usize, x: usize| {
        let (row, col) = (y / tall, x / wide);
        let arms = [
            left(row.wrapping_sub(1), col),
            left(row, col),
            top(row, col.wrapping_sub(1)),
            top(row, col),
        ];
        match (y % tall, x % wide) {
            (0, 0) => post.unwrap_or(
                boxes[arms.iter().rev().fold(0, |sum, &arm| 2 * sum + usize::from(arm))],
            ),
            (0, _) if top(row, col) => post.map_or('─', |_| '-'),
            (1.., 0) if left(row, col) => post.map_or('│', |_| '|'),
            (1, 1) if plain.start == Cell::new(row, col) => 'S',
            (1, 1) if plain.exits.contains(&Cell::new(row, col)) => 'G',
            _ => ' ',
        }
    };
    (0..=rows * tall)
        .flat_map(|y| (0..=cols * wide).map(move |x| letter(y, x)).chain(['\n']))
        .collect()
}

#[test]
fn fences_read_back_at_any_pitch() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let mut plain = marked(&mut random, 0);
        for cell in plain.cells() {
            for next in [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)] {
                // Boxes show a lattice only by their walls, so the first room always has some.
                if plain.is_open(next) && (random.percent(45) || cell == Cell::new(0, 0)) {
                    plain.fences.insert((cell, next));
                }
            }
        }
        let pitch = (random.within(2..=3), random.within(2..=5));
        for post in [Some('+'), Some('o'), None] {
            assert_reads(&Reader::new(), &fence(&plain, pitch, post), &plain, Format::Fence);
        }
        let ends = Reader::new().starts([plain.start]).exits(plain.exits.clone());
        let ends = ends.symbol(Role::Wall, "lines").unwrap();
        assert_reads(&ends, &fence(&plain, (1, random.within(1..=2)), None), &plain, Format::Fence);
    }
}

#[test]
fn a_fence_runs_between_its_two_gaps() {
    let maze = read("+--+  +\n|     |\n+  +--+\n      |\n+--+--+\n").into_maze();
    assert_eq!((maze.start(), maze.exits()), (Cell::new(0, 1), &[Cell::new(1, 0)][..]));
}

#[test]
fn lists_and_fences_may_follow_one_another() {
    for text in ["[\"s.\",\".e\"]\n[\"s.e\"]\n", "1 2\n+-+-+\n|S G|\n+-+-+\n1 1\n+-+\n| |\n+-+\n"] {
        assert_eq!(Reader::new().read(text.as_bytes()).map(Result::unwrap).count(), 2);
    }
}

#[test]
fn faults_name_their_place_and_cause() {
    let ones = Reader::new().symbol(Role::Wall, "1").unwrap();
    for (text, place, cause) in [
        ("[[0,1],[0]]", (1, 11), "this row has 1 cell"),
        ("[[0,1],[0,0]", (1, 13), "cut off"),
        ("[[0,1],[0,2]]", (1, 11), "unknown symbol `2`"),
        ("[\"0 1\",\"0 0\"]", (1, 4), "--road ' '"),
        ("[[0,1],[0,0]], entrance = [1,0]", (1, 16), "--layout"),
        ("int m[2][2] = {0,0,0};", (1, 21), "expected a cell"),
        (&"[".repeat(1_000_000), (1, 3), "too deeply"),
        ("3 3\n[[0,0],[0,0]]", (2, 1), "given as 3x3"),
        ("+---+---+\n| S   |\n+---+---+", (2, 7), "out of line"),
        ("+---+---+\n|   |   |\n+-- +   +\n|       |\n+---+---+", (3, 4), "post to post"),
        ("+---+---+\n| * |   |\n+---+---+", (2, 3), "unknown symbol `*`"),
        ("+-+-+\n| | |\n+ + +\n|   |\n", (4, 1), "cut off"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", (6, 3), "2 of its 3 rows"),
        ("type octile\nheight 999999\nwidth 999999\nmap\n", (1, 1), "limit"),
    ] {
        let (position, message) = fault_with(&ones, text);
        assert!(position == Some(place) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_scenario_gives_the_column_first_and_must_fit_its_map() {
    let (reader, maze) = (Reader::new(), read("s..\n..e").into_maze());
    let read = |line: &str| {
        reader.read_scenario(format!("version 1\r\n{line}\r\n").as_bytes(), maze.grid())
    };
    assert_eq!(
        read("0\tmy map\t3\t2\t2\t0\t0\t1\t2.4").unwrap(),
        [(Cell::new(0, 2), Cell::new(1, 0))]
    );
    for (line, cause) in [
        ("0 m 2 3 0 0 0 0 0", "another map"),
        ("0 m 3 2 0 2 0 0 0", "outside"),
        ("0 m 3 2 0 0 1", "7 fields"),
    ] {
        assert!(read(line).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn the_header_of_a_map_is_no_text_that_is_left_out() {
    let reader = Reader::new().ends(mazeways::Ends::Neither);
    let reading = read_with(&reader, "type octile\nheight 2\nwidth 3\nmap\n.@T\n...\n");
    assert_eq!(reading.maze().grid(), read(".**\n...").maze().grid());
    assert_eq!(reading.notes(), []);
}
