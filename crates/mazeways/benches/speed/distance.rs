//! Many starts on a large maze. No method is timed reading it.

use mazeways::{Budget, Cell, Length};
use pathfinding::prelude::dijkstra_all;

use crate::paths::graph_of;
use crate::plain::Plain;
use crate::random::Random;
use crate::timing::time;

const SIDE: usize = 4095;
const EXIT: Cell = Cell::new(2046, 2046);

pub(crate) fn run() {
    let mut random = Random::new(1);
    let starts: Vec<Cell> = (0..100_000).map(|_| random.cell(SIDE, SIDE)).collect();
    for (kind, mut plain) in [
        ("open", random.walls(SIDE, SIDE, 0)),
        ("30% walls", random.walls(SIDE, SIDE, 30)),
        ("perfect", random.braided(SIDE, 0)),
    ] {
        plain.exits = vec![EXIT];
        let doorway = if kind == "perfect" { 1 } else { 100 };
        plain.open[EXIT.row][EXIT.col..][..doorway].fill(true);
        compare(&format!("100,000 starts, 4095x4095 {kind}"), &plain, &starts);
    }
}

fn compare(work: &str, plain: &Plain, starts: &[Cell]) {
    let (maze, field) = (plain.maze(), plain.distances());
    let expected: Vec<Option<usize>> =
        starts.iter().map(|start| field[start.row][start.col]).collect();
    time(work, "mazeways", &expected, || {
        let lengths = maze.distances(starts, &Budget::new()).unwrap();
        lengths.into_iter().map(|length| length.map(Length::cells)).collect()
    });
    time(work, "tuned queue search", &expected, || queue_search(plain, starts));
    time(work, "pathfinding", &expected, || {
        let found = dijkstra_all(&EXIT, |&cell| plain.neighbours(cell).map(|next| (next, 1)));
        let length = |start: &Cell| found.get(start).map(|&(_, moves)| moves + 1);
        starts.iter().map(|start| length(start).or((*start == EXIT).then_some(1))).collect()
    });
    let (graph, node) =
        (graph_of(plain), |cell: Cell| ((cell.row * SIDE + cell.col) as u32).into());
    time(work, "petgraph", &expected, || {
        let found = petgraph::algo::dijkstra(&graph, node(EXIT), None, |_| 1);
        starts.iter().map(|&start| found.get(&node(start)).map(|moves| moves + 1)).collect()
    });
}

/// One flat array with a border, in which -1 marks an open cell that is not yet reached.
fn queue_search(plain: &Plain, starts: &[Cell]) -> Vec<Option<usize>> {
    const PITCH: usize = SIDE + 1;
    let index = |cell: Cell| (cell.row + 1) * PITCH + cell.col;
    let mut lengths = vec![0i32; (SIDE + 2) * PITCH];
    for (row, open) in lengths.chunks_mut(PITCH).skip(1).zip(&plain.open) {
        row.iter_mut().zip(open).for_each(|(length, &open)| *length = -i32::from(open));
    }
    let (mut queue, mut head) = (Vec::with_capacity(SIDE * SIDE), 0);
    queue.push(index(EXIT) as u32);
    lengths[index(EXIT)] = 1;
    while let Some(cell) = queue.get(head).map(|&cell| cell as usize) {
        head += 1;
        for next in [cell - PITCH, cell + 1, cell + PITCH, cell - 1] {
            if lengths[next] < 0 {
                lengths[next] = lengths[cell] + 1;
                queue.push(next as u32);
            }
        }
    }
    starts
        .iter()
        .map(|&start| usize::try_from(lengths[index(start)]).ok().filter(|&l| l > 0))
        .collect()
}
