//! Turns the input and the flags of `check` into questions for the judge.

use std::cell::OnceCell;
use std::path::Path;

use mazeways::{
    Budget, Cell, Coordinates, Ends, Error, Judge, Maze, Question, Reading, Spelling, Verdict,
};

use super::answer::Answer;
use super::kind::Kind;
use crate::args::{BoardSource, CoordinateArgs, MazeArgs, SpellingArgs, Task, parse_size};
use crate::commands::distance::Queries;
use crate::failure::{Outcome, bad};
use crate::input::{Input, unreadable};
use crate::job::Job;

pub(super) struct Case<'a> {
    kind: &'a Kind,
    source: Source,
    budget: Budget,
    /// Knows the symbols of the input, once that is read.
    judge: Judge,
}

enum Source {
    Mazes { input: Input, flags: Box<MazeArgs>, queries: Option<Queries> },
    Boards(BoardSource),
}

/// One maze or board, as it was read.
#[derive(PartialEq)]
pub(super) enum Subject {
    Maze { maze: Maze, starts: Vec<Cell>, pairs: Option<Vec<(Cell, Cell)>> },
    Board(Task),
}

impl<'a> Case<'a> {
    pub(super) fn load(kind: &'a Kind, path: Option<&Path>, job: &Job) -> Outcome<Self> {
        let load = || job.load(path);
        let mazes = |flags: MazeArgs, queries| {
            Outcome::Ok(Source::Mazes {
                input: flags.input(path, job)?,
                flags: flags.into(),
                queries,
            })
        };
        let source = match kind {
            Kind::Paths { flags, .. } => mazes(flags.maze.clone(), None)?,
            Kind::Route { flags, .. } => mazes(flags.maze.clone(), None)?,
            Kind::Count { flags, .. } => mazes(flags.maze.clone(), None)?,
            Kind::Distance { flags, .. } => mazes(flags.maze(), Some(flags.queries(job)?))?,
            Kind::Tour { flags, .. } => {
                Source::Boards(match parse_size(&path.unwrap_or(Path::new("")).to_string_lossy()) {
                    _ if flags.board.is_some() => BoardSource::File(load()?),
                    Ok(size) => BoardSource::Size(size),
                    Err(_) => flags.knight.source(load()?),
                })
            }
        };
        Ok(Self { kind, source, budget: job.budget.clone(), judge: Judge::new() })
    }

    /// Reads the input for the first time, and says its notes.
    pub(super) fn read(&mut self, coordinates: CoordinateArgs) -> Outcome<Vec<Subject>> {
        let mut judge = Judge::new();
        let subjects = self.subjects(coordinates, &mut |reading| {
            judge = std::mem::take(&mut judge).symbols_of(reading)
        })?;
        self.judge = judge;
        self.hush();
        Ok(subjects)
    }

    /// Keeps the notes on the input from being said again.
    fn hush(&mut self) {
        if let Source::Mazes { input, .. }
        | Source::Boards(BoardSource::File(input) | BoardSource::Classroom(input)) =
            &mut self.source
        {
            input.is_quiet = true;
        }
    }

    /// `None` where the answer has no cells.
    fn spelling(&self) -> Option<&SpellingArgs> {
        match self.kind {
            Kind::Paths { flags, .. } => Some(&flags.spelling),
            Kind::Route { flags, .. } => Some(&flags.spelling),
            Kind::Tour { flags, .. } if !flags.count => Some(&flags.spelling),
            _ => None,
        }
    }

    fn subjects(
        &self,
        coordinates: CoordinateArgs,
        each: &mut dyn FnMut(&Reading),
    ) -> Outcome<Vec<Subject>> {
        let mut subjects = Vec::new();
        match (&self.source, self.kind) {
            (Source::Mazes { input, flags, queries }, kind) => {
                let mut flags = flags.clone();
                flags.coordinates = coordinates;
                let all = matches!(kind, Kind::Distance { flags, .. } if flags.all);
                let reader = queries
                    .as_ref()
                    .map_or_else(
                        || flags.reader(Ends::OneStart),
                        |queries| queries.reader(&flags, all, &self.budget),
                    )?
                    .budget(&self.budget);
                for maze in input.mazes(&reader) {
                    let (_, reading) = maze?;
                    each(&reading);
                    let pairs = queries
                        .as_ref()
                        .map_or(Ok(None), |queries| queries.pairs(&reader, reading.maze()))?;
                    subjects.push(Subject::Maze {
                        starts: match kind {
                            Kind::Distance { flags, .. } if all => {
                                flags.field_starts(&reading).unwrap_or_default().to_vec()
                            }
                            _ => reading.starts().to_vec(),
                        },
                        maze: reading.into_maze(),
                        pairs,
                    });
                }
            }
            (Source::Boards(source), Kind::Tour { flags, .. }) => {
                let mut knight = flags.knight.clone();
                knight.coordinates = coordinates;
                if !flags.count
                    && flags.listed().is_none()
                    && !matches!(source, BoardSource::Classroom(_))
                {
                    knight.from.get_or_insert_with(|| "any".into());
                }
                knight.each_task(source, &self.budget, |task| {
                    subjects.push(Subject::Board(task));
                    Ok(())
                })?;
            }
            (Source::Boards(_), _) => {}
        }
        Ok(subjects)
    }

    /// `renumbered` keeps the input under other coordinates, should the search for a hint ask.
    pub(super) fn verdict<'s>(
        &self,
        subjects: &'s [Subject],
        renumbered: &'s [OnceCell<Vec<Subject>>],
        answer: &mut Answer,
    ) -> Outcome<Verdict<'s>> {
        let questions = |subjects: &'s [Subject]| -> Vec<_> {
            subjects.iter().filter_map(|subject| self.question(subject)).collect()
        };
        let mut places = renumbered.iter();
        let reread = |coordinates: Coordinates| {
            let other = self.subjects(flags_of(coordinates), &mut |_| {}).ok()?;
            // Most inputs name no cell, and need not be held twice.
            let kept =
                if other == subjects { subjects } else { places.next()?.get_or_init(|| other) };
            Some(questions(kept))
        };
        let verdict = self.judge()?.check_and_hint_rereading(&questions(subjects), answer, reread);
        verdict.map_err(|error| match error {
            Error::Io(error) => unreadable(&answer.name, &error),
            other => other.into(),
        })
    }

    fn judge(&self) -> Outcome<Judge> {
        let encoding = match (&self.source, self.kind) {
            (Source::Mazes { flags, .. }, _) => flags.text.encoding()?,
            (_, Kind::Tour { flags, .. }) => flags.knight.text.encoding()?,
            _ => Default::default(),
        };
        let mut judge = self.judge.clone().budget(&self.budget).encoding(encoding);
        match self.kind {
            Kind::Paths { flags, any_order, .. } => {
                judge = judge.skip(flags.skip.clone()).limit(flags.limit.unwrap_or(u64::MAX));
                if *any_order {
                    judge = judge.any_order();
                }
            }
            Kind::Count { flags, .. } => {
                if let Some(modulus) = flags.modulo {
                    judge = judge.modulo(modulus);
                }
            }
            Kind::Tour { flags, .. } => {
                if flags.knight.order.is_some() && !flags.count && flags.listed().is_none() {
                    return bad(
                        "--order has no effect where any tour is right\nhelp: add --first or --all",
                    );
                }
                judge = judge.limit(flags.listed().unwrap_or(u64::MAX));
                if let Some(modulus) = flags.modulo {
                    judge = judge.modulo(modulus);
                }
            }
            Kind::Distance { flags, .. } => {
                judge = judge.if_none(flags.if_none.as_deref().unwrap_or(""))
            }
            Kind::Route { .. } => {}
        }
        let coordinates = self.kind.common().1.get();
        Ok(match self.spelling() {
            Some(flags) => judge
                .spelling(&flags.options().for_judging(coordinates)?)
                .if_none(&flags.none().unwrap_or_default()),
            None => judge.spelling(&Spelling::default().coordinates(coordinates)),
        })
    }

    fn question<'s>(&self, subject: &'s Subject) -> Option<Question<'s>> {
        Some(match (self.kind, subject) {
            (Kind::Paths { flags, .. }, Subject::Maze { maze, .. }) => {
                Question::Paths(flags.filter.paths(maze, &self.budget))
            }
            (Kind::Route { flags, any, .. }, Subject::Maze { maze, .. }) => {
                let paths = flags.filter.paths(maze, &self.budget);
                match (flags.longest, any) {
                    (true, _) => Question::LongestOf(paths),
                    (_, true) => Question::AnyOf(paths),
                    _ => Question::ShortestOf(paths),
                }
            }
            (Kind::Count { flags, .. }, Subject::Maze { maze, .. }) => {
                let paths = flags.filter.paths(maze, &self.budget);
                match (flags.by_length, flags.by_cell) {
                    (true, _) => Question::CountByLength(paths),
                    (_, true) => Question::CountByCell(paths),
                    _ => Question::Count(paths),
                }
            }
            (Kind::Distance { flags, .. }, Subject::Maze { maze, starts, pairs }) => match pairs {
                Some(pairs) => Question::DistancesBetween(maze, pairs),
                None if flags.all && starts.is_empty() => Question::DistanceField(maze),
                None if flags.all => Question::DistanceFieldFrom(maze, starts),
                None => Question::Distances(maze, starts),
            },
            (Kind::Tour { flags, .. }, Subject::Board(task)) => {
                let tours = flags.knight.tours(task, &self.budget);
                match (flags.count, flags.listed()) {
                    (true, _) => Question::TourCount(tours),
                    (_, Some(_)) => Question::Tours(tours),
                    _ => Question::Tour(tours),
                }
            }
            _ => return None,
        })
    }
}

/// The flags that stand for `coordinates`.
fn flags_of(coordinates: Coordinates) -> CoordinateArgs {
    CoordinateArgs {
        base: (coordinates == coordinates.one_based(true)).into(),
        xy: coordinates == coordinates.column_first(true),
    }
}
