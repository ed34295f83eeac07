//! What programs with the usual bugs answer.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};

use super::cause::Cause;
use crate::grid::{Bits, Step};
use crate::message::stages;
use crate::{Budget, Cell, GaveUp, Maze, Moves};

/// The search that is no more than a guess at somebody's bug ends after so many steps.
const MOST_STEPS: u64 = 1 << 22;

/// The arithmetic that turns `count` into `written`, if any does.
pub(super) fn of_arithmetic(count: &BigUint, written: &str) -> Option<Cause> {
    // Parsing takes quadratic time, and no double has more digits.
    if written.len() > 400 {
        return None;
    }
    if let Ok(number) = written.parse::<BigInt>() {
        let wraps = |&bits: &u32| {
            let size = BigInt::from(1) << bits;
            let rest = BigInt::from(count.clone()) % &size;
            number == rest || rest.bit(u64::from(bits) - 1) && number == rest - size
        };
        if let Some(bits) = [32, 64].into_iter().find(wraps) {
            return Some(Cause::Overflow { bits });
        }
    }
    let exact = count.to_string().parse::<f64>().ok().filter(|it| it.is_finite())?;
    let error = (written.parse::<f64>().ok()? - exact).abs() / exact;
    let is_rounded = match written.split_once(['e', 'E']) {
        Some((mantissa, _)) => {
            let digits = mantissa.bytes().filter(u8::is_ascii_digit).count().min(13) as i32;
            digits >= 3 && error <= 5.0 * 0.1f64.powi(digits)
        }
        // A double holds all smaller numbers. Of larger ones, it is printed in full or by 17 digits.
        None => {
            let digits = written.split('.').next().unwrap_or(written);
            let is_double = written.parse::<f64>().is_ok_and(|it| format!("{it:.0}") == digits);
            count.bits() > 53
                && error < 1e-12
                && (is_double || digits.trim_end_matches('0').len() <= 17)
        }
    };
    is_rounded.then_some(Cause::Rounded)
}

/// Runs the recursive search that leaves every cell marked, exits too if `marks_exits`. Gives the
/// number of its paths, unless one of them is not `known`.
pub(super) fn never_unmarking(
    maze: &Maze,
    moves: Moves,
    marks_exits: bool,
    budget: &Budget,
    known: &dyn Fn(&[Cell]) -> bool,
) -> Result<Option<u128>, GaveUp> {
    let grid = maze.grid();
    let mut marked = Bits::filled(grid.len(), false);
    marked.set(grid.index(maze.start()), true);
    let (mut path, mut ways) = (vec![maze.start()], vec![moves.steps().iter()]);
    let mut pacer = budget.pacer(&stages::STEPS_TAKEN);
    let mut found = 0;
    while let (Some(&here), Some(untried)) = (path.last(), ways.last_mut()) {
        pacer.advance(1)?;
        let Some(&step) = untried.next() else {
            path.pop();
            ways.pop();
            continue;
        };
        let Some(to) = grid.step(here, step).filter(|&to| !marked.get(grid.index(to))) else {
            continue;
        };
        marked.set(grid.index(to), marks_exits || !maze.is_exit(to));
        path.push(to);
        budget.afford(64 * path.len() as u64)?;
        if !maze.is_exit(to) {
            ways.push(moves.steps().iter());
        } else if known(&path) {
            found += 1;
            path.pop();
        } else {
            return Ok(None);
        }
    }
    Ok(Some(found))
}

/// Whether the search that marks each cell that it steps to, and so not its start, finds just
/// `count` paths, all of them `known`. False if that takes long to tell.
pub(super) fn has_count_with_start_unmarked(
    maze: &Maze,
    count: u128,
    budget: &Budget,
    known: &dyn Fn(&[Cell]) -> bool,
) -> Result<bool, GaveUp> {
    let (grid, moves) = (maze.grid(), maze.grid().moves());
    let mut marked = Bits::filled(grid.len(), false);
    let (mut path, mut ways) = (vec![maze.start()], vec![moves.steps().iter()]);
    let mut pacer = budget.pacer(&stages::STEPS_TAKEN);
    let mut found = 0;
    for _ in 0..MOST_STEPS {
        pacer.advance(1)?;
        let (Some(&here), Some(untried)) = (path.last(), ways.last_mut()) else {
            return Ok(found == count);
        };
        let Some(&step) = untried.next() else {
            marked.set(grid.index(here), false);
            path.pop();
            ways.pop();
            continue;
        };
        let Some(to) = grid.step(here, step).filter(|&to| !marked.get(grid.index(to))) else {
            continue;
        };
        path.push(to);
        if !maze.is_exit(to) {
            budget.afford(64 * path.len() as u64)?;
            marked.set(grid.index(to), true);
            ways.push(moves.steps().iter());
        } else if found < count && known(&path) {
            found += 1;
            path.pop();
        } else {
            break;
        }
    }
    Ok(false)
}

/// The sets of moves that programs leave out: one move, and then two at a right angle or all diagonals.
pub(super) fn forgettable(moves: Moves) -> [Vec<Vec<Step>>; 2] {
    let steps = moves.steps();
    let (diagonal, straight): (Vec<Step>, Vec<Step>) =
        steps.iter().partition(|step| step.is_diagonal());
    let mut several = Vec::new();
    if diagonal.is_empty() {
        for &vertical in straight.iter().filter(|step| step.right == 0) {
            several.extend(
                straight.iter().filter(|step| step.down == 0).map(|&step| vec![vertical, step]),
            );
        }
    } else if !straight.is_empty() {
        several.push(diagonal);
    }
    [steps.iter().map(|&step| vec![step]).collect(), several]
}

/// Whether just `count` paths do without the moves `left_out`. False if that takes long to tell.
pub(super) fn has_count_without(
    maze: &Maze,
    left_out: &[Step],
    count: u128,
    budget: &Budget,
) -> Result<bool, GaveUp> {
    let grid = maze.grid();
    let steps: Vec<Step> =
        grid.moves().steps().iter().copied().filter(|it| !left_out.contains(it)).collect();
    // With three of four ways a path cannot meet itself, so its future hangs on its last move alone.
    let forgets_past = grid.moves().kind == Moves::FOUR.kind;
    let mut known: HashMap<(Cell, Cell), u128> = HashMap::new();
    let mut on_path = Bits::filled(grid.len(), false);
    on_path.set(grid.index(maze.start()), true);
    // Each cell of the path, with its untried moves and the paths found before it was entered.
    let mut path = vec![(maze.start(), steps.iter(), 0)];
    let mut pacer = budget.pacer(&stages::STEPS_TAKEN);
    let mut found = 0u128;
    for _ in 0..MOST_STEPS {
        pacer.advance(1)?;
        let Some((here, untried, before)) = path.last_mut() else { return Ok(found == count) };
        let (here, before) = (*here, *before);
        let Some(&step) = untried.next() else {
            on_path.set(grid.index(here), false);
            path.pop();
            if let Some((from, ..)) = path.last().filter(|_| forgets_past) {
                known.insert((*from, here), found - before);
                budget.afford(128 * (known.len() + path.len()) as u64)?;
            }
            continue;
        };
        let Some(to) = grid.step(here, step).filter(|&to| !on_path.get(grid.index(to))) else {
            continue;
        };
        match if maze.is_exit(to) { Some(&1) } else { known.get(&(here, to)) } {
            Some(&more) => match found.checked_add(more).filter(|&sum| sum <= count) {
                Some(sum) => found = sum,
                None => return Ok(false),
            },
            None => {
                on_path.set(grid.index(to), true);
                path.push((to, steps.iter(), found));
            }
        }
    }
    Ok(false)
}
