//! Opening, generating, saving and exporting: what is asked for, and the work that is under way.

mod flow;
mod lessons;
mod level_choices;
mod own_files;
mod picker;
mod reloading;
mod replacing;
mod saving;
mod suggestion;
mod work;
mod writing;

use std::path::{Path, PathBuf};

use super::file_action::AfterSaving;
use super::selecting::PastedPatch;
use super::source::{OpenResult, Opened, Source};
use super::storage::Settings;
use crate::format::{Fingerprint, Input, ReadOptions, TileChoices, View};
use crate::generate::Recipe;
use crate::judge::mms::is_mouse_source;
use crate::maze::{Cell, Maze, Rules, Size};
use crate::mode::{Job, Workspace};
use crate::scene::Look;
use own_files::OpenedRun;
pub(super) use picker::Picker;
use picker::SystemDialog;
use reloading::Reloader;
use saving::Saved;
use work::Work;

const MOST_RECENT: usize = 8;
/// Up to this many cells are generated or written within the frame.
const QUICK_CELLS: usize = 1 << 16;

/// A maze that is ready to take the open one's place.
enum Replacement {
    Opened(Box<Opened>),
    /// With its recipe, and whether to watch its carving.
    Generated(Box<Maze>, Recipe, bool),
}

/// The result of opening, generating, saving, exporting or copying.
enum Done {
    Ready(Replacement),
    /// It can be read only once the user has said what its parts stand for.
    Unclear(Input, ReadOptions),
    /// A source file in which no maze was found.
    Program(PathBuf),
    /// The source file of an mms mouse.
    Mouse(PathBuf),
    Run(Box<OpenedRun>),
    /// Cells to place into the open maze, with their top left corner there.
    Patch(PastedPatch, Cell),
    Message(String),
    Saved(Box<Saved>, AfterSaving),
    /// Nothing was saved, since another program changed the file. It now has this fingerprint.
    Conflict(Fingerprint, AfterSaving),
    Exported(Vec<PathBuf>),
    Copied(String),
    /// The fragment of the link.
    CopiedLink(String),
    CopiedPicture(egui::ColorImage),
}

impl Done {
    fn of_opening(source: Source, look: Look) -> Result<Self, String> {
        let program = source
            .program_file()
            .filter(|_| matches!(source, Source::Input(_)))
            .map(Path::to_owned);
        if let Some(program) = program.clone().filter(|program| is_mouse_source(program)) {
            return Ok(Self::Mouse(program));
        }
        let opened = source.open(look.notation());
        // A file of nothing but a table of directions reads as a grid too, two cells wide.
        let is_maze = |size: Size| size.width().min(size.height()) > 2;
        if let Some(program) = program
            && !matches!(&opened, Ok(OpenResult::Opened(opened)) if is_maze(opened.maze.size()))
        {
            return Ok(Self::Program(program));
        }
        Ok(match opened? {
            OpenResult::Opened(opened) => Self::Ready(Replacement::Opened(opened)),
            OpenResult::Unclear(input, options) => Self::Unclear(input, options),
        })
    }
}

pub(super) struct Files {
    picker: Picker,
    recent: Vec<PathBuf>,
    /// The latest first.
    levels: Vec<(PathBuf, TileChoices)>,
    work: Option<Work>,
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
    /// Also returns a blank maze to show until the first has been read.
    pub(super) fn begin(picker: Picker, settings: &Settings) -> (Self, Workspace) {
        let files = Self {
            picker,
            recent: settings.recent.clone(),
            levels: settings.levels.clone(),
            work: None,
            system_dialogs: Vec::new(),
            replacement: None,
            reloader: Reloader::default(),
            starting: Some(settings.view.clone().unwrap_or_default()),
            leaving: false,
        };
        let size = Size::new(23, 23, 1).expect("a small size is within the limits");
        (files, Workspace::new(Maze::new(size), &View { step: Some(0), ..View::default() }))
    }

    pub(super) fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub(super) fn levels(&self) -> &[(PathBuf, TileChoices)] {
        &self.levels
    }

    pub(super) fn is_busy(&self) -> bool {
        self.work.is_some() || self.awaited_purpose().is_some()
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

    pub(super) fn open(&mut self, source: Source, look: Look) {
        let source = self.as_remembered(source);
        let label = format!("Opening {}…", source.name());
        self.start(label, Job::start(source.is_quick(), move |_| Done::of_opening(source, look)));
    }

    fn generate(&mut self, recipe: Recipe, rules: Rules, watch: bool) {
        let job = Job::start(recipe.size.cell_count() <= QUICK_CELLS, move |control| {
            let maze = recipe.generate_reporting(|done, of| {
                control.report(done, of);
                !control.is_cancelled()
            });
            let mut maze =
                maze.map_err(|unfit| format!("Cannot generate: {unfit}."))?.ok_or("Cancelled.")?;
            maze.set_rules(rules);
            Ok(Done::Ready(Replacement::Generated(maze.into(), recipe, watch)))
        });
        self.start("Generating…".to_owned(), job);
    }

    fn add_recent(&mut self, path: &Path) {
        self.recent.retain(|other| other != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
