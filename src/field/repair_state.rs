//! The repair itself, after Ramalingam and Reps: dry what lost its way, then let water back in.
//!
//! A cell keeps its distance while some neighbour still offers a way that is no dearer. So for an
//! edit that only closes, exactly the cells whose distances grow are dried; and for one that only
//! opens, none is.

use std::collections::VecDeque;
use std::ops::Range;

use super::{Distances, Field, RepairKind, RepairSummary};
use crate::maze::{Change, Cost, Index, Maze, SOLID};
use crate::search::DialQueue;

/// Fewer cells than this always dry in full, so that a classroom maze shows the true repair.
const ALWAYS_REPAIRED: usize = 10_000;
/// No step may take longer than looking at this many cells.
const NEVER_REPAIRED: usize = 1 << 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RawRepairStep {
    pub kind: RepairKind,
    pub index: Index,
    pub distance: Cost,
}

/// Is told of each distance that is about to be overwritten.
pub(super) trait WriteObserver: FnMut(Index, Cost) {}

impl<F: FnMut(Index, Cost)> WriteObserver for F {}

/// A repair's state, apart from its field and its maze.
#[derive(Clone, Default)]
pub(super) struct RepairState {
    /// The cells whose own moves may have changed.
    edited: Vec<Range<Index>>,
    candidates: VecDeque<Index>,
    /// The cells that turned solid, then those that dried, with the distances that they had.
    invalidated: Vec<(Index, Cost)>,
    newly_solid: usize,
    reflood_threshold: usize,
    /// `None` while cells are drying.
    queue: Option<DialQueue>,
    filled: usize,
    /// The field as it was, if it is being flooded afresh.
    pub previous: Option<PreviousField>,
    formerly_reachable: usize,
}

#[derive(Clone)]
pub(super) struct PreviousField {
    pub distances: Distances,
    /// How many of the filled cells had a distance, and how many had the same one.
    reachable_again: usize,
    same: usize,
}

impl RepairState {
    pub fn begin(
        field: &mut Field,
        maze: &Maze,
        change: &Change,
        observer: &mut impl WriteObserver,
    ) -> Self {
        let follows = field
            .revision
            .take()
            .is_some_and(|revision| change.is_between(revision, maze.revision()));
        let reflood_threshold = (field.reachable() / 12).clamp(ALWAYS_REPAIRED, NEVER_REPAIRED);
        let mut state =
            Self { reflood_threshold, formerly_reachable: field.reachable(), ..Self::default() };
        if follows {
            state.edited = change.affected_ranges();
            if change.moves_goals() {
                let goals = field.goals.iter().copied().chain(maze.goal_indices());
                state.edited.extend(goals.map(|goal| goal..goal + 1));
            }
        }
        if !follows || change.moves_goals() {
            field.goals = maze.goal_indices().collect();
        }
        if !follows
            || state.edited.iter().map(ExactSizeIterator::len).sum::<usize>()
                > 2 * reflood_threshold
        {
            state.flood_afresh(field, maze, observer);
            return state;
        }
        for index in state.edited.iter().cloned().flatten() {
            match field.at(index).finite() {
                Some(old) if maze.ground(index) == SOLID => {
                    field.overwrite(index, Cost::INFINITE, observer);
                    state.invalidated.push((index, old));
                }
                Some(_) => state.candidates.push_back(index),
                None => {}
            }
        }
        state.newly_solid = state.invalidated.len();
        state
    }

    /// Takes one step. After the last, it keeps returning `None`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        field: &mut Field,
        maze: &Maze,
        observer: &mut impl WriteObserver,
    ) -> Option<RawRepairStep> {
        if self.queue.is_none()
            && let Some(step) = self.dry(field, maze, observer)
        {
            return Some(step);
        }
        let step = self.fill(field, maze, observer);
        if step.is_none() {
            field.revision = Some(maze.revision());
        }
        step
    }

    /// Dries one cell, or else gets the water ready.
    fn dry(
        &mut self,
        field: &mut Field,
        maze: &Maze,
        observer: &mut impl WriteObserver,
    ) -> Option<RawRepairStep> {
        while let Some(index) = self.candidates.pop_front() {
            let old = field.at(index);
            if old == Cost::INFINITE || field.best_distance(maze, index) <= old {
                continue;
            }
            if self.dried() == self.reflood_threshold {
                self.flood_afresh(field, maze, observer);
                return None;
            }
            field.overwrite(index, Cost::INFINITE, observer);
            self.invalidated.push((index, old));
            for direction in maze.exits(index) {
                let next = maze.step(index, direction);
                if (old + maze.cost_into(index, direction)..Cost::INFINITE)
                    .contains(&field.at(next))
                {
                    self.candidates.push_back(next);
                }
            }
            return Some(RawRepairStep { kind: RepairKind::Dry, index, distance: Cost::INFINITE });
        }
        let boundary = self
            .invalidated
            .iter()
            .map(|&(index, _)| index)
            .chain(self.edited.iter().cloned().flatten());
        let offers = boundary.map(|index| (field.best_distance(maze, index), index));
        let mut seeds: Vec<_> =
            offers.filter(|&(new_distance, index)| new_distance < field.at(index)).collect();
        seeds.retain(|&(new_distance, index)| field.lower(index, new_distance, observer));
        self.queue = Some(DialQueue::unsorted(maze, seeds));
        None
    }

    fn flood_afresh(&mut self, field: &mut Field, maze: &Maze, observer: &mut impl WriteObserver) {
        let mut distances =
            std::mem::replace(&mut field.distances, Distances::all_infinite(maze.size()));
        for &(index, old) in &self.invalidated {
            distances.set(index, old);
        }
        if std::mem::replace(&mut field.size, maze.size()) != maze.size() {
            (distances, self.formerly_reachable) = (Distances::default(), 0);
        }
        self.previous = Some(PreviousField { distances, reachable_again: 0, same: 0 });
        field.reachable_cells = 0;
        let seeds = maze.goal_indices().filter(|&goal| field.lower(goal, Cost::ZERO, observer));
        self.queue =
            Some(DialQueue::unsorted(maze, seeds.map(|goal| (Cost::ZERO, goal)).collect()));
    }

    #[inline(always)]
    fn fill(
        &mut self,
        field: &mut Field,
        maze: &Maze,
        observer: &mut impl WriteObserver,
    ) -> Option<RawRepairStep> {
        let queue = self.queue.as_mut()?;
        let (distance, index) = loop {
            let (distance, index) = queue.pop_entry()?;
            if field.at(index) == distance {
                break (distance, index);
            }
        };
        for direction in maze.exits(index) {
            let (next, new_distance) =
                (maze.step(index, direction), distance + maze.cost_into(index, direction));
            if field.lower(next, new_distance, observer) {
                queue.push_entry(new_distance, next);
            }
        }
        self.filled += 1;
        if let Some(previous) = &mut self.previous {
            let old = previous.distances.get(index);
            previous.reachable_again += usize::from(old != Cost::INFINITE);
            previous.same += usize::from(old == distance);
        }
        Some(RawRepairStep { kind: RepairKind::Fill, index, distance })
    }

    fn dried(&self) -> usize {
        self.invalidated.len() - self.newly_solid
    }

    /// What the finished repair did.
    pub fn summary(&self, field: &Field) -> RepairSummary {
        let changed = if let Some(previous) = &self.previous {
            self.filled - previous.same + self.formerly_reachable - previous.reachable_again
        } else {
            let count = |test: &dyn Fn(Cost, Cost) -> bool| {
                self.invalidated.iter().filter(|&&(index, old)| test(old, field.at(index))).count()
            };
            self.filled + count(&|_, new| new == Cost::INFINITE) - count(&|old, new| old == new)
        };
        RepairSummary {
            changed,
            dried: self.dried(),
            filled: self.filled,
            afresh: self.previous.is_some(),
        }
    }
}

impl Field {
    /// The cheapest way to a goal through any neighbour, as the distances stand.
    #[inline]
    fn best_distance(&self, maze: &Maze, index: Index) -> Cost {
        if maze.goal_at(index) {
            return Cost::ZERO;
        }
        let through = |direction| {
            let next = maze.step(index, direction);
            self.at(next) + maze.cost_into(next, direction)
        };
        maze.exits(index).into_iter().map(through).min().unwrap_or(Cost::INFINITE)
    }

    /// Gives a cell `distance` if that is lower, and returns whether it was.
    #[inline(always)]
    fn lower(&mut self, index: Index, distance: Cost, observer: &mut impl WriteObserver) -> bool {
        let lower = distance < self.at(index);
        if lower {
            self.overwrite(index, distance, observer);
        }
        lower
    }

    #[inline(always)]
    fn overwrite(&mut self, index: Index, distance: Cost, observer: &mut impl WriteObserver) {
        let old = self.at(index);
        observer(index, old);
        self.reachable_cells = self.reachable_cells + u32::from(distance != Cost::INFINITE)
            - u32::from(old != Cost::INFINITE);
        self.distances.set(index, distance);
    }
}
