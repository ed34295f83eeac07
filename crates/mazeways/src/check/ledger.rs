//! Judges the lengths and totals that stand between the walks of an answer.

use num_bigint::BigUint;

use super::fault::{Fault, Judged, Stop};
use super::sentence::{About, Claim};
use super::target::{Puzzle, Target};
use super::vocabulary::Meaning;
use crate::message::excerpt;
use crate::{Cell, Length, Result, Unit};

/// An octile length may be off by this share, as sums of floats are.
const TOLERANCE: f64 = 1e-6;

/// What stands for "no path" in a list of lengths, beside -1.
pub(super) const NOTHING: [&str; 6] = ["null", "None", "nil", "inf", "INF", "Infinity"];

/// More numbers between two walks are no remarks.
const MOST_CLAIMS: usize = 16;

/// What a number without words may be.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Total,
    LengthOfNext,
    LengthOfLast,
    PlaceOfNext,
}

/// One reading of the numbers without words: where the total is, and what each walk has.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    is_total_first: Option<bool>,
    each: Option<Role>,
}

impl Layout {
    /// The numbers between two walks, of which either may be lacking.
    fn roles(self, has_last: bool, has_next: bool) -> impl Iterator<Item = Role> + Clone {
        let has_total =
            self.is_total_first.is_some_and(|first| !if first { has_last } else { has_next });
        [
            self.each.filter(|&role| role == Role::LengthOfLast && has_last),
            has_total.then_some(Role::Total),
            self.each.filter(|&role| role != Role::LengthOfLast && has_next),
        ]
        .into_iter()
        .flatten()
    }
}

/// A layout that fits so far.
struct Reading {
    layout: Layout,
    total: Option<(u64, Claim)>,
    /// The first of its faults, and their number.
    fault: Option<Stop>,
    faults: u64,
}

/// The numbers in the answer to one question. Those without words are read in every layout at once.
pub(super) struct Ledger {
    is_listing: bool,
    walks: u64,
    /// The numbers since the last walk, with their lines.
    gap: Vec<(u64, Claim)>,
    /// Those before the first walk. What stands there stands before each walk.
    leading: Vec<Claim>,
    totals: Vec<(u64, Claim)>,
    readings: Vec<Reading>,
    /// The first number without words.
    bare: Option<(u64, Claim)>,
    /// Whether steps may yet be in the unit of the maze, and in moves.
    steps: [bool; 2],
    /// What the last label says of the next walk.
    pub(super) best: Option<Meaning>,
}

impl Ledger {
    pub(super) fn new(is_listing: bool) -> Self {
        let totals = [None, Some(true), Some(false)];
        let roles =
            [None, Some(Role::LengthOfNext), Some(Role::LengthOfLast), Some(Role::PlaceOfNext)];
        let layouts = roles
            .into_iter()
            .flat_map(|each| totals.map(|is_total_first| Layout { is_total_first, each }));
        let fits = |it: &Layout| {
            is_listing || it.is_total_first.is_none() && it.each != Some(Role::PlaceOfNext)
        };
        let reading = |layout| Reading { layout, total: None, fault: None, faults: 0 };
        Self {
            is_listing,
            walks: 0,
            gap: Vec::new(),
            leading: Vec::new(),
            totals: Vec::new(),
            readings: layouts.filter(fits).map(reading).collect(),
            bare: None,
            steps: [true; 2],
            best: None,
        }
    }

    /// `claim` as it is meant here. All that is said beside a single walk is about that walk.
    fn meant(&self, claim: Claim) -> Claim {
        match claim.about {
            _ if self.is_listing => claim,
            About::Total => Claim { about: About::Steps, best: None, ..claim },
            _ => Claim { best: None, ..claim },
        }
    }

    pub(super) fn note(&mut self, line: u64, claim: Claim) -> Judged {
        if self.gap.len() == MOST_CLAIMS {
            return unplaced(&self.gap[0]).raise();
        }
        self.gap.push((line, self.meant(claim)));
        Ok(())
    }

    /// Whether `claim`, after the `last` walk, belongs to this answer and not to the next.
    /// `usual` is the layout of the answer before.
    pub(super) fn wants(
        &self,
        target: &Target,
        claim: &Claim,
        last: &[Cell],
        usual: Option<Layout>,
    ) -> bool {
        let claim = self.meant(claim.clone());
        if claim.about != About::Unsaid {
            let kind = |it: &Claim| (it.about.is_length(), it.best);
            let is_leading = |it: &Claim| it.about != About::Unsaid && kind(it) == kind(&claim);
            let is_none = claim.number == "0" && !claim.about.is_length();
            return !is_none && !self.leading.iter().any(is_leading);
        }
        let taken = self.gap.iter().filter(|it| it.1.about == About::Unsaid).count();
        self.readings.iter().any(|reading| {
            let fits = |role| match role {
                Role::Total => claim.number.parse() == Ok(self.walks),
                _ => is_length_of(target, &claim, claim.about, last).is_ok(),
            };
            let role = reading.layout.roles(true, false).nth(taken);
            role.is_some_and(|role| {
                usual == Some(reading.layout) || reading.faults == 0 && fits(role)
            })
        })
    }

    /// Judges what has been noted between the `last` walk and the `next`.
    #[inline]
    pub(super) fn walk(&mut self, target: &Target, last: &[Cell], next: &[Cell]) -> Judged {
        self.best = None;
        if self.walks < 2 || !self.gap.is_empty() || self.bare.is_some() {
            self.judge_gap(target, Some(last).filter(|_| self.walks > 0), Some(next))?;
        }
        self.walks += 1;
        Ok(())
    }

    fn judge_gap(
        &mut self,
        target: &Target,
        last: Option<&[Cell]>,
        next: Option<&[Cell]>,
    ) -> Judged {
        let (bare, named): (Vec<_>, Vec<_>) =
            self.gap.drain(..).partition(|it| it.1.about == About::Unsaid);
        if last.is_none() {
            self.leading = named.iter().map(|it| it.1.clone()).collect();
        }
        let is_own = |claim: &Claim| claim.about.is_length() && claim.best.is_none();
        let leading = self.leading.iter().filter(|it| is_own(it)).count();
        let mut lengths = named.iter().filter(|it| is_own(&it.1)).count();
        for stated in named {
            let claim = &stated.1;
            if let Some(best) = claim.best.filter(|_| claim.about.is_length()) {
                let Some(path) = best_path(target, best)? else { return unplaced(&stated).raise() };
                self.require_length(target, &stated, &path)?;
            } else if claim.about.is_length() {
                let cells = if lengths <= leading { next.or(last) } else { last.or(next) };
                let Some(cells) = cells else { return unplaced(&stated).raise() };
                self.require_length(target, &stated, cells)?;
                lengths -= 1;
            } else if last.is_some() && next.is_some() {
                // Between two walks, a total is a running one, or the first one again.
                let is_repeated = self.totals.iter().any(|it| it.1 == *claim);
                if !is_repeated && claim.number.parse() != Ok(self.walks) {
                    return unplaced(&stated).raise();
                }
            } else {
                self.totals.push(stated);
            }
        }
        self.bare = self.bare.take().or(bare.first().cloned());
        let roles = |layout: Layout| layout.roles(last.is_some(), next.is_some());
        self.readings.retain(|reading| roles(reading.layout).count() == bare.len());
        for reading in &mut self.readings {
            for (role, stated) in roles(reading.layout).zip(&bare) {
                let (line, claim) = stated;
                let judged = match (role, last, next) {
                    (Role::LengthOfLast, Some(cells), _) | (Role::LengthOfNext, _, Some(cells)) => {
                        is_length_of(target, claim, claim.about, cells)
                            .map_err(|length| wrong_length(target, stated, length, cells))
                    }
                    (Role::PlaceOfNext, ..) if claim.number.parse() != Ok(self.walks + 1) => {
                        let reason = format!(
                            "this is {} {}, not {}",
                            target.noun(),
                            self.walks + 1,
                            excerpt(&claim.number)
                        );
                        Fault::at(*line, reason).raise()
                    }
                    _ => Ok(()),
                };
                reading.total =
                    reading.total.take().or((role == Role::Total).then(|| stated.clone()));
                reading.note(judged);
            }
        }
        match bare.first().or(self.bare.as_ref()) {
            Some(stated) if self.readings.is_empty() => unplaced(stated).raise(),
            _ => Ok(()),
        }
    }

    fn require_length(&mut self, target: &Target, stated: &(u64, Claim), cells: &[Cell]) -> Judged {
        let claim = &stated.1;
        let mut judged = is_length_of(target, claim, claim.about, cells);
        if claim.about == About::Steps {
            let in_moves = is_length_of(target, claim, About::In(Unit::Moves), cells);
            let fits = [self.steps[0] && judged.is_ok(), self.steps[1] && in_moves.is_ok()];
            if !self.steps[0] || fits[1] {
                judged = in_moves;
            }
            self.steps = fits;
        }
        judged.map_err(|length| wrong_length(target, stated, length, cells))
    }

    /// Judges all that is left after the `last` walk, and gives the layout that fits.
    pub(super) fn close(
        mut self,
        target: &Target,
        last: &[Cell],
        is_whole: bool,
    ) -> Judged<Option<Layout>> {
        self.judge_gap(target, Some(last).filter(|_| self.walks > 0), None)?;
        for stated in &self.totals {
            if !self.is_listing && stated.1.number != "1" {
                return unplaced(stated).raise();
            }
            require_total(target, stated, self.walks, is_whole)?;
        }
        for reading in &mut self.readings {
            if let Some(total) = reading.total.take() {
                reading.note(require_total(target, &total, self.walks, is_whole));
            }
        }
        let Some(best) = self.readings.into_iter().min_by_key(|it| it.faults) else {
            return Ok(None);
        };
        best.fault.map_or(Ok(Some(best.layout)), Err)
    }
}

impl Reading {
    fn note(&mut self, judged: Judged) {
        self.faults += u64::from(judged.is_err());
        self.fault = self.fault.take().or(judged.err());
    }
}

fn unplaced((line, claim): &(u64, Claim)) -> Fault {
    Fault::unread(*line, format!("it is not clear what {} stands for here", excerpt(&claim.number)))
}

/// A shortest or a longest path; `None` on a board.
pub(super) fn best_path(target: &Target, best: Meaning) -> Result<Option<Vec<Cell>>> {
    match &target.puzzle {
        Puzzle::Maze(paths) if best == Meaning::Longest => paths.longest_route(),
        _ => Ok(target.route()?.map(<[Cell]>::to_vec)),
    }
}

/// Fails with the right length. `4 moves` and `5 cells` are numbers of those, whatever they cost.
fn is_length_of(
    target: &Target,
    claim: &Claim,
    about: About,
    cells: &[Cell],
) -> Result<(), Length> {
    let named = if let About::In(unit) = about { Some(unit) } else { None };
    let (length, unit) = match target.maze().filter(|_| named.is_none()) {
        Some(maze) => (maze.length_of(cells), maze.unit()),
        None => {
            let unit = named.unwrap_or_default();
            let closing = target.has_cycles() && unit == Unit::Moves;
            (Length::new(cells.len() as u32 + u32::from(closing), unit), unit)
        }
    };
    if is_length(&claim.number, Some(length), unit) { Ok(()) } else { Err(length) }
}

fn wrong_length(target: &Target, stated: &(u64, Claim), length: Length, cells: &[Cell]) -> Stop {
    let (noun, number) = (target.noun(), excerpt(&stated.1.number));
    let reason = format!("the length of the {noun} is {length}, not {number}");
    let fault =
        Fault { walk: cells.to_vec(), is_about_length: true, ..Fault::at(stated.0, reason) };
    Stop::Wrong(fault.into())
}

/// Of a part of a listing, the total may be that of the part or of the whole.
fn require_total(target: &Target, stated: &(u64, Claim), listed: u64, is_whole: bool) -> Judged {
    let (line, claim) = stated;
    let claimed = claim.number.parse::<BigUint>().ok();
    let total = match (claim.best, &target.puzzle) {
        (None, _) => listed.into(),
        (Some(Meaning::Shortest), Puzzle::Maze(paths)) if is_whole => {
            paths.clone().shortest().count()?
        }
        _ => return unplaced(stated).raise(),
    };
    if claimed.as_ref() == Some(&total)
        || !is_whole && claimed.is_some() && claimed == Some(target.count_within(&target.budget)?)
    {
        return Ok(());
    }
    let reason = format!("the total is {total}, not {}", excerpt(&claim.number));
    Fault { is_about_total: true, ..Fault::at(*line, reason) }.raise()
}

pub(super) fn is_length(word: &str, length: Option<Length>, unit: Unit) -> bool {
    let (Ok(written), Some(length)) = (word.parse::<f64>(), length) else {
        return length.is_none() && (NOTHING.contains(&word) || word.parse() == Ok(-1.0));
    };
    // A float would lose the last digits of a great cost.
    if let Some(whole) = length.whole().filter(|_| unit != Unit::Octile)
        && let Ok(digits) = word.split('.').next().unwrap_or(word).parse::<u64>()
        && !word.contains(['e', 'E'])
        && digits != whole
    {
        return false;
    }
    // Two decimals or more may be rounded.
    let decimals = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let rounding = if decimals >= 2 { 0.5 * 0.1f64.powi(decimals.min(20) as i32) } else { 0.0 };
    let slack = if unit == Unit::Octile { rounding + TOLERANCE * length.value() } else { 0.0 };
    (written - length.value()).abs() <= slack
}
