//! Past the plain solver, holds the sweep and factored joins to tables that are joined pair by pair.

use super::comparison::engines::{product, take};
use super::plain::Rule;
use super::random::Random;
use crate::engine::tables::{JunctionGraph, Keep, Measure, Planner};
use crate::query::count::by_cell::sweep;
use crate::query::count::{Index, Wanted};
use crate::query::strategy::Engine;
use crate::{Budget, Generator, Paths};

fn index(paths: &Paths, planner: Planner, measure: Measure) -> Option<Index> {
    let problem = paths.select().unwrap().problem.filter(|problem| problem.loops() > 0)?;
    Some(paths.index(&problem, Wanted { measure, keep: Keep::All }).by_tables(planner).unwrap())
}

#[test]
fn the_sweep() {
    let mut with_a_middle = 0;
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let mut plain = random.varied(5..=9, Rule::Four, 8);
        if seed % 2 == 0 {
            // Long enough for several moduli.
            let (rows, cols) = (random.within(25..=50), random.within(3..=7));
            plain = random.scatter(rows, cols, 4);
            plain.start = random.cell(3, cols);
            plain
                .exits
                .extend((0..seed % 3).map(|_| random.cell(rows, cols)).filter(|at| at.row > 20));
        }
        let paths = Paths::of(plain.maze());
        let Some(mut tables) = index(&paths, Planner::Frozen, Measure::Count) else { continue };
        assert_eq!(product(&paths, Engine::Sweep, 1, None).unwrap(), tables.count(), "seed {seed}");
        with_a_middle += usize::from(tables.count().bits() > 128);
        if seed % 3 == 0 {
            let problem = paths.select().unwrap().problem.unwrap();
            let by_cell = take(sweep(&problem, &paths.budget)).unwrap().unwrap();
            assert_eq!(by_cell, tables.by_cell(by_cell.len()).unwrap(), "seed {seed}");
        }
    }
    assert!(with_a_middle > 10);
}

#[test]
fn factored_joins() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let plain = match seed % 3 {
            0 => random.varied(8..=10, Rule::Four, 8),
            1 => random.varied(4..=6, Rule::EightCut, 10),
            _ => random.varied(4..=6, Rule::Knight, 10),
        };
        let paths = Paths::of(plain.maze());
        let lengths = Measure::Lengths { most: 40 + seed };
        for measure in
            [Measure::Count, Measure::Modulo(1009), Measure::Longest, Measure::Shortest, lengths]
        {
            let totals = |planner| Some(index(&paths, planner, measure)?.totals().unwrap());
            assert_eq!(totals(Planner::FREE), totals(Planner::Frozen), "seed {seed}");
        }
    }
}

#[test]
fn products_by_residues() {
    for seed in 1..=3 {
        let paths = Paths::of(Random::new(seed).scatter(100, 100, 32).maze());
        let remainder = paths.count_modulo(u64::MAX.try_into().unwrap()).unwrap();
        assert_eq!(paths.count().unwrap() % u64::MAX, remainder.into());
    }
}

#[test]
fn slices_count_what_does_not_fit() {
    let maze = Generator::new(40, 40).walls(22.0).mazes(5).unwrap().next().unwrap().unwrap();
    let paths = maze.paths();
    let junctions =
        JunctionGraph::of(&paths.select().unwrap().problem.unwrap(), &paths.budget).unwrap();
    let plan = Planner::FREE.plan(&junctions, Measure::Count, &paths.budget).unwrap();
    let tight = paths.clone().budget(&Budget::new().memory(plan.peak_bytes as u64 / 2));
    assert_eq!(tight.count().unwrap(), paths.count().unwrap());
}
