//! Paths in move order.

mod forecast;
pub(super) mod guided;
pub(super) mod lister;
mod listing;
mod rest;
mod trace;

pub use forecast::Forecast;
pub use listing::Listing;
pub use trace::Step;
