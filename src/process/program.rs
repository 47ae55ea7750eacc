//! A user's program, as it was named and as it is started. No shell is ever involved.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::words::{Backslash, join_words, split_words};
use super::{Limits, ProgramResult, TemporaryFolder, Wanted, is_source_file, run, source};
use crate::format::name_of;

/// An argument that is replaced by the path of a file that holds the input.
const FILE_ARGUMENT: &str = "{file}";

/// A command or a source file, and then its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    first: PathBuf,
    arguments: Vec<OsString>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StartError {
    #[error("cannot start {0}: {1}")]
    CannotStart(String, String),
    /// With the compiler's errors.
    #[error("{0} does not compile")]
    DoesNotCompile(String, String),
    #[error("cancelled")]
    Cancelled,
}

/// A program that has been built, if it needed that.
#[derive(Clone, Debug)]
pub(crate) struct Executable {
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// `None` for the current one.
    pub(super) working_folder: Option<PathBuf>,
    /// Holds what the compiler made.
    pub(super) build_folder: Option<TemporaryFolder>,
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

    pub(crate) fn build(&self, wanted: Wanted) -> Result<Executable, StartError> {
        let mut executable = if is_source_file(&self.first) {
            source::build(&self.first, wanted)?
        } else {
            Executable::new(&self.first)
        };
        executable.arguments.extend_from_slice(&self.arguments);
        Ok(executable)
    }
}

impl Executable {
    pub(super) fn new(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        Self { program, arguments: Vec::new(), working_folder: None, build_folder: None }
    }

    pub(super) fn with_arguments(
        mut self,
        words: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        self.arguments.extend(words.into_iter().map(Into::into));
        self
    }

    /// Runs it with `input` on its standard input; or in a file, if an argument asks for one or
    /// `input_file` names one. With that name it runs in a new folder, which holds only the file.
    pub(crate) fn run(
        &self,
        input: &str,
        input_file: Option<&str>,
        limits: Limits,
        wanted: Wanted,
    ) -> Result<ProgramResult, StartError> {
        let asks_for_file = |word: &OsString| word.to_string_lossy().contains(FILE_ARGUMENT);
        let finished = if input_file.is_some() || self.arguments.iter().any(asks_for_file) {
            self.run_with_file(input, input_file, limits, wanted)
        } else {
            run::run(self.command(), input, limits, wanted)
        };
        finished.map_err(|error| self.start_error(&error))?.ok_or(StartError::Cancelled)
    }

    fn run_with_file(
        &self,
        input: &str,
        input_file: Option<&str>,
        limits: Limits,
        wanted: Wanted,
    ) -> io::Result<Option<ProgramResult>> {
        let (folder, mut executable) = (TemporaryFolder::new()?, self.clone());
        let file = folder.path().join(input_file.unwrap_or("maze.txt"));
        std::fs::write(&file, input)?;
        for argument in &mut executable.arguments {
            if let Some(word) = argument.to_str().filter(|word| word.contains(FILE_ARGUMENT)) {
                *argument = word.replace(FILE_ARGUMENT, &file.to_string_lossy()).into();
            } else if input_file.is_some() && Path::new(argument).exists() {
                *argument = std::path::absolute(&argument)?.into();
            }
        }
        if input_file.is_some() {
            executable.working_folder = Some(folder.path().to_owned());
            if self.program.components().count() > 1 {
                executable.program = std::path::absolute(&self.program)?;
            }
        }
        run::run(executable.command(), "", limits, wanted)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        if let Some(folder) = &self.working_folder {
            command.current_dir(folder);
        }
        command
    }

    pub(crate) fn start_error(&self, error: &io::Error) -> StartError {
        let name = self.program.display().to_string();
        let is_bare_name = self.program.components().count() == 1;
        let cause = match error.kind() {
            io::ErrorKind::NotFound if is_bare_name && self.program.is_file() => {
                format!("it is not on the PATH; for the file in this folder, write ./{name}")
            }
            io::ErrorKind::NotFound if self.program.is_file() => {
                "the interpreter that its first line names is missing".to_owned()
            }
            io::ErrorKind::NotFound if name.contains(' ') => {
                "there is no such program; all of that was taken as one word".to_owned()
            }
            io::ErrorKind::NotFound if is_bare_name => {
                "it is not installed, or not on the PATH".to_owned()
            }
            io::ErrorKind::NotFound => "there is no such file".to_owned(),
            io::ErrorKind::PermissionDenied => "it is not an executable file".to_owned(),
            _ => error.to_string(),
        };
        StartError::CannotStart(name, cause)
    }
}
