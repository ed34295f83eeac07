//! Judges an answer that is counts or lengths.

use num_bigint::BigUint;

use super::fault::{Fault, Judged, Stop};
use super::judging::Judging;
use super::labels::{after_words, only_number, unlabelled};
use super::question::Question;
use crate::error::excerpt;
use crate::{Cell, Length, Maze, Paths, Unit};

/// An octile length may be off by this share, as sums of floats are.
const TOLERANCE: f64 = 1e-6;

type Word = Option<(u64, String)>;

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
                let word = self.lone_number()?;
                self.count(word, &count, None, || "the number of paths".into())
            }
            Question::TourCount(tours) => {
                let count = match self.settings.modulus {
                    Some(modulus) => tours.count_modulo(modulus)?.into(),
                    None => tours.count()?,
                };
                let word = self.lone_number()?;
                self.count(word, &count, None, || "the number of tours".into())
            }
            Question::CountByLength(paths) => self.counts_by_length(paths),
            Question::CountByCell(paths) => {
                let counts = paths.count_by_cell()?;
                paths.maze.grid().cells().zip(counts.iter().flatten()).try_for_each(
                    |(cell, count)| {
                        let what =
                            || format!("the number of paths through {}", coordinates.name(cell));
                        let word = self.number()?;
                        self.count(word, count, Some(cell), what)
                    },
                )
            }
            Question::Distances(maze, starts) => {
                let lengths = maze.distances(starts, budget)?;
                starts
                    .iter()
                    .zip(lengths)
                    .try_for_each(|(&start, length)| self.length(maze, "from", start, length))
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

    /// Passes the label of the next line, which `without` finds.
    fn pass_label(&mut self, without: fn(&str) -> &str) -> Judged {
        self.pass_headings()?;
        if self.says_none()?.is_none()
            && let Some(line) = self.lines.untouched()?
        {
            let rest = without(&line.text).len();
            self.lines.keep_last(rest);
        }
        Ok(())
    }

    /// The next word. A label must begin with a letter, since `5: 3` is two numbers of a table.
    fn number(&mut self) -> Judged<Word> {
        if self
            .lines
            .untouched()?
            .is_some_and(|line| !line.text.starts_with(|c: char| c.is_ascii_digit()))
        {
            self.pass_label(after_words)?;
        }
        Ok(self.lines.word()?)
    }

    /// The number that is a whole answer, which may stand in a sentence.
    fn lone_number(&mut self) -> Judged<Word> {
        self.pass_label(unlabelled)?;
        let line = self.lines.untouched()?;
        let Some(word) = line.and_then(|line| Some((line.number, only_number(&line.text)?.into())))
        else {
            return Ok(self.lines.word()?);
        };
        self.lines.advance(1);
        Ok(Some(word))
    }

    fn counts_by_length(&mut self, paths: &Paths) -> Judged {
        let counts = paths.count_by_length()?;
        let mut pairs = Vec::new();
        for _ in &counts {
            pairs.push((self.number()?, self.number()?));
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
        let is_right = |word: &str| word.trim_start_matches('0') == digits.trim_start_matches('0');
        let mut judged =
            require(word.clone(), is_right, cell, || (what() + &modulo(), digits.clone()));
        if let Err(Stop::Wrong(fault)) = &mut judged {
            fault.miscount = word.map(|(_, written)| (count.clone(), written));
        }
        judged
    }

    /// The length that leads `way`, from or to, `cell`.
    fn length(&mut self, maze: &Maze, way: &str, cell: Cell, length: Option<Length>) -> Judged {
        let coordinates = self.settings.spelling.coordinates;
        let none = self.settings.if_none.first().filter(|_| length.is_none());
        if let Some(none) = none
            && self.lines.take_phrase(none)?
        {
            return Ok(());
        }
        self.pass_label(
            |text| if text.contains(": ") { unlabelled(text) } else { after_words(text) },
        )?;
        if let Some(none) = none
            && self.lines.take_phrase(none)?
        {
            return Ok(());
        }
        let is_right = |word: &str| match none {
            Some(_) => word == "null",
            None => is_length(word, length, maze.unit()),
        };
        require(self.lines.word()?, is_right, Some(cell), || {
            let value = match (length, none) {
                (Some(length), _) => length.to_string(),
                (None, Some(none)) => format!("`{}` (there is no path)", excerpt(none)),
                (None, None) => "-1 (there is no path)".into(),
            };
            (format!("the length {way} {}", coordinates.name(cell)), value)
        })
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

pub(super) fn is_length(word: &str, length: Option<Length>, unit: Unit) -> bool {
    let (Ok(written), Some(length)) = (word.parse::<f64>(), length) else {
        return length.is_none() && (word == "null" || word.parse() == Ok(-1.0));
    };
    // A float would lose the last digits of a great cost.
    if let Some(whole) = length.whole().filter(|_| unit != Unit::Octile)
        && let Ok(digits) = word.split('.').next().unwrap_or(word).parse::<u64>()
        && !word.contains(['e', 'E'])
        && digits != whole
    {
        return false;
    }
    // Two decimals or more may be rounded.
    let decimals = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let rounding = if decimals >= 2 { 0.5 * 0.1f64.powi(decimals.min(20) as i32) } else { 0.0 };
    let slack = if unit == Unit::Octile { rounding + TOLERANCE * length.value() } else { 0.0 };
    (written - length.value()).abs() <= slack
}
