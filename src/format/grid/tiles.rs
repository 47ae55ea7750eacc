//! Reads a grid of tiles or colours, each of which is a symbol.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::roles::read_as_specified;
use super::symbol_grid::SymbolGrid;
use crate::format::symbols::Symbols;
use crate::format::{Attempt, ReadError, Reading, Role};
use crate::maze::Size;
use crate::translation::tr;

const MAX_DIFFERENT_TILES: usize = 1 << 16;

/// Reads cells in reading order. Each has the role that the options give its name, or else
/// `default(cell, count)`.
pub(in crate::format) fn read_tiles<T: Copy + Eq + Hash>(
    size: Size,
    cells: &[T],
    name: impl Fn(T) -> String,
    default: impl Fn(T, usize) -> Role,
    attempt: &mut Attempt,
) -> Result<Reading, ReadError> {
    let mut grid = SymbolGrid::new(size, Symbols::default());
    let (mut symbol_of, mut cell_of) = (FxHashMap::default(), Vec::new());
    for run in cells.chunk_by(|a, b| a == b) {
        let symbol = *symbol_of.entry(run[0]).or_insert_with(|| {
            cell_of.push(run[0]);
            grid.symbols.push(name(run[0]))
        });
        if cell_of.len() > MAX_DIFFERENT_TILES {
            return Err(ReadError::too_large(tr(
                "it has more than 65,536 different tiles or colours",
            )));
        }
        grid.cells.extend(std::iter::repeat_n(symbol, run.len()));
    }
    let role_of = |symbol, count| Some(default(cell_of[usize::from(symbol)], count));
    read_as_specified(&grid, role_of, attempt)
}
