//! Paths that share a prefix.

/// Units past the last ending that may be read, so that copies can have a fixed size.
pub(crate) const SLACK: usize = 256;

/// Consecutive paths: one prefix, followed by each ending in turn.
pub(crate) struct Batch<'a, U> {
    pub(crate) prefix: &'a [U],
    /// Holds the endings, and `SLACK` units more.
    pub(crate) store: &'a [U],
    /// Ending `i` is `store[bounds[i]..bounds[i + 1]]`.
    pub(crate) bounds: &'a [usize],
    /// No ending is longer.
    pub(crate) longest: usize,
}

impl<U> Batch<'_, U> {
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn ending(&self, index: usize) -> &[U] {
        &self.store[self.bounds[index]..self.bounds[index + 1]]
    }
}
