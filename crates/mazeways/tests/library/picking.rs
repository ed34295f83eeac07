//! Samples, ranks and the longest path.

use std::collections::HashMap;

use mazeways::{BigUint, Budget, Cell, Grid, Maze, Paths};

use crate::listing::collect;
use crate::plain::Plain;
use crate::random::Random;

#[test]
fn far_jumps_agree_with_each_other() {
    let maze = Random::new(3).braided(61, 10).maze();
    let after = |skipped: &BigUint| collect(maze.paths().list_after(skipped).unwrap().limit(300));
    let count = maze.paths().count().unwrap();
    assert!(after(&(&count / 3u8))[200..] == after(&(&count / 3u8 + 200u8))[..100]);
    assert_eq!(after(&(count - 5u8)).len(), 5);
}

/// Some filters, and the paths of the plain solver that pass them.
fn filtered<'a>(plain: &Plain, maze: &'a Maze, random: &mut Random) -> (Paths<'a>, Vec<Vec<Cell>>) {
    let (mut paths, mut kept) = (maze.paths(), plain.paths());
    let least = kept.iter().map(Vec::len).min().unwrap_or(1);
    let open = plain.cells().into_iter().filter(|&cell| plain.is_open(cell)).count();
    let (length, most) = (least + random.within(0..=6), least + random.within(0..=9) - 1);
    if random.percent(15) {
        paths = paths.shortest();
        kept.retain(|path| path.len() == least);
    }
    if random.percent(25) {
        paths = paths.length(length);
        kept.retain(|path| path.len() == length);
    }
    if random.percent(25) {
        paths = paths.max_length(most);
        kept.retain(|path| path.len() <= most);
    }
    if random.percent(15) {
        paths = paths.visit_all();
        kept.retain(|path| path.len() == open);
    }
    (paths, kept)
}

#[test]
fn samples_are_paths_and_equally_likely() {
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let plain = random.small();
        let maze = plain.maze();
        let (paths, kept) = filtered(&plain, &maze, &mut random);
        let mut times: HashMap<&[Cell], u32> = kept.iter().map(|path| (&path[..], 0)).collect();
        let thorough = kept.len() <= 30;
        for path in
            paths.sample(seed, if thorough { 200 * kept.len() as u64 + 1 } else { 20 }).unwrap()
        {
            *times.get_mut(&path.unwrap()[..]).expect("a path of the maze") += 1;
        }
        // Five standard deviations.
        assert!(!thorough || times.values().all(|times| times.abs_diff(200) < 71), "seed {seed}");
    }
}

/// These are promised to every later release.
#[test]
fn a_seed_keeps_its_samples() {
    let fingerprint = |cells: Vec<Cell>| {
        cells.iter().fold(0u32, |sum, cell| {
            sum.wrapping_mul(31).wrapping_add((cell.row * 100 + cell.col) as u32)
        })
    };
    let mazes = [
        Maze::corner_to_corner(Grid::open(9, 9).unwrap()),
        Random::new(1).scatter(50, 50, 30).maze(),
    ];
    let drawn = mazes.map(|maze| {
        let least = maze.route(&Budget::new()).unwrap().unwrap().len();
        let kinds = [maze.paths(), maze.paths().shortest(), maze.paths().max_length(least + 6)];
        let [all, shortest, short] = kinds.map(|paths| {
            fingerprint(paths.sample(7, 3).unwrap().flat_map(Result::unwrap).collect())
        });
        [all, shortest, short, fingerprint(maze.longest_route(&Budget::new()).unwrap().unwrap())]
    });
    assert_eq!(
        drawn,
        [
            [417019633, 2127217844, 3938933339, 2229258516],
            [1916655620, 3486201518, 1044642654, 3988561145]
        ]
    );
}
