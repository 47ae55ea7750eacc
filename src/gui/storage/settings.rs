//! The small files that outlive a window. `docs/formats.md` describes them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ExportChoices;
use crate::format::{TileChoices, View, WriteError, write_atomically};
use crate::platform;
use crate::scene::Look;
use crate::translation::Locale;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are the switches of the View menu")]
pub(in crate::gui) struct Preferences {
    pub look: Look,
    /// `None` follows the system or the browser.
    pub language: Option<Locale>,
    /// Whether playback changes floor with the current cell.
    pub follow: bool,
    /// Whether each of these parts of the window is shown.
    pub chart: bool,
    pub large_chart: bool,
    pub table: bool,
    pub side_panel: bool,
    pub status_bar: bool,
    /// Whether cells and marks change gradually at slow speeds.
    pub animates: bool,
    /// Whether the first screen still invites the user to the first lesson.
    pub offers_course: bool,
    pub export: ExportChoices,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            look: Look::default(),
            language: None,
            follow: true,
            chart: true,
            large_chart: false,
            table: false,
            side_panel: true,
            status_bar: false,
            animates: true,
            offers_course: true,
            export: ExportChoices::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::gui) struct Settings {
    pub preferences: Preferences,
    pub recent: Vec<PathBuf>,
    /// The panes for a maze that brings none. In version 1 it was the last maze's whole view.
    pub view: Option<View>,
    /// The last program that was run. It only fills in the dialog.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub program: String,
    /// The last mouse that was run. It only fills in the dialog.
    pub mouse: MouseCommands,
    /// How each game level is read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<(PathBuf, TileChoices)>,
}

/// A mouse's commands and folder, as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::gui) struct MouseCommands {
    pub run: String,
    pub build: String,
    pub folder: String,
}

impl Settings {
    pub fn new(
        preferences: Preferences,
        recent: &[PathBuf],
        levels: &[(PathBuf, TileChoices)],
        view: View,
        program: &str,
        mouse: &MouseCommands,
    ) -> Self {
        Self {
            preferences,
            recent: recent.iter().filter(|path| is_storable(path)).cloned().collect(),
            view: Some(view.carried_over()),
            program: program.to_owned(),
            mouse: mouse.clone(),
            levels: levels.iter().filter(|(path, _)| is_storable(path)).cloned().collect(),
        }
    }
}

/// JSON holds only Unicode, and a path need not be.
pub(super) fn is_storable(path: &Path) -> bool {
    path.to_str().is_some()
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let mut text = Vec::new();
    platform::open_file(path)?.0.read_to_end(&mut text)?;
    Ok(serde_json::from_str::<Versioned<T>>(&encoding_rs::UTF_8.decode(&text).0)?.contents)
}

pub(super) fn write_json(path: &Path, contents: &impl Serialize) -> Result<(), WriteError> {
    write_atomically(path, |out| {
        Ok(serde_json::to_writer_pretty(out, &Versioned { version: 2, contents })?)
    })
}
