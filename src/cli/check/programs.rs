//! What checking one program and checking a class have in common.

use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Arguments, MazeSource};
use crate::cli::report::{printable, progress_bar, start_failure};
use crate::judge::{CheckError, CheckSetup, Checker, UserProgram};
use crate::platform::Unwatched;
use crate::process::Program;
use crate::translation::tr;

/// The program of `--against`, if there is one.
pub(super) fn right_program(
    arguments: &Arguments,
    setup: &CheckSetup,
    mazes: &MazeSource,
) -> Result<Option<Arc<Checker>>, String> {
    let Some(file) = &arguments.against else { return Ok(None) };
    let program = UserProgram::Command(Program::of_file(file));
    let checker = Checker::new(&program, setup.clone(), mazes.rules(), &Unwatched);
    checker.map(|checker| Some(checker.into())).map_err(|error| explain(&program.name(), &error))
}

/// A bar on standard error, if that is a terminal.
pub(super) fn named_bar(name: &str) -> ProgressBar {
    let bar = progress_bar(1).with_prefix(printable(name));
    if let Ok(style) = ProgressStyle::with_template("{prefix}: {msg} {wide_bar} {pos}/{len}") {
        bar.set_style(style);
    }
    bar
}

/// An error with the program's name, or with what its compiler said.
pub(super) fn explain(name: &str, error: &CheckError) -> String {
    printable(&match error {
        CheckError::Start(error) => start_failure(error),
        CheckError::Unfit(cause) | CheckError::OtherShape(cause, _) => {
            tr!("{file}: {error}", file = name, error = cause)
        }
    })
}
