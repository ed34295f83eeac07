//! Names the rules that stand in the way of a question, as the user gave them.

use super::choice::Engine;
use super::paths::Paths;
use super::rules::Rules;
use crate::Result;
use crate::error::invalid;
use crate::grid::{Goal, MoveKind};

/// One of the rules of a question: the flags that brought it about, and how to lift it.
type Cause = (Vec<String>, fn(&mut Rules));

impl Paths<'_> {
    /// The first of `engines` that honours `rules`. If none does, `question` is refused.
    pub(super) fn engine(
        &self,
        question: &str,
        engines: &[Engine],
        rules: Rules,
    ) -> Result<Engine> {
        let are_honoured = |rules| engines.iter().any(|engine| engine.honours(rules));
        match self.choice.first(engines, rules) {
            Some(engine) => Ok(engine),
            None => self.refuse(question, rules, are_honoured),
        }
    }

    /// Refuses `question`, whose `rules` may have been narrowed. A rule is named if it spoils some
    /// mix of the others that is honoured, so the question is answered without those named.
    pub(super) fn refuse<T>(
        &self,
        question: &str,
        rules: Rules,
        are_honoured: impl Fn(Rules) -> bool,
    ) -> Result<T> {
        let causes = self.causes(rules);
        let is_honoured_without = |lifted: usize| {
            let mut rest = rules;
            let lifted = causes.iter().enumerate().filter(|(at, _)| lifted >> at & 1 == 1);
            lifted.for_each(|(_, (_, lift))| lift(&mut rest));
            are_honoured(rest)
        };
        let mut named: Vec<&str> = Vec::new();
        for (at, (flags, _)) in causes.iter().enumerate() {
            let spoils = |mix| !is_honoured_without(mix) && is_honoured_without(mix | 1 << at);
            if (0..1 << causes.len()).any(spoils) {
                for flag in flags {
                    named.extend((!named.contains(&&**flag)).then_some(&**flag));
                }
            }
        }
        if named.is_empty() {
            return invalid(format!("{question} cannot be answered under these rules"));
        }
        // Arrows are unknown symbols without their flag.
        let arrows = if named.contains(&"--one-way") { ", and the arrows in the maze" } else { "" };
        let named = named.join(" and ");
        invalid(format!(
            "{question} cannot be answered with {named}\nhelp: leave out {named}{arrows}"
        ))
    }

    /// Narrowing turns one rule into another, such as `--shortest` into a length or into one-way
    /// moves. So `rules` say what is in force, and only the maze and the filter say what was given.
    fn causes(&self, rules: Rules) -> Vec<Cause> {
        let (maze, filter) = (&*self.maze, &self.filter);
        let moves = maze.grid().moves();
        let flag = |is_set: bool, flag: &str| Vec::from_iter(is_set.then(|| flag.to_owned()));
        let first =
            |flags: Vec<String>, otherwise| if flags.is_empty() { otherwise } else { flags };

        // The order of the moves is in no engine's way.
        let with_order = format!("--moves {moves}");
        let of_moves = with_order.split(':').next().unwrap_or_default();
        let of_length = match (*filter.lengths.start(), *filter.lengths.end()) {
            (0, 0) => "a length of 0",
            (0, _) => "--max-length",
            _ => "--length",
        };
        let of_lengths =
            [flag(filter.shortest, "--shortest"), flag(self.limits_length(), of_length)].concat();
        let one_way = [
            flag(maze.grid().arrows.is_some(), "--one-way"),
            flag(!moves.is_reversible(), of_moves),
        ];
        let one_way = first(one_way.concat(), of_lengths.clone());
        let every_cell = first(flag(filter.visit_all, "--visit-all"), of_lengths.clone());
        let end = if rules.goal == Goal::Closed { "--closed" } else { "--to any" };

        let only_if = |is_set: bool, flags: Vec<String>| if is_set { flags } else { Vec::new() };
        let causes: [Cause; _] = [
            (flag(rules.checkpoints > 0, "--via"), |rules| rules.checkpoints = 0),
            (flag(rules.any_start, "--from any"), |rules| rules.any_start = false),
            (flag(rules.goal != Goal::Exits, end), |rules| rules.goal = Goal::Exits),
            (flag(rules.costs, "--cost"), |rules| rules.costs = false),
            (flag(rules.priced, "--unit octile"), |rules| rules.priced = false),
            (flag(rules.in_order, "--in-order"), |rules| rules.in_order = false),
            (only_if(rules.bounded_length, of_lengths), |rules| rules.bounded_length = false),
            (only_if(rules.visit_all, every_cell), |rules| rules.visit_all = false),
            (flag(rules.moves != MoveKind::Four, of_moves), |rules| rules.moves = MoveKind::Four),
            (only_if(rules.directed, one_way), |rules| rules.directed = false),
        ];
        causes.into_iter().filter(|(flags, _)| !flags.is_empty()).collect()
    }
}
