//! A program as mms describes one: a run command, and perhaps a build command and a folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Executable, Program, StartError, is_source_file, source};
use crate::platform::Progress;
use crate::translation::tr;

/// The endings of source files that Mazescope does not build by itself.
const OTHER_SOURCES: [&str; 12] =
    ["h", "hpp", "hh", "cxx", "ino", "go", "cs", "ts", "kt", "zig", "lua", "rb"];
/// Folders that hold what is built or fetched, and not what is edited.
const GENERATED: [&str; 5] = ["target", "build", "node_modules", "venv", "__pycache__"];
/// The search for source files looks at no more entries than this, the shallowest first.
const MAX_ENTRIES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Project {
    pub run: Program,
    pub build: Option<Program>,
    /// Where both commands run. `None` for the current folder.
    pub folder: Option<PathBuf>,
}

impl Project {
    pub(crate) fn name(&self) -> String {
        self.run.in_folder(self.folder()).name()
    }

    pub(crate) fn build(&self, progress: &dyn Progress) -> Result<Executable, StartError> {
        if !self.folder().is_dir() {
            let cause = tr!("there is no folder {folder}", folder = self.folder().display());
            return Err(StartError::CannotStart(self.name(), cause));
        }
        if let Some(build) = &self.build {
            source::compile(&self.prepare(build, progress)?, Path::new(&self.name()), progress)?;
        }
        self.prepare(&self.run, progress)
    }

    /// The files whose change calls for a new run.
    pub(crate) fn source_files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> =
            self.run.in_folder(self.folder()).files().map(Path::to_owned).collect();
        if self.build.is_some() {
            // The build itself changes any other file that the run command names.
            files.retain(|file| is_edited(file));
        }
        let beside_source =
            files.iter().find(|file| is_edited(file)).and_then(|file| file.parent());
        let mut folders =
            Vec::from_iter(self.folder.as_deref().or(beside_source).map(Path::to_owned));
        let (mut next, mut entries_left) = (0, MAX_ENTRIES);
        while let Some(folder) = folders.get(next) {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(entries_left) {
                let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
                if is_edited(&path) {
                    files.push(path);
                } else if path.is_dir() && !name.starts_with('.') && !GENERATED.contains(&&*name) {
                    folders.push(path);
                }
                entries_left -= 1;
            }
            next += 1;
        }
        files
    }

    fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("."))
    }

    fn prepare(
        &self,
        program: &Program,
        progress: &dyn Progress,
    ) -> Result<Executable, StartError> {
        let mut executable = program.in_folder(self.folder()).build(progress)?;
        if self.folder.is_some() {
            executable.working_folder.clone_from(&self.folder);
        }
        Ok(executable)
    }
}

fn is_edited(path: &Path) -> bool {
    is_source_file(path)
        || path.extension().is_some_and(|ending| OTHER_SOURCES.iter().any(|other| ending == *other))
}
