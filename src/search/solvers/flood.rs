//! Flood fill: true cost spreads from the goals until it covers the start, which then walks down.

use crate::maze::{Cost, Direction, Directions, Index, Maze};
use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{BestFirst, Buckets, Priority, Worklist};
use crate::search::primer::{Cue, Primer};
use crate::search::step::{RawStep, StepKind};
use crate::search::walker::Walker;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "flood",
    title: "Flood fill",
    about: "Spreads distances out from the goal, then walks downhill from the start. Always shortest.",
    origin: Origin::Goals,
    measure: Measure::Cost,
    discipline: Discipline::Cheapest,
    shortest: true,
    primer: Primer {
        code: &[
            (Cue::Setup, "frontier ← the goals, at 0"),
            (Cue::Never, "while frontier is not empty"),
            (Cue::Take, "  cell ← take the cheapest"),
            (Cue::Found, "  if cell is the start: stop"),
            (Cue::Look, "  for each neighbour"),
            (Cue::Offer, "    if cheaper via cell: queue it"),
            (Cue::Later, "walk from the start, downhill"),
            (Cue::Failed, "there is no path"),
        ],
        time: "O(n); with costs O(n log n)",
        memory: "O(n)",
        shortest: "Always",
    },
    build: |solver, maze| {
        Ok(if maze.has_unit_moves() {
            Box::new(Flood::new(Worklist::<false>::new(solver)))
        } else {
            Box::new(Flood::new(BestFirst::new(solver, Buckets::default())))
        })
    },
};

/// A way to spread cost from the goals. When every move costs 1, cheapest first is a plain queue.
trait Water: Send {
    fn pour(&mut self, maze: &Maze);

    /// Fills one cell, and spreads from it unless it is `start`.
    fn rise(&mut self, maze: &Maze, start: Index) -> Option<RawStep>;

    /// The first direction from a filled cell that lies on a shortest path.
    fn downhill(&self, maze: &Maze, index: Index, distance: Cost) -> Option<Direction>;

    #[cfg(test)]
    fn waiting(&self) -> Vec<Index>;
}

impl Water for Worklist<false> {
    fn pour(&mut self, maze: &Maze) {
        self.begin(maze, maze.goal_indices());
    }

    #[inline(always)]
    fn rise(&mut self, maze: &Maze, start: Index) -> Option<RawStep> {
        self.expand(maze, StepKind::Backward, |index| index == start)
    }

    #[inline]
    fn downhill(&self, maze: &Maze, index: Index, distance: Cost) -> Option<Direction> {
        // Neighbours differ by at most one move, so distances modulo 4 are enough to tell.
        let lower = (distance.whole() as u32).checked_sub(1)? % 4;
        self.order.sorted(maze.exits(index)).find(|&direction| {
            let next = maze.step(index, direction);
            self.marks.is_seen(next) && self.marks.note(next) == lower
        })
    }

    #[cfg(test)]
    fn waiting(&self) -> Vec<Index> {
        self.frontier()
    }
}

impl Water for BestFirst<Buckets> {
    fn pour(&mut self, maze: &Maze) {
        self.reset(maze);
        maze.goal_indices().for_each(|goal| self.seed(goal, Priority::of(Cost::ZERO)));
    }

    #[inline(always)]
    fn rise(&mut self, maze: &Maze, start: Index) -> Option<RawStep> {
        let index = self.take()?;
        let offers = if index == start {
            Directions::NONE
        } else {
            self.spread(maze, index, StepKind::Backward, |_, cost| Priority::of(cost))
        };
        Some(self.report(StepKind::Backward, index, offers))
    }

    fn downhill(&self, maze: &Maze, index: Index, distance: Cost) -> Option<Direction> {
        self.order.sorted(maze.exits(index)).find(|&direction| {
            let next = maze.step(index, direction);
            self.marks.is_closed(next)
                && self.cost(next) + maze.cost_into(next, direction) == distance
        })
    }

    #[cfg(test)]
    fn waiting(&self) -> Vec<Index> {
        self.frontier()
    }
}

struct Flood<W> {
    water: W,
    start: Index,
    /// The step that took the start, and after it the latest step of the walk.
    walker: Option<RawStep>,
    walked: Vec<Index>,
}

impl<W: Water> Flood<W> {
    fn new(water: W) -> Self {
        Self { water, start: 0, walker: None, walked: Vec::new() }
    }

    fn walk(&mut self, maze: &Maze, last: RawStep) -> Option<RawStep> {
        let direction = self.water.downhill(maze, last.index, last.distance)?;
        let index = maze.step(last.index, direction);
        let distance = last.distance.beyond(maze.cost_into(index, direction));
        self.walked.push(index);
        self.walker = Some(RawStep { kind: StepKind::Walk, index, distance, ..last });
        self.walker
    }
}

impl<W: Water> Walker for Flood<W> {
    fn begin(&mut self, maze: &Maze) {
        self.water.pour(maze);
        self.start = maze.start_index();
        self.walker = None;
        self.walked.clear();
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if let Some(last) = self.walker {
            return self.walk(maze, last);
        }
        let step = self.water.rise(maze, self.start)?;
        if step.index == self.start {
            self.walker = Some(step);
            self.walked.push(step.index);
        }
        Some(step)
    }

    fn path(&self, _: &Maze) -> Vec<Index> {
        self.walked.clone()
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.water.waiting()
    }
}
