//! The typeface that the window and the exports share.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub(crate) const REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub(crate) const BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// How far the baseline lies below the middle of a capital, as a share of the font's size.
pub(crate) const BASELINE: f64 = 0.364;

pub(crate) fn face(bold: bool) -> FontRef<'static> {
    FontRef::new(if bold { BOLD } else { REGULAR }).expect("the built-in fonts are well formed")
}

/// Each glyph of `text` with its width.
pub(crate) fn glyphs(text: &str, size: f64, bold: bool) -> Vec<(GlyphId, f64)> {
    let face = face(bold);
    let characters = face.charmap();
    let metrics = face.glyph_metrics(Size::new(size as f32), LocationRef::default());
    let glyphs = text.chars().map(|character| characters.map(character).unwrap_or_default());
    glyphs.map(|glyph| (glyph, metrics.advance_width(glyph).unwrap_or(0.0).into())).collect()
}

pub(crate) fn width(text: &str, size: f64, bold: bool) -> f64 {
    glyphs(text, size, bold).iter().map(|(_, width)| width).sum()
}

/// `text` broken between words into lines no wider than `room`.
pub(crate) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size, false) <= room => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
