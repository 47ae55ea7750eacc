//! Builds a source file with its language's standard compiler, or finds its interpreter.

mod c_family;
mod compiler;
mod copy;
mod java;
mod python;

use std::path::Path;
use std::{fs, io};

use c_family::{Additions, Dialect};
pub(super) use compiler::compile;
use compiler::{binary_in, cannot_start};
pub(super) use copy::build_copy;
use python::find_python;

use super::{Executable, StartError, TemporaryFolder};
use crate::code::{Language, SourceCode};
use crate::format::has_extension;
use crate::platform::Progress;

pub(crate) fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_some() || ["js", "mjs", "rs"].iter().any(|one| has_extension(path, one))
}

/// Builds a source file as it is. The result runs in the source's folder.
pub(super) fn build(path: &Path, progress: &dyn Progress) -> Result<Executable, StartError> {
    let failed = |error: io::Error| cannot_start(path, &error);
    let source = fs::File::open(path).and(std::path::absolute(path)).map_err(failed)?;
    let folder = TemporaryFolder::new().map_err(failed)?;
    let (out, nothing) = (folder.path(), &Additions::default());
    let mut executable = match Language::of(path) {
        Some(Language::Python) => find_python(progress).with_arguments([&source]),
        Some(Language::C) => c_family::build(&source, Dialect::C, nothing, out, progress)?,
        Some(Language::Cpp) => c_family::build(&source, Dialect::CPP, nothing, out, progress)?,
        Some(Language::Java) => java::build(&read_source(path)?, &[], None, out, progress)?,
        None if has_extension(path, "rs") => {
            let binary = binary_in(out);
            let rustc = Executable::new("rustc")
                .with_arguments([&source, Path::new("-o"), &binary])
                .with_arguments(["-Copt-level=1", "--edition=2021", "--crate-name=solver"]);
            compile(&rustc, &source, progress)?;
            Executable::new(binary)
        }
        None => Executable::new("node").with_arguments([&source]),
    };
    executable.working_folder = source.parent().map(Path::to_owned);
    executable.build_folder = Some(folder);
    Ok(executable)
}

pub(crate) fn read_source(path: &Path) -> Result<SourceCode, StartError> {
    SourceCode::read(path).map_err(|error| cannot_start(path, &error))
}
