//! Turns the input and the flags of `check` into questions for the judge.

use std::cell::OnceCell;
use std::path::Path;

use mazeways::front::{JudgeOptions, check_rereading};
use mazeways::{
    Budget, Cell, Coordinates, Ends, Error, Judge, Maze, Question, Reading, Spelling, Verdict,
};

use super::answer::Answer;
use super::kind::Kind;
use crate::args::{BoardSource, CoordinateArgs, MazeArgs, Task, parse_size};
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
        let options = self.kind.options();
        let questions = |subjects: &'s [Subject]| -> Vec<_> {
            subjects.iter().filter_map(|subject| self.question(&options, subject)).collect()
        };
        let mut places = renumbered.iter();
        let reread = |coordinates: Coordinates| {
            let other = self.subjects(flags_of(coordinates), &mut |_| {}).ok()?;
            // Most inputs name no cell, and need not be held twice.
            let kept =
                if other == subjects { subjects } else { places.next()?.get_or_init(|| other) };
            Some(questions(kept))
        };
        let verdict =
            check_rereading(&options.judge(self.judge()?), &questions(subjects), answer, reread);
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
        if let Kind::Tour { flags, .. } = self.kind
            && flags.knight.order.is_some()
            && !flags.count
            && flags.listed().is_none()
        {
            return bad(
                "--order has no effect where any tour is right\nhelp: add --first or --all",
            );
        }
        let coordinates = self.kind.common().1.get();
        let spelling = match self.kind.spelling() {
            Some(flags) => flags.options().for_judging(coordinates)?,
            None => Spelling::default().coordinates(coordinates),
        };
        Ok(self.judge.clone().budget(&self.budget).encoding(encoding).spelling(&spelling))
    }

    fn question<'s>(&self, options: &JudgeOptions, subject: &'s Subject) -> Option<Question<'s>> {
        match (self.kind, subject) {
            (kind, Subject::Maze { maze, starts, pairs }) => {
                let paths = match kind {
                    Kind::Paths { flags, .. } => flags.filter.paths(maze, &self.budget),
                    Kind::Route { flags, .. } => flags.filter.paths(maze, &self.budget),
                    Kind::Count { flags, .. } => flags.filter.paths(maze, &self.budget),
                    _ => maze.paths(),
                };
                Some(options.about_maze(maze, paths, starts, pairs.as_deref()))
            }
            (Kind::Tour { flags, .. }, Subject::Board(task)) => {
                options.about_board(flags.knight.tours(task, &self.budget)).ok()
            }
            _ => None,
        }
    }
}

/// The flags that stand for `coordinates`.
fn flags_of(coordinates: Coordinates) -> CoordinateArgs {
    CoordinateArgs {
        base: (coordinates == coordinates.one_based(true)).into(),
        xy: coordinates == coordinates.column_first(true),
    }
}
