//! What the legend explains: all that the figures of a sheet show, each thing once.

use super::figure::{Figure, Pin, Scale, Stroke, Tone};

#[derive(Clone, PartialEq)]
pub(super) enum Key {
    Wall,
    Fence,
    Pin(Pin),
    Stroke(Stroke),
    Tone(Tone),
    /// With the values at its ends.
    Scale([String; 2]),
}

pub(super) fn entries(figures: &[Figure]) -> Vec<(Key, &'static str)> {
    let mut entries: Vec<(Key, &str)> = Vec::new();
    for (key, name) in figures.iter().flat_map(of_figure) {
        match (entries.iter_mut().find(|entry| entry.1 == name), &key) {
            (Some(entry), Key::Scale(_)) if entry.0 != key => {
                entry.0 = Key::Scale(["least".into(), "most".into()])
            }
            (Some(_), _) => {}
            (None, _) => entries.push((key, name)),
        }
    }
    entries
}

fn of_figure(figure: &Figure) -> Vec<(Key, &'static str)> {
    let (grid, mut entries) = (&figure.grid, Vec::new());
    let pins = [
        (Pin::Start, "start"),
        (Pin::Asked, "start, with its length"),
        (Pin::Exit, "exit"),
        (Pin::End, "end"),
        (Pin::Bad, "first fault"),
    ];
    for (pin, name) in pins {
        entries.extend(
            figure.marks.iter().any(|mark| mark.pin == pin).then_some((Key::Pin(pin), name)),
        );
    }
    if grid.open_cells() < grid.len() {
        entries.push((Key::Wall, if figure.is_board { "hole" } else { "wall" }));
    }
    if figure.shows_fences() {
        entries.push((Key::Fence, "thin wall"));
    }
    let named = figure.trails.iter().filter(|trail| !trail.name.is_empty());
    entries.extend(named.map(|trail| (Key::Stroke(trail.stroke), trail.name)));
    for (tone, name) in [
        (Tone::MustCross, "on every path"),
        (Tone::Idle, "on no path"),
        (Tone::OffScale, figure.off_scale),
    ] {
        let mut tones = figure.tones.iter().enumerate();
        if tones.any(|(at, &other)| other == tone && grid.open_bits().get(at)) {
            entries.push((Key::Tone(tone), name));
        }
    }
    entries.extend(figure.scale.clone().map(|Scale { name, ends }| (Key::Scale(ends), name)));
    entries
}
