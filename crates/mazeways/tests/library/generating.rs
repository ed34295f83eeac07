use std::collections::HashMap;

use mazeways::{Cell, Error, GaveUp, Generator, Grid, Maze, MazeKind, Moves, Notation, Reader};

use crate::plain::Plain;

fn first(generator: &Generator, seed: u64) -> Maze {
    generator.mazes(seed).unwrap().next().unwrap().unwrap()
}

fn text(maze: &Maze, notation: Notation) -> String {
    let mut text = Vec::new();
    notation.write(&mut text, maze).unwrap();
    String::from_utf8(text).unwrap()
}

pub(crate) fn plain(maze: &Maze) -> Plain {
    let grid = maze.grid();
    let row = |row| (0..grid.cols()).map(|col| grid.is_open(Cell::new(row, col))).collect();
    let mut plain = Plain::new((0..grid.rows()).map(row).collect());
    (plain.start, plain.exits) = (maze.start(), maze.exits().to_vec());
    for cell in plain.cells() {
        let parted = plain
            .neighbours(cell)
            .filter(|&next| grid.is_open(cell) && grid.neighbours(cell).all(|to| to != next));
        let fences: Vec<_> = parted.map(|next| (cell, next)).collect();
        plain.fences.extend(fences);
    }
    plain
}

fn uniform(rows: usize, cols: usize) -> Generator {
    Generator::new(rows, cols).kind(MazeKind::Uniform)
}

pub(crate) fn assert_is_tree(maze: &Maze) {
    let (grid, field) = (maze.grid(), maze.distance_field(&Default::default()).unwrap());
    let open: Vec<_> = plain(maze).cells().into_iter().filter(|&cell| grid.is_open(cell)).collect();
    assert!(open.iter().all(|&cell| field.at(cell).is_some()) && open.contains(&maze.start()));
    let moves: usize = open.iter().map(|&cell| grid.neighbours(cell).count()).sum();
    assert_eq!(moves, 2 * (open.len() - 1), "{}", text(maze, Notation::Stored));
}

/// How often each maze is among the first so many.
fn tally(generator: &Generator, mazes: usize) -> Vec<u32> {
    let mut tally = HashMap::new();
    for maze in generator.mazes(1).unwrap().take(mazes) {
        *tally.entry(text(&maze.unwrap(), Notation::Stored)).or_insert(0) += 1;
    }
    tally.into_values().collect()
}

fn sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=9).flat_map(|rows| (1..=9).map(move |cols| (rows, cols))).skip(1)
}

#[test]
fn a_perfect_maze_of_any_size_is_a_tree() {
    for ((rows, cols), seed) in sizes().zip(0..) {
        for lattice in [Generator::perfect(rows, cols), uniform(rows, cols)] {
            assert_is_tree(&first(&lattice, seed));
            assert_is_tree(&first(&lattice.clone().start_at("random").exit_at("random"), seed));
            assert_is_tree(&first(&lattice.fenced(), seed));
        }
    }
}

#[test]
fn the_ends_are_connected_and_every_notation_reads_back() {
    for ((rows, cols), seed) in sizes().zip(0..) {
        let scatter = [0.0, 30.0, 60.0, 100.0].map(|walls| Generator::new(rows, cols).walls(walls));
        for generator in scatter.into_iter().chain([Generator::braided(rows, cols, Some(40.0))]) {
            let maze = first(&generator, seed);
            assert!(plain(&maze).distances()[0][0].is_some());
            for notation in [Notation::Stars, Notation::Letters, Notation::Hashes, Notation::Json] {
                let text = text(&maze, notation);
                assert_eq!(
                    text.parse::<Maze>().unwrap_or_else(|why| panic!("{text}{why}")),
                    maze,
                    "{text}"
                );
            }
        }
        let maze = first(&Generator::braided(rows, cols, Some(20.0)).fenced(), seed);
        let text = text(&maze, Notation::Fence);
        let read = Reader::new().read(text.as_bytes()).next().unwrap().unwrap().into_maze();
        assert_eq!(self::text(&read, Notation::Fence), text);
        assert_eq!(read.paths().count().unwrap(), maze.paths().count().unwrap(), "{text}");
    }
}

#[test]
fn a_number_of_paths_is_guaranteed() {
    for (fewest, most) in [(1u32, 1u32), (2, 2), (7, 7), (10, 20), (100, 150)] {
        for generator in [
            Generator::braided(11, 12, None),
            Generator::new(8, 8).kind(MazeKind::Scatter),
            Generator::new(9, 9).walls(35.0),
        ] {
            let generator = generator.min_paths(fewest.into()).max_paths(most.into());
            for maze in generator.mazes(fewest.into()).unwrap().take(5) {
                let paths = plain(&maze.unwrap()).first_paths(200, true).len() as u32;
                assert!((fewest..=most).contains(&paths), "{paths} from {generator:?}");
            }
        }
    }
    let wide = Generator::new(40, 40).walls(5.0).min_paths(1000u32.into());
    assert_eq!(plain(&first(&wide, 1)).first_paths(1000, true).len(), 1000);
}

#[test]
fn a_number_of_paths_that_cannot_be_had_is_given_up() {
    for generator in [
        Generator::perfect(9, 9).min_paths(2u8.into()),
        Generator::new(3, 3).kind(MazeKind::Scatter).min_paths(13u8.into()),
        Generator::new(3, 3).walls(0.0).max_paths(11u8.into()),
        Generator::new(1, 2).max_paths(0u8.into()),
    ] {
        let made = generator.mazes(1).unwrap().next().unwrap();
        assert!(matches!(made, Err(Error::GaveUp(GaveUp::NoSuchMaze { .. }))), "{generator:?}");
    }
}

#[test]
fn a_maze_that_would_not_read_back_is_not_written() {
    let fenced = first(&Generator::perfect(3, 3).fenced(), 1);
    assert!(Notation::Stars.write(&mut Vec::new(), &fenced).is_err());
    assert!(Notation::Fence.write(&mut Vec::new(), &"s*\n.e".parse().unwrap()).is_err());
    assert!(Notation::Json.write(&mut Vec::new(), &"*.\n..".parse().unwrap()).is_err());
}

/// A 3x3 grid has 192 spanning trees, and a 2x4 grid 56.
#[test]
fn uniform_mazes_are_equally_likely_and_perfect_ones_are_not() {
    for (generator, all) in
        [(uniform(5, 5), 192), (uniform(2, 4).fenced(), 56), (uniform(7, 3), 56)]
    {
        let tally = tally(&generator, 50 * all);
        let chi_square: f64 = tally.iter().map(|&n| (f64::from(n) - 50.0).powi(2) / 50.0).sum();
        assert_eq!(tally.len(), all);
        assert!(chi_square < all as f64 + 4.0 * (2.0 * all as f64).sqrt(), "{chi_square}");
    }
    assert_eq!(tally(&Generator::perfect(5, 5), 5000).len(), 14);
}

#[test]
fn a_distinct_series_has_every_maze_once_and_then_gives_up() {
    let mut mazes = uniform(3, 5).distinct().mazes(1).unwrap();
    let made: Vec<Maze> = mazes.by_ref().take(15).map(Result::unwrap).collect();
    assert!((1..15).all(|at| !made[..at].contains(&made[at])));
    assert!(matches!(
        mazes.next(),
        Some(Err(Error::GaveUp(GaveUp::TooFewMazes { found: 15, .. })))
    ));
}

#[test]
fn any_two_cells_are_the_ends_or_are_refused() {
    let cells = Plain::new(vec![vec![true; 8]; 8]).cells();
    for seed in 0..200 {
        let (start, exit) = (cells[seed % 64], cells[(seed * 27 + seed / 64 + 9) % 64]);
        let ends = |generator: Generator| {
            let generator = generator.start_at(&start.to_string()).exit_at(&exit.to_string());
            generator.mazes(seed as u64).and_then(|mut mazes| mazes.next().unwrap())
        };
        for lattice in [Generator::perfect(8, 8), uniform(8, 8)] {
            match ends(lattice) {
                Ok(maze) => {
                    assert_eq!((maze.start(), maze.exits()), (start, &[exit][..]));
                    assert_is_tree(&maze);
                }
                Err(_) => {
                    assert!(
                        start.row.abs_diff(exit.row).max(start.col.abs_diff(exit.col)) <= 2,
                        "{start} {exit}"
                    )
                }
            }
        }
        if start != exit {
            let maze = ends(Generator::new(8, 8).walls(60.0)).unwrap();
            assert_eq!((maze.start(), maze.exits()), (start, &[exit][..]));
            assert_eq!(plain(&maze).first_paths(1, true).len(), 1);
        }
    }
}

#[test]
fn a_number_of_paths_is_guaranteed_between_random_ends() {
    for paths in [0, 1, 4] {
        for generator in [
            Generator::new(6, 7).kind(MazeKind::Scatter),
            Generator::braided(9, 10, None),
            Generator::braided(4, 5, None).fenced(),
            uniform(9, 9).loops(30.0),
        ] {
            let generator = generator.start_at("random").exit_at("random");
            let generator = generator.min_paths(paths.into()).max_paths(paths.into());
            for maze in generator.mazes(1).unwrap().take(8).map(Result::unwrap) {
                assert!(maze.grid().is_open(maze.start()) && maze.grid().is_open(maze.exits()[0]));
                assert_eq!(plain(&maze).first_paths(9, true).len(), paths, "{generator:?}");
            }
        }
    }
}

#[test]
fn every_kind_can_be_without_a_path() {
    for ((rows, cols), seed) in sizes().zip(0..).filter(|((rows, cols), _)| rows * cols > 2) {
        for generator in [
            Generator::perfect(rows, cols),
            uniform(rows, cols).fenced(),
            Generator::braided(rows, cols, Some(100.0)),
            Generator::braided(rows, cols, Some(100.0)).fenced(),
            Generator::new(rows, cols).walls(0.0),
        ] {
            let maze = first(&generator.max_paths(0u8.into()), seed);
            assert_eq!(plain(&maze).distances()[0][0], None);
        }
    }
}

#[test]
fn a_number_of_paths_over_every_cell_is_guaranteed() {
    for (fewest, most) in [(0, Some(0usize)), (1, Some(1)), (3, Some(3)), (0, None), (9, None)] {
        let generator = Generator::new(5, 5).visit_all().min_paths(fewest.into());
        let generator = most.map(Into::into).into_iter().fold(generator, Generator::max_paths);
        let range = fewest.max(usize::from(most.is_none()))..=most.unwrap_or(usize::MAX);
        for maze in generator.exit_at("random").mazes(1).unwrap().take(4) {
            let plain = plain(&maze.unwrap());
            let floor = plain.open.iter().flatten().filter(|&&open| open).count();
            let paths = plain.paths().iter().filter(|path| path.len() == floor).count();
            assert!(range.contains(&paths) && floor >= 15, "{paths} paths over {floor} cells");
        }
    }
}

#[test]
fn no_notation_drops_a_rule() {
    let (room, middle) = (Grid::open(3, 3).unwrap(), Cell::new(1, 1));
    let (mut costly, mut sloped) = (room.clone(), room.clone());
    costly.set_cost(middle, 5).unwrap();
    sloped.set_arrow(middle, '>').unwrap();
    let usual = Maze::corner_to_corner(room.clone());
    for maze in [
        Maze::corner_to_corner(costly),
        Maze::corner_to_corner(sloped),
        Maze::corner_to_corner(room.clone().with_moves(Moves::only("RD").unwrap())),
        usual.clone().with_any_start(),
        usual.clone().with_any_end(),
        usual.clone().closed(),
        usual.clone().via([middle]).unwrap(),
    ] {
        for &notation in Notation::ALL {
            assert_eq!(
                notation.write(&mut Vec::new(), &maze).is_ok(),
                notation == Notation::Stored
            );
        }
    }
    assert_eq!(text(&"s.\n*e".parse().unwrap(), Notation::Numbers), "[[0,0],[1,0]]\n");
    let other_ends = Maze::new(room, Cell::new(0, 0), [middle]).unwrap();
    assert!(Notation::Numbers.write(&mut Vec::new(), &other_ends).is_err());
}
