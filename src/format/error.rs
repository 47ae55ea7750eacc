//! Why a file could not be read or written.

use std::error::Error;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use super::lines::{excerpt, quoted};
use super::{Alternative, Correction};
use crate::maze::{MazeError, MemoryShortage};
use crate::translation::tr;

/// Why a maze could not be read. It prints as the file, the line and the cause.
#[derive(Clone, Debug)]
pub struct ReadError {
    kind: ReadErrorKind,
    file: Option<String>,
    line: Option<usize>,
    cause: String,
    /// A change to the options with which the file opens.
    pub(crate) remedy: Option<Box<Alternative>>,
    /// It is never changed, so a panic cannot leave it half changed.
    source: Option<Arc<AssertUnwindSafe<Box<dyn Error + Send + Sync>>>>,
}

/// What kind of fault kept a maze from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file could not be opened or read. The error's source is an [`io::Error`].
    Io,
    /// The file or its maze is past a limit.
    TooLarge,
    /// The computer has too little memory to spare.
    OutOfMemory,
    /// The contents are no maze, or the options do not fit them.
    Invalid,
}

impl ReadError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self {
            kind: ReadErrorKind::Invalid,
            file: None,
            line: None,
            cause: cause.to_string(),
            remedy: None,
            source: None,
        }
    }

    fn caused_by(kind: ReadErrorKind, source: impl Error + Send + Sync + 'static) -> Self {
        let error = Self { kind, ..Self::new(&source) };
        Self { source: Some(Arc::new(AssertUnwindSafe(Box::new(source)))), ..error }
    }

    pub(crate) fn of_io(error: io::Error) -> Self {
        Self::caused_by(ReadErrorKind::Io, error)
    }

    pub(crate) fn too_large(cause: impl fmt::Display) -> Self {
        Self { kind: ReadErrorKind::TooLarge, ..Self::new(cause) }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self::new(cause).on_line(line)
    }

    /// Quotes the `text` at fault on a line. `fault` is the rest of the sentence.
    pub(crate) fn quoting(line: usize, text: &str, fault: &str) -> Self {
        Self::at(line, format!("{} {fault}", excerpt(text)))
    }

    pub(super) fn or(self, label: impl Into<String>, correction: Correction) -> Self {
        Self { remedy: Some(Box::new(Alternative { label: label.into(), correction })), ..self }
    }

    pub(crate) fn with_advice(self, advice: &str) -> Self {
        Self { cause: self.cause + advice, ..self }
    }

    /// Says in which layer of a level the cause lies.
    pub(super) fn in_layer(self, name: &str) -> Self {
        Self {
            cause: tr!("in the layer {name}, {cause}", name = quoted(name), cause = self.cause),
            ..self
        }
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
        let is_too_large = matches!(error, MazeError::TooLarge(_));
        Self::caused_by(
            if is_too_large { ReadErrorKind::TooLarge } else { ReadErrorKind::Invalid },
            error,
        )
    }
}

impl From<MemoryShortage> for ReadError {
    fn from(shortage: MemoryShortage) -> Self {
        Self { kind: ReadErrorKind::OutOfMemory, ..Self::new(shortage) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = &self.cause;
        f.write_str(&match (&self.file, self.line) {
            (Some(file), Some(line)) => tr!("{file}, line {line}: {cause}", file, line, cause),
            (Some(file), None) => tr!("{file}: {cause}", file, cause),
            (None, Some(line)) => tr!("line {line}: {cause}", line, cause),
            (None, None) => cause.clone(),
        })
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&*self.source.as_ref()?.0)
    }
}

impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.file, self.line, &self.cause)
            == (other.kind, &other.file, other.line, &other.cause)
    }
}

impl Eq for ReadError {}

/// Why a file could not be saved. Whatever was there before is still whole.
#[derive(Debug, thiserror::Error)]
pub struct WriteError {
    path: PathBuf,
    #[source]
    cause: io::Error,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, cause) = (self.path.display(), &self.cause);
        f.write_str(&tr!("cannot write {file}: {cause}", file, cause))
    }
}

impl WriteError {
    pub(crate) fn new(path: &Path, cause: io::Error) -> Self {
        Self { path: path.to_owned(), cause }
    }
}
