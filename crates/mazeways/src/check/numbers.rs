//! Judges an answer that is counts or lengths.

use num_bigint::BigUint;

use super::fault::{Fault, Judged, Stop};
use super::judging::Judging;
use super::ledger::{NOTHING, is_length};
use super::lines::parts;
use super::parts::{classify, is_label, is_prompt};
use super::question::Question;
use super::remarks::{is_nothing, not_closed_question};
use super::sentence::{About, Claim, Remark};
use super::tokens::Expect;
use super::vocabulary::Meaning;
use crate::message::excerpt;
use crate::{Cell, Length, Maze, Paths, Unit};

const MOST_SENTENCE_BYTES: usize = 1 << 10;

type Word = Option<(u64, String)>;

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Count,
    Length,
    Table,
}

/// A number of the answer, and what is said about it.
struct Stated {
    line: u64,
    text: String,
    about: About,
    has_yes: bool,
    /// Its line without spaces, if that has more than numbers.
    sentence: String,
}

impl Stated {
    fn word(self) -> (u64, String) {
        (self.line, self.text)
    }
}

impl Judging<'_, '_> {
    pub(super) fn numbers(&mut self) -> Judged {
        let budget = &self.settings.budget;
        let coordinates = self.settings.spelling.coordinates;
        match &self.questions[self.at] {
            Question::Count(paths) => {
                let count = match self.settings.modulus {
                    Some(modulus) => paths.count_modulo(modulus)?.into(),
                    None => paths.count()?,
                };
                self.lone_count(&count, "paths")
            }
            Question::TourCount(tours) => {
                let count = match self.settings.modulus {
                    Some(modulus) => tours.count_modulo(modulus)?.into(),
                    None => tours.count()?,
                };
                self.lone_count(&count, "tours")
            }
            Question::CountByLength(paths) => self.counts_by_length(paths),
            Question::CountByCell(paths) => {
                let counts = paths.count_by_cell()?;
                paths.maze.grid().cells().zip(counts.iter().flatten()).try_for_each(
                    |(cell, count)| {
                        let what =
                            || format!("the number of paths through {}", coordinates.name(cell));
                        let word = self.number(Asked::Table)?.map(Stated::word);
                        self.count(word, count, Some(cell), what)
                    },
                )
            }
            Question::Distances(maze, starts) => {
                let lengths = maze.distances(starts, budget)?;
                let mut due: Vec<_> = starts.iter().copied().zip(lengths).collect();
                for at in 0..due.len() {
                    let stated = self.number(Asked::Length)?;
                    // A length that names its start may come in any place.
                    let sentence = stated.as_ref().map_or("", |it| &it.sentence);
                    let is_named = |it: &(Cell, _)| sentence.contains(&coordinates.name(it.0));
                    if let Some(stated) = stated.as_ref().filter(|_| sentence.contains('(')) {
                        match due[at..].iter().position(is_named) {
                            Some(named) => due[at..=at + named].rotate_right(1),
                            None if due.iter().any(is_named) => {
                                let reason = "this line names a start that already has its length";
                                return Fault::unread(stated.line, reason.into()).raise();
                            }
                            None => {}
                        }
                    }
                    self.judge_length(stated, maze, "from", due[at].0, due[at].1)?;
                }
                Ok(())
            }
            Question::DistancesBetween(maze, pairs) => {
                let lengths = maze.distances_between(pairs, budget)?;
                pairs
                    .iter()
                    .zip(lengths)
                    .try_for_each(|(pair, length)| self.length(maze, "from", pair.0, length))
            }
            Question::DistanceField(maze) => {
                let field = maze.distance_field(budget)?;
                maze.grid()
                    .cells()
                    .try_for_each(|cell| self.length(maze, "from", cell, field.at(cell)))
            }
            Question::DistanceFieldFromStart(maze) => {
                self.lengths_to(maze, &maze.distance_field_from_start(budget)?)
            }
            Question::DistanceFieldFrom(maze, starts) => {
                self.lengths_to(maze, &maze.distance_field_from(starts, budget)?)
            }
            _ => Ok(()),
        }
    }

    fn lengths_to(&mut self, maze: &Maze, field: &crate::DistanceField) -> Judged {
        maze.grid().cells().try_for_each(|cell| self.length(maze, "to", cell, field.at(cell)))
    }

    /// Takes the next number, and whatever is said before it. "No path" is -1.
    fn number(&mut self, asked: Asked) -> Judged<Option<Stated>> {
        let mut has_yes = false;
        loop {
            let none = self.settings.if_none.first().filter(|_| asked == Asked::Length);
            let whole = self.lines.untouched()?.filter(|_| none.is_some());
            let sentence = whole.map(|it| it.text.replace(' ', "")).unwrap_or_default();
            if let Some(none) = none
                && let Some(line) = self.lines.peek(0)?.map(|it| it.number)
                && self.takes_phrase(none)?
            {
                self.has_begun = true;
                return Ok(Some(Stated {
                    sentence,
                    line,
                    text: none.clone(),
                    about: About::Unsaid,
                    has_yes,
                }));
            }
            let Some(line) = self.lines.untouched()? else { break };
            let (number, text) = (line.number, &line.text);
            let Some(remark) = line.remark.clone() else {
                // In a table, `5: 3` is two numbers.
                let may_have_label =
                    asked != Asked::Table && (text.contains(':') || text.contains(". "));
                if !may_have_label && is_data(text, none, asked) {
                    break;
                }
                let listed = text.split_once([':', '=']).filter(|(label, rest)| {
                    let is_several = rest.trim_matches(parts).contains(parts);
                    let has_none = none.is_some_and(|none| rest.contains(none));
                    let is_listed = match asked {
                        Asked::Count => is_prompt(label) && is_number(rest.trim()),
                        _ => (is_several || has_none) && is_data(rest, none, asked),
                    };
                    is_listed && is_label(&format!("{label}:"))
                });
                let expect = if asked == Asked::Count { Expect::Count } else { Expect::Numbers };
                if let Some((_, rest)) = listed {
                    let rest = rest.trim().to_owned();
                    self.lines.split(Vec::new(), rest, Vec::new());
                } else if let Some(said) = classify(text, expect).map(|parts| parts.before) {
                    self.lines.split(said, String::new(), Vec::new());
                } else if is_data(text, none, asked) {
                    break;
                } else {
                    return Fault::unknown(number, text).raise();
                }
                continue;
            };
            let claim = match remark {
                Remark::Number(claim) => claim,
                Remark::No if asked != Asked::Table => {
                    Claim { number: "-1".into(), about: About::Unsaid, best: None }
                }
                Remark::No => return Fault::unknown(number, text).raise(),
                Remark::Closed
                    if !match &self.questions[self.at] {
                        Question::TourCount(tours) => tours.closed,
                        other => other
                            .maze()
                            .is_some_and(|maze| maze.course.goal == crate::grid::Goal::Closed),
                    } =>
                {
                    return not_closed_question(number).raise();
                }
                Remark::Title if self.has_begun => return Fault::unknown(number, text).raise(),
                _ => {
                    has_yes |= remark == Remark::Yes;
                    self.lines.advance(1);
                    continue;
                }
            };
            let is_other = match asked {
                Asked::Count => {
                    let is_of_shortest = matches!(&self.questions[self.at], Question::Count(paths) if paths.are_shortest());
                    claim.about.is_length()
                        || claim
                            .best
                            .is_some_and(|best| best != Meaning::Shortest || !is_of_shortest)
                }
                Asked::Length => {
                    claim.about == About::Paths || claim.best == Some(Meaning::Longest)
                }
                Asked::Table => false,
            };
            if is_other {
                let wanted = if asked == Asked::Count { "count" } else { "length" };
                let reason =
                    format!("`{}` does not give the {wanted} that is asked for", excerpt(text));
                return Fault::unread(number, reason).raise();
            }
            let sentence = text.replace(' ', "");
            self.lines.advance(1);
            self.has_begun = true;
            return Ok(Some(Stated {
                sentence,
                line: number,
                text: claim.number,
                about: claim.about,
                has_yes,
            }));
        }
        self.has_begun = true;
        // The line may be an empty list.
        let Some((line, text)) = self.lines.word()? else { return Ok(None) };
        if !is_number(&text) && self.settings.if_none.first().is_none_or(|it| !it.contains(&text)) {
            return Fault::unknown(line, &text).raise();
        }
        Ok(Some(Stated { sentence: String::new(), line, text, about: About::Unsaid, has_yes }))
    }

    /// Judges a count that is a whole answer. Of the last one, nothing is said until all is read.
    fn lone_count(&mut self, count: &BigUint, noun: &str) -> Judged {
        let first = self.lines.peek(0)?.map(|line| (line.number, line.text.clone()));
        let mut stated = self.number(Asked::Count)?;
        let is_zero = *count == BigUint::ZERO && self.settings.modulus.is_none();
        match (&mut stated, first) {
            (None, Some((line, text))) if self.questions.len() == 1 => {
                let reason = format!("no count is found in `{}`", excerpt(&text));
                return Fault::unread(line, reason).raise();
            }
            (Some(stated), _) if is_zero && stated.has_yes => {
                return Fault::at(
                    stated.line,
                    format!("the answer says yes, but there are no {noun}"),
                )
                .raise();
            }
            (Some(stated), _) if stated.text == "-1" && is_zero => stated.text = "0".into(),
            _ => {}
        }
        // Both `No path` and `Total: 0` may be printed.
        if is_zero && self.is_last() && self.said()?.is_some_and(|(_, it)| is_nothing(&it)) {
            self.lines.advance(1);
        }
        if self.is_last()
            && let Err(stop) = self.require_end()
        {
            let Stop::Wrong(mut fault) = stop else { return Err(stop) };
            // Any of the numbers may be the count.
            fault.is_unread = true;
            return Err(Stop::Wrong(fault));
        }
        self.count(stated.map(Stated::word), count, None, || format!("the number of {noun}"))
    }

    fn counts_by_length(&mut self, paths: &Paths) -> Judged {
        let counts = paths.count_by_length()?;
        let mut pairs = Vec::new();
        for _ in &counts {
            let (mut first, mut second) = (self.number(Asked::Table)?, self.number(Asked::Table)?);
            // As in `3 paths of length 5`.
            if second.as_ref().is_some_and(|it| it.about.is_length()) {
                std::mem::swap(&mut first, &mut second);
            }
            pairs.push((first.map(Stated::word), second.map(Stated::word)));
        }
        // The keys of a JSON object have no order.
        if self.lines.in_object {
            let value = |word: &Word| {
                word.as_ref().and_then(|word| word.1.parse().ok()).unwrap_or(f64::MAX)
            };
            pairs.sort_by(|one, other| value(&one.0).total_cmp(&value(&other.0)));
        }
        for ((length, count), (first, second)) in counts.iter().zip(pairs) {
            let is_right = |word: &str| is_length(word, Some(*length), paths.maze.unit());
            require(first, is_right, None, || {
                ("the next length that a path has".into(), length.to_string())
            })?;
            self.count(second, count, None, || format!("the number of paths of length {length}"))?;
        }
        Ok(())
    }

    fn count(
        &self,
        word: Word,
        count: &BigUint,
        cell: Option<Cell>,
        what: impl Fn() -> String,
    ) -> Judged {
        let digits = self
            .settings
            .modulus
            .map_or_else(|| count.to_string(), |modulus| (count % modulus.get()).to_string());
        let modulo = || {
            self.settings.modulus.map_or_else(String::new, |modulus| format!(" modulo {modulus}"))
        };
        // A count that was kept in a float is printed as `4.0`.
        let is_right = |word: &str| {
            let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
            whole.trim_start_matches('0') == digits.trim_start_matches('0')
                && decimals.bytes().all(|digit| digit == b'0')
        };
        let mut judged =
            require(word.clone(), is_right, cell, || (what() + &modulo(), digits.clone()));
        if let Err(Stop::Wrong(fault)) = &mut judged {
            fault.miscount = word.map(|(_, written)| (count.clone(), written));
        }
        judged
    }

    /// Takes the `phrase` for "no path" if it comes next, after any label.
    fn takes_phrase(&mut self, phrase: &str) -> Judged<bool> {
        if let Some(line) = self.lines.untouched()?.filter(|line| line.remark.is_none())
            && let Some(at) =
                line.text.find(phrase).filter(|&at| at > 0 && is_label(&line.text[..at]))
        {
            let rest = line.text[at..].to_owned();
            self.lines.split(Vec::new(), rest, Vec::new());
        }
        Ok(self.lines.take_phrase(phrase)?)
    }

    /// The length that leads `way`, from or to, `cell`.
    fn length(&mut self, maze: &Maze, way: &str, cell: Cell, length: Option<Length>) -> Judged {
        let stated = self.number(Asked::Length)?;
        self.judge_length(stated, maze, way, cell, length)
    }

    fn judge_length(
        &mut self,
        mut stated: Option<Stated>,
        maze: &Maze,
        way: &str,
        cell: Cell,
        length: Option<Length>,
    ) -> Judged {
        let coordinates = self.settings.spelling.coordinates;
        let none = self.settings.if_none.first().filter(|_| length.is_none());
        if let (Some(stated), Some(whole)) = (&mut stated, length.and_then(Length::whole))
            && stated.about == About::Steps
            && maze.unit() == Unit::Cells
            && !maze.grid().has_costs()
        {
            let fits = [0, 1]
                .map(|less| self.steps[less] && stated.text.parse() == Ok(whole - less as u64));
            if !self.steps[0] || fits[1] {
                stated.about = About::In(Unit::Moves);
            }
            self.steps = fits;
        }
        // `4 moves` and `5 cells` name their own unit.
        let (length, unit) =
            match (stated.as_ref().map(|it| it.about), length.and_then(Length::whole)) {
                (Some(About::In(unit)), Some(whole))
                    if !maze.grid().has_costs() && maze.unit() != Unit::Octile =>
                {
                    let cells = whole as u32 + u32::from(maze.unit() == Unit::Moves);
                    (Some(Length::new(cells, unit)), unit)
                }
                _ => (length, maze.unit()),
            };
        if let Some(stated) = stated.as_ref().filter(|it| it.has_yes && length.is_none()) {
            return Fault::at(stated.line, "the answer says yes, but there is no path".into())
                .raise();
        }
        let is_right = |word: &str| match none {
            Some(none) => word == "null" || word == none,
            None => is_length(word, length, unit),
        };
        require(stated.map(Stated::word), is_right, Some(cell), || {
            let value = match (length, none) {
                (Some(length), _) => length.to_string(),
                (None, Some(none)) => format!("`{}` (there is no path)", excerpt(none)),
                (None, None) => "-1 (there is no path)".into(),
            };
            (format!("the length {way} {}", coordinates.name(cell)), value)
        })
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() || NOTHING.contains(&word)
}

/// Whether `text` has just numbers, and perhaps the phrase for `none`.
fn is_data(text: &str, none: Option<&String>, asked: Asked) -> bool {
    let are_numbers = |text: &str| text.split(parts).all(|word| word.is_empty() || is_number(word));
    match none {
        // A sentence is never this long, and its words are looked at as they are taken.
        _ if text.len() > MOST_SENTENCE_BYTES => true,
        _ if text == "[]" => asked == Asked::Table,
        // The commas of one count may part its thousands.
        _ if asked == Asked::Count => text.starts_with(['[', '{']) && are_numbers(text),
        Some(none) => text.split(none).all(are_numbers),
        None => are_numbers(text),
    }
}

/// `explain` gives what the number is, and its right value.
fn require(
    word: Word,
    is_right: impl Fn(&str) -> bool,
    bad: Option<Cell>,
    explain: impl Fn() -> (String, String),
) -> Judged {
    if word.as_ref().is_some_and(|word| is_right(&word.1)) {
        return Ok(());
    }
    let (what, value) = explain();
    let fault = match word {
        Some((line, word)) if word.parse::<f64>().is_ok() => {
            Fault::at(line, format!("{what} is {value}, not {}", excerpt(&word)))
        }
        Some((line, word)) => {
            Fault::at(line, format!("{what} is {value}, not `{}`", excerpt(&word)))
        }
        None => Fault::new(format!("{what} is missing at the end: it is {value}")),
    };
    Fault { bad, ..fault }.raise()
}
