//! The green and red patches of a picture.

use super::bands::Cuts;
use super::pixels::{Frame, Pixels, Shade};
use crate::error::{InputError, Result, excerpt};
use crate::grid::Cell;
use crate::read::alphabet::Role;
use crate::read::reader::Reader;
use crate::read::reading::Draft;

/// Pixels of one colour that touch, as `[row, col]`.
pub(super) struct Patch(pub(super) Vec<[u32; 2]>);

/// The colour of the start: green, unless the reader names the marks the other way round.
pub(super) fn start_colour(reader: &Reader) -> Result<Shade> {
    let alphabet = &reader.alphabet;
    let roles = ["green", "red"].map(|colour| alphabet.named_role(colour));
    match roles {
        [None | Some(Role::Start), None | Some(Role::Exit)] => Ok(Shade::Green),
        [None | Some(Role::Exit), None | Some(Role::Start)] => Ok(Shade::Red),
        _ => {
            let problem = "in a picture, one of green and red is the start, and the other the exit";
            Err(InputError::new(problem, "give --start-mark 'red' or --start-mark 'green'").into())
        }
    }
}

/// Owns up to named symbols, which mean nothing in a picture.
pub(super) fn note_unused_names(draft: &mut Draft, reader: &Reader) {
    let is_colour =
        |name: &&str| ["green", "red"].iter().any(|colour| name.eq_ignore_ascii_case(colour));
    if let Some(name) = reader.alphabet.named().find(|name| !is_colour(name)) {
        let what = format!(
            "`{}` names nothing in a picture, where dark is wall and the marks are green and red",
            excerpt(name)
        );
        draft.guess(what, "name no symbols, and give other ends with --from and --to");
    }
}

/// A patch marks the cell at its centre, and that of an exit also the cells that it fills.
pub(super) fn place(
    draft: &mut Draft,
    pixels: &Pixels,
    cuts: &[Cuts; 2],
    has_legend: bool,
    start: Shade,
) -> Result<()> {
    let band = |axis: usize, place: usize| {
        cuts[axis].partition_point(|&cut| cut <= place).clamp(1, cuts[axis].len() - 1) - 1
    };
    let cell = |[row, col]: [usize; 2]| Cell::new(band(0, row), band(1, col));
    let is_route = |patch: &Patch| {
        let spans = patch.frame();
        (0..2).all(|axis| {
            band(axis, spans[axis].end - 1) - band(axis, spans[axis].start)
                > (cuts[axis].len() / 3).max(3)
        })
    };
    let colours =
        [(Shade::Green, "green", pixels.hues.green), (Shade::Red, "red", pixels.hues.red)];
    for (colour, name, _) in colours.into_iter().filter(|&(_, _, amount)| amount > 0) {
        let within = if has_legend { beside_maze(pixels, cuts, colour) } else { pixels.whole() };
        let (routes, patches): (Vec<Patch>, Vec<Patch>) =
            patches(pixels, &within, colour)?.into_iter().partition(is_route);
        if !routes.is_empty() {
            draft.notes.push(format!(
                "the {name} that runs across the picture is read as road, not as a mark"
            ));
        }
        for patch in patches {
            if colour == start {
                draft.starts.push((cell(patch.centre()), None));
                continue;
            }
            let is_inside = |pixel: &[usize; 2]| {
                (0..2).all(|axis| {
                    (cuts[axis][0]..cuts[axis][cuts[axis].len() - 1]).contains(&pixel[axis])
                })
            };
            pixels.meter.tick(patch.0.len())?;
            pixels.meter.afford(patch.0.len() * size_of::<Cell>())?;
            let mut cells: Vec<Cell> = patch
                .0
                .iter()
                .map(|pixel| pixel.map(|place| place as usize))
                .filter(is_inside)
                .map(cell)
                .collect();
            cells.sort_unstable();
            let area = |cell: Cell| {
                (cuts[0][cell.row + 1] - cuts[0][cell.row])
                    * (cuts[1][cell.col + 1] - cuts[1][cell.col])
            };
            let filled = cells
                .chunk_by(Cell::eq)
                .filter(|run| 4 * run.len() > 3 * area(run[0]))
                .map(|run| run[0]);
            draft.exits.extend(filled.chain([cell(patch.centre())]));
        }
    }
    draft.starts.dedup();
    Ok(())
}

/// Where marks of `colour` count in a picture with a legend: in the maze, or else close beside it.
fn beside_maze(pixels: &Pixels, cuts: &[Cuts; 2], colour: Shade) -> Frame {
    let maze = cuts.each_ref().map(|cuts| cuts[0]..cuts[cuts.len() - 1]);
    if pixels.amount(&maze, colour) > 0 {
        return maze;
    }
    [0, 1].map(|axis| {
        let reach = (2 * maze[axis].len() / cuts[axis].len()).max(maze[axis].len() / 16);
        maze[axis].start.saturating_sub(reach)..pixels.whole()[axis].end.min(maze[axis].end + reach)
    })
}

/// The patches of `colour` in reading order, without the specks that JPEG leaves beside them.
pub(super) fn patches(pixels: &Pixels, within: &Frame, colour: Shade) -> Result<Vec<Patch>> {
    let (width, height) = (pixels.width, pixels.shades.len() / pixels.width);
    let mut unseen = vec![false; pixels.shades.len()];
    for (shades, row) in pixels.rows(within).zip(within[0].clone()) {
        for (unseen, &shade) in unseen[row * width + within[1].start..].iter_mut().zip(shades) {
            *unseen = shade == colour;
        }
    }
    let mut patches = Vec::new();
    for first in 0..unseen.len() {
        if !std::mem::take(&mut unseen[first]) {
            continue;
        }
        let (mut patch, mut done) = (vec![[(first / width) as u32, (first % width) as u32]], 0);
        pixels.meter.hold(size_of::<Patch>())?;
        while let Some(&[row, col]) = patch.get(done) {
            pixels.meter.tick(1)?;
            pixels.meter.hold(size_of::<[u32; 2]>())?;
            for row in row.saturating_sub(1)..(row + 2).min(height as u32) {
                let cols = col.saturating_sub(1)..(col + 2).min(width as u32);
                patch.extend(
                    cols.filter(|&col| {
                        std::mem::take(&mut unseen[row as usize * width + col as usize])
                    })
                    .map(|col| [row, col]),
                );
            }
            done += 1;
        }
        patches.push(Patch(patch));
    }
    let largest = patches.iter().map(|patch| patch.0.len()).max().unwrap_or(0);
    patches.retain(|patch| 16 * patch.0.len() >= largest);
    Ok(patches)
}

impl Patch {
    pub(super) fn frame(&self) -> Frame {
        [0, 1].map(|axis| {
            let (first, last) = self.0.iter().fold((u32::MAX, 0), |(first, last), pixel| {
                (first.min(pixel[axis]), last.max(pixel[axis]))
            });
            first as usize..last as usize + 1
        })
    }

    /// Its pixel that is nearest to the middle.
    pub(super) fn centre(&self) -> [usize; 2] {
        let middle = self.frame().map(|span| ((span.start + span.end - 1) / 2) as u32);
        let nearest = self
            .0
            .iter()
            .min_by_key(|pixel| pixel[0].abs_diff(middle[0]) + pixel[1].abs_diff(middle[1]));
        nearest.unwrap_or(&middle).map(|place| place as usize)
    }
}
