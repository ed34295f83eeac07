//! A plan: the order of the joins, and what they are expected to take.

pub(crate) const NONE: u32 = u32::MAX;

/// A binary tree whose first nodes are the edges. Each subtree's joins follow each other, and end
/// with its root.
#[derive(Clone, Default)]
pub(crate) struct Plan {
    pub(crate) children: Vec<[u32; 2]>,
    /// Estimated nanoseconds.
    pub(crate) time: f64,
    /// Estimated bytes of the largest join, and of all tables together.
    pub(crate) peak_bytes: f64,
    pub(crate) total_bytes: f64,
    /// The peak if a key could hold any frontier.
    pub(super) modelled_bytes: f64,
    /// The part of the time that each join has, and the bytes of the table that it makes.
    pub(crate) join_times: Vec<f32>,
    pub(crate) table_bytes: Vec<f32>,
    /// Whether answers depend on the order of rows.
    pub(crate) is_frozen: bool,
    /// If only some solutions are to be counted, their slices.
    pub(crate) slices: Option<Vec<Slice>>,
}

impl Plan {
    /// The memory that is expected, where tables are dropped after use or all are kept.
    pub(crate) fn bytes(&self, keeps_all: bool) -> f64 {
        self.peak_bytes + if keeps_all { self.total_bytes } else { 0.0 }
    }
}

/// The solutions that use some edges and not some others.
#[derive(Clone)]
pub(crate) struct Slice {
    /// Each edge, with whether it is used.
    pub(crate) fixed: Vec<(u32, bool)>,
    pub(crate) time: f64,
    pub(crate) peak_bytes: f64,
}

impl Slice {
    pub(crate) fn whole(plan: &Plan) -> Self {
        Self { fixed: Vec::new(), time: plan.time, peak_bytes: plan.peak_bytes }
    }
}
