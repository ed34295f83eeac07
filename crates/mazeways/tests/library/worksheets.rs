//! Mazes that are made to a length, for other moves, or with a spread of paths.

use std::collections::{HashSet, VecDeque};

use mazeways::{Cell, Error, GaveUp, Generator, Maze, MazeKind, Moves};

use crate::generating::{assert_is_tree, plain};
use crate::plain::{Plain, Rule};

const MOVES: [&str; 8] = ["4", "8", "8-cut", "knight", "RD", "RDL", "R,D,DR", "R,D,UL"];

/// The walls and ends of `maze`, under the moves of this name.
fn plain_under(maze: &Maze, moves: &str) -> Plain {
    assert_eq!(maze.grid().moves(), moves.parse().unwrap());
    let grid = maze.grid().clone().with_moves(Moves::FOUR);
    let walls = plain(&Maze::new(grid, maze.start(), maze.exits().to_vec()).unwrap());
    let (rule, steps) = match moves {
        "4" => (Rule::Four, None),
        "8" => (Rule::Eight, None),
        "8-cut" => (Rule::EightCut, None),
        "knight" => (Rule::Knight, None),
        "RD" => (Rule::Four, Some(vec![(0, 1), (1, 0)])),
        "RDL" => (Rule::Four, Some(vec![(0, 1), (1, 0), (0, -1)])),
        "R,D,DR" => (Rule::EightCut, Some(vec![(0, 1), (1, 0), (1, 1)])),
        _ => (Rule::EightCut, Some(vec![(0, 1), (1, 0), (-1, -1)])),
    };
    Plain { rule, steps: steps.unwrap_or(rule.steps()), ..walls }
}

fn shortest(plain: &Plain) -> Option<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(plain.start, 1)]), HashSet::<Cell>::new());
    while let Some((cell, length)) = queue.pop_front() {
        if plain.exits.contains(&cell) {
            return Some(length);
        }
        queue.extend(
            plain.neighbours(cell).filter(|&it| seen.insert(it)).map(|it| (it, length + 1)),
        );
    }
    None
}

fn some(generator: &Generator, count: usize) -> Vec<Maze> {
    let mazes = generator.mazes(1).and_then(|mazes| mazes.take(count).collect());
    mazes.unwrap_or_else(|why| panic!("{why}: {generator:?}"))
}

fn of_kind(side: usize, kind: MazeKind) -> Generator {
    Generator::new(side, side).kind(kind)
}

fn with_paths(generator: &Generator, fewest: usize, most: usize) -> Generator {
    generator.clone().min_paths(fewest.into()).max_paths(most.into())
}

fn assert_lengths(generator: Generator, moves: &str, least: usize, most: usize) -> Vec<Maze> {
    let generator = generator.moves(moves.parse().unwrap()).min_length(least).max_length(most);
    let mazes = some(&generator, 3);
    for maze in &mazes {
        let length = shortest(&plain_under(maze, moves)).unwrap();
        assert!((least..=most).contains(&length), "{length} from {generator:?}");
    }
    mazes
}

#[test]
fn a_perfect_maze_has_any_length_from_the_least_to_the_most() {
    for kind in [MazeKind::Perfect, MazeKind::Uniform] {
        for (generator, lengths) in [
            (of_kind(17, kind), [33, 97, 161]),
            (of_kind(12, kind), [23, 47, 71]),
            (of_kind(13, kind).start_at("1,1").exit_at("11,11"), [21, 41, 69]),
            (of_kind(7, kind).fenced(), [13, 31, 49]),
            (of_kind(15, kind).start_at("random").exit_at("random"), [2, 40, 101]),
            (of_kind(8, kind).start_at("a1"), [10, 18, 34]),
            (of_kind(11, kind).start_at("0,1"), [20, 30, 50]),
        ] {
            for length in lengths {
                assert_lengths(generator.clone(), "4", length, length)
                    .iter()
                    .for_each(assert_is_tree);
            }
        }
    }
    // No perfect maze has this length, so the kind that was not named is another.
    assert_lengths(Generator::new(9, 9), "4", 19, 19);
}

#[test]
fn open_walls_give_no_short_cut_under_any_moves() {
    let ranges = [(41, 45), (12, 13), (25, 30), (17, 19), (19, 19), (41, 45), (15, 16), (22, 30)];
    for (moves, (least, most)) in MOVES.into_iter().zip(ranges) {
        for maze in assert_lengths(Generator::new(10, 10).walls(40.0), moves, least, most) {
            let walls = plain_under(&maze, moves).open.concat().iter().filter(|&&it| !it).count();
            assert!((20..=80).contains(&walls), "{walls} walls");
        }
        assert_lengths(Generator::new(7, 9).start_at("random").exit_at("6,8"), moves, 5, 7);
    }
    for moves in ["4", "8", "8-cut", "RDL"] {
        assert_lengths(Generator::braided(15, 15, Some(20.0)), moves, 53, 61);
        assert_lengths(Generator::braided(8, 8, Some(20.0)).fenced(), moves, 23, 27);
    }
}

#[test]
fn a_length_goes_with_a_number_of_paths() {
    for (generator, moves, least, most) in [
        (Generator::new(9, 9), "4", 31, 35),
        (Generator::braided(13, 13, None), "4", 45, 57),
        (Generator::new(6, 6).fenced(), "4", 19, 21),
        (Generator::new(8, 8), "8-cut", 14, 16),
        (Generator::new(8, 8), "RDL", 23, 27),
        (Generator::new(7, 7), "knight", 9, 11),
    ] {
        for maze in assert_lengths(with_paths(&generator, 4, 9), moves, least, most) {
            assert!((4..=9).contains(&plain_under(&maze, moves).first_paths(10, true).len()));
        }
    }
}

#[test]
fn every_promise_about_paths_holds_under_the_moves() {
    for moves in MOVES {
        let room = Generator::new(6, 7).moves(moves.parse().unwrap());
        let paths = |maze: &Maze| plain_under(maze, moves).first_paths(30, true).len();
        for ends in [room.clone(), room.clone().start_at("random").exit_at("random")] {
            for (fewest, most) in [(0, 0), (1, 1), (5, 20)] {
                for maze in
                    some(&with_paths(&ends.clone().kind(MazeKind::Scatter), fewest, most), 8)
                {
                    assert!((fewest..=most).contains(&paths(&maze)), "{moves} {fewest}..{most}");
                }
            }
            assert!(some(&ends.walls(70.0), 8).iter().all(|maze| paths(maze) > 0), "{moves}");
        }
        let braided = room.kind(MazeKind::Braided);
        for lattice in [braided.clone(), braided.fenced()].iter().filter(|_| moves != "knight") {
            assert!(some(lattice, 8).iter().all(|maze| paths(maze) > 0), "{moves}");
            assert!(some(&with_paths(lattice, 0, 0), 8).iter().all(|maze| paths(maze) == 0));
        }

        for maze in some(&Generator::new(4, 4).moves(moves.parse().unwrap()).visit_all(), 2) {
            let plain = plain_under(&maze, moves);
            let (floor, mut is_covered) =
                (plain.open.concat().iter().filter(|&&it| it).count(), false);
            plain.search(false, &mut |path| {
                is_covered |= path.len() == floor;
                !is_covered
            });
            assert!(is_covered, "{moves}");
        }
    }
}

#[test]
fn a_data_set_is_solved_under_its_moves() {
    let generator = Generator::new(6, 6).moves("R,D,UL".parse().unwrap());
    for (maze, length) in some(&generator, 10).iter().zip(generator.dataset(10, 1).unwrap().length)
    {
        assert_eq!(shortest(&plain_under(maze, "R,D,UL")), Some(length as usize));
    }
}

#[test]
fn what_plainly_cannot_be_met_is_refused_at_once() {
    let (room, perfect) = (Generator::new(21, 21), Generator::perfect(21, 21));
    let exactly = |it: &Generator, cells| it.clone().min_length(cells).max_length(cells);
    let moving = |it: &Generator, moves: &str| it.clone().moves(moves.parse().unwrap());
    for (generator, cause) in [
        (exactly(&room, 39), "at least 41"),
        (exactly(&room, 42), "--length 41 or --length 43"),
        (exactly(&perfect, 43), "--length 41 or --length 45"),
        (exactly(&Generator::perfect(8, 8).start_at("a1"), 16), "--length 14 or --length 18"),
        (exactly(&perfect, 245), "more than 241"),
        (exactly(&room, usize::MAX), "more than 307"),
        (exactly(&room.clone().exit_at("random"), 1), "at least 2"),
        (exactly(&moving(&room, "RD"), 43), "more than 41"),
        (room.clone().min_length(50).max_length(45), "50..45"),
        (exactly(&with_paths(&room, 0, 0), 41), "--paths 0"),
        (exactly(&room.clone().visit_all(), 41), "--visit-all"),
        (with_paths(&moving(&room, "8").visit_all(), 1, 1), "--moves 8"),
        (moving(&perfect, "knight"), "--moves knight"),
        (moving(&room, "UL"), "even without walls"),
    ] {
        let refusal = generator.mazes(1).err().filter(|it| matches!(it, Error::Invalid(_)));
        assert!(refusal.is_some_and(|it| it.to_string().contains(cause)), "{generator:?}");
    }
    let bare = exactly(&Generator::new(3, 5).walls(0.0), 11).mazes(1).unwrap().next().unwrap();
    assert!(matches!(bare, Err(Error::GaveUp(GaveUp::NoSuchMaze { .. }))));
}

#[test]
fn a_range_of_paths_from_one_is_spread() {
    // The empty 4x4 room has 184 paths.
    for (generator, most, reached) in [
        (Generator::new(12, 12), 2, 2),
        (Generator::new(10, 10), 50, 50),
        (Generator::new(6, 6).fenced(), 50, 50),
        (Generator::new(6, 6).moves("RD".parse().unwrap()), 100, 100),
        (Generator::new(4, 4), 1_000_000, 100),
    ] {
        let moves = some(&generator, 1)[0].grid().moves().to_string();
        let paths = |maze: &Maze| plain_under(maze, &moves).first_paths(200, true).len();
        let counts = Vec::from_iter(some(&with_paths(&generator, 1, most), 24).iter().map(paths));
        let lower = counts.iter().filter(|&&count| 2 * count <= reached).count();
        assert!(counts.iter().all(|count| (1..=most).contains(count)), "{counts:?}");
        assert!((5..=19).contains(&lower), "{counts:?}");
    }
    let wide = some(&with_paths(&Generator::new(8, 8), 1, 1_000_000), 8);
    assert!(wide.iter().any(|maze| maze.paths().count().unwrap() > 500_000u32.into()));
}
