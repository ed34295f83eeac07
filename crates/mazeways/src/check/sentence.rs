//! What the words around an answer say. One word that is not known leaves them unread.

use super::tokens::Token::{self, Frame, Name, Number, Sign, Unknown, Word};
use super::tokens::{Expect, Tokens};
use super::vocabulary::Meaning::{self, *};
use crate::Unit;

/// Signs that change no meaning, as `>`, `~` or `%` would.
const SILENT: &str = ".,:;!=-#()[]_'\"|、…→—•·";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Remark {
    /// A label, a heading, or what an editor adds.
    Heading,
    /// A numbered label, such as `Path 3:`, which a walk must follow.
    Label,
    /// Says that the walk returns to its start. It comes before the other remarks of its line.
    Closed,
    /// The label of a path that is said to be the shortest or the longest.
    Best(Meaning),
    /// A line of dashes or the like.
    Rule,
    /// A heading that may stand only above an answer: it has words that are not known, or a size.
    Title,
    Yes,
    No,
    Number(Claim),
}

/// A number that an answer states.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Claim {
    pub(super) number: String,
    pub(super) about: About,
    /// `Shortest` or `Longest`, if it is about those paths.
    pub(super) best: Option<Meaning>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum About {
    #[default]
    Unsaid,
    /// A total that does not say of what.
    Total,
    Paths,
    /// In the unit of the maze.
    Length,
    /// In that unit, or in moves.
    Steps,
    In(Unit),
}

impl Remark {
    /// Whether it says nothing that could be an answer.
    pub(super) fn claims_nothing(&self) -> bool {
        !matches!(self, Self::Yes | Self::No | Self::Number(_))
    }

    pub(super) fn is_no_denial(&self) -> bool {
        *self != Self::No
    }

    pub(super) fn is_number(&self, number: &str) -> bool {
        matches!(self, Self::Number(claim) if claim.number == number)
    }
}

impl About {
    pub(super) fn is_length(self) -> bool {
        matches!(self, Self::Length | Self::Steps | Self::In(_))
    }

    fn of_unit(token: &Token) -> Option<Self> {
        match token {
            Word(Step | Steps) => Some(Self::Steps),
            Word(Moves) => Some(Self::In(Unit::Moves)),
            Word(Cells) => Some(Self::In(Unit::Cells)),
            _ => None,
        }
    }
}

fn has(tokens: &[Token], meanings: &[Meaning]) -> bool {
    tokens.iter().any(|token| matches!(token, Word(word) if meanings.contains(word)))
}

fn best(tokens: &[Token]) -> Option<Meaning> {
    [Shortest, Longest].into_iter().find(|&it| has(tokens, &[it]))
}

/// What `tokens` say, in their order; `None` if they are not understood.
pub(super) fn remarks(tokens: &[Token]) -> Option<Vec<Remark>> {
    // A question may be answered on its line, but `20?` is a doubt.
    let is_answered = || matches!(tokens.last(), Some(Word(Yes | No | Nothing)));
    let is_known = |token: &Token| match *token {
        Word(Alarm) | Unknown | Token::Move => false,
        Sign(sign) => SILENT.contains(sign) || sign == '?' && is_answered(),
        _ => true,
    };
    // A bullet or a star may stand at either end.
    let inner = match tokens {
        [Sign('*' | '>'), inner @ .., Sign('*' | '<')] | [Sign('*'), inner @ ..] => inner,
        _ => tokens,
    };
    if !inner.iter().all(is_known) || has(tokens, &[One]) && has(tokens, &[Total]) {
        return None;
    }
    let mut said = Vec::new();
    for clause in inner.split(|token| matches!(token, Sign(',' | ';' | '.' | '!' | '|'))) {
        let known = said.len();
        claims(clause, &mut said)?;
        if has(clause, &[Whether]) {
            said.push(reply(clause)?);
        } else if has(clause, &[No, Not, Nothing]) {
            let is_none = |it: &Remark| it.is_number("0") || it.is_number("-1");
            (denies(clause) && said.drain(known..).all(|it| is_none(&it))).then_some(())?;
            said.push(Remark::No);
        } else if has(clause, &[Yes]) || said.len() == known && affirms(clause) {
            said.insert(known, Remark::Yes);
        }
    }
    let has_number = tokens.iter().any(|it| matches!(it, Number(_)));
    if announces(tokens) {
        said.push(Remark::Label);
    } else if said.is_empty() && has(tokens, &[Size]) && has_number {
        // Further down, it might be the size of a path.
        said.push(Remark::Title);
    } else if said.is_empty() {
        said.push(best(tokens).map_or(Remark::Heading, Remark::Best));
    }
    // `Closed nodes: 8` is about the search.
    if has(tokens, &[Closed]) && (has(tokens, &[Way, Ways]) || !has_number) {
        said.insert(0, Remark::Closed);
    }
    Some(said)
}

/// Whether `tokens` number a walk and say no more, as `Path 3`, `3.` and `找到第3条路径:` do.
fn announces(tokens: &[Token]) -> bool {
    let has_colon = tokens.last() == Some(&Sign(':'));
    let fits = |token: &Token| match token {
        Word(Result | All | Filler | Found) => has_colon,
        Word(word) => [Way, Nth, Measure, Closed].contains(word),
        _ => true,
    };
    tokens.contains(&Name) && tokens.iter().all(fits)
}

/// What a question about a path, such as `是否有解:否`, says by its last word.
fn reply(clause: &[Token]) -> Option<Remark> {
    let (last, asked) = clause.split_last()?;
    let is_plain = has(asked, &[Yes, Way, Found, Solved, Able, Closed])
        && !has(asked, &[No, Not, Nothing, Shortest, Longest]);
    match last {
        Word(Yes | Result | There) if is_plain && asked.contains(&Sign(':')) => Some(Remark::Yes),
        Word(No | Nothing) if is_plain => Some(Remark::No),
        _ => None,
    }
}

/// Whether a clause says that there is a path, and is no mere heading such as `Paths found`.
fn affirms(clause: &[Token]) -> bool {
    (has(clause, &[Found, Solved]) || has(clause, &[There]) && has(clause, &[Way]))
        && !has(clause, &[All, Ways, Total, Code])
}

/// Whether a clause with a negation in it says that there is no path.
fn denies(clause: &[Token]) -> bool {
    let is_negation = |token: &&Token| matches!(token, Word(No | Not | Nothing));
    let says_so = |part: &[Token]| {
        let is_about_ways = has(part, &[Way, Ways, End]);
        let is_about_input = has(part, &[Topic, Case, Start, Size, Time, Clock, Code]);
        let has_verb = has(part, &[Able, Solved])
            || has(part, &[Found, Find]) && (is_about_ways || !is_about_input);
        match part.iter().filter(is_negation).collect::<Vec<_>>()[..] {
            [] => true,
            // `迷宫无解` is about the paths, but `找不到迷宫` is about the input.
            [Word(Nothing)] => {
                is_about_ways || !matches!(part, [.., Word(Nothing), Word(Case | Start)])
            }
            [Word(Not)] => has_verb,
            [Word(No)] => {
                let is_word = |it: &&Token| matches!(it, Word(it) if ![Result, There].contains(it));
                is_about_ways || has_verb || part.iter().filter(is_word).count() == 1
            }
            _ => false,
        }
    };
    !has(clause, &[Yes])
        && clause.split(|it| matches!(it, Sign(':' | '-' | '?' | '('))).all(says_so)
}

/// Adds the numbers of a clause, each with what the words beside it make of it.
fn claims(clause: &[Token], said: &mut Vec<Remark>) -> Option<()> {
    let mut from = 0;
    for (at, token) in clause.iter().enumerate() {
        let number = match *token {
            Number(number) => number,
            // In `Total path 20` and `Shortest path 7`, the number would go unjudged.
            Name if at + 1 == clause.len() && at > 0 && clause[at - 1] == Word(Way) => {
                (!has(&clause[from..at], &[Total, Length, Shortest, Longest])).then_some(())?;
                continue;
            }
            // So would the claim of `最短路径是第2条`.
            Name if best(clause).is_some() && has(&clause[..at], &[Result]) => return None,
            _ => continue,
        };
        let before = &clause[from.min(at)..at];
        // What is counted follows the number, after any adjectives.
        let kinds = [Filler, Closed, Able, Solved, Measure, Total, Topic, Shortest, Longest];
        let adjectives = clause[at + 1..].iter().take_while(|&&it| has(&[it], &kinds)).count();
        let (between, beyond) = clause[at + 1..].split_at(adjectives);
        let nouns = [Way, Ways, Step, Steps, Moves, Cells, Time, Clock, Size];
        let noun = match beyond {
            // This word is the label of what follows.
            [_, Sign(':' | '='), Number(_), ..] if !before.is_empty() => None,
            [Word(Way | Step | Moves | Cells), Sign(':' | '=')] if has(before, &[Length]) => None,
            _ => nouns.into_iter().find(|&noun| beyond.first() == Some(&Word(noun))),
        };
        from = at + 1 + noun.map_or(0, |_| adjectives + 1);
        // Of `Enter the size: Total: 4`, only the last label counts.
        let is_colon = |it: &Token| *it == Sign(':');
        let labels = before.rsplit(is_colon).filter(|it| it.iter().any(|it| matches!(it, Word(_))));
        let label = labels.into_iter().next().unwrap_or_default();
        let is_counted = matches!(noun, Some(Way | Ways)) || has(between, &[Measure]);
        let is_about_search = has(label, &[Effort]) || clause.get(from) == Some(&Word(Effort));
        let is_about_maze = has(label, &[Case]) && noun == Some(Cells) && !label.contains(&Name);
        let is_about_walk = matches!(noun, Some(Way | Ways))
            || has(label, &[Way, Ways, Shortest, Longest, Able, Find, Solved]);
        let is_time = noun.map_or(has(label, &[Time]), |noun| noun == Time);
        let is_run = noun == Some(Clock) || has(label, &[Clock, Code]) || number.starts_with("0.");
        let about = if (is_about_search || is_about_maze) && !is_about_walk {
            continue;
        } else if let Some(unit) = noun.and_then(|noun| About::of_unit(&Word(noun))) {
            unit
        } else if is_time && !is_run && has(label, &[Shortest]) && !has(label, &[Way]) {
            About::Steps
        } else if is_time && !is_run && !number.contains('.') && number != "0" {
            // `Time: 2` and `found in 2 s` are about the run, but `需要 2 秒` may be the answer.
            let is_open = is_about_walk || has(label, &[End, Length, Step, Steps, Moves, Cells]);
            (has(label, &[Found]) || has(label, &[Time]) && !is_open).then_some(())?;
            continue;
        } else if matches!(noun, Some(Time | Clock | Size)) {
            continue;
        } else if has(label, &[Code]) {
            (number == "0").then_some(())?;
            continue;
        } else if let Some(unit) =
            label.iter().rev().find_map(About::of_unit).filter(|_| !is_counted)
        {
            // In `起点到终点的点数` and the like, a word of length has the last say.
            if has(label, &[Length]) && unit != About::Steps { About::Length } else { unit }
        } else if matches!(before, [.., Word(Way), Name, Word(Filler)]) {
            // As in `Path 1 of 4`.
            About::Paths
        } else if has(label, &[Length])
            || matches!(label, [.., Word(Way), Word(Size)] | [Word(Size), .., Word(Way)])
        {
            About::Length
        } else if is_counted || has(label, &[Ways]) || has(label, &[Total]) && has(label, &[Way]) {
            About::Paths
        } else if has(label, &[Time, Clock, Size]) {
            continue;
        } else if best(label).is_some() {
            About::Length
        } else if has(label, &[Total]) {
            About::Total
        } else if label.is_empty() && between.is_empty()
            || has(label, &[Result, There, Found, Yes, No, Not, Nothing])
            || has(label, &[Way]) && before.iter().any(|it| matches!(it, Sign(':' | '=')))
            || has(label, &[Way, Case, Nth, Start]) && before.contains(&Name)
            || has(label, &[Start, To]) && before.contains(&Token::Cell)
        {
            About::Unsaid
        } else if has(between, &[Total]) || has(beyond, &[Found]) {
            About::Total
        } else {
            return None;
        };
        let best = best(label).or(best(between));
        said.push(Remark::Number(Claim { number: number.replace(',', ""), about, best }));
    }
    Some(())
}

/// Whether `tokens` are a title: framed, or about the subject, and with nothing to judge in them.
pub(super) fn is_title(tokens: &[Token]) -> bool {
    let is_framed = matches!(tokens, [Frame, .., Frame] | [Sign('#') | Frame, Unknown | Word(_), ..]
        if tokens[0] != Frame || tokens[tokens.len() - 1] == Frame);
    let is_signed = tokens.first() == Some(&Word(Author));
    let has_claim = has(tokens, &[Alarm, No, Not, Nothing, Yes, Found, Solved, Total, Code])
        || !is_signed && tokens.iter().any(|token| matches!(token, Number(_) | Token::Cell));
    let is_sentence = has(tokens, &[Length, There, Able, Find, Whether])
        || matches!(tokens, [_, .., Word(Result), _, _] | [_, Word(Result), _, ..]);
    let has_words = tokens.iter().any(|token| matches!(token, Unknown | Word(_)));
    has_words
        && !has_claim
        && (is_framed || is_signed || has(tokens, &[Topic, Case]) && !is_sentence)
}

/// Whether a heading may be meant as the answer, as `Tour complete` or `Time: 9` may. A label, a
/// framed title and what an editor adds cannot.
pub(super) fn may_be_answer(text: &str) -> bool {
    let tokens = &Vec::from_iter(Tokens::new(text, Expect::Numbers))[..];
    let is_label = tokens.last() == Some(&Sign(':'))
        || tokens.iter().any(|token| matches!(token, Frame | Name | Sign('#')))
        || has(tokens, &[Code, Time, Clock, Size, Ways]);
    let has_subject = has(tokens, &[Topic, Case, Way, Able, Find])
        || tokens.iter().any(|token| matches!(token, Unknown | Token::Cell));
    let has_number = tokens.iter().any(|it| matches!(it, Number(it) if !it.starts_with('0')));
    has_subject && !is_label
        || has_number && has(tokens, &[Time, Effort, Shortest]) && !has(tokens, &[Code, Clock])
}
