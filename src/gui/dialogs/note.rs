//! Edits the note that is saved with the maze, and shown to whoever opens it.

use egui::{TextEdit, Ui};

use super::reply::{Reply, confirm};
use crate::gui::action::Action;
use crate::gui::widgets::named;

pub(in crate::gui) struct NoteDialog {
    text: String,
    needs_focus: bool,
}

impl NoteDialog {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), needs_focus: true }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        ui.set_width(440.0);
        ui.heading("What to watch");
        let field =
            TextEdit::multiline(&mut self.text).desired_width(f32::INFINITY).char_limit(1000);
        let label = "It is saved with the maze, the panes and the step, as a lesson to hand out.";
        let field = named(ui, label, field);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.needs_focus) {
            field.request_focus();
        }
        confirm(ui, "Keep", Some(Action::Note(self.text().to_owned())))
    }
}
