//! Finds the bugs that would give just a wrong answer.

use std::io::{Read, Seek};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use hashbrown::HashSet;
use num_bigint::BigUint;

use super::bugs;
use super::cause::Cause;
use super::fault::{Judged, Stop};
use super::judge::Judge;
use super::judging::Judging;
use super::listing::{BYTES_PER_PATH, Expected, fingerprint};
use super::orders::Precedence;
use super::question::Question;
use super::remarks::Next;
use super::sentence::Remark;
use super::settings::Direction;
use super::target::{Puzzle, Target, is_direct};
use super::verdict::Verdict;
use crate::grid::{Naming, Step};
use crate::{Budget, Cell, Paths, Result};

/// A count that only explains a verdict may take this much memory, and so many calls of the watcher.
const MOST_BYTES: u64 = 64 << 20;
const MOST_CHECKS: u32 = 4000;

/// What a listing or a count shows of the paths that its program found.
struct Evidence {
    count: u128,
    /// `None` for a count.
    listed: Option<Listed>,
}

impl Evidence {
    /// Whether the program may have found `path`.
    fn has(&self, path: &[Cell]) -> bool {
        self.listed.as_ref().is_none_or(|it| it.fingerprints.contains(&fingerprint(path)))
    }
}

/// Of a listing whose paths are all different.
struct Listed {
    fingerprints: HashSet<[u64; 2]>,
    steps: Vec<Step>,
    are_shortest: bool,
    are_first: bool,
    /// Whether some come back to the start, which is then their only fault.
    has_returns: bool,
}

impl Judge {
    /// What was found before the budget ran out is still true, so no failure is told.
    pub(super) fn causes(
        &self,
        questions: &[Question],
        answer: &mut (impl Read + Seek),
        verdict: &Verdict,
    ) -> Vec<Cause> {
        let mut causes = Vec::new();
        let _ = self.find_causes(questions, answer, verdict, &mut causes);
        causes
    }

    fn find_causes(
        &self,
        questions: &[Question],
        answer: &mut (impl Read + Seek),
        verdict: &Verdict,
        causes: &mut Vec<Cause>,
    ) -> Result<()> {
        let question = &questions[verdict.question];
        if let Some((count, written)) =
            verdict.miscount().filter(|_| self.settings.modulus.is_none())
        {
            causes.extend(bugs::of_arithmetic(count, written));
            if let (Question::Count(paths), Ok(given @ 1..), []) =
                (question, written.parse::<u128>(), &causes[..])
            {
                let evidence = Evidence { count: given, listed: None };
                match *count < given.into() {
                    true => find_surplus_bugs(paths, &evidence, causes)?,
                    false => find_search_bugs(paths, &evidence, causes)?,
                }
            }
        }
        if !question.has_cells() {
            return Ok(());
        } else if self.is_right_backwards(questions, answer)? {
            causes.push(Cause::Reversed);
            return Ok(());
        }
        let (Question::Paths(_) | Question::Tours(_), Some(target)) =
            (question, Target::of(question, &self.settings)?)
        else {
            return Ok(());
        };
        answer.rewind()?;
        let listed = match self.begin(questions, answer)?.survey(verdict.question, &target) {
            Ok(Some(listed)) if !listed.fingerprints.is_empty() => listed,
            Err(Stop::Failed(error)) => return Err(error),
            _ => return Ok(()),
        };
        let given = listed.fingerprints.len() as u64;
        if let (true, Puzzle::Maze(paths)) = (listed.has_returns, &target.puzzle) {
            let evidence = Evidence { count: given.into(), listed: Some(listed) };
            return find_surplus_bugs(paths, &evidence, causes);
        }
        let limit = self.settings.limit.filter(|&limit| limit < u64::MAX);
        if limit.is_some_and(|limit| given >= limit) {
            return Ok(());
        }
        let is_from_first = self.settings.skip == BigUint::ZERO;
        if is_from_first && let Ok(total) = target.count_within(&brief(&self.settings.budget)) {
            let total = limit.map_or(total.clone(), |limit| total.min(limit.into()));
            if total <= given.into() {
                return Ok(());
            }
            causes.push(Cause::TooFew { given, total, are_first: listed.are_first });
        } else if verdict.is_about_total() {
            return Ok(());
        }
        match &target.puzzle {
            Puzzle::Maze(paths) if is_from_first => find_search_bugs(
                paths,
                &Evidence { count: given.into(), listed: Some(listed) },
                causes,
            ),
            _ => Ok(()),
        }
    }

    fn is_right_backwards(
        &self,
        questions: &[Question],
        answer: &mut (impl Read + Seek),
    ) -> Result<bool> {
        for direction in [Direction::FromEnd, Direction::LastMoveFirst] {
            let mut judge = self.clone();
            judge.settings.direction = direction;
            answer.rewind()?;
            if judge.check(questions, answer)?.is_right() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Judging<'_, '_> {
    /// Reads the listing that answers the question `at`; `None` if it has any fault but gaps, order
    /// and returns to the start.
    fn survey(&mut self, at: usize, target: &Target) -> Judged<Option<Listed>> {
        self.answers(at)?;
        self.at = at;
        let mut expected = Expected::new(target, self.settings)?;
        let mut listed = Listed {
            fingerprints: HashSet::new(),
            steps: Vec::new(),
            are_shortest: true,
            are_first: true,
            has_returns: false,
        };
        loop {
            let (mut walk, is_legal) = match self.ahead(target, None)? {
                Next::Walk(walk, is_legal) => (walk, is_legal),
                Next::Remark(_, Remark::No) | Next::IfNone(_) if self.is_last() => return Ok(None),
                Next::Remark(_, Remark::No) | Next::IfNone(_) | Next::End => break,
                Next::Remark(..) => {
                    self.lines.advance(1);
                    continue;
                }
            };
            walk.choose(target, None, &|path| !listed.fingerprints.contains(&fingerprint(path)))?;
            // What is not legal here may be the answer to the next question.
            if !is_legal && self.owner(at + 1..self.questions.len())?.is_some() {
                break;
            }
            let returns =
                walk.flaw.is_none() && walk.cells.iter().skip(1).any(|&it| it == walk.cells[0]);
            if !is_legal && !returns || !listed.fingerprints.insert(fingerprint(&walk.cells)) {
                return Ok(None);
            }
            self.has_begun = true;
            listed.has_returns |= returns;
            self.settings.budget.afford(listed.fingerprints.len() as u64 * BYTES_PER_PATH)?;
            listed.are_first = listed.are_first && expected.next()? == Some(&walk.cells[..]);
            if let Some(maze) = target.maze().filter(|maze| is_legal && is_direct(maze)) {
                listed.are_shortest &= Some(maze.length_of(&walk.cells)) == target.shortest()?;
            }
            for step in walk.cells.windows(2).filter_map(|pair| Step::between(pair[0], pair[1])) {
                if !listed.steps.contains(&step) {
                    listed.steps.push(step);
                }
            }
            self.lines.advance(walk.span);
        }
        Ok(Some(listed))
    }
}

/// The searches that are tried know costs and one-way moves, but no other rule.
fn is_searched(paths: &Paths) -> bool {
    let maze = &*paths.maze;
    let has_start = !maze.is_exit(maze.start()) && maze.grid().is_open(maze.start());
    is_direct(maze) && !paths.is_filtered() && has_start
}

/// The bugs that give too many paths.
fn find_surplus_bugs(paths: &Paths, evidence: &Evidence, causes: &mut Vec<Cause>) -> Result<()> {
    let known = |path: &[Cell]| evidence.has(path);
    if is_searched(paths)
        && bugs::has_count_with_start_unmarked(&paths.maze, evidence.count, &paths.budget, &known)?
    {
        causes.push(Cause::StartUnmarked);
    }
    Ok(())
}

/// The bugs that give too few paths.
fn find_search_bugs(paths: &Paths, evidence: &Evidence, causes: &mut Vec<Cause>) -> Result<()> {
    let (maze, budget) = (&*paths.maze, &paths.budget);
    if !is_searched(paths) {
        return Ok(());
    }
    if is_never_unmarked(paths, evidence)? {
        causes.push(Cause::NeverUnmarked);
    }
    let listed = evidence.listed.as_ref();
    if listed.is_none_or(|listed| listed.are_shortest)
        && paths.clone().shortest().count()? == evidence.count.into()
    {
        causes.push(Cause::OnlyShortest);
    }
    for sets in bugs::forgettable(maze.grid().moves()) {
        let known = causes.len();
        for set in sets {
            let is_unused =
                listed.is_none_or(|listed| set.iter().all(|step| !listed.steps.contains(step)));
            if is_unused && bugs::has_count_without(maze, &set, evidence.count, budget)? {
                causes.push(Cause::NeverTried(
                    set.iter().map(|step| step.name(Naming::Words)).collect(),
                ));
            }
        }
        if causes.len() > known {
            break;
        }
    }
    Ok(())
}

fn is_never_unmarked(paths: &Paths, evidence: &Evidence) -> Result<bool> {
    let (maze, moves) = (&*paths.maze, paths.maze.grid().moves());
    // Such a search enters an exit at most once from each side, and as often in every order.
    if evidence.count > (moves.steps().len() * maze.exits().len()) as u128 {
        return Ok(false);
    }
    let listed = evidence.listed.as_ref();
    let known = |path: &[Cell]| evidence.has(path);
    // Nearly any one path is the first in some order.
    let has_own_order = listed.is_some() && evidence.count > 1;
    let others = if has_own_order { Precedence::default().other_orders(moves) } else { Vec::new() };
    for order in [moves.order()].iter().chain(&others) {
        for marks_exits in [false, true] {
            let found = bugs::never_unmarking(
                maze,
                moves.in_order(order)?,
                marks_exits,
                &paths.budget,
                &known,
            )?;
            if found == Some(evidence.count) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// A share of `budget`, so that a verdict never waits long for its explanation.
fn brief(budget: &Budget) -> Budget {
    let (whole, checks) = (budget.clone(), AtomicU32::new(0));
    Budget::new().memory(budget.memory_limit().min(MOST_BYTES)).watch(move |progress| {
        let may_go_on = checks.fetch_add(1, Ordering::Relaxed) < MOST_CHECKS
            && whole.check(progress.what, progress.done, progress.total).is_ok();
        if may_go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
