//! Why a file could not be read or written.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::maze::{MazeError, MemoryShortage};

/// Why a maze could not be read. It prints as the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, line: None, cause: cause.to_string() }
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// Names the file, unless the error already names one that it refers to.
    pub(crate) fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: self.file.or_else(|| Some(file.to_string())), ..self }
    }

    /// The line at fault, from 1, if the cause has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        Self::new(error)
    }
}

impl From<MemoryShortage> for ReadError {
    fn from(shortage: MemoryShortage) -> Self {
        Self::new(shortage)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

/// Why a file could not be saved. Whatever was there before is still whole.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct WriteError {
    path: PathBuf,
    #[source]
    cause: io::Error,
}

impl WriteError {
    pub(crate) fn new(path: &Path, cause: io::Error) -> Self {
        Self { path: path.to_owned(), cause }
    }
}

/// The I/O error inside an encoder's error. Its kind tells a closed pipe from a fault, and the
/// encoders' own conversions drop that.
pub(crate) trait IntoIoError {
    fn into_io_error(self) -> io::Error;
}

impl IntoIoError for csv::Error {
    fn into_io_error(self) -> io::Error {
        match self.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        }
    }
}

impl IntoIoError for png::EncodingError {
    fn into_io_error(self) -> io::Error {
        match self {
            Self::IoError(error) => error,
            other => io::Error::other(other),
        }
    }
}

impl IntoIoError for gif::EncodingError {
    fn into_io_error(self) -> io::Error {
        match self {
            Self::Io(error) => error,
            other => io::Error::other(other),
        }
    }
}
