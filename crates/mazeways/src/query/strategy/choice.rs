//! Gathers the offers for a question, and takes the best.

use super::engines::Engine;
use super::offer::{Bid, Cost, NoOffer, Offer, Rival, Turn};
use crate::budget::{Decision, in_bytes};
use crate::message::{Message, engines, joined, verbatim};
use crate::query::question::{Paths, Rules};
use crate::{Budget, Error, GaveUp, Result};

/// The engines that could do a task, in the order in which they are asked. Of two equal offers the
/// earlier is taken.
pub(crate) struct Strategy<'a, T> {
    task: &'static Message,
    budget: &'a Budget,
    /// The rules in force, and the question whose settings brought them about.
    rules: Option<(Rules, &'a Paths<'a>)>,
    entries: Vec<Entry<'a, T>>,
}

struct Entry<'a, T> {
    engine: Engine,
    /// Whether it is asked though an earlier engine has made an offer.
    competes: bool,
    state: State<'a, T>,
}

enum State<'a, T> {
    Unasked(Box<dyn FnOnce(Rival) -> Bid<'a, T> + 'a>),
    Offered(Offer<'a, T>),
    /// It cannot honour some rule.
    Unfit,
    Declined(&'static Message),
    GaveUp {
        why: GaveUp,
        was_try: bool,
    },
}

impl Paths<'_> {
    /// A strategy that asks only engines that honour `rules`.
    pub(crate) fn strategy<T>(&self, task: &'static Message, rules: Rules) -> Strategy<'_, T> {
        Strategy { task, budget: &self.budget, rules: Some((rules, self)), entries: Vec::new() }
    }
}

impl<'a, T: 'a> Strategy<'a, T> {
    /// For a question that has no rules.
    pub(crate) fn new(task: &'static Message, budget: &'a Budget) -> Self {
        Self { task, budget, rules: None, entries: Vec::new() }
    }

    /// Adds an engine that is asked only when no offer stands.
    pub(crate) fn or(self, engine: Engine, bid: impl FnOnce() -> Bid<'a, T> + 'a) -> Self {
        self.add(engine, false, Box::new(|_| bid()))
    }

    /// The same, for an engine whose offer needs no preparing.
    pub(crate) fn or_run(
        self,
        engine: Engine,
        cost: Cost,
        work: impl FnOnce() -> Result<T> + 'a,
    ) -> Self {
        self.or(engine, move || Ok(Offer::new(cost, |_| work())))
    }

    /// Adds an engine that is also asked to beat the offer that stands. It is told that offer, so
    /// that it can spend less on preparing its own than there is to gain.
    pub(crate) fn against(
        self,
        engine: Engine,
        bid: impl FnOnce(Rival) -> Bid<'a, T> + 'a,
    ) -> Self {
        self.add(engine, true, Box::new(bid))
    }

    /// If `declines`, the engine that was added last makes no offer, for this `reason`.
    pub(crate) fn unless(mut self, declines: bool, reason: &'static Message) -> Self {
        if declines
            && let Some(Entry { state: state @ State::Unasked(_), .. }) = self.entries.last_mut()
        {
            *state = State::Declined(reason);
        }
        self
    }

    fn add(
        mut self,
        engine: Engine,
        competes: bool,
        bid: Box<dyn FnOnce(Rival) -> Bid<'a, T> + 'a>,
    ) -> Self {
        let is_fit = self.rules.is_none_or(|(rules, _)| engine.honours(rules));
        let state = if is_fit { State::Unasked(bid) } else { State::Unfit };
        self.entries.push(Entry { engine, competes, state });
        self
    }

    /// The answer, or the refusal that is easiest to mend.
    pub(crate) fn run(mut self) -> Result<T> {
        self.take_offers()?.ok_or_else(|| self.refusal())
    }

    /// The answer; `None` if every engine has declined or given up.
    pub(crate) fn attempt(mut self) -> Result<Option<T>> {
        self.take_offers()
    }

    fn take_offers(&mut self) -> Result<Option<T>> {
        let mut is_fallback = false;
        loop {
            self.gather_offers()?;
            let best = self.best().map(|(at, _)| at);
            self.explain(is_fallback);
            let Some(at) = best else { return Ok(None) };
            let State::Offered(offer) = self.take_state(at) else { return Ok(None) };
            self.entries[at].state = match (offer.work)(self.rival()) {
                Ok(Turn::Answer(answer)) => return Ok(Some(answer)),
                Ok(Turn::Revised(offer)) => State::Offered(offer),
                Err(error) if offer.is_binding => return Err(error),
                Err(error) => State::GaveUp { why: for_size(error)?, was_try: offer.is_try },
            };
            is_fallback = true;
        }
    }

    fn gather_offers(&mut self) -> Result<()> {
        for at in 0..self.entries.len() {
            let competes = self.entries[at].competes;
            let is_wanted = self.best().is_none_or(|(_, best)| competes && !best.is_unrivalled);
            self.entries[at].state = match self.take_state(at) {
                State::Unasked(bid) if is_wanted => match bid(self.rival()) {
                    Ok(offer) => State::Offered(offer),
                    Err(NoOffer::Declined(reason)) => State::Declined(reason),
                    Err(NoOffer::Failed(error)) => {
                        State::GaveUp { why: for_size(error)?, was_try: false }
                    }
                },
                state => state,
            };
        }
        Ok(())
    }

    fn take_state(&mut self, at: usize) -> State<'a, T> {
        std::mem::replace(&mut self.entries[at].state, State::Unfit)
    }

    fn best(&self) -> Option<(usize, &Offer<'a, T>)> {
        let offers = self.entries.iter().enumerate().filter_map(|(at, entry)| match &entry.state {
            State::Offered(offer) => Some((at, offer)),
            _ => None,
        });
        offers.min_by(|a, b| a.1.cost.time.total_cmp(&b.1.cost.time))
    }

    fn rival(&self) -> Rival {
        self.best()
            .map_or(Rival::NONE, |(_, best)| Rival { time: best.cost.time, is_try: best.is_try })
    }

    /// Names the least memory that would do for some engine. If none has got so far as to give up,
    /// it names the rules that stand in the way of the last, which is the most general.
    fn refusal(&self) -> Error {
        let given_up = self.entries.iter().filter_map(|entry| match &entry.state {
            State::GaveUp { why, was_try } => Some((*was_try, why)),
            _ => None,
        });
        let mildest = given_up.min_by_key(|&(was_try, why)| (was_try, why.bytes_needed()));
        let unfit = self.entries.iter().rfind(|entry| matches!(entry.state, State::Unfit));
        match (mildest, unfit.zip(self.rules)) {
            (Some((_, why)), _) => why.clone().into(),
            (None, Some((entry, (rules, paths)))) => paths.refusal(self.task, entry.engine, rules),
            (None, None) => GaveUp::OUT_OF_REACH.into(),
        }
    }

    fn explain(&self, is_fallback: bool) {
        let Some(explanation) = self.budget.explanation() else { return };
        let best = self.best();
        let line = |(at, Entry { engine, state, .. }): (usize, &Entry<T>)| {
            let reply = match state {
                State::Offered(Offer { cost, .. }) if cost.bytes > self.budget.memory_limit() => {
                    engines::over_limit(cost.message())
                }
                State::Offered(offer) => offer.cost.message(),
                State::Unasked(_) => engines::not_asked(),
                State::Unfit => engines::cannot_honour(
                    self.rules.map(|(rules, paths)| paths.obstacles(*engine, rules)),
                ),
                State::Declined(reason) => engines::declined(*reason),
                State::GaveUp { why: GaveUp::Memory { needed, .. }, .. } => {
                    engines::may_not_fit(in_bytes(*needed))
                }
                State::GaveUp { why, .. } => engines::gave_up(why.message()),
            };
            match best.is_some_and(|(best, _)| best == at) {
                true => engines::chosen(engine.description(), reply),
                false => engines::passed_over(engine.description(), reply),
            }
        };
        let engine = best.map(|(at, _)| self.entries[at].engine.description());
        let decision = Decision { task: self.task, engine, is_fallback };
        let is_out = |entry: &Entry<T>| matches!(entry.state, State::Unfit | State::Declined(_));
        let news = || self.entries.iter().enumerate().filter(|it| !(is_fallback && is_out(it.1)));
        let lines = || joined(news().map(line), verbatim("\n"));
        explanation.tell(decision, self.rival().time, &lines);
    }
}

impl Strategy<'_, Engine> {
    /// For a caller that wants to be told the engine, and runs it by itself.
    pub(crate) fn or_name(self, engine: Engine, cost: Cost) -> Self {
        self.or_run(engine, cost, move || Ok(engine))
    }
}

/// Only a refusal for size leaves hope for another engine.
fn for_size(error: Error) -> Result<GaveUp> {
    match error {
        Error::GaveUp(why) if why.is_too_large() => Ok(why),
        error => Err(error),
    }
}
