//! The part that opens, generates, saves and recovers mazes.

mod flow;
mod lessons;
mod level_choices;
mod picker;
mod reloading;
mod replacing;
mod saving;

use std::path::{Path, PathBuf};

use super::action::{FileResult, Picker, Replacement};
use super::course::FIRST_SCREEN;
use super::opening;
use super::shared::SharedState;
use super::source::Source;
use super::storage::{Settings, Storage};
use crate::document::Origin;
use crate::format::{Input, TileChoices, View};
use crate::generate::Recipe;
use crate::mode::Job;
use crate::platform::Effort;
use crate::translation::tr;
use picker::SystemDialog;
use reloading::Reloader;

const MAX_RECENT: usize = 8;

pub(super) struct Files {
    pub storage: Storage,
    picker: Picker,
    pub recent: Vec<PathBuf>,
    /// The latest first.
    pub levels: Vec<(PathBuf, TileChoices)>,
    /// The system's file dialogs that have not been answered, the newest last.
    system_dialogs: Vec<SystemDialog>,
    /// A maze that has been read, held while the user is asked about unsaved work.
    replacement: Option<Replacement>,
    reloader: Reloader,
    /// The view saved by the last window. It is `Some` until the first maze has been read.
    starting: Option<View>,
    leaving: bool,
}

impl Files {
    pub(super) fn new(storage: Storage, picker: Picker, settings: &Settings) -> Self {
        Self {
            storage,
            picker,
            recent: settings.recent.clone(),
            levels: settings.levels.clone(),
            system_dialogs: Vec::new(),
            replacement: None,
            reloader: Reloader::default(),
            starting: Some(settings.view.clone().unwrap_or_default()),
            leaving: false,
        }
    }

    /// Whether the user is waiting for work, or for the system's dialog.
    pub(super) fn is_busy(&self, shared: &SharedState) -> bool {
        shared.work.is_running()
            || self.system_dialogs.last().is_some_and(|newest| newest.is_awaited)
    }

    /// Whether some work goes on that does not hold the keyboard and the pointer.
    pub(super) fn has_background_work(&self) -> bool {
        self.reloader.is_reading() || !self.system_dialogs.is_empty()
    }

    pub(super) fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    /// Whether the user has agreed to close the window.
    pub(super) fn is_leaving(&self) -> bool {
        self.leaving
    }

    pub(super) fn open(&self, source: Source, shared: &mut SharedState) {
        let (source, look) = (self.as_remembered(source), shared.preferences.look);
        let name = source.name();
        let label = tr!("Opening {name}…", name = Origin::translate_name(&name));
        let purpose = shared.workspace.reading_purpose();
        let job = Job::start(source.is_quick(), move |_| opening::open(source, look, purpose));
        shared.work.start(label, job);
    }

    fn open_run_or_maze(&self, input: Input, pane: Option<usize>, shared: &mut SharedState) {
        let (source, look) =
            (self.as_remembered(Source::Input(input.clone())), shared.preferences.look);
        let label = tr!("Opening {name}…", name = Origin::translate_name(&input.name()));
        let purpose = shared.workspace.reading_purpose();
        let job =
            Job::spawn(move |_| opening::open_run_or_maze(input, pane, source, look, purpose));
        shared.work.start(label, job);
    }

    /// Shows an example if the first maze did not come.
    pub(super) fn fall_back_to_lesson(&self, shared: &mut SharedState) {
        if self.is_starting() && !shared.work.is_running() {
            self.open(Source::Lesson(FIRST_SCREEN), shared);
        }
    }

    fn generate(recipe: Recipe, watch: bool, shared: &mut SharedState) {
        let rules = shared.workspace.document.maze().rules();
        let job = Job::start(Effort::Write.is_quick(recipe.size.cell_count()), move |control| {
            let maze = recipe.generate_reporting(control);
            let mut maze = maze
                .map_err(|unfit| tr!("Cannot generate: {unfit}.", unfit))?
                .ok_or(tr("Cancelled."))?;
            maze.set_rules(rules);
            Ok(FileResult::Ready(Replacement::Generated(maze.into(), recipe, watch)).into())
        });
        shared.work.start(tr("Generating…"), job);
    }

    fn add_recent(&mut self, path: &Path) {
        self.recent.retain(|other| other != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MAX_RECENT);
    }
}
