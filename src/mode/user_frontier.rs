//! The queue or the stack of a user's program, from what it was seen to add and to take.

use std::collections::{BTreeSet, HashMap};

use crate::judge::{ExpectedAlgorithm, Position};
use crate::search::FrontierKind;

pub(crate) struct UserFrontier {
    /// As it behaves, whatever the program calls it.
    pub kind: FrontierKind,
    /// In the order in which they were added.
    entries: Vec<UserEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UserEntry {
    pub cell: Position,
    pub added_at: usize,
    /// `usize::MAX` if it is never taken.
    pub taken_at: usize,
}

impl UserFrontier {
    /// `added` has the cells that each step added. `None` if some step takes a cell that was not added, as
    /// when a program only looks at the top of its stack.
    pub(super) fn of(
        steps: &[Position],
        added: &[Vec<Position>],
        expected: ExpectedAlgorithm,
    ) -> Option<Self> {
        let new_entry = |cell, added_at| UserEntry { cell, added_at, taken_at: usize::MAX };
        let mut entries = vec![new_entry(*steps.first()?, 0)];
        // The positions in `entries` of those that wait: all of them, and those of each cell.
        let mut waiting = BTreeSet::from([0]);
        let mut by_cell = HashMap::from([(steps[0], waiting.clone())]);
        let (mut is_queue, mut is_stack) = (true, true);
        for (step, (cell, new_cells)) in (1..).zip(steps.iter().zip(added)) {
            let own = by_cell.get_mut(cell).filter(|own| !own.is_empty())?;
            is_queue &= own.first() == waiting.first();
            is_stack &= own.last() == waiting.last();
            // Taking one cell several times in a row is one step.
            loop {
                let taken = if is_stack { own.pop_last()? } else { own.pop_first()? };
                waiting.remove(&taken);
                entries[taken].taken_at = step;
                let next = if is_stack { waiting.last() } else { waiting.first() };
                if !next.is_some_and(|next| own.contains(next))
                    || (is_stack && !new_cells.is_empty())
                {
                    break;
                }
            }
            for &new_cell in new_cells {
                waiting.insert(entries.len());
                by_cell.entry(new_cell).or_default().insert(entries.len());
                entries.push(new_entry(new_cell, step));
            }
        }
        let kind = match (is_queue, is_stack) {
            (true, true) if expected == ExpectedAlgorithm::Dfs => FrontierKind::Stack,
            (true, _) => FrontierKind::Queue,
            (false, true) => FrontierKind::Stack,
            (false, false) => FrontierKind::PriorityQueue,
        };
        Some(Self { kind, entries })
    }

    /// What it holds after a step, from the entry that comes out next.
    pub(crate) fn at(&self, step: usize) -> Vec<UserEntry> {
        let added = &self.entries[..self.entries.partition_point(|entry| entry.added_at <= step)];
        let mut held: Vec<UserEntry> =
            added.iter().copied().filter(|entry| entry.taken_at > step).collect();
        match self.kind {
            FrontierKind::Queue => {}
            FrontierKind::Stack => held.reverse(),
            FrontierKind::PriorityQueue => held.sort_by_key(|entry| entry.taken_at),
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each cell is a number, which is its column.
    fn frontier(steps: &[(i32, &[i32])]) -> Option<UserFrontier> {
        let cell = |&x: &i32| Position { x, y: 0 };
        let taken: Vec<_> = steps.iter().map(|(taken, _)| cell(taken)).collect();
        let added: Vec<_> =
            steps.iter().map(|(_, added)| added.iter().map(cell).collect()).collect();
        UserFrontier::of(&taken, &added, ExpectedAlgorithm::Bfs)
    }

    fn held(frontier: &UserFrontier, step: usize) -> Vec<i32> {
        frontier.at(step).iter().map(|entry| entry.cell.x).collect()
    }

    #[test]
    fn it_is_named_by_how_it_behaves_and_lists_the_next_entry_first() {
        let queue = frontier(&[(0, &[1, 2]), (1, &[3, 3]), (2, &[]), (3, &[4])]).unwrap();
        assert_eq!((queue.kind, held(&queue, 2)), (FrontierKind::Queue, vec![2, 3, 3]));
        assert_eq!(held(&queue, 4), [4]);
        let stack = frontier(&[(0, &[1, 2]), (2, &[3, 4]), (4, &[])]).unwrap();
        assert_eq!((stack.kind, held(&stack, 2)), (FrontierKind::Stack, vec![4, 3, 1]));
        let heap = frontier(&[(0, &[1, 2, 3]), (2, &[]), (3, &[]), (1, &[])]).unwrap();
        assert_eq!((heap.kind, held(&heap, 1)), (FrontierKind::PriorityQueue, vec![2, 3, 1]));
    }

    #[test]
    fn a_look_at_the_top_of_a_stack_shows_no_frontier() {
        assert!(frontier(&[(0, &[1]), (1, &[]), (0, &[2])]).is_none());
    }
}
