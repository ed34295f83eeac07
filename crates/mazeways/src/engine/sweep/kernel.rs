//! The inner loops of a sweep, in the vector instructions that the processor has.

use multiversion::multiversion;
use multiversion::target::match_target;

use super::flow::ABSENT;
use super::handover::Square;
use super::memory::{LANES, Vector};
use super::stage::{Stage, Turn};
use super::transpose::one_by_one;

const ADDITIONS_PER_FETCH: usize = 12;

/// The turns for one number of edges in the idle half, and eight placings of them.
pub(super) struct Task<'a> {
    pub(super) stage: &'a Stage,
    pub(super) len: usize,
    pub(super) block: usize,
    /// The whole of one handover, and this task's part of the next.
    pub(super) received: &'a [Vector],
    pub(super) written: &'a mut [Vector],
    /// At most 2^63, or 0 for 2^64.
    pub(super) modulus: u64,
    /// The squares of the coming turn's inputs, within all of `received`, and of its outputs.
    pub(super) squares: [Vec<Square>; 2],
}

/// Runs the turn `at`, after those before it. Slot 0 is never written, and stays zero.
///
/// Squares lie all over the handovers. So those that this turn will write and the next will read
/// are fetched into the cache bit by bit, while the additions go on.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub(super) fn run(task: &mut Task, at: usize, workspace: &mut [Vector]) {
    let (stage, modulus) = (task.stage, task.modulus);
    let turns = &stage.rosters[task.len].turns;
    let (turn, program) = (&turns[at], &stage.programs[turns[at].class]);
    let (slots, stash) = workspace.split_at_mut(stage.slots);
    if at == 0 {
        task.find_inputs(Some(turn));
    }
    receive(task, &mut slots[1..]);
    task.find_inputs(turns.get(at + 1));
    task.find_outputs(turn);
    let (read, written) = (task.received.as_flattened(), task.written.as_flattened_mut());
    let [mut inputs, mut outputs] = task.squares.each_ref().map(|squares| squares.iter());
    for (layer, additions) in program.additions.iter().enumerate() {
        for additions in additions.chunks(ADDITIONS_PER_FETCH) {
            let _ahead = match inputs.next() {
                Some(square) => Some((read, square)),
                None => outputs.next().map(|square| (&*written, square)),
            };
            match_target! {
                "x86_64+avx2" | "x86_64+avx512f" => if let Some((words, square)) = _ahead {
                    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
                    let last = (square.height * square.width).saturating_sub(1);
                    for line in 0..LANES {
                        let word = words.as_ptr().wrapping_add(square.first + last.min(LANES * line));
                        _mm_prefetch::<_MM_HINT_T1>(word.cast());
                    }
                },
                _ => (),
            }
            for &[sum, a, b] in additions {
                slots[sum as usize] = add(slots[a as usize], slots[b as usize], modulus);
            }
        }
        for &(link, exports) in &turn.sources {
            for &[sum, export] in &stage.imports[link].layers[layer] {
                let sum = &mut slots[sum as usize];
                *sum = add(*sum, stash[exports + export as usize], modulus);
            }
        }
    }
    for (kept, &slot) in stash[turn.stash..].iter_mut().zip(&program.exports) {
        *kept = slots[slot as usize];
    }
    for (outputs, square) in program.outputs.iter().zip(&task.squares[1]) {
        let mut rows = [&slots[0]; LANES];
        for lane in 0..LANES {
            rows[lane] = &slots[outputs[lane] as usize];
        }
        let words = &mut written[square.first..][..square.height * square.width];
        match <&mut [Vector; LANES]>::try_from(words.as_chunks_mut().0) {
            Ok(vectors) => match_target! {
                "x86_64+avx512f" => super::transpose::by_halves(rows, vectors),
                "x86_64+avx2" => super::transpose::by_quarters(rows, vectors),
                _ => one_by_one(rows, vectors.as_flattened_mut(), LANES),
            },
            Err(_) => one_by_one(rows, words, square.width),
        }
    }
}

/// Counts are below a modulus of at most 2^63, so the sign of a sum less the modulus tells whether
/// it is too large. For the modulus 0 both choices are the wrapped sum.
#[inline(always)]
fn add(a: Vector, b: Vector, modulus: u64) -> Vector {
    let mut sums = Vector::default();
    for lane in 0..LANES {
        let sum = a[lane].wrapping_add(b[lane]);
        let less = sum.wrapping_sub(modulus);
        sums[lane] = if less.cast_signed() < 0 { sum } else { less };
    }
    sums
}

/// The lanes beyond a narrow square get the words that follow, which nothing will look at.
#[inline(always)]
fn receive(task: &Task, mut slots: &mut [Vector]) {
    for square in &task.squares[0] {
        let inputs = slots.split_off_mut(..square.height).unwrap_or_default();
        let words = &task.received.as_flattened()[square.first..];
        match (inputs.first_chunk_mut::<LANES>(), words.as_chunks().0.first_chunk()) {
            _ if square.width == 0 => inputs.fill(Vector::default()),
            (Some(inputs), Some(vectors)) if square.width == LANES => *inputs = *vectors,
            _ => {
                for (row, input) in inputs.iter_mut().enumerate() {
                    input.copy_from_slice(&words[row * square.width..][..LANES]);
                }
            }
        }
    }
}

/// A pattern that cannot occur has squares of no width.
impl Task<'_> {
    /// How many of the lanes are placings.
    pub(super) fn lanes(&self) -> usize {
        self.stage.handovers[1].height(self.len, self.block)
    }

    fn find_inputs(&mut self, turn: Option<&Turn>) {
        let (handover, squares) = (&self.stage.handovers[0], &mut self.squares[0]);
        squares.clear();
        let Some(turn) = turn else { return };
        for (&edges, &rank) in self.stage.programs[turn.class].edges[0].iter().zip(&turn.ranks[0]) {
            squares.extend((0..handover.readers[edges].div_ceil(LANES)).map(|block| {
                if rank == ABSENT {
                    return Square { first: 0, height: handover.height(edges, block), width: 0 };
                }
                let square = handover.square((edges, block), (self.len, self.block), rank);
                Square { first: LANES * handover.task(edges, block).0 + square.first, ..square }
            }));
        }
    }

    fn find_outputs(&mut self, turn: &Turn) {
        let (handover, squares) = (&self.stage.handovers[1], &mut self.squares[1]);
        squares.clear();
        for (&edges, &rank) in self.stage.programs[turn.class].edges[1].iter().zip(&turn.ranks[1]) {
            squares.extend((0..handover.writers[edges].div_ceil(LANES)).map(|block| match rank {
                ABSENT => Square { first: 0, height: 0, width: 0 },
                _ => handover.square((self.len, self.block), (edges, block), rank),
            }));
        }
    }
}
