//! The tables of a problem, and the way back from their edges to its cells.

use std::sync::Arc;

use num_bigint::BigUint;

use super::cursor::EdgeCursor;
use super::decomposition::{Decomposition, Totals, sum};
use super::departures::{Departure, Departures};
use super::graph::{FORWARD, JunctionGraph, Use};
use super::table::{Key, used_key};
use super::values::Measure;
use crate::engine::rank::pass_over;
use crate::graph::Problem;
use crate::grid::Goal;
use crate::message::stages;
use crate::{GaveUp, sort};

/// A cycle is counted in each direction, and for one start only. After an error the tables must not
/// be used again.
pub(crate) struct PathTables {
    problem: Arc<Problem>,
    cursor: EdgeCursor,
    /// Made when they are first needed.
    departures: Option<Departures>,
    /// The weight of a path, less that of its edges.
    offset: u64,
    /// The steps of the last path that was found by its rank in move order.
    trail: Vec<Choice>,
}

/// A step, and the run of ranks of the paths that take it and all steps before it.
#[derive(Clone)]
struct Choice {
    /// `None` for the start of a cycle.
    step: Option<Departure>,
    head: Option<u32>,
    first: BigUint,
    paths: BigUint,
    /// How many edges were decided before it.
    decisions: usize,
}

/// A step, with the vertex that it leads on from.
type Onward = (Option<Departure>, Option<u32>);

impl Measure {
    /// What the tables must keep to answer for this measure, given the lengths that are allowed.
    pub(crate) fn within(self, problem: &Problem, junctions: &JunctionGraph) -> Self {
        match &problem.lengths {
            Some(lengths) => Self::Lengths { most: lengths.end() - junctions.offset(problem) },
            None => self,
        }
    }
}

impl PathTables {
    /// `tables` must be those of `problem`.
    pub(crate) fn new(problem: Arc<Problem>, tables: Decomposition) -> Self {
        let (offset, cursor) = (tables.junctions.offset(&problem), EdgeCursor::new(tables));
        Self { problem, cursor, departures: None, offset, trail: Vec::new() }
    }

    fn junctions(&self) -> &JunctionGraph {
        &self.cursor.tables.junctions
    }

    /// How many paths a solution stands for: 2 where it can be walked from either end.
    fn directions(&self) -> u8 {
        let demands = self.junctions().demands;
        let has_no_start = demands.closed || self.problem.any_start;
        1 + u8::from(has_no_start && !demands.directed && !demands.in_legs)
    }

    /// Each weight that paths have, ascending, with how many.
    pub(crate) fn totals(&self) -> Totals {
        let totals = self.only_wanted(self.cursor.tables.totals()).into_iter();
        totals.map(|(weight, ways)| (weight + self.offset, ways * self.directions())).collect()
    }

    fn only_wanted(&self, mut totals: Totals) -> Totals {
        totals.retain(|(weight, _)| self.problem.allowed().contains(&(weight + self.offset)));
        totals
    }

    fn using(&mut self, edge: usize, rule: Use) -> Result<BigUint, GaveUp> {
        let totals = self.cursor.using(edge, rule)?;
        Ok(sum(self.only_wanted(totals)))
    }

    fn reset(&mut self) -> Result<(), GaveUp> {
        self.trail.clear();
        self.cursor.reset()
    }

    /// How many paths use each cell of the grid.
    pub(crate) fn by_cell(&mut self) -> Result<Vec<BigUint>, GaveUp> {
        self.reset()?;
        // The tables outside the clusters take 5 to 12 times as long as those inside.
        self.cursor.tables.timetable.again(7.0);
        // A path that passes a cell uses two of its edges, so each edge gives its cells a half.
        let mut halves = vec![BigUint::ZERO; self.problem.graph.len()];
        let mut edges = self.cursor.edges_in_order();
        let all = &self.junctions().edges;
        edges.retain(|&edge| all[edge].is_end || all[edge].to.is_some());
        for (done, &index) in edges.iter().enumerate() {
            self.cursor.stage = (&stages::CORRIDORS_COUNTED, done as u64, edges.len() as u64);
            let paths = self.using(index, Use::Required)? * self.directions();
            let edge = &self.junctions().edges[index];
            let mut last = self.junctions().cells[edge.from as usize];
            let step = Departure { edge: index, direction: FORWARD, to: None };
            for cell in step.cells(self.junctions(), &self.problem) {
                halves[last as usize] += &paths;
                halves[cell as usize] += &paths;
                last = cell;
            }
            if edge.is_end {
                halves[last as usize] += &paths;
            }
        }
        self.cursor.tables.timetable.again(0.0);
        // A cycle in order both begins and ends at its start, besides passing it.
        if self.problem.goal == Goal::Closed && self.problem.in_order {
            halves[self.problem.starts[0] as usize] >>= 1;
        }
        halves.iter_mut().for_each(|halves| *halves >>= 1);
        Ok(halves)
    }

    /// The paths with these ranks in the order of the tables. They must be below the count.
    pub(crate) fn paths(&mut self, ranks: Vec<BigUint>) -> Result<Vec<Vec<u32>>, GaveUp> {
        self.reset()?;
        let totals = self.only_wanted(self.cursor.tables.totals());
        let directions = self.directions();
        let turned: Vec<bool> = ranks.iter().map(|rank| directions == 2 && rank.bit(0)).collect();
        let with_weight = |rank: BigUint| {
            let mut rank = rank / directions;
            let total = totals.iter().find(|(_, ways)| !pass_over(&mut rank, ways));
            (total.map_or(0, |total| total.0), rank)
        };
        let solutions =
            self.cursor.tables.solutions(ranks.into_iter().map(with_weight).collect())?;
        let departures =
            self.departures.take().unwrap_or_else(|| Departures::new(self.junctions()));
        let mut keys = vec![Key::default(); self.junctions().edges.len()];
        let path = |(edges, turned): (Vec<(u32, Key)>, bool)| {
            let mut path = self.trace(&departures, &edges, &mut keys);
            if turned {
                path[usize::from(self.problem.goal == Goal::Closed)..].reverse();
            }
            path
        };
        let paths = solutions.into_iter().zip(turned).map(path).collect();
        self.departures = Some(departures);
        Ok(paths)
    }

    /// The path that the `edges` of a solution make. `keys` is scratch, and all unused.
    fn trace(&self, departures: &Departures, edges: &[(u32, Key)], keys: &mut [Key]) -> Vec<u32> {
        let graph = self.junctions();
        edges.iter().for_each(|&(edge, key)| keys[edge as usize] = key);
        let mut take = |steps: &[Departure]| {
            let key =
                |step: &Departure| used_key(&graph.edges[step.edge], step.direction, graph.demands);
            let step = *steps.iter().find(|step| keys[step.edge] == key(step))?;
            keys[step.edge] = Key::default();
            Some(step)
        };
        let mut path = Vec::new();
        let mut step = take(&departures.beginnings);
        if graph.demands.closed {
            // The start is vertex 0, and any starts are numbered in reading order.
            let vertices = edges.iter().flat_map(|&(edge, _)| graph.edges[edge as usize].ends());
            let start = vertices.min().unwrap_or(0) as usize;
            path.push(graph.cells[start]);
            step = take(&departures.from[start]);
        }
        while let Some(taken) = step {
            path.extend(taken.cells(graph, &self.problem));
            step = taken.to.and_then(|vertex| take(&departures.from[vertex as usize]));
        }
        edges.iter().for_each(|&(edge, _)| keys[edge as usize] = Key::default());
        self.without_start_again(path)
    }

    fn without_start_again(&self, mut path: Vec<u32>) -> Vec<u32> {
        path.truncate(path.len() - usize::from(self.problem.goal == Goal::Closed));
        path
    }

    /// The path with this rank in move order: at each junction, the ways on are counted in turn. The
    /// steps that it shares with the last such path are not counted again.
    pub(crate) fn nth(&mut self, rank: &BigUint) -> Result<Option<Vec<u32>>, GaveUp> {
        let holds =
            |choice: &Choice| choice.first <= *rank && *rank < &choice.first + &choice.paths;
        let shared = self.trail.iter().take_while(|choice| holds(choice)).count();
        if let Some(first_other) = self.trail.get(shared) {
            self.cursor.keep_decisions(first_other.decisions)?;
            self.trail.truncate(shared);
        }
        let departures =
            self.departures.take().unwrap_or_else(|| Departures::new(self.junctions()));
        let all_bits = sum(self.totals()).bits();
        let mut visited = vec![false; departures.from.len()];
        self.trail.iter().flat_map(|it| it.head).for_each(|head| visited[head as usize] = true);
        while self.trail.last().is_none_or(|choice| choice.head.is_some()) {
            let placed =
                self.trail.last().map_or(0, |last| all_bits.saturating_sub(last.paths.bits()));
            self.cursor.stage = (&stages::RANK_BITS_PLACED, placed, all_bits);
            let Some(choice) = self.choose(&departures, &visited, rank)? else { return Ok(None) };
            if let Some(step) = choice.step {
                self.cursor.decide(step.edge, Use::Directed(step.direction))?;
            }
            if let Some(head) = choice.head {
                visited[head as usize] = true;
            }
            self.trail.push(choice);
        }
        self.departures = Some(departures);
        let graph = self.junctions();
        let cycle_start = self.trail[0].head.filter(|_| graph.demands.closed);
        let steps = self.trail.iter().filter_map(|choice| choice.step);
        let cells = steps.flat_map(|step| step.cells(graph, &self.problem));
        let path = cycle_start.map(|start| graph.cells[start as usize]).into_iter().chain(cells);
        Ok(Some(self.without_start_again(path.collect())))
    }

    /// The next choice on the way to `rank`; `None` if there are too few paths.
    fn choose(
        &mut self,
        departures: &Departures,
        visited: &[bool],
        rank: &BigUint,
    ) -> Result<Option<Choice>, GaveUp> {
        let options = self.options(departures, visited);
        let last = self.trail.last().cloned();
        let mut first = last.as_ref().map_or(BigUint::ZERO, |last| last.first.clone());
        let mut left = last.map(|last| last.paths);
        for (at, &(step, head)) in options.iter().enumerate() {
            let paths = match left.take_if(|_| at + 1 == options.len()) {
                Some(left) => left,
                None => {
                    // The cycles through a cell are those by each step from it.
                    let from_start = head.map_or(&[][..], |start| &departures.from[start as usize]);
                    let steps = if step.is_some() { step.as_slice() } else { from_start };
                    let paths =
                        |step: &Departure| self.using(step.edge, Use::Directed(step.direction));
                    steps.iter().map(paths).sum::<Result<BigUint, _>>()?
                }
            };
            if *rank < &first + &paths {
                let decisions = self.cursor.decided.len();
                return Ok(Some(Choice { step, head, first, paths, decisions }));
            }
            left = left.map(|left| left - &paths);
            first += paths;
        }
        Ok(None)
    }

    /// What may follow the trail, in move order.
    fn options(&self, departures: &Departures, visited: &[bool]) -> Vec<Onward> {
        let graph = self.junctions();
        let Some(Choice { step: came, head: Some(head), .. }) = self.trail.last() else {
            let starts = if self.problem.any_start { graph.cells.len() as u32 } else { 1 };
            return match graph.demands.closed {
                true => (0..starts).map(|start| (None, Some(start))).collect(),
                false => departures.beginnings.iter().map(|&step| (Some(step), step.to)).collect(),
            };
        };
        let is_cycle = self.problem.goal == Goal::Closed;
        let start = if graph.demands.closed { self.trail[0].head } else { Some(0) };
        let closes = |step: &Departure| is_cycle && step.to == start;
        let steps = departures.from[*head as usize].iter().filter(|step| {
            came.is_none_or(|came| came.edge != step.edge)
                && (closes(step) || step.to.is_none_or(|to| !visited[to as usize]))
        });
        let options = steps.map(|step| (Some(*step), step.to.filter(|_| !closes(step))));
        // A cycle comes before the longer ones that begin like it.
        sort::by_key(options, |&(_, head)| (is_cycle && head.is_some()).into())
    }
}
