//! Finds the flags under which a wrong answer is right, by judging it again.

use clap::ValueEnum;
use mazeways::Verdict;

use super::answer::Answer;
use super::case::{Case, Convention, Subject};
use crate::args::{CoordinateArgs, UnitName};
use crate::failure::{Failure, Outcome};

pub(super) fn find(
    case: &Case,
    subjects: &[Subject],
    verdict: &Verdict,
    answer: &mut Answer,
) -> Outcome<Option<String>> {
    let mut search = Search { case, given: case.given(), subjects, answer, found: Vec::new() };
    match search.run(verdict) {
        // The verdict stands without a hint.
        Ok(()) | Err(Failure::GaveUp(_)) => {}
        Err(other) => return Err(other),
    }
    let Search { given, found, .. } = search;
    let cost = |right: &Convention| (right.input != right.answer, changes(&given, right).len());
    let Some(least) = found.iter().map(cost).min() else { return Ok(None) };
    let named: Vec<String> = found
        .iter()
        .filter(|&right| cost(right) == least)
        .map(|right| changes(&given, right).join(" and ").replace(" and with ", " "))
        .collect();
    let scope = if least.0 { ", if that held for the answer alone" } else { "" };
    Ok(Some(format!("it would be right {}{scope}", named.join(", or "))))
}

struct Search<'a> {
    case: &'a Case<'a>,
    given: Convention,
    subjects: &'a [Subject],
    answer: &'a mut Answer,
    found: Vec<Convention>,
}

impl Search<'_> {
    fn run(&mut self, verdict: &Verdict) -> Outcome {
        let given = self.given.clone();
        self.try_orders(&given, verdict.likely_orders())?;
        let units =
            if self.case.has_lengths() { UnitName::value_variants() } else { &[given.unit] };
        for (&unit, flips) in units.iter().flat_map(|unit| (0..4).map(move |flips| (unit, flips))) {
            let answer = CoordinateArgs {
                xy: given.answer.xy ^ (flips & 1 == 1),
                base: given.answer.base ^ (flips >> 1),
            };
            let other = Convention { input: answer, answer, unit, ..given.clone() };
            // Four ways, an octile length is one in moves, and that has been tried.
            if other == given || unit == UnitName::Octile && !self.found.is_empty() {
                continue;
            }
            let subjects = self.case.subjects(&other).ok();
            let reads_alike = subjects.as_deref() == Some(self.subjects);
            let has_cells = self.case.spelling().is_some();
            if has_cells || !reads_alike {
                self.try_with_orders(&other)?;
            }
            if has_cells && !reads_alike && flips != 0 {
                self.try_with_orders(&Convention { input: given.input, ..other })?;
            }
        }
        if self.found.is_empty() && self.case.is_listing() && !given.any_order {
            self.try_one(&Convention { any_order: true, ..given })?;
        }
        Ok(())
    }

    fn try_with_orders(&mut self, convention: &Convention) -> Outcome {
        let orders = self.try_one(convention)?.unwrap_or_default();
        if self.found.is_empty() { self.try_orders(convention, &orders) } else { Ok(()) }
    }

    fn try_orders(&mut self, convention: &Convention, orders: &[String]) -> Outcome {
        for order in orders {
            if self
                .try_one(&Convention { order: Some(order.clone()), ..convention.clone() })?
                .is_none()
            {
                break;
            }
        }
        Ok(())
    }

    /// `None` if the answer is right under `convention`, or else the orders that it may be in.
    fn try_one(&mut self, convention: &Convention) -> Outcome<Option<Vec<String>>> {
        let judged = self.case.subjects(convention).and_then(|subjects| {
            let verdict = self.case.judge(&subjects, convention, self.answer)?;
            Ok((!verdict.is_right()).then(|| verdict.likely_orders().to_vec()))
        });
        match judged {
            // The flags do not go with this input.
            Err(Failure::Bad(_)) => return Ok(Some(Vec::new())),
            Ok(None) => self.found.push(convention.clone()),
            _ => {}
        }
        judged
    }
}

fn changes(given: &Convention, right: &Convention) -> Vec<String> {
    let unit = right.unit.to_possible_value().map(|unit| format!("--unit {}", unit.get_name()));
    let added = [
        (right.answer.xy && !given.answer.xy).then(|| "--xy".to_owned()),
        (right.answer.base != given.answer.base).then(|| format!("--base {}", right.answer.base)),
        unit.filter(|_| right.unit != given.unit),
        right
            .order
            .as_ref()
            .filter(|_| right.order != given.order)
            .map(|order| format!("--order {order}")),
        (right.any_order != given.any_order).then(|| "--any-order".to_owned()),
    ];
    let dropped = (given.answer.xy && !right.answer.xy).then(|| "without --xy".to_owned());
    added.into_iter().flatten().map(|flag| format!("with {flag}")).chain(dropped).collect()
}
