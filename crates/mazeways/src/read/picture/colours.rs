//! Tells a colour that draws the walls from one that draws a mark or a route.

use super::pixels::{Pixels, Shade, area};

/// Darkens the colours that draw walls.
pub(super) fn darken_walls(pixels: &mut Pixels) {
    if pixels.hues.blue > 0 {
        match blue_is_wall(pixels) {
            true => pixels.darken(Shade::Blue),
            false => lighten_blurred_route(pixels),
        }
    }
    for (colour, amount) in [(Shade::Green, pixels.hues.green), (Shade::Red, pixels.hues.red)] {
        // A colour that outweighs the dark and encloses everything marks nothing.
        let whole = pixels.whole();
        if amount > 0
            && amount > pixels.amount(&whole, Shade::Dark)
            && pixels.frame(&whole, |shade| shade == colour)
                == pixels.frame(&whole, |shade| shade != Shade::Light)
        {
            pixels.darken(colour);
        }
    }
}

/// Where a route fades into the ground, it has lost its colour before it is light.
fn lighten_blurred_route(pixels: &mut Pixels) {
    let (width, faded) = (pixels.width, pixels.range.0.midpoint(pixels.middle()));
    for at in 0..pixels.shades.len() {
        if at % width == 0 && !pixels.meter.goes_on(width) {
            return;
        }
        if pixels.shades[at] != Shade::Blue {
            continue;
        }
        for beside in [at.wrapping_sub(width), at.wrapping_sub(1), at + 1, at + width] {
            if pixels.shades.get(beside) == Some(&Shade::Dark)
                && pixels.brightness[beside] > faded.max(pixels.brightness[at])
            {
                (pixels.shades[beside], pixels.brightness[beside]) = (Shade::Light, u8::MAX);
            }
        }
    }
}

/// A route runs between dark walls. Blue that has none beside it, or goes round all, is the walls.
fn blue_is_wall(pixels: &Pixels) -> bool {
    let whole = pixels.whole();
    let Some(frame) = pixels.frame(&whole, |shade| shade == Shade::Blue) else { return false };
    let Some(dark_frame) = pixels.frame(&whole, |shade| shade == Shade::Dark) else { return true };
    let blue = pixels.amount(&frame, Shade::Blue);
    // Blur leaves dark pixels along blue, which are no walls of their own.
    let mut dark = 0;
    for row in pixels.rows(&frame) {
        let mut before = Shade::Light;
        let mut runs = row.chunk_by(Shade::eq).peekable();
        while let Some(run) = runs.next() {
            let beside =
                before == Shade::Blue || runs.peek().is_some_and(|next| next[0] == Shade::Blue);
            dark +=
                if run[0] == Shade::Dark && !(beside && run.len() == 1) { run.len() } else { 0 };
            before = run[0];
        }
    }
    let is_large = 2 * area(&frame) > area(&dark_frame);
    let is_alone = dark < blue / 40 && is_large;
    let goes_round = is_large
        && !(0..2).all(|axis| {
            frame[axis].len() + 4 < dark_frame[axis].len() * 19 / 20 && dark > blue / 2
        })
        && (0..3).any(|inset| {
            let inner =
                frame.clone().map(|span| span.start + inset..span.end.saturating_sub(inset));
            area(&inner) > 0
                && pixels.sides(&inner, Shade::Blue).iter().all(|&percent| percent >= 70)
        });
    // Noise makes blue specks in walls that are nearly blue.
    is_alone || goes_round || pixels.hues.dull_blue > blue
}
