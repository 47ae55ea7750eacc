//! From a path or bytes to a maze: picks the reader by content, then applies the options.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use image::RgbaImage;

use super::file::{check_length, parse_file, read_to_limit};
use super::grid::Facts;
use super::loaded::finish;
use super::thin::{hex, maz, mms, pyamaze};
use super::{
    Attempt, Correction, Decision, Detection, Loaded, ReadError, ReadOptions, Role, diagnosis,
    documents, grid, level, lines, link, moving_ai, native, npy, picture, review, ros, scenario,
    text, voxels,
};
use crate::maze::{Maze, MemoryShortage};
use crate::platform::{self, Fingerprint};
use crate::translation::tr;

/// Reads a maze file in any known format. The content decides which, not the extension.
///
/// # Errors
/// If the file cannot be read or holds no maze, or the options do not fit it.
pub fn load(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Loaded, ReadError> {
    load_detecting(path.as_ref(), options, &mut Detection::default())
}

pub(super) fn load_detecting(
    path: &Path,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Loaded, ReadError> {
    parse_file(path, |bytes| {
        let loaded = read_bytes(bytes, &mut Attempt { options, folder: path.parent(), detection })?;
        Ok(Loaded {
            fingerprint: platform::is_file(path).then(|| Fingerprint::of(bytes)),
            ..loaded
        })
    })
}

pub(crate) fn read_stream(stream: impl Read, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let attempt =
        &mut Attempt { options, folder: Some(Path::new("")), detection: &mut Detection::default() };
    read_bytes(&read_to_limit(stream, 0)?, attempt)
}

/// Reads a maze from the contents of a file in any known format.
///
/// # Errors
/// If they hold no maze, or the options do not fit it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded, ReadError> {
    read_bytes(bytes, &mut Attempt { options, folder: None, detection: &mut Detection::default() })
}

pub(super) fn read_bytes(bytes: &[u8], attempt: &mut Attempt) -> Result<Loaded, ReadError> {
    read_and_review(attempt, |attempt| read_by_content(bytes, attempt))
}

/// Calls `read`, and tries the alternatives that it offers.
fn read_and_review(
    attempt: &mut Attempt,
    read: impl Fn(&mut Attempt) -> Result<Loaded, ReadError>,
) -> Result<Loaded, ReadError> {
    let Attempt { options, folder, .. } = *attempt;
    let read_again = |correction: &Correction| {
        let mut corrected = correction.applied_to(options);
        // The user's own start and goals still hold.
        corrected.start = options.start.or(corrected.start);
        if !options.goals.is_empty() {
            corrected.goals.clone_from(&options.goals);
        }
        let mut again =
            Attempt { options: &corrected, folder, detection: &mut Detection::default() };
        Some(read(&mut again).ok()?.maze)
    };
    let mut loaded = read(attempt)
        .map_err(|error| review::with_working_remedy(error, attempt.detection, read_again))?;
    attempt.choose_maze(attempt.detection.chosen)?;
    loaded.referenced_files = std::mem::take(&mut attempt.detection.referenced_files);
    for symbol in &attempt.detection.symbols {
        loaded.symbols[usize::from(symbol.role != Some(Role::Wall))].push(symbol.name.clone());
    }
    // The options of a scenario apply to its map, whose symbols are not known here.
    if loaded.problems.is_empty() {
        loaded.decisions.extend(review::unused_options(options, attempt.detection, &loaded.maze));
    }
    review::try_alternatives(&mut loaded, options, attempt.detection, read_again);
    loaded.assumptions = loaded.doubtful_decisions().map(Decision::sentence).collect();
    Ok(loaded)
}

fn read_by_content(bytes: &[u8], attempt: &mut Attempt) -> Result<Loaded, ReadError> {
    let options = attempt.options;
    check_length(bytes.len() as u64)?;
    if picture::recognises(bytes) {
        return finish(picture::read(bytes, attempt)?, options);
    }
    if let Some(reading) = maz::read(bytes) {
        return finish(reading, options);
    }
    if npy::recognises(bytes) {
        return finish(grid::read(&npy::read(bytes)?, &Facts::default(), attempt)?, options);
    }
    if documents::is_workbook(bytes) {
        return finish(documents::read_workbook(bytes, attempt)?, options);
    }
    diagnosis::check_signature(bytes)?;
    // Every reader of text holds the symbols of the rows, and then those of the grid.
    MemoryShortage::check_bytes(4 * bytes.len() as u64)?;
    let text = lines::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::new(tr("it is empty")));
    }
    if text.contains('\0') {
        let cause = tr("it is not text, nor any other kind of maze file that is known");
        return Err(ReadError::new(cause));
    }
    if link::is_link(&text) {
        return link::read(&text, options);
    }
    if let Some(reading) = level::read(&text, attempt)? {
        return finish(reading, options);
    }
    if native::recognises(&text) {
        return native::read(&text, options);
    }
    if scenario::recognises(&text) {
        // Its map is read with no folder, so no two files can name each other.
        return scenario::read(&text, attempt, read);
    }
    let reading = match &*text {
        text if documents::is_svg(text) => {
            picture::read_pixels(documents::draw_svg(text)?, attempt)
        }
        text if moving_ai::recognises(text) => moving_ai::read(text, attempt),
        text if voxels::recognises(text) => voxels::read(text),
        text if ros::recognises(text) => ros::read(text, attempt),
        text if pyamaze::recognises(text) => pyamaze::read(text),
        text if mms::recognises(text) => mms::read(text),
        text if hex::recognises(text) => hex::read(text),
        text => text::read(text, attempt),
    };
    finish(reading?, options)
}

/// Reads a picture that is no file, such as one from the clipboard.
pub(super) fn read_pixels(pixels: &RgbaImage, attempt: &mut Attempt) -> Result<Loaded, ReadError> {
    read_and_review(attempt, |attempt| {
        finish(picture::read_pixels(pixels.clone(), attempt)?, attempt.options)
    })
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads any of the text formats, and drops the assumptions. [`read`] keeps them.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::new()).map(Loaded::into_maze)
    }
}
