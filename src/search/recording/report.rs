//! What one step did, for telling and for lighting pseudocode.

use super::Recording;
use crate::maze::{Cell, Cost, Maze};
use crate::search::{FrontierOrder, Sources, StepKind, Trigger};

pub(crate) struct StepReport {
    pub kind: StepKind,
    pub cell: Cell,
    pub distance: Cost,
    pub estimate: Option<Cost>,
    /// These two are in neighbour order.
    pub queued: Vec<Cell>,
    pub improved: Vec<Cell>,
    /// How many cells a depth-first search backed out of first.
    pub backed_out: usize,
    /// For the last expansion, whether there is a path.
    pub ending: Option<bool>,
    /// Whether the search stopped at the cell, without looking at its neighbours.
    pub is_target: bool,
}

impl Recording {
    /// `None` for step 0.
    pub(crate) fn report(&self, maze: &Maze, step: usize) -> Option<StepReport> {
        let step = step.min(self.last_step());
        let (kind, cell, spec) = (self.kind(step)?, self.current(step)?, self.solver.algorithm().0);
        let mut offered = Vec::new();
        if kind != StepKind::Walk {
            offered = self.history.offered(&self.log, step as u32);
            self.sort_as_offered(step as u32, &mut offered, |&index| index);
        }
        // What the other side of a bidirectional search knows is news to this one.
        let was_waiting = |&index: &_| {
            let predecessor = self.history.predecessor(&self.log, maze, index, step as u32 - 1);
            predecessor.is_some_and(|predecessor| {
                predecessor.step > 0 && self.log.kind(predecessor.step) == kind
            })
        };
        let (improved, queued): (Vec<_>, Vec<_>) = offered.into_iter().partition(was_waiting);
        let [improved, queued] = [improved, queued]
            .map(|cells| cells.into_iter().map(|index| self.size.cell(index)).collect());
        let backs = spec.frontier_order == FrontierOrder::Path && step > 1;
        let ending = (step == self.outcome.expanded()).then_some(self.outcome.found());
        Some(StepReport {
            kind,
            cell,
            queued,
            improved,
            ending,
            distance: self.distance(step)?,
            estimate: self.estimator.as_ref().map(|estimator| estimator.estimate(cell)),
            backed_out: if backs {
                self.frontier_size(step - 1) + 1 - self.frontier_size(step)
            } else {
                0
            },
            is_target: ending == Some(true) && spec.sources != Sources::Both,
        })
    }
}

impl StepReport {
    /// Whether a line of pseudocode with this cue is lit.
    pub(crate) fn light(&self, trigger: Trigger) -> bool {
        match trigger {
            Trigger::Setup | Trigger::Never => false,
            _ if self.kind == StepKind::Walk => trigger == Trigger::Later,
            Trigger::Take => true,
            Trigger::Found => self.ending == Some(true),
            Trigger::Failed => self.ending == Some(false),
            Trigger::Look => !self.is_target,
            Trigger::Offer => !self.queued.is_empty() || !self.improved.is_empty(),
            Trigger::Back => self.backed_out > 0,
            Trigger::Later => false,
        }
    }
}
