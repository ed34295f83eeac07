//! Every public verb that computes, the rules that a question has, and the choice of engine.

mod blocks;
mod choice;
#[cfg(test)]
mod comparison;
mod counting;
mod distances;
mod estimate;
mod estimation;
mod estimator;
mod field;
mod filter;
mod forecast;
mod guided;
mod index;
mod inspect;
mod least;
mod lister;
mod listing;
mod long_route;
mod narrowing;
mod near_counts;
mod near_samples;
mod nearest;
mod notes;
mod pairs;
mod paths;
mod prepared;
mod refusal;
mod remainder;
mod remedy;
mod routes;
mod rules;
mod samples;
mod selection;
mod shared;
mod swept_cells;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod time_limit_tests;
mod tour;
mod tours;
mod trace;
#[cfg(test)]
mod wide_tests;

pub use estimate::Estimate;
pub use estimator::Estimator;
pub use field::DistanceField;
pub use forecast::Forecast;
pub use inspect::Inspection;
pub use listing::Listing;
pub use long_route::LongRoute;
pub use near_counts::Shares;
pub use near_samples::Samples;
pub use paths::Paths;
pub use prepared::Prepared;
pub(crate) use remedy::NARROWER;
pub(crate) use selection::Selection;
pub use tour::Tour;
pub use tours::Tours;
pub use trace::Step;
