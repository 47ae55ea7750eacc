//! The places that a maze can come from, and reading it from each.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::course::Lesson;
use super::storage::{AbandonedWork, Record};
use crate::code::{Language, SourceCode};
use crate::document::{Origin, blank_maze};
use crate::format::{
    Alternative, Detection, Input, Loaded, Purpose, ReadError, ReadOptions, Role, View, load, read,
};
use crate::maze::Notation;
use crate::maze::{Maze, Size};
use crate::mode::{OpenCode, view_losses};
use crate::platform::{Effort, IN_BROWSER};
use crate::process::is_source_file;
use crate::translation::msg_in;

#[derive(Clone)]
pub(super) enum Source {
    Input(Input),
    /// Read as the user has chosen.
    Adjusted(Input, ReadOptions),
    Lesson(Lesson),
    Blank(Size),
    /// The maze that was open last time, and the file that holds it.
    Last(Box<Record>, PathBuf),
    Recovery(Arc<AbandonedWork>),
    /// A maze that a user's solver was checked on, and the view that shows its wrong step.
    Failing(Arc<Maze>, Box<View>),
    /// A maze that a user's program can be given, such as its own.
    Fitting(Arc<Maze>, Box<View>),
}

pub(super) enum OpenResult {
    Opened(Box<Opened>),
    /// It can be read only once the user has said what its parts stand for.
    Unclear(Input, ReadOptions),
}

/// A maze that has been read.
pub(super) struct Opened {
    pub maze: Maze,
    pub view: Option<View>,
    pub origin: Origin,
    pub assumptions: Vec<String>,
    /// Another way to read it, if the maze has no path and that one has.
    pub reading_with_a_path: Option<Alternative>,
    pub source: Source,
}

impl Source {
    pub(super) fn file(path: PathBuf) -> Self {
        Self::Input(Input::File(path))
    }

    /// It is read as a maze, even if it looks like a program or a run.
    pub(super) fn as_maze(input: Input) -> Self {
        Self::Adjusted(input, ReadOptions::new())
    }

    pub(super) fn pasted_picture(picture: &egui::ColorImage) -> Self {
        let pixel =
            |x: u32, y: u32| image::Rgba(picture[(x as usize, y as usize)].to_srgba_unmultiplied());
        let pixels =
            image::RgbaImage::from_fn(picture.width() as u32, picture.height() as u32, pixel);
        Self::Input(Input::PastedPicture(pixels.into()))
    }

    /// What is on the clipboard. File managers put a file's path or its address there.
    pub(super) fn pasted(text: String) -> Self {
        if let Some(path) = path_of_address(&text) {
            return Self::file(path);
        }
        let path = Path::new(text.trim());
        if path.is_absolute() && path.is_file() {
            Self::file(path.to_owned())
        } else {
            Self::Input(Input::PastedText(text.into()))
        }
    }

    /// The name as the user reads it.
    pub(super) fn name(&self) -> String {
        Origin::translate_name(&self.stored_name()).to_owned()
    }

    /// Our own names are stored in English, and [`Origin::shown_name`] translates them.
    fn stored_name(&self) -> String {
        match self {
            Self::Input(input) | Self::Adjusted(input, _) => input.name(),
            Self::Lesson(lesson) => lesson.title.english().to_owned(),
            Self::Blank(_) => msg_in("name of a maze", "Untitled").english().to_owned(),
            Self::Failing(..) => msg_in("name of a maze", "Test maze").english().to_owned(),
            Self::Fitting(..) => {
                msg_in("name of a maze", "Maze for your program").english().to_owned()
            }
            Self::Last(record, _) => record.name.clone(),
            Self::Recovery(abandoned) => abandoned.record.name.clone(),
        }
    }

    /// Its path, if it is a source file that could be run.
    pub(super) fn program_file(&self) -> Option<&Path> {
        match self {
            Self::Input(Input::File(path)) | Self::Adjusted(Input::File(path), _)
                if !IN_BROWSER && is_source_file(path) && path.is_file() =>
            {
                Some(path)
            }
            _ => None,
        }
    }

    /// The program in it, if it is a source file that can be watched, or a text with a search.
    pub(super) fn code(&self) -> Option<OpenCode> {
        match self {
            Self::Input(Input::File(path)) if Language::of(path).is_some() => {
                SourceCode::read(path).ok().map(OpenCode::new)
            }
            Self::Input(Input::PastedText(text)) if text.len() <= SourceCode::MAX_BYTES => {
                Some(OpenCode::pasted(text)).filter(|code| code.source().has_a_search())
            }
            _ => None,
        }
    }

    pub(super) fn is_quick(&self) -> bool {
        match self {
            Self::Lesson(_) | Self::Failing(..) | Self::Fitting(..) => true,
            Self::Blank(size) => Effort::Copy.is_quick(size.cell_count()),
            Self::Last(_, file) => {
                file.metadata().is_ok_and(|file| Effort::Copy.is_quick(file.len() as usize))
            }
            _ => false,
        }
    }

    fn read(&self, options: &ReadOptions, detection: &mut Detection) -> Result<Loaded, ReadError> {
        match self {
            Self::Input(input) | Self::Adjusted(input, _) => input.read(options, detection),
            Self::Last(_, file) => load(file, options),
            Self::Recovery(abandoned) => load(abandoned.maze(), options),
            Self::Lesson(lesson) => read(lesson.json, options),
            Self::Blank(size) => Ok(Loaded::plain(blank_maze(*size))),
            Self::Failing(maze, view) | Self::Fitting(maze, view) => {
                Ok(Loaded { view: Some(View::clone(view)), ..Loaded::plain(Maze::clone(maze)) })
            }
        }
    }

    /// Adds where the maze came from, and the view to show it in.
    fn into_opened(self, loaded: Loaded, adjustable: Option<(Input, ReadOptions)>) -> Opened {
        let Loaded { maze, mut view, mut assumptions, mut left_out, reading_with_a_path, .. } =
            loaded;
        let Loaded { native, problems, fingerprint, symbols: [walls, open], .. } = loaded;
        let view_losses = view.as_ref().map_or(Vec::new(), view_losses);
        assumptions.extend_from_slice(&view_losses);
        left_out.extend(view_losses);
        let mut origin = Origin {
            fingerprint,
            left_out,
            adjustable,
            has_open_ones: walls == ["0"] && open.iter().any(|symbol| symbol == "1"),
            problems,
            ..Origin::named(&self.stored_name())
        };
        let in_file = view.clone().filter(|_| native).map(View::without_note);
        match &self {
            Self::Input(Input::File(path)) | Self::Adjusted(Input::File(path), _) => {
                origin.set_path(path);
                (origin.native, origin.view) = (native, in_file);
            }
            Self::Last(record, path) if record.native => {
                origin.set_path(path);
                (origin.native, origin.view) = (native, in_file);
                view = record.view_of_own_file(fingerprint, view);
            }
            Self::Last(record, _) => (origin, view) = record.describe_copy(fingerprint, view),
            Self::Recovery(abandoned) => {
                (origin, view) = abandoned.record.describe_copy(fingerprint, view)
            }
            _ => {}
        }
        Opened { maze, view, origin, assumptions, reading_with_a_path, source: self }
    }

    /// Reads the maze. A grid or a picture that fails may be `Unclear`, for the user to correct.
    pub(super) fn open(self, notation: Notation, purpose: Purpose) -> Result<OpenResult, String> {
        let mut detection = Detection::default();
        let (input, mut options) = match &self {
            Self::Input(input) => (Some(input.clone()), ReadOptions::new()),
            Self::Adjusted(input, options) => (Some(input.clone()), options.clone()),
            _ => (None, ReadOptions::new()),
        };
        // Choices made for an earlier state of the file may no longer fit it.
        let was_adjusted = options != ReadOptions::new();
        if matches!(self, Self::Input(_)) {
            options.purpose = purpose;
        }
        let loaded = self.read(&options.clone().with_notation(notation), &mut detection);
        let adjustable =
            input.filter(|_| detection.has_choices() || was_adjusted).map(|input| (input, options));
        let has_tiles = detection.tile_map.is_some();
        let unclear = detection.picture.is_some()
            || has_tiles
            || (was_adjusted && (!detection.layers.is_empty() || !detection.mazes.is_empty()))
            || detection.mazes.len() > 1
            || detection.symbols.iter().any(|symbol| {
                symbol.role.is_none() || (symbol.role == Some(Role::Start) && symbol.count > 1)
            });
        match (loaded, adjustable) {
            (Ok(loaded), adjustable) => {
                let mut opened = self.into_opened(loaded, adjustable);
                opened.origin.has_tiles |= has_tiles;
                Ok(OpenResult::Opened(opened.into()))
            }
            (Err(_), Some((input, options))) if unclear => Ok(OpenResult::Unclear(input, options)),
            (Err(error), _) => Err(error.to_string()),
        }
    }
}

/// The path in a `file://` address on this computer. Of several, one per line, it is the first.
fn path_of_address(text: &str) -> Option<PathBuf> {
    let rest = text.trim().lines().next()?.strip_prefix("file://")?;
    let rest = rest.trim_start_matches("localhost").strip_prefix('/')?;
    let path = percent_encoding::percent_decode_str(rest).decode_utf8_lossy();
    // On Windows the rest begins with a drive, and joining then replaces the root.
    Some(Path::new("/").join(&*path))
}
