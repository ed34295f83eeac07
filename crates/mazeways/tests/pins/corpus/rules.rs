//! Samples under the further rules. A small room is sampled in move order, a large one by tables.

use mazeways::{Cell, Grid, Maze, Moves, Paths};

use super::{Answers, Lcg, cells};

pub(super) fn ask(answers: &mut Answers) {
    for side in [4, 8] {
        for (rule, maze) in rooms(side) {
            let mut samples = |filter: &str, paths: Paths<'_>| {
                let samples = paths.sample(7, 8).and_then(Iterator::collect);
                answers.note(&format!("{rule} {side}x{side}, {filter}"), samples);
            };
            samples("all", maze.paths());
            samples("shortest", maze.paths().shortest());
        }
    }
}

fn rooms(side: usize) -> Vec<(&'static str, Maze)> {
    let open = Grid::open(side, side).unwrap();
    let (mut priced, mut arrowed) = (open.clone(), open.clone());
    let mut random = Lcg(1);
    for cell in cells(side, side) {
        priced.set_cost(cell, 1 + random.below(2) as u32).unwrap();
    }
    arrowed.set_arrow(Cell::new(1, 1), '>').unwrap();
    arrowed.set_arrow(Cell::new(2, 3), 'v').unwrap();
    let only = |moves| Maze::corner_to_corner(open.clone().with_moves(Moves::only(moves).unwrap()));
    let room = || Maze::corner_to_corner(open.clone());
    let checkpoints = [Cell::new(2, 0), Cell::new(1, 2)];
    vec![
        ("moves RD", only("RD")),
        ("moves RDU", only("RDU")),
        ("costs", Maze::corner_to_corner(priced)),
        ("arrows", Maze::corner_to_corner(arrowed)),
        ("any end", room().with_any_end()),
        ("any start", room().with_any_start()),
        ("closed", room().closed()),
        ("closed, any start", room().closed().with_any_start()),
        ("via", room().via(checkpoints).unwrap()),
        ("via in order", room().via_in_order(checkpoints).unwrap()),
    ]
}
