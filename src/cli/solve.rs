//! `mazescope solve`: one search.

use std::io::Write;
use std::path::PathBuf;

use super::input::{InputOptions, is_piped, show_puzzles};
use super::solvers::{Choice, Choices, SolverOptions, warn};
use super::{Failure, Status, report};
use crate::export::write_trace;
use crate::format::{Purpose, write_atomically};
use crate::maze::{Notation, Opening};
use crate::platform::Unwatched;
use crate::scene::words;
use crate::scene::{Look, sentences};
use crate::search::{Algorithm, Solver};
use crate::translation::{count, number};

#[derive(clap::Args)]
#[command(mut_args = show_puzzles)]
pub(super) struct Arguments {
    /// The solver [default: bfs where all moves cost the same, and otherwise dijkstra]
    #[arg(long, short, value_name = "NAME", value_parser = Choices::OF_PATHS)]
    algorithm: Option<Choice>,
    /// Write every step to this file as CSV; - for standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// In the trace, write cells as row, column
    #[arg(long, requires = "trace")]
    rows_first: bool,
    /// Write even over the file that the maze is read from
    #[arg(long, requires = "trace")]
    force: bool,
    #[command(flatten)]
    settings: SolverOptions,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(serde::Serialize)]
struct Fields<S> {
    #[serde(flatten)]
    search: S,
    /// Each is a solid cell, or the two cells beside a thin wall.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls_to_open: Vec<Vec<[u32; 3]>>,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let trace_is_piped = arguments.trace.as_deref().is_some_and(is_piped);
    if trace_is_piped && arguments.input.json {
        return Err("the trace and the JSON cannot both go to standard output".into());
    }
    let loaded = arguments.input.load_for(Purpose::Paths)?;
    let maze = loaded.maze();
    let least_cost = if maze.has_unit_moves() { Algorithm::BFS } else { Algorithm::DIJKSTRA };
    let solver = arguments.settings.solvers(arguments.algorithm.as_slice(), &[least_cost])?[0];
    let bytes =
        if arguments.trace.is_some() { Solver::recording_bytes } else { Solver::search_bytes };
    arguments.input.check_memory(maze, bytes(&solver, maze))?;
    let with_file_name = |declined| arguments.input.with_file_name(declined);
    let outcome = if let Some(path) = &arguments.trace {
        if !arguments.force && !trace_is_piped {
            arguments.input.refuse_to_overwrite(&loaded, path)?;
        }
        let recording = solver.record(maze).map_err(with_file_name)?;
        let look = Look {
            rows_first: arguments.rows_first || arguments.input.notation() == Notation::RowColumn,
            ..Look::default()
        };
        let write = |out: &mut dyn Write| {
            write_trace(&recording, maze, look, out, &report::progress_bar(1))
        };
        if trace_is_piped {
            write(out)?;
        } else {
            write_atomically(path, write)?;
        }
        recording.outcome().clone()
    } else {
        solver.solve(maze).map_err(with_file_name)?
    };
    warn(&[solver], maze);
    let out = if trace_is_piped { &mut std::io::stderr() } else { out };
    let mut openings = Vec::new();
    if !outcome.found() && !outcome.gave_up() {
        openings = maze.fewest_openings(&Unwatched).unwrap_or_default();
    }
    let cells_of = |opening: &Opening| match *opening {
        Opening::Solid(cell) => vec![cell.into()],
        Opening::Between(cells) => cells.map(Into::into).to_vec(),
    };
    let search = report::result(solver, &outcome);
    let fields = Fields { search, walls_to_open: openings.iter().map(cells_of).collect() };
    arguments.input.print_result(&loaded, out, fields, |out| {
        let title = solver.title();
        if let (Some(moves), Some(cost)) = (outcome.moves(), outcome.cost()) {
            let mut length = count(moves, "{n} move", "{n} moves");
            if let Some(turns) = outcome.turns() {
                length = format!("{length}, {}", words::turns(turns));
            }
            writeln!(out, "{title}: {length}, cost {}.", number(cost))?;
        } else if outcome.gave_up() && solver.forgets_states(maze) {
            writeln!(out, "{title}: found no path. There may still be one.")?;
        } else if outcome.gave_up() {
            writeln!(out, "{title}: gave up. There may still be a path.")?;
        } else if maze.is_puzzle() {
            writeln!(out, "{title}: no path. The puzzle cannot be solved.")?;
        } else {
            writeln!(out, "{title}: no path. The start is cut off from every goal.")?;
        }
        let look = Look {
            rows_first: arguments.input.notation() == Notation::RowColumn,
            ..Look::default()
        };
        if let Some(advice) = sentences::openings(&openings, look, maze.size()) {
            writeln!(out, "{advice}")?;
        }
        let expanded = if maze.is_puzzle() {
            count(outcome.expanded(), "Expanded {n} state.", "Expanded {n} states.")
        } else {
            count(outcome.expanded(), "Expanded {n} cell.", "Expanded {n} cells.")
        };
        writeln!(out, "{expanded} The frontier peaked at {}.", number(outcome.peak_frontier()))?;
        report::draw(out, maze, outcome.path())
    })?;
    Ok(Status::found(outcome.found()))
}
