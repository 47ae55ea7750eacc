//! The part that exports and copies.

use std::path::PathBuf;
use std::sync::Arc;

use super::action::{Action, ExportAction};
use super::dialogs::picture_of;
use super::shared::SharedState;
use super::shell;
use crate::export::{ClassSet, ExportOptions, PictureJob};
use crate::format::{Format, name_of, write, write_atomically, write_link};
use crate::mode::{Control, Job, SolverPane};
use crate::platform::Effort;
use crate::scene::Camera;
use crate::translation::{number, sentences, tr};

const MAX_SAFE_LINK_LENGTH: usize = 4000;

pub(super) fn apply(action: ExportAction, camera: Camera, shared: &mut SharedState) {
    match action {
        ExportAction::SetText(text) => shared.workspace.export_text = text,
        ExportAction::Write(path, options) => export(path, options, camera, shared),
        ExportAction::WriteClassSet(path, set) => write_class_set(path, set, shared),
        ExportAction::Copy(format) => copy(format, shared),
        ExportAction::CopyPicture(options) => copy_picture(options, camera, shared),
        ExportAction::CopyLink => copy_link(shared),
        ExportAction::TextIsReady(text) => shared.context.copy_text(text),
        ExportAction::PictureIsReady(picture) => {
            shared.context.copy_image(picture);
            shared.notices.say(tr("Copied the picture."));
        }
        ExportAction::LinkIsReady(fragment) => finish_copying_link(&fragment, shared),
    }
}

fn export(path: PathBuf, options: ExportOptions, camera: Camera, shared: &mut SharedState) {
    let export = match options.job(&shared.workspace, camera) {
        Ok(export) => export,
        Err(error) => return shared.notices.fail(error),
    };
    let label = tr!("Exporting {name}…", name = name_of(&path));
    let save = move |control: &Control| {
        let files = export.save(&path, control).map_err(|error| error.to_string())?;
        let first = files[0].display();
        Ok(Action::Say(match &files[..] {
            [_, .., last] => {
                tr!(
                    "Exported {n} files, from {first} to {last}.",
                    n = files.len(),
                    first,
                    last = name_of(last)
                )
            }
            _ => tr!("Exported {first}.", first),
        }))
    };
    shared.work.start_writing(label, Job::spawn(save));
}

fn write_class_set(path: PathBuf, set: ClassSet, shared: &mut SharedState) {
    let (label, question) = (
        tr!("Writing {name}…", name = name_of(&path)),
        shared.workspace.export_text.question.clone(),
    );
    let write = move |control: &Control| {
        let sheets =
            set.sheets().map_err(|error| tr!("Cannot make the worksheets: {error}.", error))?;
        write_atomically(&path, |out| set.write(&sheets, &question, out, control))
            .map_err(|error| error.to_string())?;
        Ok(Action::Say(tr!(
            "Saved {file}. Open it in a browser to print it.",
            file = path.display()
        )))
    };
    shared.work.start_writing(label, Job::spawn(write));
}

fn copy_picture(options: ExportOptions, camera: Camera, shared: &mut SharedState) {
    match options.picture(&shared.workspace, camera) {
        Ok(PictureJob { figure, blank, step, .. }) => {
            let mut figure = blank.unwrap_or(figure);
            let job = Job::spawn(move |_| {
                Ok(ExportAction::PictureIsReady(picture_of(&mut figure, step)).into())
            });
            shared.work.start(tr("Copying…"), job);
        }
        Err(error) => shared.notices.fail(error),
    }
}

fn copy_link(shared: &mut SharedState) {
    let (maze, view) = (Arc::clone(shared.workspace.document.maze()), shared.workspace.view());
    let job = Job::start(Effort::Write.is_quick(maze.size().cell_count()), move |_| {
        write_link(&maze, &view)
            .map(|fragment| ExportAction::LinkIsReady(fragment).into())
            .map_err(|error| tr!("Cannot make a link: {error}.", error))
    });
    shared.work.start(tr("Copying…"), job);
}

fn finish_copying_link(fragment: &str, shared: &mut SharedState) {
    let address = shell::page_address();
    let mut parts = vec![tr("Copied a link to this step.").to_owned()];
    if address.is_empty() {
        parts.push(
            tr("It opens when pasted into Mazescope, or after the address of its web page.")
                .to_owned(),
        );
    }
    if shared.workspace.code.is_some() {
        parts.push(tr("It carries your code, which runs once Run is pressed.").to_owned());
    } else if shared.workspace.compare.panes().iter().any(SolverPane::has_program) {
        parts.push(
            tr("A link runs no program, so it shows our solver in place of yours.").to_owned(),
        );
    }
    if fragment.len() > MAX_SAFE_LINK_LENGTH {
        let length = number(fragment.len());
        parts.push(tr!("At {length} characters, it may be cut short in mail or chat.", length));
    }
    shared.context.copy_text(address + fragment);
    shared.notices.say(sentences(parts));
}

fn copy(format: Format, shared: &mut SharedState) {
    let maze = Arc::clone(shared.workspace.document.maze());
    if let Some(refusal) = format.why_unwritable(&maze) {
        return shared.notices.fail(tr!("Cannot copy the maze: {refusal}.", refusal));
    }
    let mut parts = format.losses(&maze);
    parts.insert(0, tr("Copied the maze as text.").to_owned());
    shared.notices.say(sentences(parts));
    let job = Job::start(Effort::Write.is_quick(maze.size().cell_count()), move |_| {
        let mut text = Vec::new();
        write(&maze, format, &mut text)
            .map_err(|error| tr!("Cannot copy the maze: {error}", error))?;
        Ok(ExportAction::TextIsReady(String::from_utf8_lossy(&text).into_owned()).into())
    });
    shared.work.start(tr("Copying…"), job);
}
