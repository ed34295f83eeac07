//! The one place that chooses an engine, falls back on another, refuses and advises.
//!
//! A verb lines up the engines that could answer it. Each makes an *offer*, with the time and the
//! memory that it expects to take, or says why it has none. The quickest offer is taken, and if
//! that engine gives up for the size of the work, the next.

mod advice;
mod choice;
mod engines;
mod offer;
mod refusal;

pub(super) use advice::{MOST_ESTIMATED, Verb};
pub(super) use choice::Strategy;
pub(super) use engines::Engine;
pub(super) use offer::{Bid, Cost, NoOffer, Offer, Rival, Turn};
