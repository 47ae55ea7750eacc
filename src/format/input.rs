//! A file or the clipboard's contents, kept so that it can be read again with other options.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use super::read::{load_detecting, read_bytes, read_pixels};
use super::{Attempt, Detection, Loaded, ReadError, ReadOptions, is_link};
use crate::translation::{Message, msg_in, tr};

#[derive(Clone)]
pub(crate) enum Input {
    File(PathBuf),
    PastedText(Arc<str>),
    PastedPicture(Arc<RgbaImage>),
}

impl Input {
    pub(crate) const PASTED_NAME: Message = msg_in("name of a maze", "Pasted maze");

    /// A name that we give is stored in English, and translated when it is shown.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::PastedText(text) if is_link(text) => {
                msg_in("name of a maze", "Linked maze").english().to_owned()
            }
            Self::PastedText(_) | Self::PastedPicture(_) => Self::PASTED_NAME.english().to_owned(),
        }
    }

    pub(crate) fn read(
        &self,
        options: &ReadOptions,
        detection: &mut Detection,
    ) -> Result<Loaded, ReadError> {
        let attempt = &mut Attempt { options, folder: None, detection };
        let pasted = match self {
            Self::File(path) => return load_detecting(path, options, attempt.detection),
            Self::PastedText(text) if is_link(text) => {
                return read_bytes(text.as_bytes(), attempt)
                    .map_err(|error| error.in_file(tr("Cannot open the link")));
            }
            Self::PastedText(text) => read_bytes(text.as_bytes(), attempt),
            Self::PastedPicture(picture) => read_pixels(picture, attempt),
        };
        pasted.map_err(|error| error.in_file(tr("The clipboard")))
    }
}

/// A file's name without its folder.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
