//! All that can be said quickly about a maze: how it was read, and what kind of maze it is.

use num_bigint::BigUint;
use serde_json::Value;

use crate::caption::counted;
use crate::{Budget, Cell, Coordinates, Error, Inspection, Reading, Result};

/// The text names this many cells of a list, and JSON all.
const MOST_NAMED: usize = 100;

/// A maze's [`Reading`] and [`Inspection`], with those counts that are cheap.
///
/// ```
/// use mazeways::{Budget, Reader, Report};
///
/// let reading = Reader::new().read(b"s..\n*..\n..e").next().expect("there is a maze")?;
/// let report = Report::new(&reading, &Budget::new(), &Budget::new())?;
/// assert_eq!(report.caption(), "3x3, 4 paths, shortest 5");
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report<'a> {
    reading: &'a Reading,
    inspection: Inspection<'a>,
    shortest_paths: BigUint,
    paths: Option<BigUint>,
}

impl<'a> Report<'a> {
    /// Counting all paths can take any time, so it has a budget of its own, which should stop it
    /// after a few seconds. Where `counting` runs out and `budget` has not, that count is left out.
    pub fn new(reading: &'a Reading, budget: &Budget, counting: &Budget) -> Result<Self> {
        let maze = reading.maze();
        let inspection = maze.inspect(budget)?;
        if inspection.fork().is_none() {
            let paths = BigUint::from(inspection.is_unique());
            return Ok(Self {
                reading,
                inspection,
                shortest_paths: paths.clone(),
                paths: Some(paths),
            });
        }
        let shortest_paths = maze.paths().budget(budget).shortest().count()?;
        let paths = match maze.paths().budget(counting).count() {
            Err(Error::GaveUp(_)) => {
                budget.check("paths counted", 0, None)?;
                None
            }
            counted => Some(counted?),
        };
        Ok(Self { reading, inspection, shortest_paths, paths })
    }

    /// The shape of the paths, which [`Figure::inspection`](crate::Figure::inspection) draws.
    pub fn inspection(&self) -> &Inspection<'a> {
        &self.inspection
    }

    /// The number of shortest paths.
    pub fn shortest_paths(&self) -> &BigUint {
        &self.shortest_paths
    }

    /// The number of paths, if it was found within its budget.
    pub fn paths(&self) -> Option<&BigUint> {
        self.paths.as_ref()
    }

    /// The size, the number of paths and the shortest length, in a line.
    pub fn caption(&self) -> String {
        let grid = self.reading.maze().grid();
        let paths = self.paths.as_ref().map_or("many paths".into(), |paths| counted(paths, "path"));
        let shortest = self.inspection.shortest().map(|length| format!(", shortest {length}"));
        format!("{}x{}, {paths}{}", grid.rows(), grid.cols(), shortest.unwrap_or_default())
    }

    /// The facts for people to read, each after its name. They are the rows of a table.
    pub fn lines(&self, coordinates: Coordinates) -> Vec<(&'static str, String)> {
        let Self { reading, inspection, .. } = self;
        let maze = reading.maze();
        let name = |cell: Cell| coordinates.name(cell);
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
        if !symbols.is_empty() {
            lines.push(("symbols", symbols.join(", ")));
        }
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
            ("shortest", format!("length {shortest}, {}", counted(&self.shortest_paths, "path"))),
            ("paths", self.paths.as_ref().map_or(uncounted.into(), BigUint::to_string)),
            ("unique", unique),
            ("must cross", list(inspection.must_cross())),
            ("unused", counted(inspection.unused().count(), "open cell")),
        ]);
        lines
    }

    /// The facts as one JSON object. Counts are strings, since most readers would round them.
    pub fn json(&self, coordinates: Coordinates) -> String {
        let Self { reading, inspection, .. } = self;
        let maze = reading.maze();
        let list = |cells: &[Cell]| {
            let pairs = cells.iter().map(|&cell| coordinates.pair(cell));
            let pairs: Vec<String> =
                pairs.map(|(first, second)| format!("[{first},{second}]")).collect();
            format!("[{}]", pairs.join(","))
        };
        let big = |count: &BigUint| format!("\"{count}\"");
        // Written by hand to keep this order, and the eight decimals of an octile length.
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
            ("shortest_paths", Some(big(&self.shortest_paths))),
            ("paths", self.paths.as_ref().map(big)),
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
