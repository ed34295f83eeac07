//! `mazeways generate`

use std::num::{NonZeroU64, ParseFloatError};

use mazeways::front::{GeneratorOptions, PathRange, captions};
use mazeways::{Figure, Generator, Maze, MazeKind, Notation};

use crate::args::{CoordinateArgs, one_of, parse_positive, parse_size, seed_or_new};
use crate::failure::{Outcome, say};
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  mazeways generate 21x31 --seed 1 --as hashes
  mazeways generate 12 --kind scatter --paths 10..20 --cases 50 -o tests.txt
  mazeways generate 21 --kind uniform --from random --to random --cases 1000 --distinct --as json
  mazeways generate 8 --visit-all --paths 1
  mazeways generate 20x30 --as fence --draw maze.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// 21, or 21x31 for 21 rows and 31 columns of cells; in a fence a cell is a room
    #[arg(value_parser = parse_size)]
    size: (usize, usize),
    /// The kind of maze [default: perfect; braided with --loops; scatter with --walls, --paths or --visit-all]
    #[arg(long, value_parser = one_of::<MazeKind>(KINDS))]
    kind: Option<MazeKind>,
    /// The share of walls between rooms that a braided or uniform maze loses [default: 10 if braided]
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent, conflicts_with = "walls")]
    loops: Option<f64>,
    /// The share of cells that are walls in a scatter maze [default: 30; 15 with --visit-all]
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    walls: Option<f64>,
    /// Guarantee a number of paths, bounds included: 10..20, 10.., ..20 or 15; 0 for no path
    #[arg(long, value_name = "MIN..MAX")]
    paths: Option<PathRange>,
    /// Count only paths over every open cell; with --paths 1 that makes a one-stroke puzzle
    #[arg(long)]
    visit_all: bool,
    /// The start [default: the top left cell]
    #[arg(long, value_name = "R,C|b1|random")]
    from: Option<String>,
    /// The exit [default: the bottom right cell]
    #[arg(long, value_name = "R,C|b1|random")]
    to: Option<String>,
    /// Make N mazes, each with its size above it
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    cases: Option<NonZeroU64>,
    /// Make no maze twice
    #[arg(long)]
    distinct: bool,
    /// How a maze is written
    #[arg(long = "as", visible_alias = "style", value_name = "FORM", default_value_t)]
    #[arg(value_parser = one_of::<Notation>(NOTATIONS))]
    notation: Notation,
    /// The same seed makes the same mazes [default: a new one, said on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    coordinates: CoordinateArgs,
    #[command(flatten)]
    job: JobArgs,
}

const KINDS: &[(&str, &str)] = &[
    ("perfect", "one way between any two open cells, with long corridors"),
    ("uniform", "a perfect maze, each equally likely; for data sets"),
    ("braided", "a perfect maze with some walls removed"),
    ("scatter", "walls at random"),
];

const NOTATIONS: &[(&str, &str)] = &[
    ("stars", "the size, and rows of s e . *"),
    ("letters", "rows of O W E, and then the start"),
    ("hashes", "rows of S E . #"),
    ("fence", "rooms between +---+ walls"),
    ("json", "a list of rows of S E . # strings"),
    ("numbers", "a list of rows of numbers: 1 for wall, 0 for road"),
];

impl Args {
    pub(crate) fn run(self) -> Outcome {
        self.job.run("", self.coordinates.get(), |job| {
            let seed = seed_or_new(self.seed);
            let generator = Generator::from(self.options()).coordinates(self.coordinates.get());
            let mazes = generator.budget(&job.budget).mazes(seed)?;
            for (number, maze) in (1..=self.cases.map_or(1, u64::from)).zip(mazes) {
                let maze = maze?;
                let caption = captions::generated(seed, self.cases.map(|_| number));
                job.picture.add(|| Ok((Figure::maze(&maze)?, caption)))?;
                if job.is_served() {
                    break;
                }
                self.print(maze, number, job)?;
            }
            Ok(())
        })
    }

    fn options(&self) -> GeneratorOptions {
        let Self { size, kind, loops, walls, visit_all, distinct, notation, .. } = *self;
        let (from, to) = (self.from.clone(), self.to.clone());
        let paths = self.paths.clone().unwrap_or_default();
        GeneratorOptions {
            size,
            kind,
            loops,
            walls,
            paths,
            visit_all,
            from,
            to,
            distinct,
            notation,
        }
    }

    fn print(&self, mut maze: Maze, number: u64, job: &mut Job) -> Outcome {
        let notation = self.notation;
        if notation == Notation::Numbers && (self.from.is_some() || self.to.is_some()) {
            self.say_ends(&maze, number);
            maze = Maze::corner_to_corner(maze.grid().clone());
        }
        if self.cases.is_some()
            && !matches!(notation, Notation::Stars | Notation::Json | Notation::Numbers)
        {
            job.out.line(format_args!("{} {}", self.size.0, self.size.1))?;
        }
        Ok(notation.write(&mut job.out, &maze)?)
    }

    /// Tells the ends that a list of numbers leaves out: once, unless they differ from maze to maze.
    fn say_ends(&self, maze: &Maze, number: u64) {
        let vary = [&self.from, &self.to].iter().any(|end| end.as_deref() == Some("random"));
        if vary || number == 1 {
            let [from, to] =
                [maze.start(), maze.exits()[0]].map(|end| self.coordinates.get().pair(end));
            let which = if vary { format!("maze {number}") } else { "them".into() };
            say(format_args!(
                "note: numbers mark no ends; read {which} with --from {},{} --to {},{}",
                from.0, from.1, to.0, to.1
            ));
        }
    }
}

fn parse_percent(text: &str) -> Result<f64, ParseFloatError> {
    text.trim_end_matches('%').parse()
}
