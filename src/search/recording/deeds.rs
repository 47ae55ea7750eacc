//! What one step did, for telling and for lighting pseudocode.

use super::Recording;
use crate::maze::{Cell, Cost, Maze};
use crate::search::{Cue, Discipline, Origin, StepKind};

pub(crate) struct Deeds {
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
    pub(crate) fn deeds(&self, maze: &Maze, step: usize) -> Option<Deeds> {
        let step = step.min(self.last_step());
        let (kind, cell, spec) = (self.kind(step)?, self.current(step)?, self.solver.algorithm().0);
        let mut offered = Vec::new();
        if kind != StepKind::Walk {
            offered = self.history.offered(&self.ledger, step as u32);
            self.sort_as_offered(step as u32, &mut offered, |&index| index);
        }
        // What the other side of a bidirectional search knows is news to this one.
        let was_waiting = |&index: &_| {
            let lead = self.history.lead(&self.ledger, maze, index, step as u32 - 1);
            lead.is_some_and(|lead| lead.step > 0 && self.ledger.kind(lead.step) == kind)
        };
        let (improved, queued): (Vec<_>, Vec<_>) = offered.into_iter().partition(was_waiting);
        let [improved, queued] = [improved, queued]
            .map(|cells| cells.into_iter().map(|index| self.size.cell(index)).collect());
        let backs = spec.discipline == Discipline::Path && step > 1;
        let ending = (step == self.outcome.expanded()).then_some(self.outcome.found());
        Some(Deeds {
            kind,
            cell,
            queued,
            improved,
            ending,
            distance: self.distance(step)?,
            estimate: self.guide.as_ref().map(|guide| guide.estimate(cell)),
            backed_out: if backs {
                self.frontier_size(step - 1) + 1 - self.frontier_size(step)
            } else {
                0
            },
            is_target: ending == Some(true) && spec.origin != Origin::Both,
        })
    }
}

impl Deeds {
    /// Whether a line of pseudocode with this cue is lit.
    pub(crate) fn light(&self, cue: Cue) -> bool {
        match cue {
            Cue::Setup | Cue::Never => false,
            _ if self.kind == StepKind::Walk => cue == Cue::Later,
            Cue::Take => true,
            Cue::Found => self.ending == Some(true),
            Cue::Failed => self.ending == Some(false),
            Cue::Look => !self.is_target,
            Cue::Offer => !self.queued.is_empty() || !self.improved.is_empty(),
            Cue::Back => self.backed_out > 0,
            Cue::Later => false,
        }
    }
}
