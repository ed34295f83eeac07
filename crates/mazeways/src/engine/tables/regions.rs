//! Joins regions whose tables are estimated, and the cells between them, without further loss.
//!
//! Values are logarithms, so a row with one way keeps its place beside a row with 10^1000.

use hashbrown::HashMap;

use super::decomposition::{Decomposition, Keep};
use super::frontier;
use super::graph::{Demands, Edge, JunctionGraph, Region, Use};
use super::memory::Stage;
use super::plan::{Plan, Planner};
use super::table::{Contents, Key, MATE, TERMINAL, Table, UNUSED, WHOLE, WIDEST_FRONTIER};
use super::values::{Measure, Shape, from_log, to_log};
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

/// Where a path goes that enters a region by some door.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Door {
    Unused,
    /// Out by the door with this number.
    To(usize),
    /// To the start or an exit.
    ToEnd,
}

/// The ways through a region that use its doors alike. If they use none, they are whole paths.
pub(crate) struct Crossing {
    pub(crate) doors: Vec<Door>,
    pub(crate) log_ways: f64,
}

/// Its *links* are numbered as they are added, and the regions must come first.
pub(crate) struct RegionGraph(JunctionGraph);

pub(crate) struct RegionPlan {
    graph: JunctionGraph,
    plan: Plan,
}

pub(crate) struct JoinedRegions(Decomposition);

/// A path that is being drawn, and its row in some table.
#[derive(Clone, Copy)]
struct Draft {
    path: u32,
    row: u32,
}

/// The pairs of rows that make one row, each after the sum of their shares so far.
type Pairs = Vec<(f64, [usize; 2])>;

impl RegionGraph {
    pub(crate) fn new(vertices: usize) -> Self {
        // One more is left alone, so that there is a join even where one region is all.
        Self(JunctionGraph::new((0..=vertices as u32).collect(), Demands::default(), true))
    }

    /// `doors` are vertices, ascending.
    pub(crate) fn add_region(&mut self, doors: Vec<u32>, has_start: bool, has_exit: bool) {
        doors.iter().for_each(|&door| self.0.degrees[door as usize] += 1);
        let unused = Edge::terminal(0, [None; 2], Use::Free);
        self.0.edges.push(Edge { is_end: has_start || has_exit, ..unused });
        self.0.regions.push(Region { doors, has_start, has_exit });
    }

    /// A move between two vertices or, without `to`, from one into an exit.
    pub(crate) fn add_move(&mut self, from: u32, to: Option<u32>) {
        self.0.add_move(from, to, Use::Free);
    }

    pub(crate) fn add_start(&mut self, vertex: u32) {
        self.0.add_move(vertex, None, Use::Required);
    }

    /// Refuses joins that the budget would not bear.
    pub(crate) fn plan(self, budget: &Budget) -> Result<RegionPlan, GaveUp> {
        let mut graph = self.0;
        graph.pad();
        let plan = Planner::FREE.plan(&graph, Measure::Logarithm, budget)?;
        budget.afford_time(plan.time)?;
        budget.afford(plan.bytes(true) as u64)?;
        Ok(RegionPlan { graph, plan })
    }
}

impl RegionPlan {
    /// `crossings` has those of each region. A region without the start may also stay empty.
    pub(crate) fn join(
        &self,
        crossings: impl Iterator<Item = Vec<Crossing>>,
        budget: &Budget,
    ) -> Result<JoinedRegions, GaveUp> {
        let table = |(index, crossings): (usize, Vec<Crossing>)| {
            let empty = (!self.graph.regions[index].has_start).then_some((Key::default(), 0.0));
            let rows = crossings.iter().map(|crossing| (key(&crossing.doors), crossing.log_ways));
            let (keys, words) = rows.chain(empty).map(|(key, log)| (key, from_log(log))).unzip();
            let frontier = frontier::of_edge(&self.graph, index);
            let contents = Contents::of_edge(&self.graph, index);
            Table { frontier, contents, keys, shape: Shape::WORD, words }
        };
        let (graph, plan) = (self.graph.clone(), self.plan.clone());
        let regions = crossings.enumerate().map(table).collect();
        Decomposition::with_regions(graph, regions, plan, Measure::Logarithm, Keep::All, budget)
            .map(JoinedRegions)
    }
}

fn key(doors: &[Door]) -> Key {
    let mut key = Key::default();
    for (byte, door) in key.iter_mut().zip(doors) {
        *byte = match *door {
            Door::Unused => UNUSED,
            Door::To(mate) => MATE + mate as u8,
            Door::ToEnd => TERMINAL,
        };
    }
    key[WIDEST_FRONTIER] = match key == Key::default() {
        true => WHOLE + 2,
        false => doors.iter().filter(|&&door| door == Door::ToEnd).count() as u8,
    };
    key
}

impl JoinedRegions {
    /// The logarithm of the number of paths; minus infinity if there is none.
    pub(crate) fn total(&self) -> f64 {
        self.0.table(self.0.root()).words.first().map_or(f64::NEG_INFINITY, |&word| to_log(word))
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.0.bytes()
    }

    /// Draws `each` paths with each of the `rngs`, if there are any. `used` is told the number of a
    /// path, a link that it uses and, if that is a region, which of its crossings.
    pub(crate) fn draw(
        &self,
        rngs: &mut [StableRng],
        each: usize,
        mut used: impl FnMut(usize, usize, usize),
    ) -> Result<(), GaveUp> {
        let tables = &self.0;
        let paths = if self.total().is_finite() { rngs.len() * each } else { 0 };
        let drafts = (0..paths as u32).map(|path| Draft { path, row: 0 });
        let (mut stack, mut done) = (vec![(tables.root(), Vec::from_iter(drafts))], 0);
        while let Some((node, mut drafts)) = stack.pop() {
            // Only a cluster that a path does not enter has the key of zeros.
            drafts.retain(|draft| tables.table(node).keys[draft.row as usize] != Key::default());
            if tables.is_leaf(node) {
                drafts.iter().for_each(|it| used(it.path as usize, node as usize, it.row as usize));
            } else if !drafts.is_empty() {
                done += 1;
                let stage = (&stages::TABLES_TRACED, done, tables.junctions.edges.len() as u64);
                let chances =
                    drafts.iter().map(|draft| rngs[draft.path as usize / each].fraction());
                let parts = self.split(node, &drafts, chances.collect(), stage)?;
                stack.extend(tables.children[node as usize].into_iter().zip(parts));
            }
        }
        Ok(())
    }

    /// For each draft, the rows of the two children at which the shares of its row reach its chance.
    fn split(
        &self,
        node: u32,
        drafts: &[Draft],
        chances: Vec<f64>,
        stage: Stage,
    ) -> Result<[Vec<Draft>; 2], GaveUp> {
        let (table, join) = (self.0.table(node), self.0.pair_up(node, stage)?);
        let mut shares: HashMap<&Key, (f64, Pairs)> = HashMap::new();
        for row in drafts.iter().map(|draft| draft.row as usize) {
            shares.entry(&table.keys[row]).or_insert((to_log(table.words[row]), Vec::new()));
        }
        join.pairs_making(&mut shares, |(all, pairs), first, second| {
            let log = to_log(join.tables[0].words[first]) + to_log(join.tables[1].words[second]);
            let before = pairs.last().map_or(0.0, |pair| pair.0);
            pairs.push((before + (log - *all).exp(), [first, second]));
        })?;
        let mut parts = [Vec::new(), Vec::new()];
        for (draft, chance) in drafts.iter().zip(chances) {
            let pairs = &shares[&table.keys[draft.row as usize]].1;
            let reach = chance * pairs[pairs.len() - 1].0;
            let (_, rows) =
                pairs[pairs.partition_point(|pair| pair.0 <= reach).min(pairs.len() - 1)];
            for (part, row) in parts.iter_mut().zip(rows) {
                part.push(Draft { row: row as u32, ..*draft });
            }
        }
        parts.rotate_left(usize::from(join.swapped));
        Ok(parts)
    }
}
