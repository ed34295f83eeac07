//! Plans a sweep, runs it for each modulus, and joins the residues.

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_integer::Integer;

use super::grid::{HalfRow, SweepGrid};
use super::memory::{LANES, Memory, Vector};
use super::pass::{self, Stage};
use super::program::{self, Program};
use super::word::TerminalEdges;
use crate::graph::{CellGraph, Live};
use crate::{Budget, GaveUp, parallel};

/// A word holds 31 edges, and nothing wider than this fits a machine.
const WIDEST: usize = 28;
const VECTORS_PER_THREAD: usize = 1 << 14;
const LARGEST_MODULUS: u64 = 1 << 63;

/// The number of words for each shape of frontier, which all layouts of a grid share.
type KnownWords = HashMap<(TerminalEdges, usize, usize), f64>;

pub(crate) struct Sweep {
    grid: SweepGrid,
    /// Estimated nanoseconds.
    pub(crate) time: f64,
    pub(crate) bytes: u64,
}

impl Sweep {
    /// The cheapest sweep of the last search of `live`, unless that is too wide. The moves must be
    /// the four ways, and every one must have its opposite.
    pub(crate) fn plan(
        graph: &CellGraph,
        live: &Live,
        modulus: Option<u64>,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let grids = SweepGrid::all(graph, live, WIDEST, budget)?;
        let passes = match modulus {
            Some(..=LARGEST_MODULUS) => 1.0,
            _ => (0.75 * live.cells().len() as f64 / 63.0).ceil(),
        };
        let mut known = KnownWords::new();
        let sweeps =
            grids.into_iter().map(|grid| Self::estimated(grid, passes, &mut known, budget));
        let sweeps = sweeps.collect::<Result<Vec<_>, _>>()?;
        Ok(sweeps.into_iter().min_by(|a, b| a.time.total_cmp(&b.time)))
    }

    fn estimated(
        grid: SweepGrid,
        passes: f64,
        known: &mut KnownWords,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let mut pacer = budget.pacer("tiles planned");
        let mut time = 0.0;
        let mut program_bytes = 0.0;
        let mut most_vectors = [0.0f64; 2];
        let mut sizes = HashMap::new();
        let mut seen = hashbrown::HashSet::new();
        for half in grid.halves() {
            let cols = half.tiles.len();
            pacer.advance(cols)?;
            let (states, vectors) =
                *sizes.entry((half.right, half.before, half.after)).or_insert_with(|| {
                    let mut placings = 1.0;
                    (0..=half.other_cols).fold((0.0, 0.0), |(states, vectors), edges| {
                        // The left half begins without an edge across, and half its later states share a slot.
                        let share = if half.right { 1.0 } else { 0.6 };
                        let mut words = |terminal: TerminalEdges| {
                            let key = (terminal, cols, edges);
                            *known.entry(key).or_insert_with(|| terminal.words(cols + 1, edges))
                        };
                        let words = share * words(half.before).max(0.6 * words(half.after));
                        let blocks = (placings / LANES as f64).ceil();
                        placings *= (half.other_cols - edges) as f64 / (edges + 1) as f64;
                        (states + words, vectors + words * blocks)
                    })
                });
            time += passes * half_row_time(vectors, cols);
            most_vectors[usize::from(half.right)] =
                most_vectors[usize::from(half.right)].max(vectors);
            if seen.insert(half) {
                time += 10_000.0 + 40.0 * states * cols as f64;
                program_bytes += states * (8.0 + 6.0 * cols as f64);
            }
        }
        let bytes = program_bytes + 64.0 * (most_vectors[0] + most_vectors[1]);
        Ok(Self { grid, time, bytes: bytes as u64 })
    }

    /// The count; with a `modulus`, a number that is congruent to it.
    pub(crate) fn count(&self, modulus: Option<u64>, budget: &Budget) -> Result<BigUint, GaveUp> {
        budget.afford(self.bytes)?;
        budget.afford_time(self.time)?;
        let budget = &budget.with_countdown();
        budget.expect(Some(self.time / parallel::threads() as f64));

        let halves = self.grid.halves();
        let mut compiled: HashMap<&HalfRow, Stage> = HashMap::new();
        let mut program_bytes = 0;
        for (index, half) in halves.iter().enumerate() {
            if !compiled.contains_key(half) {
                let stage = compile(half, &|| {
                    budget.check("half rows prepared", index as u64, Some(halves.len() as u64))
                })?;
                program_bytes += stage.programs.iter().map(Program::bytes).sum::<u64>();
                budget.afford(program_bytes)?;
                compiled.insert(half, stage);
            }
        }
        let stages: Vec<&Stage> = halves.iter().map(|half| &compiled[half]).collect();
        let vectors = [0, 1].map(|side| {
            stages[side..].iter().step_by(2).map(|stage| stage.vectors()).max().unwrap_or(0)
        });
        // The last program is by far the largest and has one task, so one workspace need hold it.
        let [largest, usual] = [0, 1].map(|left_out| {
            let programs =
                compiled.values().flat_map(|stage| stage.programs.iter().rev().skip(left_out));
            programs.map(|program| program.slots).max().unwrap_or(1)
        });
        let taken =
            program_bytes + (size_of::<Vector>() * (vectors[0] + vectors[1] + largest)) as u64;
        budget.afford(taken)?;
        let affordable = (budget.memory_limit() - taken) / (size_of::<Vector>() * usual) as u64;
        let worthwhile = (vectors[0] + vectors[1]) / VECTORS_PER_THREAD;
        let more_threads = affordable.min(worthwhile.min(parallel::threads() - 1) as u64);

        let moduli = match modulus {
            Some(modulus @ ..=LARGEST_MODULUS) => vec![modulus],
            _ => coprime_moduli(self.grid.most_bits(budget)?),
        };
        let mut handovers = vectors.map(Memory::new);
        let mut workspaces: Vec<Memory> = (0..=more_threads)
            .map(|thread| Memory::new(if thread == 0 { largest } else { usual }))
            .collect();
        let (mut count, mut product) = (BigUint::ZERO, BigUint::from(1u8));
        let mut times_left: Vec<f64> = vec![0.0; stages.len() + 1];
        for (at, (stage, half)) in stages.iter().zip(&halves).enumerate().rev() {
            let time = half_row_time(stage.vectors() as f64, half.tiles.len());
            times_left[at] = times_left[at + 1] + time / (1 + more_threads) as f64;
        }
        for (pass, &modulus) in moduli.iter().enumerate() {
            let (before, total) = (pass * stages.len(), (moduli.len() * stages.len()) as u64);
            let later = (moduli.len() - pass - 1) as f64 * times_left[0];
            let check = |stage: usize| {
                budget.expect(Some(later + times_left[stage]));
                budget.check("half rows swept", (before + stage) as u64, Some(total))
            };
            let residue = pass::count(&stages, (&mut handovers, &mut workspaces), modulus, &check)?;
            // The Chinese remainder theorem, one modulus at a time.
            let modulus = BigUint::from(modulus.wrapping_sub(1)) + 1u8;
            let lacking = &modulus + residue - &count % &modulus;
            count += lacking * product.modinv(&modulus).unwrap_or_default() % &modulus * &product;
            product *= modulus;
        }
        Ok(count)
    }
}

/// Roughly the nanoseconds of one pass over a half row.
fn half_row_time(vectors: f64, cols: usize) -> f64 {
    1000.0 + vectors * (8.0 + 1.5 * cols as f64)
}

fn compile(half: &HalfRow, check: &dyn Fn() -> Result<(), GaveUp>) -> Result<Stage, GaveUp> {
    let placings: Vec<usize> = program::placings(half.other_cols).iter().map(Vec::len).collect();
    // On one thread: the allocator would keep each thread's scratch memory through the sweep.
    let compiled = (0..placings.len()).rev().map(|edges| Program::new(half, edges, check));
    let mut programs = compiled.collect::<Result<Vec<_>, _>>()?;
    programs.reverse();
    Ok(Stage { programs, placings })
}

/// Moduli whose product has over `bits` bits. The first, 0, stands for 2^64.
fn coprime_moduli(bits: u64) -> Vec<u64> {
    let (mut moduli, mut product) = (vec![0], BigUint::from(1u128 << 64));
    let mut candidate = LARGEST_MODULUS + 1;
    while product.bits() <= bits {
        candidate -= 2;
        if moduli[1..].iter().all(|modulus| modulus.gcd(&candidate) == 1) {
            moduli.push(candidate);
            product *= candidate;
        }
    }
    moduli
}
