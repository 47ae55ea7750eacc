//! Goes from one lesson to the next, in the course or in a folder.

use std::path::{Path, PathBuf};

use crate::format::name_of;
use crate::gui::action::FileAction;
use crate::gui::course::{self, LESSONS};
use crate::gui::shared::SharedState;
use crate::gui::source::Source;
use crate::translation::tr;

/// Opens the lesson that is `offset` places from the open one.
pub(super) fn open(offset: isize, shared: &mut SharedState) {
    let origin = &shared.workspace.document.origin;
    let source = if let Some(path) = &origin.path {
        let files = lessons_beside(path);
        let at = files.iter().position(|file| file.file_name() == path.file_name());
        at.and_then(|at| files.get(at.checked_add_signed(offset)?)).cloned().map(Source::file)
    } else {
        let at = course::position_of(origin);
        at.map_or(Some(0), |at| at.checked_add_signed(offset))
            .and_then(|at| LESSONS.get(at))
            .copied()
            .map(Source::Lesson)
    };
    match source {
        Some(source) => shared.then(FileAction::Open(source)),
        None if offset > 0 => shared.notices.say(tr("This is the last lesson.")),
        None => shared.notices.say(tr("This is the first lesson.")),
    }
}

/// The files in its folder that end as `path` does, by name. The first number in a name is compared
/// as a number, so that 10 follows 9.
fn lessons_beside(path: &Path) -> Vec<PathBuf> {
    let is_native = |file: &Path| name_of(file).to_lowercase().ends_with(".maze.json");
    let entries = path.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| path.with_file_name(entry.file_name())).collect();
    files.retain(|file| {
        file.is_file() && file.extension() == path.extension() && is_native(file) == is_native(path)
    });
    files.sort_by_cached_key(|file| {
        let name = name_of(file).to_lowercase();
        let digits_start = name.find(|one: char| one.is_ascii_digit()).unwrap_or(name.len());
        let (words, rest) = name.split_at(digits_start);
        let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
        let number = digits.parse::<u64>().ok();
        (words.to_owned(), number, name.clone())
    });
    files
}
