//! Questions that are answered with a button.

use std::path::PathBuf;

use egui::Ui;

use super::reply::{Reply, buttons};
use crate::format::{Format, name_of};
use crate::gui::action::{Action, AfterSaving, CodeAction, FileAction, PathPurpose};
use crate::gui::widgets::set_width;
use crate::platform::Fingerprint;
use crate::translation::tr;

pub(in crate::gui) struct Question {
    title: String,
    lines: Vec<String>,
    answers: Vec<(&'static str, Option<Action>)>,
}

impl Question {
    pub fn unsaved(name: &str, then: AfterSaving) -> Self {
        let warning = match then {
            AfterSaving::Quit => tr("They will be lost if you don't."),
            _ => tr("If you don't, they will be lost when the window closes."),
        };
        Self {
            title: tr!("Save the changes to {name}?", name),
            lines: vec![warning.to_owned()],
            answers: vec![
                (tr("Save"), Some(FileAction::Save(then).into())),
                (tr("Cancel"), None),
                (tr("Don't save"), Some(FileAction::Proceed(then).into())),
            ],
        }
    }

    pub fn unsaved_code(name: &str) -> Self {
        Self {
            title: tr!("Save the changes to {name}?", name),
            lines: vec![tr("What you typed will be lost if you don't.").to_owned()],
            answers: vec![
                (tr("Save as…"), Some(CodeAction::SaveAndContinue.into())),
                (tr("Cancel"), None),
                (tr("Don't save"), Some(CodeAction::Continue.into())),
            ],
        }
    }

    /// Before writing a file that replaces another, or loses something.
    pub fn writing(
        purpose: PathPurpose,
        path: PathBuf,
        replaces: Option<PathBuf>,
        mut lines: Vec<String>,
    ) -> Self {
        let name = name_of(replaces.as_ref().unwrap_or(&path));
        let (title, verb) = if lines.is_empty() {
            (tr!("Replace {name}?", name), tr("Replace"))
        } else {
            (tr!("{name} cannot hold all of this maze", name), tr("Save anyway"))
        };
        if let Some(file) = replaces {
            lines.push(tr!("{file} exists, and will be replaced.", file = file.display()));
        }
        let write = FileAction::Confirmed(purpose, path).into();
        Self { title, lines, answers: vec![(verb, Some(write)), (tr("Cancel"), None)] }
    }

    /// Puts first the choice of writing the same file in a format that keeps thin walls.
    pub fn suggesting(mut self, format: Format, path: PathBuf, then: AfterSaving) -> Self {
        let title = format.title().to_lowercase();
        self.lines.push(tr!("As {format}, the walls stay thin.", format = title));
        let save = FileAction::SaveIn(format, path, then).into();
        self.answers.insert(0, (tr("Keep the walls thin"), Some(save)));
        self
    }

    /// Before saving over a file in which another program has put what was `found`.
    pub fn conflict(name: &str, found: Fingerprint, then: AfterSaving) -> Self {
        Self {
            title: tr!("{name} was changed by another program", name),
            lines: vec![tr("Replace loses the changes on disk. Reload shows them in place of yours, until you undo it.").to_owned()],
            answers: vec![
                (tr("Save as…"), Some(FileAction::Choose(PathPurpose::Save(then)).into())),
                (tr("Cancel"), None),
                (tr("Replace"), Some(FileAction::Overwrite(found, then).into())),
                (tr("Reload"), Some(FileAction::Reload.into())),
            ],
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        set_width(ui, 400.0);
        ui.heading(&self.title);
        for line in &self.lines {
            ui.label(line);
        }
        let labels: Vec<&str> = self.answers.iter().map(|answer| answer.0).collect();
        let Some(pressed) = buttons(ui, &labels, true) else { return Reply::Open };
        self.answers[pressed].1.take().map_or(Reply::Closed, Reply::Chose)
    }
}
