//! A program that is ready to run, as a process or in the page.

use super::page::PageProgram;
use super::{Executable, Limits, ProgramResult, RunInput, StartError, source};
use crate::code::{CodeCopy, SourceCode};
use crate::platform::{IN_BROWSER, Progress};

#[derive(Clone, Debug)]
pub(crate) enum BuiltProgram {
    Process(Executable),
    InPage(PageProgram),
}

impl BuiltProgram {
    /// `arguments` are for each of its runs.
    pub(crate) fn of_copy(
        code: &SourceCode,
        copy: &CodeCopy,
        arguments: &[std::ffi::OsString],
        progress: &dyn Progress,
    ) -> Result<Self, StartError> {
        if IN_BROWSER {
            return PageProgram::build(code, copy, progress).map(Self::InPage);
        }
        Ok(Self::Process(source::build_copy(code, copy, progress)?.with_arguments(arguments)))
    }

    pub(crate) fn run(
        &self,
        input: &RunInput,
        limits: Limits,
        progress: &dyn Progress,
    ) -> Result<ProgramResult, StartError> {
        match self {
            Self::InPage(program) => program.run(Some(input), limits, progress),
            Self::Process(executable) => {
                let mut executable = executable.clone();
                executable.variables.extend_from_slice(&input.variables);
                executable.run(input.text, input.file, limits, progress)
            }
        }
    }
}
