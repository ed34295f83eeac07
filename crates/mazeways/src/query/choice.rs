//! The one place that says which engine can honour which rules, and chooses among them.

use super::rules::Rules;
use crate::Result;
use crate::engine::{hamilton, list};
use crate::error::invalid;
use crate::grid::MoveKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Engine {
    /// Lists all paths.
    Walk,
    /// Lists paths of some lengths.
    Bounded,
    /// Lists paths over every cell.
    Hamilton,
    /// Counts and ranks shortest paths.
    Layers,
    /// Counts all paths as a product, with the sweep or the tables for each block.
    Blocks,
    Sweep,
    /// Counts and ranks any paths.
    Tables,
    /// Finds the lengths from a few cells.
    Tiles,
    /// Finds the length from every cell.
    Field,
    /// Finds the lengths between pairs of cells.
    Pairs,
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
                    fences: _,
                    priced: _,
                    several_exits: _,
                    shortest: false,
                    bounded_length: false,
                    visit_all: false,
                }
            ),
            Self::Bounded => matches!(
                rules,
                Rules {
                    moves: _,
                    fences: _,
                    priced,
                    several_exits: _,
                    shortest: _,
                    bounded_length,
                    visit_all: _,
                } if !(priced && bounded_length)
            ),
            // It needs two colours, which every move changes.
            Self::Hamilton => matches!(
                rules,
                Rules {
                    moves: MoveKind::Four | MoveKind::Knight,
                    fences: _,
                    priced: _,
                    several_exits: false,
                    shortest: false,
                    bounded_length: false,
                    visit_all: true,
                }
            ),
            Self::Layers | Self::Field | Self::Pairs => matches!(
                rules,
                Rules {
                    moves: _,
                    fences: _,
                    priced: _,
                    several_exits: _,
                    shortest: true,
                    bounded_length: false,
                    visit_all: false,
                }
            ),
            // Its states are brackets, so no two moves may cross.
            Self::Sweep => matches!(
                rules,
                Rules {
                    moves: MoveKind::Four,
                    fences: _,
                    priced: _,
                    several_exits: _,
                    shortest: false,
                    bounded_length: false,
                    visit_all: false,
                }
            ),
            Self::Tables => matches!(
                rules,
                Rules {
                    moves: _,
                    fences: _,
                    priced,
                    several_exits: _,
                    shortest: false,
                    bounded_length,
                    visit_all: _,
                } if !(priced && bounded_length)
            ),
            Self::Tiles => matches!(
                rules,
                Rules {
                    moves: MoveKind::Four,
                    fences: false,
                    priced: false,
                    several_exits: _,
                    shortest: true,
                    bounded_length: false,
                    visit_all: false,
                }
            ),
        }
    }

    /// Lets a test see that it has reached the engine that it forced.
    pub(super) fn note_use(self) {
        #[cfg(test)]
        super::tests::note_use(self);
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
    pub(super) few_squares: usize,
}

impl Choice {
    pub(super) const USUAL: Self = Self {
        forced: None,
        most_walked: 10_000,
        endgame_junctions: list::MOST_JUNCTIONS,
        few_squares: hamilton::FEW_SQUARES,
    };

    /// The first of `engines` that honours `rules`. If none does, the question is refused.
    pub(super) fn first(self, engines: &[Engine], rules: Rules) -> Result<Engine> {
        let forced = self.forced.filter(|forced| engines.contains(forced));
        match forced.iter().chain(engines).find(|engine| engine.honours(rules)) {
            Some(&engine) => Ok(engine),
            None => invalid("this question cannot be answered under these rules"),
        }
    }
}
