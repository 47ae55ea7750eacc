//! `mazescope compare`: a table of several searches.

use std::io::Write;

use serde::Serialize;

use super::input::{InputOptions, show_puzzles};
use super::solvers::{Choice, Choices, SolverOptions, warn};
use super::table::Align::{Left, Right};
use super::table::{Align, or_dash, write_table};
use super::{Failure, Status, report};
use crate::format::Purpose;
use crate::mode::{Shortest, Verdict};
use crate::platform::Unwatched;
use crate::scene::words;
use crate::search::{Algorithm, Outcome, Solver, Unsupported};
use crate::translation::number;

const COLUMNS: [(&str, Align); 6] = [
    ("Solver", Left),
    ("Moves", Right),
    ("Cost", Right),
    ("Expanded", Right),
    ("Peak", Right),
    ("Shortest?", Left),
];

#[derive(clap::Args)]
#[command(mut_args = show_puzzles)]
pub(super) struct Arguments {
    /// The solvers [default: bfs,dfs,dfs-stack,flood,dijkstra,astar,greedy,bidirectional,jps]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', value_parser = Choices::OF_PATHS)]
    algorithm: Vec<Choice>,
    #[command(flatten)]
    settings: SolverOptions,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields<R> {
    results: Vec<Row<R>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<R> {
    Ran(R),
    Unsupported { algorithm: &'static str, declined: String },
}

type SolverResult = (Solver, Result<Outcome, Unsupported>);

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let loaded = arguments.input.load_for(Purpose::Paths)?;
    let solvers = arguments.settings.solvers(&arguments.algorithm, Algorithm::all())?;
    let bytes = solvers.iter().map(|solver| solver.search_bytes(loaded.maze())).max();
    arguments.input.check_memory(loaded.maze(), bytes.unwrap_or(0))?;
    warn(&solvers, loaded.maze());
    let runs: Vec<SolverResult> =
        solvers.into_iter().map(|solver| (solver, solver.solve(loaded.maze()))).collect();
    let rows = runs.iter().map(|(solver, run)| match run {
        Ok(outcome) => Row::Ran(report::result(*solver, outcome)),
        Err(declined) => Row::Unsupported {
            algorithm: solver.algorithm().name(),
            declined: declined.to_string(),
        },
    });
    arguments.input.print_result(&loaded, out, Fields { results: rows.collect() }, |out| {
        let shortest = Shortest::find(loaded.maze(), &Unwatched);
        write_table(out, &COLUMNS, runs.iter().map(|run| cells(run, shortest)).collect())
    })?;
    Ok(Status::found(runs.iter().flat_map(|(_, run)| run).all(Outcome::found)))
}

fn cells((solver, run): &SolverResult, shortest: Option<Shortest>) -> Vec<String> {
    let outcome = match run {
        Ok(outcome) => outcome,
        Err(reason) => return vec![solver.title(), format!("Not supported: {reason}")],
    };
    let verdict = match Verdict::of(outcome, shortest) {
        Verdict::NoPath => "no path".to_owned(),
        Verdict::GaveUp => "gave up".to_owned(),
        Verdict::WithTurns(turns) => format!("yes, with its {}", words::turns(turns)),
        Verdict::AnyAngle(saved) => format!("any angle, {} under", number(saved)),
        Verdict::Unjudged => "-".to_owned(),
        Verdict::Shortest => "yes".to_owned(),
        Verdict::Longer(excess) => format!("no, {} over", number(excess)),
    };
    let (moves, cost) = (or_dash(outcome.moves().map(number)), or_dash(outcome.cost().map(number)));
    let [expanded, peak] = [outcome.expanded(), outcome.peak_frontier()].map(number);
    vec![solver.title(), moves, cost, expanded, peak, verdict]
}
