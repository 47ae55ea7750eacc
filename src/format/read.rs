//! From a path or bytes to a maze: picks the reader by content, then applies the options.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::ends::{MarkedEnds, place_ends};
use super::thin::{hex, line_art, maz, mms, pyamaze};
use super::{
    Detection, Fingerprint, Problem, ReadError, ReadOptions, View, grid, moving_ai, native,
    picture, ros, scenario, text, voxels,
};
use crate::maze::{Draft, Maze, MemoryShortage, Rules};

/// Enough for the largest maze at sixteen bytes a cell.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// A maze that has been read, with the guesses that reading it took.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub(crate) maze: Maze,
    pub(crate) assumptions: Vec<String>,
    pub(crate) view: Option<View>,
    /// Whether the file was Mazescope's own, and so can be saved over without loss.
    pub(crate) native: bool,
    /// A sentence for each thing in a native file that no format can write back.
    pub(crate) left_out: Vec<String>,
    /// Of the file, if it was a regular one.
    pub(crate) fingerprint: Option<Fingerprint>,
    /// The map or the picture that the file names, which was read too.
    pub(crate) referred: Option<PathBuf>,
    /// A scenario's problems on this maze.
    pub(crate) problems: Vec<Problem>,
}

impl Loaded {
    /// A maze that came with nothing else.
    pub(crate) fn plain(maze: Maze) -> Self {
        Self {
            maze,
            assumptions: Vec::new(),
            view: None,
            native: false,
            left_out: Vec::new(),
            fingerprint: None,
            referred: None,
            problems: Vec::new(),
        }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, for keeping.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// A sentence for each guess that was made. Show them to whoever gave the file.
    pub fn assumptions(&self) -> &[String] {
        &self.assumptions
    }
}

/// What a reader found in a file, before the options are applied.
pub(super) struct Reading {
    pub draft: Draft,
    pub marked: MarkedEnds,
    pub assumptions: Vec<String>,
}

/// Reads a maze file in any known format. The content decides which, not the extension.
///
/// # Errors
/// If the file cannot be read or holds no maze, or the options do not fit it.
pub fn load(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Loaded, ReadError> {
    load_detecting(path.as_ref(), options, &mut Detection::Settled)
}

pub(super) fn load_detecting(
    path: &Path,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Loaded, ReadError> {
    let in_file = |error: ReadError| error.in_file(path.display());
    let bytes = read_file(path).map_err(in_file)?;
    let loaded = read_detecting(path.parent(), &bytes, options, detection).map_err(in_file)?;
    Ok(Loaded { fingerprint: path.is_file().then(|| Fingerprint::of(&bytes)), ..loaded })
}

/// Finds `what` a file in `folder` names. The folder in the name is often another machine's, so
/// the bare name is tried too.
pub(super) fn find_beside(
    name: &str,
    folder: Option<&Path>,
    what: &str,
) -> Result<PathBuf, String> {
    let base = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let folder = folder
        .ok_or_else(|| format!("it needs its {what}, {base}, so open it as a file beside that"))?;
    let found = [name, base].map(|name| folder.join(name)).into_iter().find(|path| path.is_file());
    found.ok_or_else(|| format!("its {what}, {base}, is not in the same folder"))
}

/// Loads a file that another names. It may not name one in turn, so no two can name each other.
pub(super) fn load_referred(path: &Path, options: &ReadOptions) -> Result<Loaded, ReadError> {
    read_file(path)
        .and_then(|bytes| read(&bytes, options))
        .map_err(|error| error.in_file(path.display()))
}

pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path).map_err(ReadError::new)?;
    let length = file.metadata().map_err(ReadError::new)?.len();
    check_length(length)?;
    MemoryShortage::check_bytes(length)?;
    read_to_limit(file)
}

pub(crate) fn read_stream(stream: impl Read, options: &ReadOptions) -> Result<Loaded, ReadError> {
    read_detecting(Some(Path::new("")), &read_to_limit(stream)?, options, &mut Detection::Settled)
}

fn read_to_limit(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::new)?;
    Ok(bytes)
}

/// Reads a maze from the contents of a file in any known format.
///
/// # Errors
/// If they hold no maze, or the options do not fit it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded, ReadError> {
    read_detecting(None, bytes, options, &mut Detection::Settled)
}

/// `folder` is where to look for a file that this one names.
pub(super) fn read_detecting(
    folder: Option<&Path>,
    bytes: &[u8],
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Loaded, ReadError> {
    check_length(bytes.len() as u64)?;
    if picture::recognises(bytes) {
        return finish(picture::read(bytes, options, detection)?, options);
    }
    if let Some(reading) = maz::read(bytes) {
        return finish(reading, options);
    }
    // Every reader of text makes a copy of the rows, or a table of their symbols.
    MemoryShortage::check_bytes(2 * bytes.len() as u64)?;
    let text = text::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    if text.contains('\0') {
        return Err(ReadError::new(
            "it is not text, nor any other kind of maze file that is known",
        ));
    }
    if native::recognises(&text) {
        return native::read(&text, options);
    }
    if scenario::recognises(&text) {
        return scenario::read(&text, folder, options);
    }
    let reading = match &*text {
        text if moving_ai::recognises(text) => moving_ai::read(text, options, detection),
        text if voxels::recognises(text) => voxels::read(text),
        text if ros::recognises(text) => return ros::read(text, folder, options),
        text if pyamaze::recognises(text) => pyamaze::read(text),
        text if mms::recognises(text) => mms::read(text),
        text if line_art::recognises(text) => line_art::read(text, options, detection),
        text if hex::recognises(text) => hex::read(text),
        text => grid::read(text, options, detection),
    };
    finish(reading?, options)
}

/// Reads a picture that is no file, such as one from the clipboard.
pub(super) fn read_pixels(
    pixels: image::RgbaImage,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Loaded, ReadError> {
    finish(picture::read_pixels(pixels, options, detection)?, options)
}

fn check_length(bytes: u64) -> Result<(), ReadError> {
    match bytes {
        0..=MAX_FILE_BYTES => Ok(()),
        _ => Err(ReadError::new("it is past the limit of 1 GiB for a maze file")),
    }
}

pub(super) fn finish(reading: Reading, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let Reading { mut draft, marked, mut assumptions } = reading;
    draft.rules = Rules::new(
        options.moves.unwrap_or(draft.rules.moves()),
        options.corner_cutting.unwrap_or(draft.rules.corner_cutting()),
    );
    MemoryShortage::check(draft.size, Maze::BYTES_A_CELL)?;
    let mut maze = draft.finish().ok_or_else(|| ReadError::new("every cell is a wall"))?;
    assumptions.extend(place_ends(&mut maze, marked, options)?);
    Ok(Loaded { assumptions, ..Loaded::plain(maze) })
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads any of the text formats, and drops the assumptions. [`read`] keeps them.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::new()).map(Loaded::into_maze)
    }
}
