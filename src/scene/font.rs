//! Measures and wraps text, and turns it into glyphs.
//!
//! Text that the typeface covers is set a letter at a time. Any other is left to [`shaping`].

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::shaping;
pub(crate) use super::shaping::is_chinese;
pub(crate) use super::typeface::{BOLD, REGULAR};
use super::typeface::{FONTS, GlyphRun};
use crate::platform::{self, Asset, IN_BROWSER};
use crate::translation::tr;

/// How far the baseline lies below the middle of a capital, as a share of the font's size.
pub(crate) const BASELINE: f64 = 0.364;

/// `text` in the typeface, and its width. `None` if that lacks a letter, or an accent must be placed.
fn simple_run(text: &str, size: f64, bold: bool) -> Option<(GlyphRun, f64)> {
    let face = FontRef::new(if bold { BOLD } else { REGULAR }).ok()?;
    let characters = face.charmap();
    let metrics = face.glyph_metrics(Size::new(size as f32), LocationRef::default());
    let (mut glyphs, mut x) = (Vec::new(), 0.0);
    for character in text.chars() {
        let glyph = characters.map(if character.is_control() { ' ' } else { character })?;
        glyphs.push((glyph.to_u32(), [x, 0.0]));
        x += metrics.advance_width(glyph).filter(|&width| width > 0.0)?;
    }
    Some((
        GlyphRun { font: FONTS[usize::from(bold)].clone(), variation: Vec::new(), glyphs },
        x.into(),
    ))
}

pub(crate) fn glyph_runs(text: &str, size: f64, bold: bool) -> Vec<GlyphRun> {
    simple_run(text, size, bold)
        .map_or_else(|| shaping::glyph_runs(text, size, bold), |(run, _)| vec![run])
}

pub(crate) fn width(text: &str, size: f64, bold: bool) -> f64 {
    simple_run(text, size, bold)
        .map_or_else(|| shaping::width(text, size, bold), |(_, width)| width)
}

/// `text` broken between words into lines no wider than `room`. Its own line breaks are kept.
pub(crate) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        if simple_run(paragraph, size, false).is_none() {
            lines.extend(shaping::wrap(paragraph, size, room));
            continue;
        }
        let first = lines.len();
        for word in paragraph.split_ascii_whitespace() {
            match lines[first..].last_mut() {
                Some(line) if width(&format!("{line} {word}"), size, false) <= room => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines
}

/// A sentence for the user, if no font has some of the letters of `text`.
pub(crate) fn missing_letters(text: &str) -> Option<String> {
    if text.is_ascii() || simple_run(text, 1.0, false).is_some() {
        return None;
    }
    let missing = shaping::first_missing(text)?;
    let code = format!("U+{:04X}", u32::from(missing));
    Some(match platform::chinese_font() {
        Asset::NotYetLoaded if is_chinese(missing) => return None,
        Asset::Failed if is_chinese(missing) => tr("Chinese cannot be drawn in exported pictures: its font could not be fetched. Reload the page.").to_owned(),
        _ if IN_BROWSER => tr!("Some letters, such as {code}, cannot be drawn in exported pictures: the page's fonts lack them. An SVG keeps them.", code),
        _ => tr!("Some letters, such as {code}, cannot be drawn: no font on this computer has them. Install one that does.", code),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_no_font_has_is_named() {
        assert!(
            missing_letters("a \u{10FFF0}").is_some_and(|sentence| sentence.contains("U+10FFF0"))
        );
        assert_eq!(missing_letters("Größe, путь\nand e\u{301}"), None);
    }

    #[test]
    fn chinese_is_drawn_from_our_own_font() {
        let Asset::Loaded(ours) = platform::chinese_font() else { panic!("it is built in") };
        let text = "广度优先搜索：入栈、回溯（连通块）。";
        let runs = glyph_runs(text, 20.0, true);
        assert!(runs.iter().all(|run| run.font.data.data() == ours));
        assert_eq!(runs.iter().map(|run| run.glyphs.len()).sum::<usize>(), text.chars().count());
        assert_eq!(missing_letters(text), None);
    }

    #[test]
    fn an_accent_takes_no_room_of_its_own() {
        assert!((width("e\u{301}", 20.0, false) - width("e", 20.0, false)).abs() < 0.1);
    }

    #[test]
    fn text_with_no_spaces_is_wrapped_too_and_nothing_is_lost() {
        for text in ["广度优先搜索总是找到最短的路径".repeat(3), "one two three ".repeat(9)]
        {
            let lines = wrap(&text, 20.0, 150.0);
            assert!(lines.len() > 2 && lines.iter().all(|line| width(line, 20.0, false) <= 150.0));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
