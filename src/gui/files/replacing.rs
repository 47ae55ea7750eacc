//! Shows another maze, once the user has dealt with any unsaved work in the open one.

use super::Replacement;
use crate::document::{Document, Tool};
use crate::format::{Alternative, Input, ReadOptions, View};
use crate::gui::action::Action;
use crate::gui::app::App;
use crate::gui::command::Command;
use crate::gui::dialogs::{Dialog, RestoreDialog};
use crate::gui::file_action::FileAction;
use crate::gui::notices::Offer;
use crate::gui::own_action::OwnAction;
use crate::gui::source::{Opened, Source};
use crate::gui::viewport::Viewport;
use crate::mode::Workspace;
use crate::platform::IN_BROWSER;

/// A new user sees the searches well under way, and not three blank mazes.
const FIRST_STEP_SHOWN: usize = 50;

impl App {
    pub(super) fn replace_document(&mut self, replacement: Replacement) {
        match replacement {
            Replacement::Opened(opened) => self.show_opened(*opened),
            Replacement::Generated(maze, recipe, watch) => {
                self.workspace.open_generated(recipe, *maze, watch);
                self.notices.clear();
                self.suit_wall_tool();
                self.viewport.camera.fit();
                self.viewport.camera.set_floor(0);
            }
        }
    }

    /// Lets `switch` change the document, and looks at the new one from its start.
    pub(super) fn switch_document(&mut self, switch: impl FnOnce(&mut Workspace)) {
        switch(&mut self.workspace);
        if !self.files.is_starting() {
            self.notices.clear();
        }
        self.viewport = Viewport::default();
        self.suit_wall_tool();
        self.viewport.camera.set_floor(self.workspace.floor);
    }

    /// Takes up the wall tool that draws the kind of wall that the maze has.
    fn suit_wall_tool(&mut self) {
        let maze = self.workspace.document.maze();
        if maze.has_thin_walls() && maze.size().floors() == 1 {
            // Any tool but a wall tool stays in hand.
            if self.brush.tool == Tool::Wall {
                self.brush.tool = Tool::ThinWall;
            }
        } else if self.brush.tool == Tool::ThinWall {
            self.brush.tool = Tool::Wall;
        }
    }

    fn show_opened(&mut self, opened: Opened) {
        let Opened { maze, view, origin, mut assumptions, reading_with_a_path, source } = opened;
        let starting = self.files.starting.clone();
        let is_first = starting.is_some();
        // A file with no view of its own keeps the panes that are open, or that were last time.
        let saved = starting.filter(|saved| !saved.panes.is_empty());
        let carried = saved.unwrap_or_else(|| self.workspace.view()).carried_over();
        let view = match view {
            Some(view) => View { recipe: view.recipe.or(carried.recipe), ..view },
            None => carried,
        };
        if let Some(path) = &origin.path {
            self.files.add_recent(path);
        }
        let is_a_copy = matches!(source, Source::Last(..) | Source::Recovery(_));
        let was_remembered = !is_a_copy && self.files.remember_choices(&origin);
        let offer = origin.adjustable.as_ref().map(|_| Command::Reimport.into());
        let other_reading =
            reading_with_a_path.zip(origin.adjustable.clone()).map(offer_of_reading);
        let document = Document::open(maze, view, origin);
        if is_first {
            self.switch_document(|workspace| workspace.open_first(document));
        } else {
            self.switch_document(|workspace| workspace.open(document));
        }
        self.files.starting = None;
        if is_first && self.dialog.is_none() && matches!(source, Source::Example(_)) {
            self.workspace.timeline_mut().play_from(FIRST_STEP_SHOWN);
        }
        if was_remembered {
            assumptions.insert(0, format!("{} was read as you chose before.", source.name()));
        }
        if was_remembered || !matches!(source, Source::Adjusted(..)) {
            // The last assumption says that there is another reading, and gets a notice of its own.
            let last = if other_reading.is_some() { assumptions.pop() } else { None };
            if !assumptions.is_empty() {
                self.notices.offer(assumptions.join(" "), offer);
            }
            if let Some(last) = last {
                self.notices.offer(last, other_reading);
            }
        }
        if let Some(path) = source.program_file() {
            let offer = Offer {
                label: "Run it too…".to_owned(),
                tooltip: "Play its own search in a pane, and judge it".to_owned(),
                action: OwnAction::OfferToRun(path.to_owned()).into(),
            };
            self.notices.offer(format!("Opened the maze in {}.", source.name()), Some(offer));
        }
        if matches!(source, Source::Failing(..)) && !is_first {
            let offer = Offer { label: "Back to my maze".to_owned(), ..Command::Undo.into() };
            self.notices
                .offer("This is the smallest maze found that breaks it.".to_owned(), Some(offer));
        }
        if is_first {
            self.mention_other_work(&source);
        }
        if let Source::Recovery(orphan) = source {
            self.workspace.document.set_saved(None);
            self.storage.take_over(&orphan, self.workspace.document.state());
        }
    }

    /// Says where any other unsaved work is, as the window starts with `first`.
    fn mention_other_work(&mut self, first: &Source) {
        let is_own_work = matches!(first, Source::Recovery(_));
        if !is_own_work && let Some(name) = self.storage.work_elsewhere().first() {
            let place = if IN_BROWSER { "tab" } else { "window" };
            let text = format!("Your unsaved work on {name} is open in another {place}.");
            self.notices.offer_until_dismissed(text, None);
        }
        let Some(orphan) = self.storage.orphan() else { return };
        if self.dialog.is_none() && !is_own_work {
            self.dialog = Some(Dialog::Restore(RestoreDialog::new(orphan).into()));
        } else {
            let text = format!("Earlier work on {} was never saved.", orphan.record.name);
            let offer = Offer {
                label: "Show it…".to_owned(),
                tooltip: "Look at it, and choose whether to restore it".to_owned(),
                action: Action::OfferToRestore(orphan),
            };
            self.notices.offer(text, Some(offer));
        }
    }
}

fn offer_of_reading((other, (input, options)): (Alternative, (Input, ReadOptions))) -> Offer {
    let source = Source::Adjusted(input, other.correction.applied_to(&options));
    let tooltip = "Open the file again, read this way".to_owned();
    Offer { label: other.label, tooltip, action: FileAction::Open(source).into() }
}
