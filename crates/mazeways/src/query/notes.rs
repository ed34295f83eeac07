//! What a user should hear about a question, besides its answer.

use super::filter::Filter;
use super::least::through_checkpoint;
use super::narrowing::narrow;
use super::paths::Paths;
use crate::engine::shortest::Field;
use crate::graph::{CellGraph, Problem, Weights};
use crate::grid::Goal;
use crate::{Cell, Coordinates, Maze, Result};

/// So many checkpoints get a search of their own, to see whether a cycle can use them.
const MOST_TRIED_ALONE: usize = 16;

impl Paths<'_> {
    /// Says why no path can pass the filters, where that may come as a surprise.
    /// [`Message`](crate::Message) finds the settings that it names.
    pub fn note(&self) -> Option<String> {
        let exits = self.maze.open_exits().count();
        (self.filter.visit_all && exits > 1).then(|| {
            format!(
                "there are {exits} exits and a path ends at the first that it reaches, so none \
                 visits every cell; --to ROW,COL keeps one exit, and --to any frees the end"
            )
        })
    }

    /// For use once a question has found no path: says so, with the reason if that is soon found.
    ///
    /// ```
    /// use mazeways::{Cell, Coordinates, Maze};
    ///
    /// let maze = "s...\n*e**".parse::<Maze>()?.via([Cell::new(0, 3)])?;
    /// assert_eq!(maze.paths().route()?, None);
    /// assert!(maze.paths().why_none(Coordinates::default()).contains("checkpoint (0,3)"));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn why_none(&self, coordinates: Coordinates) -> String {
        // The answer stands, even if the budget leaves nothing for its reason.
        format!("there is no path{}", self.reason(coordinates).unwrap_or_default())
    }

    fn reason(&self, coordinates: Coordinates) -> Result<String> {
        let maze = &*self.maze;
        let is_filtered = self.limits_length() || self.visits_all();
        // Where there is nothing else to blame, the maze need not be searched again.
        let has_suspects = is_filtered || !maze.checkpoints().is_empty();
        let Some(free) = has_suspects.then(|| self.problem_via(None)).transpose()?.flatten() else {
            return Ok(match maze.course.goal {
                Goal::Exits if maze.course.any_start => ": no exit is open",
                Goal::Exits => " from the start to an exit",
                Goal::Anywhere => ": no move can be made from the start",
                Goal::Closed if maze.course.any_start => " that is a cycle",
                Goal::Closed => " that comes back to the start",
            }
            .into());
        };
        if let Some(checkpoint) = self.unusable_checkpoint(&free)? {
            let why = if !maze.grid().is_open(checkpoint) {
                "is on a wall"
            } else if !self.reaches(checkpoint, &free)? {
                "cannot be reached from the start"
            } else {
                "is in a dead end, and a path visits no cell twice"
            };
            return Ok(format!(": the checkpoint {} {why}", coordinates.name(checkpoint)));
        }
        let through = match maze.checkpoints().len() {
            0 => "",
            1 => " through the checkpoint",
            _ if maze.course.in_order => " through the checkpoints in their order",
            _ => " through all the checkpoints",
        };
        Ok(format!("{through}{}", if is_filtered { " that passes the filters" } else { "" }))
    }

    /// The problem without filters and with no other checkpoint; `None` if it is soon seen to have
    /// no path.
    fn problem_via(&self, checkpoint: Option<Cell>) -> Result<Option<Problem>> {
        let maze = Maze::clone(&self.maze).via(checkpoint)?;
        let narrowed = narrow(&maze, &Filter::NONE, Weights::uniform(&maze), &self.budget)?;
        let Some(problem) = narrowed.map(|narrowed| narrowed.problem) else { return Ok(None) };
        // Narrowing keeps the dead ends of a maze whose paths are cycles.
        let lacks_cycle = maze.is_closed() && through_checkpoint(self, &problem)? == Some(None);
        Ok((!lacks_cycle).then_some(problem))
    }

    /// One that no path can use, even without the others. The `free` problem has none.
    fn unusable_checkpoint(&self, free: &Problem) -> Result<Option<Cell>> {
        for (at, &cell) in self.maze.checkpoints().iter().enumerate() {
            let is_live = free.live.place(free.graph.index(cell)).is_some();
            let is_suspect = !is_live || self.maze.is_closed() && at < MOST_TRIED_ALONE;
            if is_suspect && self.problem_via(Some(cell))?.is_none() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether a walk from a start gets to `cell` before an exit ends it.
    fn reaches(&self, cell: Cell, free: &Problem) -> Result<bool> {
        let (maze, budget) = (&*self.maze, &self.budget);
        let mut graph = CellGraph::new(maze, budget)?;
        maze.open_exits().for_each(|exit| graph.drop_moves_from(graph.index(exit)));
        let field = Field::from(&graph, free.starts.clone(), &free.weights, budget)?;
        Ok(maze.course.any_start || field.weight(graph.index(cell)).is_some())
    }
}
