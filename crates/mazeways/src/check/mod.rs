//! Judges somebody's answer, explains its first fault, and finds the settings or the bug behind it.

mod board;
mod bugs;
mod cause;
mod cause_search;
mod fault;
mod hint;
mod hint_search;
mod judge;
mod judging;
mod labels;
mod lines;
mod listing;
mod marked;
mod marks;
mod numbers;
mod orders;
mod question;
mod remarks;
mod rules;
mod settings;
mod single;
mod source;
mod styles;
mod target;
mod verdict;
mod walk;

pub use cause::Cause;
pub use hint::{Hint, Setting};
pub use judge::Judge;
pub use question::Question;
pub use verdict::Verdict;
