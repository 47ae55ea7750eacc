//! The path that a file dialog suggests.

use std::path::PathBuf;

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
        let stem = self.workspace.document.origin.stem();
        self.folder().join(match purpose {
            PathPurpose::Open | PathPurpose::Program => String::new(),
            PathPurpose::Template(template) => template.file_name.to_owned(),
            PathPurpose::ClassSet(_) => "worksheets.html".to_owned(),
            PathPurpose::Save(_) => format!("{stem}.maze.json"),
            PathPurpose::Convert(format) => format!("{stem}.{}", format.extension()),
            PathPurpose::Export(options) => format!("{stem}.{}", options.extension()),
        })
    }
}
