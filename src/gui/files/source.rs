//! The places that a maze can come from, and reading it from each.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::name_of;
use crate::format::{Loaded, ReadOptions, load, read};
use crate::gui::examples::Example;
use crate::gui::storage::{Origin, Orphan};
use crate::maze::{Maze, Size};

/// Up to this many cells, or bytes, are read within the frame.
const QUICK: usize = 1 << 18;

#[derive(Clone)]
pub(in crate::gui) enum Source {
    File(PathBuf),
    Pasted(Arc<[u8]>),
    Example(Example),
    Blank(Size),
    /// The maze that was open last time, and the file that holds it.
    Last(Origin, PathBuf),
    Recovery(Arc<Orphan>),
}

pub(super) struct Opened {
    pub loaded: Loaded,
    pub origin: Origin,
    pub source: Source,
}

impl Source {
    /// What is on the clipboard. File managers put a file's path there.
    pub(in crate::gui) fn pasted(text: String) -> Self {
        let path = Path::new(text.trim());
        if path.is_absolute() && path.is_file() {
            Self::File(path.to_owned())
        } else {
            Self::Pasted(text.into_bytes().into())
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::Pasted(_) => "Pasted maze".to_owned(),
            Self::Example(example) => example.title.to_owned(),
            Self::Blank(_) => "Untitled".to_owned(),
            Self::Last(origin, _) => origin.name.clone(),
            Self::Recovery(orphan) => orphan.origin.name.clone(),
        }
    }

    pub(super) fn is_quick(&self) -> bool {
        match self {
            Self::Example(_) => true,
            Self::Blank(size) => size.cell_count() <= QUICK,
            Self::Last(_, file) => file.metadata().is_ok_and(|file| file.len() <= QUICK as u64),
            Self::File(_) | Self::Pasted(_) | Self::Recovery(_) => false,
        }
    }

    pub(super) fn open(self) -> Result<Opened, String> {
        let options = ReadOptions::new();
        let loaded = match &self {
            Self::File(file) | Self::Last(_, file) => load(file, &options),
            Self::Recovery(orphan) => load(orphan.maze(), &options),
            Self::Pasted(bytes) => {
                read(bytes, &options).map_err(|error| error.in_file("The clipboard"))
            }
            Self::Example(example) => read(example.json, &options),
            Self::Blank(size) => Ok(Loaded::plain(Maze::new(*size))),
        };
        let loaded = loaded.map_err(|error| error.to_string())?;
        let origin = match &self {
            Self::File(path) => Origin::of_file(path, loaded.native),
            Self::Last(origin, _) => origin.clone(),
            Self::Recovery(orphan) => orphan.origin.clone(),
            _ => Origin::named(&self.name()),
        };
        Ok(Opened { loaded, origin, source: self })
    }
}
