//! What programs print around an answer: labels, headings, `YES`, lengths and totals.

use crate::{Moves, Unit};

/// Longer text is no label or remark.
const MOST_BYTES: usize = 120;

/// The words that a number follows in a heading, as in `Path 3`.
const NUMBERED: [&str; 8] = ["board", "case", "maze", "path", "route", "solution", "test", "tour"];

/// After one of these words, a number is not the answer itself.
const HEDGES: [&str; 15] = [
    "about",
    "almost",
    "approx",
    "approximately",
    "around",
    "least",
    "maybe",
    "most",
    "nearly",
    "never",
    "not",
    "over",
    "roughly",
    "than",
    "under",
];

/// What is said about an answer, beside the answer itself.
pub(super) enum Remark {
    Yes,
    No,
    /// A length or a total, and the unit if it names one.
    Number(String, Option<Unit>),
}

/// `text` without a label such as `Path 3:`, `3:`, `3.` or `int board[8][8] =`.
pub(super) fn unlabelled(text: &str) -> &str {
    if text.starts_with('(') {
        return text;
    }
    let after_digits =
        text.trim_start_matches('#').trim_start_matches(|c: char| c.is_ascii_digit());
    if text.len() - after_digits.len() > usize::from(text.starts_with('#')) {
        let rest = after_digits.strip_prefix([':', '：']);
        // `0:1` is a cell in somebody's spelling.
        let rest = rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        let listed = || after_digits.strip_prefix(". ").or(after_digits.strip_prefix(") "));
        return rest.or_else(listed).map_or(text, |rest| after_words(rest.trim_start()));
    }
    after_words(text)
}

/// `text` without a label that begins with a letter.
pub(super) fn after_words(text: &str) -> &str {
    let is_one_word = || text.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !text.starts_with(char::is_alphabetic) || is_one_word() || after_length_word(text).is_some()
    {
        return text;
    }
    let mut letters = text.char_indices().take_while(|&(at, _)| at < MOST_BYTES);
    match letters.find(|(_, letter)| matches!(letter, ':' | '：' | '=')) {
        Some((at, sign)) if !text[at..].starts_with("=>") => {
            text[at + sign.len_utf8()..].trim_start()
        }
        _ => after_number(text).unwrap_or(text),
    }
}

/// What follows `Path 3` on its line.
fn after_number(text: &str) -> Option<&str> {
    let (noun, rest) = text.split_once(' ')?;
    NUMBERED.iter().find(|it| it.eq_ignore_ascii_case(noun))?;
    let (number, rest) = rest.split_once(' ')?;
    number.trim_matches(['#', '.', ')']).parse::<u64>().is_ok().then(|| rest.trim_start())
}

/// What follows `length` in `length 7: …`, where the number is to be judged.
fn after_length_word(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once(' ')?;
    (word.eq_ignore_ascii_case("length") && rest.starts_with(|c: char| c.is_ascii_digit()))
        .then_some(rest)
}

/// Whether `text` is just a label, for the lines below it.
pub(super) fn is_heading(text: &str) -> bool {
    if text.starts_with(['(', '[']) || text.len() > MOST_BYTES {
        return false;
    }
    // A row of a maze may end in a colon too, but has no word in it.
    let is_worded = || text.split(|c: char| !c.is_alphanumeric()).any(|word| word.len() > 2);
    let is_numbered = || {
        let title = text.trim_matches(['-', '=', '*', ' ', '.']);
        let words = title.trim_end_matches(|c: char| c.is_ascii_digit());
        let noun = words.trim_end_matches([' ', '#']);
        words.len() < title.len() && NUMBERED.iter().any(|it| it.eq_ignore_ascii_case(noun))
    };
    unlabelled(text).is_empty() && (is_worded() || text.starts_with(|c: char| c.is_ascii_digit()))
        || is_numbered()
}

/// The remark that `line` begins with, and what follows it.
pub(super) fn remark(line: &str) -> Option<(Remark, &str)> {
    let text = unlabelled(line);
    // No remark but yes and no is a single word.
    let is_moves = || text.len() > 3 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    if text.starts_with(['(', '[']) || is_moves() {
        return None;
    }
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let word = first.trim_end_matches(['.', '!', ',']);
    if word.eq_ignore_ascii_case("yes") {
        return Some((Remark::Yes, rest.trim_start()));
    } else if word.eq_ignore_ascii_case("no") && rest.is_empty() {
        return Some((Remark::No, ""));
    } else if let Some(number) = only_number(text) {
        let unit = line.split(|c: char| !c.is_alphabetic()).find_map(|word| {
            [Unit::Cells, Unit::Moves]
                .into_iter()
                .find(|it| word.eq_ignore_ascii_case(&it.to_string()))
        });
        // In `7 RRDD`, the letters are no comment on the number.
        let (before, after) = text.split_once(number).unwrap_or_default();
        if !begins_with_moves(before) && !begins_with_moves(after) {
            return Some((Remark::Number(number.into(), unit), ""));
        }
    }
    let (number, rest) = after_length_word(text).unwrap_or(text).split_once(' ')?;
    let (number, rest) = (number.trim_end_matches(':'), rest.trim_start());
    let is_before_walk = rest.starts_with(|c: char| c.is_ascii_alphabetic() || "([".contains(c));
    (is_before_walk
        && number.starts_with(|c: char| c.is_ascii_digit())
        && number.parse::<f64>().is_ok())
    .then(|| (Remark::Number(number.into(), None), rest))
}

fn begins_with_moves(text: &str) -> bool {
    let first = text.trim_start_matches([':', ' ']).split([' ', ',']).next().unwrap_or(text);
    let is_run = |letters: &str| first.chars().all(|c| letters.contains(c.to_ascii_uppercase()));
    !first.is_empty() && (is_run("UDLR") || is_run("NSEW") || Moves::EIGHT.named(first).is_some())
}

/// The number in `31`, `31 paths` or `There are 31 ways.`
pub(super) fn only_number(text: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (begin, end) = (text.find(is_digit)?, text.rfind(is_digit)? + 1);
    let begin = begin - usize::from(text[..begin].ends_with('-'));
    let (before, number, after) = (&text[..begin], &text[begin..end], &text[end..]);
    let is_prose = |text: &str| {
        text.len() < MOST_BYTES
            && text.chars().all(|c| c.is_alphabetic() || " \t.,!:'()。，".contains(c))
    };
    // A letter that touches the number makes a chess square of it.
    let stands_apart = !before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '.')
        && !after.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_hedged = before.split_whitespace().next_back().is_some_and(is_hedge);
    (stands_apart
        && !is_hedged
        && is_prose(before)
        && is_prose(after)
        && number.parse::<f64>().is_ok())
    .then_some(number)
}

fn is_hedge(word: &str) -> bool {
    word.ends_with("n't") || HEDGES.iter().any(|it| it.eq_ignore_ascii_case(word))
}
