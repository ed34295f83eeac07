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
mod ledger;
mod lines;
mod listing;
mod lists;
mod marked;
mod marks;
mod numbers;
mod orders;
mod parts;
mod question;
mod readings;
mod remarks;
mod rules;
mod sentence;
mod signs;
mod single;
mod styles;
mod target;
mod tokens;
mod verdict;
mod vocabulary;
mod walk;

pub use cause::Cause;
pub use hint::{Hint, Setting};
pub use judge::Judge;
pub use question::Question;
pub use verdict::{Outcome, Verdict};
