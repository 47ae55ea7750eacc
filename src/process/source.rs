//! Builds a source file with its language's usual compiler, or finds its interpreter.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::{Executable, Exit, Limits, StartError, TemporaryFolder, Wanted};
use crate::format::name_of;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_mins(2), output_bytes: 1 << 20 };
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// A stack for deep recursion, and the settings with which Java starts soonest.
const JAVA_OPTIONS: [&str; 3] = ["-Xss256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
/// How a class file describes a method that takes `String[]` and returns nothing, as `main` does.
const MAIN_DESCRIPTOR: &[u8] = b"([Ljava/lang/String;)V";

enum Language {
    Interpreted(&'static str),
    /// A compiler with its options, which is then given the source and `-o` with a path.
    Compiled(&'static str, &'static [&'static str]),
    Java,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Self::Interpreted(PYTHON),
            "js" | "mjs" => Self::Interpreted("node"),
            "c" => Self::Compiled("gcc", &["-O1", "-lm"]),
            "cpp" | "cc" => Self::Compiled("g++", &["-O1", "-std=gnu++2a"]),
            "rs" => {
                Self::Compiled("rustc", &["-Copt-level=1", "--edition=2021", "--crate-name=solver"])
            }
            "java" => Self::Java,
            _ => return None,
        })
    }
}

pub(crate) fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// The result runs in the source's folder.
pub(super) fn build(path: &Path, wanted: Wanted) -> Result<Executable, StartError> {
    let failed = |error: io::Error| {
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let cause = if is_missing { "there is no such file".to_owned() } else { error.to_string() };
        StartError::CannotStart(path.display().to_string(), cause)
    };
    let source = fs::File::open(path).and(std::path::absolute(path)).map_err(failed)?;
    let folder = TemporaryFolder::new().map_err(failed)?;
    let out = folder.path();
    let mut executable = match Language::of(path) {
        None => Executable::new(&source),
        Some(Language::Interpreted(interpreter)) => with_arguments(interpreter, [&source]),
        Some(Language::Compiled(compiler, options)) => {
            let binary = out.join("solver").with_extension(env::consts::EXE_EXTENSION);
            let mut compiler = with_arguments(compiler, [&source, Path::new("-o"), &binary]);
            compiler.arguments.extend(options.iter().map(OsString::from));
            compile(&compiler, path, wanted)?;
            Executable::new(binary)
        }
        Some(Language::Java) => {
            let (named, siblings) =
                (java_file(&source, out).map_err(failed)?, source.with_file_name(""));
            let mut compiler = with_arguments("javac", ["-encoding", "UTF-8", "-sourcepath"]);
            compiler
                .arguments
                .extend([&siblings, Path::new("-d"), out, &named].map(OsString::from));
            compile(&compiler, path, wanted)?;
            let class = main_class(out, &named).map_err(failed)?;
            let mut java = with_arguments("java", JAVA_OPTIONS);
            java.arguments.extend(["-cp".into(), out.into(), class.into()]);
            java
        }
    };
    executable.working_folder = source.parent().map(Path::to_owned);
    executable.build_folder = Some(folder);
    Ok(executable)
}

fn with_arguments<T: AsRef<OsStr>>(
    program: &str,
    words: impl IntoIterator<Item = T>,
) -> Executable {
    let arguments = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
    Executable { arguments, ..Executable::new(program) }
}

pub(super) fn compile(
    compiler: &Executable,
    source: &Path,
    wanted: Wanted,
) -> Result<(), StartError> {
    let finished = compiler.run("", None, COMPILER_LIMITS, wanted)?;
    if finished.exit == Exit::Code(0) {
        return Ok(());
    }
    let mut errors = finished.stdout + &finished.stderr;
    if !matches!(finished.exit, Exit::Code(_)) {
        errors = format!("{errors}\nThe compiler {}.", finished.exit);
    }
    Err(StartError::DoesNotCompile(name_of(source), errors))
}

/// Java wants a public class in a file of its name. If `source` has another, this copies it to `out`.
fn java_file(source: &Path, out: &Path) -> io::Result<PathBuf> {
    let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
    let mut classes = text.lines().filter_map(|line| {
        let rest =
            line.strip_prefix("public class ").or(line.strip_prefix("public final class "))?;
        rest.trim_start().split(|one: char| !one.is_alphanumeric() && one != '_').next()
    });
    match classes.next() {
        Some(class) if source.file_stem() != Some(class.as_ref()) => {
            let copy = out.join(class).with_extension("java");
            fs::copy(source, &copy).and(Ok(copy))
        }
        _ => Ok(source.to_owned()),
    }
}

/// The full name of a compiled class with a `main` method; of several, the one that `source` is named for.
fn main_class(out: &Path, source: &Path) -> io::Result<String> {
    let (mut folders, mut classes) = (vec![out.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if fs::read(&path)?
                .windows(MAIN_DESCRIPTOR.len())
                .any(|bytes| bytes == MAIN_DESCRIPTOR)
            {
                classes.push(path.with_extension(""));
            }
        }
    }
    classes.sort_by_key(|class| (class.file_name() != source.file_stem(), class.clone()));
    let class = classes.first().ok_or(io::Error::other("it has no main method"))?;
    let parts = class.iter().skip(out.iter().count()).map(OsStr::to_string_lossy);
    Ok(parts.collect::<Vec<_>>().join("."))
}
