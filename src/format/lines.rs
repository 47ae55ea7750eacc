//! Bytes as text, and text as numbered lines.

use std::borrow::Cow;

/// A line of a text, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of a text that spans several, numbered on from this one's number.
    pub(super) fn split(self) -> impl Iterator<Item = Line<'a>> + Clone {
        lines(self.text).map(move |(number, text)| Line { number: self.number + number - 1, text })
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines of `text` that are not empty, with their numbers from 1, whichever system's line ends
/// it has. A run of empty lines is skipped in one step.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines_from(text, |byte| byte != b'\n' && byte != b'\r')
}

/// Each line that has a byte for which `begins` holds, from that byte on.
fn lines_from(
    text: &str,
    begins: impl Fn(u8) -> bool + Copy,
) -> impl Iterator<Item = (usize, &str)> + Clone {
    let (mut number, mut rest) = (1, text);
    std::iter::from_fn(move || {
        let start = rest.bytes().position(begins)?;
        number += count_line_ends(&rest[..start]);
        let line = &rest[start..];
        let end = memchr::memchr2(b'\n', b'\r', line.as_bytes()).unwrap_or(line.len());
        rest = &line[end..];
        Some((number, &line[..end]))
    })
}

/// A carriage return ends a line only where no line feed does.
pub(super) fn count_line_ends(text: &str) -> usize {
    let count = |byte| memchr::memchr_iter(byte, text.as_bytes()).count();
    if text.contains('\n') { count(b'\n') } else { count(b'\r') }
}

/// Where `part`, which must be a slice of `text`, begins in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines that are not blank, trimmed.
pub(crate) fn non_blank_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = lines_from(text, |byte| !byte.is_ascii_whitespace());
    lines.map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// A name from a file, in quotation marks.
pub(super) fn quoted(name: &str) -> String {
    format!("{name:?}")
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
