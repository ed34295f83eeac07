//! Settles the starts and exits: the caller's, else the input's, else assumed ones.

use super::alphabet::Role;
use super::gaps;
use super::place::Place;
use super::reader::{Ends, Reader};
use super::reading::{Draft, Format, Guess, Reading};
use crate::error::{InputError, Result, excerpt, invalid};
use crate::grid::{Cell, Goal, Grid, Maze, MoveKind};

pub(super) fn settle(mut draft: Draft, reader: &Reader, text: &str) -> Result<Reading> {
    let course = draft.course.under(reader, draft.grid.size())?;
    let needs_start = !matches!(reader.ends, Ends::ExitsOnly | Ends::Neither) && !course.any_start;
    let is_about_exits = !matches!(reader.ends, Ends::StartOnly | Ends::Neither);
    let needs_exit = is_about_exits && course.goal == Goal::Exits;
    // A stored maze says all there is to say: if it has no exit, that is meant.
    let must_find_exit = needs_exit
        && !matches!(draft.format, Format::Stored | Format::Built)
        && (reader.ends != Ends::ExitsOnly || draft.starts.is_empty());
    let (grid, notes, guesses) = (draft.grid, &mut draft.notes, &mut draft.guesses);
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
        guesses.extend(mixed_marks(&draft.symbols, Role::Exit, reader).filter(|_| needs_exit));
        if let Some(&(_, at)) = draft.starts.first().filter(|_| exits.is_empty() && must_find_exit)
        {
            let remedy = "mark an exit with E, or give --to ROW,COL or --to border";
            return Err(placed(InputError::new("there is a start, but no exit", remedy), at).into());
        }
    }
    let mut starts = given(&reader.starts, &grid, reader)?;
    let mut places = Vec::new();
    if starts.is_empty() && !course.any_start {
        (starts, places) = draft.starts.into_iter().unzip();
        guesses.extend(mixed_marks(&draft.symbols, Role::Start, reader).filter(|_| needs_start));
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
            guesses.push(Guess {
                what: format!("no {what} is marked: assumed {}, {why}", name(cell)),
                remedy: format!("{setting} ROW,COL names the {what}"),
            });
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

    for Guess { what, remedy } in draft.guesses {
        if reader.strict {
            return Err(InputError::new(what, format!("{remedy}; or leave out --strict")).into());
        }
        notes.push(format!("{what}; {remedy}"));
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
        notes: draft.notes,
    })
}

/// Different usual symbols for one kind of end are often something else, such as keys and doors.
fn mixed_marks(symbols: &[(String, Role)], role: Role, reader: &Reader) -> Option<Guess> {
    let marks = || symbols.iter().filter(|symbol| symbol.1 == role).map(|symbol| &*symbol.0);
    let is_named = |mark: &str| reader.alphabet.named().any(|named| named.contains(mark));
    if marks().count() < 2 || marks().all(is_named) {
        return None;
    }
    let list = marks().map(|mark| format!("`{}`", excerpt(mark))).collect::<Vec<_>>().join(" and ");
    let end = role.name();
    Some(Guess {
        what: format!(
            "{list} are each read as {} {end}",
            if role == Role::Exit { "an" } else { "a" }
        ),
        remedy: format!("--{end}-mark names the {end}s, and --road or --wall the others"),
    })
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
