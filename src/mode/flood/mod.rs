//! Flood mode: the whole distance field, kept right as the maze is edited.

mod edit;
mod keeper;
mod obstacles;
mod options;
mod survey;

use std::sync::Arc;

pub(crate) use edit::{Edit, EditKind};
use keeper::{Finished, Keeper};
use obstacles::Obstacles;
pub(crate) use options::{Colouring, FloodOptions, PathChoice};
pub(crate) use survey::Survey;

use super::activity::Activity;
use super::derived::{Derived, Task};
use super::job::BATCH;
use super::{Shortest, Timeline, TimelineAction};
use crate::document::{Document, News};
use crate::field::{Atlas, RepairKind, Replay};
use crate::format::FloodView;
use crate::maze::{Cell, Change, Cost, Index, Maze, Route, Shortage};

/// Up to this many cells are surveyed, and their paths counted, within the frame.
const QUICK_CELLS: usize = 1 << 14;
/// A path of up to this many moves is followed within the frame.
const QUICK_MOVES: u64 = 200_000;
/// On a larger maze, that work waits for this many seconds without an edit.
const SETTLING: f64 = 0.15;
/// Left to itself, a repair plays in about this many seconds.
const REPAIR_SECONDS: f64 = 2.5;

/// About the most that the field, its repair, its regions and its paths take for each cell.
const BYTES_A_CELL: usize = 72;

pub(crate) struct Flood {
    pub timeline: Timeline,
    options: FloodOptions,
    keeper: Keeper,
    obstacles: Option<Obstacles>,
    shortage: Option<Shortage>,
    pub survey: Derived<Survey>,
    pub atlas: Derived<Atlas>,
    pub route: Derived<Route>,
    /// The flood from nothing that runs beside the repair.
    pub beside: Derived<Replay>,
    rested: f64,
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
            keeper: Keeper::default(),
            obstacles: None,
            shortage: None,
            survey: Derived::default(),
            atlas: Derived::default(),
            route: Derived::default(),
            beside: Derived::default(),
            rested: 0.0,
            replay_due: false,
            restoring: view.toggled.iter().map(|&cell| cell.into()).collect(),
        }
    }

    pub(super) fn view(&self) -> FloodView {
        let (FloodOptions { colouring, contours, beside, .. }, edit) = (self.options, self.edit());
        let toggled = edit
            .cells
            .iter()
            .filter(|_| edit.only_toggles && self.obstacles.is_none())
            .map(|&(cell, _)| cell.into());
        FloodView {
            colouring: colouring.name().to_owned(),
            contours,
            beside,
            toggled: toggled.chain(self.restoring.iter().map(|&cell| cell.into())).collect(),
        }
    }

    pub(crate) fn options(&self) -> FloodOptions {
        self.options
    }

    pub(crate) fn choose(&mut self, options: FloodOptions, maze: &Maze) {
        let old = std::mem::replace(&mut self.options, options);
        if options.path != old.path {
            self.route.outdate(maze.size());
            self.timeline.apply(TimelineAction::End);
        }
        if options.colouring != old.colouring {
            self.timeline.apply(TimelineAction::End);
        }
        if options.obstacles != old.obstacles {
            self.obstacles = options.obstacles.map(|seed| Obstacles::new(maze, seed));
            self.timeline.apply(TimelineAction::End);
            self.hear(&News::Replaced, maze);
        }
    }

    /// The maze as it is shown, which has the moving obstacles in it.
    pub(crate) fn maze<'a>(&'a self, document: &'a Document) -> &'a Arc<Maze> {
        self.obstacles.as_ref().map_or(document, |obstacles| &obstacles.document).maze()
    }

    /// The field and its repair, which may be unfinished or of an earlier maze.
    pub(crate) fn latest(&self) -> Option<&Arc<Replay>> {
        self.keeper.latest()
    }

    pub(crate) fn current(&self) -> Option<&Arc<Replay>> {
        self.keeper.current()
    }

    /// Why there is no field, if memory is the reason.
    pub(crate) fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    pub(crate) fn edit(&self) -> &Edit {
        &self.keeper.edit
    }

    /// The cost from the start before the latest repair.
    pub(crate) fn cost_before(&self) -> Option<Cost> {
        self.keeper.cost_before
    }

    fn hear(&mut self, news: &News, maze: &Maze) {
        self.keeper.hear(news);
        if !matches!(news, News::None) {
            self.survey.outdate(maze.size());
            self.atlas.outdate(maze.size());
            self.route.outdate(maze.size());
            self.beside.outdate(maze.size());
            (self.rested, self.options.path) = (0.0, PathChoice::Number(0));
        }
    }

    fn follow(&mut self, document: &Document, news: &News, seconds: Option<f64>) {
        self.rested += seconds.unwrap_or(0.0);
        self.hear(news, document.maze());
        if self.latest().is_none() {
            self.shortage = Shortage::check(document.maze().size(), BYTES_A_CELL).err();
            if self.shortage.is_some() {
                return;
            }
        }
        let restored = self.restore(document.maze());
        match self.keeper.update(document, seconds.is_some()) {
            Some(Finished::Repair) if !restored && self.options.obstacles.is_none() => {
                self.timeline.play_from_the_start()
            }
            Some(Finished::LongerRepair) => {
                self.timeline.apply(TimelineAction::End);
                self.replay_due = true;
            }
            _ => {}
        }
        let Some(replay) = self.current().cloned() else { return };
        if !document.is_mid_stroke() && std::mem::take(&mut self.replay_due) {
            self.timeline.play_from_the_start();
        }
        self.derive(document, &replay, seconds.is_none());
        let beside = if self.options.beside { replay.field().reachable() } else { 0 };
        self.timeline.set_last(replay.last_step().max(beside));
        self.timeline.advance(seconds.unwrap_or(0.0));
    }

    /// Floods the maze as it was before a saved view's toggles, and queues those as an edit.
    fn restore(&mut self, maze: &Maze) -> bool {
        let cells = std::mem::take(&mut self.restoring);
        if cells.is_empty() {
            return false;
        }
        let toggle = |maze: &mut Maze| {
            let mut change = Change::none(maze.size());
            cells
                .iter()
                .filter_map(|&cell| maze.toggle(cell).ok())
                .for_each(|one| change.merge(one));
            change
        };
        let mut earlier = maze.clone();
        let back = toggle(&mut earlier);
        self.keeper.update(&Document::new(earlier), false);
        self.keeper.hear(&News::Edited(back.inverse()));
        self.keeper.update(&Document::new(maze.clone()), false);
        true
    }

    fn derive(&mut self, document: &Document, replay: &Arc<Replay>, at_once: bool) {
        let maze = document.maze();
        let quick = at_once || maze.size().cell_count() <= QUICK_CELLS;
        let short =
            replay.field().distance(maze.start()).is_none_or(|cost| cost.whole() <= QUICK_MOVES);
        let settled = quick || self.rested >= SETTLING;
        if settled {
            let ours = Arc::clone(replay);
            self.survey
                .update(document, quick, move |task| Survey::of(&task.maze, &ours, task.wanted));
            let ours = Arc::clone(replay);
            self.atlas.update(document, quick, move |task| {
                Atlas::new(&task.maze, ours.field(), task.wanted)
            });
        }
        if settled || short {
            let (ours, atlas, choice) =
                (Arc::clone(replay), self.atlas.current().cloned(), self.options.path);
            self.route.update(document, quick || short, move |task| {
                let cells = match (choice, atlas) {
                    (PathChoice::FewestTurns, Some(atlas)) => atlas.straightest(&task.maze),
                    (PathChoice::Number(number), Some(atlas)) => {
                        atlas.path(&task.maze, ours.field(), number)
                    }
                    (_, None) => {
                        ours.field().descent(&task.maze, task.maze.start_index()).collect()
                    }
                };
                Some(Route::new(task.maze.size(), cells))
            });
        }
        if settled && self.options.beside {
            self.beside.update(document, quick, |task| flood(&task));
        }
    }
}

impl Activity for Flood {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    fn shortest(&self, document: &Document) -> Option<Shortest> {
        Some(
            self.current()?
                .field()
                .distance(self.maze(document).start())
                .map_or(Shortest::NoPath, Shortest::Path),
        )
    }

    fn is_moving(&self) -> bool {
        self.shortage.is_none() && (self.obstacles.is_some() || self.current().is_none())
    }

    fn is_current(&self) -> bool {
        let beside = !self.options.beside || self.beside.current().is_some();
        let derived = self.survey.current().is_some() && self.route.current().is_some();
        self.shortage.is_some() || (self.current().is_some() && derived && beside)
    }

    fn is_busy(&self) -> bool {
        self.shortage.is_none() && (!self.is_current() || self.atlas.current().is_none())
    }

    /// Jumps to the end of the drying, or of the cells at one whole distance.
    fn jump(&mut self, forward: bool) {
        let Some(replay) = self.keeper.current() else { return };
        let wave = |step| {
            replay.step(step).map(|(kind, index)| {
                (kind == RepairKind::Fill).then(|| replay.field().at(index).whole())
            })
        };
        self.timeline.jump(forward, |step| wave(step) != wave(step + 1));
    }

    fn update(&mut self, document: &Document, news: &News, seconds: Option<f64>) {
        let mut obstacles = self.obstacles.take();
        if let Some(obstacles) = &mut obstacles {
            if !matches!(news, News::None) {
                obstacles.rebase(document.maze());
            } else if self.current().is_some() {
                obstacles.advance(self.options.rate * seconds.unwrap_or(0.0));
            }
            let news = obstacles.document.take_news();
            self.follow(&obstacles.document, &news, seconds);
        } else {
            self.follow(document, news, seconds);
        }
        self.obstacles = obstacles;
    }

    fn current_cell(&self) -> Option<Index> {
        let step = Some(self.timeline.step()).filter(|&step| step < self.timeline.last())?;
        Some(self.current()?.step(step)?.1)
    }
}

/// Floods the whole maze, unless that stops being wanted.
pub(super) fn flood(task: &Task) -> Option<Replay> {
    let mut flood = Replay::new(&task.maze);
    while !flood.advance(&task.maze, BATCH) {
        task.control.report(flood.last_step(), task.maze.size().cell_count());
        (task.wanted)().then_some(())?;
    }
    Some(flood)
}
