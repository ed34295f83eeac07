//! `mazeways inspect`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazeways::{BigUint, Cell, Ends, Error, Figure, Inspection, Maze, Reading};
use serde_json::Value;

use super::numbers::{self, counted};
use crate::args::{MazeArgs, NumberStyle};
use crate::failure::Outcome;
use crate::job::{Job, JobArgs};

const EXAMPLES: &str = "\
Examples:
  printf '3\\ns..\\n*..\\n..e\\n' | mazeways inspect
  mazeways inspect maze.png --draw as-read.svg";

/// How long the paths of a maze are counted, at most.
const CHEAP: Duration = Duration::from_secs(3);
/// The text names this many cells of a list, and JSON all.
const MOST_NAMED: usize = 100;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze or mazes; standard input if absent or -
    file: Option<PathBuf>,
    /// How the answer is written
    #[arg(long, value_enum, default_value_t)]
    style: NumberStyle,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    job: JobArgs,
}

struct Report<'a> {
    reading: &'a Reading,
    inspection: Inspection<'a>,
    shortest_paths: BigUint,
    paths: Option<BigUint>,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let reader = self.maze.reader(Ends::ManyStarts)?;
        self.job.run("", self.maze.coordinates.get(), |job| {
            job.each_maze(self.file.as_deref(), &reader, |reading, job| self.answer(&reading, job))
        })
    }

    fn answer(&self, reading: &Reading, job: &mut Job) -> Outcome {
        let maze = reading.maze();
        let inspection = maze.inspect(&job.budget)?;
        let (shortest_paths, paths) = match inspection.fork() {
            Some(_) => {
                (maze.paths().budget(&job.budget).shortest().count()?, count_if_cheap(maze, job)?)
            }
            None => (inspection.is_unique().into(), Some(inspection.is_unique().into())),
        };
        let report = Report { reading, inspection, shortest_paths, paths };
        job.picture.add(|| Ok((Figure::inspection(&report.inspection)?, caption(&report))))?;
        if self.style == NumberStyle::Json {
            return Ok(job.out.line(self.json(&report))?);
        }
        job.out.part();
        Ok(self
            .lines(&report)
            .iter()
            .try_for_each(|(name, value)| job.out.line(format_args!("{name:11} {value}")))?)
    }

    fn lines(&self, report: &Report) -> Vec<(&'static str, String)> {
        let (Report { reading, inspection, .. }, maze) = (report, report.reading.maze());
        let name = |cell: Cell| self.maze.coordinates.get().name(cell);
        let list = |cells: &[Cell]| {
            let named: Vec<String> =
                cells.iter().take(MOST_NAMED).map(|&cell| name(cell)).collect();
            match cells.len().saturating_sub(MOST_NAMED) {
                _ if cells.is_empty() => "none".to_owned(),
                0 => named.join(" "),
                more => format!("{} and {more} more, which --style json lists", named.join(" ")),
            }
        };
        let symbols: Vec<String> = reading
            .symbols()
            .map(|(symbol, role)| {
                format!("`{}` {}", symbol.replace(char::is_control, "?"), role.name())
            })
            .collect();
        let several =
            if reading.starts().len() > 1 { "; the paths below are from the first" } else { "" };

        let mut lines = vec![
            ("form", reading.format().to_string()),
            ("size", format!("{}x{}", maze.grid().rows(), maze.grid().cols())),
        ];
        lines.extend((!symbols.is_empty()).then(|| ("symbols", symbols.join(", "))));
        lines.extend([("starts", list(reading.starts()) + several), ("exits", list(maze.exits()))]);
        lines.extend(reading.notes().iter().map(|note| ("note", note.clone())));
        let Some(shortest) = inspection.shortest() else {
            lines.extend([("paths", "0".into()), ("unique", "no: there is no path".into())]);
            return lines;
        };
        let unique = inspection.fork().map(|cells| cells.map(name)).map_or(
            "yes".into(),
            |[fork, one, other]| {
                format!(
                    "no: from {fork} a shortest path goes on to {one}, and a second path to {other}"
                )
            },
        );
        let uncounted = "not counted in a few seconds; `mazeways count` tries for longer";
        lines.extend([
            ("shortest", format!("length {shortest}, {}", counted(&report.shortest_paths, "path"))),
            ("paths", report.paths.as_ref().map_or(uncounted.into(), BigUint::to_string)),
            ("unique", unique),
            ("must cross", list(inspection.must_cross())),
            ("unused", counted(inspection.unused().count(), "open cell")),
        ]);
        lines
    }

    fn json(&self, report: &Report) -> String {
        let (Report { reading, inspection, .. }, maze) = (report, report.reading.maze());
        let list = |cells: &[Cell]| {
            let pairs = cells.iter().map(|&cell| self.maze.coordinates.get().pair(cell));
            numbers::row(
                pairs.map(|(first, second)| Some(format!("[{first},{second}]"))),
                NumberStyle::Json,
            )
        };
        let big = |count| numbers::big(count, NumberStyle::Json);
        let fields = [
            ("format", Some(Value::from(reading.format().to_string()).to_string())),
            ("rows", Some(maze.grid().rows().to_string())),
            ("cols", Some(maze.grid().cols().to_string())),
            (
                "symbols",
                Some(
                    Value::from_iter(reading.symbols().map(|(symbol, role)| (symbol, role.name())))
                        .to_string(),
                ),
            ),
            ("starts", Some(list(reading.starts()))),
            ("exits", Some(list(maze.exits()))),
            ("notes", Some(Value::from(reading.notes()).to_string())),
            ("shortest", inspection.shortest().map(|length| length.to_string())),
            ("shortest_paths", Some(big(&report.shortest_paths))),
            ("paths", report.paths.as_ref().map(big)),
            ("unique", Some(inspection.is_unique().to_string())),
            ("fork", inspection.fork().map(|cells| list(&cells))),
            ("must_cross", Some(list(inspection.must_cross()))),
            ("unused", Some(inspection.unused().count().to_string())),
        ];
        let fields =
            fields.map(|(key, value)| format!("\"{key}\":{}", value.as_deref().unwrap_or("null")));
        format!("{{{}}}", fields.join(","))
    }
}

fn caption(report: &Report) -> String {
    let grid = report.reading.maze().grid();
    let paths = report.paths.as_ref().map_or("many paths".into(), |paths| counted(paths, "path"));
    let shortest = report.inspection.shortest().map(|length| format!(", shortest {length}"));
    format!("{}x{}, {paths}{}", grid.rows(), grid.cols(), shortest.unwrap_or_default())
}

fn count_if_cheap(maze: &Maze, job: &Job) -> Outcome<Option<BigUint>> {
    let (watch, deadline) =
        (Arc::clone(&job.watch), Instant::now() + CHEAP.min(job.watch.time_left() / 2));
    let budget = job.budget.clone().watch(move |progress| match Instant::now() < deadline {
        true => watch.observe(progress),
        false => ControlFlow::Break(()),
    });
    match maze.paths().budget(&budget).count() {
        Err(Error::GaveUp(_)) if !job.watch.is_interrupted() => Ok(None),
        counted => Ok(Some(counted?)),
    }
}
