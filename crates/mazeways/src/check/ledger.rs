//! Judges the labels, lengths and totals that stand between the walks of an answer.

use std::mem::take;

use num_bigint::BigUint;

use super::fault::{Clue, Fault, Judged, Stop};
use super::orders::Precedence;
use super::question::{Asked, Puzzle};
use super::sentence::{About, Claim, Remark};
use super::target::Target;
use super::vocabulary::Meaning;
use crate::message::{excerpt, verdicts};
use crate::{Cell, Length, Maze, Unit};

/// An octile length may be off by this share, as sums of floats are.
const TOLERANCE: f64 = 1e-6;

/// More numbers between two walks are no remarks.
const MOST_CLAIMS: usize = 16;

/// A claim with its line.
type Stated = (u64, Claim);

/// What a number without words may be.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Before the first walk.
    FirstTotal,
    /// After the last.
    LastTotal,
    LengthOfNext,
    LengthOfLast,
    PlaceOfNext,
}

/// One reading of the numbers without words: the total, and what each walk has.
type Layout = (Option<Role>, Option<Role>);

/// The numbers between two walks, of which either may be lacking.
fn roles((total, each): Layout, has_last: bool, has_next: bool) -> impl Iterator<Item = Role> {
    let behind = each.filter(|&it| it == Role::LengthOfLast && has_last);
    let total = total.filter(|&it| !if it == Role::FirstTotal { has_last } else { has_next });
    behind.into_iter().chain(total).chain(each.filter(|&it| it != Role::LengthOfLast && has_next))
}

/// A layout that fits so far.
#[derive(Default)]
struct Reading {
    layout: Layout,
    total: Option<Stated>,
    /// The first of its faults, and their number.
    fault: Option<Stop>,
    faults: u64,
}

/// What a program does alike in the answers to all questions.
#[derive(Default)]
pub(super) struct Habits {
    /// The layout of the last answer.
    layout: Option<Layout>,
    /// How many labels stood before the first walk, and the most that stood before any.
    labels: Option<(usize, usize)>,
    /// Whether steps have turned out not to be in the unit of the maze, and not in moves.
    are_steps_not: [bool; 2],
    pub(super) precedence: Precedence,
}

/// What is said in the answer to one question. Numbers without words are read in every layout at once.
#[derive(Default)]
pub(super) struct Ledger {
    pub(super) habits: Habits,
    walks: u64,
    /// The numbers since the last walk.
    pub(super) gap: Vec<Stated>,
    /// Those before the first walk. What stands there stands before each walk.
    leading: Vec<Claim>,
    totals: Vec<Stated>,
    /// Whether one stands between two walks. Then `Found 1 path` may be said of each.
    has_running_total: bool,
    readings: Vec<Reading>,
    /// The first number without words.
    bare: Option<Stated>,
    /// What the last label says of the next walk.
    pub(super) best: Option<Meaning>,
    /// The line of the first numbered label since the last walk, and how many there are.
    pub(super) labels: Option<(u64, usize)>,
    /// The line that calls the tour closed, where any tour is right.
    pub(super) closed: Option<u64>,
}

impl Ledger {
    /// Turns to the next question.
    pub(super) fn begin(&mut self, is_listing: bool) {
        use Role::*;
        let each = [None, Some(LengthOfNext), Some(LengthOfLast), Some(PlaceOfNext)];
        let totals = [None, Some(FirstTotal), Some(LastTotal)];
        let layouts = each.into_iter().flat_map(|each| totals.map(|total| (total, each)));
        let fitting =
            layouts.filter(|it| is_listing || it.0.is_none() && it.1 != Some(PlaceOfNext));
        let readings = fitting.map(|layout| Reading { layout, ..Reading::default() }).collect();
        *self = Self { readings, habits: take(&mut self.habits), ..Self::default() };
    }

    pub(super) fn note(&mut self, target: &Target, line: u64, remark: Remark) -> Judged {
        match remark {
            Remark::Number(_) if self.gap.len() == MOST_CLAIMS => return unplaced(&self.gap[0]),
            Remark::Number(claim) => self.gap.push((line, meant(target, claim))),
            Remark::Best(best) => self.best = Some(best),
            Remark::Label if target.asked.has_cells() => {
                self.labels.get_or_insert((line, 0)).1 += 1
            }
            Remark::Closed if target.is_closed => {}
            Remark::Closed if target.is_board() && *target.asked == Asked::Any => {
                self.closed = Some(line)
            }
            Remark::Closed => return Fault::unread(line, verdicts::closed_not_asked()).raise(),
            _ => {}
        }
        Ok(())
    }

    /// Whether `remark`, after the `last` walk, belongs to this answer and not to the next.
    pub(super) fn wants(&self, target: &Target, remark: &Remark, last: &[Cell]) -> bool {
        let claim = match remark {
            Remark::Number(claim) => meant(target, claim.clone()),
            Remark::Closed => return self.closed.is_none() && target.closing_fault(last).is_none(),
            other => return *other == Remark::Rule,
        };
        if claim.about != About::Unsaid {
            let kind = |it: &Claim| (it.about.is_length(), it.best);
            let is_none = claim.number == "0" && !claim.about.is_length();
            return !is_none && self.leading.iter().all(|it| kind(it) != kind(&claim));
        }
        let fits = |role| match role {
            Role::LastTotal => claim.number.parse() == Ok(self.walks),
            _ => is_length(target, &claim.number, length_of(target, last)),
        };
        let taken = self.gap.iter().filter(|it| it.1.about == About::Unsaid).count();
        self.readings.iter().any(|it| {
            let is_likely =
                |role| self.habits.layout == Some(it.layout) || it.faults == 0 && fits(role);
            roles(it.layout, true, false).nth(taken).is_some_and(is_likely)
        })
    }

    /// Judges what has been noted between the `last` walk and the `next`.
    #[inline]
    pub(super) fn walk(&mut self, target: &Target, last: &[Cell], next: &[Cell]) -> Judged {
        self.best = None;
        self.require_labelled(1)?;
        if self.walks < 2 || !self.gap.is_empty() || self.bare.is_some() {
            self.judge_gap(target, last, Some(next))?;
        }
        self.walks += 1;
        Ok(())
    }

    /// A label more than usual before so many `walks` has lost its own. Only labels that follow each
    /// walk may end the answer.
    pub(super) fn require_labelled(&mut self, walks: usize) -> Judged {
        let (line, labels) = self.labels.take().unwrap_or_default();
        let (first, most) = self.habits.labels.get_or_insert((labels, labels));
        let allowed = if *first > 0 { *first * walks } else { (*most).max(labels * walks) };
        *most = labels.max(*most);
        if labels > allowed { Fault::unread(line, verdicts::lone_label()).raise() } else { Ok(()) }
    }

    fn judge_gap(&mut self, target: &Target, last: &[Cell], next: Option<&[Cell]>) -> Judged {
        let (last, place) = (Some(last).filter(|_| self.walks > 0), self.walks + 1);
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
            if claim.about.is_length() {
                let best = claim.best.map(|it| target.route(it == Meaning::Longest)).transpose()?;
                let near = if lengths <= leading { next.or(last) } else { last.or(next) };
                let cells = best.as_ref().map_or(near, Option::as_deref);
                let Some(cells) = cells else { return unplaced(&stated) };
                self.habits.require_length(target, &stated, cells)?;
                lengths -= usize::from(best.is_none());
            } else if last.is_none() || next.is_none() {
                self.totals.push(stated);
            } else if claim.number.parse() != Ok(self.walks)
                && self.totals.iter().all(|it| it.1 != *claim)
            {
                // Between two walks, a total is a running one, or the first one again.
                return unplaced(&stated);
            } else {
                self.has_running_total = true;
            }
        }
        self.bare = self.bare.take().or(bare.first().cloned());
        let roles = |layout| roles(layout, last.is_some(), next.is_some());
        self.readings.retain(|reading| roles(reading.layout).count() == bare.len());
        for reading in &mut self.readings {
            for (role, stated @ (line, claim)) in roles(reading.layout).zip(&bare) {
                match (role, last, next) {
                    (Role::LengthOfLast, Some(cells), _) | (Role::LengthOfNext, _, Some(cells)) => {
                        reading.note(self.habits.require_length(target, stated, cells))
                    }
                    (Role::PlaceOfNext, ..) if claim.number.parse() == Ok(place) => {}
                    (Role::PlaceOfNext, ..) => {
                        let (noun, given) = (target.noun(), excerpt(&claim.number));
                        let reason = verdicts::other_place(noun, place, given);
                        reading.note(Fault::at(*line, reason).raise());
                    }
                    _ => reading.total = Some(stated.clone()),
                }
            }
        }
        let stray = bare.first().or(self.bare.as_ref()).filter(|_| self.readings.is_empty());
        stray.map_or(Ok(()), unplaced)
    }

    /// Judges all that is left after the `last` walk.
    pub(super) fn close(&mut self, target: &Target, last: &[Cell], is_whole: bool) -> Judged {
        if let Some(why) = self.closed.and_then(|_| target.closing_fault(last)) {
            let fault = Fault::at(self.closed, verdicts::called_closed(why));
            return Fault { walk: last.to_vec(), ..fault }.raise();
        }
        self.judge_gap(target, last, None)?;
        for stated in &self.totals {
            let is_of_one = self.has_running_total && ["0", "1"].contains(&&stated.1.number[..]);
            if is_of_one || *target.asked != Asked::Listing && stated.1.number != "1" {
                return unplaced(stated);
            }
            require_total(target, stated, self.walks, is_whole)?;
        }
        for reading in &mut self.readings {
            if let Some(total) = reading.total.take() {
                reading.note(require_total(target, &total, self.walks, is_whole));
            }
        }
        let best = self.readings.drain(..).min_by_key(|it| it.faults);
        self.habits.layout = best.as_ref().map(|it| it.layout);
        best.and_then(|it| it.fault).map_or(Ok(()), Err)
    }
}

impl Habits {
    /// The length that `claim` should state: that in the maze's `own` unit, or its `measure` in another.
    pub(super) fn length_meant(
        &mut self,
        target: &Target,
        claim: &Claim,
        own: Length,
        measure: impl Fn(Unit) -> Length,
    ) -> Length {
        if claim.about != About::Steps {
            return if let About::In(unit) = claim.about { measure(unit) } else { own };
        }
        let (lengths, not) = ([own, measure(Unit::Moves)], &mut self.are_steps_not);
        let were_moves = not[0];
        *not = [0, 1].map(|at| not[at] || !is_length(target, &claim.number, lengths[at]));
        lengths[usize::from(were_moves || !not[1])]
    }

    fn require_length(&mut self, target: &Target, stated: &Stated, cells: &[Cell]) -> Judged {
        let (line, claim) = stated;
        // `4 moves` and `5 cells` are numbers of those, whatever they cost.
        let closing = |unit| target.is_closed && !target.is_board() && unit == Unit::Moves;
        let measure = |unit| Length::new(cells.len() as u32 + u32::from(closing(unit)), unit);
        let length = self.length_meant(target, claim, length_of(target, cells), measure);
        if is_length(target, &claim.number, length) {
            return Ok(());
        }
        let what = verdicts::length_of(target.noun());
        let reason = verdicts::other_number(what, length.to_string(), excerpt(&claim.number));
        Fault { walk: cells.to_vec(), clue: Some(Clue::Length), ..Fault::at(*line, reason) }.raise()
    }
}

impl Reading {
    fn note(&mut self, judged: Judged) {
        self.faults += u64::from(judged.is_err());
        self.fault = self.fault.take().or(judged.err());
    }
}

/// `claim` as it is meant here. All that is said beside a single walk is about that walk.
fn meant(target: &Target, claim: Claim) -> Claim {
    match claim.about {
        _ if *target.asked == Asked::Listing => claim,
        About::Total => Claim { about: About::Steps, best: None, ..claim },
        _ => Claim { best: None, ..claim },
    }
}

pub(super) fn unplaced((line, claim): &Stated) -> Judged {
    Fault::unread(*line, verdicts::unclear_number(excerpt(&claim.number))).raise()
}

fn length_of(target: &Target, cells: &[Cell]) -> Length {
    target.maze.map_or(Length::new(cells.len() as u32, Unit::Cells), |maze| maze.length_of(cells))
}

/// Of a part of a listing, the total may be that of the part or of the whole.
fn require_total(target: &Target, stated: &Stated, listed: u64, is_whole: bool) -> Judged {
    let (line, claim) = stated;
    let claimed = claim.number.parse::<BigUint>().ok();
    let total = match (claim.best, target.puzzle) {
        (None, _) => listed.into(),
        (Some(Meaning::Shortest), Puzzle::Maze(all)) if is_whole => {
            all.clone().shortest().count()?
        }
        _ => return unplaced(stated),
    };
    let whole = || target.count_within(&target.settings.budget).map(Some);
    if claimed.as_ref() == Some(&total) || !is_whole && claimed.is_some() && claimed == whole()? {
        return Ok(());
    }
    let reason = verdicts::other_total(total, excerpt(&claim.number));
    Fault { clue: Some(Clue::Total), ..Fault::at(*line, reason) }.raise()
}

pub(super) fn is_length(target: &Target, word: &str, length: Length) -> bool {
    let Ok(written) = word.parse::<f64>() else { return false };
    let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
    if target.maze.map(Maze::unit) != Some(Unit::Octile) {
        // A float would lose the last digits of a great cost.
        let digits = whole.parse().ok().filter(|_| !decimals.contains(['e', 'E']));
        return written == length.value() && (digits.is_none() || digits == length.whole());
    }
    // Two decimals or more may be rounded.
    let rounding =
        if decimals.len() < 2 { 0.0 } else { 0.5 * 0.1f64.powi(decimals.len().min(20) as i32) };
    (written - length.value()).abs() <= rounding + TOLERANCE * length.value()
}
