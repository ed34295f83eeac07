use std::num::NonZeroU64;

use mazeways::{BigUint, Budget, Cell, Error, GaveUp, Grid, Maze};

use crate::random::Random;

/// OEIS A007764.
#[test]
fn open_rooms_have_their_published_counts() {
    for (side, count) in [
        (1, "1"),
        (4, "184"),
        (7, "575780564"),
        (10, "41044208702632496804"),
        (12, "182413291514248049241470885236"),
    ] {
        let room = Maze::corner_to_corner(Grid::open(side, side).unwrap());
        let count: BigUint = count.parse().unwrap();
        assert_eq!(room.paths().count().unwrap(), count);
        for modulus in [1, 1_000_000_007, 1 << 63, u64::MAX].into_iter().filter(|_| side < 12) {
            let remainder = room.paths().count_modulo(NonZeroU64::new(modulus).unwrap());
            assert_eq!(BigUint::from(remainder.unwrap()), &count % modulus);
        }
    }
}

#[test]
fn turning_a_maze_or_swapping_its_ends_keeps_the_count() {
    for seed in 0..30 {
        let mut random = Random::new(seed);
        let (rows, cols, walls) = [(9, 14, 4), (10, 10, 10), (30, 40, 33)][seed as usize % 3];
        let plain = random.scatter(rows, cols, walls);
        let ends = if walls < 30 {
            [random.cell(rows, cols), random.cell(rows, cols)]
        } else {
            [plain.start, plain.exits[0]]
        };
        let count = |grid: &Grid, [start, exit]: [Cell; 2]| {
            Maze::new(grid.clone(), start, [exit]).unwrap().paths().count().unwrap()
        };
        let turned =
            Grid::from_fn(cols, rows, |cell| plain.open[rows - 1 - cell.col][cell.row]).unwrap();
        let expected = count(plain.maze().grid(), ends);
        assert_eq!(count(plain.maze().grid(), [ends[1], ends[0]]), expected, "seed {seed}");
        assert_eq!(
            count(&turned, ends.map(|end| Cell::new(end.col, rows - 1 - end.row))),
            expected,
            "seed {seed}"
        );
    }
}

#[test]
fn lengths_and_cells_add_up_in_a_large_maze() {
    let maze = Random::new(3).braided(61, 10).maze();
    let (count, by_length) =
        (maze.paths().count().unwrap(), maze.paths().count_by_length().unwrap());
    assert!(count.bits() > 64);
    assert_eq!(by_length.iter().map(|(_, ways)| ways).sum::<BigUint>(), count);
    let cells: BigUint = by_length.iter().map(|(length, ways)| ways * length.cells()).sum();
    assert_eq!(maze.paths().count_by_cell().unwrap().iter().flatten().sum::<BigUint>(), cells);
    let longest = maze.longest_route(&Budget::new()).unwrap().unwrap();
    assert_eq!(longest.len(), by_length.last().unwrap().0.cells());
}

#[test]
fn shortest_paths_of_a_room_are_a_binomial() {
    let room = Maze::corner_to_corner(Grid::open(201, 301).unwrap());
    let binomial = (1..=200u32).fold(BigUint::from(1u8), |product, k| product * (300 + k) / k);
    assert_eq!(room.paths().shortest().count().unwrap(), binomial);
}

#[test]
fn work_that_cannot_fit_is_refused() {
    let room = Maze::corner_to_corner(Grid::open(16, 16).unwrap());
    let paths = room.paths().budget(&Budget::new().memory(1 << 20));
    assert!(matches!(paths.count(), Err(Error::GaveUp(GaveUp::Memory { .. }))));
    assert!(matches!(paths.count_by_cell(), Err(Error::GaveUp(GaveUp::Memory { .. }))));
}

#[test]
fn a_wide_room_is_counted_two_moves_over_the_shortest() {
    // One move goes back. Among the others of its axis it is neither first nor last, and in the
    // path it stands between two moves of the other axis.
    let n = 29u32;
    let choose =
        |n: u32, k: u32| (0..k).fold(BigUint::from(1u8), |it, at| it * (n - at) / (at + 1));
    let expected = choose(2 * n, n - 2) * n * 2u8;
    let room = Maze::corner_to_corner(Grid::open(30, 30).unwrap());
    assert_eq!(room.paths().length(61).count().unwrap(), expected);
}
