//! The green and red patches of a picture.

use super::pixels::{Frame, Pixels, Shade};
use crate::error::Result;

/// Pixels of one colour that touch, as `[row, col]`.
pub(super) struct Patch(pub(super) Vec<[u32; 2]>);

/// A colour that outweighs the dark and encloses everything draws the walls, and marks nothing.
pub(super) fn darken_coloured_walls(pixels: &mut Pixels) {
    for colour in [Shade::Green, Shade::Red] {
        let Some(frame) = pixels.frame(|shade| shade == colour) else { continue };
        let amount = |wanted: Shade| pixels.shades.iter().filter(|&&shade| shade == wanted).count();
        if amount(colour) > amount(Shade::Dark)
            && Some(frame) == pixels.frame(|shade| shade != Shade::Light)
        {
            pixels
                .shades
                .iter_mut()
                .filter(|shade| **shade == colour)
                .for_each(|shade| *shade = Shade::Dark);
        }
    }
}

/// The patches of `colour` in reading order, without the specks that JPEG leaves beside them.
pub(super) fn patches(pixels: &Pixels, colour: Shade) -> Result<Vec<Patch>> {
    let (width, height) = (pixels.width, pixels.shades.len() / pixels.width);
    let (mut unseen, mut patches): (Vec<bool>, _) =
        (pixels.shades.iter().map(|&shade| shade == colour).collect(), Vec::new());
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
