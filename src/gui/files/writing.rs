//! Starts the work of exporting and copying.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::{Done, QUICK_CELLS};
use crate::export::{ClassSet, ExportOptions, PictureJob};
use crate::format::{Format, name_of, write, write_atomically, write_link};
use crate::gui::app::App;
use crate::gui::dialogs::picture_of;
use crate::gui::shell;
use crate::mode::{Control, Job, SolverPane};
use crate::scene::words::number;

const LONGEST_SAFE_LINK: usize = 4000;

impl App {
    pub(super) fn export(&mut self, path: PathBuf, options: ExportOptions) {
        let export = match options.job(&self.workspace, self.viewport.camera) {
            Ok(export) => export,
            Err(error) => return self.notices.fail(error),
        };
        let label = format!("Exporting {}…", name_of(&path));
        let save = move |control: &Control| {
            let saved = export.save(&path, &|done, of| control.check(done, of));
            saved.map(Done::Exported).map_err(|error| error.to_string())
        };
        self.files.start_writing(label, Job::spawn(save));
    }

    pub(super) fn write_class_set(&mut self, path: PathBuf, set: ClassSet) {
        let (label, question) =
            (format!("Writing {}…", name_of(&path)), self.workspace.export_text.question.clone());
        let write = move |control: &Control| {
            let sheets =
                set.sheets().map_err(|error| format!("Cannot make the worksheets: {error}."))?;
            write_atomically(&path, |out| {
                set.write(&sheets, &question, out, &|done, of| control.check(done, of))
            })
            .map_err(|error| error.to_string())?;
            Ok(Done::Message(format!(
                "Saved {}. Open it in a browser to print it.",
                path.display()
            )))
        };
        self.files.start_writing(label, Job::spawn(write));
    }

    pub(super) fn copy_picture(&mut self, options: ExportOptions) {
        match options.picture(&self.workspace, self.viewport.camera) {
            Ok(PictureJob { figure, blank, step, .. }) => {
                let mut figure = blank.unwrap_or(figure);
                let job =
                    Job::spawn(move |_| Ok(Done::CopiedPicture(picture_of(&mut figure, step))));
                self.files.start("Copying…".to_owned(), job);
            }
            Err(error) => self.notices.fail(error),
        }
    }

    pub(super) fn copy_link(&mut self) {
        let (maze, view) = (Arc::clone(self.workspace.document.maze()), self.workspace.view());
        let job = Job::start(maze.size().cell_count() <= QUICK_CELLS, move |_| {
            write_link(&maze, &view)
                .map(Done::CopiedLink)
                .map_err(|error| format!("Cannot make a link: {error}."))
        });
        self.files.start("Copying…".to_owned(), job);
    }

    pub(super) fn finish_copying_link(&mut self, context: &Context, fragment: &str) {
        let address = shell::page_address();
        let mut text = "Copied a link to this step.".to_owned();
        if address.is_empty() {
            text += " It opens when pasted into Mazescope, or after the address of its web page.";
        }
        if self.workspace.compare.panes().iter().any(SolverPane::has_program) {
            text += " A link runs no program, so it shows our solver in place of yours.";
        }
        if fragment.len() > LONGEST_SAFE_LINK {
            text = format!(
                "{text} At {} characters, it may be cut short in mail or chat.",
                number(fragment.len())
            );
        }
        context.copy_text(address + fragment);
        self.notices.say(text);
    }

    pub(super) fn copy(&mut self, format: Format) {
        let maze = Arc::clone(self.workspace.document.maze());
        if let Some(refusal) = format.why_unwritable(&maze) {
            return self.notices.fail(format!("Cannot copy the maze: {refusal}."));
        }
        let mut sentences = format.losses(&maze);
        sentences.insert(0, "Copied the maze as text.".to_owned());
        self.notices.say(sentences.join(" "));
        let job = Job::start(maze.size().cell_count() <= QUICK_CELLS, move |_| {
            let mut text = Vec::new();
            write(&maze, format, &mut text)
                .map_err(|error| format!("Cannot copy the maze: {error}"))?;
            Ok(Done::Copied(String::from_utf8_lossy(&text).into_owned()))
        });
        self.files.start("Copying…".to_owned(), job);
    }
}
