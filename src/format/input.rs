//! A file or the clipboard's contents, kept so that it can be read again with other options.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use super::read::{load_studying, read_pixels, read_studying};
use super::{Loaded, ReadError, ReadOptions, Study};

#[derive(Clone)]
pub(crate) enum Input {
    File(PathBuf),
    PastedText(Arc<str>),
    PastedPicture(Arc<RgbaImage>),
}

impl Input {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::PastedText(_) | Self::PastedPicture(_) => "Pasted maze".to_owned(),
        }
    }

    pub(crate) fn read(
        &self,
        options: &ReadOptions,
        study: &mut Study,
    ) -> Result<Loaded, ReadError> {
        let pasted = match self {
            Self::File(path) => return load_studying(path, options, study),
            Self::PastedText(text) => read_studying(None, text.as_bytes(), options, study),
            Self::PastedPicture(picture) => read_pixels(RgbaImage::clone(picture), options, study),
        };
        pasted.map_err(|error| error.in_file("The clipboard"))
    }
}

/// A file's name without its folder.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
