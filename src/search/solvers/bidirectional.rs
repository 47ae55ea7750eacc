//! Dijkstra's algorithm from both ends, which take turns.

use crate::maze::{Cost, Index, Maze};
use crate::search::Solver;
use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{BestFirst, DialQueue, Priority};
use crate::search::pseudocode::{Pseudocode, Trigger};
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "bidirectional",
    title: "Bidirectional",
    about: "Spreads from the start and the goal in turn until nothing can beat their best meeting. Always shortest.",
    sources: Sources::Both,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontiers ← start and goals"),
            (Trigger::Setup, "best ← ∞"),
            (Trigger::Never, "repeat, each side in turn"),
            (Trigger::Take, "  cell ← take its lowest g"),
            (Trigger::Look, "  for each neighbour not taken"),
            (Trigger::Offer, "    if g is its best: queue it"),
            (Trigger::Offer, "    if the sides meet: lower best"),
            (Trigger::Found, "until their lowest g sum to best"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n log n), often about half",
        memory: "O(n), twice over",
        shortest: "Always",
    },
    build: |solver, _| Ok(Box::new(Bidirectional::new(solver))),
};

/// The first contact need not lie on a shortest path. So the search goes on until the two sides'
/// lowest costs add up to the best meeting, which always happens before a cell is taken twice.
struct Bidirectional {
    forward: BestFirst<DialQueue>,
    backward: BestFirst<DialQueue>,
    /// The cost of the cheapest whole path yet seen, and a cell of it that both sides know.
    meeting: Option<(Cost, Index)>,
    steps: u32,
    /// The cells that a side has seen and neither has taken.
    waiting: u32,
}

impl Bidirectional {
    fn new(solver: &Solver) -> Self {
        let [forward, backward] = [(); 2].map(|()| BestFirst::new(solver, DialQueue::default()));
        Self { forward, backward, meeting: None, steps: 0, waiting: 0 }
    }

    fn best(&self) -> Cost {
        self.meeting.map_or(Cost::INFINITE, |(cost, _)| cost)
    }
}

impl Stepper for Bidirectional {
    fn begin(&mut self, maze: &Maze) {
        let (start, first) = (maze.start_index(), Priority::of(Cost::ZERO));
        self.forward.reset(maze);
        self.forward.source(start, first);
        self.backward.reset(maze);
        let sources = Sources::Both.sources(maze);
        sources
            .iter()
            .filter(|&&source| maze.goal_at(source))
            .for_each(|&goal| self.backward.source(goal, first));
        self.meeting = maze.goal_at(start).then_some((Cost::ZERO, start));
        (self.steps, self.waiting) = (0, sources.len() as u32);
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        let mut best = self.best();
        if self.steps > 0 && self.forward.lowest() + self.backward.lowest() >= best {
            return None;
        }
        let (kind, own, other) = if self.steps.is_multiple_of(2) {
            (StepKind::Forward, &mut self.forward, &self.backward)
        } else {
            (StepKind::Backward, &mut self.backward, &self.forward)
        };
        let index = own.pop_min()?;
        let fresh = own.marks.unseen_exits(maze, index) & other.marks.unseen_exits(maze, index);
        let relaxed = own.expand(maze, index, kind, |_, cost| Priority::of(cost));
        let offered = relaxed.into_iter().map(|direction| maze.step(index, direction));
        for next in offered.filter(|&next| other.marks.is_seen(next)) {
            let through = own.cost(next) + other.cost(next);
            if through < best {
                (best, self.meeting) = (through, Some((through, next)));
            }
        }
        self.steps += 1;
        self.waiting = self.waiting + fresh.bits().count_ones() - 1;
        Some(RawStep { frontier: self.waiting, ..own.report(kind, index, relaxed) })
    }

    fn path(&self, maze: &Maze) -> Vec<Index> {
        let Some((_, middle)) = self.meeting else { return Vec::new() };
        let mut path = self.forward.marks.path_to(maze, Some(middle));
        path.extend(&self.backward.marks.path_back(maze, middle)[1..]);
        path
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        let [ahead, behind] = [&self.forward, &self.backward];
        let side = |own: &BestFirst<DialQueue>, other: &BestFirst<DialQueue>| {
            own.frontier()
                .into_iter()
                .filter(|&index| !other.marks.is_closed(index))
                .collect::<Vec<_>>()
        };
        [side(ahead, behind), side(behind, ahead)].concat()
    }
}
