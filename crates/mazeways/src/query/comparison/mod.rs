//! One seeded comparison of every verb with the plain solver, under any mix of rules, filters and
//! engines. `docs/testing.md` says how to run more of it, and how a rule joins it.

mod case;
mod judged;
mod rules;
mod verbs;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(super) use case::is_same;
use case::{Case, Fault};
use rules::CHOICES;
pub(super) use rules::forcing;
use verbs::VERBS;
pub(super) use verbs::collect;

use super::choice::Engine;
use crate::{Error, Message, MessagePart};

const USUAL_MAZES: u64 = 8000;
/// Below so many mazes, a verb or an engine may be missed by chance.
const FEWEST_TO_COVER: u64 = 5000;

thread_local! {
    pub(super) static USED: RefCell<Vec<Engine>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn note_use(engine: Engine) {
    USED.with_borrow_mut(|used| used.extend((!used.contains(&engine)).then_some(engine)));
}

/// What became of the questions of one verb.
#[derive(Default)]
struct Record {
    right: u64,
    refused: u64,
    wrong: u64,
    /// The cells and the report of the smallest maze that went wrong.
    smallest: Option<(usize, String)>,
}

#[test]
fn every_verb_agrees_with_the_plain_solver() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().expect(name));
    let (first, mazes) = (setting("MAZEWAYS_SEED", 0), setting("MAZEWAYS_MAZES", USUAL_MAZES));
    let mut records: Vec<Record> = VERBS.iter().map(|_| Record::default()).collect();
    // For each engine, the mazes with a choice of paths that reached it.
    let mut reached: BTreeMap<String, u64> = BTreeMap::new();
    for seed in first..first + mazes {
        let mut case = Case::draw(seed);
        USED.take();
        for (&(verb, ask), record) in VERBS.iter().zip(&mut records) {
            case.begin(verb);
            let asked = catch_unwind(AssertUnwindSafe(|| ask(&mut case)));
            match asked.unwrap_or_else(|_| Err(Fault::Wrong("it panics".into()))) {
                Ok(()) => record.right += 1,
                Err(Fault::Unasked) => {}
                Err(Fault::Failed(error)) if is_fair(&error, &case) => record.refused += 1,
                Err(Fault::Failed(error)) => record.fail(&case, format!("it says: {error}")),
                Err(Fault::Wrong(why)) => record.fail(&case, why),
            }
        }
        for engine in USED.take().into_iter().filter(|_| case.expected.len() > 1) {
            *reached.entry(format!("{engine:?}")).or_default() += 1;
        }
        if (seed - first + 1).is_multiple_of(100_000) {
            let wrong: u64 = records.iter().map(|record| record.wrong).sum();
            println!("{} mazes, {wrong} wrong answers", seed - first + 1);
        }
    }

    for ((verb, _), Record { right, refused, wrong, .. }) in VERBS.iter().zip(&records) {
        println!("{verb:28} {right:8} right {refused:8} refused {wrong:8} wrong");
    }
    println!("{reached:?}");
    let failures = records.iter().filter_map(|record| Some(&*record.smallest.as_ref()?.1));
    let failures: Vec<&str> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n\n"));
    if mazes >= FEWEST_TO_COVER {
        for ((verb, _), record) in VERBS.iter().zip(&records) {
            assert!(3 * record.right > record.refused, "`{verb}` is hardly ever answered");
        }
        for engine in CHOICES.iter().filter_map(|choice| choice.forced) {
            let times = reached.get(&format!("{engine:?}")).copied().unwrap_or(0);
            assert!(times > mazes / 2000, "{engine:?} was reached by {times} mazes");
        }
    }
}

impl Record {
    fn fail(&mut self, case: &Case, why: String) {
        let cells = case.plain.cells().len();
        let report = || {
            let (seed, choice) = (case.seed, case.paths.choice);
            format!(
                "{}\n# {why}\n# MAZEWAYS_SEED={seed} MAZEWAYS_MAZES=1, with {choice:?}",
                case.command()
            )
        };
        self.wrong += 1;
        if self.wrong == 1 {
            println!("{}", report());
        }
        if self.smallest.as_ref().is_none_or(|smallest| cells < smallest.0) {
            self.smallest = Some((cells, report()));
        }
    }
}

/// Whether `error` is a refusal that names a rule that was given, and blames no flag that was not.
fn is_fair(error: &Error, case: &Case) -> bool {
    let flags = |text: &str| -> Vec<String> {
        let flag = |part| match part {
            MessagePart::Setting { name, .. } => Some(format!("--{name}")),
            MessagePart::Text(_) => None,
        };
        Message::new(text).parts().into_iter().filter_map(flag).collect()
    };
    let is_rule = |flag: &String| case.given.contains(&flag.as_str());
    let is_given = |flag: &String| is_rule(flag) || case.words.contains(flag.as_str());
    match error {
        // What follows `give` is a proposal.
        Error::Invalid(_) => {
            let text = &error.to_string();
            flags(text).iter().any(is_rule)
                && flags(text.split("give ").next().unwrap_or_default()).iter().all(is_given)
        }
        // The tables have a number for each length.
        Error::GaveUp(why) => why.is_too_large() && case.has_huge_costs(),
        _ => false,
    }
}
