//! Asks for a path in a text field, which works where the system has no file dialog.

use std::path::{Path, PathBuf};

use egui::{TextEdit, Ui};

use super::reply::{Reply, confirm};
use crate::format::Format;
use crate::gui::action::{FileAction, PathPurpose};
use crate::gui::widgets::{faint, focus_once, named, set_width};
use crate::platform::IN_BROWSER;
use crate::translation::{tr, tr_in};

pub(in crate::gui) struct PathDialog {
    purpose: PathPurpose,
    text: String,
    needs_focus: bool,
}

impl PathDialog {
    pub fn new(purpose: PathPurpose, suggestion: &Path) -> Self {
        Self { purpose, text: suggestion.display().to_string(), needs_focus: true }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        set_width(ui, 520.0);
        ui.heading(self.purpose.title());
        let field = TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY).margin(6);
        let field =
            named(ui, if IN_BROWSER { tr("File name") } else { tr_in("of a file", "Path") }, field);
        focus_once(ui, &field, &mut self.needs_focus);
        if matches!(self.purpose, PathPurpose::Save(_)) {
            let endings = Format::extensions();
            ui.label(faint(tr!("The ending chooses the format: {endings}", endings)));
        }
        let verb = match self.purpose {
            PathPurpose::Open => tr_in("a file", "Open"),
            PathPurpose::Save(_)
            | PathPurpose::Convert(_)
            | PathPurpose::Template(_)
            | PathPurpose::Code(_)
            | PathPurpose::ClassSet(_) => tr("Save"),
            PathPurpose::Program => tr("Choose"),
            PathPurpose::Export(_) => tr("Export"),
        };
        let path = typed_path(&self.text).filter(|path| !path.is_dir());
        confirm(ui, verb, path.map(|path| FileAction::Chosen(self.purpose, path)))
    }
}

/// A path as people type or paste one: perhaps in quotes, perhaps from `~`.
fn typed_path(text: &str) -> Option<PathBuf> {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match path.strip_prefix("~") {
        _ if IN_BROWSER => path.file_name().map(PathBuf::from),
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => std::path::absolute(path).ok(),
    }
}
