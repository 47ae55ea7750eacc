//! The frontier of any step, in the order in which it would be expanded.

use std::collections::HashMap;

use super::Recording;
use super::store::StoredEntry;
use crate::maze::{Cell, Cost, Direction, Maze};
use crate::search::spec::{FrontierOrder, Sources};
use crate::search::{StepKind, Ties};
use crate::translation::{Message, msg_in};

/// One frontier, or the front of a long one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Queue {
    /// Which side it is of, if the search has two.
    pub side: Option<Message>,
    pub front: Vec<FrontierEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrontierEntry {
    pub cell: Cell,
    pub heading: Option<Direction>,
    /// The rest of the state, in a puzzle.
    pub memory: u32,
    /// For a backtracking search, the direction that it will try next from this cell, if one is left.
    pub next_direction: Option<Direction>,
    pub distance: Cost,
    /// What a priority queue ranks it by.
    pub key: Cost,
    /// The step that generated it, or last relaxed it.
    pub since: usize,
}

impl Recording {
    /// The first `limit` entries of each frontier after `step`; or `None` if that would take more
    /// than about `max_work` steps of work.
    pub(crate) fn queues(
        &self,
        maze: &Maze,
        step: usize,
        limit: usize,
        max_work: usize,
    ) -> Option<Vec<Queue>> {
        let entries = self.store().entries(maze, self.expansions(step), limit, max_work)?;
        if self.solver.spec().sources != Sources::Both {
            let mut front = self.front(entries, limit);
            if self.solver.backtracks_step_by_step() {
                self.add_next_directions(maze, step, &mut front);
            }
            return Some(vec![Queue { side: None, front }]);
        }
        let (mut backward, forward): (Vec<_>, _) =
            entries.into_iter().partition(|entry| entry.is_backward);
        // A start that is a goal is listed once, and is in both frontiers.
        if maze.is_goal(maze.start()) {
            backward.splice(..0, forward.iter().copied().filter(|entry| entry.step == 0));
        }
        Some(vec![
            Queue {
                side: Some(msg_in("side of a search", "From the start")),
                front: self.front(forward, limit),
            },
            Queue {
                side: Some(msg_in("side of a search", "From the goal")),
                front: self.front(backward, limit),
            },
        ])
    }

    /// Each cell goes on after the direction of the cell that it pushed last: the one above it in the
    /// stack or, for the top, the one that `step` popped.
    fn add_next_directions(&self, maze: &Maze, step: usize, stack: &mut [FrontierEntry]) {
        let popped = self.step(step).filter(|visit| visit.kind == StepKind::Pop);
        let mut child = popped.map(|visit| self.size.cell(visit.cell));
        for entry in stack {
            let mut order = self.solver.order().iter().copied().filter(|&way| maze.allows(way));
            if let Some(tried) = child.and_then(|child| Direction::between(entry.cell, child)) {
                order.find(|&direction| direction == tried);
            }
            entry.next_direction = if maze.is_goal(entry.cell) { None } else { order.next() };
            child = Some(entry.cell);
        }
    }

    /// Sorts `entries`, which are oldest first, as the solver's own queue would.
    fn front(&self, entries: Vec<StoredEntry>, limit: usize) -> Vec<FrontierEntry> {
        let mut ranked = Vec::with_capacity(entries.len());
        for (StoredEntry { cell, heading, memory, distance, step, .. }, serial) in
            entries.into_iter().zip(0..)
        {
            let cell = self.size.cell(cell);
            let priority = self.priority(cell, distance);
            let (key, ties) = match self.solver.spec().frontier_order {
                FrontierOrder::Queue => (Cost::ZERO, Ties::Oldest),
                order if order.is_stack() => (Cost::ZERO, Ties::Newest),
                _ => (priority.key, self.solver.ties_in_effect()),
            };
            let entry = FrontierEntry {
                cell,
                heading,
                memory,
                next_direction: None,
                distance,
                key: priority.key,
                since: step as usize,
            };
            ranked.push(((key, ties.rank(priority.tie_estimate, serial)), entry));
        }
        ranked.sort_unstable_by_key(|(rank, _)| *rank);
        // A cell with several entries stands where its first is popped, with its latest distance.
        let (mut front, mut places) = (Vec::<FrontierEntry>::new(), HashMap::<_, usize>::new());
        for (_, entry) in ranked {
            match places.get(&(entry.cell, entry.heading, entry.memory)) {
                Some(&place) if entry.since > front[place].since => front[place] = entry,
                None if front.len() < limit => {
                    places.insert((entry.cell, entry.heading, entry.memory), front.len());
                    front.push(entry);
                }
                _ => {}
            }
        }
        front
    }
}
