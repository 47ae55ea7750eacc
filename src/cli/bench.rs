//! `mazescope bench`: solvers over many random pairs of a start and a goal.

use std::io::Write;

use serde::Serialize;

use super::input::{InputOptions, START_AND_GOAL, hide};
use super::report::progress_bar;
use super::solvers::{Choice, Choices, SolverOptions, warn};
use super::table::Align::{Left, Right};
use super::table::{Align, or_dash, write_table};
use super::{Failure, Status};
use crate::scene::words::{duration, signed_percentage};
use crate::search::{Algorithm, Benchmark, SolverResults};
use crate::translation::{count, number};

const DEFAULT_SOLVERS: [Algorithm; 4] =
    [Algorithm::BFS, Algorithm::DIJKSTRA, Algorithm::ASTAR, Algorithm::GREEDY];

const COLUMNS: [(&str, Align); 6] = [
    ("Solver", Left),
    ("Solved", Right),
    ("Expanded", Right),
    ("Time", Right),
    ("Excess cost", Right),
    ("Worst", Right),
];

#[derive(clap::Args)]
#[command(mut_args(hide(START_AND_GOAL)))]
pub(super) struct Arguments {
    /// The solvers [default: bfs,dijkstra,astar,greedy]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', value_parser = Choices::OF_PATHS)]
    algorithm: Vec<Choice>,
    /// How many pairs of a start and a goal
    #[arg(long, value_name = "N", default_value_t = Benchmark::DEFAULT_PAIRS, value_parser = clap::value_parser!(u32).range(1..=i64::from(Benchmark::MAX_PAIRS)))]
    pairs: u32,
    /// The same seed gives the same pairs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    settings: SolverOptions,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields<'a> {
    pairs: u32,
    seed: u64,
    results: &'a [Row],
}

/// The means are over the pairs for which it found a path.
#[derive(Serialize)]
struct Row {
    algorithm: &'static str,
    title: String,
    solved: usize,
    mean_expanded: Option<f64>,
    mean_seconds: Option<f64>,
    mean_excess: Option<f64>,
    worst_excess: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<String>,
}

impl Row {
    fn of(results: &SolverResults) -> Self {
        Self {
            algorithm: results.solver.algorithm().name(),
            title: results.solver.title(),
            solved: results.measurements.len(),
            mean_expanded: results.mean(|measurement| measurement.expanded),
            mean_seconds: results.mean(|measurement| measurement.seconds),
            mean_excess: results.mean(|measurement| measurement.excess),
            worst_excess: results.worst_excess(),
            declined: results.declined.as_ref().map(ToString::to_string),
        }
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let &Arguments { pairs, seed, ref input, .. } = arguments;
    let mut loaded = input.read()?;
    loaded.drop_assumptions_about_ends();
    input.print_assumptions(&loaded);
    let (maze, solvers) =
        (loaded.maze(), arguments.settings.solvers(&arguments.algorithm, &DEFAULT_SOLVERS)?);
    input.check_memory(maze, Benchmark::bytes_per_cell(maze, &solvers))?;
    warn(&solvers, maze);
    let benchmark = Benchmark::run(maze, &solvers, pairs, seed, &progress_bar(1));
    let rows: Vec<Row> = benchmark
        .map_err(|error| input.with_file_name(error))?
        .results
        .iter()
        .map(Row::of)
        .collect();
    input.print_result(&loaded, out, Fields { pairs, seed, results: &rows }, |out| {
        let heading = count(pairs as usize, "Means over {n} pair.", "Means over {n} pairs.");
        writeln!(out, "{heading} The seed is {seed}.")?;
        write_table(out, &COLUMNS, rows.iter().map(cells).collect())
    })?;
    Ok(Status::Done)
}

fn cells(row: &Row) -> Vec<String> {
    if let (0, Some(reason)) = (row.solved, &row.declined) {
        return vec![row.title.clone(), format!("Not supported: {reason}")];
    }
    vec![
        row.title.clone(),
        number(row.solved),
        or_dash(row.mean_expanded.map(|mean| number(mean.round()))),
        or_dash(row.mean_seconds.map(duration)),
        or_dash(row.mean_excess.map(signed_percentage)),
        or_dash(row.worst_excess.map(signed_percentage)),
    ]
}
