//! Finds a file, reads its bytes up to a limit, and replaces it.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{ReadError, WriteError};
use crate::maze::{MemoryShortage, pages};
use crate::platform;
use crate::translation::tr;

/// Enough for the largest maze at sixteen bytes per cell.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// Finds the file `name` that a file in `folder` refers to. The path in `name` is often another
/// machine's, so its last part is tried too.
pub(super) fn find_beside(name: &str, folder: Option<&Path>) -> Result<PathBuf, String> {
    let base = last_part(name);
    let folder =
        folder.ok_or_else(|| tr!("it needs {base}, so open it as a file beside that", base))?;
    let found =
        [name, base].map(|name| folder.join(name)).into_iter().find(|path| platform::is_file(path));
    found.ok_or_else(|| tr!("it needs {base}, which is not in the same folder", base))
}

/// The file's name in a path of any system.
pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Whether a file's name ends in `extension`, in either case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let (file, length) = platform::open_file(path).map_err(ReadError::of_io)?;
    check_length(length)?;
    MemoryShortage::check_bytes(length)?;
    read_to_limit(file, length as usize)
}

/// Calls `parse` with a file's bytes. Any error names the file.
pub(super) fn parse_file<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let parsed = read_file(path).and_then(|bytes| parse(&bytes));
    parsed.map_err(|error| error.in_file(platform::shown_path(path)))
}

pub(super) fn read_to_limit(
    stream: impl Read,
    expected_length: usize,
) -> Result<Vec<u8>, ReadError> {
    let mut bytes = pages::reserved(expected_length);
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::of_io)?;
    Ok(bytes)
}

pub(super) fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES {
        return Err(ReadError::too_large(tr("it is past the limit of 1 GiB for a maze file")));
    }
    Ok(())
}

/// A failure or a crash leaves the old file whole.
pub(crate) fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    platform::replace_file(path, fill).map_err(|cause| WriteError::new(path, cause))
}
