//! A program that is ready to start, and the reasons why it may not. No shell is ever involved.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, io};

use super::{Limits, ProgramResult, TemporaryFolder, run};
use crate::platform::Progress;
use crate::translation::tr;

/// An argument that is replaced by the path of a file that holds the input.
const FILE_ARGUMENT: &str = "{file}";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StartError {
    CannotStart(String, String),
    /// The source's name and the compiler's errors.
    DoesNotCompile(String, String),
    Cancelled,
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CannotStart(name, cause) => tr!("cannot start {name}: {cause}", name, cause),
            Self::DoesNotCompile(name, _) => tr!("{name} does not compile", name),
            Self::Cancelled => tr("cancelled").to_owned(),
        })
    }
}

/// A program that has been built, if it needed that.
#[derive(Clone, Debug)]
pub(crate) struct Executable {
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// `None` for the current one.
    pub(super) working_folder: Option<PathBuf>,
    /// Environment variables.
    pub(super) variables: Vec<(&'static str, String)>,
    /// Holds what the compiler made.
    pub(super) build_folder: Option<TemporaryFolder>,
}

impl Executable {
    pub(super) fn new(program: impl Into<PathBuf>) -> Self {
        let (program, arguments, variables) = (program.into(), Vec::new(), Vec::new());
        Self { program, arguments, variables, working_folder: None, build_folder: None }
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
        progress: &dyn Progress,
    ) -> Result<ProgramResult, StartError> {
        let asks_for_file = |word: &OsString| word.to_string_lossy().contains(FILE_ARGUMENT);
        let finished = if input_file.is_some() || self.arguments.iter().any(asks_for_file) {
            self.run_with_file(input, input_file, limits, progress)
        } else {
            run::run(self.command(), input, limits, progress)
        };
        finished.map_err(|error| self.start_error(&error))?.ok_or(StartError::Cancelled)
    }

    fn run_with_file(
        &self,
        input: &str,
        input_file: Option<&str>,
        limits: Limits,
        progress: &dyn Progress,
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
        run::run(executable.command(), "", limits, progress)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.variables.clone());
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
                tr!("it is not on the PATH; for the file in this folder, write ./{name}", name)
            }
            io::ErrorKind::NotFound if self.program.is_file() => {
                tr("the interpreter that its first line names is missing").to_owned()
            }
            io::ErrorKind::NotFound if name.contains(' ') => {
                tr("there is no such program; all of that was taken as one word").to_owned()
            }
            io::ErrorKind::NotFound if is_bare_name => {
                tr("it is not installed, or not on the PATH").to_owned()
            }
            io::ErrorKind::NotFound => tr("there is no such file").to_owned(),
            io::ErrorKind::PermissionDenied => tr("it is not an executable file").to_owned(),
            _ => error.to_string(),
        };
        StartError::CannotStart(name, cause)
    }
}
