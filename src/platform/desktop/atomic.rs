//! Replaces a file all at once, so that a failure or a crash leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use same_file::Handle;

use crate::platform::{is_stream, regular_file};
use crate::translation::tr;

/// Standard output or standard error, if it goes to the regular file at `path`.
fn standard_stream(path: &Path) -> Option<Handle> {
    let file = regular_file(path)?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == file)
}

/// Writes a file whole, or leaves it as it was.
pub(crate) fn replace_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let write = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush()
    };
    // The shell may have opened a file as standard output, and then the stream knows where to write.
    if let Some(stream) = standard_stream(path) {
        return write(stream.as_file());
    }
    if is_stream(path) || path.is_dir() {
        return write(&File::options().append(true).open(path)?);
    }
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, tr("the file is read-only")));
    }
    // Saving through a link replaces the file that it points to, and keeps the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder =
        folder.ok_or(io::Error::new(io::ErrorKind::NotFound, tr("its folder does not exist")))?;
    let temporary = tempfile::Builder::new()
        .prefix(".mazescope-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    write(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    temporary.persist(target)?;
    Ok(())
}
