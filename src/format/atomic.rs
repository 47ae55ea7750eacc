//! Replaces a file all at once, so that a failure or a crash leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::WriteError;

pub(crate) fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    replace(path, fill).map_err(|cause| WriteError::new(path, cause))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let write = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush()
    };
    let old = fs::metadata(path).ok();
    match &old {
        // A pipe or a device cannot be replaced, only written to.
        Some(old) if !old.is_file() => return write(&File::options().write(true).open(path)?),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    // Saving through a link replaces the file that it points to, and keeps the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder =
        folder.ok_or(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"))?;
    let draft = tempfile::Builder::new()
        .prefix(".mazescope-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
