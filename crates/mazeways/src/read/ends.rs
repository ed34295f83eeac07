//! Settles the starts and exits: the caller's, else the input's, else assumed ones.

use super::alphabet::Role;
use super::gaps;
use super::place::Place;
use super::reader::{Ends, Reader};
use super::reading::{Draft, Format, Reading};
use crate::error::{InputError, Result, invalid};
use crate::grid::{Cell, Goal, Grid, Maze, MoveKind};
use crate::message::excerpt;

pub(super) fn settle(mut draft: Draft, reader: &Reader, text: &str) -> Result<Reading> {
    if let Some((at, fault)) = draft.remarks.doubt {
        return Err(fault.at(text, at).into());
    }
    let course = draft.course.under(reader, draft.grid.size())?;
    let needs_start = reader.ends.has_start() && !course.any_start;
    let is_about_exits = reader.ends.has_exit();
    let needs_exit = is_about_exits && course.goal == Goal::Exits;
    // A stored maze says all there is to say: if it has no exit, that is meant.
    let must_find_exit = needs_exit
        && !matches!(draft.format, Format::Stored | Format::Built)
        && (reader.ends != Ends::ExitsOnly || draft.starts.is_empty());
    let (grid, remarks) = (draft.grid, &mut draft.remarks);
    let one_kind = |role| require_one_kind(&draft.symbols, role, reader, text, draft.at);
    let name = |cell| reader.coordinates.name(cell);
    let placed = |fault: InputError, at| match at {
        Some(at) => fault.at(text, at),
        None => fault,
    };
    let gaps =
        draft.gaps.filter(|_| draft.starts.is_empty() && draft.exits.is_empty() && is_about_exits);

    let mut exits = given(&reader.exits, &grid, reader)?;
    if exits.is_empty() && !reader.border_exits {
        exits = draft.exits;
        needs_exit.then_some(Role::Exit).map_or(Ok(()), one_kind)?;
        if let Some(&(_, at)) = draft.starts.first().filter(|_| exits.is_empty() && must_find_exit)
        {
            return Err(placed(crate::message::reading::start_without_exit().into(), at).into());
        }
    }
    let mut starts = given(&reader.starts, &grid, reader)?;
    let mut places = Vec::new();
    if starts.is_empty() && !course.any_start {
        (starts, places) = draft.starts.into_iter().unzip();
        needs_start.then_some(Role::Start).map_or(Ok(()), one_kind)?;
    }
    let one_start = matches!(reader.ends, Ends::OneStart | Ends::StartOnly);
    if let Some(second) = starts.iter().position(|&start| start != starts[0]).filter(|_| one_start)
    {
        let problem =
            format!("there are several starts: {} and {}", name(starts[0]), name(starts[second]));
        let fault = InputError::new(problem, "keep one, or choose one with --from ROW,COL");
        return Err(placed(fault, places.get(second).copied().flatten()).into());
    }

    let mut assume =
        |(what, setting): (&str, &str), gap: Option<Cell>, corner: Cell, which: &str| {
            if gap.is_none() && !draft.may_assume_corners {
                let problem = format!("no {what} is marked, and none can be told from the walls");
                return Err(InputError::new(problem, "give --from ROW,COL and --to ROW,COL"));
            }
            let (cell, why) = gap.map_or((corner, which), |gap| (gap, "a gap in the outer wall"));
            let guess = format!("no {what} is marked: assumed {}, {why}", name(cell));
            remarks.guess(guess, format!("{setting} ROW,COL names the {what}"));
            Ok(cell)
        };
    if starts.is_empty() && needs_start {
        let gap = gaps.map(|[first, second]| if exits == [first] { second } else { first });
        starts.push(assume(("start", "--from"), gap, Cell::new(0, 0), "the top left cell")?);
    }
    if reader.border_exits {
        exits.extend(border_exits(&grid, if needs_start { &starts } else { &[] }));
    } else if exits.is_empty() && must_find_exit {
        let gap = gaps.map(|[first, second]| if starts == [second] { first } else { second });
        let corner = Cell::new(grid.rows() - 1, grid.cols() - 1);
        exits.push(assume(("exit", "--to"), gap, corner, "the bottom right cell")?);
    }

    let mut notes = draft.remarks.notes;
    for (what, remedy) in draft.remarks.guesses {
        if reader.strict {
            return Err(InputError::new(what, format!("{remedy}; or leave out --strict")).into());
        }
        notes.push(crate::message::common::both(what, remedy).to_string());
    }
    for (what, cells, needed) in [
        ("start", &starts, needs_start || exits.is_empty() || !reader.starts.is_empty()),
        ("exit", &exits, needs_exit),
        ("checkpoint", &course.checkpoints, true),
    ] {
        let mut walled = cells.iter().filter(|&&cell| needed && !grid.is_open(cell));
        if let Some(&first) = walled.next() {
            notes.push(match walled.count() {
                0 => format!("the {what} {} is on a wall, so no path has it", name(first)),
                more => format!(
                    "the {what} {} and {more} more are on walls, so no path has them",
                    name(first)
                ),
            });
        }
    }
    let start = starts.first().copied().unwrap_or_default();
    let mut moves = reader.moves.unwrap_or(grid.moves());
    if let Some(order) = &reader.order {
        moves = moves.in_order(order)?;
    }
    let has_arrows = grid.arrows.iter().flatten().any(|&arrow| arrow != 0);
    if moves.kind == MoveKind::Knight && (has_arrows || reader.alphabet.terrain.has_arrows) {
        return invalid(
            "a knight cannot follow the arrows of --one-way\nhelp: give --moves 4 or --moves 8",
        );
    }
    if course.any_start && reader.ends == Ends::ManyStarts {
        if let Some(budget) = &reader.budget {
            budget.afford((grid.open_cells() * size_of::<Cell>()) as u64)?;
        }
        starts.extend(grid.cells().filter(|&cell| grid.is_open(cell)));
    }
    let unit = reader.unit.unwrap_or(draft.unit);
    let maze = Maze::new(grid.with_moves(moves), start, exits)?.with_unit(unit);
    Ok(Reading {
        maze: course.lay_on(maze)?,
        starts,
        format: draft.format,
        symbols: draft.symbols,
        lettering: draft.lettering,
        notes,
    })
}

/// Different usual symbols for one kind of end are often something else, such as keys and doors.
fn require_one_kind(
    symbols: &[(String, Role)],
    role: Role,
    reader: &Reader,
    text: &str,
    at: usize,
) -> Result<()> {
    let mut marks: Vec<_> = symbols.iter().filter(|it| it.1 == role).map(|it| &*it.0).collect();
    let is_named = |mark: &&str| reader.alphabet.named().any(|named| named.contains(mark));
    if marks.len() < 2 || marks.iter().all(is_named) {
        return Ok(());
    }
    marks.sort_by_key(|mark| (!is_named(mark), "SEGABsegab".find(mark)));
    let (end, first, second) = (role.name(), excerpt(marks[0]), excerpt(marks[1]));
    let flag = |role, marks| reader.alphabet.flag(role, symbols, marks);
    let (all, one, rest) =
        (flag(role, &marks), flag(role, &marks[..1]), flag(Role::Road, &marks[1..]));
    let problem = format!(
        "`{second}` could be another {end} beside `{first}`, or something else, such as a key"
    );
    let remedy =
        format!("if all are {end}s, give {all}; if the others are road, give {one} {rest}");
    Err(InputError::new(problem, remedy)
        .at(text, at + text[at..].find(marks[1]).unwrap_or(0))
        .into())
}

fn given(places: &[Place], grid: &Grid, reader: &Reader) -> Result<Vec<Cell>> {
    places.iter().map(|place| place.inside(grid.size(), reader.coordinates)).collect()
}

fn border_exits(grid: &Grid, starts: &[Cell]) -> impl Iterator<Item = Cell> {
    let mut starts = starts.to_vec();
    starts.sort_unstable();
    gaps::border(grid)
        .filter(move |cell| grid.is_open(*cell) && starts.binary_search(cell).is_err())
}
