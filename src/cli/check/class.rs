//! `mazescope check --each`: a class's source files, as a table, CSV or JSON.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use serde_json::{Value, json};

use super::text::printable;
use super::{Arguments, MazeSource, NamedReport, check, explain, json};
use crate::cli::report::remark;
use crate::cli::{Failure, Status, folders};
use crate::format::{IntoIoError, write_atomically};
use crate::judge::{CheckSetup, Checker};
use crate::process::{CORES, Program, StartError, in_parallel, is_source_file};
use crate::scene::words::count;

/// The columns of the CSV, which are fields of the JSON.
const COLUMNS: [&str; 8] =
    ["file", "passed", "verdict", "step", "runs", "judged_steps", "message", "hint"];
/// The verdict on a file that cannot be built, started or read.
const ERROR: &str = "error";

pub(super) fn run(
    arguments: &Arguments,
    setup: &CheckSetup,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let mazes = MazeSource::new(arguments, setup)?;
    let mut files = folders::expand(&arguments.each)?;
    files.retain(|file| !file.is_from_folder || is_source_file(&file.path));
    let files: Vec<PathBuf> = files.into_iter().map(|file| file.path).collect();
    if files.is_empty() {
        return Err("there is no source file to check".into());
    }
    remark(format_args!(
        "Running {}. Each can do whatever you can on this computer.",
        count(files.len(), "program")
    ));
    let mut results = Vec::new();
    for (file, checker) in files.iter().zip(build_all(&files, setup)) {
        let name = file.display().to_string();
        let checked =
            checker.map_err(Into::into).and_then(|checker| check(&checker, name.clone(), &mazes));
        let mut fields = checked.as_ref().map_or_else(
            |error| json!({"passed": false, "verdict": ERROR, "message": explain(&name, error), "hint": null}),
            |checked: &NamedReport| json::fields(checked),
        );
        fields["file"] = name.into();
        results.push(fields);
    }
    let have_all_passed = results.iter().all(|result| result["passed"] == true);
    if let Some(path) = &arguments.output {
        write_atomically(path, |out| write_csv(out, &results))?;
    }
    if arguments.json {
        writeln!(
            out,
            "{}",
            json!({"passed": have_all_passed, "seed": mazes.seed(), "results": results})
        )?;
    } else if arguments.csv {
        write_csv(out, &results)?;
    } else {
        write_table(out, &results)?;
    }
    Ok(Status::found(have_all_passed))
}

/// Compiling takes one core, so the files are built side by side.
fn build_all(files: &[PathBuf], setup: &CheckSetup) -> Vec<Result<Checker, StartError>> {
    let waiting = Mutex::new(files.iter().enumerate());
    let next = || waiting.lock().ok()?.next();
    let built = in_parallel(*CORES, || {
        let build = |(at, file): (usize, &PathBuf)| {
            (at, Checker::new(&Program::of_file(file), setup.clone(), &|| true))
        };
        std::iter::from_fn(next).map(build).collect::<Vec<_>>()
    });
    let mut built: Vec<_> = built.into_iter().flatten().collect();
    built.sort_by_key(|(at, _)| *at);
    built.into_iter().map(|(_, checker)| checker).collect()
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        other => other.to_string(),
    }
}

fn write_csv(out: &mut dyn Write, results: &[Value]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(COLUMNS).map_err(IntoIoError::into_io_error)?;
    for result in results {
        let cells = COLUMNS.map(|column| {
            let text = text_of(&result[column]);
            // A spreadsheet would take such a cell for a formula.
            if text.trim_start().starts_with(['=', '+', '-', '@']) {
                format!("'{text}")
            } else {
                text
            }
        });
        table.write_record(cells).map_err(IntoIoError::into_io_error)?;
    }
    table.flush()
}

fn write_table(out: &mut dyn Write, results: &[Value]) -> io::Result<()> {
    let wide =
        results.iter().map(|result| text_of(&result["file"]).chars().count()).fold(4, usize::max);
    writeln!(out, "{:wide$}  {:12}  {:>5}  Notes", "File", "Verdict", "Mazes")?;
    for result in results {
        let [file, verdict, runs] =
            ["file", "verdict", "runs"].map(|column| text_of(&result[column]));
        let verdict = if verdict.is_empty() { "passed" } else { &verdict };
        let notes = [&result["hint"], &result["message"], &result["warnings"][0]];
        let note = notes.into_iter().find(|note| !note.is_null()).map_or(String::new(), text_of);
        let line =
            format!("{file:wide$}  {verdict:12}  {runs:>5}  {}", note.lines().next().unwrap_or(""));
        writeln!(out, "{}", line.trim_end_matches([' ', ':']))?;
    }
    let passed = results.iter().filter(|result| result["passed"] == true).count();
    writeln!(out, "\n{passed} of {} passed.", results.len())
}
