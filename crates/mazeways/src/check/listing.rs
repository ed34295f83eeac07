//! Judges an answer that is all paths or all tours, beside a listing of the right ones.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hasher};

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::fault::{Fault, Judged};
use super::judging::Judging;
use super::ledger::{Ledger, best_path};
use super::orders::{compare, parting};
use super::remarks::{Next, denial};
use super::settings::Settings;
use super::target::{Puzzle, Target};
use super::vocabulary::Meaning;
use super::walk::Walk;
use crate::{Cell, Listing, Result, Tour};

/// A table of fingerprints takes up to this much for each, while it grows.
pub(super) const BYTES_PER_PATH: u64 = 96;

/// So many more paths than a listing should have are read, in search of one that it passed over.
const MOST_SPARE: u32 = 1 << 16;

/// The right paths or tours.
pub(super) enum Expected<'a> {
    Paths(Box<Listing<'a>>),
    Tours(Box<dyn Iterator<Item = Result<Tour>> + 'a>, Vec<Cell>),
}

impl<'a> Expected<'a> {
    pub(super) fn new(target: &Target<'a>, settings: &Settings) -> Result<Self> {
        let limit = settings.limit.unwrap_or(u64::MAX);
        Ok(match &target.puzzle {
            Puzzle::Maze(paths) => {
                Self::Paths(paths.list_after(&settings.skip)?.limit(limit).into())
            }
            Puzzle::Board(tours) => Self::Tours(
                Box::new(tours.list()?.take(limit.try_into().unwrap_or(usize::MAX))),
                Vec::new(),
            ),
        })
    }

    pub(super) fn next(&mut self) -> Result<Option<&[Cell]>> {
        match self {
            Self::Paths(listing) => listing.next_path(),
            Self::Tours(tours, squares) => Ok(tours.next().transpose()?.map(|tour| {
                *squares = tour.collect();
                &squares[..]
            })),
        }
    }
}

impl Judging<'_, '_> {
    /// Reads one walk for each right path, so that neither listing is held. Move order is total:
    /// a legal walk that sorts before the wanted one was skipped or has been given, and one that
    /// sorts after it has passed the wanted one over. In any order, enough different legal walks
    /// are the right ones.
    pub(super) fn listing(&mut self, target: &Target) -> Judged {
        let settings = self.settings;
        let noun = target.noun();
        let mut expected = Expected::new(target, settings)?;
        let mut first = Vec::new();
        let mut seen = HashMap::new();
        let mut count = 0;
        let mut ledger = Ledger::new(true);
        while let Some(wanted) = expected.next()? {
            count += 1;
            if count == 1 {
                first = wanted.to_vec();
            }
            if wanted.len() == 1 && self.takes_empty_path(target, &mut ledger)? {
                self.require_labelled(1)?;
                ledger.walk(target, &self.accepted, wanted)?;
                self.accepted = wanted.to_vec();
                continue;
            }
            let Some(walk) = self.next_of_listing(target, wanted, &seen, &mut ledger)? else {
                let wanted = if settings.any_order {
                    first_unseen(target, settings, 0, &seen)?.unwrap_or_default()
                } else {
                    wanted.to_vec()
                };
                return self.missing(target, wanted, None);
            };
            let order = if walk.cells == wanted {
                Ordering::Equal
            } else {
                compare(target.moves(), &walk.cells, wanted)
            };
            if order.is_lt() && compare(target.moves(), &walk.cells, &first).is_lt() {
                return walk
                    .wholly_wrong(format!("this {noun} is among those that are skipped"))
                    .raise();
            } else if settings.any_order {
                settings.budget.afford(count * BYTES_PER_PATH)?;
                if let Some(line) = seen.insert(fingerprint(&walk.cells), walk.line(0)) {
                    return twice(target, &walk, Some(line));
                }
            } else if order.is_lt() {
                return twice(target, &walk, None);
            } else if order.is_gt() {
                let wanted = wanted.to_vec();
                return self.passed_over(target, &walk, wanted, count - 1, expected);
            }
            self.require_labelled(1)?;
            ledger.walk(target, &self.accepted, &walk.cells)?;
            self.pass(target, walk);
        }
        let is_whole = settings.skip == BigUint::ZERO && settings.limit != Some(count);
        if count == 0 && is_whole {
            return self.none(target, true);
        }
        let walk = loop {
            let Some(walk) = self.closing_remarks(target, &mut ledger)? else {
                return self.settle(target, ledger, is_whole);
            };
            // A listing may end by showing its shortest or longest path again.
            let Some(best) = ledger.best.take() else { break walk };
            target.require_legal(&walk)?;
            require_best(target, &walk, best)?;
            self.labels = None;
            self.lines.advance(walk.span);
        };
        target.require_legal(&walk)?;
        match is_whole {
            true => twice(target, &walk, seen.get(&fingerprint(&walk.cells)).copied()),
            false => walk
                .wholly_wrong(format!(
                    "this {noun} is one more than the {count} that are asked for"
                ))
                .raise(),
        }
    }

    /// The next walk, which is legal; `None` where the answer to this question ends.
    fn next_of_listing(
        &mut self,
        target: &Target,
        wanted: &[Cell],
        seen: &HashMap<[u64; 2], u64>,
        ledger: &mut Ledger,
    ) -> Judged<Option<Walk>> {
        let (mut walk, is_legal) = match self.after_remarks(target, Some(wanted), ledger)? {
            Next::Walk(walk, is_legal) => (walk, is_legal),
            Next::Remark(line, _) if self.is_last() && !self.accepted.is_empty() => {
                return denial(target, line).raise();
            }
            _ => return Ok(None),
        };
        walk.choose(target, Some(wanted), &|path| match self.settings.any_order {
            true => !seen.contains_key(&fingerprint(path)),
            false => compare(target.moves(), path, wanted).is_ge(),
        })?;
        if is_legal && walk.marks.is_none() {
            return Ok(Some(walk));
        }
        let Err(fault) = target.require_legal(&walk) else { return Ok(Some(walk)) };
        // Nothing parts two answers, so a line too few or too many shows as a stranger.
        if self.owner(self.at + 1..self.questions.len())?.is_some() {
            return Ok(None);
        } else if self.accepted.is_empty()
            && let Some((at, walk)) = self.owner((0..self.at).rev())?
        {
            self.at = at;
            let reason = format!("this {} is there twice, or is not asked for", target.noun());
            return walk.wholly_wrong(reason).raise();
        }
        Err(fault)
    }

    /// The first of `questions` that has an answer, if what comes next is legal there.
    pub(super) fn owner(
        &mut self,
        questions: impl Iterator<Item = usize>,
    ) -> Judged<Option<(usize, Walk)>> {
        for at in questions {
            let Some(target) = Target::of(&self.questions[at], self.settings)? else { break };
            if target.is_board() || target.exists()? {
                let walk = self.walk(&target, None)?.filter(|&(_, is_legal)| is_legal);
                return Ok(walk.map(|(walk, _)| (at, walk)));
            }
        }
        Ok(None)
    }

    /// `walk` stands where `wanted` should, after `right` paths. Reads on, to tell whether that or
    /// another path is missing, or only the order is wrong.
    fn passed_over(
        &mut self,
        target: &Target,
        walk: &Walk,
        wanted: Vec<Cell>,
        right: u64,
        mut expected: Expected,
    ) -> Judged {
        let settings = self.settings;
        let mut later = None;
        // Another order has other paths in a part of a listing, so only a whole one can lack any.
        let is_whole =
            settings.skip == BigUint::ZERO && settings.limit.is_none_or(|it| it == u64::MAX);
        let mut seen = is_whole.then(HashMap::new);
        // An answer that has run past the length of the right one may be endless, or the next.
        let mut spare = if self.is_last() { MOST_SPARE } else { 1 };
        while spare > 0 {
            let (mut next, is_legal) = match self.ahead(target, None)? {
                Next::Walk(next, is_legal) => (next, is_legal),
                Next::Remark(..) => {
                    self.lines.advance(1);
                    continue;
                }
                Next::IfNone(_) | Next::End => break,
            };
            spare -= u32::from(expected.next()?.is_none());
            if !is_legal {
                if self.owner(self.at + 1..self.questions.len())?.is_some() {
                    break;
                } else if next.is_unread {
                    return target.require_legal(&next);
                }
                self.lines.advance(next.span.max(1));
                continue;
            }
            // Marks may stand for several paths, so they do not tell which one is missing.
            next.choose(target, later.is_none().then_some(&wanted), &|_| true)?;
            seen = seen.filter(|seen| {
                let bytes = seen.len() as u64 * BYTES_PER_PATH;
                next.marks.is_none() && settings.budget.afford(bytes).is_ok()
            });
            if let Some(seen) = &mut seen {
                seen.insert(fingerprint(&next.cells), next.line(0));
            }
            later = later.or((next.cells == wanted).then(|| next.line(0)));
            self.pass(target, next);
        }
        let Some(later) = later else { return self.missing(target, wanted, Some(walk)) };
        if let Some(seen) = seen.filter(|_| spare > 0)
            && let Some(lacking) = first_unseen(target, settings, right, &seen)?
        {
            let (noun, cells) = (target.noun(), target.spell(&lacking));
            let reason = format!("the {noun}s are in another order, and one is missing: {cells}");
            return Fault { other: Some((lacking, "missing")), ..Fault::new(reason) }.raise();
        }
        let at = parting(&walk.cells, &wanted);
        let noun = target.noun();
        let since = match (wanted.get(at), walk.cells.get(at)) {
            (Some(&sooner), Some(&taken)) => {
                format!("{} is tried before {}", target.name(sooner), target.name(taken))
            }
            _ => "a path comes before its extensions".into(),
        };
        let reason = format!(
            "this {noun} is out of order: the one on line {later} comes first, since {since}"
        );
        let other = Some((wanted, "the one that comes first"));
        Fault { other, orders: self.other_orders(target), ..walk.fault(at, reason) }.raise()
    }

    fn missing(&mut self, target: &Target, wanted: Vec<Cell>, before: Option<&Walk>) -> Judged {
        let line = match before {
            Some(walk) => Some(walk.line(0)),
            None => self.lines.peek(0)?.map(|line| line.number),
        };
        let place = match line {
            Some(_) => "before this line",
            None if self.settings.any_order => "from the answer",
            None => "at the end",
        };
        let reason = format!("a {} is missing {place}: {}", target.noun(), target.spell(&wanted));
        let orders = if before.is_some() { self.other_orders(target) } else { Vec::new() };
        Fault { line, orders, other: Some((wanted, "missing")), ..Fault::new(reason) }.raise()
    }

    fn other_orders(&self, target: &Target) -> Vec<String> {
        if target.is_board() { Vec::new() } else { self.precedence.other_orders(target.moves()) }
    }
}

fn twice(target: &Target, walk: &Walk, first_line: Option<u64>) -> Judged {
    let first = first_line.map_or_else(String::new, |line| format!(", first on line {line}"));
    walk.wholly_wrong(format!("this {} is there twice{first}", target.noun())).raise()
}

fn require_best(target: &Target, walk: &Walk, best: Meaning) -> Judged {
    let (Some(maze), Some(route)) = (target.maze(), best_path(target, best)?) else {
        return Ok(());
    };
    let (length, best_length) = (maze.length_of(&walk.cells), maze.length_of(&route));
    if length == best_length {
        return Ok(());
    }
    let name = if best == Meaning::Shortest { "shortest" } else { "longest" };
    walk.wholly_wrong(format!("this path has length {length}, and the {name} has {best_length}"))
        .raise()
}

/// The first path that is not among those `seen`, after the `right` ones.
fn first_unseen(
    target: &Target,
    settings: &Settings,
    mut right: u64,
    seen: &HashMap<[u64; 2], u64>,
) -> Result<Option<Vec<Cell>>> {
    let mut expected = Expected::new(target, settings)?;
    while let Some(path) = expected.next()? {
        if right == 0 && !seen.contains_key(&fingerprint(path)) {
            return Ok(Some(path.to_vec()));
        }
        right = right.saturating_sub(1);
    }
    Ok(None)
}

/// 128 bits, so that no two paths of any answer that can be written down share theirs by chance.
pub(super) fn fingerprint(cells: &[Cell]) -> [u64; 2] {
    let mut hasher = DefaultHasher::new();
    cells.iter().for_each(|cell| hasher.write_u64((cell.row as u64) << 32 ^ cell.col as u64));
    let first = hasher.finish();
    hasher.write_u8(0);
    [first, hasher.finish()]
}
