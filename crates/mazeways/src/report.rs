//! All that can be said quickly about a maze: how it was read, and what kind of maze it is.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::caption::counted;
use crate::error::invalid;
use crate::message::{captions, common, excerpt, joined, legends, reports, stages, verbatim};
use crate::{
    Budget, Caption, Cell, Coordinates, Error, Estimate, Format, Inspection, Length, Message,
    Paths, Reading, Result, Role,
};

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
            return invalid(reports::paths_of_another_maze());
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
        let is_narrowed = paths.limits_length() || paths.filter.visit_all;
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
        self.summary().to_string()
    }

    pub(crate) fn summary(&self) -> Message {
        let maze = self.reading.maze();
        let paths = match (&self.paths, &self.estimate) {
            (Some(count), _) => Caption::Count(count).on(maze),
            (None, Some(estimate)) => Caption::Estimate(estimate).on(maze),
            (None, None) => captions::many_paths(),
        };
        let summary = captions::summary(maze.grid().rows(), maze.grid().cols(), paths);
        let shortest = self.inspection.shortest().map(|length| length.to_string());
        shortest.into_iter().fold(summary, captions::with_shortest)
    }

    /// The facts for people to read, as a table with a line for each.
    pub fn table(&self, coordinates: Coordinates) -> Message {
        let (reading, maze) = (self.reading, self.reading.maze());
        let symbol =
            |(symbol, role)| legends::keyed(format!("`{}`", excerpt(symbol)), role_name(role));
        let symbols = Vec::from_iter(reading.symbols().map(symbol));
        let starts = match reading.starts() {
            _ if maze.has_any_start() => reports::every_open_cell(),
            starts @ [_, _, ..] => reports::from_the_first(listed(starts, coordinates)),
            starts => listed(starts, coordinates),
        };
        let rules = self.rules(coordinates).into_iter().map(|rule| rule.words);
        let rows = [
            Some(reports::form(format_name(reading.format()))),
            Some(reports::size(maze.grid().rows(), maze.grid().cols())),
            (!symbols.is_empty()).then(|| reports::symbols(joined(symbols, common::comma()))),
            Some(reports::starts(starts)),
            Some(reports::exits(listed(maze.exits(), coordinates))),
            rules.reduce(common::both).map(reports::rules),
        ];
        let rows = rows.into_iter().flatten().chain(reading.notes().iter().map(reports::note));
        joined(rows.chain(self.rows_on_paths(coordinates)), verbatim('\n'))
    }

    fn rows_on_paths(&self, coordinates: Coordinates) -> Vec<Message> {
        let (inspection, name) = (&self.inspection, |cell: Cell| coordinates.name(cell));
        let (Some(shortest), route) = (inspection.shortest(), &inspection.route) else {
            return vec![reports::paths(0), reports::unique(reports::no_path())];
        };
        let unique = match (inspection.fork().map(|cells| cells.map(name)), &inspection.detour[..])
        {
            (Some([fork, one, other]), _) => reports::forks(fork, one, other),
            (None, []) => reports::yes(),
            (None, &[first, ..]) if inspection.has_other_start => {
                reports::begin_apart(name(route[0]), name(first))
            }
            (None, &[.., last]) => reports::end_apart(name(route[route.len() - 1]), name(last)),
        };
        let paths = match (&self.paths, &self.estimate) {
            (Some(count), _) => verbatim(count),
            (None, Some(estimate)) => reports::roughly(estimate.message()),
            (None, None) => reports::not_counted(),
        };
        let so_many = self.shortest_paths.as_ref().map(|count| counted(count, captions::paths));
        let must_cross = inspection.must_cross.as_ref().map(|cells| listed(cells, coordinates));
        let unused = inspection.unused().map(|cells| reports::open_cells(cells.count()));
        vec![
            reports::shortest(
                shortest.to_string(),
                so_many.unwrap_or_else(reports::shortest_not_counted),
            ),
            reports::paths(paths),
            reports::unique(unique),
            reports::must_cross(must_cross.unwrap_or_else(reports::not_found)),
            reports::unused(unused.unwrap_or_else(reports::not_found)),
        ]
    }

    /// The facts as one JSON object. Counts are strings, since most readers would round them.
    pub fn json(&self, coordinates: Coordinates) -> String {
        let (reading, inspection, maze) = (self.reading, &self.inspection, self.reading.maze());
        let pairs = |cells: &[Cell]| cells.iter().map(|&cell| coordinates.pair(cell)).collect();
        let raw = |length: Length| RawValue::from_string(length.to_string()).ok();
        let json = Json {
            format: reading.format().to_string(),
            rows: maze.grid().rows(),
            cols: maze.grid().cols(),
            symbols: reading.symbols().map(|(symbol, role)| (symbol, role.name())).collect(),
            starts: pairs(if maze.has_any_start() { &[] } else { reading.starts() }),
            exits: pairs(maze.exits()),
            notes: reading.notes().iter().map(ToString::to_string).collect(),
            shortest: inspection.shortest().and_then(raw),
            shortest_paths: self.shortest_paths.as_ref().map(BigUint::to_string),
            paths: self.paths.as_ref().map(BigUint::to_string),
            unique: inspection.is_unique(),
            fork: inspection.fork().map(|cells| pairs(&cells)),
            must_cross: inspection.must_cross.as_deref().map(pairs),
            unused: inspection.unused().map(Iterator::count),
            estimate: self.estimate.as_ref(),
            rules: self.rules(coordinates),
        };
        serde_json::to_string(&json).expect("every key is a string")
    }

    /// The rules and filters that are in force.
    fn rules(&self, coordinates: Coordinates) -> Vec<Rule> {
        let (paths, maze) = (&self.selected, self.reading.maze());
        let (grid, moves, via) = (maze.grid(), maze.grid().moves(), maze.checkpoints());
        let (least, most) = paths.filter.lengths.clone().into_inner();
        let has_most = most < u64::MAX && (most != least || least == 0);
        let pairs = via.iter().map(|&cell| <[usize; 2]>::from(coordinates.pair(cell))).collect();
        let rule = |holds: bool, key, value, words| holds.then_some(Rule { key, value, words });
        let switch = |holds, key, words| rule(holds, key, true.into(), words);
        let only_moves = reports::only_moves(moves.order());
        let rules = [
            rule(!moves.is_complete(), "moves", moves.to_string().into(), only_moves),
            switch(grid.arrows.is_some(), "one_way", reports::one_way()),
            switch(grid.has_costs(), "costs", reports::costs()),
            switch(maze.has_any_start(), "any_start", reports::any_start()),
            switch(maze.has_any_end(), "any_end", reports::any_end()),
            switch(maze.is_closed(), "closed", reports::cycles()),
            rule(!via.is_empty(), "via", pairs, reports::via(listed(via, coordinates))),
            switch(maze.is_in_order(), "in_order", reports::in_order()),
            switch(paths.filter.shortest, "shortest", reports::only_shortest()),
            rule(least > 0, "length", least.into(), reports::length(least)),
            rule(has_most, "max_length", most.into(), reports::max_length(most)),
            switch(paths.filter.visit_all, "visit_all", reports::visit_all()),
        ];
        rules.into_iter().flatten().collect()
    }
}

/// `docs/inspect.md` describes the keys.
#[derive(Serialize)]
struct Json<'a> {
    format: String,
    rows: usize,
    cols: usize,
    symbols: BTreeMap<&'a str, &'a str>,
    starts: Vec<(usize, usize)>,
    exits: Vec<(usize, usize)>,
    notes: Vec<String>,
    /// An octile length keeps its eight decimals, which a float would not.
    shortest: Option<Box<RawValue>>,
    shortest_paths: Option<String>,
    paths: Option<String>,
    unique: bool,
    fork: Option<Vec<(usize, usize)>>,
    must_cross: Option<Vec<(usize, usize)>>,
    unused: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<&'a Estimate>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    rules: Vec<Rule>,
}

/// A rule or a filter, as JSON and people name it.
struct Rule {
    key: &'static str,
    value: Value,
    words: Message,
}

fn as_object<S: Serializer>(rules: &[Rule], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(rules.iter().map(|rule| (rule.key, &rule.value)))
}

fn listed(cells: &[Cell], coordinates: Coordinates) -> Message {
    let named = Vec::from_iter(cells.iter().take(MOST_NAMED).map(|&cell| coordinates.name(cell)));
    match cells.len() - named.len() {
        _ if cells.is_empty() => reports::none(),
        0 => verbatim(named.join(" ")),
        more => reports::and_more(named.join(" "), more),
    }
}

fn role_name(role: Role) -> Message {
    match role {
        Role::Wall => legends::wall(),
        Role::Road => legends::road(),
        Role::Start => legends::start(),
        Role::Exit => legends::exit(),
    }
}

fn format_name(format: Format) -> Message {
    match format {
        Format::Symbols => reports::rows_of_symbols(),
        Format::List => reports::list(),
        Format::Fence => reports::fence(),
        Format::MovingAi => reports::moving_ai(),
        Format::Picture => reports::picture(),
        Format::Built => reports::built(),
        Format::Stored => reports::stored(),
    }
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
