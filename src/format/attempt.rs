//! What every reader is given besides the contents of the file.

use std::path::{Path, PathBuf};

use super::file::find_beside;
use super::{Detection, ReadError, ReadOptions};
use crate::translation::tr;

/// One attempt to read a file, with one set of options.
pub(super) struct Attempt<'a> {
    pub options: &'a ReadOptions,
    /// Where to look for a file that this one names.
    pub folder: Option<&'a Path>,
    pub detection: &'a mut Detection,
}

impl Attempt<'_> {
    /// Finds a file that this one names, and notes it among those that are read too.
    pub fn find_referenced(&mut self, name: &str) -> Result<PathBuf, ReadError> {
        let path = find_beside(name, self.folder).map_err(ReadError::new)?;
        self.detection.referenced_files.push(path.clone());
        Ok(path)
    }

    /// Notes which of the detected mazes is read: the one that the user picked, or else `default`.
    pub fn choose_maze(&mut self, default: usize) -> Result<usize, ReadError> {
        let index = self.options.maze.unwrap_or(default);
        let count = self.detection.mazes.len().max(1);
        if index >= count {
            let cause = tr!(
                "there is no maze {number}, since it holds only {count}",
                count,
                number = index + 1
            );
            return Err(ReadError::new(cause));
        }
        self.detection.chosen = index;
        Ok(index)
    }
}
