//! Shows what a user's program was given, what it printed, and its errors.

use egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use super::reply::{Reply, buttons};
use crate::gui::action::TranscriptPart;
use crate::gui::widgets::{choices, faint, fixed_height, set_width, text_frame};
use crate::mode::{SolverPane, UserMouse};
use crate::process::{StartError, lock};
use crate::translation::{number, tr};

/// Only so much is shown. Copy gives all of it.
const MAX_LINES: usize = 10_000;
const MAX_LINE_LENGTH: usize = 500;
const HEIGHT: f32 = 320.0;

pub(in crate::gui) struct TranscriptDialog {
    name: String,
    /// Each with its label and its tooltip.
    texts: Vec<(String, &'static str, &'static str)>,
    shown: usize,
}

impl TranscriptDialog {
    pub fn new(pane: &SolverPane, shown: TranscriptPart) -> Self {
        let parts = pane.transcript().into_iter().zip(TranscriptPart::CHOICES);
        let texts = parts
            .map(|(text, (_, label, tip))| (text.to_owned(), label.text(), tip.text()))
            .collect();
        Self { name: pane.title(), texts, shown: shown as usize }
    }

    pub fn of_mouse(mouse: &UserMouse) -> Self {
        let mut texts = Vec::new();
        if let Some(StartError::DoesNotCompile(_, errors)) = &mouse.error {
            texts.push((errors.clone(), tr("Errors"), tr("What the build printed")));
        } else if let Some(run) = mouse.latest() {
            let run = lock(run);
            let mut lines = Vec::new();
            for invalid in &run.invalid_commands {
                lines.push(tr!("Step {step}, {invalid}", step = invalid.step, invalid));
            }
            texts.push((run.log.whole().into_owned(), tr("Log"), tr("Its standard error")));
            let tip = tr("The lines that mms would not understand");
            texts.push((lines.join("\n"), tr("Invalid commands"), tip));
        }
        Self { name: mouse.name.clone(), texts, shown: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        set_width(ui, 720.0);
        ui.heading(&self.name);
        let parts: Vec<_> =
            self.texts.iter().enumerate().map(|(at, part)| (at, part.1, part.2)).collect();
        choices(ui, &mut self.shown, &parts);
        let text = self.texts.get(self.shown).map_or("", |part| &part.0);
        let lines: Vec<&str> = text.lines().take(MAX_LINES).collect();
        text_frame(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = fixed_height(ScrollArea::both().id_salt(self.shown), HEIGHT);
            let row = ui.text_style_height(&TextStyle::Monospace);
            area.show_rows(ui, row, lines.len(), |ui, rows| {
                if lines.is_empty() {
                    ui.label(faint(tr("Nothing.")));
                }
                for line in &lines[rows] {
                    let line: String = line.chars().take(MAX_LINE_LENGTH).collect();
                    ui.add(Label::new(RichText::new(line).monospace()).extend().selectable(true));
                }
            });
        });
        if lines.len() == MAX_LINES {
            ui.label(faint(tr!(
                "The first {lines} lines are shown. Copy gives them all.",
                lines = number(MAX_LINES)
            )));
        }
        match buttons(ui, &[tr("Close"), tr("Copy")], true) {
            Some(0) => return Reply::Closed,
            Some(_) => ui.copy_text(text.to_owned()),
            None => {}
        }
        Reply::Open
    }
}
