//! Which steps are allowed, and the order in which they are tried.

use std::fmt;
use std::str::FromStr;

use super::cell::Cell;
use super::move_names::{self, Naming};
use super::names::by_name;
use crate::error::{Error, Result, invalid};
use crate::message::{common, excerpt, grids};

/// One move, as a change of row and of column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) down: i8,
    pub(crate) right: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Four,
    Eight,
    EightCut,
    Knight,
}

/// The moves of a maze, in the order in which they are tried.
///
/// They display as, and are parsed from, `4`, `8`, `8-cut` or `knight`. An order that is not the
/// usual one follows after a colon. [Only some](Self::only) of them are a list.
///
/// ```
/// let alphabetical = mazeways::Moves::FOUR.in_order("DLRU")?;
/// assert_eq!(alphabetical, "4:DLRU".parse()?);
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    pub(crate) kind: MoveKind,
    steps: [Step; 8],
    len: u8,
}

const KING: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

impl Moves {
    /// Up, right, down, left.
    pub const FOUR: Self = Self::of(MoveKind::Four, &[(-1, 0), (0, 1), (1, 0), (0, -1)]);
    /// Eight ways, clockwise from up. A diagonal needs both cells beside it open.
    pub const EIGHT: Self = Self::of(MoveKind::Eight, &KING);
    /// Eight ways, clockwise from up. A diagonal may cut corners.
    pub const EIGHT_CUT: Self = Self::of(MoveKind::EightCut, &KING);
    /// A knight's jumps, clockwise from two up and one right. It jumps over walls.
    pub const KNIGHT: Self = Self::of(
        MoveKind::Knight,
        &[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)],
    );

    /// Every kind of moves, in its usual order.
    pub const ALL: &[Self] = &[Self::FOUR, Self::EIGHT, Self::EIGHT_CUT, Self::KNIGHT];

    const fn of(kind: MoveKind, changes: &[(i8, i8)]) -> Self {
        let mut steps = [Step { down: 0, right: 0 }; 8];
        let mut at = 0;
        while at < changes.len() {
            steps[at] = Step { down: changes[at].0, right: changes[at].1 };
            at += 1;
        }
        Self { kind, steps, len: changes.len() as u8 }
    }

    /// The same moves in another order: `DLRU`, `U,UR,R,DR,D,DL,L,UL`, or a knight's `UUR,URR,…`.
    /// Compass points, as in `SWEN` or `N,NE,E,…`, and words will do too.
    pub fn in_order(self, order: &str) -> Result<Self> {
        let named: Option<Vec<Step>> = self.split(order).map(|name| self.named(name)).collect();
        let all = self.steps();
        match named {
            Some(steps) if steps.len() == all.len() && all.iter().all(|s| steps.contains(s)) => {
                let mut reordered = self;
                reordered.steps[..steps.len()].copy_from_slice(&steps);
                Ok(reordered)
            }
            _ => invalid(grids::order_incomplete(excerpt(order), self.order())),
        }
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps[..usize::from(self.len).min(8)]
    }

    /// Only the moves that `list` names, tried in that order: `RD`, `R,D,DR` or `E,S,SE`. A
    /// diagonal may cut corners. A knight's jumps cannot be mixed with other moves.
    ///
    /// ```
    /// use mazeways::{Grid, Maze, Moves};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(3, 4)?.with_moves(Moves::only("RD")?));
    /// assert_eq!(room.paths().count()?, 10u8.into());
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn only(list: &str) -> Result<Self> {
        // With a comma, `DR` is one move.
        let kinds = [Self::FOUR, Self::EIGHT_CUT, Self::KNIGHT];
        let names = |all: &Self| match list.contains(',') {
            true => list.split(',').map(str::trim).filter(|name| !name.is_empty()).collect(),
            false => all.split(list).collect::<Vec<_>>(),
        };
        let steps = |all: &Self| {
            let steps = names(all).into_iter().map(|name| all.named(name).map(Step::change));
            steps.collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())
        };
        let is_once = |steps: &Vec<_>| (1..steps.len()).all(|at| !steps[..at].contains(&steps[at]));
        let listed = |all: &Self| Some(Self::of(all.kind, &steps(all).filter(is_once)?));
        if let Some(moves) = kinds.iter().find_map(listed) {
            return Ok(moves);
        }
        let is_unknown = |name: &&str| kinds.iter().all(|all| all.named(name).is_none());
        let problem = match list.split_terminator(',').map(str::trim).find(is_unknown) {
            _ if kinds.iter().any(|all| steps(all).is_some()) => {
                grids::move_repeated(excerpt(list))
            }
            None if !list.is_empty() => grids::moves_mixed(excerpt(list)),
            unknown => grids::unknown_move(excerpt(unknown.unwrap_or(list))),
        };
        invalid(common::remedied(problem, grids::how_to_name_moves()))
    }

    /// Every move of this kind, in the usual order.
    fn all_of_kind(&self) -> Self {
        Self::ALL.iter().copied().find(|all| all.kind == self.kind).unwrap_or(*self)
    }

    /// Those that go up, right, down or left, in that order. There may be none.
    pub(crate) fn straight(&self) -> Self {
        let steps = Self::FOUR.steps().iter().filter(|step| self.steps().contains(step));
        Self::of(MoveKind::Four, &Vec::from_iter(steps.map(|step| step.change())))
    }

    /// Whether no move of the kind is left out.
    pub(crate) fn is_complete(&self) -> bool {
        self.len == self.all_of_kind().len
    }

    /// Whether they are [`Self::FOUR`], in any order.
    pub(crate) fn are_four_ways(&self) -> bool {
        self.kind == MoveKind::Four && self.is_complete()
    }

    /// Whether each move has its opposite.
    pub(crate) fn is_reversible(&self) -> bool {
        self.steps().iter().all(|step| self.steps().contains(&step.reversed()))
    }

    /// The moves, and then those opposites that are none.
    pub(crate) fn with_opposites(&self) -> Vec<Step> {
        let opposites = self.steps().iter().map(|step| step.reversed());
        let lacking = opposites.filter(|opposite| !self.steps().contains(opposite));
        self.steps().iter().copied().chain(lacking).collect()
    }

    /// Whether every move leads to the other colour of a chequered board.
    pub(crate) fn alternates(&self) -> bool {
        matches!(self.kind, MoveKind::Four | MoveKind::Knight)
    }

    /// The place of `step` in the order; past the end if it is no move.
    pub(crate) fn way(&self, step: Step) -> usize {
        self.steps().iter().take_while(|&&other| other != step).count()
    }

    /// What stands between the names of two moves.
    pub(crate) fn separator(&self) -> &'static str {
        if self.kind == MoveKind::Four { "" } else { "," }
    }

    pub(crate) fn order(&self) -> String {
        let names: Vec<String> =
            self.steps().iter().map(|step| step.name(Naming::Letters)).collect();
        names.join(self.separator())
    }

    /// The names in a run of moves.
    pub(crate) fn split<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        move_names::split(text, self.kind != MoveKind::Four)
    }

    /// The move that has this name in any [`Naming`].
    pub(crate) fn named(&self, name: &str) -> Option<Step> {
        let steps = || self.steps().iter().copied();
        let of = |change| steps().find(|step| step.change() == change);
        if let &[letter] = name.as_bytes() {
            return of(move_names::of_letter(letter)?);
        }
        let abbreviated = steps().find(|step| move_names::abbreviates(name, step.change()));
        abbreviated.or_else(|| of(move_names::in_words(name)?))
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::FOUR
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.kind {
            MoveKind::Four => "4",
            MoveKind::Eight => "8",
            MoveKind::EightCut => "8-cut",
            MoveKind::Knight => "knight",
        };
        match Self::ALL.contains(self) {
            true => f.pad(name),
            // A last comma keeps a lone diagonal one move.
            false if !self.is_complete() => {
                f.pad(&(self.order() + if self.len == 1 { self.separator() } else { "" }))
            }
            false => f.pad(&format!("{name}:{}", self.order())),
        }
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let kind = |name| by_name(name, grids::kind_of_moves(), Self::ALL);
        match text.split_once(':') {
            Some((name, order)) => kind(name)?.in_order(order),
            None => kind(text).or_else(|_| Self::only(text)),
        }
    }
}

impl Step {
    /// The step that leads from one cell to a near one.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        let change = |a: usize, b: usize| i8::try_from(b as i128 - a as i128).ok();
        Some(Self { down: change(from.row, to.row)?, right: change(from.col, to.col)? })
    }

    /// Where the step leads, unless that is above or left of the grid.
    pub(crate) fn after(self, cell: Cell) -> Option<Cell> {
        let row = cell.row.checked_add_signed(self.down.into())?;
        Some(Cell::new(row, cell.col.checked_add_signed(self.right.into())?))
    }

    pub(crate) fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.down != 0 && self.right != 0
    }

    pub(crate) fn change(self) -> (i8, i8) {
        (self.down, self.right)
    }

    pub(crate) fn name(self, naming: Naming) -> String {
        naming.name(self.change())
    }
}
