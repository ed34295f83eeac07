//! A text with two readings is refused with advice that works, and an ordinary one is read.

use mazeways::{Cell, Ends, Error, Judge, Maze, Question, Reader, Role};

use crate::random::Random;
use crate::symbols::{fault_with, read, read_with};

/// A reader with the flags of `sentence`, as if they had been typed.
fn with(sentence: &str) -> Reader {
    sentence.split("--").skip(1).fold(Reader::new(), |reader, flag| {
        let (name, value) = flag.trim_end().split_once(' ').unwrap();
        let value = value.trim_matches('\'');
        match name {
            "wall" => reader.symbol(Role::Wall, value),
            "road" => reader.symbol(Role::Road, value),
            "start-mark" => reader.symbol(Role::Start, value),
            "exit-mark" => reader.symbol(Role::Exit, value),
            "cost" => reader.cost(value),
            "masks" => reader.masks(value),
            "layout" => reader.layout(value),
            "blocks" => Ok(reader.blocks(value.parse().unwrap())),
            "encoding" => Ok(reader.encoding(value.parse().unwrap())),
            _ => panic!("--{name}"),
        }
        .unwrap()
    })
}

/// Fails with every row for which `fault` has something to say.
fn check<T: Copy>(rows: &[T], fault: impl Fn(T) -> Option<String>) {
    let faults: Vec<_> = rows.iter().copied().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn differs(flags: &str, text: &str, meant: &str) -> Option<String> {
    let reader = with(flags);
    let found: Result<Vec<_>, Error> = reader.read(text.as_bytes()).collect();
    match found {
        Ok(all) if all.len() == 1 && all[0].maze() == read(meant).maze() => None,
        Ok(all) => Some(format!("{flags} {text:?}: {} mazes, {:?}", all.len(), all[0].notes())),
        Err(error) => Some(format!("{flags} {text:?}: {error}")),
    }
}

const GRID: &str = "...\n##.\n...\n";
const LIST: &str = "[[0,0,0],[1,1,0],[0,0,0]]";

#[rustfmt::skip]
const ENDS: [&str; 20] = [
    "// start = (0, 0)\nstart = (0, 2)\nend = (2, 1)",
    "Start: (0,2)\nEnd: (2,1)", "start 0 2\nexit 2 1", "Starts: (0,2)\nExits: (2,1)",
    "起点：（0，2）\n终点：（2，1）", "起点(0,2)，终点(2,1)", "入口坐标为 (0,2)，出口坐标为 (2,1)",
    "起点 0 2 终点 2 1", "The start is at (0, 2) and the goal is at (2, 1).",
    "Start at row 0, column 2\nFinish at row 2, column 1", "**Start:** (0,2)\n**Goal:** (2,1)",
    "start_pos = (0, 2)\nend_pos = (2, 1)", "startCell = [0, 2]; endCell = [2, 1];",
    "int[] start = {0, 2};\nint[] end = new int[]{2, 1};", "start = Point(0, 2)\ngoal = Point(2, 1)",
    "START = 0, 2\nEND = 2, 1", "start = [0.0, 2.0]\ngoal = [2.0, 1.0]",
    "\"start\": {\"x\": 2, \"y\": 0}, \"end\": {\"y\": 2, \"x\": 1}",
    "start: {row: 0, col: 2},\nend: {col: 1, row: 2}", "int start[2] = {0, 2}, end[] = {2, 1};",
];

/// `words` in each place where they may stand beside a maze.
fn around(words: &str) -> [(&'static str, String); 6] {
    [
        ("", format!("{GRID}{words}\n")),
        ("", format!("{words}\n3 3\n{GRID}")),
        ("", format!("```\n{GRID}```\n{words}\n")),
        ("", format!("{words}\nmaze = \"\"\"\n{GRID}\"\"\"\n")),
        ("--wall 1", format!("maze = {LIST}\n{words}\n")),
        ("--wall 1", format!("{words}\nmaze = {LIST}\n")),
    ]
}

#[test]
fn named_ends_are_read() {
    check(&ENDS, |words| around(words).iter().find_map(|it| differs(it.0, &it.1, "..S\n##.\n.E.")));
    assert_eq!(differs("", "... // start (0,2)\n##.\n... // end (2,1)", "..S\n##.\n.E."), None);
    let list = "[[0,0,0], # start (0,2)\n[1,1,0],\n[0,0,0]]\n# end (2,1)";
    assert_eq!(differs("--wall 1", list, "..S\n##.\n.E."), None);
    let many = Reader::new().ends(Ends::ManyStarts);
    for words in [
        "Starts: (1,1) (1,0)",
        "Starts: (1,1) and (1,0)",
        "起点是(1,1)和(1,0)",
        "// start 1 1\n// start 1 0",
        "起点：(1,1)、(1,0)",
        "Starts:\n(1,1)\n(1,0)",
        "Start: 1 1\nStart: 1 0",
    ] {
        let reading = read_with(&many, format!("O W O\nO O E\n{words}\n"));
        assert_eq!(reading.starts(), [Cell::new(1, 1), Cell::new(1, 0)], "{words}");
    }
}

#[test]
fn ends_that_are_not_understood_are_refused() {
    #[rustfmt::skip]
    let all = [
        "from (0,2) to (2,1)", "从(0,2)走到(2,1)", "print(solve(maze, (0, 2), (2, 1)))",
        "start, end = (0, 2), (2, 1)", "起点和终点：(0,2) (2,1)", "int sx = 0, sy = 2;",
        "start_row = 0\nstart_col = 2", "起点在第1行第3列", "Start: top right", "终点为左下角",
        "start = (0.5, 2)\nend = (2, 1)", "start = (0, 2, 1)\nend = (2, 1, 1)", "goal = (n - 1, 0)",
        "Start: x=2, y=0", "start = (0, 2)\nend = (2, 1)\nstart = (0, 1)", "Start: C1",
        "Queries: 1 1", "Start: 1,1; 1,0\nEnd: 2,1", "\"player\": [0, 1], \"lives\": 3",
        "start.x = 2;\nstart.y = 0;", "x1, y1, x2, y2 = 1, 1, 2, 0", "int x1=2, y1=0, x2=0, y2=0;",
        "小明从左下角走到右上角", "He walks to the upper-right corner.", "小明站在第三行第一列",
        "入口(1,1)，出口(2,2)，行列从1开始编号", "Cells are numbered from 1.\nStart: (1,1)\nExit: (2,2)",
        "x, y = 1, 2", "int x = 1, y = 2;", "dfs(x=0, y=2)",
"dfs(1, 1)", "dfs(0, 1);", "if (dfs(maze, 1, 0, 0)) {", "mgpath(0,2,2,0);", "bfs(row=0, col=2)",
        "solve(maze, (0, 1), (1, 0))", "solve(maze, (2, 2), (0, 0))",
        "solve(maze, (1, 1), (2, 2))\nk = -1", "#define START_X 0\n#define START_Y 2",
    ];
    check(&all, |words| {
        around(words).into_iter().find_map(|(flags, text)| {
            let given = with(flags).starts([Cell::new(0, 2)]).exits([Cell::new(2, 1)]);
            let is_read = |reader: &Reader| reader.read(text.as_bytes()).all(|it| it.is_ok());
            (is_read(&with(flags)) || !is_read(&given)).then(|| format!("{text:?}"))
        })
    });
}

#[test]
fn a_named_end_must_be_the_marked_one() {
    const MARKED: &str = "S..\n##.\n.E.\n";
    for words in ["Start: (0,0)", "end = (2, 1)", "起点(1,1)，终点(3,2)", "Start: 0 0\nGoal: 1 2"]
    {
        assert_eq!(differs("", &format!("{MARKED}{words}"), MARKED), None);
    }
    for (words, advice) in
        [("Start: (0,2)", "--from 0,0"), ("起点(1,1)", "--from 0,0"), ("end = (2, 2)", "--to 2,1")]
    {
        let text = format!("{MARKED}{words}");
        for reader in [Reader::new(), Reader::new().ends(Ends::ManyStarts)] {
            let (place, message) = fault_with(&reader, &text);
            assert!(place.unwrap().0 == 4 && message.contains(advice), "{message}");
        }
        let given = Reader::new().starts([Cell::new(0, 0)]).exits([Cell::new(2, 1)]);
        assert_eq!(read_with(&given, &text).maze(), read(MARKED).maze());
    }
    let many = read_with(&Reader::new().ends(Ends::ManyStarts), format!("{MARKED}Starts: (0,2)"));
    assert_eq!(many.starts(), [Cell::new(0, 0), Cell::new(0, 2)]);
}

#[test]
fn a_change_of_the_list_is_noted() {
    for (code, is_noted) in
        [("  maze[1][2]=7;", true), ("  seen[0][0]=1;", false), ("  maze[x][y]=2;", false)]
    {
        let reading =
            read_with(&with("--wall 1"), format!("maze = {LIST};\nint main() {{\n{code}\n}}"));
        assert_eq!(
            reading.notes().iter().any(|note| note.to_string().contains("may change")),
            is_noted,
            "{code}"
        );
    }
}

#[test]
fn a_wall_that_the_program_builds_is_asked_about() {
    for code in [
        "maze[1][2] = 1",
        "int main() {\n  maze[1][0]=0; // a door\n}",
        "maze[2, 1] = 1",
        "for j in r:\n  maze[1][j] = 1",
    ] {
        let (_, message) = fault_with(&with("--wall 1"), format!("maze = {LIST}\n{code}"));
        assert!(message.contains("could build a wall"), "{message}");
    }
}

#[test]
fn ends_that_two_mazes_may_share_are_asked_about() {
    let (mazes, ends) = (format!("a = {LIST}\nb = {LIST}\n"), "start = (2, 0)\nend = (0, 2)\n");
    for text in [format!("{mazes}{ends}"), format!("{ends}{mazes}")] {
        let error = with("--wall 1").read(text.as_bytes()).find_map(Result::err).unwrap();
        assert!(error.to_string().contains("may be a start"), "{error}");
    }
}

#[test]
fn objects_on_one_line_keep_their_own_ends() {
    let object = |start| format!(r#"{{"maze":{LIST},"start":{start},"end":[0,2]}}"#);
    let (reader, text) = (with("--wall 1"), format!("[{},{}]", object("[2,0]"), object("[0,1]")));
    let starts: Vec<_> =
        reader.read(text.as_bytes()).map(|it| it.unwrap().maze().start()).collect();
    assert_eq!(starts, [Cell::new(2, 0), Cell::new(0, 1)]);
}

#[test]
fn a_row_that_cannot_be_decoded_is_no_title() {
    for (flags, text) in [("--wall 壁", &b"\xb1\xda\xb1\xda\nSE\n"[..]), ("", b"S\xa3\xa3\n.E\n")]
    {
        let error = with(flags).read(text).find_map(Result::err).unwrap();
        assert!(error.to_string().contains("--encoding gbk"), "{error}");
    }
}

#[test]
fn a_queue_may_hold_the_start() {
    for code in ["q = deque([(0, 1)])", "q = [(2, 1, 0)]", "q.push({1, 2});"] {
        let (_, message) = fault_with(&with("--wall 1"), format!("maze = {LIST}\n{code}"));
        assert!(message.contains("may be a start"), "{message}");
    }
}

#[test]
fn a_space_before_spaced_cells_is_no_road() {
    let reading = read_with(&with("--road .").strict(), " S # #\n #   E");
    assert_eq!(reading.maze(), read("S##\n#.E").maze());
}

#[test]
fn other_words_and_code_are_left_out() {
    #[rustfmt::skip]
    let code = [
        "def solve(g):\n    pass", "# TODO\ndef solve(g, start, end):\n    ...", "class A:\n    #\n    pass",
        "dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]", "moves = [\n(0, 1),\n(1, 0),\n]",
        "step = {'R': (0, 1), 'D': (1, 0)}", "if cur == end: return 1", "print(x, end=' ')",
        "start = time.time()\nfor i in range(1, 2):\n    pass", "print(bfs(maze, (0, 0), (2, 2)))",
        "#include <stdio.h>\nint main()\n{\n    // 在这里写代码\n    return 0;\n}", "plt.figure(figsize=(10, 10))",
        "int dx[4] = {0, 1, 0, -1};\nint dy[4] = {1, 0, -1, 0};", "# 起点为左上角，0表示通路\npass", "exit(0)",
        "Source: chapter 3", "目标：求出前 2 条路径", "dfs(maze, 0, 0, 2, 2)", "dfs(x + 1, y, 2)", "k = randint(0, 1)",
        "Point[] all = {new Point(0, 1), new Point(1, 0), new Point(0, -1)};", "int a[4][2];",
        "q = deque([(0, 0)])", "todo = [(0, 0)]", "d = [(0, 1), (1, 0)]", "stack = [[0, 0]]",
        "x, y = 0, 0", "r = 3\nc = 3", "a, b = 0, 1",
        "int dx[2] = {0, 1};", "moves = [(0, 1, 'R'), (0, -1, 'L')]", "q = deque([(0, 0, 1)])",
        "/*\nint old[3][3]={{0,0,0},{0,0,0},{0,0,0}};\n*/", "/* old = [[0,0,0],[0,0,0],[0,0,0]] */",
    ];
    check(&code, |code| {
        let texts = [format!("{code}\n\nmaze = {LIST}\n"), format!("maze = {LIST}\n\n{code}\n")];
        let flags = ["--wall 1", "--road 0"];
        texts.iter().find_map(|text| flags.iter().find_map(|flags| differs(flags, text, GRID)))
    });
}

#[test]
fn ordinary_forms_are_read() {
    #[rustfmt::skip]
    let all = [
        ("", "．．．\n＃＃．\n．．．"), ("", "。。。\n＃＃。\n。。。"), ("--wall '＠'", "...\n@＠.\n..."),
        ("--wall 1", "【【０，０，０】，【１，１，０】，【０，０，０】】"),
        ("--wall 1", "long[][] m = {{0L,0L,0L},{1L,1L,0L},{0L,0L,0L}};"),
        ("--wall 1", "float m[3][3] = {{0.0f,0.f,0F},{1.0f,1.f,0f},{0,0,0}};"),
        ("--wall 1", "let m = [[0u8,0,0],[1_i32,1,0],[0,0,0]];"),
        ("--wall 1", "| 0 | 0 | 0 |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 0 | 0 |"),
        ("--wall 1", "迷宫如下\n\n| | | |\n|:-:|:-:|:-:|\n|0|0|0|\n|1|1|0|\n|0|0|0|"),
        ("--wall 1", "|  | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 0 | 0 | 0 |\n| 1 | 1 | 1 | 0 |\n| 2 | 0 | 0 | 0 |"),
        ("", "| 行/列 | 1 | 2 | 3 |\n|-|-|-|-|\n| **1** | . | . | . |\n| **2** | # | # | . |\n| **3** | . | . | . |"),
        ("", "A | B | C\n---|---|---\n. | . | .\n\\# | `#` | .\n. | . | ."),
        ("", "| 列1 | 列2 | 列3 |\n|---|---|---|\n| | | |\n| # | # | |\n| | | |"),
        ("", "+---+---+---+\n|   |   |   |\n+---+---+---+\n| # | # |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+"),
        ("--wall 1", "┌─┬─┬─┐\n│0│0│0│\n├─┼─┼─┤\n│1│1│0│\n├─┼─┼─┤\n│0│0│0│\n└─┴─┴─┘"), ("", "A,B,C\n.,.,.\n#,#,.\n.,.,."),
        ("--road 7", "7 7 7\n-1 250 7\n7 7 7.0"), ("--road 7", "777\n397\n777"), ("--road 0", "3 3\n0 0 0\n2 9 0\n0 0 0"),
        ("--road 10", "[[10,10,10],[0,1.5,10],[10,10,1e1]]"), ("--road 0", "3\n000\n120\n000"),
        ("--wall ' ' --road x", "xxx\n  x\nxxx"), ("", "+---+\n|   |\n|## |\n|   |\n+---+"),
    ];
    check(&all, |(flags, text)| differs(flags, text, GRID));
    #[rustfmt::skip]
    let others = [
        ("--wall ' ' --road x", "xxS\nx\nxxE", "..S\n.##\n..E"), ("--road 7", "7,3\n7,9\n7,7", ".#\n.#\n.."),
        ("--road 0", "2 2\n0 1\n0 0", ".#\n.."), ("", "3 2\nS#\n\n#E", "S#\n..\n#E"),
        ("", "+-----+\n|S # #|\n|#   E|\n+-----+", "S.#.#\n#...E"), ("", "| S # # |\n| # # E |", "S##\n##E"),
        ("", "#####\n#    \n# ###\n  ###\n#####", "#####\n#...E\n#.###\nS.###\n#####"),
        ("", "+-+-+\n|    \n+ +-+\n    |\n+-+-+", "+-+-+\n|  E|\n+ +-+\n|S  |\n+-+-+"),
        ("--masks NESW", "13 3\n13 6", "+-+-+\n|S  |\n+-+ +\n|  E|\n+-+-+"),
        ("--masks WSEN", "[[11, 12], [11, 6]]", "+-+-+\n|S  |\n+-+ +\n|  E|\n+-+-+"),
        ("--masks NESW", "d3\nD6", "+-+-+\n|S  |\n+-+ +\n|  E|\n+-+-+"),
    ];
    check(&others, |(flags, text, meant)| differs(flags, text, meant));
}

#[test]
fn the_header_of_costs_is_settled_by_a_size_or_an_index() {
    let reader = with("--cost numbers");
    for (text, rows) in [
        ("2 3\n0,1,2\n5,5,5\n5,5,5", 2),
        ("3 3\n0,1,2\n5,5,5\n5,5,5", 3),
        (",0,1,2\n0,5,5,5\n1,5,5,5", 2),
        ("   0  1  2\n0  5  5  5\n1  5  5  5", 2),
        ("1 2 3\n4 5 6", 2),
    ] {
        let maze = read_with(&reader, text).into_maze();
        assert_eq!((maze.grid().rows(), maze.grid().cols()), (rows, 3), "{text}");
    }
}

#[test]
fn advice_works_when_it_is_followed() {
    #[rustfmt::skip]
    let all = [
        ("", "S.b\n..E", 1, "--exit-mark E,b", "S.E\n..E"),
        ("", "S.b\n..E", 1, "--exit-mark E --road .,b", "S..\n..E"),
        ("", "S #\n#a \n# E", 2, "--start-mark S --road ' ,a'", "S.#\n#..\n#.E"),
        ("", "S.\n..\n\n#.\n.E", 4, "--blocks join", "S.\n..\n#.\n.E"),
        ("", "#S  \n\n# E#", 3, "--blocks join", "#S..\n#.E#"),
        ("", "S # #\n#   E", 1, "--road ' '", "S.#.#\n#...E"),
        ("", "S # #\n#   E", 1, "--road .", "S##\n#.E"),
        ("", "S  #  #\n#     E", 1, "--road .", "S##\n#.E"),
        ("", "S  #  #\n#     E", 1, "--road ' '", "S..#..#\n#.....E"),
        ("", "   0  1  2\n0  S      \n1  #  #  #\n2        E", 2, "--road .", "S..\n###\n..E"),
        ("", "S#.\n*.E", 2, "--wall '#,*'", "S#.\n#.E"),
        ("", "S#.\n*.E", 2, "--road '.,*'", "S#.\n..E"),
        ("--road x", "Sx\n.E", 2, "--wall .", "S.\n#E"),
        ("--wall x", "Sx.\n#.E", 2, "--wall '#'", "S#.\n#.E"),
        ("", "4 2\nS.#.\n...E", 2, "--layout 'cols rows grid'", "S.#.\n...E"),
        ("", "2 3\nS.\n#.\n.E", 2, "--layout 'cols rows grid'", "S.\n#.\n.E"),
        ("", "O W O\nO O E\n1 1", 3, "--layout 'grid start'", ".#.\n.SE"),
        ("--wall 1", "0 1 0\n0 0 E\n1 1", 3, "--layout 'grid start'", ".#.\n.SE"),
        ("", "2 3\n.#.\n...\n1 1 0 2", 4, "--layout 'rows cols grid start exit'", ".#E\n.S."),
        ("", "2 3\n1 1\n0 2\n.#.\n...", 1, "--layout 'rows cols start exit grid'", ".#E\n.S."),
        ("", "13 3\n13 6", 1, "--masks NESW", "+-+-+\n|S  |\n+-+ +\n|  E|\n+-+-+"),
        ("", "BC\nB6", 1, "--masks WSEN", "+-+-+\n|S  |\n+-+ +\n|  E|\n+-+-+"),
        ("", "╔╦╗\n║╚╣\n╚═╝", 1, "--wall lines", "+-+-+\n|S| |\n+ +-+\n|  E|\n+-+-+"),
        ("", "╔╦╗\n║╚╣\n╚═╝", 1, "--road lines", "+-+-+-+\n|S    |\n+ + + +\n| |   |\n+ +-+ +\n|    E|\n+-+-+-+"),
    ];
    check(&all, |(flags, text, line, advice, meant)| {
        let (place, message) = fault_with(&with(flags), text);
        let is_advised = place.is_some_and(|place| place.0 == line) && message.contains(advice);
        (!is_advised)
            .then_some(message)
            .or_else(|| differs(&format!("{flags} {advice}"), text, meant))
    });
}

#[test]
fn a_refusal_names_its_cause() {
    #[rustfmt::skip]
    let all = [
        ("", "S . #\n . . #\n# . E", "hexagons"), ("", " S . .\n. # . .\n . . E", "hexagons"),
        ("--wall 1", "0 0 1\n 0 1 0\n  0 0 0", "hexagons"), ("", "0 1\n1 2\n0 2", "edges"),
        ("", "{\"nodes\": [1, 2], \"edges\": [[1, 2]]}", "graph"), ("", "graph = {'A': ['B'], 'B': []}", "graph"),
        ("", "3 3\n1 2\n2 3\n1 3", "edges"), ("", "..\n..\n\n...\n.#.", "--blocks mazes"),
        ("--cost numbers", "0 1 2\n5 5 5", "header"), ("--wall 1", "|0|1|\n|-|-|\n|0|0|", "header"),
        ("--wall ' ' --road 0", "0 0 0\n0   0", "2 5 if each is a cell, or 2 3"),
        ("", "＃＃＃＃\n＃Ｓ  ＃\n＃  Ｅ＃\n＃＃＃＃", "full-width"), ("", "source,target\n0,1\n1,2", "graph"),
        ("--masks NESW", "13 3\n12 6", "differ"), ("--masks NESW", "13 3\n13 16", "0 to 15"),
    ];
    check(&all, |(flags, text, cause)| {
        Some(fault_with(&with(flags), text).1).filter(|it| !it.contains(cause))
    });
    let pairs = Reader::new().layout("grid start exit start exit").unwrap_err();
    assert!(pairs.to_string().contains("--pairs"));
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    for words in ["（1，1）", "起点：(1,1)", "起点 1 1", "入口为（1，1）"] {
        let text = format!("O W O\nO O E\n{words}\n");
        let bytes = encoding_rs::GBK.encode(&text).0;
        assert!(fault_with(&Reader::new(), &bytes).1.contains("--encoding gbk"), "{words}");
        assert_eq!(read_with(&with("--encoding gbk"), &bytes).starts(), [Cell::new(1, 1)]);
    }
    let maze: Maze = "s.\n*e".parse().unwrap();
    let answer: Vec<u8> = "RD\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let judge = Judge::new().encoding("utf-16le".parse().unwrap());
    assert!(judge.check(&[Question::Route(&maze)], &mut &answer[..]).unwrap().is_right());
}

#[test]
fn scraps_of_these_texts_never_panic() {
    let more = [
        "| 0 |",
        "\n|-|-|\n",
        "\n",
        "\n\n",
        "0,1,2\n",
        "3 3\n",
        "D5",
        "1f",
        "\u{fffd}",
        "╔╦╗\n║╚╣",
        "```\n",
    ];
    let scraps = [&ENDS[..], &more, &more, &[GRID, GRID, GRID, LIST, LIST]].concat();
    let readers = ["", "--road 0", "--masks NESW", "--cost numbers", "--road lines"].map(with);
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let mut text = String::new();
        for _ in 0..random.within(1..=5) {
            let scrap = scraps[random.within(0..=scraps.len() - 1)];
            text.extend(scrap.chars().take(random.within(1..=60)).filter(|_| random.percent(97)));
        }
        assert!(readers.iter().all(|reader| reader.read(text.as_bytes()).take(9).count() > 0));
    }
}
