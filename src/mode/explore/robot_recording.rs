//! A robot's whole run, recorded so that any step can be shown.

use std::sync::Arc;

use crate::field::{Robot, RobotAction, RobotCounts, Trip};
use crate::maze::{Cost, Index, Maze, Route};
use crate::mode::derived::Task;
use crate::mode::{EditLog, Series};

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
    /// Each distance that a cell was given and the step that gave it, a cell after another.
    distances: Vec<(u32, Cost)>,
    /// Where each cell's entries begin, and where the last one's end.
    offsets: Vec<u32>,
    /// For each cell, one more than the step that first entered it; or 0.
    entered: Vec<u32>,
    pub farthest: Cost,
    pub counts: RobotCounts,
    pub proved: Arc<Route>,
    pub cost: Option<Cost>,
    /// Whether the recording goes to the end of the run.
    pub whole: bool,
    pub distance_by_step: Series,
}

/// The distances as they change.
struct DistanceLog {
    latest: Vec<Cost>,
    entries: Vec<(Index, u32, Cost)>,
}

impl DistanceLog {
    fn note(&mut self, robot: &Robot, step: usize, cells: impl Iterator<Item = Index>) {
        for (index, distance) in cells.map(|index| (index, robot.field().at(index))) {
            if std::mem::replace(&mut self.latest[index as usize], distance) != distance {
                self.entries.push((index, step as u32, distance));
            }
        }
    }

    /// The entries by cell, and where each cell's begin.
    fn sorted(self) -> (Vec<(u32, Cost)>, Vec<u32>) {
        let mut offsets = vec![0; self.latest.len() + 1];
        self.entries.iter().for_each(|entry| offsets[entry.0 as usize] += 1);
        (1..offsets.len()).for_each(|index| offsets[index] += offsets[index - 1]);
        let mut distances = vec![(0, Cost::ZERO); self.entries.len()];
        for &(index, step, distance) in self.entries.iter().rev() {
            offsets[index as usize] -= 1;
            distances[offsets[index as usize] as usize] = (step, distance);
        }
        (distances, offsets)
    }
}

impl RobotRecording {
    pub(super) fn record(task: &Task) -> Option<Self> {
        let (truth, cells): (&Maze, _) = (&task.maze, task.maze.size().indices());
        let mut robot = Robot::new(truth);
        let mut log =
            DistanceLog { latest: vec![Cost::INFINITE; cells.len()], entries: Vec::new() };
        let (mut edit_log, mut robot_states, mut entered) =
            (EditLog::new(robot.known().clone()), Vec::new(), vec![0; cells.len()]);
        let mut action = None;
        let whole = loop {
            let (step, at, counts) = (robot_states.len(), robot.at(), robot.counts());
            robot_states.push(RobotState {
                action,
                at,
                trip: robot.trip(),
                moves: counts.moves as u32,
                cells_seen: counts.cells_seen as u32,
            });
            if entered[at as usize] == 0 {
                entered[at as usize] = step as u32 + 1;
            }
            match action {
                Some(RobotAction::Move) => {}
                Some(RobotAction::Repair(summary)) if !summary.flooded_afresh() => {
                    log.note(&robot, step, robot.touched().iter().copied())
                }
                _ => log.note(&robot, step, cells.clone()),
            }
            let entries = log.entries.len() + 4 * robot_states.len();
            task.control.report(entries, MOST_ENTRIES);
            (task.wanted)().then_some(())?;
            if entries > MOST_ENTRIES {
                break false;
            }
            action = robot.step(truth);
            if action.is_none() {
                break true;
            }
            edit_log.push(robot.sensed_edits());
        };
        let farthest =
            log.entries.iter().filter_map(|entry| entry.2.finite()).max().unwrap_or_default();
        let (distances, offsets) = log.sorted();
        let mut recording = Self {
            robot_states,
            edit_log,
            distances,
            offsets,
            entered,
            farthest,
            whole,
            counts: robot.counts(),
            proved: Arc::new(Route::new(truth.size(), robot.proved().to_vec())),
            cost: robot.cost(),
            distance_by_step: Series::default(),
        };
        let own = |step| {
            recording.distance(recording.robot_state(step).at, step).map_or(0.0, Cost::to_f64)
        };
        recording.distance_by_step = Series::sample(recording.last_step(), own);
        Some(recording)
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
        let own = &self.distances
            [self.offsets[index as usize] as usize..self.offsets[index as usize + 1] as usize];
        own[..own.partition_point(|entry| entry.0 as usize <= step)].last()?.1.finite()
    }

    #[inline]
    pub(crate) fn was_entered(&self, index: Index, step: usize) -> bool {
        (self.entered[index as usize] as usize).wrapping_sub(1) <= step.min(self.last_step())
    }
}
