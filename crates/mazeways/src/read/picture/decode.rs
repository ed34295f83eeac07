//! Decodes a picture, within the limits of size and memory.

use std::io::Cursor;

use image::codecs::{gif::GifDecoder, pnm::PnmDecoder};
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use crate::error::refuse;
use crate::read::{Meter, bytes, say};
use crate::{Error, Grid, Result};

/// A byte of PNG holds at most 1032 x 8 pixels, and the other formats fewer.
const MOST_PIXELS_PER_BYTE: u64 = 1032 * 8;
const MOST_DECODED_BYTES: u64 = 1 << 30;

pub(in crate::read) fn format(input: &[u8]) -> Option<ImageFormat> {
    image::guess_format(input).ok().filter(|format| match format {
        ImageFormat::Png | ImageFormat::Gif | ImageFormat::Jpeg => true,
        // A text may begin with `BM` or `P2` too, and `P1` is a title above a grid of 0 and 1.
        ImageFormat::Bmp => input.get(16..18) == Some(&[0, 0]),
        ImageFormat::Pnm => {
            input[1] != b'1'
                && input.get(2).is_some_and(u8::is_ascii_whitespace)
                && PnmDecoder::new(Cursor::new(input)).is_ok()
        }
        _ => false,
    })
}

pub(super) fn decode(input: &[u8], format: ImageFormat, meter: &Meter) -> Result<DynamicImage> {
    let broken = |why: image::ImageError| Error::Input(say::broken_picture(why.to_string()).into());
    // The decoder would paint the missing part of a JPEG grey.
    if format == ImageFormat::Jpeg && !has_end_of_image(input) {
        return refuse(say::broken_picture(say::ends_in_scan()));
    }
    let mut reader = ImageReader::with_format(bytes::watched(input, meter), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    let (area, bytes) = (u64::from(width) * u64::from(height), decoder.total_bytes());
    if area > Grid::MAX_CELLS as u64 || bytes > MOST_DECODED_BYTES {
        return refuse(say::picture_past_limit(width, height));
    } else if area == 0 || area > MOST_PIXELS_PER_BYTE * input.len() as u64 {
        return refuse(say::broken_picture(say::claims_too_much(width, height, input.len())));
    }
    // Turning the picture upright copies it. Its shades and their brightness take a byte a pixel.
    meter.afford((2 * bytes + 2 * area).try_into().unwrap_or(usize::MAX))?;
    // Later, those stay, beside two flags for each pixel.
    meter.hold(3 * area as usize + area as usize / 8)?;
    let most = (3 * bytes + 2 * area).try_into().unwrap_or(usize::MAX);
    if Vec::<u8>::new().try_reserve_exact(most).is_err() {
        return refuse(say::picture_past_memory(width, height));
    }
    if is_animated(input, format, bytes, meter)? {
        return refuse(say::animation());
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(broken)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// A thumbnail in the header has an end of its own, and anything may follow the picture's end.
fn has_end_of_image(mut jpeg: &[u8]) -> bool {
    while let [0xff, marker @ (..=0xd9 | 0xdb..), high, low, ..] = *jpeg {
        let len = if marker == 0xd8 { 0 } else { u16::from_be_bytes([high, low]).into() };
        jpeg = jpeg.get(if marker == 0xff { 1 } else { 2 + len }..).unwrap_or_default();
    }
    memchr::memmem::find(jpeg, &[0xff, 0xd9]).is_some()
}

/// A frame has `bytes` when it is decoded.
fn is_animated(input: &[u8], format: ImageFormat, bytes: u64, meter: &Meter) -> Result<bool> {
    Ok(match format {
        ImageFormat::Png => png::Decoder::new(bytes::watched(input, meter))
            .read_info()
            .is_ok_and(|png| png.info().animation_control.is_some_and(|it| it.num_frames > 1)),
        ImageFormat::Gif => {
            meter.afford((3 * bytes).try_into().unwrap_or(usize::MAX))?;
            let mut limits = Limits::default();
            limits.max_alloc = Some(3 * bytes);
            GifDecoder::new(bytes::watched(input, meter)).is_ok_and(|mut gif| {
                gif.set_limits(limits).is_ok() && gif.into_frames().take(2).flatten().count() > 1
            })
        }
        _ => false,
    })
}
