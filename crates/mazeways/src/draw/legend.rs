//! What the legend explains: all that the figures of a sheet show, each thing once.

use super::figure::{Figure, Marker, Scale, Stroke};
use super::shade::Shade;

#[derive(Clone, PartialEq)]
pub(super) enum Key {
    Wall,
    Fence,
    Marker(Marker),
    Stroke(Stroke),
    Shade(Shade),
    Arrow,
    /// A checkpoint with its number.
    Numbered,
    /// With the values at its ends.
    Scale([String; 2]),
    /// The shades of costs, with the least and the greatest.
    Costs([String; 2]),
    CostNumbers,
}

pub(super) fn entries(figures: &[Figure]) -> Vec<(Key, String)> {
    let mut entries: Vec<(Key, String)> = Vec::new();
    for (key, name) in figures.iter().flat_map(of_figure) {
        match (entries.iter_mut().find(|entry| entry.1 == name), &key) {
            (Some(entry), Key::Scale(_)) if entry.0 != key => {
                entry.0 = Key::Scale(["least".into(), "most".into()])
            }
            (Some(entry), Key::Costs(_)) if entry.0 != key => {
                entry.0 = Key::Costs(["least".into(), "most".into()])
            }
            (Some(_), _) => {}
            (None, _) => entries.push((key, name)),
        }
    }
    entries
}

fn of_figure(figure: &Figure) -> Vec<(Key, String)> {
    let grid = &figure.grid;
    let mut entries = Vec::new();
    let markers = [
        (Marker::Start, "start"),
        (Marker::Asked, "start, with its length"),
        (Marker::Exit, "exit"),
        (Marker::End, "end"),
        (Marker::Bad, "first fault"),
    ];
    for (marker, name) in markers {
        entries.extend(
            figure
                .marks
                .iter()
                .any(|mark| mark.marker == marker)
                .then_some((Key::Marker(marker), name)),
        );
    }
    if figure.rules.in_order {
        entries.push((Key::Numbered, "checkpoint, in order"));
    } else if !figure.rules.checkpoints.is_empty() {
        entries.push((Key::Marker(Marker::Checkpoint), "checkpoint"));
    }
    entries.extend(figure.arrows().next().map(|_| (Key::Arrow, "one way")));
    if grid.open_cells() < grid.len() {
        entries.push((Key::Wall, if figure.is_board { "hole" } else { "wall" }));
    }
    if figure.shows_fences() {
        entries.push((Key::Fence, "thin wall"));
    }
    let mut entries = Vec::from_iter(entries.into_iter().map(|(key, name)| (key, name.into())));
    let named = figure.trails.iter().filter_map(|it| Some((it.stroke, it.name.as_ref()?)));
    entries.extend(named.map(|(stroke, name)| (Key::Stroke(stroke), name.to_string())));
    for (shade, name) in [
        (Shade::MustCross, "on every path"),
        (Shade::Unused, "on no path"),
        (Shade::OffScale, figure.off_scale),
    ] {
        let mut shades = figure.shades.iter().enumerate();
        if shades.any(|(at, &other)| other == shade && grid.open_bits().get(at)) {
            entries.push((Key::Shade(shade), name.into()));
        }
    }
    entries
        .extend(figure.scale.clone().map(|Scale { name, ends }| (Key::Scale(ends), name.into())));
    if let Some([least, most]) = figure.rules.cost_range() {
        if figure.shades.is_empty() && least < most {
            entries.push((Key::Costs([least, most].map(|cost| cost.to_string())), "cost".into()));
        }
        entries.push((Key::CostNumbers, "cost, in the corner".into()));
    }
    entries
}
