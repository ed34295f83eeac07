//! Priced diagonals, and distances between pairs.

use mazeways::{Budget, Cell, Length, Unit};

use crate::listing::collect;
use crate::plain::{Plain, Rule};
use crate::random::Random;

fn price(from: Cell, to: Cell) -> f64 {
    if from.row.abs_diff(to.row) == 1 && from.col.abs_diff(to.col) == 1 { 2f64.sqrt() } else { 1.0 }
}

/// Relaxes every move until nothing changes.
fn plain_lengths(plain: &Plain, goals: &[Cell]) -> Vec<Vec<f64>> {
    let mut lengths = vec![vec![f64::INFINITY; plain.open[0].len()]; plain.open.len()];
    let mut waiting: std::collections::VecDeque<(Cell, f64)> =
        goals.iter().filter(|&&goal| plain.is_open(goal)).map(|&goal| (goal, 0.0)).collect();
    while let Some((cell, length)) = waiting.pop_front() {
        if length < lengths[cell.row][cell.col] - 1e-9 {
            lengths[cell.row][cell.col] = length;
            waiting.extend(plain.neighbours(cell).map(|next| (next, length + price(cell, next))));
        }
    }
    lengths
}

fn agree(found: Option<Length>, expected: f64) -> bool {
    found.map_or(expected.is_infinite(), |found| (found.value() - expected).abs() < 1e-9)
}

#[test]
fn fields_and_pairs_match_plain_relaxation() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let rule = [Rule::Four, Rule::Eight, Rule::EightCut, Rule::Knight][seed as usize % 4];
        let plain = match seed % 5 {
            0 => random.braided(25, seed as usize % 20),
            _ => random.varied(1..=25, rule, seed as usize % 55),
        };
        let (maze, budget) = (plain.maze().with_unit(Unit::Octile), Budget::new());
        let (field, expected) =
            (maze.distance_field(&budget).unwrap(), plain_lengths(&plain, &plain.exits));
        assert!(
            plain.cells().iter().all(|&cell| agree(field.at(cell), expected[cell.row][cell.col])),
            "seed {seed}"
        );

        let goal = random.cell(plain.open.len(), plain.open[0].len());
        let pairs: Vec<_> = plain.cells().into_iter().map(|start| (start, goal)).collect();
        let (found, expected) =
            (maze.distances_between(&pairs, &budget).unwrap(), plain_lengths(&plain, &[goal]));
        assert!(
            found
                .into_iter()
                .zip(expected.concat())
                .all(|(found, expected)| agree(found, expected)),
            "seed {seed}"
        );
    }
}

#[test]
fn many_pairs_in_the_open_match_their_fields() {
    for seed in 0..48 {
        let (mut random, budget) = (Random::new(seed), Budget::new());
        let rule = [Rule::Four, Rule::Eight, Rule::EightCut, Rule::Knight][seed as usize % 4];
        let plain = random.varied(30..=70, rule, seed as usize % 7 * 5);
        let unit = if seed % 8 < 6 { Unit::Octile } else { Unit::Cells };
        let (maze, (rows, cols)) =
            (plain.maze().with_unit(unit), (plain.open.len(), plain.open[0].len()));
        let (mut pairs, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..1 + seed % 5 * 6 {
            let goal = random.cell(rows, cols);
            let to_goal =
                mazeways::Maze::new(maze.grid().clone(), goal, [goal]).unwrap().with_unit(unit);
            let field = to_goal.distance_field(&budget).unwrap();
            for start in std::iter::repeat_with(|| random.cell(rows, cols)).take(90) {
                pairs.push((start, goal));
                expected.push(field.at(start));
            }
        }
        assert!(maze.distances_between(&pairs, &budget).unwrap() == expected, "seed {seed}");
    }
}

#[test]
fn the_shortest_paths_are_the_cheapest() {
    for seed in 0..1500 {
        let plain = Random::new(seed).varied(2..=4, Rule::EightCut, 30);
        let cost =
            |path: &Vec<Cell>| path.windows(2).map(|step| price(step[0], step[1])).sum::<f64>();
        let mut paths = plain.paths();
        let least = paths.iter().map(cost).fold(f64::INFINITY, f64::min);
        paths.retain(|path| cost(path) < least + 1e-9);
        let maze = plain.maze().with_unit(Unit::Octile);
        assert_eq!(collect(maze.paths().shortest().list()), paths, "seed {seed}");
        assert_eq!(maze.paths().shortest().count().unwrap(), paths.len().into(), "seed {seed}");
        assert_eq!(maze.route(&Budget::new()).unwrap().as_ref(), paths.first(), "seed {seed}");
        assert!(maze.paths().max_length(99).list().next_path().is_err());
    }
}
