//! The places that a maze can come from, and reading it from each.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Done, name_of};
use crate::format::{
    Loaded, ReadError, ReadOptions, Role, Study, load, load_studying, read, read_pixels,
    read_studying,
};
use crate::gui::examples::Example;
use crate::gui::storage::{Origin, Orphan};
use crate::maze::{Maze, Size};

/// Up to this many cells, or bytes, are read within the frame.
const QUICK: usize = 1 << 18;

#[derive(Clone)]
pub(in crate::gui) enum Source {
    File(PathBuf),
    Pasted(Arc<[u8]>),
    PastedPicture(Arc<egui::ColorImage>),
    /// One of those three, read as the user has chosen.
    Adjusted(Arc<Self>, ReadOptions),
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
    /// Whether the reading took choices that could be made otherwise.
    pub adjustable: bool,
}

impl Source {
    /// What is on the clipboard. File managers put a file's path or its address there.
    pub(in crate::gui) fn pasted(text: String) -> Self {
        if let Some(path) = path_of_address(&text) {
            return Self::File(path);
        }
        let path = Path::new(text.trim());
        if path.is_absolute() && path.is_file() {
            Self::File(path.to_owned())
        } else {
            Self::Pasted(text.into_bytes().into())
        }
    }

    pub(in crate::gui) fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::Pasted(_) | Self::PastedPicture(_) => "Pasted maze".to_owned(),
            Self::Adjusted(source, _) => source.name(),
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
            _ => false,
        }
    }

    pub(in crate::gui) fn read(
        &self,
        options: &ReadOptions,
        study: &mut Study,
    ) -> Result<Loaded, ReadError> {
        let pasted = |error: ReadError| error.in_file("The clipboard");
        match self {
            Self::File(file) | Self::Last(_, file) => load_studying(file, options, study),
            Self::Recovery(orphan) => load(orphan.maze(), options),
            Self::Pasted(bytes) => read_studying(None, bytes, options, study).map_err(pasted),
            Self::PastedPicture(picture) => {
                let pixel = |x: u32, y: u32| {
                    image::Rgba(picture[(x as usize, y as usize)].to_srgba_unmultiplied())
                };
                read_pixels(
                    image::RgbaImage::from_fn(
                        picture.width() as u32,
                        picture.height() as u32,
                        pixel,
                    ),
                    options,
                    study,
                )
                .map_err(pasted)
            }
            Self::Adjusted(source, _) => source.read(options, study),
            Self::Example(example) => read(example.json, options),
            Self::Blank(size) => Ok(Loaded::plain(Maze::new(*size))),
        }
    }

    fn origin(&self, native: bool) -> Origin {
        match self {
            Self::File(path) => Origin::of_file(path, native),
            Self::Adjusted(source, _) => source.origin(native),
            Self::Last(origin, _) => origin.clone(),
            Self::Recovery(orphan) => orphan.origin.clone(),
            _ => Origin::named(&self.name()),
        }
    }

    pub(super) fn open(self, rows_first: bool) -> Result<Done, String> {
        let mut study = Study::Settled;
        let options = match &self {
            Self::Adjusted(_, options) => options.clone(),
            _ => ReadOptions::new(),
        };
        let loaded = self.read(&options.for_the_window(rows_first), &mut study);
        let unclear = match &study {
            Study::Symbols(symbols) => symbols.iter().any(|symbol| {
                symbol.role.is_none() || (symbol.role == Some(Role::Start) && symbol.count > 1)
            }),
            Study::Picture(_) => true,
            Study::Settled => false,
        };
        match loaded {
            Ok(loaded) => {
                let (origin, adjustable) =
                    (self.origin(loaded.native), !matches!(study, Study::Settled));
                Ok(Done::Opened(Box::new(Opened { loaded, origin, source: self, adjustable })))
            }
            Err(_) if unclear => Ok(Done::Unclear(self)),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// The path in a `file://` address on this computer. Of several, one a line, it is the first.
fn path_of_address(text: &str) -> Option<PathBuf> {
    let rest = text.trim().lines().next()?.strip_prefix("file://")?;
    let rest = rest.trim_start_matches("localhost").strip_prefix('/')?;
    let path = percent_encoding::percent_decode_str(rest).decode_utf8_lossy();
    // On Windows the rest begins with a drive, and joining then replaces the root.
    Some(Path::new("/").join(&*path))
}
