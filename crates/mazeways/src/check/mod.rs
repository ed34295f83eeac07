//! Judges somebody's answer, explains its first fault, and finds the settings that would mend it.

mod board;
mod fault;
mod hint;
mod hint_search;
mod judge;
mod judging;
mod lines;
mod listing;
mod numbers;
mod orders;
mod question;
mod rules;
mod settings;
mod single;
mod styles;
mod target;
mod verdict;
mod walk;

pub use hint::{Hint, Setting};
pub use judge::Judge;
pub use question::Question;
pub use verdict::Verdict;
