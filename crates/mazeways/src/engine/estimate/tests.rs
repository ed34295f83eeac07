//! Small grids that are cut into rooms at random, against a plain search of their tiles.

use super::cutting::{Effort, cut};
use super::floor::Floor;
use super::ladder::{Aim, Ladder};
use super::tiling::{DOWN, END, PASS, RIGHT, SKIP, Tile, Tiling, opposite};
use crate::Budget;
use crate::rng::StableRng;

/// Some moves are missing, and the start and up to three exits are anywhere.
fn random_block(rng: &mut StableRng) -> Tiling {
    let (rows, cols) = (2 + rng.below(4), 3 + rng.below(4));
    let tiles =
        (0..(rows * cols) as u32).map(|at| Tile { allows: SKIP | PASS, cell: Some(at) }).collect();
    let mut block =
        Tiling { rows, cols, tiles, start: None, has_all_exits: true, doors: Vec::new(), turns: 0 };
    let (mut places, ends) = (Vec::from_iter(0..rows * cols), 2 + rng.below(3));
    rng.draw_first(ends, &mut places, &Budget::new()).unwrap();
    let exits = &places[1..ends];
    exits.iter().for_each(|&at| block.tiles[at].allows = if ends > 2 { END | SKIP } else { END });
    (block.tiles[places[0]].allows, block.start) = (END, Some(places[0]));
    for (at, side) in (0..rows * cols).flat_map(|at| [(at, RIGHT), (at, DOWN)]) {
        let is_move = |next: &usize| !(exits.contains(&at) && exits.contains(next));
        if let Some(next) = block.beside(at, side).filter(is_move).filter(|_| rng.below(10) > 0) {
            block.tiles[at].allows |= side;
            block.tiles[next].allows |= opposite(side);
        }
    }
    block
}

fn extend(block: &Tiling, path: &mut Vec<u32>, all: &mut Vec<Vec<u32>>) {
    let head = path[path.len() - 1] as usize;
    if path.len() > 1 && block.tiles[head].is_end() {
        return all.push(path.clone());
    }
    for next in block.neighbours(head).map(|next| next as u32) {
        if !path.contains(&next) {
            path.push(next);
            extend(block, path, all);
            path.pop();
        }
    }
}

#[test]
fn any_cut_into_rooms_gives_the_count_and_the_paths() {
    let (mut rng, budget, mut with_doors) = (StableRng::new(1), Budget::new(), 0);
    for seed in 0..200 {
        let (block, mut paths) = (random_block(&mut rng), Vec::new());
        extend(&block, &mut vec![block.start.unwrap() as u32], &mut paths);
        if paths.is_empty() {
            continue;
        }
        let columns = |wanted: std::ops::Range<usize>| {
            Vec::from_iter((0..block.tiles.len()).filter(|at| wanted.contains(&(at % block.cols))))
        };
        let (first, gap) = (1 + rng.below(block.cols), rng.below(2));
        let cores = vec![columns(0..first), columns(first + gap..block.cols)];
        let rooms = cut(&block, cores, Effort::Utmost, &budget).unwrap();
        with_doors += usize::from(rooms.iter().any(|room| room.doors.len() > 1));
        let aim = Aim { width: 0.02, paths_for_shares: None, has_samples: true };
        let mut ladder = Ladder::on(Floor::of_rooms(&block, rooms, &budget).unwrap(), aim, seed);
        while ladder.climb(&budget, |_| ()).unwrap() {}
        let error = ladder.interval().unwrap().log_count - (paths.len() as f64).ln();
        assert!(error.abs() < 0.03, "seed {seed}: off by {error}");
        let samples = ladder.samples(&mut [0, 1, 2].map(StableRng::new), &budget).unwrap();
        assert!(samples.iter().all(|sample| paths.contains(sample)), "seed {seed}");
    }
    assert!(with_doors > 40, "{with_doors}");
}
