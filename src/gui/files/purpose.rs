//! What a path is wanted for, and the path that is suggested for that.

use std::path::{Path, PathBuf};

use super::Then;
use crate::export::ExportOptions;
use crate::format::Format;
use crate::gui::app::App;
use crate::gui::dialogs::{Dialog, PathDialog};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) enum Purpose {
    Open,
    Save(Then),
    /// A copy in another format.
    Convert(Format),
    Export(ExportOptions),
}

impl Purpose {
    /// The same purpose, with nothing to follow it.
    pub(super) fn alone(self) -> Self {
        if let Self::Save(_) = self { Self::Save(Then::Stay) } else { self }
    }

    pub(in crate::gui) fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a maze",
            Self::Save(_) => "Save the maze",
            Self::Convert(_) => "Save a copy",
            Self::Export(_) => "Export",
        }
    }

    /// `path`, with the usual ending added unless it has one that suits.
    pub(super) fn complete(self, path: PathBuf) -> PathBuf {
        let has = |ending: &str| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
        };
        match self {
            Self::Save(_) if Format::of_path(&path).is_none() => {
                path.with_added_extension(if has("maze") { "json" } else { "maze.json" })
            }
            Self::Convert(format) if path.extension().is_none() => {
                path.with_added_extension(format.extension())
            }
            Self::Export(choice) if !has(choice.extension()) => {
                path.with_added_extension(choice.extension())
            }
            _ => path,
        }
    }
}

impl App {
    pub(super) fn path_dialog(&self, purpose: Purpose) -> Dialog {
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

    pub(super) fn suggestion(&self, purpose: Purpose) -> PathBuf {
        let name = Path::new(&self.workspace.document.origin.name);
        let stem = name.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_end_matches(".maze");
        self.folder().join(match purpose {
            Purpose::Open => String::new(),
            Purpose::Save(_) => format!("{stem}.maze.json"),
            Purpose::Convert(format) => format!("{stem}.{}", format.extension()),
            Purpose::Export(choice) => format!("{stem}.{}", choice.extension()),
        })
    }
}
