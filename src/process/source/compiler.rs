//! Runs a compiler, and reports its errors.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use crate::format::name_of;
use crate::platform::Progress;
use crate::process::{Executable, Exit, Limits, StartError};
use crate::translation::tr;

const LIMITS: Limits = Limits { time: Duration::from_mins(2), output_bytes: 1 << 20 };

/// Returns what it printed.
pub(in crate::process) fn compile(
    compiler: &Executable,
    source: &Path,
    progress: &dyn Progress,
) -> Result<String, StartError> {
    let finished = compiler.run("", None, LIMITS, progress)?;
    if finished.exit == Exit::Code(0) {
        return Ok(finished.stdout);
    }
    let mut errors = finished.stdout + &finished.stderr;
    if !matches!(finished.exit, Exit::Code(_)) {
        errors.push('\n');
        errors += &tr!("The compiler did not finish. {exit}", exit = finished.exit);
    }
    Err(StartError::DoesNotCompile(name_of(source), errors))
}

/// Where a compiler is to put the program.
pub(super) fn binary_in(folder: &Path) -> PathBuf {
    folder.join("solver").with_extension(env::consts::EXE_EXTENSION)
}

pub(super) fn cannot_start(source: &Path, error: &io::Error) -> StartError {
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    let cause = if is_missing { tr("there is no such file").to_owned() } else { error.to_string() };
    StartError::CannotStart(source.display().to_string(), cause)
}
