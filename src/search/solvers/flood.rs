//! Flood fill: true cost spreads from the goals until it covers the start, which then walks down.

use crate::maze::{Cost, Direction, Directions, Index, Maze};
use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{BestFirst, DialQueue, Priority, Worklist};
use crate::search::pseudocode::{Pseudocode, Trigger};
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "flood",
    title: "Flood fill",
    about: "Spreads distances out from the goal, then walks downhill from the start. Always shortest.",
    sources: Sources::Goals,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontier ← the goals, at 0"),
            (Trigger::Never, "while frontier is not empty"),
            (Trigger::Take, "  cell ← take the cheapest"),
            (Trigger::Found, "  if cell is the start: stop"),
            (Trigger::Look, "  for each neighbour"),
            (Trigger::Offer, "    if cheaper via cell: queue it"),
            (Trigger::Later, "walk from the start, downhill"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n); with costs O(n log n)",
        memory: "O(n)",
        shortest: "Always",
    },
    build: |solver, maze| {
        Ok(if maze.has_unit_moves() {
            Box::new(FloodFill::new(Worklist::<false>::new(solver)))
        } else {
            Box::new(FloodFill::new(BestFirst::new(solver, DialQueue::default())))
        })
    },
};

/// A way to spread cost from the goals. When every move costs 1, cheapest first is a plain queue.
trait DistanceSearch: Send {
    fn begin_at_goals(&mut self, maze: &Maze);

    /// Fills one cell, and spreads from it unless it is `start`.
    fn expand_next(&mut self, maze: &Maze, start: Index) -> Option<RawStep>;

    /// The first direction from a filled cell that lies on a shortest path.
    fn downhill(&self, maze: &Maze, index: Index, distance: Cost) -> Option<Direction>;

    #[cfg(test)]
    fn waiting(&self) -> Vec<Index>;
}

impl DistanceSearch for Worklist<false> {
    fn begin_at_goals(&mut self, maze: &Maze) {
        self.begin(maze, maze.goal_indices());
    }

    #[inline(always)]
    fn expand_next(&mut self, maze: &Maze, start: Index) -> Option<RawStep> {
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

impl DistanceSearch for BestFirst<DialQueue> {
    fn begin_at_goals(&mut self, maze: &Maze) {
        self.reset(maze);
        maze.goal_indices().for_each(|goal| self.source(goal, Priority::of(Cost::ZERO)));
    }

    #[inline(always)]
    fn expand_next(&mut self, maze: &Maze, start: Index) -> Option<RawStep> {
        let index = self.pop_min()?;
        let relaxed = if index == start {
            Directions::NONE
        } else {
            self.expand(maze, index, StepKind::Backward, |_, cost| Priority::of(cost))
        };
        Some(self.report(StepKind::Backward, index, relaxed))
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

struct FloodFill<W> {
    search: W,
    start: Index,
    /// The step that took the start, and after it the latest step of the walk.
    stepper: Option<RawStep>,
    walked: Vec<Index>,
}

impl<W: DistanceSearch> FloodFill<W> {
    fn new(search: W) -> Self {
        Self { search, start: 0, stepper: None, walked: Vec::new() }
    }

    fn walk(&mut self, maze: &Maze, last: RawStep) -> Option<RawStep> {
        let direction = self.search.downhill(maze, last.index, last.distance)?;
        let index = maze.step(last.index, direction);
        let distance = last.distance.saturating_sub(maze.cost_into(index, direction));
        self.walked.push(index);
        self.stepper = Some(RawStep { kind: StepKind::Walk, index, distance, ..last });
        self.stepper
    }
}

impl<W: DistanceSearch> Stepper for FloodFill<W> {
    fn begin(&mut self, maze: &Maze) {
        self.search.begin_at_goals(maze);
        self.start = maze.start_index();
        self.stepper = None;
        self.walked.clear();
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if let Some(last) = self.stepper {
            return self.walk(maze, last);
        }
        let step = self.search.expand_next(maze, self.start)?;
        if step.index == self.start {
            self.stepper = Some(step);
            self.walked.push(step.index);
        }
        Some(step)
    }

    fn path(&self, _: &Maze) -> Vec<Index> {
        self.walked.clone()
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.search.waiting()
    }
}
