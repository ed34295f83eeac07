//! One exact count, split into parts that independent jobs work out. See `docs/parts.md`.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;
use serde_json::Value;

use crate::error::invalid;
use crate::share::{Portion, Share, Split, fingerprint};
use crate::{Error, Message, Notation, Paths, Result};

const VERSION: u64 = 1;
const MOST_PARTS: usize = 100_000;
const MOST_NAMED: usize = 10;
/// All of a line before this is what its check is of.
const CHECK: &str = r#","check":""#;

/// One part of an exact count. It displays as one line of JSON, which [`Part::combine`] reads.
///
/// ```
/// use mazeways::{Grid, Maze, Part};
///
/// let room = Maze::corner_to_corner(Grid::open(9, 9)?);
/// let [first, second] = [1, 2].map(|number| room.paths().count_part(number, 2));
/// let (first, second) = (first?.to_string(), second?.to_string());
/// let count = Part::combine([("b.json", second.as_bytes()), ("a.json", first.as_bytes())])?;
/// assert_eq!(count, room.paths().count()?);
/// # Ok::<(), mazeways::Error>(())
/// ```
pub struct Part {
    /// From 1.
    number: usize,
    parts: usize,
    /// The size, and a fingerprint of the stored form with its rules.
    maze: String,
    filters: String,
    release: String,
    /// One for each factor of the count.
    shares: Vec<Share>,
}

impl Paths<'_> {
    /// The part with this `number`, from 1, of so many `parts` of [`Paths::count`]. The parts may be
    /// counted on different machines, with the same release. There may be 100,000 at most.
    pub fn count_part(&self, number: usize, parts: usize) -> Result<Part> {
        if !(1..=parts).contains(&number) || parts > MOST_PARTS {
            return invalid(format!(
                "there is no part {number} of {parts}\nhelp: parts are numbered from 1, \
                 and there may be {MOST_PARTS} at most"
            ));
        }
        let mut stored = Vec::new();
        Notation::Stored.write(&mut stored, &self.maze)?;
        let (rows, cols) = self.maze.grid().size();
        let (least, most) = self.lengths().into_inner();
        let filters = [
            self.keeps_only_shortest().then(|| "shortest".to_owned()),
            self.visits_all().then(|| "visit-all".to_owned()),
            self.limits_length().then(|| format!("length {least} to {most}")),
        ];
        Ok(Part {
            number,
            parts,
            maze: format!("{rows}x{cols} {:016x}", fingerprint(stored)),
            filters: Vec::from_iter(filters.into_iter().flatten()).join(", "),
            release: env!("CARGO_PKG_VERSION").to_owned(),
            shares: self.shares(Portion { index: number - 1, count: parts })?,
        })
    }
}

impl Part {
    /// The count, from the lines of all its parts in any order. The bytes of each file come after
    /// its name, by which a missing, repeated, cut-off or foreign part is refused.
    pub fn combine<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<BigUint> {
        let mut found = Vec::new();
        for (name, bytes) in files {
            let text = encoding_rs::UTF_8.decode(bytes).0;
            for (number, line) in (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty()) {
                let place = format!("{name}, line {number}");
                let part = Self::read(line.trim())
                    .map_err(|why| Error::Invalid(format!("{place}: {why}").into()))?;
                found.push((place, part));
            }
        }
        let Some((usual_place, usual)) = most_usual(&found) else {
            return invalid("there are no parts to combine\nhelp: `count` with --part prints one");
        };
        let mut places = BTreeMap::new();
        for (place, part) in &found {
            if let Some(difference) = part.difference(usual) {
                return invalid(format!(
                    "{place}: this part does not go with that in {usual_place}: {difference}"
                ));
            } else if let Some(first) = places.insert(part.number, place) {
                return invalid(format!("{place}: part {} is repeated from {first}", part.number));
            }
        }
        let missing =
            Vec::from_iter((1..=usual.parts).filter(|number| !places.contains_key(number)));
        if !missing.is_empty() {
            let named: Vec<String> =
                missing.iter().take(MOST_NAMED).map(usize::to_string).collect();
            let (named, parts) = (named.join(", "), usual.parts);
            let problem = match missing.len() {
                1 => format!("part {named} of {parts} is missing"),
                ..=MOST_NAMED => format!("parts {named} of {parts} are missing"),
                all => format!("{all} of {parts} parts are missing, first {named}"),
            };
            return invalid(format!(
                "{problem}\nhelp: count just those again; the others still hold"
            ));
        }
        let factor = |(at, share): (usize, &Share)| {
            let sum: BigUint = found.iter().map(|(_, part)| &part.shares[at].sum).sum();
            share.split.modulus.iter().fold(sum, |sum, modulus| sum % modulus)
        };
        Ok(usual.shares.iter().enumerate().map(factor).product())
    }

    /// Says so if the count does not split into as many parts as were asked for.
    pub fn note(&self) -> Option<Message> {
        let most = self.shares.iter().map(|share| share.split.jobs).max().unwrap_or(1);
        (most < self.parts).then(|| {
            Message::new(match most {
                1 => "this count does not split, so more parts do not make it faster".to_owned(),
                _ => format!("this count splits {most} ways, so more parts do not make it faster"),
            })
        })
    }

    /// What keeps two parts from being of one count.
    fn difference(&self, other: &Self) -> Option<String> {
        let splits = self.shares.iter().map(|share| &share.split);
        Some(if self.maze != other.maze {
            "it is of another maze, or of other rules".to_owned()
        } else if self.filters != other.filters {
            "it has other filters".to_owned()
        } else if self.parts != other.parts {
            format!("it is one of {} parts, not of {}", self.parts, other.parts)
        } else if self.release != other.release {
            "it is from another release".to_owned()
        } else if splits.ne(other.shares.iter().map(|share| &share.split)) {
            "its count was split in another way".to_owned()
        } else {
            return None;
        })
    }

    fn read(line: &str) -> Result<Self, &'static str> {
        const DAMAGED: &str = "this part is cut off or damaged\nhelp: count that part again";
        const BEGINNING: &str = r#"{"mazeways_part":"#;
        if !line.starts_with(BEGINNING) && !BEGINNING.starts_with(line) {
            return Err("this is no part of a count\nhelp: `count` with --part prints one");
        }
        let json: Value = serde_json::from_str(line).map_err(|_| DAMAGED)?;
        if json["mazeways_part"].as_u64().ok_or(DAMAGED)? > VERSION {
            return Err(
                "this part is in a later format\nhelp: combine it with the release that made it",
            );
        }
        let hex = |value: &Value| u64::from_str_radix(value.as_str()?, 16).ok();
        let whole = |value: &Value| usize::try_from(value.as_u64()?).ok();
        let big = |value: &Value| value.as_str()?.parse::<BigUint>().ok();
        let text = |key: &str| Some(json[key].as_str()?.to_owned());
        let share = |json: &Value| {
            let modulus = match json.get("modulus") {
                Some(modulus) => Some(big(modulus).filter(|modulus| *modulus != BigUint::ZERO)?),
                None => None,
            };
            let slicing = json.get("slicing").map_or(Some(0), hex)?;
            Some(Share {
                sum: big(&json["sum"])?,
                split: Split { jobs: whole(&json["jobs"])?, modulus, slicing },
            })
        };
        let part = || {
            let (checked, _) = line.rsplit_once(CHECK)?;
            let parts = whole(&json["of"]).filter(|&parts| parts <= MOST_PARTS)?;
            let part = Self {
                number: whole(&json["part"]).filter(|number| (1..=parts).contains(number))?,
                parts,
                maze: text("maze")?,
                filters: text("filters")?,
                release: text("release")?,
                shares: json["shares"].as_array()?.iter().map(share).collect::<Option<_>>()?,
            };
            (hex(&json["check"])? == fingerprint(checked.bytes())).then_some(part)
        };
        part().ok_or(DAMAGED)
    }
}

/// The first part that goes with the majority, if there is one. A stray part is then the one blamed.
fn most_usual(found: &[(String, Part)]) -> Option<&(String, Part)> {
    let (mut leader, mut lead) = (found.first()?, 0);
    for next in found {
        if lead == 0 {
            leader = next;
        }
        lead += if next.1.difference(&leader.1).is_none() { 1 } else { -1 };
    }
    found.iter().find(|first| first.1.difference(&leader.1).is_none())
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, parts, maze, filters, release, shares } = self;
        let share = |Share { sum, split: Split { jobs, modulus, slicing } }: &Share| {
            let method = match modulus {
                Some(modulus) => format!(r#","modulus":"{modulus}""#),
                None if *jobs > 1 => format!(r#","slicing":"{slicing:016x}""#),
                None => String::new(),
            };
            format!(r#"{{"sum":"{sum}","jobs":{jobs}{method}}}"#)
        };
        let shares = Vec::from_iter(shares.iter().map(share)).join(",");
        let checked = format!(
            r#"{{"mazeways_part":{VERSION},"part":{number},"of":{parts},"maze":"{maze}","filters":"{filters}","release":"{release}","shares":[{shares}]"#
        );
        write!(f, r#"{checked}{CHECK}{:016x}"}}"#, fingerprint(checked.bytes()))
    }
}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Part").field(&self.to_string()).finish()
    }
}
