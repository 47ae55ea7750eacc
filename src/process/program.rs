//! A user's program, as the user named it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::words::{Backslash, join_words, split_words};
use super::{Executable, StartError, is_source_file, source};
use crate::code::Language;
use crate::format::name_of;
use crate::platform::Progress;

/// A command or a source file, and then its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    first: PathBuf,
    arguments: Vec<OsString>,
}

impl Program {
    /// `None` if there is no word.
    pub(crate) fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Option<Self> {
        let mut words = words.into_iter().map(Into::into);
        Some(Self { first: words.next()?.into(), arguments: words.collect() })
    }

    /// A source file or an executable one, which is not looked for on the PATH.
    pub(crate) fn of_file(path: &Path) -> Self {
        let first = if is_source_file(path) { path.to_owned() } else { Path::new(".").join(path) };
        Self { first, arguments: Vec::new() }
    }

    /// A path as it stands, or else words that quotes may join. `None` if a quote is left open.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        if Path::new(line.trim()).is_file() {
            return Some(Self::of_file(Path::new(line.trim())));
        }
        Self::new(split_words(line, Backslash::OF_THIS_SYSTEM)?)
    }

    /// What [`Program::from_line`] reads back.
    pub(crate) fn line(&self) -> String {
        let first = self.first.to_string_lossy();
        if self.arguments.is_empty() {
            return first.into_owned();
        }
        let arguments = self.arguments.iter().map(|word| word.to_string_lossy());
        join_words([first].into_iter().chain(arguments), Backslash::OF_THIS_SYSTEM)
    }

    /// The same program, with whole paths for the program and the source files that it names in `folder`.
    pub(super) fn in_folder(&self, folder: &Path) -> Self {
        let whole =
            |word: &Path| std::path::absolute(folder.join(word)).ok().filter(|path| path.is_file());
        let mut program = self.clone();
        // On Windows, `gcc -o mouse` writes mouse.exe, which is then started as ./mouse.
        let with_ending = self.first.with_added_extension(std::env::consts::EXE_EXTENSION);
        program.first = whole(&self.first).or_else(|| whole(&with_ending)).unwrap_or(program.first);
        for argument in &mut program.arguments {
            if is_source_file(Path::new(argument))
                && let Some(path) = whole(Path::new(argument))
            {
                *argument = path.into();
            }
        }
        program
    }

    /// Those of its words that name files.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        let words = self.arguments.iter().map(Path::new);
        [self.first.as_path()].into_iter().chain(words).filter(|word| word.is_file())
    }

    /// Its source file if it names one, and otherwise its command.
    pub(crate) fn name(&self) -> String {
        name_of(self.files().find(|file| is_source_file(file)).unwrap_or(&self.first))
    }

    /// Its file, if that is in a language whose programs can be copied and watched.
    pub(crate) fn source_file(&self) -> Option<&Path> {
        Language::of(&self.first).map(|_| self.first.as_path())
    }

    pub(crate) fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    pub(crate) fn build(&self, progress: &dyn Progress) -> Result<Executable, StartError> {
        let mut executable = if is_source_file(&self.first) {
            source::build(&self.first, progress)?
        } else {
            Executable::new(&self.first)
        };
        executable.arguments.extend_from_slice(&self.arguments);
        Ok(executable)
    }
}
