//! Prompts for input. Piped input is not shown, so the output begins on the line of the last prompt.

use super::tokens::Token::{Sign, Word};
use super::tokens::{Expect, Tokens};
use super::vocabulary::Meaning::*;

/// Whether `text` ends by asking for input that is no number, so that a number after it is output.
pub(super) fn asks_for_maze(text: &str) -> bool {
    let last = text.trim_end_matches([':', '=']).rsplit([':', '=']).next().unwrap_or(text);
    let has = |meaning| Tokens::new(last, Expect::Numbers).any(|token| token == Word(meaning));
    has(Prompt) && has(Case) && !has(Size)
}

/// The numbers after a label such as `Enter n:` or `Size:`. They are the size, or else output.
pub(super) struct AfterSize<'t> {
    /// The line from those numbers on.
    pub(super) rest: &'t str,
    /// Whether the label is worded as a prompt.
    pub(super) is_asked: bool,
}

impl<'t> AfterSize<'t> {
    pub(super) fn of(text: &'t str) -> Option<Self> {
        let digit = text.find(|it: char| it.is_ascii_digit())?;
        let label = text[..digit].trim_end_matches([' ', '\t', '(', '[', '-']);
        let name = label.strip_suffix([':', '='])?.trim_end();
        let (mut is_asked, mut has_size) = (name.eq_ignore_ascii_case("n"), false);
        for token in Tokens::new(label, Expect::Numbers) {
            match token {
                Word(Prompt) => is_asked = true,
                Word(Size) => has_size = true,
                Word(Filler | Topic | Case | Cells | Total | Result) => {}
                Sign(':' | '=' | ',') => {}
                _ => return None,
            }
        }
        has_size.then(|| Self { rest: text[label.len()..].trim_start(), is_asked })
    }

    /// Whether they are two that begin a walk, in a maze of one of these `sizes`.
    pub(super) fn begin_walk(
        &self,
        mut sizes: impl Iterator<Item = (usize, usize)>,
        is_one_based: bool,
    ) -> bool {
        let run = self.rest.split(|it| !"0123456789 \t,()[]".contains(it)).next().unwrap_or("");
        let numbers = run.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<usize>);
        let [first, second] = Vec::from_iter(numbers.take(3))[..] else { return false };
        // Nobody types a size in brackets.
        let is_cell = self.is_asked && run.starts_with(['(', '[']);
        if sizes.any(|size| size == (first, second) || size == (second, first)) {
            // The last cell has the numbers of the size, and a tiny maze has it beside the first.
            return is_cell && is_one_based && first.max(second) <= 2;
        }
        is_cell || first.min(second) <= 1
    }
}
