//! `mazescope explore`: the robot that finds the walls as it meets them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::{Value, json};

use super::input::InputOptions;
use super::report::{Number, Summary, draw, spinner};
use super::table::{write_csv, write_results};
use super::{Failure, Status, folders};
use crate::field::{PlannerKind, Robot, RobotAction};
use crate::maze::{Cell, Maze, MemoryShortage};
use crate::scene::words::length;
use crate::translation::{count, number};

/// The robot has a map of its own, and two sets of distances while it plans from scratch.
const BYTES_PER_CELL: usize = 48;
const TABLE: [(&str, &str); 7] = [
    ("File", "file"),
    ("First run", "first_run_moves"),
    ("Shortest", "moves"),
    ("In all", "total_moves"),
    ("Cells seen", "cells_seen"),
    ("Planner steps", "repair_steps"),
    ("Notes", "note"),
];
const CSV_FIELDS: [&str; 11] = [
    "file",
    "found",
    "first_run_moves",
    "total_moves",
    "moves",
    "cost",
    "cells_seen",
    "repair_steps",
    "flood_steps",
    "error",
    "planner",
];

#[derive(clap::Args)]
#[command(mut_arg("file", |file| file.index(1).value_name("MAZE|FOLDER").help("A maze, or a folder of them; - for standard input")))]
pub(super) struct Arguments {
    /// How the robot updates its distances. Its route is the same with either. [default: repair up to 1,024 cells, and dstar-lite above]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    planner: Option<PlannerKind>,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    input: InputOptions,
    /// More mazes and folders
    #[arg(index = 2, value_name = "MORE", help_heading = "Arguments")]
    more: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Fields {
    planner: &'static str,
    found: bool,
    first_run_moves: Option<usize>,
    total_moves: usize,
    moves: Option<usize>,
    cost: Option<Number>,
    cells_seen: usize,
    repair_steps: usize,
    flood_steps: usize,
    path: Vec<[u32; 3]>,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    if arguments.csv || arguments.input.file.is_dir() || !arguments.more.is_empty() {
        return run_on_many(arguments, out);
    }
    let loaded = arguments.input.load()?;
    let maze = loaded.maze();
    arguments.input.check_memory(maze, BYTES_PER_CELL)?;
    let fields = explore(maze, arguments.planner, &spinner());
    arguments.input.print_result(&loaded, out, &fields, |out| write_text(out, maze, &fields))?;
    Ok(Status::found(fields.found))
}

/// How long a run will be is not known beforehand, so `spinner` only shows how far it has come.
fn explore(maze: &Maze, planner: Option<PlannerKind>, spinner: &ProgressBar) -> Fields {
    let planner = planner.unwrap_or(PlannerKind::default_for(maze.size()));
    let mut robot = Robot::new(maze, &[planner]);
    while let Some(action) = robot.step(maze) {
        if action != RobotAction::Move && !spinner.is_hidden() {
            let (moves, cells) = (number(robot.counts().moves), number(robot.counts().cells_seen));
            spinner.set_message(format!("Moves: {moves}. Cells seen: {cells}."));
        }
    }
    let counts = robot.counts();
    Fields {
        planner: planner.name(),
        found: robot.cost().is_some(),
        first_run_moves: counts.first_run_moves,
        total_moves: counts.moves,
        moves: robot.proved().len().checked_sub(1),
        cost: robot.cost().map(Number),
        cells_seen: counts.cells_seen,
        repair_steps: robot.planners()[0].step_count,
        flood_steps: robot.flood_steps(maze),
        path: robot.proved().iter().map(|&index| maze.size().cell(index).into()).collect(),
    }
}

fn write_text(out: &mut dyn Write, maze: &Maze, fields: &Fields) -> io::Result<()> {
    if let (Some(cost), Some(first)) = (&fields.cost, fields.first_run_moves) {
        let first = count(first, "The first run took {n} move.", "The first run took {n} moves.");
        writeln!(out, "{first} Proved shortest: {}.", length(maze, cost.0))?;
    } else {
        writeln!(out, "No path: the walls that the robot found cut it off from every goal.")?;
    }
    let [moves, cells] = [fields.total_moves, fields.cells_seen].map(number);
    writeln!(out, "Total moves: {moves}. Cells entered: {cells}.")?;
    let [steps, floods] = [fields.repair_steps, fields.flood_steps].map(number);
    writeln!(
        out,
        "Steps of the planner ({}): {steps}. Flooding from scratch each time would take {floods}.",
        fields.planner
    )?;
    draw(out, maze, fields.path.iter().map(|&cell| Cell::from(cell)))
}

fn run_on_many(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let named = [std::slice::from_ref(&arguments.input.file), &arguments.more].concat();
    let mut results = folders::run_on_each(&named, "found", |file| explore_file(arguments, file))?;
    if !arguments.input.json {
        folders::print_assumptions(&results);
    }
    let found = results.iter().filter(|result| result["found"] == true).count();
    if arguments.input.json {
        writeln!(out, "{}", json!({"found": found == results.len(), "results": results}))?;
    } else if arguments.csv {
        write_csv(out, &CSV_FIELDS, &results)?;
    } else {
        // The worst come last, where they stay in view.
        results.sort_by_key(|result| {
            (result["found"] == false, result["total_moves"].as_u64().unwrap_or(u64::MAX))
        });
        for result in results.iter_mut().filter(|result| result["found"] == false) {
            result["note"] = result["error"].as_str().unwrap_or("No path").into();
        }
        write_results(out, &TABLE, &results)?;
        let total = count(
            results.len(),
            "It found the goal in {found} of {n} maze.",
            "It found the goal in {found} of {n} mazes.",
        );
        writeln!(out, "\n{}", total.replace("{found}", &number(found)))?;
    }
    Ok(Status::found(found == results.len()))
}

fn explore_file(arguments: &Arguments, file: &Path) -> Result<Value, String> {
    let loaded = arguments.input.read_file(file).map_err(|error| error.to_string())?;
    let maze = loaded.maze();
    MemoryShortage::check(maze.size(), BYTES_PER_CELL)
        .map_err(|shortage| format!("{}: {shortage}", file.display()))?;
    let fields = explore(maze, arguments.planner, &ProgressBar::hidden());
    Ok(json!(Summary::new(maze, loaded.assumptions(), fields)))
}
