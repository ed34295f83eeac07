use mazeways::{Cell, Coordinates, Maze, Reader, Role};

use crate::forms::{joined, marked, symbols};
use crate::random::Random;
use crate::symbols::fault_with;

#[test]
fn judge_inputs_read_back() {
    let reader = Reader::new()
        .coordinates(Coordinates::default().one_based(true))
        .symbol(Role::Wall, "1")
        .unwrap();
    for seed in 0..300 {
        let plain = marked(&mut Random::new(seed), 30);
        let pair = |cell: &Cell| format!("{} {}\n", cell.row + 1, cell.col + 1);
        let walls: Vec<String> =
            plain.cells().iter().filter(|&&cell| !plain.is_open(cell)).map(pair).collect();
        let digits = symbols(&plain, ["1", "0", "0", "0"]);
        let (start, exit, size) = (
            pair(&plain.start),
            pair(&plain.exits[0]),
            format!("{} {}", digits.len(), digits[0].len()),
        );
        let (spaced, packed) =
            (joined(&digits, ["", " ", "\n"]), joined(&digits, ["", "", "\r\n"]));
        for (layout, text, mazes) in [
            ("rows cols grid start exit", format!("{size} \n{spaced}{start}{exit}"), 1),
            (
                "start exit rows cols _ grid",
                format!("{start}{exit}{size} -1.5\n{packed}").repeat(2) + "0 0\n",
                2,
            ),
            (
                "cases rows cols n start exit walls",
                "3\n".to_owned()
                    + &format!("{size} {}\n{start}{exit}{}", walls.len(), walls.concat()).repeat(3),
                3,
            ),
            ("grid exit starts", format!("{digits:?} {exit}{start}"), 1),
        ] {
            let reader = reader.clone().layout(layout).unwrap();
            let read: Vec<Maze> =
                reader.read(text.as_bytes()).map(|reading| reading.unwrap().into_maze()).collect();
            assert_eq!(read, vec![plain.maze(); mazes], "{layout}");
        }
    }
}

#[test]
fn layouts_that_make_no_sense_are_refused() {
    for layout in [
        "",
        "grid grid",
        "rows grid",
        "size walls",
        "n walls size",
        "size cases grid",
        "starts grid",
        "size grod",
    ] {
        assert!(Reader::new().layout(layout).is_err(), "{layout}");
    }
}

#[test]
fn inputs_that_do_not_fit_their_layout_are_refused() {
    for (layout, text, cause) in [
        ("cases size grid", "2\n2\ns.\n.e\n", "1 of its 2 cases"),
        ("cases size grid", "1\n2\ns.\n.e\n2\n", "follows the last"),
        ("size n walls", "4 99999999999\n1 1", "the input ends"),
        ("size n walls", "99999999999 0", "limit"),
        ("start exit size grid", "1 1 2 2 2\n..\n..", "--base 1"),
        ("grid size", "[\"..\",\"..\"] 3", "given as 3x3"),
    ] {
        let (_, message) = fault_with(&Reader::new().layout(layout).unwrap(), text);
        assert!(message.contains(cause), "{message}");
    }
}
