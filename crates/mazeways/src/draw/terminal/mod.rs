//! A sheet as characters: the figures one below the other, and the legend.

mod plot;
mod sign;

use plot::Plot;
use sign::{Sign, Tint, WALL};

use super::Drawing;
use super::figure::{Figure, LEVELS, Pin, Tone};
use super::legend::{self, Key};
use crate::Cell;

type Paint<'a> = &'a dyn Fn(Tint, &str) -> String;

pub(super) fn text(drawing: &Drawing, columns: usize, colour: bool) -> String {
    let paint = |tint: Tint, text: &str| if colour { tint.apply(text) } else { text.to_owned() };
    let (mut text, mut entries) = (String::new(), Vec::new());
    for figure in &drawing.figures {
        if !figure.caption.is_empty() {
            text += &format!("{}\n", figure.caption);
        }
        let plot = Plot::new(figure, drawing.coordinates.base, columns);
        plot.write(&paint, &mut text);
        text.push('\n');
        for (key, name) in legend::entries(std::slice::from_ref(figure)) {
            entries.extend(
                explain(key, name, figure, &plot, &paint).filter(|entry| !entries.contains(entry)),
            );
        }
    }
    text + &entries.join("   ") + "\n"
}

/// The entry of the legend, unless `plot` does not show the thing or needs no word on it.
fn explain(key: Key, name: &str, figure: &Figure, plot: &Plot, paint: Paint) -> Option<String> {
    let show = |sign: Sign| paint(sign.tint, &sign.letter.to_string());
    let sign = match key {
        Key::Wall => Sign::plain(WALL),
        Key::Pin(Pin::Asked) if plot.is_labelled() => {
            return Some(format!("{} {name}", paint(Sign::of_pin(Pin::Asked).tint, "[n]")));
        }
        Key::Pin(Pin::Asked) => return Some(format!("{} start", show(Sign::of_pin(Pin::Asked)))),
        Key::Pin(pin) => Sign::of_pin(pin),
        Key::Tone(tone) => Sign::of_tone(tone),
        Key::Stroke(_) if figure.numbers_steps() && plot.is_labelled() => {
            return Some("numbers: step".into());
        }
        Key::Stroke(stroke) if figure.scale.is_none() => {
            Sign::of_move(stroke, Cell::new(0, 0), Cell::new(0, plot.has_arrows().into()))
        }
        Key::Scale(_) if plot.is_labelled() => return Some(format!("numbers: {name}")),
        Key::Scale([low, high]) => {
            let [first, last] =
                [0, LEVELS - 1].map(|level| show(Sign::of_tone(Tone::Level(level))));
            return Some(format!("{first} to {last}: {name}, {low} to {high}"));
        }
        Key::Stroke(_) | Key::Fence => return None,
    };
    Some(format!("{} {name}", show(sign)))
}
