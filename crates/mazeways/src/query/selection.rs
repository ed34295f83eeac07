//! Narrows a maze to what its filtered paths can use, and the filters to what still matters there.

use super::choice::Engine;
use super::field::DistanceField;
use super::paths::Paths;
use super::rules::Rules;
use crate::engine::shortest::Field;
use crate::graph::{CellGraph, Live, Region, cells_from};
use crate::{Length, Result};

pub(crate) enum Selection {
    Nothing,
    /// Only paths of the least length. The graph has just their moves, each in its direction.
    Shortest(CellGraph, Length),
    /// A region, and some path through it.
    General(Box<Region>, Vec<u32>),
}

impl Selection {
    /// The independent cycles among the cells that the paths use.
    pub(crate) fn loops(&self) -> usize {
        if let Self::General(region, _) = self { region.loops() } else { 0 }
    }

    /// The `rules` of the question, less those that the selection has met.
    pub(super) fn narrow(&self, rules: Rules) -> Rules {
        let unfiltered =
            Rules { shortest: false, bounded_length: false, visit_all: false, ..rules };
        match self {
            Self::Nothing | Self::Shortest(..) => Rules { shortest: true, ..unfiltered },
            Self::General(region, _) => Rules {
                bounded_length: region.moves.is_some(),
                visit_all: region.visit_all,
                ..unfiltered
            },
        }
    }
}

impl Paths<'_> {
    /// Takes time linear in the maze. A seed's samples depend on the cells that it keeps, and on
    /// their order.
    pub(crate) fn select(&self) -> Result<Selection> {
        let (maze, budget) = (&*self.maze, &self.budget);
        let grid = maze.grid();
        budget.afford(grid.len() as u64 * (2 * Field::BYTES_PER_CELL + Live::BYTES_PER_CELL))?;
        if self.filter.lengths != (0..=usize::MAX) {
            maze.require_whole_lengths("a filter on length")?;
        }
        let mut graph = CellGraph::new(maze, budget)?;
        let start = graph.index(maze.start());
        let search =
            if self.filter.shortest { DistanceField::new } else { DistanceField::by_moves };
        let field = search(maze, &graph, budget)?;
        let (Some(length), Some((fewest, most))) =
            (field.at(maze.start()), self.filter.moves(maze))
        else {
            return Ok(Selection::Nothing);
        };
        let least = length.cells() - 1;
        let may_end = |exit| fewest < most || maze.colour_allows(exit, most);
        if fewest.max(least) > most || !maze.open_exits().any(may_end) {
            return Ok(Selection::Nothing);
        }
        let prefers_layers = most == least && self.choice.forced != Some(Engine::Tables);
        if self.filter.shortest || least == 0 || prefers_layers {
            if fewest > least {
                return Ok(Selection::Nothing);
            }
            graph.keep_moves(budget, |from, to| field.leads(grid.cell(from), grid.cell(to)))?;
            return Ok(Selection::Shortest(graph, length));
        }

        // A path through a cell is no shorter than the shortest way there and the shortest on from
        // there. Leaving out the cells where that is too long makes the tables far narrower.
        let bounds_reach = most < grid.len() && !self.filter.visit_all;
        let there = bounds_reach.then(|| cells_from(&graph, vec![start], budget)).transpose()?;
        let too_far = |cell: u32| {
            let cells = |there: &Vec<u32>| there[cell as usize] + field.cells(cell) - 1;
            there.as_ref().is_some_and(|there| cells(there) as usize > most + 1)
        };
        let mut live = Live::new(&graph);
        live.search(&graph, start, budget, too_far)?;
        // The exits are not among the live cells, so a path makes at most one move for each.
        let longest = live.cells().len();
        if fewest > longest {
            return Ok(Selection::Nothing);
        }
        live.restrict(&mut graph, budget)?;
        // Demanding every cell is much cheaper than measuring lengths, and a bound that every path
        // meets is none.
        let visit_all = fewest == longest;
        let moves = (!visit_all && (fewest > least || most < longest))
            .then(|| fewest as u32..=most.min(longest) as u32);
        let route = field.route(grid, maze.start()).map(|cell| graph.index(cell));
        let route = budget.pacer("cells searched").collect(route)?;
        Ok(Selection::General(Region { graph, live, moves, visit_all }.into(), route))
    }
}
