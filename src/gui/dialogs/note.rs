//! Edits the note that is saved with the maze, and shown to whoever opens it.
//!
//! What is typed goes into the document at once, so it is kept however the dialog or the window ends.

use egui::{ScrollArea, TextEdit, Ui};

use super::reply::{Reply, buttons};
use crate::document::Document;
use crate::gui::action::{Actions, EditAction};
use crate::gui::widgets::{faint, focus_once, set_width};
use crate::translation::{tr, tr_in};

/// The room that the dialog's heading, buttons and margins need above and below the text.
const OTHER_HEIGHT: f32 = 230.0;

pub(in crate::gui) struct NoteDialog {
    text: String,
    /// The note as the document shows it.
    applied: String,
    /// Whether the document has an undo step for this dialog's changes.
    has_changed: bool,
    needs_focus: bool,
}

impl NoteDialog {
    /// A lesson's note opens translated, and stays English in the document until it is edited.
    pub fn new(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            applied: text.trim().to_owned(),
            has_changed: false,
            needs_focus: true,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, actions: &mut Actions) -> Reply {
        set_width(ui, 440.0);
        ui.heading(tr("Note: what to watch"));
        let label = ui.label(faint(tr(
            "It is saved with the maze, the panes and the step, as a lesson to hand out.",
        )));
        let height = (ui.ctx().content_rect().height() - OTHER_HEIGHT).max(60.0);
        ScrollArea::vertical().max_height(height).show(ui, |ui| {
            let field = ui
                .add(TextEdit::multiline(&mut self.text).desired_width(f32::INFINITY))
                .labelled_by(label.id);
            focus_once(ui, &field, &mut self.needs_focus);
        });
        if self.text.trim() != self.applied {
            self.text.trim().clone_into(&mut self.applied);
            let action = if self.has_changed { EditAction::AmendNote } else { EditAction::Note };
            actions.push(action(self.applied.clone()));
            self.has_changed = true;
        }
        match buttons(ui, &[tr_in("the changes", "Keep"), tr("Undo the changes")], true) {
            None => Reply::Open,
            Some(1) if self.has_changed => {
                Reply::Chose(EditAction::Document(Document::undo).into())
            }
            Some(_) => Reply::Closed,
        }
    }
}
