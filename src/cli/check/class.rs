//! `mazescope check --each`: a class's source files as a grade book, in a table, CSV or JSON.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::programs::{explain, named_bar, right_program};
use super::{Arguments, MazeSource, NamedReport, json};
use crate::cli::report::{print_note, printable};
use crate::cli::table::{write_csv, write_results};
use crate::cli::{Failure, Status, folders};
use crate::export::Feedback;
use crate::format::{name_of, write_atomically};
use crate::judge::{
    Category, CheckError, CheckSetup, Checker, LengthUnit, Outcome, Scores, UserProgram,
    line_in_errors,
};
use crate::platform::{Progress, Unwatched};
use crate::process::{Program, StartError, is_source_file, map_in_parallel};
use crate::translation::{Message, count, msg_in, tr, tr_in};

/// The columns of the CSV, which are fields of the JSON.
const COLUMNS: [&str; 15] = [
    "file",
    "passed",
    "verdict",
    "step",
    "runs",
    "judged_steps",
    "message",
    "hint",
    "judged_answers",
    "line",
    "score",
    "small",
    "no_path",
    "edges",
    "large",
];
/// The verdict on a file that cannot be built or started.
const ERROR: Message = msg_in("verdict", "error");

/// One student's file, and how it did.
struct Row {
    file: PathBuf,
    program: Option<UserProgram>,
    /// A program that the judge cannot tell about has no scores.
    result: Result<(NamedReport, Option<Scores>), CheckError>,
}

pub(super) fn run(
    arguments: &Arguments,
    setup: &CheckSetup,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let mazes = MazeSource::new(arguments, setup)?;
    let files = class_files(arguments)?;
    print_note(count(
        files.len(),
        "Running {n} program. It can do whatever you can on this computer.",
        "Running {n} programs. Each can do whatever you can on this computer.",
    ));
    let right_program = right_program(arguments, setup, &mazes)?;
    let bar = named_bar(tr_in("compiling", "Building"));
    bar.set_length(files.len() as u64);
    // Compiling takes one core, so the files are built side by side.
    let mut built = map_in_parallel(&files, |file| {
        if !is_source_file(file) && !arguments.each.contains(file) {
            let cause = tr("it is not a source file: .py, .c, .cpp, .java, .js or .rs");
            return (None, Err(CheckError::Unfit(cause.to_owned())));
        }
        let program = UserProgram::of(Program::of_file(file)).map_err(CheckError::from);
        let checker = program
            .clone()
            .and_then(|program| Checker::new(&program, setup.clone(), mazes.rules(), &Unwatched));
        bar.inc(1);
        (program.ok(), checker)
    });
    drop(bar);
    let mut class: Vec<&mut Checker> =
        built.iter_mut().filter_map(|(_, checker)| checker.as_mut().ok()).collect();
    for checker in &mut class {
        checker.right_program.clone_from(&right_program);
    }
    match Checker::agree_on_conventions(&mut class, mazes.rules(), &Unwatched) {
        Some(LengthUnit::Moves) => print_note(tr(
            "A length must count moves, as in most of the class. --count changes that.",
        )),
        Some(LengthUnit::Cells) => print_note(tr(
            "A length must count cells, as in most of the class. --count changes that.",
        )),
        None => {}
    }

    let (mut rows, total) = (Vec::new(), files.len());
    for (file, (program, checker)) in files.into_iter().zip(built) {
        let label = tr!("{n} of {total}: {file}", n = rows.len() + 1, total, file = file.display());
        let bar = named_bar(&label);
        if bar.is_hidden() {
            print_note(printable(&label));
        }
        let result = checker.and_then(|checker| grade(&checker, &file, &mazes, &bar));
        rows.push(Row { file, program, result });
    }
    write_book(arguments, setup, &mazes, rows, out)
}

/// Every file gets a row, so that none is overlooked. Those that the command line names besides get none.
fn class_files(arguments: &Arguments) -> Result<Vec<PathBuf>, Failure> {
    let others = [&arguments.sample, &arguments.against, &arguments.output];
    let is_other = |file: &Path| {
        others
            .iter()
            .copied()
            .flatten()
            .any(|other| same_file::is_same_file(other, file).unwrap_or(false))
    };
    let mut files = folders::expand(&arguments.each)?;
    files.retain(|file| !file.is_from_folder || !is_other(&file.path));
    if !files.iter().any(|file| !file.is_from_folder || is_source_file(&file.path)) {
        return Err(tr("there is no source file to check").into());
    }
    Ok(files.into_iter().map(|file| file.path).collect())
}

fn grade(
    checker: &Checker,
    file: &Path,
    mazes: &MazeSource,
    progress: &dyn Progress,
) -> Result<(NamedReport, Option<Scores>), CheckError> {
    let checked = mazes.check(checker, file.display().to_string(), progress)?;
    let scores = match checked.report.outcome {
        Outcome::Right => Some(checker.full_scores(&mazes.mazes_for(checker)?)?),
        Outcome::Wrong(_) => {
            let mut all = mazes.mazes_for(checker)?;
            // The maze that it failed may be none of those, if it has costs.
            if checked.report.tried_costs {
                all.push(checked.report.trial.maze.clone());
            }
            Some(checker.score(&all, progress)?)
        }
        Outcome::CannotTell(_) => None,
    };
    Ok((checked, scores))
}

fn write_book(
    arguments: &Arguments,
    setup: &CheckSetup,
    mazes: &MazeSource,
    rows: Vec<Row>,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let results: Vec<Value> = rows.iter().map(Row::fields).collect();
    let have_all_passed = results.iter().all(|result| result["passed"] == true);
    if let Some(path) = &arguments.output {
        write_atomically(path, |out| write_csv(out, &COLUMNS, &results))?;
    }
    if arguments.json {
        writeln!(
            out,
            "{}",
            json!({"passed": have_all_passed, "seed": mazes.seed(), "results": results})
        )?;
    } else if arguments.csv {
        write_csv(out, &COLUMNS, &results)?;
    } else {
        write_verdicts(out, &rows, results.clone())?;
    }
    if let Some(folder) = &arguments.feedback {
        write_feedback(folder, setup, rows, &results)?;
    }
    Ok(Status::found(have_all_passed))
}

impl Row {
    fn verdict_label(&self) -> &'static str {
        match self.result.as_ref().map(|(checked, _)| &checked.report.outcome) {
            Ok(Outcome::Right) => tr_in("verdict", "passed"),
            Ok(Outcome::Wrong(fault)) => fault.cause.verdict_label().text(),
            Ok(Outcome::CannotTell(_)) => json::CANNOT_TELL.text(),
            Err(_) => ERROR.text(),
        }
    }

    fn fields(&self) -> Value {
        let name = self.file.display().to_string();
        let (mut fields, scores) = match &self.result {
            Ok((checked, scores)) => (json::fields(checked), *scores),
            Err(error) => {
                let errors = if let CheckError::Start(StartError::DoesNotCompile(_, errors)) = error
                {
                    errors
                } else {
                    ""
                };
                let (message, line) = (explain(&name, error), line_in_errors(errors));
                (
                    json!({"passed": false, "verdict": ERROR.english(), "message": message, "hint": null, "line": line}),
                    None,
                )
            }
        };
        fields["file"] = name.into();
        fields["score"] = scores.and_then(|scores| scores.total().percent()).into();
        for category in Category::ALL {
            fields[category.name()] =
                scores.and_then(|scores| scores.of(category).percent()).into();
        }
        fields
    }
}

fn write_verdicts(out: &mut dyn Write, rows: &[Row], mut results: Vec<Value>) -> io::Result<()> {
    for (row, result) in rows.iter().zip(&mut results) {
        let notes = [&result["hint"], &result["message"], &result["warnings"][0]];
        let note = notes.into_iter().find_map(Value::as_str).unwrap_or_default();
        // The line that names the error says more than the one that says that there is one.
        let error = note.lines().skip(1).find(|line| line.to_lowercase().contains("error"));
        result["note"] = error.unwrap_or(note).trim().to_owned().into();
        result["verdict"] = row.verdict_label().into();
    }
    let columns = [
        (tr("File"), "file"),
        (tr("Verdict"), "verdict"),
        (tr_in("column", "Score"), "score"),
        (tr_in("column", "Small"), "small"),
        (tr_in("column", "No path"), "no_path"),
        (tr_in("column", "Edges"), "edges"),
        (tr_in("column", "Large"), "large"),
        (tr_in("column", "Line"), "line"),
        (tr_in("column", "Notes"), "note"),
    ];
    write_results(out, &columns, &results)?;
    let passed = results.iter().filter(|result| result["passed"] == true).count();
    writeln!(out, "\n{}", tr("Scores are percentages of the mazes."))?;
    writeln!(out, "{}", tr!("{passed} of {total} passed.", passed, total = results.len()))
}

fn write_feedback(
    folder: &Path,
    setup: &CheckSetup,
    rows: Vec<Row>,
    results: &[Value],
) -> Result<(), Failure> {
    std::fs::create_dir_all(folder)
        .map_err(|error| tr!("{file}: {error}", file = folder.display(), error))?;
    let mut used_names = HashSet::new();
    for (row, fields) in rows.into_iter().zip(results) {
        let name = name_of(&row.file);
        // Two students' files may have one name, in different folders.
        let mut page = format!("{name}.html");
        for number in 2.. {
            if used_names.insert(page.to_lowercase()) {
                break;
            }
            page = format!("{name}-{number}.html");
        }
        let (report, scores) =
            row.result.map_or((None, None), |(checked, scores)| (Some(checked.report), scores));
        let feedback = Feedback {
            name: &name,
            expected: setup.expected,
            message: fields["message"].as_str().unwrap_or_default(),
            code: if let Some(UserProgram::Code(code)) = &row.program { Some(code) } else { None },
            line: fields["line"].as_u64().map(|line| line as usize),
            report,
            scores,
        };
        write_atomically(&folder.join(page), |out| feedback.write(out))?;
    }
    print_note(tr!("The pages of feedback are in {folder}.", folder = folder.display()));
    Ok(())
}
