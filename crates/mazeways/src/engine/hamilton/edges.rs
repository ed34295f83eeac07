//! A graph whose edges are used by a cover or not, and may have been decided.

pub(super) const NONE: u32 = u32::MAX;

/// What has been decided about an edge.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Free,
    Required,
    Banned,
}

pub(super) struct Edge {
    /// Where their colours differ, the light end and then the dark one.
    pub(super) ends: [u32; 2],
    pub(super) rule: Rule,
    pub(super) used: bool,
}

impl Edge {
    pub(super) fn across(&self, vertex: u32) -> u32 {
        self.ends[0] ^ self.ends[1] ^ vertex
    }
}
