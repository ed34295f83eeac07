use mazeways::{Cell, Ends, Error, Maze, Reader, Reading};

const STARS: &str = "3\ns..\n*..\n..e\n";

pub(crate) fn read_with(reader: &Reader, input: impl AsRef<[u8]>) -> Reading {
    let mut all: Vec<_> =
        reader.read(input.as_ref()).map(|r| r.unwrap_or_else(|e| panic!("{e}"))).collect();
    assert_eq!(all.len(), 1);
    all.remove(0)
}

pub(crate) fn read(input: impl AsRef<[u8]>) -> Reading {
    read_with(&Reader::new(), input)
}

pub(crate) fn fault_with(
    reader: &Reader,
    input: impl AsRef<[u8]>,
) -> (Option<(usize, usize)>, String) {
    match reader.read(input.as_ref()).find_map(Result::err) {
        Some(Error::Input(fault)) => (fault.position(), fault.to_string()),
        other => panic!("{:?} gave {other:?}", String::from_utf8_lossy(input.as_ref())),
    }
}

#[test]
fn files_as_people_save_them() {
    let clean: Maze = STARS.parse().unwrap();
    let utf16: Vec<u8> =
        "\u{feff}3\r\ns..\r\n*..\r\n..e".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16).maze(), &clean);
    assert_eq!(read([b"\xd1\xf9\xc0\xfd\n", STARS.as_bytes()].concat()).maze(), &clean);
    for text in [
        "3\r\ns..\r\n*..\r\n..e\r\n",
        "3\rs..\r*..\r..e",
        "\u{feff}3\ns..\n*..\n..e",
        "\n \n3 \n\ns.. \n  \n*..\t\n..e \n\n",
        "3 3\nS . .\n* . .\n. . E\n",
        "3x3\n  s..\n  *..\n  ..e\n",
        "s\u{a0}.\u{a0}.\n*\u{3000}.\u{3000}.\n. . e",
        "Sample input 1\n--------\n3\ns..\n*..\n..e\n0\n",
        "样例输入\ns..\n*..\n..e\n",
        "My maze\ns..\n*..\n..e\n",
        "3,3,\n\"s\",\".\",\".\"\n,,\n*,.,.\n.,.,e,\n",
        "O O O\nW O O\nO O E\n（0，0）",
        "ooo\nwoo\nooe\n( 0, 0 )\n",
        "3\nA  \n#\n  B",
        "S;;\n█;;\n;;G",
    ] {
        assert_eq!(read(text).maze(), &clean, "{text:?}");
    }
}

#[test]
fn spaces_are_road_only_without_another_road() {
    let size = |text| (read(text).maze().grid().rows(), read(text).maze().grid().cols());
    assert_eq!(size("S#E\n   \n###\n"), (3, 3));
    assert_eq!(size("2 5\nS # E\n# # #\n"), (2, 5));
    assert_eq!(size("2 3\nS # E\n# # #\n"), (2, 3));
    assert_eq!(size("W W\nW E\n"), (2, 2));
    assert_eq!(size("s* \n*e \n"), (2, 2));
    assert_eq!(size("2\nS   \n#E  \n"), (2, 2));
}

#[test]
fn long_rows_are_read_cell_for_cell() {
    for cols in [7, 8, 63, 64, 65, 200] {
        let plain = crate::random::Random::new(cols as u64).walls(5, cols, 40);
        let row = |row: &Vec<bool>| {
            row.iter().map(|&open| if open { 'O' } else { 'W' }).chain(['\n']).collect::<String>()
        };
        assert_eq!(read(plain.open.iter().map(row).collect::<String>()).maze(), &plain.maze());
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, place, cause) in [
        ("3\ns..\n.?.\n..e\n", (3, 2), "unknown symbol `?`"),
        ("3\ns..\n...\n.e\n", (4, 3), "has 2 cells, but the header says 3"),
        ("s..\r\n....\r\n..e", (2, 5), "the first row has 3"),
        ("3\ns..\n..e\n2\ns.\n.e", (3, 4), "ends after 2 of its 3 rows"),
        ("2\ns.\n..\n.e\n", (4, 1), "one more"),
        ("s.?!\n....\n...e\n", (1, 3), "unknown symbol"),
        ("xxxx\ns...\n...e\n", (1, 1), "unknown symbol"),
        ("sxye\n....\n....\n", (1, 2), "unknown symbol"),
        ("s.#\n*..\n..e\n", (2, 1), "--wall"),
        ("s.O\n..e\n", (1, 3), "--road"),
        ("s. .\n...e\n", (1, 1), "partly packed"),
        ("s,,.\n.,.,e\n", (1, 3), "empty"),
        ("0 1\n1 0\n", (1, 1), "--wall 1"),
        ("1001\n0110\n", (1, 1), "--wall 1"),
        ("2\ns.\n..\n", (2, 1), "--to"),
        ("2\nss\n.e\n", (2, 2), "several starts"),
        ("999999999\ns.\n.e\n", (1, 1), "limit"),
        ("OO\nOE\n(0,2)", (3, 1), "(0,2) is outside"),
        ("OO\nOE\n(2,2)", (3, 1), "--base 1"),
        ("OO\nOE\n(0,0) (1,\n", (3, 10), "ends before"),
        ("OO\nOE\n(0,-1)", (3, 4), "without a sign"),
        ("OO\nOE\n(0,0) 1,1", (3, 7), "not understood"),
        ("3\n", (1, 2), "expected the rows"),
    ] {
        let (position, message) = fault_with(&Reader::new(), text);
        assert!(position == Some(place) && message.contains(cause), "{text:?}: {message}");
    }
    assert!(fault_with(&Reader::new(), " \n").1.contains("empty"));
}

#[test]
fn several_mazes_and_their_starts() {
    let reader = Reader::new().ends(Ends::ManyStarts);
    let text = "Case 1:\n2\nSO\nOE\n(1,0), (0,1)\nCase 2:\n1 2\nOE\n";
    let starts: Vec<_> =
        reader.read(text.as_bytes()).map(|r| r.unwrap().starts().to_vec()).collect();
    assert_eq!(starts, [vec![(0, 0).into(), (1, 0).into(), (0, 1).into()], vec![Cell::new(0, 0)]]);
}

#[test]
fn assumptions_are_noted() {
    let notes = format!("{:?}", read("Some title\n*.\n..\n").notes());
    for note in ["title `Some title`", "assumed (0,0)", "assumed (1,1)", "(0,0) is on a wall"] {
        assert!(notes.contains(note), "{notes}");
    }
    assert!(read(STARS).notes().is_empty());
}

#[test]
fn a_row_with_a_word_in_it_is_no_title() {
    let reader = Reader::new().symbol(mazeways::Role::Wall, "1").unwrap();
    for row in ["0,Infinity,0", "0 inf 0", "missing;0;1"] {
        let (place, message) = fault_with(&reader, format!("{row}\n0,1,0\n0,0,0\n"));
        assert!(place.unwrap().0 == 1 && message.contains("unknown symbol"), "{message}");
    }
    assert_eq!(read_with(&reader, "left,middle,right\n0,1,0\n0,0,0\n").maze().grid().rows(), 2);
}

#[test]
fn whole_numbers_may_have_decimals() {
    let reader = Reader::new().symbol(mazeways::Role::Wall, "1").unwrap();
    let read = |text| read_with(&reader, text).into_maze();
    let clean = read("0,1,0\n0,0,0\n");
    assert_eq!(read("0.0,1.0,0.0\n0.0,0.0,0.0\n"), clean);
    assert_eq!(read("0.00e+00 1.00e+00 0.00e+00\n0.00e+00 0.00e+00 0.00e+00\n"), clean);
    assert!(fault_with(&reader, "0,1.05,0\n0,0,0\n").1.contains("`1.05`"));
}
