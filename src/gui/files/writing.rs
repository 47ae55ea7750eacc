//! Starts the work of exporting and copying.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Done, QUICK_CELLS};
use crate::export::{ExportOptions, PictureJob};
use crate::format::{Format, name_of, write};
use crate::gui::app::App;
use crate::gui::dialogs::picture_of;

impl App {
    pub(super) fn export(&mut self, path: PathBuf, choice: ExportOptions) {
        let label = format!("Exporting {}…", name_of(&path));
        match choice.job(&self.workspace, self.viewport.camera) {
            Ok(job) => self.files.start(label, false, false, move |control| {
                job.save(&path, &|done, of| control.check(done, of))
                    .map(Done::Exported)
                    .map_err(|error| error.to_string())
            }),
            Err(error) => self.notices.fail(error),
        }
    }

    pub(super) fn copy_picture(&mut self, choice: ExportOptions) {
        match choice.picture(&self.workspace, self.viewport.camera) {
            Ok(PictureJob { figure, blank, step, .. }) => {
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
