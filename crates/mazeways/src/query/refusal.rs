//! Names the rules that stand in the way of a question.

use super::rules::Rules;
use crate::Result;
use crate::error::invalid;
use crate::grid::{Goal, MoveKind};

/// Sets one rule as some others have it.
type Copier = fn(&mut Rules, Rules);

/// Refuses `question`. A rule is named if it is not honoured alone, or all the others are.
pub(super) fn refuse<T>(
    question: &str,
    rules: Rules,
    are_honoured: impl Fn(Rules) -> bool,
) -> Result<T> {
    let end = if rules.goal == Goal::Closed { "--closed" } else { "--to any" };
    let moves = match rules.moves {
        MoveKind::Knight => "--moves knight",
        MoveKind::EightCut => "--moves 8-cut",
        MoveKind::Eight | MoveKind::Four => "--moves 8",
    };
    let flags: [(&str, Copier); _] = [
        ("--via", |to, from| to.checkpoints = from.checkpoints),
        ("--from any", |to, from| to.any_start = from.any_start),
        (end, |to, from| to.goal = from.goal),
        ("--cost", |to, from| to.costs = from.costs),
        ("--unit octile", |to, from| to.priced = from.priced),
        ("--in-order", |to, from| to.in_order = from.in_order),
        ("--length or --max-length", |to, from| to.bounded_length = from.bounded_length),
        ("--visit-all", |to, from| to.visit_all = from.visit_all),
        (moves, |to, from| to.moves = from.moves),
        ("--one-way or --moves without their opposites", |to, from| to.directed = from.directed),
    ];
    let none = Rules {
        moves: MoveKind::Four,
        checkpoints: 0,
        any_start: false,
        goal: Goal::Exits,
        costs: false,
        priced: false,
        in_order: false,
        bounded_length: false,
        visit_all: false,
        directed: false,
        ..rules
    };
    let is_in_the_way = |copy: Copier| {
        let (mut alone, mut others) = (none, rules);
        copy(&mut alone, rules);
        copy(&mut others, none);
        are_honoured(none) && (!are_honoured(alone) || are_honoured(others))
    };
    let named: Vec<&str> =
        flags.iter().filter(|flag| is_in_the_way(flag.1)).map(|flag| flag.0).collect();
    if named.is_empty() {
        return invalid(format!("{question} cannot be answered under these rules"));
    }
    let named = named.join(" and ");
    invalid(format!("{question} cannot be answered with {named}\nhelp: leave out {named}"))
}
