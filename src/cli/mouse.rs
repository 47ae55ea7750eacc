//! `mazescope mouse`: runs an mms mouse on many mazes, with no window.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

use super::input::{MOVEMENT, ReadingOptions, hide, seconds};
use super::report::{Summary, indented, json_number, start_failure, tail};
use super::table::{text_of, write_csv, write_results};
use super::{Failure, Status, folders};
use crate::field::Field;
use crate::format::Loaded;
use crate::judge::mms::{Mistake, MmsStats, MouseEnding, MouseLimits, MouseRun, run_mouse};
use crate::platform::Unwatched;
use crate::process::{Executable, Program, lock};
use crate::translation::{
    Message, count, msg, msg_in, number, sentences, tr, tr_in, translate_if_known,
};

/// The CSV has these fields, then the stats, then the last ones.
const FIRST_FIELDS: [&str; 5] = ["file", "reached", "ending", "crashes", "moves_to_goal"];
const LAST_FIELDS: [&str; 6] =
    ["moves", "false_walls", "invalid_commands", "solvable", "note", "error"];
const TABLE: [(Message, &str); 8] = [
    (msg("File"), "file"),
    (msg_in("column", "Goal"), "verdict"),
    (msg_in("column", "Score"), "score"),
    (msg("Moves to goal"), "moves_to_goal"),
    (msg("Best run (half-steps)"), "best_run_distance"),
    (msg_in("column", "Crashes"), "crashes"),
    (msg_in("column", "Ending"), "ending"),
    (msg_in("column", "Notes"), "note"),
];

#[derive(clap::Args)]
#[command(mut_args(hide(MOVEMENT)))]
pub(super) struct Arguments {
    /// Mazes, or folders of them
    #[arg(value_name = "MAZE|FOLDER", required = true)]
    mazes: Vec<PathBuf>,
    /// The mouse's run command, or its .py, .js, .java, .c, .cpp or .rs file
    #[arg(last = true, value_name = "PROGRAM", required = true)]
    program: Vec<OsString>,
    /// Stop it after this many move commands in one maze [default: 20 per cell, and at least 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MouseLimits::MAX_MOVES as i64))]
    move_limit: Option<u32>,
    /// Stop it after this long in one maze [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Use the goal that the file marks. mms always aims at the centre.
    #[arg(long, conflicts_with = "goal")]
    file_goal: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    reading: ReadingOptions,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let program =
        Program::new(&arguments.program).ok_or(tr("give the mouse's command after --"))?;
    let executable = program.build(&Unwatched).map_err(|error| start_failure(&error))?;
    let results = folders::run_on_each(&arguments.mazes, "reached", |file| {
        run_on(file, &executable, arguments)
    })?;
    if !arguments.json {
        folders::print_assumptions(&results);
    }
    let have_all_reached = results.iter().all(|result| result["reached"] == true);
    if arguments.json {
        writeln!(out, "{}", json!({"reached": have_all_reached, "results": results}))?;
    } else if arguments.csv {
        let stats = MmsStats::NAMES.map(field_name);
        let stats = stats.each_ref().map(String::as_str);
        write_csv(out, &[&FIRST_FIELDS[..], &stats, &LAST_FIELDS].concat(), &results)?;
    } else {
        write_text(out, results)?;
    }
    Ok(Status::found(have_all_reached))
}

fn read(arguments: &Arguments, file: &Path) -> Result<Loaded, String> {
    let mut loaded = arguments.reading.read_for_a_mouse(file).map_err(|error| error.to_string())?;
    let size = loaded.maze.size();
    if let Some(cause) = MouseRun::why_unfit(size) {
        return Err(tr!("{file}: {error}", file = file.display(), error = cause));
    }
    if !arguments.file_goal
        && arguments.reading.goal.is_empty()
        && !loaded.maze.has_goal_in_centre()
    {
        let assumption = match loaded.maze.set_goals(size.centre_cells()) {
            Ok(_) => {
                tr("The goal is the centre, as in mms; --file-goal uses the one that is marked.")
            }
            Err(_) => tr("The centre is solid, so the goal is the one that is marked."),
        };
        loaded.assumptions.push(assumption.to_owned());
    }
    Ok(loaded)
}

fn field_name(stat: &str) -> String {
    stat.replace('-', "_")
}

fn run_on(file: &Path, executable: &Executable, arguments: &Arguments) -> Result<Value, String> {
    let loaded = read(arguments, file)?;
    let limits = MouseLimits {
        moves: arguments.move_limit.map(|moves| moves as usize),
        time: arguments.timeout.unwrap_or(MouseLimits::DEFAULT.time),
    };
    let maze = Arc::new(loaded.maze);
    let run = Arc::new(Mutex::new(MouseRun::new(
        Arc::clone(&maze),
        limits.moves_in(maze.size()),
        Vec::new(),
    )));
    run_mouse(executable, &run, limits.time, &Unwatched).map_err(|error| start_failure(&error))?;
    let run = lock(&run);
    let state = run.last_state();
    let mut result = json!(Summary::new(&maze, &loaded.assumptions, ()));
    result["reached"] = state.moves_to_goal.is_some().into();
    result["ending"] = run.ending.map(MouseEnding::name).into();
    result["crashes"] = state.crashes.into();
    result["moves_to_goal"] = state.moves_to_goal.into();
    let scored = run.step(run.scored_step()).state;
    for (name, value) in MmsStats::NAMES.into_iter().zip(scored.stats.values()) {
        result[field_name(name)] = json_number(value);
    }
    result["moves"] = state.moves.into();
    result["false_walls"] = run.count(Mistake::FalseWall).into();
    result["invalid_commands"] = run.count(Mistake::InvalidCommand).into();
    result["solvable"] =
        Field::new(&maze.with_unit_moves()).distance(maze.start()).is_some().into();
    result["note"] = note(&run).into();
    if matches!(run.ending, Some(MouseEnding::Failed(_))) {
        result["stderr"] = tail(&run.log.end()).into();
    }
    Ok(result)
}

/// Sentences on what the numbers do not show.
fn note(run: &MouseRun) -> String {
    let mut notes = Vec::new();
    if let Some(MouseEnding::Failed(exit)) = run.ending {
        notes.push(exit.to_string());
    }
    if run.last_state().moves_to_goal.is_none() && !run.maze.has_goal_in_centre() {
        notes.push(tr("The goal is not the centre.").to_owned());
    }
    if let walls @ 1.. = run.count(Mistake::FalseWall) {
        notes.push(count(walls, "{n} false wall.", "{n} false walls."));
    }
    if run.scored_step() < run.last_step() {
        notes.push(tr("Scored at the end of its best run, since it never stopped.").to_owned());
    }
    if let Some(first) = run.invalid_commands.first() {
        let commands = run.count(Mistake::InvalidCommand);
        notes.push(count!(
            commands,
            "{n} invalid command: {first}.",
            "{n} invalid commands, the first {first}.",
            first
        ));
    }
    notes.extend(run.hint().map(str::to_owned));
    sentences(notes)
}

/// The worst come last, where they stay in view.
fn write_text(out: &mut dyn Write, mut results: Vec<Value>) -> io::Result<()> {
    let rank = |result: &Value| {
        let is_missed = result["reached"] == false;
        (is_missed && result["solvable"] == true, is_missed, result["ending"] == "failed")
    };
    let score = |result: &Value| result["score"].as_f64().unwrap_or(f64::MAX);
    results.sort_by(|a, b| rank(a).cmp(&rank(b)).then(score(a).total_cmp(&score(b))));
    for result in &mut results {
        let verdict = if result["error"].is_string() {
            result["note"] = result["error"].clone();
            tr_in("goal of a mouse", "unreadable")
        } else if result["reached"] == true {
            tr_in("goal of a mouse", "reached")
        } else if result["solvable"] == true {
            tr_in("goal of a mouse", "MISSED")
        } else {
            tr_in("goal of a mouse", "no path")
        };
        result["verdict"] = verdict.into();
        result["ending"] = translate_if_known("ending", &text_of(&result["ending"])).into();
        if result["reached"] == false {
            (result["score"], result["best_run_distance"]) = (Value::Null, Value::Null);
        }
    }
    write_results(out, &TABLE.map(|(heading, field)| (heading.text(), field)), &results)?;
    if let Some(failed) = results.iter().rfind(|result| !text_of(&result["stderr"]).is_empty()) {
        let (file, stderr) = (text_of(&failed["file"]), indented(&text_of(&failed["stderr"])));
        writeln!(out, "\n{}\n{stderr}", tr!("On {file}, its standard error ends:", file))?;
    }
    write_totals(out, &results)
}

fn write_totals(out: &mut dyn Write, results: &[Value]) -> io::Result<()> {
    let with =
        |field: &str, value: bool| results.iter().filter(|result| result[field] == value).count();
    let mut totals = vec![count!(
        results.len(),
        "It reached the goal in {reached} of {n} maze.",
        "It reached the goal in {reached} of {n} mazes.",
        reached = number(with("reached", true))
    )];
    if let mazes @ 1.. = with("solvable", false) {
        totals.push(tr!("Mazes with no path: {n}.", n = number(mazes)));
    }
    if let files @ 1.. = results.iter().filter(|result| result["error"].is_string()).count() {
        totals.push(tr!("Unreadable files: {n}.", n = number(files)));
    }
    let scores: Vec<f64> = results.iter().filter_map(|result| result["score"].as_f64()).collect();
    if scores.len() > 1 {
        let mean = format!("{:.1}", scores.iter().sum::<f64>() / scores.len() as f64);
        totals.push(tr!("Its mean score where it reached the goal is {mean}.", mean));
    }
    writeln!(out, "\n{}", sentences(totals))?;
    let advice = tr("To step through a run, open its maze in the window: Explore, Your mouse.");
    writeln!(out, "{advice}")
}
