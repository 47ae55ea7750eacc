//! Our Chinese font, cut down to the letters of one HTML page, which carries it.

use std::collections::BTreeMap;

use base64::Engine;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use crate::platform::{self, Asset};
use crate::scene::font::is_chinese;

/// The CSS that defines the family `Mazescope Chinese` for `text`. `None` if that has no Chinese.
pub(super) fn font_face(text: &str) -> Option<String> {
    if !text.contains(is_chinese) {
        return None;
    }
    platform::load_chinese_font();
    let Asset::Loaded(font) = platform::chinese_font() else { return None };
    let data = base64::engine::general_purpose::STANDARD.encode(subset(font, text)?);
    Some(format!(
        "@font-face {{ font-family: \"Mazescope Chinese\"; src: url(data:font/otf;base64,{data}) }}"
    ))
}

/// `subsetter` makes fonts for PDF, which lack two tables that a browser needs. This adds them.
fn subset(file: &[u8], text: &str) -> Option<Vec<u8>> {
    let font = FontRef::new(file).ok()?;
    let (characters, mut new_numbers) = (font.charmap(), GlyphRemapper::new());
    let mut glyphs = BTreeMap::new();
    for letter in text.chars().filter(|&letter| is_chinese(letter)) {
        if let Some(glyph) = characters.map(letter) {
            glyphs.insert(letter, new_numbers.remap(glyph.to_u32() as u16));
        }
    }
    let small_file = subsetter::subset(file, 0, &new_numbers).ok()?;
    let small = FontRef::new(&small_file).ok()?;

    let character_map = character_map(&glyphs);
    let mut tables = BTreeMap::from([
        (Tag::new(b"cmap"), &character_map[..]),
        (Tag::new(b"OS/2"), font.table_data(Tag::new(b"OS/2"))?.as_bytes()),
    ]);
    for record in small.table_directory.table_records() {
        tables.insert(record.tag(), small.table_data(record.tag())?.as_bytes());
    }
    Some(font_file(&tables))
}

/// An OpenType `cmap` table with one subtable, of format 12.
fn character_map(glyphs: &BTreeMap<char, u16>) -> Vec<u8> {
    let groups = glyphs.len() as u32;
    // Version 0 with one subtable; for Windows and all of Unicode; its offset.
    let mut words = vec![1, (3 << 16) + 10, 12];
    // The format; its length in bytes; no language; the number of groups.
    words.extend([12 << 16, 16 + 12 * groups, 0, groups]);
    for (&letter, &glyph) in glyphs {
        // A group's first and last letters, and its first glyph.
        words.extend([u32::from(letter), u32::from(letter), u32::from(glyph)]);
    }
    words.into_iter().flat_map(u32::to_be_bytes).collect()
}

/// An OpenType file: a header, a directory of the tables, and the tables, each padded to four bytes.
fn font_file(tables: &BTreeMap<Tag, &[u8]>) -> Vec<u8> {
    let count = tables.len() as u16;
    let search_range = 16 << count.ilog2();
    let mut file = b"OTTO".to_vec();
    for field in [count, search_range, count.ilog2() as u16, 16 * count - search_range] {
        file.extend(field.to_be_bytes());
    }
    let mut contents = Vec::new();
    for (tag, table) in tables {
        let start = contents.len();
        contents.extend_from_slice(table);
        contents.resize(contents.len().next_multiple_of(4), 0);
        let words = contents[start..].as_chunks().0.iter().copied().map(u32::from_be_bytes);
        let checksum = words.fold(0, u32::wrapping_add);
        file.extend(tag.to_be_bytes());
        for field in [checksum, (12 + 16 * tables.len() + start) as u32, table.len() as u32] {
            file.extend(field.to_be_bytes());
        }
    }
    file.extend(contents);
    file
}

#[cfg(test)]
mod tests {
    use skrifa::instance::{LocationRef, Size};
    use skrifa::outline::pen::SvgPen;

    use super::*;

    fn outline(file: &[u8], letter: char) -> Option<String> {
        let (font, mut pen) = (FontRef::new(file).unwrap(), SvgPen::new());
        let glyph = font.outline_glyphs().get(font.charmap().map(letter)?).unwrap();
        glyph.draw((Size::unscaled(), LocationRef::default()), &mut pen).unwrap();
        Some(pen.to_string())
    }

    #[test]
    fn a_subset_draws_the_letters_of_its_text_and_no_others() {
        let Asset::Loaded(whole) = platform::chinese_font() else { panic!("it is built in") };
        let small = subset(whole, "用 BFS 走迷宫：迷宫。").unwrap();
        for letter in "用走迷宫：。".chars() {
            assert_eq!(outline(&small, letter).unwrap(), outline(whole, letter).unwrap());
        }
        assert_eq!(outline(&small, '栈'), None);
        assert!(small.len() < 10_000);
        assert_eq!(font_face("Größe"), None);
    }
}
