//! A priority queue for searches whose key is the cost so far.

use super::{Priority, PriorityQueue};
use crate::maze::{Cost, Index, Maze};

/// A ring of buckets, one for each whole cost, in which the oldest entry wins a tie.
///
/// Every move costs at least 1, so nothing joins the bucket that is being emptied. A bucket is
/// therefore sorted just once, when its turn comes, and the sort is stable.
#[derive(Default)]
pub(in crate::search) struct Buckets {
    ring: Vec<Vec<(Cost, Index)>>,
    /// The bucket being emptied, from `cursor` on.
    current: Vec<(Cost, Index)>,
    cursor: usize,
    /// The whole cost of the next bucket to be opened.
    next: usize,
    in_ring: usize,
}

impl Buckets {
    #[inline]
    fn open_next(&mut self) -> Option<()> {
        if self.in_ring == 0 {
            return None;
        }
        self.current.clear();
        self.cursor = 0;
        while self.current.is_empty() {
            let slot = self.next & (self.ring.len() - 1);
            std::mem::swap(&mut self.current, &mut self.ring[slot]);
            self.next += 1;
        }
        self.in_ring -= self.current.len();
        self.current.sort_by_key(|&(key, _)| key);
        Some(())
    }

    /// The cell that would be popped next. Until it is, nothing may be pushed.
    #[inline]
    pub fn peek(&mut self) -> Option<Index> {
        if self.cursor == self.current.len() {
            self.open_next()?;
        }
        Some(self.current[self.cursor].1)
    }
}

impl PriorityQueue for Buckets {
    fn reset(&mut self, maze: &Maze) {
        // The ring is longer than the dearest move: 255 × √2, or √2 on even ground.
        self.ring.resize_with(if maze.has_terrain() { 512 } else { 4 }, Vec::new);
        self.ring.iter_mut().for_each(Vec::clear);
        self.current.clear();
        (self.cursor, self.next, self.in_ring) = (0, 0, 0);
    }

    #[inline]
    fn push(&mut self, index: Index, Priority { key, .. }: Priority) {
        let slot = key.whole() as usize & (self.ring.len() - 1);
        self.ring[slot].push((key, index));
        self.in_ring += 1;
    }

    #[inline]
    fn pop(&mut self) -> Option<Index> {
        self.peek().inspect(|_| self.cursor += 1)
    }

    #[cfg(test)]
    fn cells(&self) -> Vec<Index> {
        let waiting = self.current[self.cursor..].iter().chain(self.ring.iter().flatten());
        let mut entries: Vec<_> = waiting.collect();
        entries.sort_by_key(|entry| entry.0);
        entries.iter().map(|entry| entry.1).collect()
    }
}
