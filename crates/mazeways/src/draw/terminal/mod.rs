//! A sheet as characters: the figures one below the other, and the legend.

mod labels;
mod plot;
mod sign;

use plot::Plot;
use sign::{Paint, Sign, Tint, WALL};

use super::figure::{Figure, Marker};
use super::legend::{self, Key};
use super::meter::Meter;
use super::shade::{LEVELS, Shade};
use crate::{Cell, GaveUp};

pub(super) fn text(
    figures: &[Figure],
    base: usize,
    is_plain: bool,
    columns: usize,
    colour: bool,
    meter: &Meter,
) -> Result<String, GaveUp> {
    let paint = |tint: Tint, text: &str| if colour { tint.apply(text) } else { text.to_owned() };
    let mut text = String::new();
    let mut entries = Vec::new();
    for figure in figures {
        let plot = Plot::new(figure, base, is_plain, columns, meter)?;
        if is_plain {
            if !text.is_empty() {
                text.push('\n');
            }
            plot.write(&paint, &mut text, meter)?;
            continue;
        }
        if !figure.caption.is_empty() {
            text += &format!("{}\n", figure.caption);
        }
        plot.write(&paint, &mut text, meter)?;
        text.push('\n');
        for (key, name) in legend::entries(std::slice::from_ref(figure)) {
            entries.extend(
                explain(key, &name, figure, &plot, &paint).filter(|entry| !entries.contains(entry)),
            );
        }
    }
    Ok(if is_plain { text } else { text + &entries.join("   ") + "\n" })
}

/// The entry of the legend, unless `plot` does not show the thing or needs no word on it.
fn explain(key: Key, name: &str, figure: &Figure, plot: &Plot, paint: Paint) -> Option<String> {
    let show = |sign: Sign| paint(sign.tint, &sign.letter.to_string());
    let sign = match key {
        Key::Wall => Sign::plain(WALL),
        Key::Marker(Marker::Asked) if plot.is_labelled() => {
            return Some(format!("{} {name}", paint(Sign::of_marker(Marker::Asked).tint, "[n]")));
        }
        Key::Marker(Marker::Asked) => {
            return Some(format!("{} start", show(Sign::of_marker(Marker::Asked))));
        }
        Key::Marker(marker) => Sign::of_marker(marker),
        Key::Shade(shade) => Sign::of_shade(shade),
        Key::Stroke(_) if figure.numbers_steps() && plot.is_labelled() => {
            return Some("numbers: step".into());
        }
        Key::Stroke(stroke) if figure.scale.is_none() => {
            Sign::of_move(stroke, Cell::new(0, 0), Cell::new(0, plot.has_arrows().into()))
        }
        Key::Scale(_) if plot.is_labelled() => return Some(format!("numbers: {name}")),
        Key::Scale([low, high]) => {
            let [first, last] =
                [0, LEVELS - 1].map(|level| show(Sign::of_shade(Shade::Level(level))));
            return Some(format!("{first} to {last}: {name}, {low} to {high}"));
        }
        Key::Arrow if plot.shows_each_cell() => return Some(format!("^ > v < {name}")),
        Key::Numbered if plot.is_labelled() => return Some(format!("(n) {name}")),
        Key::Numbered => {
            return Some(format!("{} checkpoint", show(Sign::of_marker(Marker::Checkpoint))));
        }
        Key::CostNumbers if plot.is_labelled() => {
            let is_alone = figure.labels.is_empty() && !figure.numbers_steps();
            return Some(if is_alone { "numbers: cost" } else { "after a colon: cost" }.into());
        }
        Key::Costs([low, high]) if !plot.is_labelled() => {
            let [first, last] =
                [0, LEVELS - 1].map(|level| show(Sign::of_shade(Shade::Cost(level))));
            return Some(format!("{first} to {last}: {name}, {low} to {high}"));
        }
        Key::Stroke(_) | Key::Fence | Key::Arrow | Key::Costs(_) | Key::CostNumbers => return None,
    };
    Some(format!("{} {name}", show(sign)))
}
