//! The strategy itself, with made-up offers.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use crate::message::tasks;
use crate::query::strategy::{Cost, Engine, Offer, Rival, Strategy, Turn};
use crate::{Budget, Error, GaveUp, Result};

const LIMIT: u64 = 100;

/// An offer of so much `time`, whose work needs so many `bytes`. It answers with its time.
fn offer<'a>(time: f64, bytes: u64) -> Offer<'a, f64> {
    let work = move |_| Ok(Budget::new().memory(LIMIT).afford(bytes).map(|()| time)?);
    Offer::new(Cost { time, bytes: 0 }, work)
}

/// The answer of a race, and the rival's time that the second engine was told, if it was asked.
fn race(first: Offer<'static, f64>, second: Offer<'static, f64>) -> (Result<f64>, Option<f64>) {
    static BUDGET: LazyLock<Budget> = LazyLock::new(Budget::new);
    let told = Rc::new(Cell::new(None));
    let heard = Rc::clone(&told);
    let second = move |rival: Rival| {
        heard.set(Some(rival.time));
        Ok(second)
    };
    let strategy = Strategy::new(&tasks::COUNT, &BUDGET).or(Engine::Sweep, || Ok(first));
    (strategy.against(Engine::Tables, second).run(), told.get())
}

#[test]
fn the_quickest_offer_is_taken_and_then_the_next() {
    assert!(matches!(race(offer(2.0, 0), offer(1.0, 0)), (Ok(1.0), Some(2.0))));
    assert!(matches!(race(offer(2.0, 0), offer(1.0, LIMIT + 1)), (Ok(2.0), _)));
    let binding = Offer { is_binding: true, ..offer(1.0, LIMIT + 1) };
    assert!(race(offer(2.0, 0), binding).0.is_err());
}

#[test]
fn an_unrivalled_offer_spares_the_others_until_it_fails() {
    let unrivalled = |offer| Offer { is_unrivalled: true, ..offer };
    assert!(matches!(race(unrivalled(offer(2.0, 0)), offer(1.0, 0)), (Ok(2.0), None)));
    let failing = unrivalled(offer(2.0, LIMIT + 1));
    assert!(matches!(race(failing, offer(3.0, 0)), (Ok(3.0), Some(f64::INFINITY))));
    let revising =
        Offer::in_turns(Cost { time: 1.0, bytes: 0 }, |_| Ok(Turn::Revised(offer(9.0, 0))));
    assert!(matches!(race(unrivalled(revising), offer(3.0, 0)), (Ok(3.0), Some(9.0))));
}

#[test]
fn the_refusal_names_the_least_memory_that_would_do() {
    let needed = |first, second| match race(first, second).0 {
        Err(Error::GaveUp(why @ (GaveUp::Memory { .. } | GaveUp::OutOfReach { .. }))) => {
            why.bytes_needed()
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(needed(offer(1.0, 300), offer(2.0, 200)), 200);
    assert_eq!(needed(offer(1.0, u64::MAX), offer(2.0, 200)), 200);
    assert_eq!(needed(offer(1.0, u64::MAX), Offer { is_try: true, ..offer(2.0, 200) }), u64::MAX);
}
