//! The files that arguments name, directly or as a folder.

use std::fs;
use std::path::{Path, PathBuf};

pub(super) struct NamedFile {
    pub path: PathBuf,
    /// A folder may hold other things too, so such a file that cannot be used is only passed over.
    pub is_from_folder: bool,
}

/// A folder's files come in the order of their names, its subfolders included and hidden ones left out.
pub(super) fn expand(arguments: &[PathBuf]) -> Result<Vec<NamedFile>, String> {
    let mut files = Vec::new();
    for path in arguments {
        if path.is_dir() {
            add_folder(path, &mut files).map_err(|error| format!("{}: {error}", path.display()))?;
        } else {
            files.push(NamedFile { path: path.clone(), is_from_folder: false });
        }
    }
    Ok(files)
}

fn add_folder(folder: &Path, files: &mut Vec<NamedFile>) -> std::io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        // A link to a folder is not followed, since it could lead round in a circle.
        if entry.file_type()?.is_dir() {
            add_folder(&entry.path(), files)?;
        } else if entry.path().is_file() {
            files.push(NamedFile { path: entry.path(), is_from_folder: true });
        }
    }
    Ok(())
}
