//! What the user has chosen for the built-in robot.

use crate::field::PlannerKind;
use crate::format::ExploreView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExploreOptions {
    /// One of [`ExploreOptions::PLANNERS`]. Each planner has a pane.
    pub planners: &'static [PlannerKind],
    /// Whether each step of a planner is a step of the timeline.
    pub step_through_plans: bool,
}

impl ExploreOptions {
    pub(crate) const PLANNERS: [&[PlannerKind]; 3] = [
        &[PlannerKind::Repair],
        &[PlannerKind::DstarLite],
        &[PlannerKind::Repair, PlannerKind::DstarLite],
    ];

    pub(super) fn of(view: &ExploreView) -> Self {
        let named = Self::PLANNERS.into_iter().find(|planners| names(planners) == view.planners);
        Self {
            planners: named.unwrap_or(Self::PLANNERS[0]),
            step_through_plans: view.step_through_plans,
        }
    }

    pub(in crate::mode) fn view(self) -> ExploreView {
        let planners =
            if self.planners == Self::PLANNERS[0] { Vec::new() } else { names(self.planners) };
        ExploreView { planners, step_through_plans: self.step_through_plans }
    }
}

fn names(planners: &[PlannerKind]) -> Vec<String> {
    planners.iter().map(|planner| planner.name().to_owned()).collect()
}
