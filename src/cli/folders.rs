//! The files that arguments name, directly or as a folder.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::report::{print_note, printable, progress_bar};
use super::table::text_of;
use crate::process::{is_source_file, map_in_parallel};
use crate::translation::{count, tr};

/// The names and extensions of other files that a folder of mazes often holds.
const DOCUMENTS: [&str; 6] = ["readme", "license", "licence", "copying", "makefile", "changelog"];
const OTHER_EXTENSIONS: [&str; 8] = ["md", "html", "pdf", "zip", "toml", "sh", "h", "pyc"];

pub(super) struct NamedFile {
    pub path: PathBuf,
    /// A folder may hold other things too, so such a file that cannot be used is only skipped.
    pub is_from_folder: bool,
}

/// A folder's files come in the order of their names, its subfolders included and hidden ones left out.
pub(super) fn expand(arguments: &[PathBuf]) -> Result<Vec<NamedFile>, String> {
    let mut files = Vec::new();
    for path in arguments {
        if path.is_dir() {
            add_folder(path, &mut files)
                .map_err(|error| tr!("{file}: {error}", file = path.display(), error))?;
        } else {
            files.push(NamedFile { path: path.clone(), is_from_folder: false });
        }
    }
    Ok(files)
}

/// Does `work` on each maze file, on all cores and with a progress bar, and returns the results with
/// their `file`. A file that fails has its `error`, and false in the field `success`; if all fail, so does this.
pub(super) fn run_on_each(
    arguments: &[PathBuf],
    success: &str,
    work: impl Fn(&Path) -> Result<Value, String> + Sync,
) -> Result<Vec<Value>, String> {
    let files = maze_files(arguments)?;
    let bar = progress_bar(files.len());
    let results = map_in_parallel(&files, |file| {
        let mut result = work(file).unwrap_or_else(|error| json!({success: false, "error": error}));
        result["file"] = file.display().to_string().into();
        bar.inc(1);
        result
    });
    if results.iter().all(|result| result["error"].is_string()) {
        return Err(text_of(&results[0]["error"]));
    }
    Ok(results)
}

/// States each assumption of these results once, with the number of mazes that needed it.
pub(super) fn print_assumptions(results: &[Value]) {
    let mut mazes_of: BTreeMap<String, usize> = BTreeMap::new();
    for result in results {
        for assumption in result["assumptions"].as_array().into_iter().flatten() {
            *mazes_of.entry(text_of(assumption)).or_default() += 1;
        }
    }
    for (assumption, mazes) in mazes_of {
        let sentence =
            count!(mazes, "In {n} maze: {assumption}", "In {n} mazes: {assumption}", assumption);
        print_note(printable(&sentence));
    }
}

/// As [`expand`], without the documents and programs that a folder of mazes also holds.
fn maze_files(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let (mut mazes, mut others) = (Vec::new(), Vec::new());
    for file in expand(arguments)? {
        let is_other = file.is_from_folder && is_document_or_code(&file.path);
        if is_other { &mut others } else { &mut mazes }.push(file.path);
    }
    if let Some(first) = others.first() {
        let sentence = count!(
            others.len(),
            "Skipped {n} document or source file: {file}.",
            "Skipped {n} documents or source files, such as {file}.",
            file = first.display(),
        );
        print_note(printable(&sentence));
    }
    if mazes.is_empty() {
        Err(tr("there is no maze file in that folder").to_owned())
    } else {
        Ok(mazes)
    }
}

fn is_document_or_code(path: &Path) -> bool {
    let is_among = |part: Option<&OsStr>, names: &[&str]| {
        part.is_some_and(|part| names.iter().any(|name| part.eq_ignore_ascii_case(name)))
    };
    is_source_file(path)
        || is_among(path.file_stem(), &DOCUMENTS)
        || is_among(path.extension(), &OTHER_EXTENSIONS)
}

fn add_folder(folder: &Path, files: &mut Vec<NamedFile>) -> std::io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        // A link to a folder is not followed, since it could form a loop.
        if entry.file_type()?.is_dir() {
            add_folder(&entry.path(), files)?;
        } else if entry.path().is_file() {
            files.push(NamedFile { path: entry.path(), is_from_folder: true });
        }
    }
    Ok(())
}
