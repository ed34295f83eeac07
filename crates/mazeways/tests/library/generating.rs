use mazeways::{Error, GaveUp, Generator, Maze, Notation, Reader};

use crate::plain::Plain;

fn first(generator: &Generator, seed: u64) -> Maze {
    generator.mazes(seed).unwrap().next().unwrap().unwrap()
}

fn text(maze: &Maze, notation: Notation) -> String {
    let mut text = Vec::new();
    notation.write(&mut text, maze).unwrap();
    String::from_utf8(text).unwrap()
}

fn plain(maze: &Maze) -> Plain {
    let rows = text(maze, Notation::Hashes);
    Plain::new(rows.lines().map(|row| row.chars().map(|symbol| symbol != '#').collect()).collect())
}

fn sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=9).flat_map(|rows| (1..=9).map(move |cols| (rows, cols))).skip(1)
}

#[test]
fn a_perfect_maze_of_any_size_is_a_tree() {
    for ((rows, cols), seed) in sizes().zip(0..) {
        let lattice = Generator::perfect(rows, cols);
        for maze in [first(&lattice, seed), first(&lattice.fenced(), seed)] {
            let (grid, field) = (maze.grid(), maze.distance_field(&Default::default()).unwrap());
            let cells = Plain::new(vec![vec![true; cols]; rows]).cells();
            let open: Vec<_> = cells.into_iter().filter(|&cell| grid.is_open(cell)).collect();
            assert!(
                open.iter().all(|&cell| field.at(cell).is_some()) && open.contains(&maze.start())
            );
            let moves: usize = open.iter().map(|&cell| grid.neighbours(cell).count()).sum();
            assert_eq!(moves, 2 * (open.len() - 1), "{rows}x{cols}");
        }
    }
}

#[test]
fn the_ends_are_connected_and_every_notation_reads_back() {
    for ((rows, cols), seed) in sizes().zip(0..) {
        let scatter =
            [0.0, 30.0, 60.0, 100.0].map(|walls| Generator::scatter(rows, cols, Some(walls)));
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
            Generator::scatter(8, 8, None),
            Generator::scatter(9, 9, Some(35.0)),
        ] {
            let generator = generator.min_paths(fewest.into()).max_paths(most.into());
            for maze in generator.mazes(fewest.into()).unwrap().take(5) {
                let paths = plain(&maze.unwrap()).first_paths(200, true).len() as u32;
                assert!((fewest..=most).contains(&paths), "{paths} from {generator:?}");
            }
        }
    }
    let wide = Generator::scatter(40, 40, Some(5.0)).min_paths(1000u32.into());
    assert_eq!(plain(&first(&wide, 1)).first_paths(1000, true).len(), 1000);
}

#[test]
fn a_number_of_paths_that_cannot_be_had_is_given_up() {
    for generator in [
        Generator::perfect(9, 9).min_paths(2u8.into()),
        Generator::scatter(3, 3, None).min_paths(13u8.into()),
        Generator::scatter(3, 3, Some(0.0)).max_paths(11u8.into()),
        Generator::braided(5, 5, None).max_paths(0u8.into()),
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
