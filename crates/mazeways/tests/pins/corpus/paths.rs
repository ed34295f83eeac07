//! Samples and longest routes. Both depend on the merge plan, and mazes with many junctions are
//! those whose plan is annealed.

use mazeways::{Budget, Cell, Generator, Grid, Maze, Moves, Paths, Unit};

use super::{Answers, Lcg, cells};

/// A move rule, and sizes at which its tables stay small.
struct Rule {
    name: &'static str,
    moves: Moves,
    other_order: &'static str,
    room: (usize, usize),
    walled: (usize, usize),
    percent_of_walls: usize,
}

const RULES: [Rule; 4] = [
    Rule {
        name: "four",
        moves: Moves::FOUR,
        other_order: "DLRU",
        room: (7, 7),
        walled: (14, 17),
        percent_of_walls: 22,
    },
    Rule {
        name: "eight",
        moves: Moves::EIGHT,
        other_order: "DL,U,R,UL,D,UR,L,DR",
        room: (4, 6),
        walled: (9, 10),
        percent_of_walls: 22,
    },
    Rule {
        name: "eight-cut",
        moves: Moves::EIGHT_CUT,
        other_order: "L,DR,U,DL,UR,D,R,UL",
        room: (5, 4),
        walled: (8, 9),
        percent_of_walls: 35,
    },
    Rule {
        name: "knight",
        moves: Moves::KNIGHT,
        other_order: "DDL,UUR,DLL,URR,UUL,DRR,ULL,DDR",
        room: (5, 5),
        walled: (6, 7),
        percent_of_walls: 25,
    },
];

pub(super) fn ask(answers: &mut Answers) {
    for rule in &RULES {
        let reordered = rule.moves.in_order(rule.other_order).unwrap();
        for (order, moves) in [("", rule.moves), (" reordered", reordered)] {
            let name = format!("{}{order}", rule.name);
            let room = Maze::corner_to_corner(open(rule.room).with_moves(moves));
            ask_with_each_filter(answers, &format!("{name}, room"), &room);
            samples(answers, &format!("{name}, room, visit all"), room.paths().visit_all());
            for (shape, maze) in walled_mazes(rule, moves) {
                ask_with_each_filter(answers, &format!("{name}, {shape}"), &maze);
            }
        }
        let (_, maze) = walled_mazes(rule, rule.moves).remove(0);
        let in_moves = maze.clone().with_unit(Unit::Moves);
        ask_with_each_filter(answers, &format!("{}, in moves", rule.name), &in_moves);
        let octile = maze.with_unit(Unit::Octile);
        samples(answers, &format!("{}, octile, all", rule.name), octile.paths());
        samples(answers, &format!("{}, octile, shortest", rule.name), octile.paths().shortest());
    }
    ask_of_large_mazes(answers);
    ask_to_visit_all(answers);

    let tiny = Maze::corner_to_corner(open((3, 3)));
    answers
        .note("several batches", tiny.paths().sample(u64::MAX, 5000).and_then(Iterator::collect));
    let at_the_exit = Maze::new(open((3, 3)), Cell::new(1, 1), [Cell::new(1, 1)]).unwrap();
    ask_with_each_filter(answers, "start at the exit", &at_the_exit);
    super::rules::ask(answers);
}

fn ask_of_large_mazes(answers: &mut Answers) {
    let generated = |generator: Generator| generator.mazes(1).unwrap().next().unwrap().unwrap();
    let mazes = [
        ("room 9x9", Maze::corner_to_corner(open((9, 9)))),
        ("room 5x40", Maze::corner_to_corner(open((5, 40)))),
        ("scatter 24x24", generated(Generator::new(24, 24).walls(22.0))),
        ("scatter 60x60", generated(Generator::new(60, 60).walls(33.0))),
        ("braided 101x101", generated(Generator::braided(101, 101, Some(10.0)))),
        ("fenced 30x30", generated(Generator::braided(30, 30, Some(20.0)).fenced())),
        ("perfect 41x41", generated(Generator::perfect(41, 41))),
    ];
    for (name, maze) in &mazes {
        let least = least_length(maze);
        samples(answers, &format!("{name}, all"), maze.paths());
        samples(answers, &format!("{name}, shortest"), maze.paths().shortest());
        samples(answers, &format!("{name}, max length"), maze.paths().max_length(least + 12));
        longest(answers, name, maze);
    }
    let wide = Maze::corner_to_corner(open((90, 110)));
    samples(answers, "room 90x110, shortest", wide.paths().shortest());
    samples(answers, "room 90x110, near the shortest", wide.paths().max_length(201));
}

fn ask_to_visit_all(answers: &mut Answers) {
    let mut fenced = open((6, 7));
    fenced.add_fence(Cell::new(2, 2), Cell::new(2, 3)).unwrap();
    fenced.add_fence(Cell::new(3, 4), Cell::new(4, 4)).unwrap();
    let pillar = Grid::from_fn(8, 7, |cell| cell.col != 3 || !(3..=4).contains(&cell.row)).unwrap();
    for (name, maze) in [
        ("room 9x9", Maze::corner_to_corner(open((9, 9)))),
        ("fences", Maze::corner_to_corner(fenced)),
        ("pillar", Maze::corner_to_corner(pillar)),
        ("inner ends", Maze::new(open((6, 6)), Cell::new(1, 1), [Cell::new(3, 4)]).unwrap()),
    ] {
        samples(answers, &format!("{name}, visit all"), maze.paths().visit_all());
    }
}

/// One maze for each shape of question, each with a path of some length.
fn walled_mazes(rule: &Rule, moves: Moves) -> Vec<(&'static str, Maze)> {
    let (rows, cols) = rule.walled;
    let corner = Cell::new(rows - 1, cols - 1);
    let inner = Cell::new(rows - 2, cols - 3);
    let three = vec![corner, Cell::new(0, cols - 1), Cell::new(rows - 2, cols / 2)];
    let shapes = [
        ("walls", false, Cell::new(0, 0), vec![corner]),
        ("fences", true, Cell::new(0, 0), vec![corner]),
        ("inner ends", false, Cell::new(2, 1), vec![inner]),
        ("three exits", false, Cell::new(0, 0), three.clone()),
        ("fences, inner start, three exits", true, Cell::new(1, 2), three),
    ];
    let mut random = Lcg(1);
    let mut mazes = Vec::new();
    for (shape, is_fenced, start, exits) in shapes {
        loop {
            let is_open = |_| random.below(100) >= rule.percent_of_walls;
            let mut grid = Grid::from_fn(rows, cols, is_open).unwrap().with_moves(moves);
            for cell in cells(rows - 1, cols - 1).filter(|_| is_fenced) {
                let beside = [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)];
                if let Some(&other) = beside.get(random.below(12)) {
                    grid.add_fence(cell, other).unwrap();
                }
            }
            let reaches = |&exit: &Cell| {
                let maze = Maze::new(grid.clone(), start, [exit]).unwrap();
                maze.route(&Budget::new()).unwrap().is_some()
            };
            if exits.iter().all(reaches) {
                mazes.push((shape, Maze::new(grid, start, exits).unwrap()));
                break;
            }
        }
    }
    mazes
}

fn ask_with_each_filter(answers: &mut Answers, name: &str, maze: &Maze) {
    let least = least_length(maze);
    samples(answers, &format!("{name}, all"), maze.paths());
    samples(answers, &format!("{name}, shortest"), maze.paths().shortest());
    samples(answers, &format!("{name}, length"), maze.paths().length(least + 6));
    samples(answers, &format!("{name}, max length"), maze.paths().max_length(least + 9));
    longest(answers, name, maze);
}

fn samples(answers: &mut Answers, label: &str, paths: Paths<'_>) {
    answers.note(label, paths.sample(7, 8).and_then(Iterator::collect));
}

fn longest(answers: &mut Answers, name: &str, maze: &Maze) {
    answers
        .note(&format!("{name}, longest"), maze.longest_route(&Budget::new()).map(Vec::from_iter));
}

fn least_length(maze: &Maze) -> usize {
    maze.distances(&[maze.start()], &Budget::new()).unwrap()[0].unwrap().value() as usize
}

fn open((rows, cols): (usize, usize)) -> Grid {
    Grid::open(rows, cols).unwrap()
}
