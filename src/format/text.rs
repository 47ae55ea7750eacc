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

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars();
    let shown: String = characters.by_ref().take(32).collect();
    format!("{shown:?}{}", if characters.next().is_some() { "…" } else { "" })
}
