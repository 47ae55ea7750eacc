//! Builds a C or C++ file, with the files that implement its own headers.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::{binary_in, compile};
use crate::platform::Progress;
use crate::process::{Executable, StartError};

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    compiler: &'static str,
    /// Each standard refuses some programs that another accepts, so they are tried in turn.
    standards: &'static [&'static str],
    endings: &'static [&'static str],
}

impl Dialect {
    pub(super) const C: Self =
        Self { compiler: "gcc", standards: &["-std=gnu11", "-std=gnu2x"], endings: &["c"] };
    /// C++20 refuses `cin >> (row + 1)`. C++17 makes a global named `size` or `data` ambiguous, and
    /// C++14 removed `gets`.
    pub(super) const CPP: Self = Self {
        compiler: "g++",
        standards: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++11"],
        endings: &["cpp", "cc", "c"],
    };
}

/// What a copy of a source file needs besides itself.
#[derive(Default)]
pub(super) struct Additions {
    /// The file that it is a copy of.
    pub original: Option<PathBuf>,
    pub arguments: Vec<OsString>,
}

pub(super) fn build(
    source: &Path,
    dialect: Dialect,
    additions: &Additions,
    out: &Path,
    progress: &dyn Progress,
) -> Result<Executable, StartError> {
    let original = additions.original.as_deref().unwrap_or(source);
    let (binary, mut all_sources) = (binary_in(out), sources_needed_by(original, dialect));
    source.clone_into(&mut all_sources[0]);
    // A file beside a header may be a program of its own, so the source is also tried alone.
    let mut source_lists = vec![&all_sources[..], &all_sources[..1]];
    source_lists.dedup();
    let mut failures = Vec::new();
    for standard in dialect.standards {
        for &sources in &source_lists {
            let compiler = Executable::new(dialect.compiler)
                .with_arguments(sources)
                .with_arguments([Path::new("-o"), &binary])
                .with_arguments([Path::new("-iquote"), &original.with_file_name(".")])
                .with_arguments([standard, "-O1"])
                .with_arguments(&additions.arguments)
                .with_arguments(["-lm"]);
            match compile(&compiler, source, progress) {
                Ok(_) => return Ok(Executable::new(binary)),
                Err(StartError::DoesNotCompile(name, errors)) if sources == all_sources => {
                    failures.push((name, errors))
                }
                Err(StartError::DoesNotCompile(..)) => {}
                Err(error) => return Err(error),
            }
        }
    }
    // The standard that finds the fewest errors is the one that the program was written for.
    failures.sort_by_key(|(_, errors)| errors.matches("error").count());
    let (name, errors) = failures.swap_remove(0);
    Err(StartError::DoesNotCompile(name, errors))
}

/// `source`, and then each file such as `API.cpp` for which one of them has `#include "API.h"`.
fn sources_needed_by(source: &Path, dialect: Dialect) -> Vec<PathBuf> {
    let (mut sources, mut next) = (vec![source.to_owned()], 0);
    while let Some(file) = sources.get(next).cloned() {
        let bytes = fs::read(&file).unwrap_or_default();
        for header in String::from_utf8_lossy(&bytes).lines().filter_map(included_header) {
            let header = file.with_file_name(header);
            let mut candidates = dialect.endings.iter().map(|ending| header.with_extension(ending));
            if let Some(found) = candidates.find(|candidate| candidate.is_file())
                && let Ok(real_path) = found.canonicalize()
                && !sources
                    .iter()
                    .any(|known| known.canonicalize().is_ok_and(|known| known == real_path))
            {
                sources.push(found);
            }
        }
        next += 1;
    }
    sources
}

/// The header that a line includes in quotes.
fn included_header(line: &str) -> Option<&str> {
    let directive = line.trim_start_matches(['\u{feff}', ' ', '\t']).strip_prefix('#')?;
    let quoted = directive.trim_start().strip_prefix("include")?.trim_start().strip_prefix('"')?;
    let name = quoted.split('"').next()?;
    let ending = Path::new(name).extension()?;
    ["h", "hpp", "hh"].iter().any(|header| ending == *header).then_some(name)
}
