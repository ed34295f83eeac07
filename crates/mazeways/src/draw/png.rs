//! A page as pixels.

use std::io;

use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke,
    StrokeDash, Transform,
};

use super::font::{DIGIT_HEIGHT, Font};
use super::page::Page;
use super::palette::Rgb;
use super::shape::{Anchor, DASHES, Finish, Point, SHEER_OPACITY, Shape};

/// A page with fewer pixels than this gets four times as many, for print and dense screens.
const SMALL_PAGE: u32 = 5_000_000;
/// Lines are drawn in parts of this many points, since the cost of a part grows faster than it does.
const PART: usize = 64;

pub(super) fn encode(image: &RgbImage) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(4), FilterType::Up);
    image.write_with_encoder(encoder).map_err(io::Error::other)?;
    Ok(bytes)
}

pub(super) fn render(page: &Page) -> RgbImage {
    let zoom = if page.size.0 * page.size.1 < SMALL_PAGE { 2 } else { 1 };
    let (width, height) = (page.size.0 * zoom, page.size.1 * zoom);
    let mut pixmap = Pixmap::new(width, height).expect("a page is neither empty nor vast");
    pixmap.fill(Color::WHITE);
    let mut canvas = Canvas { pixmap, zoom, font: &page.font };
    page.shapes.iter().for_each(|shape| canvas.draw(shape));
    let mut bytes = canvas.pixmap.take();
    let pixels = bytes.len() / 4;
    (0..pixels).for_each(|at| bytes.copy_within(4 * at..4 * at + 3, 3 * at));
    bytes.truncate(3 * pixels);
    RgbImage::from_raw(width, height, bytes).expect("there are three bytes to a pixel")
}

struct Canvas<'a> {
    pixmap: Pixmap,
    zoom: u32,
    font: &'a Font,
}

impl Canvas<'_> {
    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Rects { rects, colour } => {
                rects.iter().for_each(|&rect| self.rect(rect, *colour))
            }
            Shape::Bitmap { corner, image } => {
                for (x, y, pixel) in image.enumerate_pixels() {
                    self.rect([corner.0 + x, corner.1 + y, 1, 1], pixel.0);
                }
            }
            Shape::Line { points, width, colour, finish } => {
                for from in (0..points.len() - 1).step_by(PART) {
                    self.line(
                        &points[from..points.len().min(from + PART + 1)],
                        *width,
                        *colour,
                        *finish,
                    );
                }
            }
            Shape::Badge { centre, size, radius, colour, rim } => {
                for (grown, colour) in [(rim.0 / 2.0, rim.1), (-rim.0 / 2.0, *colour)] {
                    self.rounded(
                        *centre,
                        (size.0 / 2.0 - radius, size.1 / 2.0 - radius),
                        radius + grown,
                        colour,
                    );
                }
            }
            Shape::Text { at, anchor, size, colour, text } => {
                let before = match anchor {
                    Anchor::Left => 0.0,
                    Anchor::Middle => 0.5,
                    Anchor::Right => 1.0,
                };
                let left = at.0 - before * size * self.font.width(text);
                self.text((left, at.1 + size * DIGIT_HEIGHT / 2.0), *size, *colour, text);
            }
        }
    }

    fn zoomed(&self) -> Transform {
        Transform::from_scale(self.zoom as f32, self.zoom as f32)
    }

    fn rect(&mut self, rect: [u32; 4], [red, green, blue]: Rgb) {
        let [left, top, wide, high] = rect.map(|length| (length * self.zoom) as usize);
        let (width, pixel) =
            (self.pixmap.width() as usize, ColorU8::from_rgba(red, green, blue, 255).premultiply());
        for row in self.pixmap.pixels_mut().chunks_mut(width).skip(top).take(high) {
            row[left.min(width)..(left + wide).min(width)].fill(pixel);
        }
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Rgb, finish: Finish) {
        let mut path = PathBuilder::new();
        path.move_to(points[0].0, points[0].1);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        let dash = StrokeDash::new(DASHES.map(|length| length * width).into(), 0.0)
            .filter(|_| finish == Finish::Dashed);
        let opacity = if finish == Finish::Sheer { SHEER_OPACITY } else { 1.0 };
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint(colour, opacity), &stroke, self.zoomed(), None);
        }
    }

    /// All that is within `radius` of the box that reaches `half` from `centre`.
    fn rounded(&mut self, (x, y): Point, half: (f32, f32), radius: f32, colour: Rgb) {
        let mut parts = Vec::new();
        for (across, down) in [(half.0 + radius, half.1), (half.0, half.1 + radius)] {
            let rect = Rect::from_ltrb(x - across, y - down, x + across, y + down);
            parts.extend(rect.map(PathBuilder::from_rect));
        }
        for (across, down) in
            [(-half.0, -half.1), (-half.0, half.1), (half.0, -half.1), (half.0, half.1)]
        {
            parts.extend(PathBuilder::from_circle(x + across, y + down, radius));
        }
        let mut path = PathBuilder::new();
        parts.iter().for_each(|part| path.push_path(part));
        self.fill(path, colour, Transform::identity());
    }

    fn text(&mut self, (mut x, baseline): Point, size: f32, colour: Rgb, text: &str) {
        let font = self.font;
        let scale = size / f32::from(font.0.units_per_em());
        for (glyph, advance) in font.glyphs(text) {
            let mut outline = Outline(PathBuilder::new());
            font.0.outline_glyph(glyph, &mut outline);
            self.fill(outline.0, colour, Transform::from_row(scale, 0.0, 0.0, -scale, x, baseline));
            x += advance * size;
        }
    }

    fn fill(&mut self, path: PathBuilder, colour: Rgb, place: Transform) {
        if let Some(path) = path.finish() {
            let transform = place.post_concat(self.zoomed());
            self.pixmap.fill_path(&path, &paint(colour, 1.0), FillRule::Winding, transform, None);
        }
    }
}

fn paint([red, green, blue]: Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (255.0 * opacity) as u8);
    paint
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
