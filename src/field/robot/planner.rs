//! The two ways in which the robot keeps its distances right. Both lead it along the same cells.

use super::PlanStep;
use super::dstar_lite::DStarLite;
use crate::field::Field;
use crate::maze::{Change, Cost, Index, Maze, Size};
use crate::translation::tr_in;

/// The largest contest mazes, those of the half-size class, have 32 × 32 cells.
const MAX_CONTEST_CELLS: usize = 32 * 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum PlannerKind {
    /// Repair the distance of every cell
    Repair,
    /// D* Lite, which repairs only the distances that matter to the robot
    DstarLite,
}

pub(crate) struct Planner {
    method: PlanningMethod,
    /// The steps of its latest plan.
    pub steps: Vec<PlanStep>,
    /// Whether that plan began from nothing, so that any distance may have changed.
    pub is_from_scratch: bool,
    /// The steps of all its plans. The repair does not count its flood at the start of each trip.
    pub step_count: usize,
}

enum PlanningMethod {
    Repair(Field),
    DStarLite(DStarLite),
}

impl PlannerKind {
    /// The repair is what a contest mouse does, but its time grows with the square of the cells.
    pub(crate) fn default_for(size: Size) -> Self {
        if size.cell_count() <= MAX_CONTEST_CELLS { Self::Repair } else { Self::DstarLite }
    }

    /// As on the command line and in a saved view.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Repair => "repair",
            Self::DstarLite => "dstar-lite",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Repair => tr_in("planner", "Repair"),
            Self::DstarLite => "D* Lite",
        }
    }
}

impl Planner {
    pub(super) fn new(kind: PlannerKind, known: &Maze, robot: Index) -> Self {
        let mut steps = Vec::new();
        let method = match kind {
            PlannerKind::Repair => PlanningMethod::Repair(Field::new(known)),
            PlannerKind::DstarLite => {
                PlanningMethod::DStarLite(DStarLite::new(known, robot, &mut steps))
            }
        };
        Self { method, step_count: steps.len(), steps, is_from_scratch: true }
    }

    pub(crate) fn kind(&self) -> PlannerKind {
        match self.method {
            PlanningMethod::Repair(_) => PlannerKind::Repair,
            PlanningMethod::DStarLite(_) => PlannerKind::DstarLite,
        }
    }

    #[inline]
    pub(crate) fn distance(&self, cell: Index) -> Cost {
        match &self.method {
            PlanningMethod::Repair(field) => field.at(cell),
            PlanningMethod::DStarLite(search) => search.distance(cell),
        }
    }

    /// Plans from nothing, for new goals.
    pub(super) fn restart(&mut self, known: &Maze, robot: Index) {
        let earlier_steps = self.step_count;
        *self = Self::new(self.kind(), known, robot);
        self.step_count += earlier_steps;
    }

    pub(super) fn replan(&mut self, known: &Maze, change: &Change, robot: Index) {
        self.steps.clear();
        self.is_from_scratch = false;
        match &mut self.method {
            PlanningMethod::Repair(field) => {
                let mut repair = field.repair(known, change);
                for step in repair.by_ref() {
                    let distance = step.distance().unwrap_or(Cost::INFINITE);
                    self.steps.push(PlanStep { cell: known.size().index(step.cell()), distance });
                }
                self.is_from_scratch = repair.finish().flooded_from_scratch();
            }
            PlanningMethod::DStarLite(search) => {
                search.replan(known, change, robot, &mut self.steps)
            }
        }
        self.step_count += self.steps.len();
    }
}
