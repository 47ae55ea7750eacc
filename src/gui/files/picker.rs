//! The system's file dialog, and the names that it suggests.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Done, Purpose};
use crate::format::{Format, name_of};
use crate::gui::app::App;
use crate::gui::dialogs::{Dialog, PathDialog};

/// Nobody cancels a dialog this fast, so there was none.
const NO_DIALOG: Duration = Duration::from_millis(300);

/// Asks for a path, given a suggestion. It runs on its own thread, and may block.
pub(in crate::gui) type Picker = fn(Purpose, &Path) -> Option<PathBuf>;

pub(in crate::gui) fn system_picker(purpose: Purpose, suggestion: &Path) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_title(purpose.title());
    if purpose == Purpose::Open {
        return dialog.set_directory(suggestion).pick_file();
    }
    let dialog = dialog.set_directory(suggestion.parent()?).set_file_name(name_of(suggestion));
    let filter = |dialog: rfd::FileDialog, format: &Format| {
        dialog.add_filter(format.title(), &[format.extension().rsplit('.').next().unwrap_or("")])
    };
    match purpose {
        Purpose::Export(choice) => {
            dialog.add_filter(choice.extension().to_uppercase(), &[choice.extension()])
        }
        Purpose::Convert(format) => filter(dialog, &format),
        _ => Format::all().iter().fold(dialog, filter),
    }
    .save_file()
}

impl Purpose {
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
    pub(in crate::gui) fn path_dialog(&self, purpose: Purpose) -> Dialog {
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

    fn suggestion(&self, purpose: Purpose) -> PathBuf {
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

    pub(super) fn pick(&mut self, purpose: Purpose) {
        let (picker, suggestion) = (self.files.picker, self.suggestion(purpose));
        self.files.start(
            "Choose a file in the system's dialog".to_owned(),
            true,
            false,
            move |_| {
                let began = Instant::now();
                Ok(match picker(purpose, &suggestion) {
                    None if began.elapsed() < NO_DIALOG => Done::NoPicker(purpose),
                    path => Done::Picked(purpose, path),
                })
            },
        );
    }
}
