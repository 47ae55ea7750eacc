//! Finds Python, and prepares a program to be run with the scripts in `assets/tracing`.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use super::compiler::{cannot_start, compile};
use crate::code::SourceCode;
use crate::platform::Progress;
use crate::process::{Executable, Exit, Limits, StartError};

/// The commands that may start Python 3, in the order in which they are tried. The installer for
/// Windows adds only the `py` launcher to the PATH.
const PYTHON_COMMANDS: &[&[&str]] =
    if cfg!(windows) { &[&["python"], &["py", "-3"], &["python3"]] } else { &[&["python3"]] };

const SCRIPTS: [(&str, &str); 5] = [
    ("mazescope_prepare.py", include_str!("../../../assets/tracing/mazescope_prepare.py")),
    ("mazescope_start.py", include_str!("../../../assets/tracing/mazescope_start.py")),
    ("mazescope_run.py", include_str!("../../../assets/tracing/mazescope_run.py")),
    ("mazescope_log.py", include_str!("../../../assets/tracing/mazescope_log.py")),
    ("mazescope_variables.py", include_str!("../../../assets/tracing/mazescope_variables.py")),
];

const VARIABLES: [(&str, &str); 4] = [
    ("PYTHONIOENCODING", "utf-8"),
    // A set then gives its entries in the same order in every run.
    ("PYTHONHASHSEED", "0"),
    // A plot then opens no window, which would wait to be closed.
    ("MPLBACKEND", "Agg"),
    // The scripts are then compiled only once.
    ("PYTHONDONTWRITEBYTECODE", ""),
];

/// The first of [`PYTHON_COMMANDS`] that runs; or else the first, whose error will say what is missing.
pub(super) fn find_python(progress: &dyn Progress) -> Executable {
    let command = |words: &[&str]| Executable::new(words[0]).with_arguments(&words[1..]);
    if PYTHON_COMMANDS.len() > 1 {
        for words in PYTHON_COMMANDS {
            // With no Python installed, Windows has a python.exe that only points to its store.
            let limits = Limits { time: Duration::from_secs(20), output_bytes: 1 << 16 };
            let finished =
                command(words).with_arguments(["--version"]).run("", None, limits, progress);
            if finished.is_ok_and(|finished| finished.exit == Exit::Code(0)) {
                return command(words);
            }
        }
    }
    command(PYTHON_COMMANDS[0])
}

pub(super) fn build(
    code: &SourceCode,
    function: Option<&str>,
    out: &Path,
    progress: &dyn Progress,
) -> Result<Executable, StartError> {
    let name = Path::new(&code.name);
    for (file, text) in SCRIPTS.into_iter().chain([("program.txt", &*code.text)]) {
        fs::write(out.join(file), text).map_err(|error: io::Error| cannot_start(name, &error))?;
    }
    let prepare = find_python(progress)
        .with_arguments([&out.join(SCRIPTS[0].0), out, name])
        .with_arguments(function);
    let python = compile(&prepare, name, progress)?;
    let shown_path = code.path.clone().unwrap_or_else(|| out.join(name));
    let mut executable =
        Executable::new(python.trim_end()).with_arguments([out.join(SCRIPTS[1].0), shown_path]);
    executable.variables.extend(VARIABLES.map(|(name, value)| (name, value.to_owned())));
    Ok(executable)
}
