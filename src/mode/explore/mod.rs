//! Explore mode: a robot that finds the walls as it meets them.

mod options;
mod planner_recording;
mod robot_recording;

use std::sync::Arc;

pub(crate) use options::ExploreOptions;
pub(crate) use planner_recording::PlannerRecording;
pub(crate) use robot_recording::RobotRecording;

use super::derived::Derived;
use super::mode_state::ModeState;
use super::{Shortest, Timeline, TimelineAction};
use crate::document::{Document, DocumentChange};
use crate::field::RobotAction;
use crate::format::ExploreView;
use crate::maze::{Index, Size};

const QUICK_CELLS: usize = 1200;
/// Left to itself, a run plays in about this many seconds.
const SECONDS: f64 = 40.0;

pub(crate) struct Explore {
    timeline: Timeline,
    options: ExploreOptions,
    recording: Derived<RobotRecording>,
    too_large: bool,
}

impl Explore {
    /// Each turn of the robot rewrites every distance, so a larger maze would fill the recording at once.
    pub(crate) const MOST_CELLS: usize = 1 << 21;

    pub(super) fn new(view: &ExploreView, timeline: Timeline) -> Self {
        Self {
            timeline: timeline.paced(SECONDS),
            options: ExploreOptions::of(view),
            recording: Derived::default(),
            too_large: false,
        }
    }

    pub(crate) fn options(&self) -> ExploreOptions {
        self.options
    }

    /// The steps of the new recording are numbered differently, so it is shown from its start.
    pub(crate) fn set_options(&mut self, options: ExploreOptions) {
        (self.options, self.recording) = (options, Derived::default());
        self.timeline.apply(TimelineAction::Seek(0));
    }

    pub(crate) fn suits(size: Size) -> bool {
        size.cell_count() <= Self::MOST_CELLS
    }

    pub(crate) fn current(&self) -> Option<&Arc<RobotRecording>> {
        self.recording.current()
    }

    /// It may be of an earlier maze, until the new one is ready.
    pub(crate) fn latest(&self) -> Option<&Arc<RobotRecording>> {
        self.recording.latest()
    }
}

impl ModeState for Explore {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    fn update(
        &mut self,
        document: &Document,
        latest_change: &DocumentChange,
        seconds: Option<f64>,
    ) {
        let size = document.maze().size();
        if !matches!(latest_change, DocumentChange::None) {
            self.recording.invalidate(size);
        }
        self.too_large = !Self::suits(size);
        if self.too_large {
            return self.timeline.set_last(0);
        }
        let options = self.options;
        self.recording.update(
            document,
            seconds.is_none() || size.cell_count() <= QUICK_CELLS,
            move |task| RobotRecording::record(&task, options),
        );
        if let Some(recording) = self.recording.current() {
            self.timeline.set_last(recording.last_step());
            self.timeline.advance(seconds.unwrap_or(0.0));
        }
    }

    fn is_current(&self) -> bool {
        self.too_large || self.current().is_some()
    }

    /// Jumps to the end of a plan.
    fn jump(&mut self, forward: bool) {
        let Some(recording) = self.recording.current() else { return };
        self.timeline.jump(forward, |step| {
            recording.robot_state(step).action != Some(RobotAction::Move)
                && recording.ends_an_action(step)
        });
    }

    fn shortest(&self, _: &Document) -> Option<Shortest> {
        let recording = self.current().filter(|recording| recording.whole)?;
        Some(recording.cost.map_or(Shortest::NoPath, Shortest::Path))
    }

    fn current_cell(&self) -> Option<Index> {
        Some(self.current()?.robot_state(self.timeline.step()).at)
    }
}
