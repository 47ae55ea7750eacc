//! Starts the work of saving, exporting and copying.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Done, QUICK_CELLS, Then};
use crate::export::{Order, write_trace};
use crate::format::{Format, name_of, write, write_atomically, write_with_view};
use crate::gui::app::App;
use crate::gui::dialogs::{ExportChoice, picture_of};

impl App {
    pub(super) fn save(&mut self, path: PathBuf, then: Then) {
        let format = Format::of_path(&path)
            .filter(|_| self.workspace.document.origin.own_file() != Some(&path));
        self.save_in(format.unwrap_or(Format::Json), path, then);
    }

    pub(super) fn save_in(&mut self, format: Format, path: PathBuf, then: Then) {
        let (view, document) = (self.workspace.view(), &self.workspace.document);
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
        let label = format!("Exporting {}…", name_of(&path));
        if let Some(run) = self.workspace.compare.inspected().filter(|_| choice.medium.is_none()) {
            let (run, maze) = (Arc::clone(run), Arc::clone(self.workspace.document.maze()));
            return self.files.start(label, false, false, move |control| {
                let written = write_atomically(&path, |out| {
                    write_trace(&run.recording, &maze, choice.look, out, &|done, of| {
                        control.check(done, of)
                    })
                });
                written.map(|()| Done::Exported(vec![path])).map_err(|error| error.to_string())
            });
        }
        match choice.order(&self.workspace, self.viewport.camera) {
            Ok(order) => self.files.start(label, false, false, move |control| {
                order
                    .save(&path, &|done, of| control.check(done, of))
                    .map(Done::Exported)
                    .map_err(|error| error.to_string())
            }),
            Err(error) => self.notices.fail(error),
        }
    }

    pub(super) fn copy_picture(&mut self, choice: ExportChoice) {
        match choice.order(&self.workspace, self.viewport.camera) {
            Ok(Order { figure, blank, step, .. }) => {
                self.files.start("Copying…".to_owned(), true, false, move |_| {
                    Ok(Done::CopiedPicture(picture_of(&mut blank.unwrap_or(figure), step)))
                })
            }
            Err(error) => self.notices.fail(error),
        }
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
