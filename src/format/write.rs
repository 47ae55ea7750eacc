//! The formats that can be written, and what each would lose.

use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

use super::thin::mms;
use super::{
    View, WriteError, characters, moving_ai, native, picture, symbol_of, tables, write_atomically,
    write_line_art,
};
use crate::maze::{Maze, MazeError, PLAIN, PuzzleRules, Rules, SOLID, choose};
use crate::translation::{Message, list, msg, tr};

/// A format that mazes can be written in. It parses from its [name](Format::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Mazescope's own `.maze.json`, which loses nothing.
    Json,
    /// A grid of characters.
    Text,
    /// A nested list of 0 and 1 for Python.
    Python,
    /// An array of 0 and 1 for C.
    C,
    /// Comma-separated values.
    Csv,
    /// A Moving AI benchmark map.
    MovingAi,
    /// Thin walls as posts and lines, as in collections of contest mazes.
    Micromouse,
    /// A picture with a pixel for each cell.
    Png,
    /// The mms simulator's list of each cell's walls.
    Num,
}

impl Format {
    /// Every format that can be written.
    pub fn all() -> &'static [Self] {
        &[
            Self::Json,
            Self::Text,
            Self::Micromouse,
            Self::Python,
            Self::C,
            Self::Csv,
            Self::MovingAi,
            Self::Png,
            Self::Num,
        ]
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// The name for people.
    pub(crate) fn title(self) -> &'static str {
        self.names().1.text()
    }

    /// The default ending of a file's name, without its first dot.
    pub fn extension(self) -> &'static str {
        self.names().2
    }

    /// All the endings, for a message.
    pub(crate) fn extensions() -> String {
        let mut endings: Vec<_> =
            Self::all().iter().map(|format| format!(".{}", format.extension())).collect();
        endings.dedup();
        list(endings)
    }

    /// The name, the title and the extension.
    fn names(self) -> (&'static str, Message, &'static str) {
        match self {
            Self::Json => ("json", msg("Mazescope maze"), "maze.json"),
            Self::Text => ("text", msg("Character grid"), "txt"),
            Self::Micromouse => ("micromouse", msg("Micromouse text"), "txt"),
            Self::Python => ("python", msg("Python list"), "py"),
            Self::C => ("c", msg("C array"), "c"),
            Self::Csv => ("csv", msg("CSV"), "csv"),
            Self::MovingAi => ("movingai", msg("Moving AI map"), "map"),
            Self::Png => ("png", msg("PNG, a pixel per cell"), "png"),
            Self::Num => ("num", msg("mms list of walls"), "num"),
        }
    }

    /// Why the format cannot hold `maze` at all, if it cannot.
    pub(crate) fn why_unwritable(self, maze: &Maze) -> Option<String> {
        let is_flat = matches!(self, Self::MovingAi | Self::Micromouse | Self::Png | Self::Num);
        let (name, floors) = (self.name(), maze.size().floors());
        if is_flat && floors > 1 {
            return Some(tr!(
                "the {name} format holds one floor, and this maze has {floors}",
                name,
                floors
            ));
        }
        if self == Self::Num && maze.size().cell_count() < mms::MIN_CELLS {
            return Some(
                tr("with fewer than six cells, a num file reads back as a grid").to_owned(),
            );
        }
        None
    }

    /// Whether thin walls stay thin.
    pub(crate) fn keeps_thin_walls(self) -> bool {
        matches!(self, Self::Json | Self::Micromouse | Self::Num)
    }

    /// A format with the same extension that would keep thin walls which this one makes solid.
    pub(crate) fn better_for(self, maze: &Maze) -> Option<Self> {
        let better = Self::Micromouse;
        let is_better =
            self == Self::Text && maze.has_thin_walls() && better.why_unwritable(maze).is_none();
        is_better.then_some(better)
    }

    /// The format that a file's extension stands for.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?.to_str()?.to_ascii_lowercase();
        let matches = |format: &Self| format.extension().rsplit('.').next() == Some(&extension);
        Self::all().iter().copied().find(matches)
    }

    /// As [`Format::losses`], for a maze with a note, from a file of which some parts are `left_out`.
    pub(crate) fn all_losses(self, maze: &Maze, note: &str, left_out: &[String]) -> Vec<String> {
        let mut losses = self.losses(maze);
        if self != Self::Json && !note.is_empty() {
            losses.push(tr("The note is left out.").to_owned());
        }
        losses.extend_from_slice(left_out);
        losses
    }

    /// A sentence for each thing about `maze` that this format would not keep.
    pub fn losses(self, maze: &Maze) -> Vec<String> {
        if self == Self::Json {
            return Vec::new();
        }
        let grounds = maze.grounds(maze.size().indices());
        let max_cost = match self {
            Self::Csv if maze.size().width() > 1 || maze.has_thin_walls() => u8::MAX,
            Self::Text | Self::Csv => characters::MAX_DIGIT_COST,
            _ => PLAIN,
        };
        let on_terrain = |&cell: &_| max_cost > PLAIN && maze.cost(cell) > Some(PLAIN);
        let too_costly = maze.has_terrain() && grounds.iter().any(|&cost| cost > max_cost);
        let mut losses = Vec::new();
        let mut lose = |sentence: &str| losses.push(sentence.to_owned());
        if !self.keeps_thin_walls() && maze.has_thin_walls() {
            lose(tr("Thin walls become solid cells, which about doubles each side."));
        }
        if self.keeps_thin_walls() && grounds.contains(&SOLID) {
            lose(tr("Solid cells become open ones with thin walls around them."));
        }
        if too_costly {
            lose(if max_cost > PLAIN {
                tr("Costs above 9 become 9.")
            } else {
                tr("The costs are left out.")
            });
        }
        if on_terrain(&maze.start()) || maze.goals().iter().any(on_terrain) {
            lose(tr("The costs under the start and goals become 1."));
        }
        match self {
            Self::Python | Self::C => lose(tr("The start and goals are only named in a comment.")),
            Self::Num if mms::implies_ends_of(maze) => {}
            Self::MovingAi | Self::Num => lose(tr("The start and goals are left out.")),
            _ if maze.is_goal(maze.start()) => lose(tr("The goal under the start is left out.")),
            _ => {}
        }
        if self == Self::MovingAi && maze.rules() != moving_ai::RULES {
            lose(tr("The rules become eight moves with no corner cutting."));
        }
        if self != Self::MovingAi && maze.rules() != Rules::default() {
            lose(tr("The rules of movement are left out."));
        }
        let keeps_items = self == Self::Text && characters::keeps_items(maze);
        if !keeps_items && maze.items().next().is_some() {
            lose(tr("The keys, doors and portals are left out."));
        }
        if keeps_items && maze.items().any(|(cell, _)| on_terrain(&cell)) {
            lose(tr("The costs under the keys and doors become 1."));
        }
        if maze.puzzle_rules() != PuzzleRules::default() {
            lose(tr("The rules of the puzzle are left out."));
        }
        losses
    }
}

impl FromStr for Format {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        match Self::of_path(format!("any.{text}")) {
            Some(format) => Ok(format),
            None => choose(text, Self::all(), Self::name),
        }
    }
}

/// Writes a maze to a stream. [`Format::losses`] says beforehand what will not be kept.
///
/// # Errors
/// If the stream fails, or the format cannot hold the maze at all.
pub fn write(maze: &Maze, format: Format, mut out: impl Write) -> io::Result<()> {
    write_with_view(maze, None, format, &mut out)
}

/// What a file in that format would hold.
pub(crate) fn to_bytes(maze: &Maze, view: Option<&View>, format: Format) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write_with_view(maze, view, format, &mut bytes)?;
    Ok(bytes)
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
    if let Some(refusal) = format.why_unwritable(maze) {
        return Err(io::Error::other(refusal));
    }
    let write = match format {
        Format::Json => return native::write(maze, view, out),
        Format::Micromouse => {
            let mark = |cell| match symbol_of(maze, cell) {
                mark @ (b'S' | b'G') => char::from(mark),
                _ => ' ',
            };
            return write_line_art(maze, 0, 'o', mark, out);
        }
        Format::Num => return mms::write(maze, out),
        Format::Text => characters::write,
        Format::Python => tables::write_python,
        Format::C => tables::write_c,
        Format::Csv => tables::write_csv,
        Format::MovingAi => moving_ai::write,
        Format::Png => picture::write,
    };
    if !maze.has_thin_walls() {
        return write(maze, out);
    }
    let too_large = |error| io::Error::other(tr!("with its thin walls made solid, {error}", error));
    write(&maze.thickened().map_err(too_large)?, out)
}
