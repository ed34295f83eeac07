//! Answers as programs really print them: with labels and remarks, as marked mazes, as source code.

use mazeways::{Board, Cell, Judge, Maze, Question, Reader, Role, Spelling, Style};

use crate::judging::{cases, said, written};

fn stars() -> Maze {
    "s..\n*..\n..e".parse().unwrap()
}

#[track_caller]
fn assert_said(questions: &[Question], answers: &[(&str, &str)]) {
    for (answer, reason) in answers {
        assert_eq!(said(&Judge::new(), questions, answer), *reason, "{answer}");
    }
}

#[test]
fn a_route_in_every_dress() {
    let maze = stars();
    for answer in [
        "EESS",
        "e, e, s, s",
        "E E S S",
        "right, right, down, down.",
        "(0,1)(0,2)(1,2)(2,2).",
        "Right -> Right -> Down -> Down",
        "['east', 'east', 'south', 'south']",
        "[\"R\",\"R\",\"D\",\"D\"]",
        "YES\n5\nRRDD",
        "Yes 5 RRDD",
        "5 right right down down",
        "Case #1: 5\n(0,1)(0,2)(1,2)(2,2)",
        "Shortest path: RRDD\nIt takes 4 moves.",
        "Length 5: RRDD",
        "Path 1 RRDD",
        "['s', '+', '+']\n['*', '.', '+']\n['.', '.', 'e']",
        "path = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]",
        "Solution 1\n0 1 2\n. . 3\n. . 4",
        "1: (0,1)\n2: (0,2)\n3: (1,2)\n4: (2,2)",
        "[[0, 1, 2], [None, None, 3], [None, None, 4]]",
        "s>v\n*.v\n..e",
        "ooo\n*.o\n..o",
        "s+x\n*+x\n.+e",
        "111\n001\n001",
        "5\n1 1 1\n0 0 1\n0 0 1",
    ] {
        let verdict = said(&Judge::new(), &[Question::Route(&maze)], answer);
        assert_eq!(verdict, "right", "{answer}");
    }
}

#[test]
fn what_is_said_about_a_route_is_judged() {
    let (maze, shut): (_, Maze) = (stars(), "s*\n*e".parse().unwrap());
    assert_said(
        &[Question::Route(&maze)],
        &[
            ("YES\n6\nRRDD", "line 2: the length of the path is 5, not 6"),
            ("Length 6: RRDD", "line 1: the length of the path is 5, not 6"),
            ("RRDD (4 cells)", "line 1: the length of the path is 5, not 4"),
            ("RRDD\nsteps: 9", "line 2: the length of the path is 5, not 9"),
            (
                "NO",
                "line 1: the answer says that there is no path, but one exists, such as (0,1)(0,2)(1,2)(2,2)",
            ),
            ("s.+\n*.+\n..e", "line 1: the marks have a gap after (0,0): (0,1) is not marked"),
            ("s++\n*.+\n+.e", "line 3: the marks are not one path: (2,0) is left over"),
            ("s..\n*..\n..e", "line 1: no cell is marked between (0,0) and the exit (2,2)"),
        ],
    );
    assert_said(
        &[Question::AnyOf(maze.paths())],
        &[("7\nRRDLDR", "right"), ("s++\n*++\n.+e", "right")],
    );
    assert_said(
        &[Question::Route(&shut)],
        &[("No", "right"), ("YES", "line 1: the answer says yes, but there is no path")],
    );
    assert_said(
        &[Question::Route(&shut), Question::Route(&maze), Question::Route(&shut)],
        &[("NO\nYES\n5\nRRDD\nNO", "right"), ("YES\nRRDD", "right")],
    );
}

#[test]
fn a_mark_is_told_from_the_symbols_of_the_input() {
    let judge = |maze: &str, answer| {
        let reader = Reader::new().symbol(Role::Wall, "#").unwrap();
        let reading = reader.read(maze.as_bytes()).next().unwrap().unwrap();
        said(&Judge::new().symbols_of(&reading), &[Question::Route(reading.maze())], answer)
    };
    assert_eq!(judge("S..E", "S##E"), "right");
    assert_eq!(judge("#S  E#", "#S..E#"), "right");
    assert_eq!(judge(" S\n E\n# ", " S\n E\n# "), "right");
    assert_ne!(judge("SE", "S 11"), "right");
    for copy in ["S..E", "RRRR", "SEEE", "oops"] {
        assert_ne!(judge("S..E", copy), "right");
    }
    assert_eq!(judge("S#E\n...", "S+E\n..."), "line 1: (0,1) is marked, but is a wall");
}

#[test]
fn marked_mazes_are_judged_in_any_order() {
    for (_, plain, mut paths) in cases(400) {
        let maze = plain.maze();
        let judge = |paths: &[Vec<Cell>]| {
            let text = written(paths, maze.grid(), &Spelling::new(Style::Maze));
            said(&Judge::new().any_order(), &[Question::Paths(maze.paths())], text)
        };
        paths.reverse();
        assert_eq!(judge(&paths), "right", "{plain:?}");
        if paths.pop().is_some() {
            assert!(judge(&paths).contains("missing"), "{plain:?}");
        }
    }
}

#[test]
fn labels_and_totals_around_listings() {
    for (mut random, plain, paths) in cases(600) {
        let maze = plain.maze();
        let style = Style::ALL[random.within(0..=Style::ALL.len() - 1)];
        let label = ["Path #: ", "#: ", "Solution #:\n", "#. "][random.within(0..=3)];
        let label = if mazeways::front::has_rows(style) { "Path #\n" } else { label };
        let line = |(number, path): (usize, &Vec<Cell>)| {
            label.replace('#', &number.to_string())
                + &written(std::slice::from_ref(path), maze.grid(), &Spelling::new(style))
        };
        if paths.iter().any(|path| path.len() == 1) {
            continue;
        }
        let listing: String = (1..).zip(&paths).map(line).collect();
        let form =
            ["Total: #\n", "# paths\n", "Found # ways.\n", "共有#条路径\n"][random.within(0..=3)];
        let is_first = random.percent(50);
        let answer = |total: usize| {
            let total = form.replace('#', &total.to_string());
            if is_first { total + &listing } else { listing.clone() + &total }
        };
        let questions = [Question::Paths(maze.paths()), Question::Paths(maze.paths())];
        let (right, wrong) = (answer(paths.len()), answer(paths.len() + 1));
        assert_eq!(said(&Judge::new(), &questions, right.repeat(2)), "right", "{plain:?}\n{right}");
        let reason = said(&Judge::new(), &questions[..1], &wrong);
        let expected = format!("the total is {}, not {}", paths.len(), paths.len() + 1);
        assert!(reason.ends_with(&expected), "{plain:?}\n{wrong}{reason}");
    }
}

#[test]
fn numbers_after_labels() {
    let maze = stars();
    let counts = [Question::Count(maze.paths()), Question::Count(maze.paths())];
    assert_said(
        &counts,
        &[("Case #1: 4\nCase #2: 4", "right"), ("There are 4 paths.\n2: 4", "right")],
    );
    assert_said(&counts[..1], &[("Total = 5", "line 1: the number of paths is 4, not 5")]);
    for hedged in ["not 4", "at least 4 paths", "It isn't 4."] {
        assert_ne!(said(&Judge::new(), &counts[..1], hedged), "right", "{hedged}");
    }
    assert_said(&[Question::CountByLength(maze.paths())], &[("5: 3\n7: 1", "right")]);
    assert_said(&[Question::Distances(&maze, &[maze.start()])], &[("Length: 5", "right")]);
}

#[test]
fn boards_as_the_textbook_and_source_code_have_them() {
    let board = Board::new(3, 4).unwrap();
    assert_said(
        &[Question::Tour(board.tours())],
        &[
            ("int b[3][4] = {\n {1,4,7,10},\n {12,9,2,5},\n {3,6,11,8}\n};", "right"),
            ("new int[][]{{1,4,7,10},{12,9,2,5},{3,6,11,8}}", "right"),
            ("array([[ 0, 3, 6, 9],\n [11, 8, 1, 4],\n [ 2, 5, 10, 7]], dtype=int32)", "right"),
            ("board =\n((1,4,7,10), (12,9,2,5), (3,6,11,8))", "right"),
        ],
    );
    for (answer, steps) in [
        ("1 4 7 10\n0 9 2 5\n3 6 11 8", 11),
        ("1 4 0 0\n0 0 2 5\n3 0 0 0", 5),
        ("0 3 -1 -1\n-1 -1 1 4\n2 -1 -1 -1", 5),
    ] {
        for tours in [board.tours(), board.tours().starting_at(Cell::new(0, 0))] {
            let reason = said(&Judge::new(), &[Question::Tour(tours)], answer);
            assert!(reason.contains(&format!("after {steps} of the 12 squares")), "{reason}");
        }
    }
}
