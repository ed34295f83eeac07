//! Making mazes, inspecting them, and judging a long answer.

use mazeways::{Budget, Generator, Grid, Judge, Maze, MazeKind, Question, Spelling};

use crate::timing::time;

pub(crate) fn run() {
    for (kind, generator, is_unique) in [
        ("perfect", Generator::perfect(2001, 2001), true),
        ("braided", Generator::braided(2001, 2001, None), false),
        ("scatter", Generator::new(2001, 2001).kind(MazeKind::Scatter), false),
    ] {
        let make = || generator.mazes(1).unwrap().next().unwrap().unwrap();
        let (work, maze) = (format!("2001x2001, {kind}"), make());
        time(&work, "generate", &maze, make);
        time(&work, "inspect, without counts", &(true, is_unique), || {
            let inspection = maze.inspect(&Budget::new()).unwrap();
            (inspection.shortest().is_some(), inspection.is_unique())
        });
    }
    let (room, mut answer) = (Maze::corner_to_corner(Grid::open(6, 6).unwrap()), Vec::new());
    room.paths().list().write(&mut answer, &Spelling::default()).unwrap();
    for (method, judge) in [("check", Judge::new()), ("check, any order", Judge::new().any_order())]
    {
        time("all paths of the open 6x6", method, &true, || {
            judge.check(&[Question::Paths(room.paths())], &mut &answer[..]).unwrap().is_right()
        });
    }
}
