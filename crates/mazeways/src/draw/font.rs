//! The one typeface, which is built in so that a PNG looks the same everywhere.

use ttf_parser::{Face, GlyphId};
use unicode_width::UnicodeWidthChar;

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
            let advance = f32::from(advance) / f32::from(self.0.units_per_em());
            // The viewer of an SVG finds a font for Han characters, which are square in all.
            (glyph, if glyph.0 == 0 && is_wide(letter) { 1.0 } else { advance })
        })
    }

    /// The first character of `text` that would be drawn as a box.
    pub(super) fn first_lacking(&self, text: &str) -> Option<char> {
        text.chars().find(|&letter| !letter.is_whitespace() && self.0.glyph_index(letter).is_none())
    }

    /// In font sizes.
    pub(super) fn width(&self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// Breaks `text` into at most four lines of at most `width` font sizes.
    pub(super) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for (gap, word) in text.split_whitespace().flat_map(pieces) {
            let ends = word.char_indices().map(|(at, _)| at);
            let cut =
                ends.take_while(|&at| self.width(&word[..at]) < width - 1.0).last().unwrap_or(0);
            let word =
                if self.width(word) > width { format!("{}…", &word[..cut]) } else { word.into() };
            let is_last = lines.len() == 4;
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(&word) + 1.0 < width => {
                    line.extend([gap, &word])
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

fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}

/// The pieces of `word` that a line may begin with, each after the gap before it. Chinese has no
/// spaces, and may break before any character but a mark of punctuation.
fn pieces(word: &str) -> impl Iterator<Item = (&str, &str)> {
    let may_begin = |letter: char| is_wide(letter) && letter.is_alphanumeric();
    let breaks = word.match_indices(may_begin).map(|(at, _)| at).filter(|&at| at > 0);
    breaks.chain([word.len()]).scan(0, |from, to| {
        let gap = if *from == 0 { " " } else { "" };
        Some((gap, &word[std::mem::replace(from, to)..to]))
    })
}
