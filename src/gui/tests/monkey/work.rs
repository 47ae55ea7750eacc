//! The random actions that save, kill, restart and change the file on disk.
//!
//! Whatever they do, the maze and the note are on disk, recoverable, or discarded on purpose.

use std::path::Path;

use egui::Key;
use rand::RngExt;

use super::Monkey;
use crate::document::StateId;
use crate::format::{Format, ReadOptions, View, load, save_with_view};
use crate::gui::action::EditAction;
use crate::maze::Maze;
use crate::maze::testing::random_maze;

/// A maze and its note.
type Contents = (Maze, String);

pub(super) struct Work {
    document: StateId,
    is_unsaved: bool,
    /// Code stays when another maze is opened, so only this must prevent that.
    has_unsaved_maze: bool,
}

fn read(path: &Path) -> Contents {
    let loaded = load(path, &ReadOptions::new()).unwrap();
    (loaded.maze, loaded.view.unwrap_or_default().note)
}

impl Monkey {
    pub(super) fn work(&self) -> Work {
        let workspace = self.window.workspace();
        Work {
            document: workspace.document.id(),
            is_unsaved: workspace.is_unsaved(),
            has_unsaved_maze: workspace.has_unsaved_maze(),
        }
    }

    fn contents(&self) -> Contents {
        (self.window.maze().clone(), self.window.note().to_owned())
    }

    fn own_file(&self) -> Option<std::path::PathBuf> {
        self.window.document().origin.own_file().map(Path::to_owned)
    }

    /// After actions in which every question was answered with Esc.
    pub(super) fn check_nothing_was_given_up(&self, before: &Work) {
        assert!(!before.has_unsaved_maze || self.work().document == before.document);
    }

    pub(super) fn check_the_file(&self) {
        if let Some(path) = self.own_file()
            && !self.work().is_unsaved
        {
            assert_eq!(read(&path), self.contents());
        }
    }

    pub(super) fn write_note(&mut self) {
        self.written += 1;
        self.apply(EditAction::Note(format!("Note {}.", self.written)));
        self.window.settle();
    }

    pub(super) fn save(&mut self) {
        let (contents, has_file) = (self.contents(), self.own_file().is_some());
        self.window.command(Key::S);
        if !has_file {
            self.written += 1;
            self.window.enter_path(&format!("saved-{}", self.written));
        }
        assert_eq!(read(&self.own_file().unwrap()), contents);
        assert!(!self.work().is_unsaved);
    }

    pub(super) fn replace_on_purpose(&mut self) {
        let before = self.work();
        self.replace();
        self.check_nothing_was_given_up(&before);
        if self.window.shows("Save the changes") {
            self.window.click("Don't save");
        }
    }

    pub(super) fn change_the_file(&mut self) {
        let Some(path) = self.own_file() else { return };
        self.written += 1;
        let ours = self.contents();
        let theirs = (random_maze(&mut self.rng), format!("Their note {}.", self.written));
        let view = View { note: theirs.1.clone(), ..View::default() };
        save_with_view(&theirs.0, Some(&view), Format::Json, &path).unwrap();
        if self.work().is_unsaved {
            self.window.command(Key::S);
            assert_eq!((&read(&path), &self.contents()), (&theirs, &ours));
            if self.rng.random() {
                self.window.click("Replace");
                return assert_eq!(read(&path), ours);
            }
            self.window.click("Reload");
        }
        self.window.wait(|window| window.note() == theirs.1);
        self.window.settle();
    }

    pub(super) fn kill_or_quit(mut self) -> Self {
        let (contents, file, is_unsaved) =
            (self.contents(), self.own_file(), self.work().is_unsaved);
        if self.rng.random() {
            self.window.flush_storage();
        }
        self.window = self.window.restart();
        self.first = self.window.maze().clone();
        assert_eq!(self.window.shows("Restore unsaved work?"), is_unsaved);
        if is_unsaved {
            self.window.click("Restore");
        }
        assert_eq!((self.contents(), self.own_file()), (contents, file));
        self
    }
}
