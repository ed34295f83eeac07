//! One sweep of the grid, modulo one number.
//!
//! A task runs one program for eight placings, in the workspace of its thread. It then
//! hands its outputs over in the order in which the tasks of the other half will read them.

use std::sync::Mutex;

use multiversion::multiversion;

use super::memory::{LANES, Memory, Vector};
use super::program::Program;
use crate::{GaveUp, parallel};

/// The programs of a half, by the number of edges in the other half.
pub(super) struct Stage {
    pub(super) programs: Vec<Program>,
    /// For each program, how many placings there are.
    pub(super) placings: Vec<usize>,
}

impl Stage {
    /// How many vectors it hands over.
    pub(super) fn vectors(&self) -> usize {
        self.sizes().sum()
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.programs
            .iter()
            .zip(&self.placings)
            .map(|(program, placings)| program.outputs.len() * placings)
    }

    fn parts<'a>(&self, mut memory: &'a mut [Vector]) -> Vec<&'a mut [Vector]> {
        self.sizes().filter_map(|size| memory.split_off_mut(..size)).collect()
    }
}

/// The count modulo `modulus`, which is at most 2^63, or 0 for 2^64. Each half has one of the
/// `handovers`, and each thread one of the `workspaces`. `check` is given the stages done.
pub(super) fn count(
    stages: &[&Stage],
    (handovers, workspaces): (&mut [Memory; 2], &mut [Memory]),
    modulus: u64,
    check: &(dyn Fn(usize) -> Result<(), GaveUp> + Sync),
) -> Result<u64, GaveUp> {
    let [mut handover, mut received] = handovers.each_mut().map(Memory::vectors);
    for (index, stage) in stages.iter().enumerate() {
        let earlier =
            index.checked_sub(1).map(|earlier| (stages[earlier], stages[earlier].parts(received)));
        let mut tasks = Vec::new();
        for (edges, part) in stage.parts(handover).into_iter().enumerate() {
            let blocks = part.chunks_mut(LANES * stage.programs[edges].outputs.len().max(1));
            tasks.extend(blocks.enumerate().map(|(block, outputs)| (edges, block, outputs)));
        }
        let tasks = Mutex::new(tasks);
        parallel::try_map(workspaces.iter_mut().collect(), true, |workspace| {
            let workspace = workspace.vectors();
            let room = workspace.len();
            let largest_that_fits = || {
                let mut tasks = tasks.lock().ok()?;
                let at = tasks.iter().rposition(|task| stage.programs[task.0].slots <= room)?;
                Some(tasks.remove(at))
            };
            while let Some((edges, block, outputs)) = largest_that_fits() {
                let program = &stage.programs[edges];
                let slots = &mut workspace[..program.slots];
                match &earlier {
                    Some((earlier, parts)) => receive(
                        earlier,
                        parts,
                        (edges, block, stage.placings[edges].div_ceil(LANES)),
                        slots,
                    ),
                    None => {
                        slots.fill(Vector::default());
                        if edges == 0 {
                            slots[1][0] = u64::from(modulus != 1);
                        }
                    }
                }
                add(&program.additions, slots, modulus);
                hand_over(&program.outputs, slots, outputs);
                check(index)?;
            }
            Ok(())
        })?;
        std::mem::swap(&mut handover, &mut received);
    }
    // The whole path is the first pattern of no edges.
    Ok(received[0][0])
}

/// Fills the inputs of one block from what the other half handed over. Slot 0 is never written, and
/// stays zero.
///
/// A count is named by a placing of edges in each half, and a pattern. The half at work has its own
/// placings in slots and the other's in lanes, so the two change places from one stage to the next:
///
/// ```text
///   handed over, for each block of eight of this half's placings (`first`, `lanes`):
///     [ number of edges there ][ block of placings there ][ pattern ][ lane: a placing here ]
///                                                                     one vector, whose lanes are
///   inputs, for each number of edges in this half:                    the placings there
///     [ pattern ][ placing here ]
/// ```
///
/// [`hand_over`] has transposed them already, so only runs of up to eight vectors are copied.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn receive(
    earlier: &Stage,
    parts: &[&mut [Vector]],
    (edges, block, blocks): (usize, usize, usize),
    slots: &mut [Vector],
) {
    let mut at = 1;
    for ((program, &placings), part) in earlier.programs.iter().zip(&earlier.placings).zip(parts) {
        let patterns = (program.starts[edges + 1] - program.starts[edges]) / blocks;
        for first in (0..placings).step_by(LANES) {
            let lanes = LANES.min(placings - first);
            let from =
                first * program.outputs.len() + lanes * (program.starts[edges] + block * patterns);
            for (pattern, vectors) in
                part[from..][..lanes * patterns].chunks_exact(lanes).enumerate()
            {
                slots[at + pattern * placings + first..][..lanes].copy_from_slice(vectors);
            }
        }
        at += patterns * placings;
    }
}

/// Counts are below a modulus of at most 2^63, so the sign of a sum less the modulus tells whether
/// it is too large. For the modulus 0 both choices are the wrapped sum.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn add(additions: &[[u32; 3]], slots: &mut [Vector], modulus: u64) {
    for &[sum, a, b] in additions {
        let (a, b) = (slots[a as usize], slots[b as usize]);
        slots[sum as usize] = std::array::from_fn(|lane| {
            let sum = a[lane].wrapping_add(b[lane]);
            let less = sum.wrapping_sub(modulus);
            if less.cast_signed() < 0 { sum } else { less }
        });
    }
}

/// What are lanes here are slots in the other half, so squares of 8x8 counts are transposed.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn hand_over(outputs: &[[u32; LANES]], slots: &[Vector], handover: &mut [Vector]) {
    for (outputs, vectors) in
        outputs.iter().zip(handover.chunks_exact_mut(handover.len() / outputs.len()))
    {
        let square = outputs.map(|slot| &slots[slot as usize]);
        for (lane, vector) in vectors.iter_mut().enumerate() {
            *vector = square.map(|counts| counts[lane % LANES]);
        }
    }
}
