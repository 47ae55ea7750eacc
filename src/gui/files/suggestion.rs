//! The path that a file dialog suggests.

use std::path::{Path, PathBuf};

use crate::gui::app::App;
use crate::gui::dialogs::{Dialog, PathDialog};
use crate::gui::file_action::PathPurpose;

impl App {
    pub(super) fn path_dialog(&self, purpose: PathPurpose) -> Dialog {
        Dialog::Path(PathDialog::new(purpose, &self.suggestion(purpose)))
    }

    /// Where a file dialog begins: beside the maze's file, or else beside a recent one.
    fn folder(&self) -> PathBuf {
        for file in self.workspace.document.origin.path.iter().chain(&self.files.recent) {
            if let Some(folder) = file.parent()
                && folder.is_dir()
            {
                return folder.to_owned();
            }
        }
        std::env::current_dir().unwrap_or_default()
    }

    pub(super) fn suggestion(&self, purpose: PathPurpose) -> PathBuf {
        let name = Path::new(&self.workspace.document.origin.name);
        let stem = name.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_end_matches(".maze");
        self.folder().join(match purpose {
            PathPurpose::Open | PathPurpose::Program => String::new(),
            PathPurpose::Template(template) => template.file_name.to_owned(),
            PathPurpose::Save(_) => format!("{stem}.maze.json"),
            PathPurpose::Convert(format) => format!("{stem}.{}", format.extension()),
            PathPurpose::Export(options) => format!("{stem}.{}", options.extension()),
        })
    }
}
