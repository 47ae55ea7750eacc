//! Where a document came from, and what came with it.

use std::path::{Path, PathBuf};

use crate::format::{Input, Problem, ReadOptions, View, name_of};
use crate::platform::{self, Fingerprint};
use crate::translation::{Message, msg_in, translate_if_known};

/// The names of mazes that have no file. They are stored in English, and translated to be shown.
const UNTITLED: Message = msg_in("name of a maze", "Untitled");
const GENERATED: Message = msg_in("name of a maze", "Generated maze");

#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Origin {
    pub name: String,
    pub path: Option<PathBuf>,
    /// Whether that file is in our own format. Save replaces no other kind.
    pub native: bool,
    /// The fingerprint of that file when it was last read or written here.
    pub fingerprint: Option<Fingerprint>,
    /// Whether that file has been deleted or moved since.
    pub is_missing: bool,
    /// The view in that file, without its note, if the file is in our own format.
    pub view: Option<View>,
    /// A sentence for each thing in that file that saving cannot write back.
    pub left_out: Vec<String>,
    /// What was read and how, if that took choices that could be made otherwise.
    pub adjustable: Option<(Input, ReadOptions)>,
    /// Whether it is a level or a colour-coded picture, whose choices the settings keep.
    pub has_tiles: bool,
    /// Whether it is a 0/1 matrix whose 1 was read as floor.
    pub has_open_ones: bool,
    /// The problems of the scenario that the maze came with.
    pub problems: Vec<Problem>,
}

impl Origin {
    /// The name as the user reads it.
    pub(crate) fn shown_name(&self) -> &str {
        Self::translate_name(&self.name)
    }

    /// A lesson's name, or one that we gave, in the current language. A file's name stays as it is.
    pub(crate) fn translate_name(name: &str) -> &str {
        translate_if_known("name of a maze", name)
    }

    /// The name without a file's ending.
    pub(crate) fn stem(&self) -> String {
        let stem = Path::new(self.shown_name()).file_stem().unwrap_or_default().to_string_lossy();
        stem.trim_end_matches(".maze").to_owned()
    }

    /// Whether its name says no more than where it came from.
    pub(crate) fn is_nameless(&self) -> bool {
        [UNTITLED, GENERATED, Input::PASTED_NAME].iter().any(|name| name.english() == self.name)
    }

    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(crate) fn untitled() -> Self {
        Self::named(UNTITLED.english())
    }

    pub(crate) fn generated() -> Self {
        Self::named(GENERATED.english())
    }

    pub(crate) fn set_path(&mut self, path: &Path) {
        self.name = name_of(path);
        self.path = platform::reopenable_path(path);
    }

    /// The file that Save replaces.
    pub(crate) fn own_file(&self) -> Option<&Path> {
        if self.native { self.path.as_deref() } else { None }
    }
}
