//! The frontier of a best-first search, with the best known cost g of each cell.

use super::{DialQueue, Priority, PriorityQueue, SparseVisitMap};
use crate::maze::{CellArray, Cost, Direction, Index, Maze};

/// It has no decrease-key. A cell whose g falls is pushed again, and its older entry is skipped
/// when it comes up (lazy deletion).
pub(in crate::search) struct OpenList<Q> {
    pub visited: SparseVisitMap,
    /// The bits of each discovered cell's g.
    costs: CellArray<u64>,
    queue: Q,
    len: u32,
}

impl<Q: PriorityQueue> OpenList<Q> {
    pub fn new(queue: Q) -> Self {
        Self { visited: SparseVisitMap::default(), costs: CellArray::default(), queue, len: 0 }
    }

    pub fn reset(&mut self, maze: &Maze) {
        self.visited.reset(maze);
        self.queue.reset(maze);
        self.len = 0;
        if self.costs.len() == maze.size().cell_count() {
            self.costs.use_array();
        } else {
            self.costs = CellArray::new(maze.size().cell_count());
        }
    }

    /// How many distinct cells are open.
    #[inline]
    pub fn len(&self) -> u32 {
        self.len
    }

    /// The cost of the best known path to a discovered cell.
    #[inline]
    pub fn g(&self, cell: Index) -> Cost {
        Cost::from_bits(self.costs.get(cell))
    }

    /// Whether a path of cost `g` is the first to `cell`, or cheaper than the best known.
    #[inline(always)]
    pub fn is_better(&self, cell: Index, g: Cost) -> bool {
        !self.visited.is_discovered(cell) || g < self.g(cell)
    }

    /// Records a path to a cell that is not closed. Its last move is `arrival`; a source has none.
    #[inline(always)]
    pub fn push(&mut self, cell: Index, arrival: Option<Direction>, g: Cost, priority: Priority) {
        self.len += u32::from(!self.visited.is_discovered(cell));
        self.visited.discover(cell, arrival);
        self.costs.set(cell, g.bits());
        self.queue.push(cell, priority);
    }

    /// Closes the open cell with the lowest key, and returns it with its g.
    #[inline(always)]
    pub fn pop_min(&mut self) -> Option<(Index, Cost)> {
        loop {
            let cell = self.queue.pop()?;
            if !self.visited.is_closed(cell) {
                self.visited.close(cell);
                self.len -= 1;
                return Some((cell, self.g(cell)));
            }
        }
    }
}

impl OpenList<DialQueue> {
    /// The lowest g of any open cell, or infinity if there is none.
    #[inline(always)]
    pub fn min_g(&mut self) -> Cost {
        while let Some((_, cell)) = self.queue.peek() {
            if !self.visited.is_closed(cell) {
                return self.g(cell);
            }
            self.queue.pop();
        }
        Cost::INFINITE
    }
}
