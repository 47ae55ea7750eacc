//! Tells a maze from the other tables of a file: directions, flags, colours, cells and words.

use std::collections::HashMap;

use super::context::Context;
use super::rows::{RowStyle, Rows};
use crate::format::meanings::{default_role, has_word};
use crate::format::symbols::number;
use crate::translation::{Message, msg, msg_in};

/// So many rows, and so many cells of each, are enough to judge by.
const SAMPLE: usize = 32;
const MAZE_NAMES: &str = "maze grid map board level lab mat";
const OTHER_NAMES: &str = "visit seen dir dist colo move sol expect delta offset adj result";

/// What a grid seems to be, with `None` for a maze, and when the rule applies.
type Rule = (Option<Message>, fn(&Sample) -> bool);

const MAZE: Option<Message> = None;

/// The first row that applies decides.
const RULES: &[Rule] = &[
    (MAZE, |grid| grid.name == "maze" && grid.is_list),
    // A micromouse maze may be one flat list.
    (MAZE, |grid| grid.is_list && grid.height == 1 && [16 * 16, 32 * 32].contains(&grid.width)),
    (Some(msg("one row or column")), |grid| grid.height == 1 || grid.width < 2),
    (Some(msg("other data, by its name")), |grid| {
        grid.is_named(OTHER_NAMES) && !grid.name.starts_with("maze")
    }),
    (MAZE, |grid| grid.is_named(MAZE_NAMES) && (grid.is_uniform || !grid.numbers.is_empty())),
    (Some(msg("lists of many lengths")), |grid| {
        grid.is_list && grid.is_ragged && !grid.is_named(MAZE_NAMES)
    }),
    (Some(msg("one value, repeated")), |grid| grid.is_uniform),
    (Some(msg_in("what a table holds", "directions")), |grid| {
        grid.width.min(grid.height) <= 2 && grid.numbers.iter().any(|&n| n < 0)
    }),
    (Some(msg("a list of cells")), |grid| grid.width == 2 && grid.numbers.iter().any(|&n| n > 3)),
    (Some(msg_in("what a table holds", "colours")), |grid| {
        grid.width <= 4 && grid.numbers.iter().any(|&n| n > 99)
    }),
    (MAZE, |grid| !grid.numbers.is_empty()),
    (MAZE, |grid| {
        grid.symbols.contains(&".") && grid.symbols.iter().all(|name| default_role(name).is_some())
    }),
    (Some(msg_in("what a table holds", "words")), |grid| {
        grid.has_words || !grid.is_mostly_two_symbols()
    }),
];

/// What the rules know about a grid.
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
struct Sample<'a> {
    /// In lower case.
    name: String,
    width: usize,
    height: usize,
    symbols: Vec<&'a str>,
    /// The same symbols as numbers, if they all are.
    numbers: Vec<i64>,
    is_list: bool,
    is_uniform: bool,
    is_ragged: bool,
    has_words: bool,
}

/// What the rows seem to be, if they do not look like a maze.
pub(in crate::format) fn doubt(grid: &Rows, name: &str, context: &Context) -> Option<Message> {
    let (width, height) = (grid.width(), grid.rows.len());
    let (mut symbols, mut row_count, mut short_rows, mut rows_of_words) = (Vec::new(), 0, 0, 0);
    for row in grid.rows.iter().step_by(height.div_ceil(SAMPLE)) {
        let names = row.cells.iter().take(SAMPLE).map(|&cell| context.symbols.name(cell));
        symbols.extend(names.clone());
        row_count += 1;
        short_rows += usize::from(row.cells.len() < width);
        if matches!(grid.style, RowStyle::Characters | RowStyle::Strings) {
            rows_of_words += usize::from(has_word(&names.collect::<String>(), context.options));
        }
    }
    let mut cells = grid.rows.iter().flat_map(|row| &row.cells);
    let first = cells.next();
    let sample = Sample {
        name: name.to_ascii_lowercase(),
        width,
        height,
        numbers: symbols.iter().map(|name| number(name)).collect::<Option<_>>().unwrap_or_default(),
        symbols,
        is_list: grid.style == RowStyle::Lists,
        is_uniform: cells.all(|cell| Some(cell) == first),
        is_ragged: 2 * short_rows > row_count,
        has_words: 2 * rows_of_words > row_count,
    };
    RULES.iter().find(|(_, applies)| applies(&sample))?.0
}

impl Sample<'_> {
    fn is_named(&self, names: &str) -> bool {
        names.split(' ').any(|part| self.name.contains(part))
    }

    /// A maze is mostly wall and floor. All numbers count as one symbol.
    fn is_mostly_two_symbols(&self) -> bool {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for name in &self.symbols {
            *counts.entry(if number(name).is_some() { "0" } else { name }).or_default() += 1;
        }
        let mut counts: Vec<usize> = counts.into_values().collect();
        counts.sort_unstable();
        let commonest_two: usize = counts.iter().rev().take(2).sum();
        2 * commonest_two >= self.symbols.len() && commonest_two > 2
    }
}
