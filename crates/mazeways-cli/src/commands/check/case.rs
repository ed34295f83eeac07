//! Turns the input and the flags of `check` into questions for the judge.

use std::path::Path;

use mazeways::{Budget, Cell, Ends, Error, Judge, Maze, Question, Verdict};

use super::Kind;
use super::answer::Answer;
use crate::args::{
    BoardSource, CoordinateArgs, MazeArgs, SpellingArgs, Task, UnitName, parse_size,
};
use crate::commands::distance::Queries;
use crate::failure::Outcome;
use crate::input::{Input, unreadable};

pub(super) struct Case<'a> {
    kind: &'a Kind,
    source: Source,
    budget: Budget,
}

enum Source {
    Mazes { input: Input, flags: Box<MazeArgs>, queries: Option<Queries> },
    Boards(BoardSource),
}

/// The flags that a hint may change.
#[derive(Clone, PartialEq)]
pub(super) struct Convention {
    pub(super) input: CoordinateArgs,
    pub(super) answer: CoordinateArgs,
    pub(super) unit: UnitName,
    pub(super) order: Option<String>,
    pub(super) any_order: bool,
}

/// One maze or board, as it was read.
#[derive(PartialEq)]
pub(super) enum Subject {
    Maze { maze: Maze, starts: Vec<Cell>, pairs: Option<Vec<(Cell, Cell)>> },
    Board(Task),
}

impl<'a> Case<'a> {
    pub(super) fn load(kind: &'a Kind, path: &Path, budget: Budget) -> Outcome<Self> {
        let load = || Input::load(Some(path));
        let mazes = |flags: MazeArgs, queries| {
            Outcome::Ok(Source::Mazes { input: load()?, flags: flags.into(), queries })
        };
        let source = match kind {
            Kind::Paths { flags, .. } => mazes(flags.maze.clone(), None)?,
            Kind::Route { flags, .. } => mazes(flags.maze.clone(), None)?,
            Kind::Count { flags, .. } => mazes(flags.maze.clone(), None)?,
            Kind::Distance { flags, .. } => mazes(flags.maze(), Some(flags.queries()?))?,
            Kind::Tour { flags, .. } => Source::Boards(match parse_size(&path.to_string_lossy()) {
                _ if flags.board.is_some() => BoardSource::File(load()?),
                Ok(size) => BoardSource::Size(size),
                Err(_) => flags.knight.source(load()?),
            }),
        };
        Ok(Self { kind, source, budget })
    }

    /// Keeps the notes on the input from being said again.
    pub(super) fn hush(&mut self) {
        if let Source::Mazes { input, .. }
        | Source::Boards(BoardSource::File(input) | BoardSource::Classroom(input)) =
            &mut self.source
        {
            input.is_quiet = true;
        }
    }

    pub(super) fn given(&self) -> Convention {
        let (unit, order) = match &self.source {
            Source::Mazes { flags, .. } => (flags.unit, flags.order.clone()),
            Source::Boards(_) => (None, None),
        };
        let (coordinates, any_order) =
            (self.kind.common().1, matches!(self.kind, Kind::Paths { any_order: true, .. }));
        Convention {
            input: coordinates,
            answer: coordinates,
            unit: unit.unwrap_or(UnitName::Cells),
            order,
            any_order,
        }
    }

    pub(super) fn is_listing(&self) -> bool {
        matches!(self.kind, Kind::Paths { .. })
    }

    /// Whether the question or its answer has a length in it.
    pub(super) fn has_lengths(&self) -> bool {
        match self.kind {
            Kind::Paths { flags, .. } => flags.filter.has_length(),
            Kind::Count { flags, .. } => flags.by_length || flags.filter.has_length(),
            Kind::Distance { .. } => true,
            Kind::Route { .. } | Kind::Tour { .. } => false,
        }
    }

    /// `None` where the answer has no cells.
    pub(super) fn spelling(&self) -> Option<&SpellingArgs> {
        match self.kind {
            Kind::Paths { flags, .. } => Some(&flags.spelling),
            Kind::Route { flags, .. } => Some(&flags.spelling),
            Kind::Tour { flags, .. } if !flags.count => Some(&flags.spelling),
            _ => None,
        }
    }

    pub(super) fn subjects(&self, convention: &Convention) -> Outcome<Vec<Subject>> {
        let mut subjects = Vec::new();
        match (&self.source, self.kind) {
            (Source::Mazes { input, flags, queries }, kind) => {
                let mut flags = flags.clone();
                (flags.coordinates, flags.unit, flags.order) =
                    (convention.input, Some(convention.unit), convention.order.clone());
                let all = matches!(kind, Kind::Distance { flags, .. } if flags.all);
                let reader = queries.as_ref().map_or_else(
                    || flags.reader(Ends::OneStart),
                    |queries| queries.reader(&flags, all),
                )?;
                for maze in input.mazes(&reader) {
                    let (_, reading) = maze?;
                    let pairs = queries
                        .as_ref()
                        .map_or(Ok(None), |queries| queries.pairs(&reader, reading.maze()))?;
                    subjects.push(Subject::Maze {
                        starts: reading.starts().to_vec(),
                        maze: reading.into_maze(),
                        pairs,
                    });
                }
            }
            (Source::Boards(source), Kind::Tour { flags, .. }) => {
                let mut knight = flags.knight.clone();
                knight.coordinates = convention.input;
                if !flags.count
                    && flags.listed().is_none()
                    && !matches!(source, BoardSource::Classroom(_))
                {
                    knight.from.get_or_insert_with(|| "any".into());
                }
                knight.each_task(source, |task| {
                    subjects.push(Subject::Board(task));
                    Ok(())
                })?;
            }
            (Source::Boards(_), _) => {}
        }
        Ok(subjects)
    }

    pub(super) fn judge<'s>(
        &self,
        subjects: &'s [Subject],
        convention: &Convention,
        answer: &mut Answer,
    ) -> Outcome<Verdict<'s>> {
        let mut judge = match self.kind {
            Kind::Paths { flags, .. } => {
                flags.limit.into_iter().fold(Judge::new().skip(flags.skip.clone()), Judge::limit)
            }
            Kind::Count { flags, .. } => flags.modulo.into_iter().fold(Judge::new(), Judge::modulo),
            Kind::Tour { flags, .. } => flags.listed().into_iter().fold(Judge::new(), Judge::limit),
            Kind::Route { .. } | Kind::Distance { .. } => Judge::new(),
        };
        let coordinates = convention.answer.get();
        judge = match self.spelling() {
            Some(flags) => {
                judge.spelling(&flags.get(coordinates)?).if_none(&flags.none().unwrap_or_default())
            }
            None => judge.spelling(&mazeways::Spelling::default().coordinates(coordinates)),
        };
        let judge =
            if convention.any_order { judge.any_order() } else { judge }.budget(&self.budget);
        let questions: Vec<_> =
            subjects.iter().filter_map(|subject| self.question(subject)).collect();
        let verdict =
            answer.rewind().map_err(Error::from).and_then(|()| judge.check(&questions, answer));
        verdict.map_err(|error| match error {
            Error::Io(error) => unreadable(&answer.name, &error),
            other => other.into(),
        })
    }

    fn question<'s>(&self, subject: &'s Subject) -> Option<Question<'s>> {
        Some(match (self.kind, subject) {
            (Kind::Paths { flags, .. }, Subject::Maze { maze, .. }) => {
                Question::Paths(flags.filter.paths(maze, &self.budget))
            }
            (Kind::Route { flags, .. }, Subject::Maze { maze, .. }) if flags.longest => {
                Question::LongestRoute(maze)
            }
            (Kind::Route { .. }, Subject::Maze { maze, .. }) => Question::Route(maze),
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
                None if flags.all => Question::DistanceField(maze),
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
