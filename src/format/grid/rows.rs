//! Rows of symbols as a file has them, before they are known to make a rectangle.

use std::collections::BTreeMap;

use super::symbol_grid::SymbolGrid;
use crate::format::ReadError;
use crate::format::symbols::{BLANK, Symbol, Symbols};
use crate::maze::Size;
use crate::translation::count;

#[derive(Clone)]
pub(in crate::format) struct Row {
    pub line: usize,
    pub cells: Vec<Symbol>,
}

/// How a file writes its rows.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum RowStyle {
    /// Lines of characters, which an editor may indent or trim.
    Characters,
    /// Lines of separated fields, or the rows of a sheet.
    Fields,
    /// Strings in a program.
    Strings,
    /// Lists in a program.
    Lists,
}

/// The rows of a grid, floor after floor. There is at least one.
#[expect(clippy::struct_field_names, reason = "no other word names them")]
pub(in crate::format) struct Rows {
    pub rows: Vec<Row>,
    pub floors: usize,
    pub style: RowStyle,
}

impl Rows {
    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// A short row of characters is filled with floor. Any other row must be as long as the rest.
    pub(super) fn into_grid(self, symbols: Symbols) -> Result<SymbolGrid, ReadError> {
        if matches!(self.style, RowStyle::Fields | RowStyle::Lists) {
            let lengths = self.rows.iter().map(|row| (row.line, row.cells.len()));
            check_equal(lengths, |cells, common| {
                count!(
                    cells,
                    "this row has {n} cell, but the others have {common}",
                    "this row has {n} cells, but the others have {common}",
                    n = cells,
                    common
                )
            })?;
        }
        let width = self.width();
        let sides = [width, self.rows.len() / self.floors, self.floors].map(|side| side as u64);
        let size = Size::checked(sides)
            .map_err(|error| ReadError::from(error).on_line(self.rows[0].line))?;
        let mut grid = SymbolGrid::new(size, symbols);
        for row in self.rows {
            grid.lines.push(row.line);
            grid.cells.extend(row.cells);
            grid.cells.resize(grid.lines.len() * width, BLANK);
        }
        Ok(grid)
    }
}

/// Refuses the first item whose count is not the most common one. Each item is a line and a count.
/// `cause` is given that count and the common one.
pub(in crate::format) fn check_equal(
    mut items: impl Iterator<Item = (usize, usize)> + Clone,
    cause: fn(usize, usize) -> String,
) -> Result<(), ReadError> {
    let mut votes = BTreeMap::new();
    for (_, count) in items.clone() {
        *votes.entry(count).or_insert(0) += 1;
    }
    let common = votes.into_iter().max_by_key(|&(_, votes)| votes).map_or(0, |(count, _)| count);
    let Some((line, count)) = items.find(|&(_, count)| count != common) else { return Ok(()) };
    Err(ReadError::at(line, cause(count, common)))
}
