//! Bytes as text, and text as numbered lines.

use std::borrow::Cow;

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines of `text` with their numbers from 1, whichever system's line ends it has.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}

/// The lines that are not blank, trimmed.
pub(super) fn non_blank_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars();
    let shown: String = characters.by_ref().take(32).collect();
    format!("{shown:?}{}", if characters.next().is_some() { "…" } else { "" })
}

/// Zero-width characters that come with emoji or with text copied from a page, and fill no cell.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}
