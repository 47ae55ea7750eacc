//! The repair itself, after Ramalingam and Reps: dry what lost its way, then let water back in.
//!
//! A cell keeps its distance while some neighbour still offers a way that is no dearer. So for an
//! edit that only closes, exactly the cells whose distances grow are dried; and for one that only
//! opens, none is.

use std::collections::VecDeque;
use std::ops::Range;

use super::tide::Tide;
use super::{Distances, Field, RepairKind, RepairSummary};
use crate::maze::{Change, Cost, Index, Maze, SOLID};

/// Fewer cells than this always dry in full, so that a classroom maze shows the true repair.
const ALWAYS_REPAIRED: usize = 10_000;
/// No step may take longer than looking at this many cells.
const NEVER_REPAIRED: usize = 1 << 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RawStep {
    pub kind: RepairKind,
    pub index: Index,
    pub distance: Cost,
}

/// Is told of each distance that is about to be overwritten.
pub(super) trait Witness: FnMut(Index, Cost) {}

impl<F: FnMut(Index, Cost)> Witness for F {}

/// A repair's state, apart from its field and its maze.
#[derive(Clone, Default)]
pub(super) struct Mender {
    /// The cells whose own moves may have changed.
    edited: Vec<Range<Index>>,
    suspects: VecDeque<Index>,
    /// The cells that turned solid, then those that dried, with the distances that they had.
    emptied: Vec<(Index, Cost)>,
    walled: usize,
    patience: usize,
    /// `None` while cells are drying.
    tide: Option<Tide>,
    filled: usize,
    /// The field as it was, if it is being flooded afresh.
    pub former: Option<Former>,
    formerly_wet: usize,
}

#[derive(Clone)]
pub(super) struct Former {
    pub distances: Distances,
    /// How many of the filled cells had a distance, and how many had the same one.
    wet_again: usize,
    same: usize,
}

impl Mender {
    pub fn begin(
        field: &mut Field,
        maze: &Maze,
        change: &Change,
        witness: &mut impl Witness,
    ) -> Self {
        let follows =
            field.revision.take().is_some_and(|revision| change.leads(revision, maze.revision()));
        let patience = (field.reachable() / 12).clamp(ALWAYS_REPAIRED, NEVER_REPAIRED);
        let mut mender = Self { patience, formerly_wet: field.reachable(), ..Self::default() };
        if follows {
            mender.edited = change.reach();
            if change.moves_goals() {
                let goals = field.goals.iter().copied().chain(maze.goal_indices());
                mender.edited.extend(goals.map(|goal| goal..goal + 1));
            }
        }
        if !follows || change.moves_goals() {
            field.goals = maze.goal_indices().collect();
        }
        if !follows
            || mender.edited.iter().map(ExactSizeIterator::len).sum::<usize>() > 2 * patience
        {
            mender.flood_afresh(field, maze, witness);
            return mender;
        }
        for index in mender.edited.iter().cloned().flatten() {
            match field.at(index).finite() {
                Some(old) if maze.ground(index) == SOLID => {
                    field.overwrite(index, Cost::INFINITE, witness);
                    mender.emptied.push((index, old));
                }
                Some(_) => mender.suspects.push_back(index),
                None => {}
            }
        }
        mender.walled = mender.emptied.len();
        mender
    }

    /// Takes one step. After the last, it keeps returning `None`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        field: &mut Field,
        maze: &Maze,
        witness: &mut impl Witness,
    ) -> Option<RawStep> {
        if self.tide.is_none()
            && let Some(step) = self.dry(field, maze, witness)
        {
            return Some(step);
        }
        let step = self.fill(field, maze, witness);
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
        witness: &mut impl Witness,
    ) -> Option<RawStep> {
        while let Some(index) = self.suspects.pop_front() {
            let old = field.at(index);
            if old == Cost::INFINITE || field.best_offer(maze, index) <= old {
                continue;
            }
            if self.dried() == self.patience {
                self.flood_afresh(field, maze, witness);
                return None;
            }
            field.overwrite(index, Cost::INFINITE, witness);
            self.emptied.push((index, old));
            for direction in maze.exits(index) {
                let next = maze.step(index, direction);
                if (old + maze.cost_into(index, direction)..Cost::INFINITE)
                    .contains(&field.at(next))
                {
                    self.suspects.push_back(next);
                }
            }
            return Some(RawStep { kind: RepairKind::Dry, index, distance: Cost::INFINITE });
        }
        let shore = self
            .emptied
            .iter()
            .map(|&(index, _)| index)
            .chain(self.edited.iter().cloned().flatten());
        let offers = shore.map(|index| (field.best_offer(maze, index), index));
        let mut seeds: Vec<_> = offers.filter(|&(offer, index)| offer < field.at(index)).collect();
        seeds.retain(|&(offer, index)| field.lower(index, offer, witness));
        self.tide = Some(Tide::new(maze, seeds));
        None
    }

    fn flood_afresh(&mut self, field: &mut Field, maze: &Maze, witness: &mut impl Witness) {
        let mut distances = std::mem::replace(&mut field.distances, Distances::dry(maze.size()));
        for &(index, old) in &self.emptied {
            distances.set(index, old);
        }
        if std::mem::replace(&mut field.size, maze.size()) != maze.size() {
            (distances, self.formerly_wet) = (Distances::default(), 0);
        }
        self.former = Some(Former { distances, wet_again: 0, same: 0 });
        field.wet = 0;
        let seeds = maze.goal_indices().filter(|&goal| field.lower(goal, Cost::ZERO, witness));
        self.tide = Some(Tide::new(maze, seeds.map(|goal| (Cost::ZERO, goal)).collect()));
    }

    #[inline(always)]
    fn fill(
        &mut self,
        field: &mut Field,
        maze: &Maze,
        witness: &mut impl Witness,
    ) -> Option<RawStep> {
        let tide = self.tide.as_mut()?;
        let (distance, index) = loop {
            let (distance, index) = tide.pop()?;
            if field.at(index) == distance {
                break (distance, index);
            }
        };
        for direction in maze.exits(index) {
            let (next, offer) =
                (maze.step(index, direction), distance + maze.cost_into(index, direction));
            if field.lower(next, offer, witness) {
                tide.push((offer, next));
            }
        }
        self.filled += 1;
        if let Some(former) = &mut self.former {
            let old = former.distances.get(index);
            former.wet_again += usize::from(old != Cost::INFINITE);
            former.same += usize::from(old == distance);
        }
        Some(RawStep { kind: RepairKind::Fill, index, distance })
    }

    fn dried(&self) -> usize {
        self.emptied.len() - self.walled
    }

    /// What the finished repair did.
    pub fn summary(&self, field: &Field) -> RepairSummary {
        let changed = if let Some(former) = &self.former {
            self.filled - former.same + self.formerly_wet - former.wet_again
        } else {
            let count = |test: &dyn Fn(Cost, Cost) -> bool| {
                self.emptied.iter().filter(|&&(index, old)| test(old, field.at(index))).count()
            };
            self.filled + count(&|_, new| new == Cost::INFINITE) - count(&|old, new| old == new)
        };
        RepairSummary {
            changed,
            dried: self.dried(),
            filled: self.filled,
            afresh: self.former.is_some(),
        }
    }
}

impl Field {
    /// The cheapest way to a goal through any neighbour, as the distances stand.
    #[inline]
    fn best_offer(&self, maze: &Maze, index: Index) -> Cost {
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
    fn lower(&mut self, index: Index, distance: Cost, witness: &mut impl Witness) -> bool {
        let lower = distance < self.at(index);
        if lower {
            self.overwrite(index, distance, witness);
        }
        lower
    }

    #[inline(always)]
    fn overwrite(&mut self, index: Index, distance: Cost, witness: &mut impl Witness) {
        let old = self.at(index);
        witness(index, old);
        self.wet =
            self.wet + u32::from(distance != Cost::INFINITE) - u32::from(old != Cost::INFINITE);
        self.distances.set(index, distance);
    }
}
