//! Turns the input and the flags of `check` into questions for the judge.

use std::path::Path;

use mazeways::front::{JudgeOptions, ReadOptions, parse_size};
use mazeways::{Budget, Cell, Coordinates, Ends, Maze, Question, Reading};

use super::kind::Kind;
use crate::args::{BoardSource, PathArgs, Task};
use crate::commands::distance::{self, Queries};
use crate::commands::tour;
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::Job;

/// The input, with the flags that say what is asked of it.
pub(super) enum Case<'a> {
    Paths(Input, &'a PathArgs),
    Lengths(Input, Queries, &'a distance::Flags),
    Tours(BoardSource, &'a tour::Flags),
}

/// One maze or board, as it was read.
#[derive(PartialEq)]
pub(super) enum Subject {
    Maze { maze: Maze, starts: Vec<Cell>, pairs: Option<Vec<(Cell, Cell)>> },
    Board(Task),
}

impl<'a> Case<'a> {
    pub(super) fn load(kind: &'a Kind, path: Option<&Path>, job: &Job) -> Outcome<Self> {
        let paths = |flags: &'a PathArgs| Ok(Self::Paths(flags.maze.input(path, job)?, flags));
        match kind {
            Kind::Paths { flags, .. } => paths(&flags.paths),
            Kind::Route { flags, .. } => paths(&flags.paths),
            Kind::Count { flags, .. } => paths(&flags.paths),
            Kind::Distance { flags, .. } => {
                Ok(Self::Lengths(flags.maze.input(path, job)?, flags.queries(job)?, flags))
            }
            Kind::Tour { flags, .. } => {
                flags.require_use_of_order()?;
                let source = match path.map(|path| parse_size(&path.to_string_lossy())) {
                    _ if flags.board.is_some() => BoardSource::File(job.load(path)?),
                    Some(Ok(size)) => BoardSource::Size(size),
                    _ => flags.knight.source(job.load(path)?)?,
                };
                Ok(Self::Tours(source, flags))
            }
        }
    }

    /// Reads the input under `coordinates`, and shows `each` reading of a maze.
    pub(super) fn subjects(
        &self,
        coordinates: Coordinates,
        budget: &Budget,
        each: &mut dyn FnMut(&Reading),
    ) -> Outcome<Vec<Subject>> {
        let renumbered = |options: &ReadOptions| ReadOptions {
            base: (coordinates == coordinates.one_based(true)).into(),
            xy: coordinates == coordinates.column_first(true),
            ..options.clone()
        };
        let mut subjects = Vec::new();
        let (input, reader) = match self {
            Self::Paths(input, flags) => {
                let reader = renumbered(&flags.maze.read.options).reader()?;
                (input, reader.ends(Ends::OneStart).budget(budget))
            }
            Self::Lengths(input, queries, flags) => {
                (input, flags.reader(renumbered(&flags.maze.read.options), queries, budget)?)
            }
            Self::Tours(source, flags) => {
                let mut knight = flags.knight.clone();
                knight.read.options = renumbered(&knight.read.options);
                if flags.takes_any() && !matches!(source, BoardSource::Classroom(_)) {
                    knight.from.get_or_insert_with(|| "any".into());
                }
                knight.each_task(source, budget, &mut |task| {
                    subjects.push(Subject::Board(task));
                    Ok(())
                })?;
                return Ok(subjects);
            }
        };
        for maze in input.mazes(&reader) {
            let (_, reading) = maze?;
            each(&reading);
            let (starts, pairs) = match self {
                Self::Lengths(_, queries, flags) => {
                    let read = |file| flags.pairs.read(file, &reader, reading.maze());
                    (flags.starts(&reading).to_vec(), queries.pairs.as_ref().map(read).transpose()?)
                }
                _ => Default::default(),
            };
            subjects.push(Subject::Maze { maze: reading.into_maze(), starts, pairs });
        }
        Ok(subjects)
    }

    pub(super) fn questions<'s>(
        &self,
        subjects: &'s [Subject],
        options: &JudgeOptions,
        budget: &Budget,
    ) -> Vec<Question<'s>> {
        let question = |subject: &'s Subject| match (self, subject) {
            (Self::Paths(_, flags), Subject::Maze { maze, .. }) => {
                Some(options.about_maze(maze, flags.of(maze, budget), &[], None))
            }
            (_, Subject::Maze { maze, starts, pairs }) => {
                Some(options.about_maze(maze, maze.paths(), starts, pairs.as_deref()))
            }
            (Self::Tours(_, flags), Subject::Board(task)) => {
                options.about_board(flags.knight.tours(task, budget)).ok()
            }
            _ => None,
        };
        subjects.iter().filter_map(question).collect()
    }
}
