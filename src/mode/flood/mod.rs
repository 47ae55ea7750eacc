//! Flood mode: the whole distance field, kept right as the maze is edited.

mod edit;
mod field_updater;
mod nearest_goals;
mod obstacles;
mod options;
mod pins;
mod summary;

use std::sync::Arc;

pub(crate) use edit::{Edit, EditKind};
use field_updater::{FRAME_BUDGET, FieldUpdater, Finished};
pub(crate) use nearest_goals::NearestGoals;
use obstacles::Obstacles;
pub(crate) use options::{Colouring, FloodOptions, PathChoice};
pub(crate) use pins::Pins;
pub(crate) use summary::FieldSummary;

use super::derived::{Derived, Schedule, Task};
use super::job::BATCH;
use super::mode_state::ModeState;
use super::view::motion_view;
use super::{Shortest, Timeline, TimelineAction};
use crate::document::{Document, DocumentChange};
use crate::field::{MotionModel, RepairKind, RepairRecording, RouteComparison, ShortestPathDag};
use crate::format::FloodView;
use crate::maze::{Cell, Change, Cost, Index, Maze, MemoryShortage, Route, Size};
use crate::platform::{Effort, Progress};

/// On a large maze, the summary and the count of paths wait for this many seconds without an edit.
const SOLVE_DELAY: f64 = 0.15;
/// Unless a speed is chosen, a repair plays in about this many seconds.
const REPAIR_SECONDS: f64 = 2.5;

/// About the most that the field, its maze, its repair, its regions and its paths take for each cell.
const BYTES_PER_CELL: usize = 75;

pub(crate) struct Flood {
    pub timeline: Timeline,
    options: FloodOptions,
    updater: FieldUpdater,
    obstacles: Option<Obstacles>,
    shortage: Option<MemoryShortage>,
    pub field_summary: Derived<FieldSummary>,
    pub path_dag: Derived<ShortestPathDag>,
    pub nearest_goals: Derived<NearestGoals>,
    pub route: Derived<Route, PathChoice>,
    pub pins: Pins,
    /// In reading order.
    pub blocking: Derived<Vec<Index>>,
    /// `None` inside if there is no path.
    pub fastest: Derived<Option<RouteComparison>, MotionModel>,
    /// A full flood of the same maze, shown beside the repair for comparison.
    pub beside: Derived<RepairRecording>,
    seconds_since_edit: f64,
    /// Whether a stroke has grown, and so is to be played as a whole when it ends.
    replay_due: bool,
    /// Toggled cells whose repair is to be worked out again, for a view that was saved.
    restoring: Vec<Cell>,
}

impl Flood {
    pub(super) fn new(view: &FloodView, timeline: Timeline) -> Self {
        Self {
            timeline: timeline.paced(REPAIR_SECONDS),
            options: FloodOptions::of(view),
            updater: FieldUpdater::default(),
            obstacles: None,
            shortage: None,
            field_summary: Derived::default(),
            path_dag: Derived::default(),
            nearest_goals: Derived::default(),
            route: Derived::default(),
            pins: Pins::new(&view.pins),
            blocking: Derived::default(),
            fastest: Derived::default(),
            beside: Derived::default(),
            seconds_since_edit: 0.0,
            replay_due: false,
            restoring: view.toggled.iter().map(|&cell| cell.into()).collect(),
        }
    }

    pub(super) fn view(&self) -> FloodView {
        let FloodOptions { colouring, contours, blocking, beside, fastest, motion, .. } =
            self.options;
        let mut toggled = Vec::new();
        if self.edit().only_toggles && self.obstacles.is_none() {
            toggled.extend(self.edit().cells.iter().map(|&(cell, _)| <[u32; 3]>::from(cell)));
        }
        toggled.extend(self.restoring.iter().map(|&cell| <[u32; 3]>::from(cell)));
        FloodView {
            colouring: colouring.name().to_owned(),
            contours,
            beside,
            toggled,
            blocking,
            pins: self.pins.cells().iter().map(|&cell| cell.into()).collect(),
            fastest: fastest.then(|| motion_view(motion)),
        }
    }

    pub(crate) fn options(&self) -> FloodOptions {
        self.options
    }

    pub(crate) fn set_options(&mut self, options: FloodOptions, maze: &Maze) {
        let old = std::mem::replace(&mut self.options, options);
        // These options show only at the end of the repair.
        let shown_at_end = |options: FloodOptions| {
            let FloodOptions { path, fastest, motion, colouring, blocking, obstacles, .. } =
                options;
            (path, fastest, motion, colouring, blocking, obstacles)
        };
        if shown_at_end(options) != shown_at_end(old) {
            self.timeline.apply(TimelineAction::End);
        }
        if options.obstacles != old.obstacles {
            self.obstacles = options.obstacles.map(|seed| Obstacles::new(maze, seed));
            self.queue_change(&DocumentChange::Replaced);
        }
    }

    /// Whether the fastest route can be shown in a maze of that size.
    pub(crate) fn has_fastest_route(size: Size) -> bool {
        size.floors() == 1 && size.cell_count() <= 256 * 256
    }

    /// The maze as it is shown, which has the moving obstacles in it.
    pub(crate) fn maze<'a>(&'a self, document: &'a Document) -> &'a Arc<Maze> {
        self.obstacles.as_ref().map_or(document, |obstacles| &obstacles.document).maze()
    }

    /// The field and its repair, which may be unfinished or of an earlier maze.
    pub(crate) fn latest(&self) -> Option<&Arc<RepairRecording>> {
        self.updater.latest()
    }

    pub(crate) fn current(&self) -> Option<&Arc<RepairRecording>> {
        self.updater.current()
    }

    /// The lack of memory that prevents the field, if any.
    pub(crate) fn shortage(&self) -> Option<MemoryShortage> {
        self.shortage
    }

    pub(crate) fn edit(&self) -> &Edit {
        &self.updater.edit
    }

    /// The cost from the start before the latest repair.
    pub(crate) fn cost_before(&self) -> Option<Cost> {
        self.updater.cost_before
    }

    fn queue_change(&mut self, latest_change: &DocumentChange) {
        self.updater.queue_change(latest_change);
        if !matches!(latest_change, DocumentChange::None) {
            self.seconds_since_edit = 0.0;
            self.options.path = PathChoice::Number(0);
        }
    }

    fn update_field(
        &mut self,
        document: &Document,
        latest_change: &DocumentChange,
        seconds: Option<f64>,
    ) {
        self.seconds_since_edit += seconds.unwrap_or(0.0);
        self.queue_change(latest_change);
        if !self.updater.has_begun() {
            self.shortage = MemoryShortage::check(document.maze().size(), BYTES_PER_CELL).err();
        }
        if self.shortage.is_none() {
            self.repair_field(document, seconds);
        }
        self.update_derived(document, seconds.is_none());
    }

    /// Repairs the field after edits, starts playing that repair, and advances the timeline.
    fn repair_field(&mut self, document: &Document, seconds: Option<f64>) {
        let restored = self.restore(document.maze());
        let time_limit = seconds.and(Some(FRAME_BUDGET));
        match self.updater.update(document, time_limit) {
            Some(Finished::Repair) if !restored && self.options.obstacles.is_none() => {
                self.timeline.play_from_the_start()
            }
            Some(Finished::LongerRepair) => {
                self.timeline.apply(TimelineAction::End);
                self.replay_due = true;
            }
            _ => {}
        }
        let Some(recording) = self.current().cloned() else { return };
        if !document.is_mid_stroke() && std::mem::take(&mut self.replay_due) {
            self.timeline.play_from_the_start();
        }

        let beside = if self.options.beside { recording.field().reachable() } else { 0 };
        self.timeline.set_last(recording.last_step().max(beside));
        self.timeline.advance(seconds.unwrap_or(0.0));
    }

    /// Floods the maze as it was before a saved view's toggles, and then repairs it after
    /// them. Returns whether there were any.
    fn restore(&mut self, maze: &Maze) -> bool {
        let cells = std::mem::take(&mut self.restoring);
        if cells.is_empty() {
            return false;
        }
        let mut earlier = maze.clone();
        let mut toggles = Change::none(maze.size());
        for cell in cells {
            if let Ok(change) = earlier.toggle(cell) {
                toggles.merge(change);
            }
        }
        self.updater.update(&Document::new(earlier), None);
        self.updater.queue_change(&DocumentChange::Edited(toggles.inverse()));
        self.updater.update(&Document::new(maze.clone()), None);
        true
    }

    /// Updates what is computed from a finished field: all of the `Derived` fields. On a large maze,
    /// everything except a short route waits for a pause in editing.
    fn update_derived(&mut self, document: &Document, at_once: bool) {
        let (maze, options, recording) = (document.maze(), self.options, self.current().cloned());
        let quick = at_once || Effort::Search.is_quick(maze.size().cell_count());
        let settled = recording.is_some() && (quick || self.seconds_since_edit >= SOLVE_DELAY);
        let schedule = Schedule::now_if(quick).only_if(settled);

        // The route, the summary and the paths take turns, which leaves a core for the window.
        let after_route = schedule.only_if(quick || self.route.current().is_some());
        let shared = recording.clone();
        self.field_summary.update(document, (), after_route, move |task| {
            FieldSummary::of(&task.maze, &*shared?, task.progress)
        });
        let shared = recording.clone();
        let after_summary = after_route.only_if(!self.field_summary.is_running());
        self.path_dag.update(document, (), after_summary, move |task| {
            ShortestPathDag::new(&task.maze, shared?.field(), task.progress)
        });
        let shared = recording.clone();
        let if_shown = schedule.only_if(options.colouring == Colouring::NearestGoal);
        self.nearest_goals.update(document, (), if_shown, move |task| {
            NearestGoals::of(&task.maze, shared?.field(), task.progress)
        });

        let is_short = recording.as_ref().is_some_and(|recording| {
            recording
                .field()
                .distance(maze.start())
                .is_none_or(|cost| Effort::Write.is_quick(cost.whole() as usize))
        });
        let route_schedule = if is_short { Schedule::Now } else { schedule };
        let (shared, path_dag) = (recording.clone(), self.path_dag.current().cloned());
        self.route.update(document, options.path, route_schedule, move |task| {
            let (maze, field) = (&task.maze, shared.as_ref()?.field());
            let cells = match (options.path, path_dag) {
                (PathChoice::FewestTurns, Some(dag)) => dag.straightest(maze),
                (PathChoice::Number(number), Some(dag)) => dag.path(maze, field, number),
                (_, None) => field.downhill_path(maze, maze.start_index()).collect(),
            };
            Some(Route::new(maze.size(), cells))
        });
        self.pins.update(document, recording, schedule);

        self.blocking.update(document, (), schedule.only_if(options.blocking), |task| {
            let Task { maze, .. } = task;
            let cells = maze.blocking_cells(maze.start()).into_iter();
            let mut indices: Vec<Index> = cells.map(|cell| maze.size().index(cell)).collect();
            indices.sort_unstable();
            Some(indices)
        });
        self.beside.update(document, (), schedule.only_if(options.beside), |task| {
            flood(&task.maze, task.progress)
        });

        let quick = at_once || Effort::SearchRoutes.is_quick(maze.size().cell_count());
        let schedule = Schedule::now_if(quick).only_if(settled && options.fastest);
        self.fastest.update(document, options.motion, schedule, move |task| {
            if !Self::has_fastest_route(task.maze.size()) {
                return Some(None);
            }
            let routes = RouteComparison::new(&task.maze, options.motion, task.progress);
            (!task.progress.is_cancelled()).then_some(routes)
        });
    }
}

impl ModeState for Flood {
    fn shortest(&self, document: &Document) -> Option<Shortest> {
        let distance = self.current()?.field().distance(self.maze(document).start());
        Some(distance.map_or(Shortest::NoPath, Shortest::Path))
    }

    fn is_moving(&self) -> bool {
        self.shortage.is_none() && (self.obstacles.is_some() || self.current().is_none())
    }

    fn is_current(&self) -> bool {
        let beside = !self.options.beside || self.beside.current().is_some();
        let derived = self.field_summary.current().is_some()
            && self.route.current().is_some()
            && self.pins.routes.current().is_some()
            && (!self.options.blocking || self.blocking.current().is_some());
        let fastest = !self.options.fastest || self.fastest.current().is_some();
        self.shortage.is_some() || (self.current().is_some() && derived && beside && fastest)
    }

    fn is_busy(&self) -> bool {
        self.shortage.is_none()
            && (!self.is_current()
                || self.path_dag.current().is_none()
                || self.nearest_goals.is_running())
    }

    /// Jumps to the end of the invalidation phase, or of the refilling of one whole distance.
    fn jump(&mut self, forward: bool) {
        let Some(recording) = self.updater.current() else { return };
        let wave = |step| {
            recording.step(step).map(|(kind, index)| {
                (kind == RepairKind::Fill).then(|| recording.field().at(index).whole())
            })
        };
        self.timeline.jump(forward, |step| wave(step) != wave(step + 1));
    }

    fn update(
        &mut self,
        document: &Document,
        latest_change: &DocumentChange,
        seconds: Option<f64>,
    ) {
        let mut obstacles = self.obstacles.take();
        if let Some(obstacles) = &mut obstacles {
            if !matches!(latest_change, DocumentChange::None) {
                obstacles.rebase(document.maze());
            } else if self.current().is_some() {
                obstacles.advance(self.options.rate * seconds.unwrap_or(0.0));
            }
            let latest_change = obstacles.document.take_change();
            self.update_field(&obstacles.document, &latest_change, seconds);
        } else {
            self.update_field(document, latest_change, seconds);
        }
        self.obstacles = obstacles;
    }

    fn current_cell(&self) -> Option<Index> {
        let step = Some(self.timeline.step()).filter(|&step| step < self.timeline.last())?;
        Some(self.current()?.step(step)?.1)
    }
}

/// Floods the whole maze, unless the work is cancelled.
pub(super) fn flood(maze: &Maze, progress: &dyn Progress) -> Option<RepairRecording> {
    let mut flood = RepairRecording::new(maze);
    while !flood.advance(maze, BATCH) {
        progress.report(flood.last_step(), maze.size().cell_count());
        if progress.is_cancelled() {
            return None;
        }
    }
    Some(flood)
}
