//! The formats that can be written, and what each would lose.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

use super::{View, WriteError, characters, native, write_atomically};
use crate::maze::{Maze, MazeError, PLAIN, Rules, choose};

/// A format that mazes can be written in. It parses from its [name](Format::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Mazescope's own `.maze.json`, which loses nothing.
    Json,
    /// A grid of characters.
    Text,
}

impl Format {
    /// Every format that can be written.
    pub fn all() -> &'static [Self] {
        &[Self::Json, Self::Text]
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "text",
        }
    }

    /// The name for people.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Json => "Mazescope maze",
            Self::Text => "Character grid",
        }
    }

    /// The usual ending of a file's name, without its first dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "maze.json",
            Self::Text => "txt",
        }
    }

    /// The format that a file's extension stands for.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?.to_str()?.to_ascii_lowercase();
        Self::all()
            .iter()
            .copied()
            .find(|format| format.extension().rsplit('.').next() == Some(&extension))
    }

    /// A sentence for each thing about `maze` that this format would not keep.
    pub fn losses(self, maze: &Maze) -> Vec<String> {
        if self == Self::Json {
            return Vec::new();
        }
        let on_terrain = |&cell: &_| maze.cost(cell) > Some(PLAIN);
        let dear =
            || maze.grounds(maze.size().indices()).iter().any(|&cost| cost > characters::DEAREST);
        let losses = [
            (
                maze.has_thin_walls(),
                "Thin walls become solid cells, which about doubles each side.",
            ),
            (maze.has_terrain() && dear(), "Costs above 9 become 9."),
            (
                on_terrain(&maze.start()) || maze.goals().iter().any(on_terrain),
                "The costs under the start and goals become 1.",
            ),
            (maze.is_goal(maze.start()), "The goal under the start is left out."),
            (maze.rules() != Rules::default(), "The rules of movement are left out."),
        ];
        losses
            .iter()
            .filter(|(lost, _)| *lost)
            .map(|(_, sentence)| (*sentence).to_owned())
            .collect()
    }
}

impl FromStr for Format {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::of_path(format!("any.{text}"))
            .map_or_else(|| choose(text, Self::all(), Self::name), Ok)
    }
}

/// Writes a maze to a stream. [`Format::losses`] says beforehand what will not be kept.
///
/// # Errors
/// If the stream fails, or the format cannot hold the maze at all.
pub fn write(maze: &Maze, format: Format, mut out: impl Write) -> io::Result<()> {
    write_with_view(maze, None, format, &mut out)
}

/// Saves a maze, replacing any file at `path` all at once.
///
/// # Errors
/// If the file cannot be written, or the format cannot hold the maze at all.
pub fn save(maze: &Maze, format: Format, path: impl AsRef<Path>) -> Result<(), WriteError> {
    save_with_view(maze, None, format, path.as_ref())
}

pub(crate) fn save_with_view(
    maze: &Maze,
    view: Option<&View>,
    format: Format,
    path: &Path,
) -> Result<(), WriteError> {
    write_atomically(path, |out| write_with_view(maze, view, format, out))
}

pub(crate) fn write_with_view(
    maze: &Maze,
    view: Option<&View>,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Json => native::write(maze, view, out),
        Format::Text => characters::write(&*solid(maze)?, out),
    }
}

fn solid(maze: &Maze) -> io::Result<Cow<'_, Maze>> {
    if !maze.has_thin_walls() {
        return Ok(Cow::Borrowed(maze));
    }
    let too_large = |error| io::Error::other(format!("with its thin walls made solid, {error}"));
    maze.thickened().map(Cow::Owned).map_err(too_large)
}
