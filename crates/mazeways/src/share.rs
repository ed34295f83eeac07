//! A count as a sum, whose summands independent jobs can work out.

use num_bigint::BigUint;

/// One of so many portions of a list of jobs, which are dealt out in turn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Portion {
    /// From 0.
    pub(crate) index: usize,
    pub(crate) count: usize,
}

/// A count is the sum of the summands of all portions, modulo any modulus of their split.
pub(crate) struct Summand {
    pub(crate) sum: BigUint,
    pub(crate) split: Split,
}

/// How a count is split into jobs. Summands add up only if they agree in this.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Split {
    pub(crate) jobs: usize,
    pub(crate) modulus: Option<BigUint>,
    /// Tells one way to slice tables from another.
    pub(crate) slicing: u64,
}

impl Portion {
    pub(crate) const WHOLE: Self = Self { index: 0, count: 1 };

    pub(crate) fn of<T>(self, jobs: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        jobs.skip(self.index).step_by(self.count)
    }

    /// The same portion of the next list, after so many `jobs` have been dealt.
    pub(crate) fn after(self, jobs: usize) -> Self {
        Self { index: (self.index + self.count - jobs % self.count) % self.count, ..self }
    }

    /// The summand of a `count` that is a single job.
    pub(crate) fn unsplit<E>(
        self,
        count: impl FnOnce() -> Result<BigUint, E>,
    ) -> Result<Summand, E> {
        let sum = if self.index == 0 { count()? } else { BigUint::ZERO };
        Ok(Summand { sum, split: Split { jobs: 1, ..Split::default() } })
    }
}

/// FNV-1a. It is stored in parts of counts, so it may never change.
pub(crate) fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}
