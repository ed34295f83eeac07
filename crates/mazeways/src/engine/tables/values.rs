//! What a row of a table holds. Changing that is all it takes to answer another question.

use num_bigint::BigUint;

use super::limbs::{NO_ROW, multiply_add, multiply_add_each, trimmed};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    /// How many ways there are.
    Count,
    Modulo(u64),
    /// How many ways there are of each weight, up to `most`.
    Lengths {
        most: u64,
    },
    /// The greatest weight of any way.
    Longest,
    /// The least. It is kept with all its bits flipped, so that a row of zeros is the worst.
    Shortest,
    /// The natural logarithm of how many ways there are, as a float that is flipped likewise.
    Logarithm,
}

/// The layout of each value of a table: a polynomial, whose coefficients are numbers of ways.
///
/// ```text
///   [ limb 0 | limb 1 ][ limb 0 | limb 1 ][ limb 0 | limb 1 ]     3 terms of 2 limbs,
///     `lowest` moves     one move more      two more              the lowest limb first
/// ```
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The length of the first term.
    pub(super) lowest: u64,
    pub(super) terms: usize,
    pub(super) limbs: usize,
    /// No number has more bits.
    pub(super) bits: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub(super) words: &'a [u64],
    pub(super) shape: &'a Shape,
}

impl Shape {
    pub(super) const WORD: Self = Self { lowest: 0, terms: 1, limbs: 1, bits: 1 };

    pub(super) fn words(&self) -> usize {
        self.terms * self.limbs
    }

    /// The least shape that holds the same `values`.
    pub(super) fn fitted<'a>(&self, values: impl Iterator<Item = &'a [u64]>) -> Self {
        let mut any = vec![0; self.words()];
        values.for_each(|value| any.iter_mut().zip(value).for_each(|(any, word)| *any |= word));
        let numbers = || any.chunks(self.limbs).map(trimmed);
        let Some(first) = numbers().position(|number| !number.is_empty()) else {
            return Self::WORD;
        };
        let last = numbers().rposition(|number| !number.is_empty()).unwrap_or(first);
        let bits = |number: &[u64]| {
            number.last().map_or(0, |top| 64 * number.len() as u64 - u64::from(top.leading_zeros()))
        };
        let bits = numbers().map(bits).max().unwrap_or(1);
        Self {
            lowest: self.lowest + first as u64,
            terms: last - first + 1,
            limbs: bits.div_ceil(64) as usize,
            bits,
        }
    }

    /// Appends `value` in this shape, which holds it.
    pub(super) fn push(&self, value: Value, words: &mut Vec<u64>) {
        let skipped = self.lowest.saturating_sub(value.shape.lowest) as usize;
        for number in value.words.chunks(value.shape.limbs).skip(skipped).take(self.terms) {
            words.extend_from_slice(&number[..self.limbs]);
        }
    }
}

impl<'a> Value<'a> {
    /// Each length that has ways, with their number.
    pub(super) fn terms(self) -> impl Iterator<Item = (u64, &'a [u64])> {
        let numbers = self.words.chunks(self.shape.limbs).map(trimmed);
        (self.shape.lowest..).zip(numbers).filter(|(_, number)| !number.is_empty())
    }

    fn term(self, length: u64) -> Option<&'a [u64]> {
        let place = length.checked_sub(self.shape.lowest)?.try_into().ok()?;
        let number = self.words.chunks(self.shape.limbs).nth(place)?;
        Some(trimmed(number)).filter(|number| !number.is_empty())
    }
}

impl Measure {
    pub(crate) fn of_count(modulus: Option<u64>) -> Self {
        modulus.map_or(Self::Count, Self::Modulo)
    }

    /// The shape of the values of an edge of at most this `weight`.
    pub(super) fn edge_shape(self, weight: u64) -> Shape {
        match self {
            Self::Lengths { most } => {
                let terms = usize::try_from(weight.min(most) + 1).unwrap_or(usize::MAX);
                Shape { terms, ..Shape::WORD }
            }
            _ => Shape::WORD,
        }
    }

    /// The value of a single way of this `weight`, in an edge's `shape`.
    pub(super) fn one_way(self, weight: u64, shape: &Shape) -> impl Iterator<Item = u64> + use<> {
        (0..shape.terms as u64).map(move |term| match self {
            Self::Count | Self::Modulo(_) => 1,
            Self::Lengths { .. } => u64::from(term == weight),
            Self::Longest => weight,
            Self::Shortest => !weight,
            Self::Logarithm => from_log(0.0),
        })
    }

    /// The one weight that `value` holds, if the measure keeps just the best.
    pub(super) fn best(self, value: Value) -> Option<u64> {
        match self {
            Self::Longest => Some(value.words[0]),
            Self::Shortest => Some(!value.words[0]),
            _ => None,
        }
    }

    /// A shape that holds any sum of up to `pairs` products.
    pub(super) fn product_shape(self, one: &Shape, other: &Shape, pairs: u64) -> Shape {
        let most = match self {
            Self::Count => 0,
            Self::Lengths { most } => most,
            _ => return Shape::WORD,
        };
        let sums = pairs.saturating_mul(one.terms.min(other.terms) as u64);
        let (lowest, bits) =
            (one.lowest + other.lowest, one.bits + other.bits + u64::from(sums.max(1).ilog2()) + 1);
        let terms = (one.terms + other.terms - 1)
            .min(most.saturating_sub(lowest).min(u32::MAX as u64 - 1) as usize + 1);
        Shape { lowest, terms, limbs: bits.div_ceil(64) as usize, bits }
    }

    /// Adds the ways that are made of one of `one` and one of `other` to `sum`.
    #[inline(always)]
    pub(super) fn add_product(self, sum: &mut [u64], shape: &Shape, one: Value, other: Value) {
        match self {
            Self::Count => multiply_add(sum, one.words, other.words),
            Self::Longest => sum[0] = sum[0].max(one.words[0] + other.words[0]),
            Self::Shortest => sum[0] = sum[0].max(!(!one.words[0] + !other.words[0])),
            Self::Logarithm => add_log(&mut sum[0], to_log(one.words[0]) + to_log(other.words[0])),
            Self::Modulo(modulus) => {
                let wide =
                    u128::from(one.words[0]) * u128::from(other.words[0]) + u128::from(sum[0]);
                sum[0] = (wide % u128::from(modulus)) as u64;
            }
            Self::Lengths { .. } => convolve(sum, shape, one, other),
        }
    }

    /// The same for a run of `factors`, each into the one of the `sums` that its target names.
    #[inline]
    pub(super) fn add_products(
        self,
        (sums, shape): (&mut [u64], &Shape),
        targets: &[u32],
        one: Value,
        factors: Value,
    ) {
        let (width, factor_width) = (shape.words(), factors.shape.words());
        if self == Self::Count {
            let factors = (factors.words, factor_width);
            return multiply_add_each((sums, width), targets, one.words, factors);
        }
        let pairs = targets.iter().zip(factors.words.chunks(factor_width));
        for (&target, words) in pairs.filter(|pair| *pair.0 != NO_ROW) {
            let sum = &mut sums[target as usize * width..][..width];
            self.add_product(sum, shape, one, Value { words, ..factors });
        }
    }

    /// Adds the ways of `value` to `sum`, which has as many terms.
    #[inline]
    pub(super) fn add(self, sum: &mut [u64], shape: &Shape, value: Value) {
        let no_moves = [match self {
            Self::Longest => 0,
            Self::Shortest | Self::Logarithm => !0,
            _ => 1,
        }];
        self.add_product(sum, shape, value, Value { words: &no_moves, shape: &Shape::WORD });
    }

    /// Each way to share `length` moves between two values: the share of the first, and how many
    /// ways each has. Where lengths are not kept, all are 0; of the longest ways, one is kept.
    pub(super) fn shares(
        self,
        length: u64,
        one: Value,
        other: Value,
        mut share: impl FnMut(u64, &[u64], &[u64]),
    ) {
        if let Some((first, second)) = self.best(one).zip(self.best(other)) {
            if first + second == length {
                share(first, &[1], &[1]);
            }
            return;
        }
        for (first, number) in one.terms().take_while(|&(first, _)| first <= length) {
            if let Some(factor) = other.term(length - first) {
                share(first, number, factor);
            }
        }
    }
}

/// The word of [`Measure::Logarithm`].
pub(super) fn from_log(log: f64) -> u64 {
    !log.to_bits()
}

pub(super) fn to_log(word: u64) -> f64 {
    f64::from_bits(!word)
}

fn add_log(sum: &mut u64, log: f64) {
    let old = if *sum == 0 { f64::NEG_INFINITY } else { to_log(*sum) };
    *sum = from_log(old.max(log) + (-(old - log).abs()).exp().ln_1p());
}

fn convolve(sum: &mut [u64], shape: &Shape, one: Value, other: Value) {
    let (one, other) =
        if one.shape.terms < other.shape.terms { (one, other) } else { (other, one) };
    for (length, number) in one.terms() {
        let sums = sum.chunks_mut(shape.limbs).skip((length - one.shape.lowest) as usize);
        for (sum, factor) in sums.zip(other.words.chunks(other.shape.limbs)) {
            multiply_add(sum, trimmed(factor), number);
        }
    }
}

pub(super) fn big(limbs: &[u64]) -> BigUint {
    BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}
