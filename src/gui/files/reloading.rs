//! Reads the open file again when another program changes it.

use egui::Context;

use crate::document::{Document, StateId};
use crate::gui::app::App;
use crate::gui::file_action::FileAction;
use crate::gui::file_watch::FileWatch;
use crate::gui::notices::Offer;
use crate::gui::source::{OpenResult, Source};
use crate::mode::Job;

#[derive(Default)]
pub(super) struct Reloader {
    watch: Option<FileWatch>,
    /// The reading, and the state of the document when it began.
    job: Option<Job<(Result<OpenResult, String>, StateId)>>,
    /// Whether the user has agreed to lose any changes.
    is_asked_for: bool,
}

impl Reloader {
    pub(super) fn is_reading(&self) -> bool {
        self.job.is_some()
    }
}

impl App {
    pub(in crate::gui) fn watch_file(&mut self, context: &Context) {
        let (origin, reloader) = (&self.workspace.document.origin, &mut self.files.reloader);
        let Some((path, fingerprint)) = origin.path.as_ref().zip(origin.fingerprint) else {
            reloader.watch = None;
            return self.collect_reloaded();
        };
        if !reloader.watch.as_ref().is_some_and(|watch| watch.is_of(path, fingerprint)) {
            reloader.watch = Some(FileWatch::new(context, path, fingerprint));
        }
        if self.dialog.is_some() || self.files.is_busy() {
            return;
        }
        self.collect_reloaded();
        if self.files.reloader.watch.as_ref().is_some_and(FileWatch::take_change) {
            self.look_for_file();
            if self.workspace.document.origin.is_missing {
                let name = &self.workspace.document.origin.name;
                self.notices
                    .warn(format!("{name} has been deleted or moved. Save the maze to keep it."));
            } else if self.workspace.document.is_unsaved() {
                self.offer_to_reload();
            } else {
                self.reload(false);
            }
        }
    }

    /// Notes whether the document's file is still there.
    pub(super) fn look_for_file(&mut self) {
        let origin = &mut self.workspace.document.origin;
        let file = origin.fingerprint.and(origin.path.as_ref());
        origin.is_missing = file.is_some_and(|file| !file.is_file());
    }

    pub(super) fn reload(&mut self, is_asked_for: bool) {
        self.files.reloader.is_asked_for = is_asked_for;
        let document = &self.workspace.document;
        let source = match (&document.origin.adjustable, &document.origin.path) {
            (Some((input, options)), _) => Source::Adjusted(input.clone(), options.clone()),
            (None, Some(path)) => self.files.as_remembered(Source::file(path.clone())),
            (None, None) => return,
        };
        let (notation, state) = (self.preferences.look.notation(), document.state());
        self.files.reloader.job = Some(Job::spawn(move |_| (source.open(notation), state)));
    }

    fn offer_to_reload(&mut self) {
        let name = &self.workspace.document.origin.name;
        let offer = Offer {
            label: "Reload".to_owned(),
            tooltip: "Show what the file holds now. Undo brings your changes back.".to_owned(),
            action: FileAction::Reload.into(),
        };
        let text = format!("{name} has changed on disk, and your changes are not saved.");
        self.notices.offer(text, Some(offer));
    }

    fn collect_reloaded(&mut self) {
        let Some((done, state)) = Job::collect(&mut self.files.reloader.job) else { return };
        let document = &self.workspace.document;
        let name = document.origin.name.clone();
        match done {
            // Another document has been opened meanwhile.
            Ok(OpenResult::Opened(opened)) if opened.origin.path != document.origin.path => {}
            _ if state != document.state() || document.is_mid_stroke() => self.offer_to_reload(),
            Ok(OpenResult::Opened(opened))
                if !self.files.reloader.is_asked_for
                    && opened.origin.view != document.origin.view
                    && self.workspace.has_changed_setup() =>
            {
                self.offer_to_reload()
            }
            Ok(OpenResult::Opened(opened)) => {
                let view = opened.view.unwrap_or_default();
                self.workspace.reload(Document::open(opened.maze, view, opened.origin));
                self.notices.clear();
                self.notices.say(format!("Reloaded {name}."));
            }
            Ok(OpenResult::Unclear(..)) => self
                .notices
                .warn(format!("{name} has changed on disk. Open it again to say how to read it.")),
            Err(error) => self
                .notices
                .warn(format!("The file has changed on disk, but cannot be read. {error}")),
        }
    }
}
