//! Sets text in any script and direction with Parley, which takes what the typeface lacks from our
//! Chinese font, and then from the system's fonts. Listing those is slow, so it is left until such text turns up.

use std::sync::{Arc, LazyLock, Mutex};

use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    FontContext, FontFamily, FontWeight, Layout, LayoutContext, OverflowWrap, PositionedLayoutItem,
    StyleProperty,
};

use super::typeface::{FONTS, GlyphRun};
use crate::platform::{self, Asset};
use crate::process::lock;

const FAMILY: &str = "Mazescope";
const CHINESE_FAMILY: &str = "MazescopeChinese";
const FAMILIES: &str = "Mazescope, MazescopeChinese, sans-serif, emoji";
/// Regular, then bold.
const WEIGHTS: [FontWeight; 2] = [FontWeight::NORMAL, FontWeight::SEMI_BOLD];
/// The glyph that a font gives for a letter that it lacks.
const MISSING_GLYPH: u32 = 0;

static CONTEXTS: LazyLock<Mutex<(FontContext, LayoutContext<()>)>> = LazyLock::new(|| {
    let mut fonts = FontContext::new();
    for (font, weight) in FONTS.iter().zip(WEIGHTS) {
        let naming = FontInfoOverride {
            family_name: Some(FAMILY),
            weight: Some(weight),
            ..Default::default()
        };
        fonts.collection.register_fonts(font.data.clone(), Some(naming));
    }
    Mutex::new((fonts, LayoutContext::new()))
});

/// Whether it is a Chinese character, or punctuation of full width.
pub(crate) fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{303f}' | '\u{4e00}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// With no `room`, on one line.
fn lay_out(text: &str, size: f64, bold: bool, room: Option<f64>) -> Layout<()> {
    // Spaces of the same length in bytes keep the positions in `text` right.
    let spaced = |one: char| if one.is_control() { " ".repeat(one.len_utf8()) } else { one.into() };
    let text: String = text.chars().map(spaced).collect();
    // This may wait, so it comes before the lock is taken.
    if text.contains(is_chinese) {
        platform::load_chinese_font();
    }
    let (fonts, scratch) = &mut *lock(&CONTEXTS);
    if let Asset::Loaded(bytes) = platform::chinese_font()
        && fonts.collection.family_id(CHINESE_FAMILY).is_none()
    {
        let naming = FontInfoOverride { family_name: Some(CHINESE_FAMILY), ..Default::default() };
        fonts.collection.register_fonts(Blob::new(Arc::new(bytes)), Some(naming));
    }
    let mut builder = scratch.ranged_builder(fonts, &text, 1.0, false);
    builder.push_default(StyleProperty::FontFamily(FontFamily::Source(FAMILIES.into())));
    builder.push_default(StyleProperty::FontSize(size as f32));
    builder.push_default(StyleProperty::FontWeight(WEIGHTS[usize::from(bold)]));
    builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
    let mut layout = builder.build(&text);
    layout.break_all_lines(room.map(|room| room as f32));
    layout
}

pub(super) fn width(text: &str, size: f64, bold: bool) -> f64 {
    lay_out(text, size, bold, None).width().into()
}

pub(super) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let layout = lay_out(text, size, false, Some(room));
    layout.lines().map(|line| text[line.text_range()].trim().to_owned()).collect()
}

pub(super) fn glyph_runs(text: &str, size: f64, bold: bool) -> Vec<GlyphRun> {
    let (layout, mut runs) = (lay_out(text, size, bold, None), Vec::new());
    for item in layout.lines().flat_map(|line| line.items()) {
        let PositionedLayoutItem::GlyphRun(run) = item else { continue };
        let (font, settings) = (run.run().font().clone(), run.run().normalized_coords());
        let variation = settings.iter().map(|setting| setting.to_bits()).collect();
        let glyphs =
            run.positioned_glyphs().map(|glyph| (glyph.id, [glyph.x, glyph.y - run.baseline()]));
        runs.push(GlyphRun { font, variation, glyphs: glyphs.collect() });
    }
    runs
}

pub(super) fn first_missing(text: &str) -> Option<char> {
    let layout = lay_out(text, 10.0, false, None);
    let mut clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
    let missing =
        clusters.find(|cluster| cluster.glyphs().any(|glyph| glyph.id == MISSING_GLYPH))?;
    text[missing.text_range()].chars().next()
}
