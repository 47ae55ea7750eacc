//! Reads the open file again when another program changes it.

use super::Files;
use crate::document::{Document, Origin, StateId};
use crate::format::Purpose;
use crate::gui::action::FileAction;
use crate::gui::file_watch::FileWatch;
use crate::gui::notices::Offer;
use crate::gui::shared::SharedState;
use crate::gui::source::{OpenResult, Source};
use crate::mode::Job;
use crate::translation::tr;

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

impl Files {
    pub fn watch_file(&mut self, shared: &mut SharedState) {
        let (origin, reloader) = (&shared.workspace.document.origin, &mut self.reloader);
        let Some((path, fingerprint)) = origin.path.as_ref().zip(origin.fingerprint) else {
            reloader.watch = None;
            return self.collect_reloaded(shared);
        };
        if !reloader.watch.as_ref().is_some_and(|watch| watch.is_of(path, fingerprint)) {
            reloader.watch = Some(FileWatch::new(&shared.context, path, fingerprint));
        }
        if shared.dialog.is_some() || self.is_busy(shared) {
            return;
        }
        self.collect_reloaded(shared);
        if self.reloader.watch.as_ref().is_some_and(FileWatch::take_change) {
            look_for_file(&mut shared.workspace.document.origin);
            if shared.workspace.document.origin.is_missing {
                let name = &shared.workspace.document.origin.name;
                let text = tr!("{name} has been deleted or moved. Save the maze to keep it.", name);
                shared.notices.warn(text);
            } else if shared.workspace.document.is_unsaved() {
                offer_to_reload(shared);
            } else {
                self.reload(false, shared);
            }
        }
    }

    pub(super) fn reload(&mut self, is_asked_for: bool, shared: &SharedState) {
        self.reloader.is_asked_for = is_asked_for;
        let document = &shared.workspace.document;
        let source = match (&document.origin.adjustable, &document.origin.path) {
            (Some((input, options)), _) => Source::Adjusted(input.clone(), options.clone()),
            (None, Some(path)) => self.as_remembered(Source::file(path.clone())),
            (None, None) => return,
        };
        let (notation, state) = (shared.preferences.look.notation(), document.state());
        self.reloader.job =
            Some(Job::spawn(move |_| (source.open(notation, Purpose::Paths), state)));
    }

    fn collect_reloaded(&mut self, shared: &mut SharedState) {
        let Some((done, state)) = Job::collect(&mut self.reloader.job) else { return };
        let document = &shared.workspace.document;
        let name = document.origin.name.clone();
        match done {
            // Another document has been opened meanwhile.
            Ok(OpenResult::Opened(opened)) if opened.origin.path != document.origin.path => {}
            _ if state != document.state() || document.is_mid_stroke() => offer_to_reload(shared),
            Ok(OpenResult::Opened(opened))
                if !self.reloader.is_asked_for
                    && opened.origin.view != document.origin.view
                    && shared.workspace.has_changed_setup() =>
            {
                offer_to_reload(shared)
            }
            Ok(OpenResult::Opened(opened)) => {
                let view = opened.view.unwrap_or_default();
                shared.workspace.reload(Document::open(opened.maze, view, opened.origin));
                shared.notices.clear();
                shared.notices.say(tr!("Reloaded {name}.", name));
            }
            Ok(OpenResult::Unclear(..)) => shared.notices.warn(tr!(
                "{name} has changed on disk. Open it again to say how to read it.",
                name
            )),
            Err(error) => shared
                .notices
                .warn(tr!("The file has changed on disk, but cannot be read. {error}", error)),
        }
    }
}

/// Notes whether the document's file is still there.
pub(super) fn look_for_file(origin: &mut Origin) {
    let file = origin.fingerprint.and(origin.path.as_ref());
    origin.is_missing = file.is_some_and(|file| !file.is_file());
}

fn offer_to_reload(shared: &mut SharedState) {
    let name = &shared.workspace.document.origin.name;
    let tip = tr("Show what the file holds now. Undo brings your changes back.");
    let offer = Offer::new(tr("Reload"), tip, FileAction::Reload);
    let text = tr!("{name} has changed on disk, and your changes are not saved.", name);
    shared.notices.offer(text, Some(offer));
}
