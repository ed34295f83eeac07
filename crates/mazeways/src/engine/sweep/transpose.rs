//! Transposes squares of 8x8 counts. The compiler does not find the shuffles by itself.

use super::memory::{LANES, Vector};

/// For a square of any height, of which only the first `width` rows are wanted.
#[inline(always)]
pub(super) fn one_by_one(rows: [&Vector; LANES], words: &mut [u64], width: usize) {
    match width {
        0 => {}
        1 => of_width::<1>(rows, words),
        2 => of_width::<2>(rows, words),
        3 => of_width::<3>(rows, words),
        4 => of_width::<4>(rows, words),
        5 => of_width::<5>(rows, words),
        6 => of_width::<6>(rows, words),
        7 => of_width::<7>(rows, words),
        _ => of_width::<LANES>(rows, words),
    }
}

#[inline(always)]
fn of_width<const WIDTH: usize>(rows: [&Vector; LANES], words: &mut [u64]) {
    for (lane, words) in (0..LANES).zip(words.as_chunks_mut::<WIDTH>().0) {
        for row in 0..WIDTH {
            words[row] = rows[row][lane];
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
#[inline]
pub(super) fn by_halves(rows: [&Vector; LANES], vectors: &mut [Vector; LANES]) {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    let mut square = [_mm512_setzero_si512(); LANES];
    for row in (0..LANES).step_by(2) {
        let (upper, lower) = (cast(*rows[row]), cast(*rows[row + 1]));
        square[row] = _mm512_unpacklo_epi64(upper, lower);
        square[row + 1] = _mm512_unpackhi_epi64(upper, lower);
    }
    // The even quarters of two rows go to one, and the odd to the other.
    for (upper, lower) in [(0, 2), (1, 3), (4, 6), (5, 7), (0, 4), (1, 5), (2, 6), (3, 7)] {
        let (one, other) = (square[upper], square[lower]);
        square[upper] = _mm512_shuffle_i64x2::<0x88>(one, other);
        square[lower] = _mm512_shuffle_i64x2::<0xdd>(one, other);
    }
    *vectors = cast(square);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn by_quarters(rows: [&Vector; LANES], vectors: &mut [Vector; LANES]) {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    for (row, lane) in [(0, 0), (4, 0), (0, 4), (4, 4)] {
        let load = |at: usize| cast::<_, __m256i>(rows[row + at].as_chunks::<4>().0[lane / 4]);
        let [a, b, c, d] = [load(0), load(1), load(2), load(3)];
        let evens = [_mm256_unpacklo_epi64(a, b), _mm256_unpacklo_epi64(c, d)];
        let odds = [_mm256_unpackhi_epi64(a, b), _mm256_unpackhi_epi64(c, d)];
        for (at, [upper, lower]) in [(lane, evens), (lane + 1, odds)] {
            vectors[at].as_chunks_mut::<4>().0[row / 4] =
                cast(_mm256_permute2x128_si256::<0x20>(upper, lower));
            vectors[at + 2].as_chunks_mut::<4>().0[row / 4] =
                cast(_mm256_permute2x128_si256::<0x31>(upper, lower));
        }
    }
}
