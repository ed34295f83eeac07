//! All that can be said quickly about a maze: how it was read, and what kind of maze it is.

use num_bigint::BigUint;
use serde_json::Value;

use crate::caption::counted;
use crate::error::invalid;
use crate::grid::Goal;
use crate::message::stages;
use crate::{
    Budget, Caption, Cell, Coordinates, Error, Estimate, Inspection, Paths, Reading, Result,
};

/// The text names this many cells of a list, and JSON all.
const MOST_NAMED: usize = 100;
const UNKNOWN: &str =
    "unknown: not found in a few seconds; `mazeways count --by-cell` tries for longer";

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
    selected: Paths<'a>,
    shortest_paths: Option<BigUint>,
    paths: Option<BigUint>,
    estimate: Option<Estimate>,
}

impl<'a> Report<'a> {
    /// Counting all paths can take any time, so it has a budget of its own, which should stop it
    /// after a few seconds. Where `counting` runs out and `budget` has not, that count is left out.
    pub fn new(reading: &'a Reading, budget: &Budget, counting: &Budget) -> Result<Self> {
        Self::of(reading, &reading.maze().paths().budget(budget), counting)
    }

    /// The report on some `paths` of the maze of `reading`. A shortest one and a second one are
    /// found within their own budget. All else that can take long is left unknown where `counting`
    /// runs out.
    pub fn of(reading: &'a Reading, paths: &Paths<'a>, counting: &Budget) -> Result<Self> {
        if *paths.maze != *reading.maze() {
            return invalid("the paths are those of another maze than was read");
        }
        let inspection = paths.outline()?;
        let is_unique = inspection.is_unique();
        let shortest = inspection.shortest().filter(|_| !is_unique);
        let few = shortest.is_none().then(|| BigUint::from(is_unique));
        let mut report = Self {
            reading,
            inspection,
            selected: paths.clone(),
            shortest_paths: few.clone(),
            paths: few,
            estimate: None,
        };
        let Some(shortest) = shortest else { return Ok(report) };
        let (maze, grid) = (reading.maze(), reading.maze().grid());
        let briefly = paths.clone().budget(counting);
        let is_narrowed = paths.limits_length() || paths.visits_all();
        let has_free_cells = grid.has_costs() && grid.cells().any(|cell| grid.cost(cell) == 0);
        report.shortest_paths = match shortest.whole().and_then(|whole| whole.try_into().ok()) {
            _ if maze.has_field() && !is_narrowed && !has_free_cells => {
                Some(paths.clone().shortest().count()?)
            }
            Some(length) if is_narrowed && !maze.prices_diagonals() => {
                in_reach(briefly.clone().length(length).count(), paths)?
            }
            // If the filters leave out the shortest paths of the maze, this does not tell.
            _ => in_reach(briefly.clone().shortest().count(), paths)?
                .filter(|it| *it != BigUint::ZERO),
        };
        report.paths = in_reach(briefly.count(), paths)?;
        if report.paths.is_some() {
            in_reach(report.inspection.count_cells(&briefly), paths)?;
        } else {
            // Its time has bounds of its own, and a busy machine should not take it away.
            let memory = counting.memory_limit().min(paths.budget.memory_limit());
            let unhurried = paths.clone().budget(&paths.budget.clone().memory(memory));
            report.estimate = unhurried.estimator().glance();
            report.paths = report
                .estimate
                .take_if(|it| it.exact().is_some())
                .and_then(|it| it.exact().cloned());
        }
        Ok(report)
    }

    /// The shape of the paths, which [`Figure::inspection`](crate::Figure::inspection) draws.
    pub fn inspection(&self) -> &Inspection<'a> {
        &self.inspection
    }

    /// The number of shortest paths, if it was found within its budget.
    pub fn shortest_paths(&self) -> Option<&BigUint> {
        self.shortest_paths.as_ref()
    }

    /// The number of paths, if it was found within its budget.
    pub fn paths(&self) -> Option<&BigUint> {
        self.paths.as_ref()
    }

    /// A rough number of paths, where they were not counted and that takes a second or two.
    pub fn estimate(&self) -> Option<&Estimate> {
        self.estimate.as_ref()
    }

    /// The size, the number of paths and the shortest length, in a line.
    pub fn caption(&self) -> String {
        let grid = self.reading.maze().grid();
        let paths = match (&self.paths, &self.estimate) {
            (Some(count), _) => Caption::Count(count).to_string(),
            (None, Some(estimate)) => Caption::Estimate(estimate).to_string(),
            (None, None) => "many paths".into(),
        };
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
        let starts = match maze.course.any_start {
            true => "every open cell".into(),
            false => list(reading.starts()) + several,
        };
        lines.extend([("starts", starts), ("exits", list(maze.exits()))]);
        let rules = self.rules(coordinates, &list(maze.checkpoints()));
        if !rules.is_empty() {
            let words: Vec<String> = rules.into_iter().map(|rule| rule.words).collect();
            lines.push(("rules", words.join("; ")));
        }
        lines.extend(reading.notes().iter().map(|note| ("note", note.clone())));
        let Some(shortest) = inspection.shortest() else {
            lines.extend([("paths", "0".into()), ("unique", "no: there is no path".into())]);
            return lines;
        };
        let (route, detour) = (&inspection.route, &inspection.detour);
        let unique = match (inspection.fork().map(|cells| cells.map(name)), &detour[..]) {
            (Some([fork, one, other]), _) => format!(
                "no: from {fork} a shortest path goes on to {one}, and a second path to {other}"
            ),
            (None, []) => "yes".into(),
            (None, [first, ..]) if inspection.has_other_start => format!(
                "no: a shortest path begins at {}, and a second path at {}",
                name(route[0]),
                name(*first)
            ),
            (None, [.., last]) => format!(
                "no: a shortest path ends at {}, and a second path at {}",
                name(route[route.len() - 1]),
                name(*last)
            ),
        };
        let shortest_paths = self
            .shortest_paths
            .as_ref()
            .map_or("paths not counted".into(), |it| counted(it, "path"));
        let known = |is_known, text| if is_known { text } else { UNKNOWN.into() };
        let paths = match (&self.paths, &self.estimate) {
            (Some(count), _) => count.to_string(),
            (None, Some(estimate)) => {
                format!("{estimate}; `mazeways count --estimate` comes nearer")
            }
            (None, None) => {
                "not counted in a few seconds; `mazeways count` tries for longer".into()
            }
        };
        lines.extend([
            ("shortest", format!("length {shortest}, {shortest_paths}")),
            ("paths", paths),
            ("unique", unique),
            ("must cross", known(inspection.must_cross.is_some(), list(inspection.must_cross()))),
            (
                "unused",
                known(
                    inspection.unused().is_some(),
                    counted(inspection.unused().map_or(0, Iterator::count), "open cell"),
                ),
            ),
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
            ("starts", Some(list(if maze.course.any_start { &[] } else { reading.starts() }))),
            ("exits", Some(list(maze.exits()))),
            ("notes", Some(Value::from(reading.notes()).to_string())),
            ("shortest", inspection.shortest().map(|length| length.to_string())),
            ("shortest_paths", self.shortest_paths.as_ref().map(big)),
            ("paths", self.paths.as_ref().map(big)),
            ("unique", Some(inspection.is_unique().to_string())),
            ("fork", inspection.fork().map(|cells| list(&cells))),
            ("must_cross", inspection.must_cross.is_some().then(|| list(inspection.must_cross()))),
            (
                "unused",
                inspection
                    .unused()
                    .is_some()
                    .then(|| inspection.unused().map_or(0, Iterator::count).to_string()),
            ),
        ];
        let rules = self.rules(coordinates, "");
        let has_rules = !rules.is_empty();
        let rules = object(rules.into_iter().map(|rule| (rule.key, Some(rule.value.to_string()))));
        let estimate = self
            .estimate
            .as_ref()
            .map(|estimate| ("estimate", serde_json::to_string(estimate).ok()));
        object(
            fields.into_iter().chain(estimate).chain(has_rules.then_some(("rules", Some(rules)))),
        )
    }

    /// The rules and filters that are in force. `checkpoints` names those for people.
    fn rules(&self, coordinates: Coordinates, checkpoints: &str) -> Vec<Rule> {
        let (paths, maze) = (&self.selected, self.reading.maze());
        let (grid, moves) = (maze.grid(), maze.grid().moves());
        let (least, most) = paths.lengths().into_inner();
        let pairs = maze.checkpoints().iter().map(|&cell| coordinates.pair(cell));
        let via = Value::from_iter(pairs.map(|(first, second)| vec![first, second]));
        let rule = |holds: bool, key, value: Value, words: &str| {
            holds.then(|| Rule { key, value, words: words.into() })
        };
        let switch = |holds, key, words| rule(holds, key, true.into(), words);
        let rules = [
            rule(
                !moves.is_complete(),
                "moves",
                moves.to_string().into(),
                &format!("only the moves {}", moves.order()),
            ),
            switch(grid.arrows.is_some(), "one_way", "one-way cells"),
            switch(grid.has_costs(), "costs", "costs"),
            switch(maze.course.any_start, "any_start", "any start"),
            switch(maze.course.goal == Goal::Anywhere, "any_end", "any end"),
            switch(maze.course.goal == Goal::Closed, "closed", "cycles"),
            rule(!maze.checkpoints().is_empty(), "via", via, &format!("via {checkpoints}")),
            switch(maze.course.in_order, "in_order", "in that order"),
            switch(paths.keeps_only_shortest(), "shortest", "only the shortest"),
            rule(least > 0, "length", least.into(), &format!("length {least}")),
            rule(
                most < u64::MAX && (most != least || least == 0),
                "max_length",
                most.into(),
                &format!("length at most {most}"),
            ),
            switch(paths.visits_all(), "visit_all", "over every cell"),
        ];
        rules.into_iter().flatten().collect()
    }
}

/// A rule or a filter, as JSON and people name it.
struct Rule {
    key: &'static str,
    value: Value,
    words: String,
}

/// The values are JSON already.
fn object(fields: impl Iterator<Item = (&'static str, Option<String>)>) -> String {
    let field = |(key, value): (_, Option<String>)| {
        format!("\"{key}\":{}", value.as_deref().unwrap_or("null"))
    };
    format!("{{{}}}", fields.map(field).collect::<Vec<_>>().join(","))
}

/// `None` if counting ran out or was refused, unless the budget of `paths` has run out too.
fn in_reach<T>(counted: Result<T>, paths: &Paths) -> Result<Option<T>> {
    match counted {
        Err(Error::GaveUp(_) | Error::Invalid(_)) => {
            paths.budget.check(&stages::PATHS_COUNTED, 0, None)?;
            Ok(None)
        }
        counted => counted.map(Some),
    }
}
