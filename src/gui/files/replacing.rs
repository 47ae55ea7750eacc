//! Shows another maze, once the user has dealt with any unsaved work in the open one.

use super::Files;
use crate::document::{Document, Origin};
use crate::format::{Alternative, Input, ReadOptions, View};
use crate::gui::action::{CodeAction, EditAction, FileAction, ProgramAction, Replacement};
use crate::gui::command::Command;
use crate::gui::dialogs::{Dialog, RestoreDialog};
use crate::gui::notices::Offer;
use crate::gui::shared::SharedState;
use crate::gui::source::{Opened, Source};
use crate::mode::{OpenCode, Workspace};
use crate::platform::IN_BROWSER;
use crate::translation::{sentences, tr};

/// A new user sees the searches well under way, and not three blank mazes.
const FIRST_STEP_SHOWN: usize = 50;

impl Files {
    pub(super) fn replace_document(&mut self, replacement: Replacement, shared: &mut SharedState) {
        match replacement {
            Replacement::Opened(opened) => self.show_opened(*opened, shared),
            Replacement::Generated(maze, recipe, watch) => {
                shared.workspace.open_generated(recipe, *maze, watch);
                shared.notices.clear();
                shared.then(EditAction::ShowGenerated);
            }
        }
    }

    /// Lets `switch` change the document, and looks at the new one from its start.
    pub(super) fn switch_document(
        &mut self,
        switch: impl FnOnce(&mut Workspace),
        shared: &mut SharedState,
    ) {
        switch(&mut shared.workspace);
        if !self.is_starting() {
            shared.notices.clear();
        }
        shared.then(EditAction::ShowOpened);
    }

    fn show_opened(&mut self, opened: Opened, shared: &mut SharedState) {
        let Opened { maze, view, origin, mut assumptions, reading_with_a_path, source } = opened;
        let starting = self.starting.clone();
        let is_first = starting.is_some();
        // A file with no view of its own keeps the panes that are open, or that were last time.
        let saved = starting.filter(|saved| !saved.panes.is_empty());
        let carried = saved.unwrap_or_else(|| shared.workspace.view()).carried_over();
        let view = match view {
            Some(view) => View { recipe: view.recipe.or(carried.recipe), ..view },
            // Most solvers cannot search a puzzle, so it gets the default panes.
            None if maze.is_puzzle() => View { panes: Vec::new(), ..carried },
            None => carried,
        };
        if let Some(path) = &origin.path {
            self.add_recent(path);
        }
        let is_a_copy = matches!(source, Source::Last(..) | Source::Recovery(_));
        let was_remembered = !is_a_copy && self.remember_choices(&origin);
        let offer = origin.adjustable.as_ref().map(|_| Command::Reimport.into());
        let other_reading =
            reading_with_a_path.zip(origin.adjustable.clone()).map(offer_of_reading);
        let document = Document::open(maze, view, origin);
        if is_first {
            self.switch_document(|workspace| workspace.open_first(document), shared);
        } else {
            self.switch_document(|workspace| workspace.open(document), shared);
        }
        self.starting = None;
        match source {
            Source::Lesson(_) if !is_first => {
                shared.preferences.offers_course = false;
                shared.then(EditAction::Look);
            }
            Source::Lesson(_) if shared.dialog.is_none() => {
                shared.workspace.timeline_mut().play_from(FIRST_STEP_SHOWN)
            }
            Source::Blank(_) => shared.then(EditAction::DrawWalls),
            _ => {}
        }
        if was_remembered {
            assumptions
                .insert(0, tr!("{name} was read as you chose before.", name = source.name()));
        }
        if was_remembered || !matches!(source, Source::Adjusted(..)) {
            // The last assumption says that there is another reading, and gets a notice of its own.
            let last = if other_reading.is_some() { assumptions.pop() } else { None };
            if !assumptions.is_empty() {
                shared.notices.offer(sentences(assumptions), offer);
            }
            if let Some(last) = last {
                shared.notices.offer(last, other_reading);
            }
        }
        let open_code = shared.workspace.code.as_ref().map(OpenCode::source);
        if let Some(path) = source.program_file()
            && open_code.is_none_or(|code| code.name != source.name())
        {
            let tip = tr("Play its own search in a pane, and judge it");
            let offer =
                Offer::new(tr("Run it too…"), tip, ProgramAction::OfferToRun(path.to_owned()));
            shared
                .notices
                .offer(tr!("Opened the maze in {name}.", name = source.name()), Some(offer));
        }
        if matches!(source, Source::Failing(..)) && !is_first {
            let offer = Offer { label: tr("Back to my maze").to_owned(), ..Command::Undo.into() };
            let text = tr("This is the smallest maze found that breaks it.");
            shared.notices.offer(text, Some(offer));
        }
        if matches!(source, Source::Fitting(..)) {
            let offer = Offer { label: tr("Back to my maze").to_owned(), ..Command::Undo.into() };
            shared.notices.offer(tr("Opened a maze that your program takes."), Some(offer));
        }
        if is_first {
            self.mention_other_work(&source, shared);
        }
        self.resume_earlier_work(&source, shared);
    }

    /// Finishes opening what an earlier window left.
    fn resume_earlier_work(&mut self, source: &Source, shared: &mut SharedState) {
        let record = match source {
            Source::Last(record, _) => &**record,
            Source::Recovery(abandoned) => {
                shared.workspace.document.set_saved(None);
                if let Some(code) = &mut shared.workspace.code {
                    code.set_saved_text("".into());
                }
                self.storage.take_over(abandoned, shared.workspace.document.state());
                &abandoned.record
            }
            _ => return,
        };
        if let Some(path) = &record.code_file {
            shared.then(CodeAction::Reconnect(path.clone()));
        }
    }

    /// Says where any other unsaved work is, as the window starts with `first`.
    fn mention_other_work(&mut self, first: &Source, shared: &mut SharedState) {
        let is_own_work = matches!(first, Source::Recovery(_));
        if !is_own_work && let Some(name) = self.storage.work_elsewhere().first() {
            let name = Origin::translate_name(name);
            let text = if IN_BROWSER {
                tr!("Your unsaved work on {name} is open in another tab.", name)
            } else {
                tr!("Your unsaved work on {name} is open in another window.", name)
            };
            shared.notices.say_until_dismissed(text);
        }
        let Some(abandoned) = self.storage.abandoned_work() else { return };
        if shared.dialog.is_none() && !is_own_work {
            shared.dialog = Some(Dialog::Restore(RestoreDialog::new(abandoned).into()));
        } else {
            let name = Origin::translate_name(&abandoned.record.name);
            let text = tr!("Earlier work on {name} was never saved.", name);
            let tip = tr("Look at it, and choose whether to restore it");
            let offer = Offer::new(tr("Show it…"), tip, FileAction::OfferToRestore(abandoned));
            shared.notices.offer(text, Some(offer));
        }
    }
}

fn offer_of_reading((other, (input, options)): (Alternative, (Input, ReadOptions))) -> Offer {
    let source = Source::Adjusted(input, other.correction.applied_to(&options));
    Offer::new(&other.label, tr("Open the file again, read this way"), FileAction::Open(source))
}
