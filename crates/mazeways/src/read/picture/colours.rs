//! Tells a colour that draws the walls from one that draws a mark or a route.

use super::frame::shrunk;
use super::pixels::{Pixels, Shade, area};

/// Darkens the colours that draw walls.
pub(super) fn darken_walls(pixels: &mut Pixels) {
    if pixels.hues.blue > 0 && blue_is_wall(pixels) {
        pixels.darken(Shade::Blue);
    } else if pixels.hues.blue > 0 {
        lighten_blurred_route(pixels);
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
    let Some(dark_frame) = pixels.frame(&whole, Shade::is_dark) else { return true };
    let blue = pixels.amount(&frame, Shade::Blue);
    // Blur leaves dark pixels along blue, which are no walls of their own.
    let mut dark = 0;
    for row in pixels.rows(&frame) {
        let is_blue = |at: usize| row.get(at) == Some(&Shade::Blue);
        let is_dark = |at: usize| row.get(at) == Some(&Shade::Dark);
        let is_blur = |a, b| (is_blue(a) || is_blue(b)) && !(is_dark(a) || is_dark(b));
        dark +=
            (0..row.len()).filter(|&x| is_dark(x) && !is_blur(x.wrapping_sub(1), x + 1)).count();
    }
    let is_large = 2 * area(&frame) > area(&dark_frame);
    let is_alone = dark < blue / 40 && is_large;
    let is_within = |axis: usize| frame[axis].len() + 4 < dark_frame[axis].len() * 19 / 20;
    let is_closed = |inner| area(&inner) > 0 && pixels.least_side(&inner, Shade::Blue) >= 70;
    let goes_round = is_large
        && !(is_within(0) && is_within(1) && dark > blue / 2)
        && (0..3).any(|inset| is_closed(shrunk(&frame, inset)));
    // Noise makes blue specks in walls that are nearly blue.
    is_alone || goes_round || pixels.hues.dull_blue > blue
}
