//! A file or the clipboard's contents, kept so that it can be read again with other options.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use super::read::{load_detecting, read_detecting, read_pixels};
use super::{Detection, Loaded, PrintedRun, ReadError, ReadOptions, is_link, read_run_text};
use crate::platform;

const CLIPBOARD: &str = "The clipboard";
/// A run is told from a maze by this many bytes.
const SNIFFED_BYTES: u64 = 1 << 16;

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
            Self::PastedText(text) if is_link(text) => "Linked maze".to_owned(),
            Self::PastedText(_) | Self::PastedPicture(_) => "Pasted maze".to_owned(),
        }
    }

    pub(crate) fn read(
        &self,
        options: &ReadOptions,
        detection: &mut Detection,
    ) -> Result<Loaded, ReadError> {
        let pasted = match self {
            Self::File(path) => return load_detecting(path, options, detection),
            Self::PastedText(text) if is_link(text) => {
                return read_detecting(None, text.as_bytes(), options, detection)
                    .map_err(|error| error.in_file("Cannot open the link"));
            }
            Self::PastedText(text) => read_detecting(None, text.as_bytes(), options, detection),
            Self::PastedPicture(picture) => read_pixels(picture, options, detection),
        };
        pasted.map_err(|error| error.in_file(CLIPBOARD))
    }

    /// Whether it begins like a run of a search, as against a maze.
    pub(crate) fn holds_a_run(&self) -> bool {
        self.run_text(SNIFFED_BYTES)
            .is_ok_and(|text| !is_link(&text) && PrintedRun::recognises(&text))
    }

    /// The run, and its text.
    pub(crate) fn read_run(&self) -> Result<(PrintedRun, String), ReadError> {
        let name = if let Self::File(path) = self { name_of(path) } else { CLIPBOARD.to_owned() };
        let run =
            self.run_text(u64::MAX).and_then(|text| Ok((PrintedRun::of_saved(&text, None)?, text)));
        run.map_err(|error| error.in_file(name))
    }

    fn run_text(&self, most_bytes: u64) -> Result<String, ReadError> {
        match self {
            Self::File(path) if platform::is_file(path) => read_run_text(
                platform::open_file(path).map_err(ReadError::of_io)?.0.take(most_bytes),
            ),
            Self::PastedText(text) => read_run_text(text.as_bytes().take(most_bytes)),
            _ => Err(ReadError::new("it holds no text")),
        }
    }
}

/// A file's name without its folder.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
