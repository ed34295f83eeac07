//! A packed row of bits.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    /// Ends in a spare word, so that a window never needs a second case.
    words: Vec<u64>,
    len: usize,
}

impl Default for Bits {
    fn default() -> Self {
        Self::filled(0, false)
    }
}

impl Bits {
    pub(crate) fn filled(len: usize, value: bool) -> Self {
        let mut words = vec![0; len / 64 + 2];
        if value {
            words[..len / 64].fill(u64::MAX);
            words[len / 64] = (1 << (len % 64)) - 1;
        }
        Self { words, len }
    }

    /// Eight bits to a byte, the first lowest, in the Base64 that links can carry.
    pub(crate) fn to_base64(&self) -> String {
        let bytes = self.words.iter().flat_map(|word| word.to_le_bytes());
        URL_SAFE_NO_PAD.encode(bytes.take(self.len.div_ceil(8)).collect::<Vec<u8>>())
    }

    /// `None` unless `text` is what `to_base64` gives for some `len` bits.
    pub(crate) fn from_base64(text: &str, len: usize) -> Option<Self> {
        let bytes =
            URL_SAFE_NO_PAD.decode(text).ok().filter(|bytes| bytes.len() == len.div_ceil(8))?;
        let mut bits = Self::filled(len, false);
        for (word, bytes) in bits.words.iter_mut().zip(bytes.chunks(8)) {
            *word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        }
        (bits.window(len) == 0).then_some(bits)
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> bool {
        self.words[at / 64] >> (at % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, at: usize, value: bool) {
        let word = &mut self.words[at / 64];
        *word = *word & !(1 << (at % 64)) | u64::from(value) << (at % 64);
    }

    #[inline]
    pub(crate) fn push(&mut self, value: bool) {
        self.push_word(value.into(), 1);
    }

    /// Appends the low `count` bits of `word`, whose other bits must be zero.
    #[inline]
    pub(crate) fn push_word(&mut self, word: u64, count: usize) {
        let (at, wide) = (self.len / 64, u128::from(word) << (self.len % 64));
        self.words[at] |= wide as u64;
        self.words[at + 1] = (wide >> 64) as u64;
        self.len += count;
        if self.len / 64 > at {
            self.words.push(0);
        }
    }

    pub(crate) fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The 64 bits from `at` on, zero past the end.
    #[inline]
    pub(crate) fn window(&self, at: usize) -> u64 {
        let wide = u128::from(self.words[at / 64]) | u128::from(self.words[at / 64 + 1]) << 64;
        (wide >> (at % 64)) as u64
    }
}

/// The places of the set bits of `word`, lowest first.
#[inline]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let at = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        at
    })
}
