//! A value for each cell of a maze, which costs a short search only the cells that it touches.

use rustc_hash::FxHashMap;

use super::{Index, pages};

/// A smaller maze gets its array at once.
const MIN_CELLS_FOR_MAP: usize = 1 << 21;
/// An entry of the hash map holds this many cells in a row, since a search touches neighbours together.
const RUN: usize = 4;
/// A map that outgrows this many entries gets room at once for a search that crosses the maze.
const FEW_ENTRIES: usize = 100;

/// Every value is 0 at first. In a large maze, the first few that are set go into a hash map, since
/// an array would have the system clear a page of memory for each row that is touched.
///
/// Without `HAS_MAP` it is an array from the beginning. That is a few percent faster for a search that
/// covers the maze, since its loop then holds no call.
#[derive(Default)]
pub(crate) struct CellArray<T, const HAS_MAP: bool = true> {
    /// Empty while the map is in use. So its bounds check also chooses between the two, at no cost.
    array: Vec<T>,
    map: FxHashMap<Index, [T; RUN]>,
    cells: usize,
    /// With more than this, the map gives way to the array. It is a few for each row of a square maze.
    max_entries: usize,
}

impl<T: Copy + Default, const HAS_MAP: bool> CellArray<T, HAS_MAP> {
    pub(crate) fn new(cells: usize) -> Self {
        let uses_map = HAS_MAP && cells >= MIN_CELLS_FOR_MAP;
        let array = if uses_map { Vec::new() } else { pages::zeroed(cells) };
        Self { array, map: FxHashMap::default(), cells, max_entries: 3 * cells.isqrt() }
    }

    pub(crate) fn len(&self) -> usize {
        self.cells
    }

    /// An index outside the maze reads as 0.
    #[inline(always)]
    pub(crate) fn get(&self, index: Index) -> T {
        match self.array.get(index as usize) {
            Some(&value) => value,
            None if HAS_MAP => self.get_from_map(index),
            None => T::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, index: Index, value: T) {
        match self.array.get_mut(index as usize) {
            Some(slot) => *slot = value,
            None if HAS_MAP => self.set_in_map(index, value),
            None => panic!("the cell is outside the maze"),
        }
    }

    #[cold]
    #[inline(never)]
    fn get_from_map(&self, index: Index) -> T {
        self.map
            .get(&(index / RUN as Index))
            .map(|run| run[index as usize % RUN])
            .unwrap_or_default()
    }

    #[cold]
    #[inline(never)]
    fn set_in_map(&mut self, index: Index, value: T) {
        assert!((index as usize) < self.cells, "the cell is outside the maze");
        self.map.entry(index / RUN as Index).or_default()[index as usize % RUN] = value;
        if self.map.len() == FEW_ENTRIES {
            self.map.reserve(self.max_entries - FEW_ENTRIES);
        }
        if self.map.len() > self.max_entries {
            self.use_array();
        }
    }

    /// Moves the values from the map into the array, unless they are there.
    pub(crate) fn use_array(&mut self) {
        if !self.array.is_empty() {
            return;
        }
        self.array = pages::zeroed(self.cells);
        for (number, run) in std::mem::take(&mut self.map) {
            for (slot, value) in self.array[number as usize * RUN..].iter_mut().zip(run) {
                *slot = value;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::maze::testing::seeded;

    #[test]
    fn it_reads_as_an_array_before_and_after_it_becomes_one() {
        let (rng, cells) = (&mut seeded(1), MIN_CELLS_FOR_MAP as Index + 1);
        let (mut ours, mut plain) =
            (CellArray::<u32>::new(cells as usize), vec![0; cells as usize]);
        for (writes, is_array) in [(1000, false), (9000, true)] {
            for value in 0..writes {
                let index = if value == 1 { cells - 1 } else { rng.random_range(0..cells) };
                ours.set(index, value);
                plain[index as usize] = value;
            }
            assert_eq!(!ours.array.is_empty(), is_array);
            assert!((0..cells).all(|index| ours.get(index) == plain[index as usize]));
            assert_eq!(ours.get(cells), 0);
        }
    }
}
