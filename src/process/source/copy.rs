//! Builds a copy of a user's program, with the helpers in `assets/tracing` that it calls.

use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use super::c_family::{self, Additions, Dialect};
use super::compiler::cannot_start;
use super::{java, python};
use crate::code::{CodeCopy, Language, SourceCode};
use crate::platform::Progress;
use crate::process::{Executable, StartError, TemporaryFolder};

const C_SOURCE: (&str, &str) = ("mazescope.c", include_str!("../../../assets/tracing/mazescope.c"));
/// Each needs those before it.
const HEADERS: [(&str, &str); 3] = [
    ("mazescope.h", include_str!("../../../assets/tracing/mazescope.h")),
    ("mazescope_containers.hpp", include_str!("../../../assets/tracing/mazescope_containers.hpp")),
    ("mazescope_caller.hpp", include_str!("../../../assets/tracing/mazescope_caller.hpp")),
];
/// With the compilers of many courses, other headers bring these in. They are added if ours asks for one.
const IMPLIED_HEADERS: [&str; 4] = ["limits.h", "stdio.h", "stdlib.h", "string.h"];
const JAVA_CLASSES: [(&str, &str); 2] = [
    ("Mazescope.java", include_str!("../../../assets/tracing/Mazescope.java")),
    ("MazescopeCaller.java", include_str!("../../../assets/tracing/MazescopeCaller.java")),
];

/// The result runs in the folder of the original, or else in its own.
pub(in crate::process) fn build_copy(
    original: &SourceCode,
    copy: &CodeCopy,
    progress: &dyn Progress,
) -> Result<Executable, StartError> {
    let folder = TemporaryFolder::new().map_err(|error| failure(original, &error))?;
    let (out, function) = (folder.path(), copy.function.as_deref());
    let code = SourceCode { text: copy.text.as_str().into(), ..original.clone() };
    let is_changed = code.text != original.text;
    let built = match code.language {
        Language::Python => python::build(&code, function, out, progress),
        Language::Java => {
            let helpers =
                &JAVA_CLASSES[..usize::from(is_changed) + usize::from(function.is_some())];
            java::build(
                &code,
                helpers,
                function.and_then(|name| name.split_once('.')),
                out,
                progress,
            )
        }
        Language::C | Language::Cpp => {
            let headers = match (code.language, function) {
                _ if !is_changed => 0,
                (Language::Cpp, Some(_)) => 3,
                _ => 1 + usize::from(copy.logs_containers),
            };
            build_c_family(&code, &HEADERS[..headers], out, progress)
        }
    };
    let mut executable = built.map_err(|error| without_folder(error, out))?;
    let beside_original = original.path.as_deref().and_then(Path::parent);
    executable.working_folder = Some(beside_original.unwrap_or(out).to_owned());
    executable.build_folder = Some(folder);
    Ok(executable)
}

fn build_c_family(
    code: &SourceCode,
    headers: &[(&str, &str)],
    out: &Path,
    progress: &dyn Progress,
) -> Result<Executable, StartError> {
    let write = |name: &Path, bytes: &[u8]| {
        fs::write(out.join(name), bytes).map_err(|error| failure(code, &error))?;
        Ok::<_, StartError>(out.join(name).into_os_string())
    };
    let mut additions = Additions { original: code.path.clone(), arguments: Vec::new() };
    for (name, text) in headers {
        additions.arguments.extend(["-include".into(), write(name.as_ref(), text.as_bytes())?]);
    }
    if !headers.is_empty() {
        additions.arguments.push(write(C_SOURCE.0.as_ref(), C_SOURCE.1.as_bytes())?);
        additions.arguments.extend(["-w", "-Wno-narrowing", "-fpermissive"].map(Into::into));
    }
    // Some programs leave out the `return` of a function that gives no value. Optimised, they crash.
    additions.arguments.push("-O0".into());
    let source = write(code.name.as_ref(), &code.to_bytes())?;
    let dialect = if code.language == Language::C { Dialect::C } else { Dialect::CPP };
    let built = c_family::build(source.as_ref(), dialect, &additions, out, progress);
    if matches!(&built, Err(StartError::DoesNotCompile(_, errors)) if errors.contains("#include <"))
    {
        for header in IMPLIED_HEADERS {
            additions.arguments.extend(["-include".into(), header.into()]);
        }
        return c_family::build(source.as_ref(), dialect, &additions, out, progress).or(built);
    }
    built
}

fn failure(code: &SourceCode, error: &io::Error) -> StartError {
    cannot_start(Path::new(&code.name), error)
}

/// A compiler's errors name the copy, whose folder means nothing to the user.
fn without_folder(error: StartError, folder: &Path) -> StartError {
    let StartError::DoesNotCompile(name, errors) = error else { return error };
    let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
    let errors =
        errors.replace(&format!("{prefix}sources{MAIN_SEPARATOR}"), "").replace(&prefix, "");
    StartError::DoesNotCompile(name, errors)
}
