//! Connected regions: the sets of open cells that can reach one another.

use std::collections::VecDeque;

use super::{Index, Maze, SOLID};

impl Maze {
    /// Visits the region of `seed` in order of moves from it, and returns the last cell visited.
    /// `claim` is offered every cell that is met, and returns whether the cell is new to it.
    pub(crate) fn sweep(&self, seed: Index, mut claim: impl FnMut(Index) -> bool) -> Index {
        claim(seed);
        let mut queue = VecDeque::from([seed]);
        let mut last = seed;
        while let Some(index) = queue.pop_front() {
            last = index;
            let next = self.exits(index).into_iter().map(|direction| self.step(index, direction));
            queue.extend(next.filter(|&next| claim(next)));
        }
        last
    }

    /// Two cells far apart in the largest region, in reading order.
    pub(crate) fn far_ends(&self) -> [Index; 2] {
        let mut seen = vec![false; self.size.cell_count()];
        let mut largest = (0, self.start_index());
        for seed in self.size.indices() {
            if self.ground(seed) != SOLID && !seen[seed as usize] {
                let mut cells = 0;
                let far = self.sweep(seed, |index| {
                    let new = !std::mem::replace(&mut seen[index as usize], true);
                    cells += u32::from(new);
                    new
                });
                if cells > largest.0 {
                    largest = (cells, far);
                }
            }
        }
        let one = largest.1;
        let other = self.sweep(one, |index| std::mem::take(&mut seen[index as usize]));
        [one.min(other), one.max(other)]
    }
}
