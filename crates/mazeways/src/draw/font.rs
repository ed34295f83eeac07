//! The one typeface, which is built in so that a PNG looks the same everywhere.

use ttf_parser::{Face, GlyphId};

/// The height of a digit, in font sizes.
pub(super) const DIGIT_HEIGHT: f32 = 0.73;

pub(super) struct Font(pub(super) Face<'static>);

impl Font {
    pub(super) fn new() -> Self {
        Self(Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is whole"))
    }

    /// Each glyph of `text` with its advance, in font sizes.
    pub(super) fn glyphs(&self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        text.chars().map(|letter| {
            let glyph = self.0.glyph_index(letter).unwrap_or_default();
            let advance = self.0.glyph_hor_advance(glyph).unwrap_or(0);
            (glyph, f32::from(advance) / f32::from(self.0.units_per_em()))
        })
    }

    /// In font sizes.
    pub(super) fn width(&self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// Breaks `text` into at most four lines of at most `width` font sizes.
    pub(super) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let ends = word.char_indices().map(|(at, _)| at);
            let cut =
                ends.take_while(|&at| self.width(&word[..at]) < width - 1.0).last().unwrap_or(0);
            let word = if self.width(word) > width {
                format!("{}…", &word[..cut])
            } else {
                word.to_owned()
            };
            let is_last = lines.len() == 4;
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(&word) + 1.0 < width => {
                    *line += &format!(" {word}")
                }
                Some(line) if is_last => {
                    line.push('…');
                    break;
                }
                _ => lines.push(word),
            }
        }
        lines
    }
}
