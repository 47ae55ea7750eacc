//! Starts the work of saving, exporting and copying.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Done, QUICK_CELLS, Then, name_of};
use crate::export::write_png;
use crate::format::{Format, write, write_atomically, write_with_view};
use crate::gui::app::App;
use crate::gui::dialogs::ExportChoice;

impl App {
    pub(super) fn save(&mut self, path: PathBuf, then: Then) {
        let format = Format::of_path(&path).filter(|_| self.files.origin.own_file() != Some(&path));
        self.save_in(format.unwrap_or(Format::Json), path, then);
    }

    pub(super) fn save_in(&mut self, format: Format, path: PathBuf, then: Then) {
        let (view, document) = (self.workspace.view(), &mut self.workspace.document);
        let state = (format == Format::Json).then(|| document.state());
        let maze = Arc::clone(document.maze());
        let quick = maze.size().cell_count() <= QUICK_CELLS;
        self.files.start(format!("Saving {}…", name_of(&path)), false, quick, move |control| {
            let written = write_atomically(&path, |out| {
                write_with_view(&maze, Some(&view), format, &mut control.guard(out))
            });
            written.map(|()| Done::Saved(path, state, then)).map_err(|error| error.to_string())
        });
    }

    pub(super) fn export(&mut self, path: PathBuf, choice: ExportChoice) {
        let step = self.workspace.timeline().step();
        let mut figure = match choice.figure(&self.workspace, self.viewport.camera, choice.width) {
            Ok(figure) => figure,
            Err(error) => return self.notices.fail(error),
        };
        self.files.start(format!("Exporting {}…", name_of(&path)), false, false, move |control| {
            let written = write_atomically(&path, |out| {
                write_png(&mut figure, step, &mut control.guard(out))
            });
            written.map(|()| Done::Exported(path)).map_err(|error| error.to_string())
        });
    }

    pub(super) fn copy(&mut self, format: Format) {
        let maze = Arc::clone(self.workspace.document.maze());
        if let Some(refusal) = format.refusal(&maze) {
            return self.notices.fail(format!("Cannot copy the maze: {refusal}."));
        }
        self.notices.say(
            [vec!["Copied the maze as text.".to_owned()], format.losses(&maze)].concat().join(" "),
        );
        self.files.start(
            "Copying…".to_owned(),
            true,
            maze.size().cell_count() <= QUICK_CELLS,
            move |_| {
                let mut text = Vec::new();
                write(&maze, format, &mut text)
                    .map_err(|error| format!("Cannot copy the maze: {error}"))?;
                Ok(Done::Copied(String::from_utf8_lossy(&text).into_owned()))
            },
        );
    }
}
