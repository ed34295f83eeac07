//! A count that may be an estimate, and how it is written.

use std::f64::consts::LN_10;

use num_bigint::BigUint;
use serde::Serialize;

use crate::engine::estimate::Interval;
use crate::message::{Message, displays_message, solving, verbatim};

/// A number of paths: exact, or with an interval that holds it 95 times in 100.
///
/// It displays as all its digits, or as `about 6.8e2367 (95%: 6.1e2367 to 7.6e2367)`. With serde it
/// is `{"exact":null,"log10":2367.83,"low":2367.78,"high":2367.88}`, where an exact count is a string.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "Fields")]
pub struct Estimate {
    exact: Option<BigUint>,
    /// The common logarithms of the low end, the count and the high end. `None` for no path.
    logs: Option<[f64; 3]>,
    note: Option<Message>,
}

#[derive(Serialize)]
struct Fields {
    exact: Option<String>,
    log10: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
}

impl Estimate {
    /// `factor` times what `interval` holds. A `note` says why that is wider than was wanted.
    pub(super) fn near(factor: &BigUint, interval: Interval, note: Option<Message>) -> Self {
        let log = log10(factor) + interval.log_count / LN_10;
        let logs = [log - interval.below() / LN_10, log, log + interval.above() / LN_10];
        Self { exact: None, logs: Some(logs), note }
    }

    /// The count, if it is known exactly.
    pub fn exact(&self) -> Option<&BigUint> {
        self.exact.as_ref()
    }

    /// The common logarithm of the count; `None` if there is no path.
    pub fn log10(&self) -> Option<f64> {
        self.logs.map(|logs| logs[1])
    }

    /// That of the low end of the interval, which for an exact count is the count.
    pub fn low(&self) -> Option<f64> {
        self.logs.map(|logs| logs[0])
    }

    /// That of the high end.
    pub fn high(&self) -> Option<f64> {
        self.logs.map(|logs| logs[2])
    }

    /// Says why the interval is wider than was asked for, if it is.
    pub fn note(&self) -> Option<Message> {
        self.note.clone()
    }

    /// What it displays as.
    pub fn message(&self) -> Message {
        self.exact.as_ref().map(verbatim).unwrap_or_else(|| {
            let [low, count, high] =
                self.scientific().map(|(digits, power)| format!("{digits}e{power}"));
            solving::about(count, low, high)
        })
    }

    /// As many as tell the ends of the interval from the count.
    fn decimals(&self) -> usize {
        let [low, log, _] = self.logs.unwrap_or_default();
        let reach = 10f64.powf(log.rem_euclid(1.0)) * (log - low) * LN_10;
        (0.3 - reach.log10()).ceil().clamp(1.0, 8.0) as usize
    }

    /// The low end, the count and the high end, each as its leading digits and a power of ten.
    pub(crate) fn scientific(&self) -> [(String, i64); 3] {
        let (logs, decimals) = (self.logs.unwrap_or_default(), self.decimals());
        let unit = 10f64.powi(decimals as i32);
        [0, 1, 2].map(|at| {
            let leading = OUTWARDS[at](10f64.powf(logs[at].rem_euclid(1.0)) * unit) / unit;
            let carries = leading >= 10.0;
            let leading = if carries { 1.0 } else { leading };
            (format!("{leading:.decimals$}"), logs[at].floor() as i64 + i64::from(carries))
        })
    }
}

/// Rounding never narrows an interval.
const OUTWARDS: [fn(f64) -> f64; 3] = [f64::floor, f64::round, f64::ceil];

impl From<BigUint> for Estimate {
    fn from(count: BigUint) -> Self {
        let logs = (count != BigUint::ZERO).then(|| [log10(&count); 3]);
        Self { exact: Some(count), logs, note: None }
    }
}

displays_message!(Estimate);

impl From<Estimate> for Fields {
    fn from(estimate: Estimate) -> Self {
        let unit = 10f64.powi(estimate.decimals() as i32 + 2);
        let rounded = |at: usize, log: f64| match estimate.exact {
            Some(_) => log,
            None => OUTWARDS[at](log * unit) / unit,
        };
        let [low, log10, high] =
            [0, 1, 2].map(|at| estimate.logs.map(|logs| rounded(at, logs[at])));
        Self { exact: estimate.exact.map(|count| count.to_string()), log10, low, high }
    }
}

pub(super) fn log10(number: &BigUint) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let leading = u64::try_from(number >> dropped).unwrap_or(0) as f64;
    leading.log10() + dropped as f64 * std::f64::consts::LOG10_2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn between(low: f64, log: f64, high: f64) -> Estimate {
        Estimate { exact: None, logs: Some([low, log, high]), note: None }
    }

    #[test]
    fn rounding_widens_the_interval_and_carries() {
        let wide = between(2367.786, 2367.833, 2367.879);
        assert_eq!(wide.to_string(), "about 6.8e2367 (95%: 6.1e2367 to 7.6e2367)");
        assert_eq!(
            serde_json::to_string(&wide).unwrap(),
            r#"{"exact":null,"log10":2367.833,"low":2367.786,"high":2367.879}"#
        );
        assert_eq!(between(8.95, 8.9999, 9.05).to_string(), "about 1.0e9 (95%: 8.9e8 to 1.2e9)");
        assert_eq!(
            between(5.299, 5.301, 5.303).to_string(),
            "about 2.000e5 (95%: 1.990e5 to 2.010e5)"
        );
    }
}
