//! The frontier of any step, in the order in which it would be taken.

use std::collections::HashSet;

use super::Recording;
use crate::maze::{Cell, Cost, Direction, Index, Maze};
use crate::search::parts::Priority;
use crate::search::{Discipline, Origin, StepKind, Ties};

/// One frontier, or the front of a long one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Queue {
    pub side: StepKind,
    pub front: Vec<Waiting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Waiting {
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
        let mut offers = self.history.front(&self.ledger, self.expansions(step), most, effort)?;
        // In a queue or a stack, only the offers at one end can matter.
        let enough = most.saturating_add(Direction::ALL.len());
        match spec.discipline {
            Discipline::Queue => offers.truncate(enough),
            Discipline::Stack => drop(offers.drain(..offers.len().saturating_sub(enough))),
            _ => {}
        }
        if spec.discipline != Discipline::Path {
            for same_step in offers.chunk_by_mut(|a, b| a.1 == b.1).filter(|offers| offers[0].1 > 0)
            {
                self.sort_as_offered(same_step[0].1, same_step, |offer| offer.0);
            }
        }
        let sides: &[StepKind] = match spec.origin {
            Origin::Start => &[StepKind::Forward],
            Origin::Goals => &[StepKind::Backward],
            Origin::Both => &[StepKind::Forward, StepKind::Backward],
        };
        let is_of = |side, &(index, step): &(Index, u32)| match step {
            _ if sides.len() == 1 => true,
            0 if side == StepKind::Forward => index == maze.start_index(),
            0 => maze.goal_at(index),
            step => self.ledger.kind(step) == side,
        };
        Some(
            sides
                .iter()
                .map(|&side| Queue {
                    side,
                    front: self.front(
                        maze,
                        side,
                        offers.iter().copied().filter(|offer| is_of(side, offer)),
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
        offers: &mut [T],
        cell: impl Fn(&T) -> Index,
    ) {
        let from = self.size.cell(self.ledger.cell(step));
        offers.sort_by_key(|offer| {
            let way = Direction::between(from, self.size.cell(cell(offer)));
            self.solver.order().iter().position(|&other| Some(other) == way)
        });
    }

    /// `offers` are in the order in which they were made.
    fn front(
        &self,
        maze: &Maze,
        side: StepKind,
        offers: impl Iterator<Item = (Index, u32)>,
        most: usize,
    ) -> Vec<Waiting> {
        let spec = self.solver.algorithm().0;
        let mut ranked: Vec<((Cost, u64), Waiting)> = offers
            .zip(0..)
            .map(|((index, step), serial)| {
                let distance = match step {
                    0 => Cost::ZERO,
                    _ if spec.discipline == Discipline::Path => {
                        self.ledger.distance(self.ledger.stamp(index))
                    }
                    step => {
                        let from = self.ledger.cell(step);
                        self.ledger.distance(self.ledger.stamp(from))
                            + spec.measure.of_leg(maze, side, [from, index])
                    }
                };
                let cell = self.size.cell(index);
                let Priority { key, nearness } = self
                    .guide
                    .as_ref()
                    .map_or(Priority::of(distance), |guide| guide.priority(cell, distance));
                let rank = match spec.discipline {
                    Discipline::Stack | Discipline::Path => {
                        (Cost::ZERO, Ties::Newest.rank(0, serial))
                    }
                    Discipline::Queue | Discipline::Cheapest => (key, Ties::Oldest.rank(0, serial)),
                    _ => (key, self.solver.ties().rank(nearness, serial)),
                };
                (rank, Waiting { cell, distance, key, since: step as usize })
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
