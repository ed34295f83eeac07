use std::io::Cursor;
use std::ops::ControlFlow;

use mazeways::front::{JudgeOptions, check_rereading, verdict_json, verdict_lines};
use mazeways::{
    Board, Budget, Cell, Coordinates, Error, Grid, Judge, Language, Maze, Question, Setting,
    Spelling, Style, Unit,
};

use crate::plain::Plain;
use crate::random::Random;

const STYLES: [Style; 9] = [
    Style::Cells,
    Style::Arrows,
    Style::Moves,
    Style::Board,
    Style::Chess,
    Style::Json,
    Style::Compass,
    Style::Words,
    Style::BoardJson,
];

pub(crate) fn written(paths: &[Vec<Cell>], grid: &Grid, spelling: &Spelling) -> String {
    let mut text = Vec::new();
    paths.iter().for_each(|path| spelling.write_path(&mut text, grid, path).unwrap());
    String::from_utf8(text).unwrap()
}

/// `right`, or the reason.
pub(crate) fn said(judge: &Judge, questions: &[Question], answer: impl AsRef<[u8]>) -> String {
    let verdict = judge.check(questions, &mut answer.as_ref()).unwrap();
    verdict.figure().unwrap();
    verdict.reason().unwrap_or("right").to_owned()
}

pub(crate) fn cases(seeds: u64) -> impl Iterator<Item = (Random, Plain, Vec<Vec<Cell>>)> {
    (0..seeds).map(Random::new).filter_map(|mut random| {
        let plain = random.small();
        let paths = plain.first_paths(61, false);
        (paths.len() <= 60).then_some((random, plain, paths))
    })
}

#[test]
fn every_spelling_of_a_right_listing_is_right() {
    for (mut random, plain, paths) in cases(700) {
        let maze = plain.maze();
        let coordinates =
            Coordinates::default().one_based(random.percent(50)).column_first(random.percent(50));
        let cells = Spelling::default();
        let adjusted = [
            cells.clone().with_start(),
            cells.clone().join("\n"),
            cells.cell("<{c} {r}>").unwrap().join(" then "),
        ];
        for spelling in Style::ALL.iter().copied().map(Spelling::new).chain(adjusted) {
            let spelling = spelling.coordinates(coordinates);
            let text = written(&paths, maze.grid(), &spelling);
            let questions = [Question::Paths(maze.paths()), Question::Paths(maze.paths())];
            assert_eq!(
                said(&Judge::new().spelling(&spelling), &questions, text.repeat(2)),
                "right",
                "{plain:?}\n{text}"
            );
        }
    }
}

#[test]
fn a_path_missing_twice_or_out_of_order_is_named() {
    for (mut random, plain, paths) in cases(1500).filter(|case| case.2.len() > 1) {
        let (maze, at) = (plain.maze(), random.within(1..=paths.len() - 1));
        let judge = |judge: Judge, paths: &[Vec<Cell>]| {
            said(
                &judge,
                &[Question::Paths(maze.paths())],
                written(paths, maze.grid(), &Spelling::default()),
            )
        };
        let (mut fewer, mut more, mut swapped) = (paths.clone(), paths.clone(), paths.clone());
        let gone =
            written(&[fewer.remove(random.within(0..=at))], maze.grid(), &Spelling::default());
        more.insert(at + 1, paths[random.within(0..=at)].clone());
        swapped.swap(at, random.within(0..=at - 1));
        for judge_of in [Judge::new, || Judge::new().any_order()] {
            let reason = judge(judge_of(), &fewer);
            assert!(reason.contains("missing") && reason.ends_with(gone.trim()), "{reason}");
            let reason = judge(judge_of(), &more);
            assert!(
                reason.starts_with(&format!("line {}: this path is there twice", at + 2)),
                "{reason}"
            );
        }
        assert!(judge(Judge::new(), &swapped).contains("out of order"));
        assert_eq!(judge(Judge::new().any_order(), &swapped), "right");
        assert_eq!(
            judge(Judge::new().skip(at.into()).limit(3), &paths[at..paths.len().min(at + 3)]),
            "right"
        );
        assert_ne!(
            judge(Judge::new().skip(at.into()).any_order(), &paths[at - 1..paths.len() - 1]),
            "right"
        );
    }
}

#[test]
fn a_route_is_right_just_if_it_is_a_shortest_path() {
    for (mut random, plain, paths) in cases(1000) {
        let maze = plain.maze();
        let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
        let lengths = || paths.iter().map(Vec::len);
        for path in &paths {
            let mut changed = path.clone();
            let at = random.within(1..=path.len());
            match random.within(0..=2) {
                0 => changed.insert(at, random.cell(rows, cols)),
                1 if at < path.len() => changed[at] = random.cell(rows, cols),
                _ if at < path.len() => drop(changed.remove(at)),
                _ => {}
            }
            for walk in [path, &changed] {
                let text =
                    written(std::slice::from_ref(walk), maze.grid(), &Spelling::new(Style::Json));
                for (question, best) in [
                    (Question::Route(&maze), lengths().min()),
                    (Question::LongestOf(maze.paths()), lengths().max()),
                ] {
                    let is_right = paths.contains(walk) && Some(walk.len()) == best;
                    assert_eq!(
                        said(&Judge::new(), &[question], &text) == "right",
                        is_right,
                        "{plain:?}\n{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn each_fault_has_its_place_and_cause() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    for (answer, reason) in [
        ("\n\n(0,1)(1,1)(1,0)", "line 3, cell 3: (1,0) is a wall"),
        ("(0,1)(1,2)(2,2)", "line 1, cell 2: there is no legal move from (0,1) to (1,2)"),
        ("RDUR", "line 1, move 3: (0,1) is visited twice"),
        ("RU", "line 1, move 2: this move leaves the grid"),
        ("(0,1)(0,2)(0,3)", "line 1, cell 3: (0,3) is outside the 3x3 grid"),
        ("(0,1)(-1,1)", "line 1, cell 2: (-1,1) is outside the grid"),
        ("RRDDL", "line 1, move 5: the path goes on after the exit (2,2)"),
        ("(0, 0)\n(0, 1)\n(1, 1)", "line 3, cell 3: the path ends at (1,1), which is not an exit"),
        ("0 1 2\n. . 3\n. . 5", "line 3, step 4: 4 is missing from the board"),
        ("2 3 4\n. . 5\n. . 6", "line 1, step 1: 1 is missing from the board"),
        ("0 1 2\n. . 3", "line 2, cell 1: the board ends after 2 of its 3 rows"),
        ("[[0,0],[0,1],[0,2],[1,2],[2,2]", "line 1, cell 6: the list is never closed"),
        (
            "(0,1)(0,2)(1,2)(2,2) oops",
            "line 1, cell 5: `oops` cannot be read as cells, moves, chess squares or a board; --cell and --join describe another spelling",
        ),
        ("RRDD\nRDRD", "line 2: the answer is already complete, but `RDRD` follows it"),
        ("", "no path was given, but one exists, such as (0,1)(0,2)(1,2)(2,2)"),
    ] {
        assert_eq!(said(&Judge::new(), &[Question::Route(&maze)], answer), reason);
    }
}

#[test]
fn answers_as_programs_write_them() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let utf16: Vec<u8> = "\u{feff}RRDD\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(said(&Judge::new(), &[Question::Route(&maze)], utf16), "right");
    for answer in [
        "\u{feff}r r d d\r",
        "[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]",
        "[\n [\n  0,\n  1\n ],\n [0, 2], [1, 2],\n [2, 2]\n]",
        "0,0 -> 0,1 -> 0,2 -> 1,2 -> 2,2",
        "（0，1）（0，2）（1，2）（2，2）",
        "1 2 3\n0 0 4\n0 0 5",
        "0 0\n0 1\n0 2\n1 2\n2 2",
        "[[0, 1, 2], [-1, -1, 3], [-1, -1, 4]]",
        "[[1 2 3]\n [0 0 4]\n [0 0 5]]",
        "[0, 1, 2]\n[-1, -1, 3]\n[-1, -1, 4]",
        "S 1 2\n# . 3\n. . 4",
    ] {
        assert_eq!(said(&Judge::new(), &[Question::Route(&maze)], answer), "right", "{answer}");
    }
}

#[test]
fn no_answer_panics_or_fails() {
    let (maze, board): (Maze, _) = ("s.\n.e".parse().unwrap(), Board::new(3, 4).unwrap());
    let pieces = [
        "(",
        ")",
        "[",
        "]",
        ",",
        " ",
        "\n",
        "0",
        "1",
        "2",
        "-",
        "R",
        "D",
        "U",
        "a",
        ".",
        "(0,1)",
        "(1,1)",
        "é",
        "0 1\n",
        "0 1 2 3\n",
        "9223372036854775807",
    ];
    for mut random in (0..20_000).map(Random::new) {
        let text: String = (0..random.within(0..=9))
            .map(|_| pieces[random.within(0..=pieces.len() - 1)])
            .collect();
        for question in [
            Question::Paths(maze.paths()),
            Question::Tour(board.tours()),
            Question::CountByLength(maze.paths().length(9)),
        ] {
            // Headings such as `1.` or `a` claim nothing.
            let is_empty = !text.contains(['D', 'R', 'U', 'é']) && !text.contains("2 3");
            let may_be_right = is_empty && matches!(question, Question::CountByLength(_))
                || text.contains('\n') && text.contains(['D', '1']);
            assert!(said(&Judge::new(), &[question], &text) != "right" || may_be_right, "{text:?}");
        }
    }
}

#[test]
fn tours_in_every_style_and_from_any_square() {
    let holed = Board::from_grid(&Grid::from_fn(3, 3, |cell| cell != Cell::new(1, 1)).unwrap());
    for board in
        [Board::new(5, 6).unwrap(), Board::new(3, 4).unwrap(), Board::new(1, 1).unwrap(), holed]
    {
        let start = Cell::new(board.rows() - 1, 0);
        let tours = board.tours().starting_at(start);
        for style in STYLES {
            let mut text = Vec::new();
            tours.find().unwrap().unwrap().write(&mut text, &Spelling::new(style)).unwrap();
            for question in [Question::Tour(tours.clone()), Question::Tour(board.tours())] {
                assert_eq!(said(&Judge::new(), &[question], &text), "right", "{board:?} {style:?}");
            }
        }
    }
    let board = Board::new(3, 4).unwrap();
    let tour = "(0,0)(1,2)(2,0)(0,1)(1,3)(2,1)(0,2)(1,0)(2,2)(0,3)(1,1)(2,3)";
    let judge = |tours, answer| said(&Judge::new(), &[Question::Tour(tours)], answer);
    assert_eq!(judge(board.tours().starting_at(Cell::new(0, 0)), &tour[5..]), "right");
    assert!(judge(board.tours(), &tour[..55]).ends_with("(2,3) is missing"));
    assert!(judge(board.tours().closed(), tour).contains("not closed"));
    assert!(judge(board.tours().starting_at(Cell::new(1, 0)), tour).contains("the start is (1,0)"));
    assert_eq!(judge(board.tours().closed(), ""), "right");
    let ring = Board::from_grid(&Grid::from_fn(3, 3, |cell| cell != Cell::new(1, 1)).unwrap());
    let closed = Question::Tour(ring.tours().closed().starting_at(Cell::new(0, 0)));
    assert_eq!(said(&Judge::new(), &[closed], "(1,2)(2,0)(0,1)(2,2)(1,0)(0,2)(2,1)(0,0)"), "right");
}

#[test]
fn numbers_in_text_and_json() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let starts = [Cell::new(0, 0), Cell::new(1, 0)];
    for (question, right, wrong) in [
        (Question::Count(maze.paths()), ["4", "\"4\"\n"], "4 4"),
        (Question::CountByLength(maze.paths()), ["5 3\n7 1", r#"{"7":"1","5":"3"}"#], "7 1\n5 3"),
        (
            Question::CountByCell(maze.paths()),
            ["4 4 2\n0 3 3\n0 2 4", "[[4,4,2],[0,3,3],[0,2,4]]"],
            "4 4 2",
        ),
        (Question::Distances(&maze, &starts), ["5\n-1", "[5,null]"], "5 0"),
    ] {
        let judge = |answer| said(&Judge::new(), std::slice::from_ref(&question), answer);
        assert_eq!(right.map(judge), ["right"; 2]);
        assert_ne!(judge(wrong), "right");
    }
}

#[test]
fn an_endless_line_is_judged() {
    let maze: Maze = "s.\n.e".parse().unwrap();
    let verdict = Judge::new().check(&[Question::Paths(maze.paths())], &mut std::io::repeat(b'R'));
    assert!(verdict.unwrap().reason().unwrap().contains("outside"));
}

#[test]
fn a_hint_has_the_settings_that_make_an_answer_right() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let starts = [maze.start()];
    let settings = |question, answer: &str| {
        let verdict = Judge::new().check_and_hint(&[question], &mut Cursor::new(answer)).unwrap();
        verdict.hint().map(|hint| hint.alternatives().concat())
    };
    let route = |answer| settings(Question::Route(&maze), answer);
    assert_eq!(route("RRDD"), None);
    assert_eq!(route("DDRR"), None);
    assert_eq!(
        route("(2,1)(3,1)(3,2)(3,3)"),
        Some(vec![Setting::ColumnFirst(true), Setting::OneBased(true)])
    );
    let listing = |answer| settings(Question::Paths(maze.paths()), answer);
    assert_eq!(listing("RDDR\nRDRD\nRRDD\nRRDLDR"), Some(vec![Setting::Order("DLRU".into())]));
    assert_eq!(listing("RDDR\nRRDD\nRDRD\nRRDLDR"), Some(vec![Setting::AnyOrder]));
    let in_moves = Some(vec![Setting::Unit(Unit::Moves)]);
    assert_eq!(settings(Question::Distances(&maze, &starts), "4"), in_moves);
    assert_eq!(settings(Question::Count(maze.paths().max_length(4)), "3"), in_moves);
}

#[test]
fn the_input_is_read_again_only_for_a_wrong_answer_and_once_for_each_numbering() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let (given, swapped) = ([Cell::new(0, 1)], [Cell::new(1, 0)]);
    for (answer, readings, hint) in [("4", 0, None), ("-1", 3, Some("it would be right with --xy"))]
    {
        let mut read = 0;
        let reread = |coordinates: Coordinates| {
            read += 1;
            (coordinates.cell(0, 1) == Some(swapped[0]))
                .then(|| vec![Question::Distances(&maze, &swapped)])
        };
        let questions = [Question::Distances(&maze, &given)];
        let verdict =
            check_rereading(&Judge::new(), &questions, &mut Cursor::new(answer), reread).unwrap();
        assert_eq!((read, verdict.hint().map(ToString::to_string).as_deref()), (readings, hint));
    }
}

#[test]
fn the_judge_can_be_stopped_within_one_long_line() {
    let cells = 140_000;
    let maze = Maze::corner_to_corner(Grid::open(1, cells).unwrap());
    let route = [(0..cells).map(|col| Cell::new(0, col)).collect()];
    let stops = |question, answer: &str, what: &'static str| {
        let budget = Budget::new().watch(move |progress| match progress.what.to_string() == what {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        let verdict = Judge::new().budget(&budget).check(&[question], &mut answer.as_bytes());
        matches!(verdict, Err(Error::GaveUp(_)))
    };
    for style in STYLES {
        let answer = written(&route, maze.grid(), &Spelling::new(style));
        assert!(stops(Question::Route(&maze), &answer, "cells judged"), "{style:?}");
    }
    let lengths: String = (1..=cells).rev().map(|length| format!("{length} ")).collect();
    assert!(stops(Question::DistanceField(&maze), &lengths, "numbers judged"));
}

#[test]
fn an_owned_verdict_outlives_its_maze() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let verdict = Judge::new().check(&[Question::Route(&maze)], &mut "DD".as_bytes()).unwrap();
    let figure = format!("{:?}", verdict.figure().unwrap());
    let owned = verdict.into_owned();
    drop(maze);
    assert_eq!(owned.to_string(), "wrong: line 1, move 1: (1,0) is a wall");
    assert_eq!(format!("{:?}", owned.figure().unwrap()), figure);
}

#[test]
fn a_verdict_keeps_its_first_word_and_its_keys_in_chinese() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let judge = |answer| {
        let questions = [Question::Paths(maze.paths())];
        Judge::new().check_and_hint(&questions, &mut Cursor::new(answer)).unwrap()
    };
    let chinese = |answer| verdict_lines(&judge(answer)).in_language(Language::Chinese).to_string();
    assert_eq!(chinese("RRDD\nRRDLDR\nRDRD\nRDDR"), "right");
    assert_eq!(chinese("DD"), "wrong: 第 1 行，第 1 步：(1,0) 是墙");
    assert!(chinese("banana").starts_with("unreadable: 第 1 行：无法识别 `banana`"));
    assert!(
        chinese("RRDD\nRDRD\nRDDR").ends_with("\n建议：如果搜索从不向左走，得到的正是这个答案")
    );
    assert!(chinese("RDDR\nRDRD\nRRDD\nRRDLDR").contains("如果加上 --order DLRU，"));
    assert_eq!(
        verdict_json(&judge("DD"), Language::Chinese),
        r#"{"right":false,"outcome":"wrong","reason":"第 1 行，第 1 步：(1,0) 是墙"}"#
    );
}

#[test]
fn options_give_the_judge_and_its_question() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    for (json, answer) in [
        (r#"{"skip":"1","limit":2,"any-order":true}"#, "RDDR\nRRDLDR"),
        (r#"{"question":"count","modulo":3}"#, "1"),
        (r#"{"question":"distances","if-none":"no way"}"#, "(1,0): no way\n(0,0): 5"),
        (r#"{"question":"distances","if-none":"0"}"#, "Case 10: 5\nCase 11: 0"),
    ] {
        let options: JudgeOptions = serde_json::from_str(json).unwrap();
        let starts = [Cell::new(0, 0), Cell::new(1, 0)];
        let question = options.about_maze(&maze, maze.paths(), &starts, None);
        assert_eq!(said(&options.judge(Judge::new()), &[question], answer), "right", "{json}");
    }
}
