//! Builds a Java file, whatever it is called and wherever its package says that it should be.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use cafebabe::attributes::AttributeData;
use cafebabe::{ClassFile, ParseOptions};

use super::compiler::{cannot_start, compile};
use crate::code::SourceCode;
use crate::format::{has_extension, name_of};
use crate::platform::Progress;
use crate::process::{Executable, StartError};
use crate::translation::tr;

/// A stack for deep recursion, the settings with which Java starts soonest, and output in UTF-8.
const JAVA_OPTIONS: [&str; 5] = [
    "-Xss256m",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

/// `helpers` are the names and the texts of further classes, which are put into its package.
/// `call` is a class and its method, for the last of those to call in place of a main method.
pub(super) fn build(
    code: &SourceCode,
    helpers: &[(&str, &str)],
    call: Option<(&str, &str)>,
    out: &Path,
    progress: &dyn Progress,
) -> Result<Executable, StartError> {
    let failed = |error: io::Error| cannot_start(Path::new(&code.name), &error);
    let (file, source_path) = arrange_sources(code, &out.join("sources")).map_err(failed)?;
    let source_path = env::join_paths(source_path).map_err(io::Error::other).map_err(failed)?;
    let package = declared_name(&code.text, "package ");
    let mut files = vec![file.clone()];
    for (name, text) in helpers {
        let first_line = package.map_or(String::new(), |package| format!("package {package};"));
        files.push(file.with_file_name(name));
        fs::write(file.with_file_name(name), first_line + text).map_err(failed)?;
    }
    let classes = out.join("classes");
    fs::create_dir(&classes).map_err(failed)?;
    let javac = Executable::new("javac")
        .with_arguments(["-encoding", code.encoding.output_encoding().name(), "-sourcepath"])
        .with_arguments([source_path])
        .with_arguments([Path::new("-d"), &classes])
        .with_arguments(files);
    compile(&javac, Path::new(&code.name), progress)?;
    let full_name = |class| package.into_iter().chain([class]).collect::<Vec<_>>().join(".");
    let words = match (call, helpers.last()) {
        (Some((class, method)), Some((caller, _))) => {
            vec![full_name(caller.trim_end_matches(".java")), full_name(class), method.to_owned()]
        }
        _ => vec![main_class(&classes, &file).map_err(failed)?],
    };
    let java = Executable::new("java").with_arguments(JAVA_OPTIONS);
    Ok(java.with_arguments([OsStr::new("-cp"), classes.as_os_str()]).with_arguments(words))
}

/// Returns the file to compile, and the folders in which the compiler finds other classes.
///
/// Java wants a public class in a file of its name, in folders named for its package. So the code is
/// written into `copies`, and with it the files beside it unless those are in such folders already.
fn arrange_sources(code: &SourceCode, copies: &Path) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let text = &code.text;
    let package: PathBuf = declared_name(text, "package ").unwrap_or("").split('.').collect();
    let copy_folder = copies.join(&package);
    fs::create_dir_all(&copy_folder)?;
    let mut source_path = vec![copies.to_owned()];
    match code.path.as_ref().map(|path| path.with_file_name("")) {
        Some(folder) if folder.ends_with(&package) => {
            source_path.extend(folder.ancestors().nth(package.iter().count()).map(Path::to_owned))
        }
        Some(folder) => {
            for entry in fs::read_dir(&folder)? {
                let sibling = entry?.path();
                if has_extension(&sibling, "java") && sibling.is_file() {
                    fs::write(copy_folder.join(name_of(&sibling)), fs::read(&sibling)?)?;
                }
            }
        }
        None => {}
    }
    let class = declared_name(text, "public class ").or(declared_name(text, "public final class "));
    let file = copy_folder.join(class.unwrap_or(&code.name)).with_extension("java");
    fs::write(&file, code.encoding.encode(text).0)?;
    Ok((file, source_path))
}

/// The name after `keywords`, in the first statement that begins with them and is not indented.
fn declared_name<'a>(text: &'a str, keywords: &str) -> Option<&'a str> {
    let mut statements = text.lines().flat_map(|line| line.split_inclusive("; "));
    let rest = statements.find_map(|statement| statement.strip_prefix(keywords))?;
    rest.trim_start().split(|one: char| !one.is_alphanumeric() && one != '_' && one != '.').next()
}

/// The full name of a compiled class with a `main` method. Of several, it prefers one that `source`
/// declares, and then the one that `source` is named for.
fn main_class(classes: &Path, source: &Path) -> io::Result<String> {
    let (mut folders, mut candidates) = (vec![classes.to_owned()], Vec::new());
    let mut options = ParseOptions::default();
    options.parse_bytecode(false);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let bytes = fs::read(&path)?;
            let class =
                cafebabe::parse_class_with_options(&bytes, &options).map_err(io::Error::other)?;
            if class.methods.iter().any(|method| method.name == "main") {
                let is_from_another_file = !is_declared_in(&class, &name_of(source));
                let has_another_name = path.file_stem() != source.file_stem();
                candidates.push((
                    is_from_another_file,
                    has_another_name,
                    class.this_class.replace('/', "."),
                ));
            }
        }
    }
    let best = candidates.into_iter().min().ok_or(io::Error::other(tr("it has no main method")))?;
    Ok(best.2)
}

fn is_declared_in(class: &ClassFile, file_name: &str) -> bool {
    class.attributes.iter().any(
        |attribute| matches!(&attribute.data, AttributeData::SourceFile(name) if name == file_name),
    )
}
