//! Counts, shares and samples past exact reach.

mod blocks;
mod counts;
mod number;
mod samples;
mod settings;

pub use counts::Shares;
pub use number::Estimate;
pub use samples::Samples;
pub use settings::Estimator;
