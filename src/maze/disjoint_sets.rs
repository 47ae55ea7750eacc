//! Union-find, with union by size and path splitting.

use super::{Index, pages};

pub(crate) struct DisjointSets {
    /// Each element's parent or, for a root, minus the size of its set.
    parents: Vec<i32>,
}

impl DisjointSets {
    /// Each element in a set of its own.
    pub(crate) fn new(elements: usize) -> Self {
        Self { parents: pages::filled(-1, elements) }
    }

    /// The root of an element's set. Each element on the way is pointed at its grandparent.
    #[inline]
    pub(crate) fn find(&mut self, element: Index) -> usize {
        let mut element = element as usize;
        while let Ok(parent) = usize::try_from(self.parents[element]) {
            if self.parents[parent] >= 0 {
                self.parents[element] = self.parents[parent];
            }
            element = parent;
        }
        element
    }

    /// Returns whether the two were in different sets.
    #[inline]
    pub(crate) fn union(&mut self, one: Index, other: Index) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        if one == other {
            return false;
        }
        let [larger, smaller] =
            if self.size(one) >= self.size(other) { [one, other] } else { [other, one] };
        self.parents[larger] += self.parents[smaller];
        self.parents[smaller] = larger as i32;
        true
    }

    #[inline]
    pub(crate) fn size(&self, root: usize) -> usize {
        -self.parents[root] as usize
    }
}
