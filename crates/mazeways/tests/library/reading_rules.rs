//! Costs, arrows, free ends and checkpoints, from text and back.

use mazeways::{Cell, Ends, Grid, Maze, Moves, Reader, Role, Spelling, Style};

use crate::random::Random;
use crate::symbols::{fault_with, read_with};

fn numbers() -> Reader {
    Reader::new().cost("numbers").unwrap()
}

/// 0 for a wall.
fn costs(reader: &Reader, text: &str) -> Vec<u32> {
    let maze = read_with(reader, text).into_maze();
    let grid = maze.grid();
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| (row, col).into()));
    cells.map(|cell| if grid.is_open(cell) { grid.cost(cell) } else { 0 }).collect()
}

#[test]
fn costs_are_the_same_in_every_form() {
    let mut random = Random::new(1);
    for turn in 0..40 {
        let most = if turn % 2 == 0 { 9 } else { 1_000_000_000 };
        let cols = random.within(3..=140);
        let cost = |at: usize| if at % 7 == 3 { 0 } else { random.within(0..=most) as u32 };
        let wanted: Vec<u32> = (0..3 * cols).map(cost).collect();
        let rows = |between: &str, decimals: &str| {
            let row = |row: &[u32]| {
                row.iter().map(|cost| format!("{cost}{decimals}")).collect::<Vec<_>>().join(between)
            };
            wanted.chunks(cols).map(row).collect::<Vec<_>>()
        };
        let mut texts = vec![
            rows(" ", "").join("\n"),
            rows(",", ".0").join("\r\n"),
            format!("3 {cols}\n{}", rows("\t", "").join("\n")),
            format!("[[{}]]", rows(", ", "").join("], [")),
        ];
        texts.extend((most == 9).then(|| rows("", "").join("\n")));
        let reader = numbers().symbol(Role::Wall, "0").unwrap();
        for text in texts {
            assert_eq!(costs(&reader, &text), wanted, "{text}");
            assert_eq!(costs(&reader.clone().keep_symbols(), &text), wanted, "{text}");
        }
    }
}

#[test]
fn terrain_lies_on_any_floor() {
    let reader = Reader::new().cost("T=3,~=5").unwrap().one_way();
    for text in ["sT.\n#~e", "sT \n#~e", "s T >\n# ~ e", "s,T,\n#,~,e", r##"["sT ", "#~e"]"##] {
        assert_eq!(costs(&reader, text), [1, 3, 1, 0, 5, 1], "{text}");
    }
    let drawing = read_with(&reader, "#####\n#S >#\n# #E#\n#####").into_maze();
    assert_eq!(drawing.grid().arrow(Cell::new(1, 3)), Some('>'));
    assert_eq!(costs(&reader, "type octile\nheight 1\nwidth 3\nmap\n.T@"), [1, 3, 0]);
    assert_eq!(costs(&numbers(), "S92\n0#E"), [1, 9, 2, 0, 0, 1]);
}

#[test]
fn bad_costs_and_missing_flags_are_named() {
    for (reader, text, cause) in [
        (numbers(), "1 2 3\n4 -5 6", "is negative"),
        (numbers(), "1 2 3\n4 5.5 6", "not a whole number"),
        (numbers(), "[[1, 2], [4, 99999999999999999999]]", "past the limit"),
        (Reader::new(), "131\n151\n421", "--cost numbers"),
        (Reader::new(), "7 12 5\n3 40 9", "--cost numbers"),
        (Reader::new(), "010\n000", "--wall"),
        (Reader::new(), "s>.\n..e", "--one-way"),
    ] {
        let (_, message) = fault_with(&reader, text);
        assert!(message.contains(cause), "{text}: {message}");
    }
    for list in ["", "T", "T=-1", "T=0.5", "T=1000000001", "T=2,T=3"] {
        assert!(Reader::new().cost(list).is_err(), "{list}");
    }
    assert!(Reader::new().cost("T=2").unwrap().symbol(Role::Wall, "T").is_err());
}

#[test]
fn rules_that_cannot_hold_are_refused() {
    let corner = [Cell::new(0, 0)];
    for (reader, text, cause) in [
        (Reader::new().closed().exits(corner), "se", "--closed"),
        (Reader::new().exit_at("any").unwrap().exit_at("border").unwrap(), "se", "--to any"),
        (Reader::new().start_at("any").unwrap().starts(corner), "se", "--from any"),
        (Reader::new().in_order(), "se", "--via"),
        (Reader::new().via_at("c1").unwrap(), "se", "outside"),
        (Reader::new().one_way().moves(Moves::KNIGHT), "s>e", "knight"),
        (numbers(), "+-+-+\n|S|G|\n+-+-+", "--cost"),
    ] {
        let message = reader.read(text.as_bytes()).next().unwrap().unwrap_err().to_string();
        assert!(message.contains(cause), "{cause}: {message}");
    }
    assert!(numbers().adopt(Maze::corner_to_corner(Grid::open(2, 2).unwrap())).is_err());
}

#[test]
fn free_ends_are_neither_needed_nor_assumed() {
    let free = Reader::new().strict().start_at("any").unwrap().exit_at("any").unwrap();
    for text in ["..\n#.", "ss\n#e"] {
        assert!(read_with(&free, text).starts().is_empty());
        assert_eq!(read_with(&free.clone().ends(Ends::ManyStarts), text).starts().len(), 3);
    }
    assert!(read_with(&Reader::new().strict().closed(), "s.\n..").notes().is_empty());
}

#[test]
fn a_surprising_zero_has_its_reason() {
    let walled = read_with(&Reader::new().via([Cell::new(1, 0)]), "s.\n#e");
    assert!(walled.notes()[0].to_string().contains("checkpoint (1,0) is on a wall"));
    let maze: Maze = "se\n.e".parse().unwrap();
    assert!(maze.paths().visit_all().note().unwrap().to_string().contains("2 exits"));
    assert_eq!(maze.paths().note(), None);
}

#[test]
fn free_ends_show_in_every_style() {
    let reader = Reader::new().keep_symbols().start_at("any").unwrap().exit_at("any").unwrap();
    let reading = read_with(&reader, "s.e");
    let path = [Cell::new(0, 1), Cell::new(0, 2)];
    for (style, shown) in [
        (Style::Cells, "(0,1)(0,2)\n"),
        (Style::Moves, "(0,1) R\n"),
        (Style::Words, "(0,1) right\n"),
        (Style::Json, "[[0,1],[0,2]]\n"),
        (Style::Maze, ".s+\n"),
    ] {
        let spelling = Spelling::new(style).symbols_of(&reading);
        let (mut one, mut all) = (Vec::new(), Vec::new());
        spelling.write_path(&mut one, reading.maze().grid(), &path).unwrap();
        assert_eq!(one, shown.as_bytes());
        reading.maze().paths().list().write(&mut all, &spelling).unwrap();
        assert!(String::from_utf8(all).unwrap().contains(shown));
    }
}
