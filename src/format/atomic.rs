//! Replaces a file all at once, so that a failure or a crash leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, Prefix};

use same_file::Handle;

use super::WriteError;

pub(crate) fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    replace(path, fill).map_err(|cause| WriteError::new(path, cause))
}

/// Whether `path` is a pipe, a device or an open descriptor, which is written to and not replaced.
pub(crate) fn is_stream(path: &Path) -> bool {
    let full = std::path::absolute(path).unwrap_or_default();
    // Windows turns a name such as NUL into `\\.\NUL`.
    let is_windows_device = matches!(
        full.components().next(),
        Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_))
    );
    let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    is_windows_device
        || descriptors.iter().any(|prefix| full.starts_with(prefix))
        || fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Standard output or standard error, if it goes to the regular file at `path`.
fn standard_stream(path: &Path) -> Option<Handle> {
    let file = regular_file(path)?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == file)
}

/// What tells the regular file at `path` from every other, whatever name or link leads to it.
pub(crate) fn regular_file(path: &Path) -> Option<Handle> {
    // Opening a pipe would wait for its other end.
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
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
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Saving through a link replaces the file that it points to, and keeps the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder =
        folder.ok_or(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"))?;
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
