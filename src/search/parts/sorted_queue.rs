//! A priority queue that is a sorted array. It is quicker than a heap while it is short, and most new
//! entries go near its end.

use crate::maze::Cost;
use crate::search::Ties;

/// An entry that goes no farther from the end than this is moved there one place at a time.
const NEAR: usize = 24;

pub(in crate::search) struct SortedQueue<T> {
    /// The next entry is last.
    entries: Vec<(Cost, T)>,
    is_oldest_first: bool,
}

impl<T: Copy> SortedQueue<T> {
    /// The rule for ties must be the newest or the oldest.
    pub fn new(ties: Ties) -> Self {
        Self { entries: Vec::new(), is_oldest_first: ties == Ties::Oldest }
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, item: T, key: Cost) {
        // Entries whose keys are below this one are popped before the new entry.
        let bound = key + Cost::from_bits(self.is_oldest_first.into());
        let entries = &mut self.entries;
        let mut place = entries.len();
        if place > NEAR && entries[place - NEAR].0 < bound {
            return entries.insert(entries.partition_point(|entry| entry.0 >= bound), (key, item));
        }
        entries.push((key, item));
        while place > 0 && entries[place - 1].0 < bound {
            entries[place] = entries[place - 1];
            place -= 1;
        }
        entries[place] = (key, item);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.entries.pop().map(|(_, item)| item)
    }
}
