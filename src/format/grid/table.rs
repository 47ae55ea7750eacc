//! A grid of symbols, and the checks that make rows into one.

use super::symbols::{Symbol, Symbols, number};
use crate::format::thin::wall_bits::BitTable;
use crate::format::{ReadError, Reading};
use crate::maze::{Index, Size, pages};

pub(in crate::format) struct Table {
    pub(super) size: Size,
    pub(super) cells: Vec<Symbol>,
    pub(super) symbols: Symbols,
    /// The line of the file that each row came from; empty if the file is not text.
    pub(super) lines: Vec<usize>,
}

impl Table {
    /// An empty table with room for its cells, which are then pushed in reading order.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cells: pages::reserved(size.cell_count()),
            symbols: Symbols::default(),
            lines: Vec::new(),
        }
    }

    pub fn push_character(&mut self, character: char) {
        self.cells.push(self.symbols.of_char(character));
    }

    pub fn push_number(&mut self, number: f64) {
        let digit =
            char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0 && number >= 0.0);
        match digit {
            Some(digit) => self.push_character(digit),
            None => self.cells.push(self.symbols.of_field(&number.to_string())),
        }
    }

    /// How often each symbol occurs.
    pub(super) fn symbol_counts(&self) -> Vec<usize> {
        // Four counters for each symbol take turns, so that a run of one does not wait on a single counter.
        let mut counters = vec![[0; 4]; self.symbols.len()];
        for (index, &symbol) in self.cells.iter().enumerate() {
            counters[usize::from(symbol)][index % 4] += 1;
        }
        counters.iter().map(|four| four.iter().sum()).collect()
    }

    /// The maze, if the symbols are numbers up to 15 whose bits are the sides of their cells.
    pub(super) fn as_wall_bits(&self) -> Option<Reading> {
        let value = |symbol: usize| {
            let value = number(self.symbols.name(symbol as Symbol))?;
            (0..16).contains(&value).then_some(value as u8)
        };
        let values: Vec<Option<u8>> = (0..self.symbols.len()).map(value).collect();
        let values: Vec<u8> =
            self.cells.iter().map(|&symbol| values[usize::from(symbol)]).collect::<Option<_>>()?;
        if self.size.floors() > 1 || values.iter().all(|&value| value < 8) {
            return None;
        }
        // A flat list of a square maze may be broken into lines of any length.
        let side = values.len().isqrt() as u32;
        let square =
            Size::new(side, side, 1).ok().filter(|square| square.cell_count() == values.len());
        let table = BitTable { size: self.size, values };
        table.read_numbers().or_else(|| BitTable { size: square?, ..table }.read_numbers())
    }

    /// An error on the line of a cell.
    pub(super) fn error_at(&self, index: Index, cause: impl std::fmt::Display) -> ReadError {
        match self.lines.get((index / self.size.width()) as usize) {
            Some(&line) => ReadError::at(line, cause),
            None => ReadError::new(cause),
        }
    }
}

/// Returns the length that most rows have, or refuses the first of another length.
/// Each row is given as its line and its length.
pub(super) fn common_width(
    rows: impl Iterator<Item = (usize, usize)> + Clone,
) -> Result<usize, ReadError> {
    common_count(rows, |found, usual| {
        format!("this row has {}, but the others have {usual}", counted(found, "cell"))
    })
}

/// As [`common_width`], for floors given as their first line and their number of rows.
pub(super) fn common_height(
    floors: impl Iterator<Item = (usize, usize)> + Clone,
) -> Result<usize, ReadError> {
    common_count(floors, |found, usual| {
        format!(
            "the floor that begins here has {}, but the others have {usual}; a blank line parts floors",
            counted(found, "row")
        )
    })
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn common_count(
    mut items: impl Iterator<Item = (usize, usize)> + Clone,
    cause: impl Fn(usize, usize) -> String,
) -> Result<usize, ReadError> {
    let mut votes = std::collections::BTreeMap::new();
    for (_, count) in items.clone() {
        *votes.entry(count).or_insert(0) += 1;
    }
    let usual = votes.into_iter().max_by_key(|&(_, votes)| votes).map_or(0, |(count, _)| count);
    match items.find(|&(_, count)| count != usual) {
        Some((line, found)) => Err(ReadError::at(line, cause(found, usual))),
        None => Ok(usual),
    }
}

pub(super) fn checked_size(sides: [usize; 3], line: usize) -> Result<Size, ReadError> {
    Size::checked(sides.map(|side| side as u64))
        .map_err(|error| ReadError::from(error).on_line(line))
}
