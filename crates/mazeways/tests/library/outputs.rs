//! Whole outputs of programs: each right one passes, and none passes once it is spoilt.

use std::io::Cursor;

use mazeways::{
    Board, Cause, Cell, Grid, Judge, Maze, Outcome, Question, Reader, Role, Spelling, Unit, Verdict,
};

use crate::judging::{cases, written};
use crate::plain::Plain;
use crate::random::Random;

const MARKS: [char; 4] = ['«', '»', '‹', '›'];

fn outputs() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("outputs.txt").split("\n%% ").skip(1).map(|output| {
        let (name, text) = output.split_once('\n').unwrap();
        (name.split_once(',').unwrap().0, text)
    })
}

fn verdict(questions: &[Question], answer: &str) -> Verdict<'static> {
    let mut answer = Cursor::new(answer.replace(MARKS, ""));
    let verdict = Judge::new().check_and_hint(questions, &mut answer).unwrap();
    verdict.figure().unwrap();
    verdict.into_owned()
}

/// The verdicts on `answer` as one to each question of this `kind`.
fn verdicts(kind: &str, answer: &str) -> Vec<Verdict<'static>> {
    let [maze, shut]: [Maze; 2] = ["s..\n*..\n..e", "s*\n*e"].map(|it| it.parse().unwrap());
    let (board, starts) = (Board::new(3, 4).unwrap(), [Cell::new(0, 0)]);
    let all = |maze, tours| {
        [
            ("paths", Question::Paths(Maze::paths(maze))),
            ("count", Question::Count(Maze::paths(maze))),
            ("route", Question::Route(maze)),
            ("distance", Question::Distances(maze, &starts)),
            ("tour", Question::Tour(tours)),
        ]
    };
    let questions =
        if kind == "no" { all(&shut, board.tours().closed()) } else { all(&maze, board.tours()) };
    let asked = questions.into_iter().filter(|it| it.0 == kind || ["no", "any"].contains(&kind));
    asked.map(|(_, question)| verdict(&[question], answer)).collect()
}

/// Fails with every answer whose outcome is not `expected`.
#[track_caller]
fn assert_all<'k>(answers: impl Iterator<Item = (&'k str, String)>, expected: &[Outcome]) {
    let (mut faults, mut judged) = (String::new(), 0);
    for (kind, answer) in answers {
        for verdict in verdicts(kind, &answer) {
            judged += 1;
            if !expected.contains(&verdict.outcome()) {
                faults += &format!("\n{kind}: {answer:?}\n    {verdict}");
            }
        }
    }
    assert!(faults.is_empty() && judged > 0, "{faults}");
}

/// `text` with each of its marked spans in turn replaced.
fn edited(text: &str, marks: [char; 2], edit: fn(&str) -> String) -> Vec<String> {
    let replace = |(at, mark): (usize, &str)| {
        let (span, rest) = text[at + mark.len()..].split_once(marks[1]).unwrap();
        [&text[..at], &edit(span), rest].concat()
    };
    text.match_indices(marks[0]).map(replace).collect()
}

/// A walk with one step changed.
fn spoilt(walk: &str) -> String {
    let changes = [
        ("(1,2)", "(1,0)"),
        ("(1, 2)", "(1, 0)"),
        ("right", "left"),
        ("2", "1"),
        ("R", "L"),
        ("下", "上"),
        ("↓", "↑"),
        ("v", "^"),
        ("+", "."),
    ];
    let (from, to) = changes.into_iter().find(|change| walk.contains(change.0)).unwrap();
    walk.replacen(from, to, 1)
}

#[test]
fn each_output_is_right() {
    assert_all(outputs().map(|(kind, text)| (kind, text.to_owned())), &[Outcome::Right]);
}

#[test]
fn no_output_is_right_once_a_walk_or_a_number_is_changed_or_removed() {
    let changed = outputs().flat_map(|(kind, text)| {
        let numbers = edited(text, ['«', '»'], |it| (it.parse::<u8>().unwrap() + 10).to_string());
        let walks = [spoilt, |_: &str| String::new()].map(|edit| edited(text, ['‹', '›'], edit));
        // This output has its route twice.
        let walks = walks.concat().into_iter().filter(|it| !it.contains("Path: \nDirections"));
        numbers.into_iter().chain(walks).map(move |answer| (kind, answer))
    });
    assert_all(changed, &[Outcome::Wrong, Outcome::Unreadable]);
    let denials = outputs().filter(|it| it.0 == "no").map(|(_, text)| ("any", text.to_owned()));
    assert_all(denials, &[Outcome::Wrong]);
}

#[test]
fn a_line_that_is_not_understood_leaves_an_output_unreadable() {
    let lines = [
        "Segmentation fault (core dumped)",
        "*** stack smashing detected ***",
        "Exception in thread \"main\" java.lang.StackOverflowError",
        "Process finished with exit code 139",
        "段错误",
        "This is not a path",
        "@@ 1 @@ ?",
        "banana",
    ];
    let with_line = outputs().flat_map(|(kind, text)| {
        let around = move |line| [format!("{line}\n{text}"), format!("{text}\n{line}")];
        lines.into_iter().flat_map(around).map(move |answer| (kind, answer))
    });
    assert_all(with_line, &[Outcome::Unreadable]);
}

#[test]
fn a_number_is_a_count_only_among_words_that_announce_one() {
    let answers = [
        "不是 4",
        "Wrong 4",
        "Segmentation fault (line 4)",
        "Error: 4",
        "errno = 4",
        "not 4",
        "at least 4 paths",
        "大约4条路径",
        "没有4条路径",
        "count != 4",
        "count > 4",
        "~4",
        "4?",
        "4+",
        "Path 4",
        "第4条路径",
        "Length: 4",
        "4 ms",
        "Size: 4",
        "exit code 4",
        "4 bananas",
        "hello 4",
        "There aren't 4 paths",
        "1\n4",
        "=== 4 bananas ===",
    ];
    assert_all(answers.into_iter().map(|it| ("count", it.to_owned())), &[Outcome::Unreadable]);
    let answers = ["not impossible", "No error", "not sure", "File not found", "Maze not found"];
    assert_all(answers.into_iter().map(|it| ("no", it.to_owned())), &[Outcome::Unreadable]);
    let answers = ["Success", "There is a path", "Path found", "有解", "成功走出迷宫"];
    let shut: Maze = "s*\n*e".parse().unwrap();
    for answer in answers {
        assert_eq!(
            verdict(&[Question::Route(&shut)], answer).outcome(),
            Outcome::Wrong,
            "{answer}"
        );
    }
    let room = Maze::corner_to_corner(Grid::open(5, 5).unwrap());
    for answer in ["8,512 paths", "８５１２", "8512.0"] {
        assert!(verdict(&[Question::Count(room.paths())], answer).is_right(), "{answer}");
    }
}

#[test]
fn words_that_may_be_the_answer_are_not_passed_over() {
    let for_no_path = [
        "迷宫可以走通",
        "到达终点(2,2)",
        "The maze is passable",
        "Tour complete",
        "Knight visited all squares",
        "Cannot find the start",
        "Path 1:",
        "maze.exe 已停止工作",
        "Maze too large",
        "找不到迷宫",
    ];
    let others = [
        ("count", "Number of shortest paths: 4"),
        ("count", "最短路径有4条"),
        ("paths", "RRDD\nRRDLDR\nRDRD\nRDDR\n最短路径是第2条"),
        ("route", "迷宫最短路径长度为七\nRRDD"),
        ("paths", "Path 1: RRDD\nPath 2: RRDLDR\nPath 3: RDRD\nPath 4: RDDR\nPath 5:"),
        ("paths", "第1条\nRRDD\n第2条\nRRDLDR\n第3条\n第4条\nRDRD\n第5条\nRDDR"),
        ("paths", "RRDD\nRRDLDR\nRDRD\nRDDR\nPath 5:"),
        ("route", "找到第1条路径：RRDD\n找到第2条路径：\n请按任意键继续"),
        ("count", "4 cycles"),
        ("paths", "回路：\nRRDD\nRRDLDR\nRDRD\nRDDR"),
        ("tour", "No closed tour found"),
        ("route", "向右走2步\n向下走2步"),
        ("route", "入口->(0,1)->(0,2)->(1,2)->出口"),
    ];
    let answers = for_no_path.map(|answer| ("no", answer)).into_iter().chain(others);
    let said = answers.flat_map(|(kind, answer)| {
        verdicts(kind, answer).into_iter().map(move |said| (answer, said))
    });
    for (answer, said) in said {
        // A length that is missing is wrong, whatever the words say.
        let is_missing = said.reason().is_some_and(|reason| reason.contains("missing at the end"));
        assert!(said.outcome() == Outcome::Unreadable || is_missing, "{answer}: {said}");
    }
}

/// Holds each answer to its outcome, on a maze with this `wall`. In both, `/` ends a line.
#[track_caller]
fn assert_outcomes(kind: &str, (maze, wall): (&str, &str), answers: &[(Outcome, &[&str])]) {
    let (reader, maze) = (Reader::new().symbol(Role::Wall, wall).unwrap(), maze.replace('/', "\n"));
    let reading = reader.read(maze.as_bytes()).next().unwrap().unwrap();
    let (judge, maze) = (Judge::new().symbols_of(&reading), reading.maze());
    let starts = [maze.start()];
    let questions = [match kind {
        "route" => Question::Route(maze),
        "paths" => Question::Paths(maze.paths()),
        _ => Question::Distances(maze, &starts),
    }];
    let mut faults = String::new();
    for (outcome, answers) in answers {
        for answer in *answers {
            let said = judge.check(&questions, &mut answer.replace('/', "\n").as_bytes()).unwrap();
            if said.outcome() != *outcome {
                faults += &format!("\n{answer}: {said}");
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

const OPEN: (&str, &str) = ("0 0 0/1 0 0/0 0 0", "1");
const SHUT: (&str, &str) = ("0 1 0/1 0 0/0 0 0", "1");

#[test]
fn a_time_that_may_be_the_length_is_not_passed_over() {
    assert_outcomes(
        "route",
        SHUT,
        &[
            (Outcome::Right, &["Time: 3 ms", "No path/Time: 9", "Minimum time: -1", "耗时：0.5秒"]),
            (
                Outcome::Wrong,
                &["Minimum time: 9", "最短时间：9", "最少需要9秒", "Size of the path: 9"],
            ),
            (Outcome::Unreadable, &["Time: 9", "用时9秒", "需要9分钟", "Cells visited: 9"]),
        ],
    );
    assert_outcomes(
        "route",
        OPEN,
        &[
            (
                Outcome::Right,
                &[
                    "Minimum time: 4/RRDD",
                    "Shortest path found in 9 ms/RRDD",
                    "Path found in 2 seconds/RRDD",
                    "RRDD/Time: 2 s",
                    "RRDD/运行时间：9秒",
                ],
            ),
            (Outcome::Wrong, &["Minimum time: 9/RRDD", "RRDD/最少需要9秒"]),
            (Outcome::Unreadable, &["It takes 9 seconds/RRDD", "RRDD/到达终点用时9秒"]),
        ],
    );
    assert_outcomes(
        "distance",
        OPEN,
        &[
            (Outcome::Right, &["Minimum time: 5", "最短时间：5", "最少需要4秒", "5/Time: 9"]),
            (Outcome::Wrong, &["Minimum time: 9"]),
            (Outcome::Unreadable, &["Time: 5", "Cells visited: 5"]),
        ],
    );
}

#[test]
fn input_that_is_shown_again_is_not_the_answer() {
    for echo in [
        "Enter start: 0 0/Enter end: 2 2",
        "请输入起点：0 0/请输入终点：2 2",
        "Start: 0 0 End: 2 2",
        "Start: 0,0/Goal: 2,2",
        "Start cell: (0,0)/End cell: (2,2)",
        "请输入起点和终点：0 0 2 2",
        "Enter rows and columns: 3 3",
        "请输入迷宫大小：3 3",
    ] {
        for (kind, right, wrong) in [("route", "RRDD", "RRD"), ("distance", "5", "6")] {
            let [right, wrong] = [right, wrong].map(|answer| format!("{echo}/{answer}"));
            assert_outcomes(
                kind,
                OPEN,
                &[(Outcome::Right, &[&right]), (Outcome::Wrong, &[&wrong])],
            );
        }
    }
    assert_outcomes(
        "route",
        OPEN,
        &[
            (
                Outcome::Right,
                &[
                    "3/0 0 0/1 0 0/0 0 0/RRDD",
                    "3 3/0 0 0/1 0 0/0 0 0/RRDD",
                    "RRDD/0 0 0/1 0 0/0 0 0",
                    "Start: 0 0/0 1/0 2/1 2/End: 2 2",
                    "Enter start: Enter end: 1 2 3/0 0 4/0 0 5",
                ],
            ),
            (
                Outcome::Wrong,
                &["3/RRDD", "4/0 0 0/1 0 0/0 0 0/RRDD", "3/1 1 1/0 0 1/0 0 1", "0 0/2 2"],
            ),
            (Outcome::Unreadable, &["0 0/2 2/RRDD"]),
        ],
    );
    assert_outcomes(
        "route",
        SHUT,
        &[
            (Outcome::Right, &["No path/0 1 0/1 0 0/0 0 0", "3/0 1 0/1 0 0/0 0 0/无解"]),
            (Outcome::Wrong, &["2 1 2/1 0 2/0 0 2"]),
            (Outcome::Unreadable, &["无解/2 1 0/1 0 0/0 0 0", "(0,0)/No path"]),
        ],
    );
    assert_outcomes(
        "distance",
        OPEN,
        &[
            (Outcome::Right, &["dist[2][2] = 5", "step[2][2]=5", "dist[2, 2]: 5"]),
            (Outcome::Wrong, &["dist[5][5] = 2"]),
            (Outcome::Unreadable, &["3 3/5", "0 0 0/1 0 0/0 0 0/5"]),
        ],
    );
}

#[test]
fn an_answer_may_begin_on_the_line_of_a_prompt() {
    use Outcome::*;
    let [near, open, shut]: [Maze; 3] =
        ["s*\ne.", "s.\n.e", "s*\n*e"].map(|it| it.parse().unwrap());
    let (listing, count) =
        (|it| Question::Paths(Maze::paths(it)), |it| Question::Count(Maze::paths(it)));
    let starts = [near.start()];
    let answers = [
        (listing(&near), "(1,0)", Right),
        (listing(&near), "[(1, 0)]", Right),
        (listing(&near), "(1,1)", Wrong),
        (listing(&near), "(1,0)\n(1,0)", Wrong),
        (listing(&shut), "(1,0)", Wrong),
        (listing(&open), "(0,1)->(1,1)\n(1,0)->(1,1)", Right),
        (Question::Route(&near), "(1,0)", Right),
        (Question::Route(&open), "(0,0)->(1,1)", Wrong),
        (Question::Distances(&near, &starts), "2", Right),
        (count(&near), "1", Right),
        (count(&near), "1\nProcess finished with exit code 0", Right),
        (count(&open), "2", Right),
        (count(&shut), "0", Right),
        (count(&open), "1", Wrong),
    ];
    for prompt in
        ["Enter n: ", "请输入迷宫大小：", "Input the size: ", "n = ", "Enter n: Enter the maze: "]
    {
        for (question, answer, outcome) in &answers {
            let said = verdict(std::slice::from_ref(question), &format!("{prompt}{answer}"));
            assert_eq!(said.outcome(), *outcome, "{prompt}{answer}: {said}");
        }
    }
    // Here the numbers are the size.
    for (question, answer, outcome) in [
        (listing(&near), "Maze size: (2, 2)\n(1,0)", Right),
        (count(&near), "Enter n: 2\n1", Right),
        (count(&open), "Enter n: 2\n1", Wrong),
        (count(&open), "Enter n: 2\nEnter the maze:", Unreadable),
        (count(&open), "Enter rows: 2\nEnter columns: 2", Unreadable),
        (count(&open), "Size: 2", Unreadable),
    ] {
        assert_eq!(verdict(&[question], answer).outcome(), outcome, "{answer}");
    }
}

#[test]
fn steps_may_stand_among_the_numbers_of_the_maze() {
    assert_outcomes(
        "route",
        OPEN,
        &[
            (Outcome::Right, &["1 2 3/1 0 4/0 0 5", "2 3 4/1 0 5/0 0 6"]),
            (Outcome::Wrong, &["1 2 3/1 1 4/0 0 5", "1 0 0/2 0 0/3 4 5"]),
        ],
    );
    assert_outcomes(
        "route",
        ("1 1 1/0 1 1/1 1 1", "0"),
        &[(Outcome::Right, &["1 2 3/0 1 4/1 1 5"]), (Outcome::Wrong, &["1 2 3/0 1 5/1 1 6"])],
    );
}

#[test]
fn numbers_around_a_listing_are_not_called_wrong_on_a_guess() {
    let each =
        |form: &str| ["RRDD", "RRDLDR", "RDRD", "RDDR"].map(|it| form.replace('#', it)).join("/");
    let answers =
        [each("Found 1 path: #"), each("找到1条路径/#"), format!("0 0/2 2/{}", each("#"))];
    assert_outcomes(
        "paths",
        OPEN,
        &[
            (Outcome::Unreadable, &answers.each_ref().map(String::as_str)),
            (Outcome::Wrong, &[&format!("Found 1 path:/{}", each("#"))]),
        ],
    );
}

#[test]
fn a_length_that_names_its_unit_keeps_it() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    for unit in [Unit::Cells, Unit::Moves, Unit::Octile] {
        let (maze, starts) = (maze.clone().with_unit(unit), [maze.start()]);
        let said = |answer| verdict(&[Question::Distances(&maze, &starts)], answer);
        assert!(said("5 cells").is_right() && said("4 moves").is_right());
        for said in ["4 cells", "5 moves"].map(said) {
            assert!(said.outcome() == Outcome::Wrong && said.hint().is_none(), "{said}");
        }
    }
}

#[test]
fn a_length_is_not_taken_for_that_of_another_start() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let starts = [Cell::new(0, 0), Cell::new(0, 2)];
    let outcome = |answer| verdict(&[Question::Distances(&maze, &starts)], answer).outcome();
    assert_eq!(outcome("(0, 0): 5\n(0, 2): 3"), Outcome::Right);
    assert_eq!(outcome("Start 1: 5\nStart 2: 3"), Outcome::Right);
    assert_eq!(outcome("(0,2): 5\n(0,0): 3"), Outcome::Wrong);
    assert_eq!(outcome("(0,2): 3\n(0,0): 5"), Outcome::Right);
    assert_eq!(outcome("(0,0): 5\n(0,0): 3"), Outcome::Unreadable);
    assert_eq!(outcome("4 steps\n2 steps"), Outcome::Right);
    assert_eq!(outcome("5步\n3步"), Outcome::Right);
    assert_eq!(outcome("4 steps\n3 steps"), Outcome::Wrong);
}

#[test]
fn a_tour_that_is_called_closed_must_be_closed() {
    let board = Board::new(3, 10).unwrap();
    let cells = |tours: mazeways::Tours| Vec::from_iter(tours.find().unwrap().unwrap());
    let closed = cells(board.tours().closed());
    let from_corner = board.tours().starting_at(Cell::new(0, 0));
    let open = cells(from_corner.ending_at(Cell::new(0, 9)));
    let text = |cells: &[Cell]| String::from_iter(cells.iter().map(Cell::to_string));
    let questions = [Question::Tour(board.tours()), Question::Tour(board.tours())];
    for form in [
        "Closed tour found:\n#",
        "找到闭合巡游：#",
        "回路：\n#",
        "#\nThe tour is closed.",
        "# (closed)",
    ] {
        let outcome =
            |cells: &[Cell]| verdict(&questions[..1], &form.replace('#', &text(cells))).outcome();
        assert_eq!(outcome(&closed), Outcome::Right, "{form}");
        assert_eq!(outcome(&open), Outcome::Wrong, "{form}");
        let both = format!("{}\n{}", form.replace('#', &text(&closed)), text(&open));
        assert!(verdict(&questions, &both).is_right(), "{form}");
    }
    let returning = format!("Closed tour: {}{}", text(&closed), closed[0]);
    assert!(verdict(&questions[..1], &returning).is_right());
}

#[test]
fn a_path_may_be_printed_one_move_a_line() {
    for (mut random, plain, paths) in cases(300).filter(|case| case.2.iter().all(|it| it.len() > 2))
    {
        let (maze, form) =
            (plain.maze(), random.pick(&["A->B", "Move from A to B", "第1步：从A走到B"]));
        let line =
            |two: &[Cell]| form.replace('A', &two[0].to_string()).replace('B', &two[1].to_string());
        let mut lines = Vec::from_iter(paths.iter().flat_map(|path| path.windows(2).map(line)));
        let said = |lines: &[String]| verdict(&[Question::Paths(maze.paths())], &lines.join("\n"));
        assert!(said(&lines).is_right(), "{plain:?}\n{lines:?}\n{}", said(&lines));
        assert!(lines.pop().is_none() || !said(&lines).is_right(), "{plain:?}\n{lines:?}");
    }
    assert_eq!(
        verdicts("route", "(0,0)->(0,1)\n(0,1)->(0,2)\n(1,2)->(2,2)")[0].reason(),
        Some("line 3, move 3: this move begins at (1,2), but the one before it ends at (0,2)")
    );
    let through_walls = "Move from (0,0) to (0,1)\nMove from (0,1) to (1,1)";
    assert_eq!(verdicts("no", through_walls)[2].reason(), Some("line 1, move 1: (0,1) is a wall"));
}

#[test]
fn outputs_follow_one_another() {
    let maze: Maze = "s..\n*..\n..e".parse().unwrap();
    let shut: Maze = "s*\n*e".parse().unwrap();
    let listings = [&maze, &shut, &maze].map(|maze| Question::Paths(maze.paths()));
    let routes = [&maze, &shut, &maze].map(Question::Route);
    for (questions, one, none) in [
        (&listings, "RRDD «5»\nRRDLDR 7\nRDRD 5\nRDDR «5»\n«4»\n", "0\n"),
        (&listings, "«4»\n«5» RRDD\n7 RRDLDR\n5 RDRD\n5 RDDR\n", "0\n"),
        (&listings, "['RRDD', 'RRDLDR', 'RDRD', 'RDDR']\n---\n共«4»条\n", "无解\n共0条\n"),
        (&routes, "RRDD\nLength: «5»\n", "No path\n"),
        (&routes, "Length: «5»\nRRDD\n", "-1\n"),
        (&routes, "RRDD («4» moves)\n", ""),
    ] {
        let answer = [one, none, one].concat();
        let said = verdict(questions, &answer);
        assert!(said.is_right(), "{answer}{said}");
        for answer in edited(&answer, ['«', '»'], |_| "9".into()) {
            assert!(!verdict(questions, &answer).is_right(), "{answer}");
        }
    }
}

#[test]
fn a_list_may_be_longer_than_a_line_is_held() {
    let room = Maze::corner_to_corner(Grid::open(5, 5).unwrap());
    let mut listing = room.paths().list();
    let mut items = Vec::new();
    while let Some(path) = listing.next_path().unwrap() {
        let cells = path.iter().map(|cell| format!("( {} , {} )", cell.row, cell.col));
        items.push(format!("[{}]", Vec::from_iter(cells).join(", ")));
    }
    let (answer, questions) = (format!("[{}]", items.join(", ")), [Question::Paths(room.paths())]);
    assert!(answer.len() > 1 << 20 && verdict(&questions, &answer).is_right());
    let unclosed = verdict(&questions, &answer[..answer.len() - 1]);
    assert_eq!(unclosed.outcome(), Outcome::Unreadable);
}

#[test]
fn a_listing_in_another_order_is_told_the_path_that_it_lacks() {
    for (mut random, plain, mut paths) in cases(200).filter(|case| case.2.len() > 2) {
        let maze = plain.maze();
        let text = |paths: &[Vec<Cell>]| written(paths, maze.grid(), &Spelling::default());
        let gone = text(&[paths.remove(random.within(0..=paths.len() - 1))]);
        paths.reverse();
        let said = verdict(&[Question::Paths(maze.paths())], &text(&paths));
        let reason = said.reason().unwrap();
        assert!(reason.contains("missing") && reason.ends_with(gone.trim()), "{plain:?} {reason}");
    }
}

/// The search that marks a cell as it steps there, and so never its start.
fn with_start_unmarked(plain: &Plain, path: Vec<Cell>) -> Vec<Vec<Cell>> {
    let here = path[path.len() - 1];
    if plain.exits.contains(&here) {
        return vec![path];
    }
    let unmarked = plain.neighbours(here).filter(|next| !path[1..].contains(next));
    unmarked.flat_map(|next| with_start_unmarked(plain, [&path[..], &[next]].concat())).collect()
}

#[test]
fn a_start_that_is_never_marked_is_named() {
    let mut named = 0;
    for (_, plain, paths) in cases(300).filter(|case| case.1.cells().len() <= 12) {
        let (maze, mut found) = (plain.maze(), with_start_unmarked(&plain, vec![plain.start]));
        if found.len() == paths.len() || paths.is_empty() {
            continue;
        }
        let causes = |found: &[Vec<Cell>]| {
            let text = written(found, maze.grid(), &Spelling::default());
            let listed = verdict(&[Question::Paths(maze.paths())], &text);
            let counted = verdict(&[Question::Count(maze.paths())], &found.len().to_string());
            [listed, counted].map(|it| it.causes().contains(&Cause::StartUnmarked))
        };
        assert_eq!(causes(&found), [true; 2], "{plain:?}");
        found.pop();
        assert_eq!(causes(&found), [false; 2], "{plain:?}");
        named += 1;
    }
    assert!(named > 20, "{named}");
}

#[test]
fn no_mixture_of_outputs_panics() {
    let outputs: Vec<Vec<char>> = outputs().map(|it| it.1.chars().collect()).collect();
    for mut random in (0..1000).map(Random::new) {
        let mut answer = String::new();
        for _ in 0..random.within(1..=5) {
            let letters = &outputs[random.within(0..=outputs.len() - 1)];
            let from = random.within(0..=letters.len());
            answer.extend(letters[from..].iter().take(random.within(1..=30)));
        }
        for verdict in verdicts(random.pick(&["any", "no"]), &answer) {
            assert!(verdict.outcome() == Outcome::Wrong || verdict.causes().is_empty());
        }
    }
}
