//! Tells regular files from pipes and devices, and from one another. A browser has only the first kind.

use std::fs;
use std::path::{Component, Path, Prefix};

use same_file::Handle;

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

/// What tells the regular file at `path` from every other, whatever name or link leads to it.
pub(crate) fn regular_file(path: &Path) -> Option<Handle> {
    // Opening a pipe would wait for its other end.
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
