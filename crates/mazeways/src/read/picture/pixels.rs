//! Decodes a picture, and sorts its pixels into dark, light, green and red.

use std::ops::Range;

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Limits};

use crate::error::{Error, InputError, Result};
use crate::grid::Grid;
use crate::read::meter::Meter;

/// A byte of PNG holds at most 1032 x 8 pixels, and the other formats fewer.
const MOST_PIXELS_PER_BYTE: u64 = 1032 * 8;
const MOST_DECODED_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shade {
    Light,
    Dark,
    Green,
    Red,
}

pub(super) struct Pixels<'m> {
    pub(super) meter: &'m Meter,
    pub(super) width: usize,
    pub(super) shades: Vec<Shade>,
}

/// Rows, then columns.
pub(super) type Frame = [Range<usize>; 2];

impl<'m> Pixels<'m> {
    pub(super) fn decode(input: &[u8], format: ImageFormat, meter: &'m Meter) -> Result<Self> {
        let picture = decode(input, format, meter)?;
        let (mut shades, mut brightness) = (Vec::new(), Vec::new());
        for (_, _, pixel) in picture.pixels() {
            meter.tick(1)?;
            let [red, green, blue, opacity] = pixel.0.map(u32::from);
            let [red, green, blue] =
                [red, green, blue].map(|part| 255 - (255 - part) * opacity / 255);
            brightness.push(((77 * red + 150 * green + 29 * blue) >> 8) as u8);
            shades.push(match () {
                _ if green > red + 40 && green > blue + 40 && 5 * red < 4 * green => Shade::Green,
                _ if red > green + 70 && red > blue + 70 && 5 * green < 3 * red => Shade::Red,
                _ => Shade::Light,
            });
        }
        let mut pixels = Self { meter, width: picture.width() as usize, shades };
        pixels.darken(&brightness);
        Ok(pixels)
    }

    /// Dark is below the middle of the picture's own range, so that a dim scan is read too.
    fn darken(&mut self, brightness: &[u8]) {
        let plain = self.shades.iter().zip(brightness).filter(|(shade, _)| **shade == Shade::Light);
        let (least, most) =
            plain.fold((255, 0), |(least, most), (_, &level)| (level.min(least), level.max(most)));
        let middle =
            if most.saturating_sub(least) < 64 { 128 } else { least + (most - least).div_ceil(2) };
        for (shade, &level) in self.shades.iter_mut().zip(brightness) {
            if *shade == Shade::Light && level < middle {
                *shade = Shade::Dark;
            }
        }
    }

    pub(super) fn at(&self, row: usize, col: usize) -> Shade {
        self.shades[row * self.width + col]
    }

    /// The least frame around the pixels whose shade is `wanted`.
    pub(super) fn frame(&self, wanted: impl Fn(Shade) -> bool) -> Option<Frame> {
        let spans = self
            .shades
            .chunks(self.width)
            .enumerate()
            .take_while(|_| self.meter.goes_on(self.width))
            .filter_map(|(row, shades)| {
                let first = shades.iter().position(|&shade| wanted(shade))?;
                Some([row..row + 1, first..shades.iter().rposition(|&shade| wanted(shade))? + 1])
            });
        spans.reduce(|[rows, cols], [row, span]| {
            [rows.start..row.end, cols.start.min(span.start)..cols.end.max(span.end)]
        })
    }
}

fn decode(input: &[u8], format: ImageFormat, meter: &Meter) -> Result<DynamicImage> {
    let broken = |why: &dyn std::fmt::Display| {
        Error::from(InputError::new(
            format!("the picture cannot be decoded: {why}"),
            "was the file cut off or damaged? Save it again",
        ))
    };
    // The decoder would paint the missing part of a JPEG grey.
    let last = |marker: u8| memchr::memmem::rfind(input, &[0xff, marker]);
    if format == ImageFormat::Jpeg && last(0xd9) < last(0xda) {
        return Err(broken(&"it ends inside a scan"));
    }
    let mut reader = ImageReader::with_format(meter.watch(input), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|why| broken(&why))?;
    let (width, height) = decoder.dimensions();
    let (area, bytes) = (u64::from(width) * u64::from(height), decoder.total_bytes());
    let too_large = |why: &str| {
        Error::from(InputError::new(
            format!("a picture of {width}x{height} pixels is {why}"),
            "scale it down; one pixel for each cell is enough",
        ))
    };
    if area > Grid::MAX_CELLS as u64 || bytes > MOST_DECODED_BYTES {
        return Err(too_large("past the limit of 2^28 pixels and 1 GiB"));
    } else if area == 0 || area > MOST_PIXELS_PER_BYTE * input.len() as u64 {
        return Err(broken(&format_args!(
            "it claims {width}x{height} pixels in {} bytes",
            input.len()
        )));
    }
    // Turning the picture upright copies it. Its shades and their brightness take a byte a pixel.
    meter.afford((2 * bytes + 2 * area).try_into().unwrap_or(usize::MAX))?;
    // Later, the shades stay, beside a flag for each pixel.
    meter.hold(2 * area as usize)?;
    if Vec::<u8>::new()
        .try_reserve_exact((2 * bytes + 4 * area).try_into().unwrap_or(usize::MAX))
        .is_err()
    {
        return Err(too_large("too large for the memory at hand"));
    }
    let orientation = decoder.orientation().map_err(|why| broken(&why))?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|why| broken(&why))?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
