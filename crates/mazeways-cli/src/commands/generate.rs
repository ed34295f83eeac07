//! `mazeways generate`

use std::num::NonZeroU64;

use mazeways::{BigUint, Caption, Coordinates, Error, Figure, GaveUp, Generator, Maze, Notation};

use crate::args::{one_of, parse_positive, parse_size, seed_or_new};
use crate::failure::{Failure, Outcome, bad};
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  mazeways generate 21x31 --seed 1 --as hashes
  mazeways generate 12 --kind scatter --paths 10..20 --cases 50 -o tests.txt
  mazeways generate 20x30 --as fence --draw maze.svg";

type PathRange = (BigUint, Option<BigUint>);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// 21, or 21x31 for 21 rows and 31 columns of cells; in a fence a cell is a room
    #[arg(value_parser = parse_size)]
    size: (usize, usize),
    /// The kind of maze [default: perfect; braided with --loops; scatter with --walls or --paths]
    #[arg(long, value_enum)]
    kind: Option<Kind>,
    /// The share of walls between rooms that a braided maze loses [default: 10]
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent, conflicts_with = "walls")]
    loops: Option<f64>,
    /// The share of cells that are walls in a scatter maze [default: 30]
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    walls: Option<f64>,
    /// Guarantee a number of paths, bounds included: 10..20, 10.., ..20 or 15
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_range)]
    paths: Option<PathRange>,
    /// Make N mazes, each with its size above it
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    cases: Option<NonZeroU64>,
    /// How a maze is written
    #[arg(long = "as", visible_alias = "style", value_name = "FORM", default_value_t)]
    #[arg(value_parser = one_of::<Notation>(NOTATIONS))]
    notation: Notation,
    /// The same seed makes the same mazes [default: a new one, said on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    job: JobArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// one way between any two open cells
    Perfect,
    /// a perfect maze with some walls removed
    Braided,
    /// walls at random
    Scatter,
}

const NOTATIONS: &[(&str, &str)] = &[
    ("stars", "the size, and rows of s e . *"),
    ("letters", "rows of O W E, and then the start"),
    ("hashes", "rows of S E . #"),
    ("fence", "rooms between +---+ walls"),
    ("json", "a list of rows of S E . # strings"),
];

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let (generator, kind) = self.generator()?;
        self.job.run("", Coordinates::default(), |job| {
            let seed = seed_or_new(self.seed);
            let mazes = generator.budget(&job.budget).mazes(seed)?;
            for (number, maze) in (1..=self.cases.map_or(1, u64::from)).zip(mazes) {
                let maze = maze.map_err(|error| explain(error, kind))?;
                let caption = Caption::Generated(seed, self.cases.map(|_| number));
                job.picture.add(|| Ok((Figure::maze(&maze)?, caption)))?;
                if job.is_served() {
                    break;
                }
                self.print(&maze, job)?;
            }
            Ok(())
        })
    }

    fn generator(&self) -> Outcome<(Generator, Kind)> {
        let needs_loops = self.paths.as_ref().is_some_and(|(fewest, _)| *fewest > 1u8.into());
        let kind = self.kind.unwrap_or(match (self.loops, self.walls) {
            (_, Some(_)) => Kind::Scatter,
            (None, _) if !needs_loops => Kind::Perfect,
            (None, _) if self.notation != Notation::Fence => Kind::Scatter,
            _ => Kind::Braided,
        });
        let (rows, cols) = self.size;
        let generator = match (kind, self.loops, self.walls) {
            (Kind::Perfect, None, None) => Generator::perfect(rows, cols),
            (Kind::Braided, loops, None) => Generator::braided(rows, cols, loops),
            (Kind::Scatter, None, walls) => Generator::scatter(rows, cols, walls),
            _ => return bad("--loops is for --kind braided, and --walls for --kind scatter"),
        };
        let (fewest, most) = self.paths.clone().unwrap_or_default();
        let mut generator = generator.min_paths(fewest);
        if let Some(most) = most {
            generator = generator.max_paths(most);
        }
        Ok((if self.notation == Notation::Fence { generator.fenced() } else { generator }, kind))
    }

    fn print(&self, maze: &Maze, job: &mut Job) -> Outcome {
        let notation = self.notation;
        if self.cases.is_some() && !matches!(notation, Notation::Stars | Notation::Json) {
            job.out.line(format_args!("{} {}", self.size.0, self.size.1))?;
        }
        Ok(notation.write(&mut job.out, maze)?)
    }
}

fn explain(error: Error, kind: Kind) -> Failure {
    let Error::GaveUp(why @ GaveUp::NoSuchMaze { tries, .. }) = error else { return error.into() };
    let remedy = match kind {
        _ if tries == 0 => "the start and the exit are always connected, so there is a path",
        Kind::Perfect => "a perfect maze has one path; give --kind braided or --kind scatter",
        Kind::Braided => "widen --paths, or try another size, other --loops, or --kind scatter",
        Kind::Scatter => "widen --paths, or try another size or other --walls",
    };
    Failure::Explained(format!("{why}\nhelp: {remedy}"))
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("expected a number from 0 to 100")
}

fn parse_range(text: &str) -> Result<PathRange, &'static str> {
    let bound = |digits: &str| match digits.trim() {
        "" => Ok(None),
        digits => digits.parse().map(Some).map_err(|_| "expected 10..20, 10.., ..20 or 15"),
    };
    let (fewest, most) = text.split_once("..").unwrap_or((text, text));
    Ok((bound(fewest)?.unwrap_or_default(), bound(most)?))
}
