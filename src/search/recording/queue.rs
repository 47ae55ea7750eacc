//! The frontier of any step, in the order in which it would be taken.

use std::collections::HashSet;

use super::Recording;
use crate::maze::{Cell, Cost, Direction, Index, Maze};
use crate::search::parts::Priority;
use crate::search::{FrontierOrder, Sources, StepKind, Ties};

/// One frontier, or the front of a long one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Queue {
    pub side: StepKind,
    pub front: Vec<FrontierEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrontierEntry {
    pub cell: Cell,
    pub distance: Cost,
    /// What a priority queue ranks it by.
    pub key: Cost,
    /// The step that put it there, or last gave it a cheaper route.
    pub since: usize,
}

impl Recording {
    /// The first `most` entries of each frontier after `step`; or `None` if that would take more
    /// than about `effort` steps of work.
    pub(crate) fn queues(
        &self,
        maze: &Maze,
        step: usize,
        most: usize,
        effort: usize,
    ) -> Option<Vec<Queue>> {
        let spec = self.solver.algorithm().0;
        let mut relaxed = self.history.front(&self.log, self.expansions(step), most, effort)?;
        // In a queue or a stack, only the offers at one end can matter.
        let enough = most.saturating_add(Direction::ALL.len());
        match spec.frontier_order {
            FrontierOrder::Queue => relaxed.truncate(enough),
            FrontierOrder::Stack => drop(relaxed.drain(..relaxed.len().saturating_sub(enough))),
            _ => {}
        }
        if spec.frontier_order != FrontierOrder::Path {
            for same_step in
                relaxed.chunk_by_mut(|a, b| a.1 == b.1).filter(|relaxed| relaxed[0].1 > 0)
            {
                self.sort_as_offered(same_step[0].1, same_step, |relax| relax.0);
            }
        }
        let sides: &[StepKind] = match spec.sources {
            Sources::Start => &[StepKind::Forward],
            Sources::Goals => &[StepKind::Backward],
            Sources::Both => &[StepKind::Forward, StepKind::Backward],
        };
        let is_of = |side, &(index, step): &(Index, u32)| match step {
            _ if sides.len() == 1 => true,
            0 if side == StepKind::Forward => index == maze.start_index(),
            0 => maze.goal_at(index),
            step => self.log.kind(step) == side,
        };
        Some(
            sides
                .iter()
                .map(|&side| Queue {
                    side,
                    front: self.front(
                        maze,
                        side,
                        relaxed.iter().copied().filter(|relax| is_of(side, relax)),
                        most,
                    ),
                })
                .collect(),
        )
    }

    /// Puts what one step offered in neighbour order.
    pub(super) fn sort_as_offered<T>(
        &self,
        step: u32,
        relaxed: &mut [T],
        cell: impl Fn(&T) -> Index,
    ) {
        let from = self.size.cell(self.log.cell(step));
        relaxed.sort_by_key(|relax| {
            let way = Direction::between(from, self.size.cell(cell(relax)));
            self.solver.order().iter().position(|&other| Some(other) == way)
        });
    }

    /// `offers` are in the order in which they were made.
    fn front(
        &self,
        maze: &Maze,
        side: StepKind,
        relaxed: impl Iterator<Item = (Index, u32)>,
        most: usize,
    ) -> Vec<FrontierEntry> {
        let spec = self.solver.algorithm().0;
        let mut ranked: Vec<((Cost, u64), FrontierEntry)> = relaxed
            .zip(0..)
            .map(|((index, step), serial)| {
                let distance = match step {
                    0 => Cost::ZERO,
                    _ if spec.frontier_order == FrontierOrder::Path => {
                        self.log.distance(self.log.cell_record(index))
                    }
                    step => {
                        let from = self.log.cell(step);
                        self.log.distance(self.log.cell_record(from))
                            + spec.measure.of_leg(maze, side, [from, index])
                    }
                };
                let cell = self.size.cell(index);
                let Priority { key, tie_estimate } = self.priority(cell, distance);
                let rank = match spec.frontier_order {
                    FrontierOrder::Stack | FrontierOrder::Path => {
                        (Cost::ZERO, Ties::Newest.rank(0, serial))
                    }
                    FrontierOrder::Queue | FrontierOrder::MinG => {
                        (key, Ties::Oldest.rank(0, serial))
                    }
                    _ => (key, self.solver.ties().rank(tie_estimate, serial)),
                };
                (rank, FrontierEntry { cell, distance, key, since: step as usize })
            })
            .collect();
        ranked.sort_unstable_by_key(|(rank, _)| *rank);
        let mut listed = HashSet::new();
        ranked
            .into_iter()
            .map(|(_, entry)| entry)
            .filter(|entry| listed.insert(entry.cell))
            .take(most)
            .collect()
    }
}
