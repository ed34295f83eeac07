//! Splits the solutions into slices, which are counted apart: by whether they use an edge of the
//! widest cuts, then another, and so on.
//!
//! A table whose frontier cuts off such an edge keeps only a part of its rows in each slice. Any
//! other table is made in full for every slice, which is the price.

use hashbrown::HashMap;

use super::tree::{NONE, Plan, Slice};
use crate::engine::tables::graph::{JunctionGraph, Use};
use crate::share::{Portion, Split, fingerprint};
use crate::sort;

/// Slices are first cut until they are expected to need so many times the limit. If the largest does
/// not fit, they are cut again.
pub(in crate::engine::tables) const LIKELY_TO_FIT: f64 = 4.0;
/// The share of a table's rows that leave an edge unused, and that use it.
const SHARES: [f64; 2] = [0.36, 0.64];
/// Only the longest joins are looked at.
const JOINS: usize = 128;
/// A table has a bit for each fixed edge.
const MOST_FIXED: usize = 64;
/// A slice is not split for time unless its larger half takes at most this share.
const WORTHWHILE: f64 = 0.9;
/// To save memory, slices may take so many nanoseconds, and so many times those of the whole.
const LONGEST: f64 = 1.8e12;
const MOST_TIMES_WHOLE: f64 = 32.0;

struct Slicer {
    joins: Vec<LongJoin>,
    /// What all other joins take.
    other_time: f64,
    other_bytes: f64,
}

struct LongJoin {
    time: f64,
    /// For the table that it makes and for its two children: the bytes that it holds of them, and
    /// the edges whose use their keys tell, ascending.
    tables: [(f64, Vec<u32>); 3],
    /// Those that either child tells.
    told: Vec<u32>,
}

impl Plan {
    /// Keeps only a `portion` of the solutions. That depends on no limit of memory or threads.
    pub(crate) fn keep(&mut self, portion: Portion, junctions: &JunctionGraph) -> Split {
        if portion == Portion::WHOLE {
            return Split { jobs: 1, ..Split::default() };
        }
        let slicer = Slicer::new(self, junctions);
        let mut slices = vec![Slice::whole(self)];
        while slices.len() < portion.count && self.peak_bytes.is_finite() {
            let longest = &slices[slices.len() - 1];
            let halves = slicer.halves(longest, |join| vec![(join.time(longest), &join.told)]);
            let Some(halves) = halves.filter(|[_, used]| used.time < WORTHWHILE * longest.time)
            else {
                break;
            };
            slices.pop();
            for half in halves {
                slices.insert(slices.partition_point(|other| other.time < half.time), half);
            }
        }
        let decisions = slices.iter().flat_map(|slice| &slice.fixed);
        let bytes = decisions.flat_map(|&(edge, used)| (edge << 1 | u32::from(used)).to_le_bytes());
        let split = Split { jobs: slices.len(), modulus: None, slicing: fingerprint(bytes) };
        self.slices = Some(portion.of(slices.into_iter()).collect());
        split
    }

    /// The same solutions as `slices`, in slices that are expected to need so many `bytes` at most.
    /// `None` if those would take too long. The largest is last.
    pub(crate) fn thinner(
        &self,
        junctions: &JunctionGraph,
        slices: &[Slice],
        bytes: f64,
    ) -> Option<Vec<Slice>> {
        let mut time: f64 = slices.iter().map(|slice| slice.time).sum();
        let most_time = LONGEST.min(MOST_TIMES_WHOLE * self.time);
        if time > most_time || !self.peak_bytes.is_finite() {
            return None;
        }
        let slicer = Slicer::new(self, junctions);
        let (mut thick, mut thin) = (slices.to_vec(), Vec::new());
        while let Some(slice) = thick.pop() {
            if slice.peak_bytes <= bytes {
                thin.push(slice);
                continue;
            }
            let halves = slicer.halves(&slice, |join| {
                let is_too_large = join.bytes(&slice) > bytes;
                let tables = join.tables.iter().filter(|_| is_too_large);
                tables.map(|(bytes, told)| (bytes * share(told, &slice), told)).collect()
            })?;
            time += halves[0].time + halves[1].time - slice.time;
            if time > most_time || slicer.other_bytes > bytes {
                return None;
            }
            thick.extend(halves);
        }
        // Floats that are not negative are in the order of their bits.
        Some(sort::by_key(thin, |slice| slice.peak_bytes.to_bits()))
    }
}

impl Slicer {
    fn new(plan: &Plan, junctions: &JunctionGraph) -> Self {
        let leaves = junctions.edges.len();
        let time = |node: usize| f64::from(plan.join_times[node - leaves]);
        let mut nodes = sort::by_key(leaves..plan.children.len(), |&node| !time(node).to_bits());
        let others = nodes.split_off(JOINS.min(nodes.len()));
        let tables = |node: usize| {
            let [one, other] = plan.children[node].map(|child| child as usize);
            let bytes = |node: usize| {
                node.checked_sub(leaves).map_or(0.0, |at| plan.table_bytes[at].into())
            };
            [(2.0 * bytes(node), node), (bytes(one), one), (bytes(other), other)]
        };
        let join = |&node: &usize| {
            let tables = tables(node).map(|(bytes, node)| (bytes, told_by(plan, junctions, node)));
            let told = sort::distinct([&tables[1].1[..], &tables[2].1].concat());
            LongJoin { time: time(node), tables, told }
        };
        let bytes = |&node: &usize| tables(node).iter().map(|table| table.0).sum();
        Self {
            joins: nodes.iter().map(join).collect(),
            other_time: others.iter().map(|&node| time(node)).sum(),
            other_bytes: others.iter().map(bytes).fold(0.0, f64::max),
        }
    }

    /// Splits `slice` by the edge that has most of the weight, which each join gives to some edges.
    fn halves<'a>(
        &'a self,
        slice: &Slice,
        weights: impl Fn(&'a LongJoin) -> Vec<(f64, &'a Vec<u32>)>,
    ) -> Option<[Slice; 2]> {
        let mut totals: HashMap<u32, f64> = HashMap::new();
        for (weight, edges) in self.joins.iter().flat_map(weights) {
            edges.iter().for_each(|&edge| *totals.entry(edge).or_default() += weight);
        }
        totals.retain(|edge, _| slice.fixed.iter().all(|fixed| fixed.0 != *edge));
        let heaviest = totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
        let (edge, _) = heaviest.filter(|_| slice.fixed.len() < MOST_FIXED)?;
        Some([false, true].map(|is_used| {
            let mut half = slice.clone();
            half.fixed.push((edge, is_used));
            let times = self.joins.iter().map(|join| join.time(&half));
            half.time = self.other_time + times.sum::<f64>();
            let bytes = self.joins.iter().map(|join| join.bytes(&half));
            half.peak_bytes = bytes.fold(self.other_bytes, f64::max);
            half
        }))
    }
}

impl LongJoin {
    fn time(&self, slice: &Slice) -> f64 {
        self.time * share(&self.told, slice)
    }

    fn bytes(&self, slice: &Slice) -> f64 {
        self.tables.iter().map(|(bytes, told)| bytes * share(told, slice)).sum()
    }
}

/// How many of the rows that tell the use of some edges are in `slice`.
fn share(told: &[u32], slice: &Slice) -> f64 {
    let fixed = slice.fixed.iter().filter(|(edge, _)| told.binary_search(edge).is_ok());
    fixed.map(|&(_, is_used)| SHARES[usize::from(is_used)]).product()
}

/// The free edges that are the only one of a vertex inside a cluster, or the only one outside.
fn told_by(plan: &Plan, junctions: &JunctionGraph, node: usize) -> Vec<u32> {
    let mut is_inside = vec![false; junctions.edges.len()];
    let mut inside = vec![0; junctions.cells.len()];
    let mut stack = vec![node];
    while let Some(node) = stack.pop() {
        if plan.children[node][0] == NONE {
            is_inside[node] = true;
            junctions.edges[node].ends().for_each(|end| inside[end as usize] += 1);
        } else {
            stack.extend(plan.children[node].map(|child| child as usize));
        }
    }
    let is_told = |&index: &usize| {
        let edge = &junctions.edges[index];
        let is_alone = |end: u32| {
            let (inside, all) = (inside[end as usize], junctions.degrees[end as usize]);
            inside == if is_inside[index] { 1 } else { all - 1 }
        };
        edge.to.is_some() && edge.rule == Use::Free && edge.ends().any(is_alone)
    };
    (0..junctions.edges.len()).filter(is_told).map(|index| index as u32).collect()
}
