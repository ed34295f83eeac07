//! The one place that says which engine can honour which rules, and chooses among them.

use super::rules::Rules;
use crate::engine::tables::MOST_LEGS;
use crate::engine::{backtrack, hamilton, list};
use crate::grid::{Goal, MoveKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Engine {
    /// Lists all paths.
    Walk,
    /// Lists any paths, and counts them one by one.
    Backtrack,
    /// Lists paths over every cell.
    Hamilton,
    /// Counts and ranks paths where the moves form no cycle, or where paths are nearly the shortest.
    Acyclic,
    /// Counts all paths as a product, with the sweep or the tables for each block.
    Blocks,
    Sweep,
    /// Counts and ranks any paths.
    Tables,
    /// Estimates counts and shares, and draws nearly uniform samples.
    Estimate,
    /// Finds a long path, and a bound on all.
    Longest,
    /// Finds the lengths from a few cells.
    Tiles,
    /// Finds the length from every cell.
    Field,
    /// Finds the lengths between pairs of cells, with corridors contracted.
    Pairs,
    /// Finds the lengths and routes between pairs of cells.
    Router,
    /// Finds the first shortest path through one checkpoint, or the first shortest cycle.
    Flow,
}

impl Engine {
    /// Each arm names every rule. `_` says that the engine is right whatever the rule is.
    pub(super) fn honours(self, rules: Rules) -> bool {
        match self {
            // Both rest on the live cells being just the cells that the paths use.
            Self::Walk | Self::Blocks => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: false,
                    priced: _,
                    costs: _,
                    any_start: false,
                    goal: Goal::Exits,
                    several_exits: _,
                    checkpoints: 0,
                    in_order: _,
                    shortest: false,
                    bounded_length: false,
                    visit_all: false
                }
            ),
            // `shortest` has become a set of moves, or a length, before they are asked.
            Self::Backtrack | Self::Acyclic => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: _,
                    priced: _,
                    costs: _,
                    any_start: _,
                    goal: _,
                    several_exits: _,
                    checkpoints: _,
                    in_order: _,
                    shortest: false,
                    bounded_length: _,
                    visit_all: _
                }
            ),
            Self::Hamilton => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: false,
                    priced: _,
                    costs: _,
                    any_start: _,
                    goal: _,
                    several_exits: false,
                    checkpoints: _,
                    in_order: false,
                    shortest: false,
                    bounded_length: false,
                    visit_all: true
                }
            ),
            // Their states are brackets, so no two moves may cross.
            Self::Sweep | Self::Estimate => matches!(
                rules,
                Rules {
                    moves: MoveKind::Four,
                    fewer_moves: _,
                    fences: _,
                    directed: false,
                    priced: _,
                    costs: _,
                    any_start: false,
                    goal: Goal::Exits,
                    several_exits: _,
                    checkpoints: 0,
                    in_order: _,
                    shortest: false,
                    bounded_length: false,
                    visit_all: false
                }
            ),
            // A row has a number for each whole length.
            Self::Tables => {
                matches!(rules, Rules { moves: _, fewer_moves: _, fences: _, directed: _, priced, costs: _, any_start: _, goal: _, several_exits: _, checkpoints, in_order, shortest: false, bounded_length, visit_all: _ } if !(priced && bounded_length) && (!in_order || checkpoints < MOST_LEGS))
            }
            // A path is a cycle through a fixed edge, without direction, and its first cell counts.
            Self::Longest => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: false,
                    priced: false,
                    costs,
                    any_start,
                    goal,
                    several_exits: _,
                    checkpoints: _,
                    in_order: false,
                    shortest: false,
                    bounded_length: false,
                    visit_all: false
                } if !(any_start && (costs || goal == Goal::Closed))
            ),
            Self::Tiles => matches!(
                rules,
                Rules {
                    moves: MoveKind::Four,
                    fewer_moves: false,
                    fences: false,
                    directed: false,
                    priced: false,
                    costs: false,
                    any_start: _,
                    goal: Goal::Exits,
                    several_exits: _,
                    checkpoints: 0,
                    in_order: _,
                    shortest: true,
                    bounded_length: false,
                    visit_all: false
                }
            ),
            Self::Field => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: _,
                    priced: _,
                    costs: _,
                    any_start: _,
                    goal: Goal::Exits,
                    several_exits: _,
                    checkpoints: 0,
                    in_order: _,
                    shortest: true,
                    bounded_length: false,
                    visit_all: false
                }
            ),
            // The pairs take the place of the start and the exits. Contraction needs each move to
            // weigh the same both ways.
            Self::Pairs => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: false,
                    priced: _,
                    costs: false,
                    any_start: false,
                    goal: Goal::Exits,
                    several_exits: _,
                    checkpoints: 0,
                    in_order: _,
                    shortest: true,
                    bounded_length: false,
                    visit_all: false
                }
            ),
            Self::Router => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: _,
                    priced: _,
                    costs: _,
                    any_start: false,
                    goal: Goal::Exits,
                    several_exits: _,
                    checkpoints: 0,
                    in_order: _,
                    shortest: true,
                    bounded_length: false,
                    visit_all: false
                }
            ),
            // One leg is taken backwards, so each move must weigh the same both ways.
            Self::Flow => matches!(
                rules,
                Rules {
                    moves: _,
                    fewer_moves: _,
                    fences: _,
                    directed: false,
                    priced,
                    costs,
                    any_start,
                    goal,
                    several_exits: _,
                    checkpoints,
                    in_order: _,
                    shortest: _,
                    bounded_length: false,
                    visit_all: false
                } if !(priced && costs) && matches!(
                    (checkpoints, any_start, goal),
                    (1, _, _) | (0, false, Goal::Closed)
                )
            ),
        }
    }

    /// Lets a test see that it has reached the engine that it forced.
    pub(super) fn note_use(self) {
        #[cfg(test)]
        super::comparison::note_use(self);
    }
}

/// The thresholds between engines. No exact answer depends on them, so tests move them, to reach
/// every engine with mazes that the plain solver can do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// Is taken wherever it honours the rules, even if it is the slower.
    pub(super) forced: Option<Engine>,
    /// Up to this many paths are skipped by walking, which needs no tables.
    pub(super) most_walked: u64,
    pub(super) endgame_junctions: usize,
    pub(super) retreats_per_square: usize,
    pub(super) cheap_probe: u64,
    /// The steps without a find after which a search asks the tables for the next path.
    pub(super) patience: u64,
    /// Whether it asks about the whole maze, before the part in which it is stuck.
    pub(super) guides_whole: bool,
    /// A block with fewer loops is not split among the parts of a count.
    pub(super) fewest_loops_split: usize,
}

impl Choice {
    pub(super) const USUAL: Self = Self {
        forced: None,
        most_walked: 10_000,
        endgame_junctions: list::MOST_JUNCTIONS,
        retreats_per_square: hamilton::RETREATS_PER_SQUARE,
        cheap_probe: backtrack::CHEAP_PROBE,
        patience: 1 << 18,
        guides_whole: true,
        fewest_loops_split: 50,
    };

    /// Whether `engine` honours `rules`, and no other of the engines that `compete` is forced.
    pub(super) fn allows(self, engine: Engine, compete: &[Engine], rules: Rules) -> bool {
        let forced = self.forced.filter(|forced| compete.contains(forced) && forced.honours(rules));
        engine.honours(rules) && forced.is_none_or(|forced| forced == engine)
    }

    /// The first of `engines` that honours `rules`, unless a later one is forced.
    pub(super) fn first(self, engines: &[Engine], rules: Rules) -> Option<Engine> {
        let forced = self.forced.filter(|forced| engines.contains(forced));
        forced.iter().chain(engines).copied().find(|engine| engine.honours(rules))
    }
}
