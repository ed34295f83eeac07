//! Mazes as people paste them: wrapped, indented, in code, several at once.

use mazeways::{Blocks, Cell, Maze, Reader, Role};

use crate::forms::{joined, marked, symbols};
use crate::random::Random;
use crate::symbols::{fault_with, read, read_with};

fn named(names: &[(Role, &str)]) -> Reader {
    names.iter().fold(Reader::new(), |reader, &(role, name)| reader.symbol(role, name).unwrap())
}

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn wrapping_changes_nothing() {
    for seed in 0..100 {
        let plain = marked(&mut Random::new(seed), 30);
        let (dots, blanks) =
            (symbols(&plain, ["#", ".", "S", "E"]), symbols(&plain, ["#", " ", "S", "E"]));
        let (rule, rows) = ("-".repeat(dots[0].len()), joined(&dots, ["", "", "\n"]));
        let labels: String = (0..dots[0].len()).map(|col| format!(",{col}")).collect();
        let indexed: String =
            dots.iter().enumerate().map(|(at, row)| format!("{at},{}\n", row.join(","))).collect();
        for text in [
            format!("+{rule}+\n{}+{rule}+\n", joined(&dots, ["|", "", "|\n"])),
            format!("Here it is:\n\n```text\n{rows}```\nHow many paths?\n"),
            format!(
                "maze = \"\"\"\n{}    \"\"\"\nprint(maze)\n",
                joined(&dots, ["    ", "", "\n"])
            ),
            format!("// level 1\n{}Expected output: 8\n", joined(&dots, ["", "", " // a row\n"])),
            format!("sep=;\n{}", joined(&dots, ["", ";", "\n"])),
            format!("{labels}\n{indexed}"),
            joined(&dots, ["'", "", "',\n"]),
            format!(
                "String maze = {};",
                joined(&dots, ["\"", "", "\\n\" +\n"]).trim_end_matches([' ', '+', '\n'])
            ),
            joined(&dots, ["['", "', '", "']\n"]),
            joined(&symbols(&plain, ["#", "", "S", "E"]), ["", "\t", "\n"]),
            joined(&symbols(&plain, ["W", "", "S", "E"]), ["", ",", "\r\n"]),
            format!("{{\"tags\": [\"x\"], \"maze\": {blanks:?}}}"),
        ] {
            assert_eq!(read(&text).maze(), &plain.maze(), "{text}");
        }
    }
}

#[test]
fn the_first_row_may_have_lost_its_indent() {
    let text = "#####\n    #S  #\n    ### #\n    #E  #\n    #####\n";
    assert_eq!(read(text).maze(), &maze(&text.replace("\n    ", "\n")));
    assert!(fault_with(&Reader::new().strict(), text).1.contains("but the first"));
}

#[test]
fn lists_are_found_in_code() {
    for seed in 0..100 {
        let plain = marked(&mut Random::new(seed), 30);
        let (start, exit) = (plain.start, plain.exits[0]);
        let (digits, ones) = (symbols(&plain, ["1", "0", "0", "0"]), named(&[(Role::Wall, "1")]));
        let list = format!("[{}]", joined(&digits, ["[", ", ", "],\n"]));
        for text in [
            format!("import numpy as np\nmaze = np.array({list},\n dtype=uint8)\nprint(maze)\n"),
            format!("let maze: [[u8; 5]; 4] = {list};\nsolve(&maze);\n"),
            format!("Input: grid = {list}\nOutput: 2\n"),
            format!(
                "class A {{\nint[][] m = new int[][]{{{}}};\n}}",
                joined(&digits, ["new int[]{", ",", "},"])
            ),
            format!("val m = arrayOf({})", joined(&digits, ["intArrayOf(", ",", "),"])),
            format!("m = [{}]", joined(&digits, ["[", ",", "], #row\n"])),
            format!("[\n{}]", joined(&digits, ["", ", ", ",\n"])),
            joined(&digits, ["[", " ", "]\n"]),
            list.replace('1', "True").replace('0', "False"),
        ] {
            let reader = ones.clone().starts([start]).exits([exit]).strict();
            assert_eq!(read_with(&reader, &text).maze(), &plain.maze(), "{text}");
        }
        let (Cell { row, col }, goal) = (start, [exit.row, exit.col]);
        let object = format!(
            "{{\n\"start\": [\n{row},\n{col}\n],\n\"maze\": {list},\n\"goal\": {goal:?}\n}}"
        );
        assert_eq!(read_with(&ones, &object).maze(), &plain.maze(), "{object}");
    }
}

#[test]
fn names_are_lists_words_or_letters() {
    let (wall, road) = (Role::Wall, Role::Road);
    for (names, text) in [
        (&[(wall, "0"), (road, "2,5")][..], "S,0,2\n5,2,E"),
        (&[(wall, "false"), (road, "true")], "S false true\ntrue true E"),
        (&[(wall, "rock")], "S rock .\n. . E"),
        (&[(wall, "%,x")], "S,x,.\n.,.,E"),
        (&[(road, ".,;")], "S#,\n;.E"),
        (&[(wall, "xB")], "SB.\n..E"),
        (&[(wall, "\\")], r#"["S\\.", "..E"]"#),
        (&[(wall, "\\")], r#"["S\.", "..E"]"#),
        (&[(wall, "1")], "S1\n  E"),
    ] {
        assert_eq!(read_with(&named(names), text).maze(), &maze("S#.\n..E"), "{text}");
    }
}

#[test]
fn blocks_are_mazes_if_each_has_its_ends() {
    let rows = |reader: Reader, text: &str| -> Vec<_> {
        reader.read(text.as_bytes()).map(|reading| reading.unwrap().maze().grid().rows()).collect()
    };
    assert_eq!(rows(Reader::new(), "Level 1\ns.\n.e\n \nLevel 2\n\ns.e\n"), [2, 1]);
    assert_eq!(rows(Reader::new(), "s.\n..\n\n..\n..\n.e\n"), [5]);
    assert_eq!(rows(Reader::new().blocks(Blocks::Mazes), "..\n..\n\n.*.\n"), [2, 1]);
    assert_eq!(rows(Reader::new().blocks(Blocks::Join).strict(), "s.\n..\n\n.e\n"), [3]);
    assert_eq!(rows(Reader::new().strict(), "s.\n\n..\n\n.e\n"), [3]);
}

#[test]
fn a_guess_is_a_note_or_a_strict_error() {
    for (names, text, meant, cause) in [
        (&[][..], "s.\n..\n\n.e", "s.\n..\n.e", "--blocks"),
        (&[], "   S #\n   ##\n     E", "S.#\n##.\n..E", "indent"),
        (&[(Role::Wall, "1")], "int m[3][2] = {{S,1},{E}};", "S#\nE.\n..", "3x2"),
    ] {
        let reading = read_with(&named(names), text);
        assert_eq!(reading.maze(), &maze(meant), "{text}");
        assert!(reading.notes().iter().any(|note| note.to_string().contains(cause)), "{text}");
        assert!(fault_with(&named(names).strict(), text).1.contains(cause), "{text}");
    }
    assert_eq!(read("3 4\n#A##\n\n# B#").maze(), &maze("#A##\n....\n#.B#"));
    assert_eq!(read("  #S#\n  # #\n  #E#").maze(), &maze("#S#\n#.#\n#E#"));
}

#[test]
fn what_stays_unreadable_names_its_cause() {
    for (input, cause) in [
        (&b"[[0 0 ... 0]\n ...\n [0 1 ... 0]]"[..], "shortened"),
        (b"4 4 2\n1 1 4 3\n2 2\n3 4\n", "--layout"),
        (b"2\n2 3\nS..\n..E\n", "--layout"),
        (b"[[0,1],[1,2],[2,3]]", "edges"),
        (b"[0,1,0,0]", "where its rows end"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "WebP"),
        (&[14; 256], ".maz"),
    ] {
        let message = fault_with(&named(&[(Role::Wall, "1")]), input).1;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_array_in_code_asks_for_its_wall() {
    for input in ["int maze[2][3] = {\n{0,0,0},\n{1,1,0}\n};", "maze = [\n[0,0,0], # top\n[1,1,0]]"]
    {
        let message = fault_with(&Reader::new(), input.as_bytes()).1;
        assert!(message.contains("--wall 1"), "{message}");
    }
}

#[test]
fn four_numbers_are_a_board_with_two_sides() {
    for (text, size) in [("5 4 0 0\n", (5, 4)), ("5 4\n0 0\n", (5, 4)), ("5 4 0\n0\n", (5, 5))] {
        let reader = Reader::new();
        let boards = reader.read_boards(text.as_bytes()).1.map(|board| board.unwrap().0);
        assert_eq!(boards.map(|board| (board.rows(), board.cols())).collect::<Vec<_>>(), [size]);
    }
}
