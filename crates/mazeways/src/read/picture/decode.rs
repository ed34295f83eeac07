//! Decodes a picture, within the limits of size and memory.

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use crate::error::{Error, InputError, Result};
use crate::grid::Grid;
use crate::read::meter::Meter;

/// A byte of PNG holds at most 1032 x 8 pixels, and the other formats fewer.
const MOST_PIXELS_PER_BYTE: u64 = 1032 * 8;
const MOST_DECODED_BYTES: u64 = 1 << 30;

pub(super) fn decode(input: &[u8], format: ImageFormat, meter: &Meter) -> Result<DynamicImage> {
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
    // Later, those stay, beside a flag for each pixel.
    meter.hold(3 * area as usize)?;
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
