//! Says what each kind of block has to do, and finds a cut in which every one can.
//!
//! The start lies in the *root* block. Blocks above and below the root hang from it in a spine,
//! and every other block hangs from its neighbour towards that spine. If the end is chosen, the
//! blocks that lead from the root to the end's block are the *chain*. The knight crosses from each
//! of them to the next by one move, and does not come back.

use std::collections::HashMap;

use super::axis::{Axis, ROOT, Span, ZONES};
use super::block::{Block, Crossing, Entry, Exit, Pattern, Side};
use super::existence;
use crate::message::stages;
use crate::{Budget, Cell, GaveUp};

/// A cut of the board, with a way through each kind of block.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(super) axes: [Axis; 2],
    /// The root's comes first.
    pub(super) patterns: Vec<Pattern>,
    pub(super) pattern_of_zones: [[usize; ZONES]; ZONES],
}

/// The chosen end, and the moves by which the chain crosses rows and columns of blocks.
#[derive(Clone, Copy)]
struct Chain {
    end: Cell,
    crossings: [Option<Crossing>; 2],
}

/// The length of most blocks along one side. An even one keeps the root's colours and parity.
fn step(other_len: usize) -> usize {
    if other_len == 3 { 4 } else { 6 }
}

impl Layout {
    /// Takes the smallest root that has a pattern. Only the root's size and surroundings matter,
    /// so the cases are few, and the tests' sweep finds a root for each that has a tour.
    pub(crate) fn from_start(
        (rows, cols): (usize, usize),
        start: Cell,
        closed: bool,
    ) -> Option<Self> {
        // Without a chain, a side of 4 has no use for colours or parity.
        let step = |other_len| if other_len == 4 { 3 } else { step(other_len) };
        let across = Axis::cuts(cols, step(rows), start.col);
        Axis::cuts(rows, step(cols), start.row)
            .flat_map(|down| across.clone().map(move |across| [down, across]))
            .filter(|axes| root_may_start(axes, start, closed))
            .find_map(|axes| Self::new(axes, start, closed, None, |it| it.solve(&Budget::new())))
    }

    /// Tries the crossings, and then larger blocks at the ends. The rules must allow a tour between
    /// those, and `None` proves nothing.
    pub(crate) fn between(
        (rows, cols): (usize, usize),
        start: Cell,
        end: Cell,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let downs = Axis::cuts_between(rows, step(cols), start.row, end.row);
        let acrosses = Axis::cuts_between(cols, step(rows), start.col, end.col);
        let cuts = (0..downs.len() + acrosses.len()).flat_map(|sum| {
            let (downs, acrosses) = (&downs, &acrosses);
            (0..=sum).filter_map(move |at| Some([*downs.get(at)?, *acrosses.get(sum - at)?]))
        });
        let mut solved: HashMap<Block, Option<Pattern>> = HashMap::new();
        let mut solve = |block: &Block| {
            solved.entry(block.clone()).or_insert_with(|| block.try_solve()).clone()
        };
        let mut tried = 0;
        for axes in cuts.filter(|axes| root_may_start(axes, start, false)) {
            let [vertical, horizontal] = crossings(&axes, end);
            for crossings in vertical.iter().flat_map(|&v| horizontal.iter().map(move |&h| [v, h]))
            {
                let chain = Some(Chain { end, crossings });
                if let Some(layout) = Self::new(axes, start, false, chain, &mut solve) {
                    return Ok(Some(layout));
                }
                tried += 1;
                budget.check(&stages::PLANNING_STEPS, tried, None)?;
            }
        }
        Ok(None)
    }

    fn new(
        axes: [Axis; 2],
        start: Cell,
        closed: bool,
        chain: Option<Chain>,
        mut solve: impl FnMut(&Block) -> Option<Pattern>,
    ) -> Option<Self> {
        let (mut patterns, mut pattern_of_zones) = (Vec::new(), [[0; ZONES]; ZONES]);
        let columns = axes[1].kinds();
        for row in axes[0].kinds() {
            for &col in &columns {
                let mut block = hanging(&axes, [row, col], start, closed);
                if let Some(chain) = chain {
                    chain.lead_through(&mut block, &axes, [row, col]);
                }
                pattern_of_zones[row.zone][col.zone] = patterns.len();
                patterns.push(solve(&block)?);
            }
        }
        Some(Self { axes, patterns, pattern_of_zones })
    }
}

fn within([row, col]: [Span; 2], cell: Cell) -> Cell {
    Cell::new(cell.row - row.begin, cell.col - col.begin)
}

fn root_may_start(axes: &[Axis; 2], start: Cell, closed: bool) -> bool {
    let root = axes.map(|axis| axis.root());
    existence::on_rectangle((root[0].len, root[1].len), Some(within(root, start)), closed).is_none()
}

/// The block as it is without a chain.
fn hanging([down, across]: &[Axis; 2], [row, col]: [Span; 2], start: Cell, closed: bool) -> Block {
    let entry = match (row.zone, col.zone) {
        (ROOT, ROOT) => Entry::Start { cell: within([row, col], start), closed },
        (_, ROOT) if row.begin < down.root().begin => Entry::Child(Side::Up),
        (_, ROOT) => Entry::Child(Side::Down),
        _ if col.begin < across.root().begin => Entry::Child(Side::Left),
        _ => Entry::Child(Side::Right),
    };
    let sideways = [Side::Left, Side::Right].into_iter().zip(across.outward(col));
    let spine = [Side::Up, Side::Down].into_iter().zip(down.outward(row));
    let sides = sideways.chain(spine.filter(|_| col.zone == ROOT));
    let children = sides.filter(|side| side.1).map(|side| side.0).collect();
    Block { size: (row.len, col.len), entry, children, exit: None }
}

/// The moves by which the chain may cross rows of blocks, and columns; just `None` where it need
/// not. Every block after the root has an even number of squares, so each is left on the end's
/// colour, and one move serves all along a straight stretch.
fn crossings([down, across]: &[Axis; 2], end: Cell) -> [Vec<Option<Crossing>>; 2] {
    let (row, col) = (down.block(end.row), across.block(end.col));
    let leaving = |far: Span, root: Span, sides: [Side; 2], [row, col]: [Span; 2]| {
        if far.zone == ROOT {
            return vec![None];
        }
        let side = sides[usize::from(far.begin > root.begin)];
        let light = Cell::new(row.begin, col.begin).is_light() == end.is_light();
        Crossing::all(side, (row.len, col.len), light).map(Some).collect()
    };
    [
        leaving(row, down.root(), [Side::Up, Side::Down], [down.root(), across.root()]),
        leaving(col, across.root(), [Side::Left, Side::Right], [row, across.root()]),
    ]
}

impl Chain {
    /// If the block is on the chain, gives it the crossings in place of detours.
    fn lead_through(self, block: &mut Block, [down, across]: &[Axis; 2], [row, col]: [Span; 2]) {
        let [vertical, horizontal] = self.crossings;
        let in_last_row = row.zone == down.block(self.end.row).zone;
        let in_last_col = col.zone == across.block(self.end.col).zone;
        let came = match col.zone {
            ROOT if Axis::is_on_chain(row) => vertical.filter(|_| row.zone != ROOT),
            _ if in_last_row && Axis::is_on_chain(col) => horizontal,
            _ => return,
        };
        if let Some(crossing) = came {
            block.entry = Entry::Crossing(crossing);
        }
        let onward = if in_last_row { horizontal.filter(|_| !in_last_col) } else { vertical };
        block.exit =
            Some(onward.map_or_else(|| Exit::End(within([row, col], self.end)), Exit::Crossing));
    }
}
