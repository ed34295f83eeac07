//! A data set has the generator's mazes, and the plain solver's answers.

use mazeways::{Budget, Cell, Error, GaveUp, Generator, MazeKind};

use crate::plain::Plain;

fn hold_to_the_plain_solver(generator: &Generator, count: usize) {
    let data = generator.dataset(count, 7).unwrap();
    assert_eq!(data.length.len(), count);
    for (at, maze) in generator.mazes(7).unwrap().take(count).enumerate() {
        let maze = maze.unwrap();
        let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
        let open_in = |row| (0..cols).map(|col| maze.grid().is_open(Cell::new(row, col))).collect();
        let mut plain = Plain::new((0..rows).map(open_in).collect());
        plain.start = maze.start();
        plain.exits = maze.exits().to_vec();
        let (cells, distances) = (plain.cells(), plain.distances());
        let distance = |cell: Cell| distances[cell.row][cell.col].map_or(-1, |cells| cells as i32);
        let route = maze.route(&Budget::new()).unwrap().unwrap_or_default();
        for &cell in &cells {
            let place = (at * rows + cell.row) * cols + cell.col;
            assert_eq!(data.walls[place], !plain.is_open(cell));
            assert_eq!(data.distances[place], distance(cell));
            assert_eq!(data.route[place], route.contains(&cell));
        }
        let pair = |cell: Cell| [cell.row as i32, cell.col as i32];
        assert_eq!([data.start[at], data.exit[at]], [plain.start, plain.exits[0]].map(pair));
        assert_eq!(data.length[at], distance(plain.start));
        let open = cells.iter().filter(|&&cell| plain.is_open(cell));
        let degrees: Vec<usize> = open.map(|&cell| plain.neighbours(cell).count()).collect();
        assert_eq!(data.dead_ends[at] as usize, degrees.iter().filter(|&&ways| ways == 1).count());
        assert_eq!(data.junctions[at] as usize, degrees.iter().filter(|&&ways| ways > 2).count());
    }
}

#[test]
fn every_kind_of_maze_is_solved() {
    for generator in [
        Generator::perfect(9, 12),
        Generator::braided(11, 7, Some(40.0)).start_at("random").exit_at("random"),
        Generator::new(7, 7).kind(MazeKind::Uniform).distinct(),
        Generator::new(6, 9).kind(MazeKind::Scatter),
        Generator::new(6, 6).kind(MazeKind::Scatter).max_paths(0u8.into()),
        Generator::new(6, 6).min_paths(3u8.into()).max_paths(9u8.into()),
        Generator::new(4, 5).visit_all(),
        Generator::perfect(1, 2),
    ] {
        hold_to_the_plain_solver(&generator, 12);
    }
}

#[test]
fn batches_follow_each_other() {
    for count in [0, 1, 1024, 2100] {
        hold_to_the_plain_solver(&Generator::new(4, 5).kind(MazeKind::Scatter), count);
    }
}

#[test]
fn what_cannot_be_held_is_refused() {
    assert!(matches!(Generator::perfect(5, 5).fenced().dataset(1, 1), Err(Error::Invalid(_))));
    let unlimited = Generator::perfect(21, 21).budget(&Budget::new().memory(u64::MAX));
    for count in [usize::MAX, usize::MAX >> 14] {
        assert!(matches!(
            unlimited.dataset(count, 1),
            Err(Error::GaveUp(GaveUp::OutOfReach { .. }))
        ));
    }
}
