//! A path with an index by area, so that drawing part of it does not mean visiting all of it.

use std::ops::Range;

use super::{Cell, Index, Size};

const STRETCH: usize = 256;

#[derive(Debug, Default)]
pub(crate) struct Route {
    cells: Vec<Index>,
    /// The least and the greatest coordinates of each stretch, with the cell that follows it.
    bounds: Vec<[Cell; 2]>,
}

impl Route {
    pub(crate) fn new(size: Size, cells: Vec<Index>) -> Self {
        let bounds = (0..cells.len()).step_by(STRETCH).filter_map(|first| {
            Cell::bounds(cells[first..].iter().take(STRETCH + 1).map(|&index| size.cell(index)))
        });
        Self { bounds: bounds.collect(), cells }
    }

    pub(crate) fn cells(&self) -> &[Index] {
        &self.cells
    }

    /// The parts of the first `length` cells that may cross the given columns and rows of floor `z`.
    pub(crate) fn crossing(
        &self,
        length: usize,
        [columns, rows]: [&Range<u32>; 2],
        z: u32,
    ) -> Vec<&[Index]> {
        let length = length.min(self.cells.len());
        let crosses = |[low, high]: &[Cell; 2]| {
            (low.x < columns.end && high.x >= columns.start)
                && (low.y < rows.end && high.y >= rows.start)
                && (low.z..=high.z).contains(&z)
        };
        let mut parts = Vec::new();
        let mut first = 0;
        for run in self.bounds[..length.div_ceil(STRETCH)].chunk_by(|a, b| crosses(a) == crosses(b))
        {
            let end = first + run.len() * STRETCH;
            if crosses(&run[0]) {
                parts.push(&self.cells[first..length.min(end + 1)]);
            }
            first = end;
        }
        parts
    }
}
