//! Cuts a line into words, numbers, signs and the pieces of a walk.

use super::signs::is_direction;
use super::styles::pair;
use super::vocabulary::{LONGEST_CHINESE, Meaning, PHRASES, meaning};
use crate::{Moves, Spelling};

/// Two or more of one of these are a decoration.
const FRAMES: &str = "-=*_~#+.>!─━═—★☆";
const NUMERALS: &str = "一二三四五六七八九十百零";

/// What the lines of an answer are expected to hold.
#[derive(Clone, Copy)]
pub(super) enum Expect<'s> {
    Walks(&'s Spelling),
    Count,
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'t> {
    Word(Meaning),
    Unknown,
    Number(&'t str),
    /// A number that only names something: `3rd`, `8x8`, the 3 of `Path 3`.
    Name,
    Cell,
    /// Moves, or a chess square.
    Move,
    /// `->` and `=>` are `→`.
    Sign(char),
    Frame,
}

#[derive(Clone)]
pub(super) struct Tokens<'t> {
    text: &'t str,
    /// Where the last token ends.
    pub(super) at: usize,
    last: Option<Token<'t>>,
    expect: Expect<'t>,
}

impl<'t> Tokens<'t> {
    pub(super) fn new(text: &'t str, expect: Expect<'t>) -> Self {
        Self { text, at: 0, last: None, expect }
    }

    /// The text from the next token on.
    pub(super) fn rest(&self) -> &'t str {
        self.text[self.at..].trim_start()
    }

    fn has_walks(&self) -> bool {
        matches!(self.expect, Expect::Walks(_))
    }

    /// The token that `rest` begins with, and its bytes.
    fn cut(&self, rest: &'t str, first: char) -> (Token<'t>, usize) {
        let before = &self.text[..self.text.len() - rest.len()];
        if first != '('
            && before.chars().next_back().is_none_or(|it| it.is_whitespace() || ":、".contains(it))
        {
            let chunk = rest.split(char::is_whitespace).next().unwrap_or(rest);
            if is_file_or_prompt(chunk) {
                return (Token::Word(Meaning::Filler), chunk.len());
            } else if chunk.chars().all(|it| "^vV<>".contains(it)) && chunk.contains(['^', 'v']) {
                return (Token::Move, chunk.len());
            }
        }
        if let Some((.., after)) = pair(rest, false) {
            let len = rest.len() - after.len();
            let is_bare = || {
                !rest[..len].contains(' ') && !after.trim_start().starts_with(char::is_alphabetic)
            };
            if first == '(' || self.has_walks() && ("[{".contains(first) || is_bare()) {
                return (Token::Cell, len);
            }
        }
        let is_negative = first == '-'
            && digits(&rest[1..]) > 0
            && !before.ends_with(|it: char| it.is_ascii_alphanumeric());
        if first.is_ascii_digit() || is_negative {
            self.number(rest)
        } else if first.is_ascii_alphabetic() {
            self.english(rest)
        } else if first.is_alphabetic() {
            self.chinese(rest, first)
        } else if first == '/' && self.last == Some(Token::Name) {
            (Token::Word(Meaning::Filler), 1)
        } else {
            sign(rest, first)
        }
    }

    fn number(&self, rest: &'t str) -> (Token<'t>, usize) {
        let mut len = 1 + digits(&rest[1..]);
        // The digits after one of the `links`, with that link.
        let more = |len: usize, links: &[&str]| {
            let link = links.iter().find(|link| rest[len..].starts_with(**link))?;
            Some(digits(&rest[len + link.len()..])).filter(|&it| it > 0).map(|it| it + link.len())
        };
        if let Some(more) = more(len, &["x", "X", "*", "×", " x ", " * ", " × ", " by "]) {
            return (Token::Name, len + more);
        }
        let letters = rest[len..].bytes().take_while(u8::is_ascii_alphabetic).count();
        if ["st", "nd", "rd", "th"].contains(&&rest[len..len + letters]) {
            return (Token::Name, len + letters);
        }
        while matches!(self.expect, Expect::Count) && more(len, &[","]) == Some(4) {
            len += 4;
        }
        len += more(len, &["."]).unwrap_or(0);
        len += more(len, &["e+", "E+", "e-", "e", "E"]).unwrap_or(0);
        (Token::Number(&rest[..len]), len)
    }

    fn english(&self, rest: &'t str) -> (Token<'t>, usize) {
        let run = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
        let (len, after) = (run.len(), &rest[run.len()..]);
        let is_numbered = |text: &str| digits(text.trim_start()) > 0;
        let begins_with =
            |it: &str| rest.get(..it.len()).is_some_and(|own| own.eq_ignore_ascii_case(it));
        if after.starts_with("'t") {
            return (Token::Word(Meaning::Not), len + 2);
        } else if run.eq_ignore_ascii_case("no") && after.strip_prefix('.').is_some_and(is_numbered)
        {
            return (Token::Word(Meaning::Nth), len + 1);
        } else if let Some(&(phrase, meaning)) = PHRASES.iter().find(|it| begins_with(it.0)) {
            return (Token::Word(meaning), phrase.len());
        } else if run == "number"
            && self.last == Some(Token::Word(Meaning::Way))
            && is_numbered(after)
        {
            return (Token::Word(Meaning::Nth), len);
        } else if matches!(
            (self.last, run),
            (Some(Token::Word(Meaning::Start | Meaning::To)), "S" | "E" | "s" | "e")
        ) {
            return (Token::Word(Meaning::Filler), len);
        } else if run == "s" && matches!(self.last, Some(Token::Number(_))) {
            return (Token::Word(Meaning::Time), len);
        } else if "nNmM".contains(run) && after.trim_start().starts_with(['=', ':']) {
            return (Token::Word(Meaning::Size), len);
        } else if len == 1 && digits(after) > 0 {
            let is_label = after[digits(after)..].starts_with(':');
            return (if is_label { Token::Name } else { Token::Move }, len + digits(after));
        }
        let known = |word: &str| {
            let mut lower = [0; 16];
            let lower = lower.get_mut(..word.len())?;
            lower.copy_from_slice(word.as_bytes());
            lower.make_ascii_lowercase();
            meaning(str::from_utf8(lower).ok()?)
        };
        let is_of = |set: &[u8]| run.bytes().all(|it| set.contains(&it.to_ascii_uppercase()));
        if let Some(meaning) = known(run) {
            let ending = ["'s", "(s)"].into_iter().find(|it| after.starts_with(it));
            return (Token::Word(meaning), len + ending.map_or(0, str::len));
        } else if is_of(b"UDLR") || is_of(b"NSEW") || Moves::EIGHT.named(run).is_some() {
            return (Token::Move, len);
        }
        // The name of a variable may be several words, as `pathCount` is.
        let is_hump = |two: &[u8]| two[0].is_ascii_lowercase() && two[1].is_ascii_uppercase();
        let hump = run.as_bytes().windows(2).position(is_hump).map(|at| at + 1);
        hump.and_then(|len| Some((Token::Word(known(&run[..len])?), len)))
            .unwrap_or((Token::Unknown, len))
    }

    fn chinese(&self, rest: &'t str, first: char) -> (Token<'t>, usize) {
        let numeral = rest.len() - rest.trim_start_matches(|it| NUMERALS.contains(it)).len();
        let ends = rest.char_indices().take(LONGEST_CHINESE).map(|(at, it)| at + it.len_utf8());
        let word = ends.filter_map(|len| Some((Token::Word(meaning(&rest[..len])?), len))).last();
        let is_named = matches!(self.last, Some(Token::Word(Meaning::Way | Meaning::Case)));
        let is_nth = self.last == Some(Token::Word(Meaning::Nth));
        if numeral > 0 && (is_nth || is_named && word.is_none()) {
            return (Token::Name, numeral);
        }
        let token = if is_direction(first) { Token::Move } else { Token::Unknown };
        word.unwrap_or((token, first.len_utf8()))
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = Token<'t>;

    fn next(&mut self) -> Option<Token<'t>> {
        let rest = self.rest();
        let (mut token, len) = match self.cut(rest, rest.chars().next()?) {
            (Token::Word(Meaning::Cycle | Meaning::Cycles), _)
                if self.last != Some(Token::Word(Meaning::Closed)) =>
            {
                (Token::Word(Meaning::Closed), 0)
            }
            (Token::Word(Meaning::Cycle), len) => (Token::Word(Meaning::Way), len),
            (Token::Word(Meaning::Cycles), len) => (Token::Word(Meaning::Ways), len),
            other => other,
        };
        if let Token::Number(number) = token
            && digits(number) == number.len()
            && is_ordinal(self.last, &rest[len..])
        {
            token = Token::Name;
        }
        self.at = self.text.len() - rest.len() + len;
        // As in `path_1` and `path[1]`.
        if !matches!(token, Token::Sign('_' | '[')) || self.last.is_none() {
            self.last = Some(token);
        }
        Some(token)
    }
}

/// Whether a whole number between `last` and `after` only numbers something.
fn is_ordinal(last: Option<Token>, after: &str) -> bool {
    let is_counting = || {
        let after = after.trim_start();
        let has_unit = ["steps", "moves", "cells"].iter().any(|unit| after.starts_with(unit));
        has_unit || after.starts_with(['条', '种', '个', '步', '格'])
    };
    match last {
        Some(Token::Word(Meaning::Nth)) => true,
        Some(Token::Word(Meaning::Way | Meaning::Case) | Token::Sign('#')) => !is_counting(),
        Some(Token::Word(Meaning::Start)) => after.starts_with(':'),
        Some(Token::Word(Meaning::Step)) => !after.is_empty(),
        None => after.starts_with([':', ')', '、']) || after.starts_with('.') && after.len() > 1,
        _ => false,
    }
}

fn sign(rest: &str, first: char) -> (Token<'_>, usize) {
    let after = &rest[first.len_utf8()..];
    let run = rest.len() - rest.trim_start_matches(first).len();
    let is_arrow = |letter: char| !letter.is_ascii() && !letter.is_alphabetic();
    let is_move = |letter: char| is_arrow(letter) && is_direction(letter);
    match first {
        '-' | '=' if rest[run..].starts_with('>') => (Token::Sign('→'), run + 1),
        '!' if after.starts_with('=') => (Token::Word(Meaning::Alarm), 2),
        '[' if after.starts_with(']') => (Token::Word(Meaning::Nothing), 2),
        '→' if !after.trim_start_matches([' ', ',', '\'']).starts_with(is_move) => {
            (Token::Sign(first), first.len_utf8())
        }
        _ if is_move(first) => (Token::Move, first.len_utf8()),
        _ if first.is_control() || first == char::REPLACEMENT_CHARACTER => {
            (Token::Word(Meaning::Alarm), first.len_utf8())
        }
        _ if FRAMES.contains(first) && run > first.len_utf8() => (Token::Frame, run),
        _ => (Token::Sign(first), first.len_utf8()),
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether `chunk` is like `C:\maze.exe`, `/usr/bin/python3` or `me@host:~$`.
fn is_file_or_prompt(chunk: &str) -> bool {
    let begins_with_letter = |text: &str| text.starts_with(|it: char| it.is_ascii_alphabetic());
    let name = chunk.trim_start_matches(['"', '.']);
    name.get(1..3) == Some(":\\")
        || name.strip_prefix('/').is_some_and(begins_with_letter)
        || chunk.ends_with(['$', '#']) && begins_with_letter(chunk) && chunk.contains('@')
}
