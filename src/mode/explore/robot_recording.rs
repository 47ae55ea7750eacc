//! A robot's whole run, recorded so that any step can be shown.

use std::sync::Arc;

use crate::field::{Robot, RobotAction, RobotCounts, Trip};
use crate::maze::{Cost, Index, Maze, Route};
use crate::mode::derived::Task;
use crate::mode::{EditLog, Series};
use crate::search::{Event, EventLog, EventLogBuilder, State, StepKind};

/// A run is recorded until its steps and changed distances number this many, which is about 300 MB.
const MOST_ENTRIES: usize = 8 << 20;

/// The robot after a step.
#[derive(Clone, Copy)]
pub(crate) struct RobotState {
    /// `None` at step 0.
    pub action: Option<RobotAction>,
    pub at: Index,
    pub trip: Trip,
    pub moves: u32,
    pub cells_seen: u32,
}

pub(crate) struct RobotRecording {
    robot_states: Vec<RobotState>,
    /// What the robot knew.
    pub edit_log: EditLog,
    /// Each cell that it stood in is an expansion, and each distance that it set a `Generate`.
    log: EventLog,
    pub farthest: Cost,
    pub counts: RobotCounts,
    pub proved: Arc<Route>,
    pub cost: Option<Cost>,
    /// Whether the recording goes to the end of the run.
    pub whole: bool,
    pub distance_by_step: Series,
}

impl RobotState {
    fn of(robot: &Robot, action: Option<RobotAction>) -> Self {
        let RobotCounts { moves, cells_seen, .. } = robot.counts();
        let (at, trip) = (robot.at(), robot.trip());
        Self { action, at, trip, moves: moves as u32, cells_seen: cells_seen as u32 }
    }
}

/// The events of the robot's latest action. `distances` are those that earlier events have told.
fn events_of(robot: &Robot, action: Option<RobotAction>, distances: &mut [Cost]) -> Vec<Event> {
    let cells = match action {
        Some(RobotAction::Move) => Vec::new(),
        Some(RobotAction::Repair(summary)) if !summary.flooded_afresh() => robot.touched().to_vec(),
        _ => robot.known().size().indices().collect(),
    };
    let mut events = Vec::new();
    for cell in cells {
        let g = robot.field().at(cell);
        if std::mem::replace(&mut distances[cell as usize], g) != g {
            events.push(Event::Generate { state: State::at(cell), parent: None, g });
        }
    }
    let (state, g) = (State::at(robot.at()), robot.field().at(robot.at()));
    events.push(Event::Expand { state, g, kind: StepKind::Walk });
    events
}

impl RobotRecording {
    pub(super) fn record(task: &Task) -> Option<Self> {
        let truth: &Maze = &task.maze;
        let mut robot = Robot::new(truth);
        let mut distances = vec![Cost::INFINITE; truth.size().cell_count()];
        let mut log =
            EventLogBuilder::new(truth.size(), false, &events_of(&robot, None, &mut distances));
        let mut farthest =
            distances.iter().filter_map(|distance| distance.finite()).max().unwrap_or_default();
        let mut edit_log = EditLog::new(robot.known().clone());
        let mut robot_states = vec![RobotState::of(&robot, None)];
        let whole = loop {
            let entries = log.event_count() + 3 * robot_states.len();
            task.control.report(entries, MOST_ENTRIES);
            if !(task.wanted)() {
                return None;
            }
            if entries > MOST_ENTRIES {
                break false;
            }
            let Some(action) = robot.step(truth) else { break true };
            let events = events_of(&robot, Some(action), &mut distances);
            for event in &events {
                if let Event::Generate { g, .. } = event {
                    farthest = farthest.max(g.finite().unwrap_or_default());
                }
            }
            log.push_step(&events);
            edit_log.push(robot.sensed_edits());
            robot_states.push(RobotState::of(&robot, Some(action)));
        };
        let log = log.finish();
        let own_distance = |step: usize| log.latest_g(robot_states[step].at, step as u32)?.finite();
        let distance_by_step = Series::sample(robot_states.len() - 1, |step| {
            own_distance(step).map_or(0.0, Cost::to_f64)
        });
        Some(Self {
            robot_states,
            edit_log,
            log,
            farthest,
            whole,
            counts: robot.counts(),
            proved: Arc::new(Route::new(truth.size(), robot.proved().to_vec())),
            cost: robot.cost(),
            distance_by_step,
        })
    }

    pub(crate) fn last_step(&self) -> usize {
        self.robot_states.len() - 1
    }

    pub(crate) fn robot_state(&self, step: usize) -> RobotState {
        self.robot_states[step.min(self.last_step())]
    }

    /// The distance that the robot gave a cell after `step`.
    #[inline]
    pub(crate) fn distance(&self, index: Index, step: usize) -> Option<Cost> {
        self.log.latest_g(index, step.min(self.last_step()) as u32)?.finite()
    }

    #[inline]
    pub(crate) fn was_entered(&self, index: Index, step: usize) -> bool {
        self.log.times_expanded(index, step.min(self.last_step()) as u32) > 0
    }
}
