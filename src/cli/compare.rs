//! `mazescope compare`: a table of several searches.

use std::io::{self, Write};

use serde::Serialize;

use super::input::InputOptions;
use super::solvers::{Choice, Choices, SolverOptions, warn};
use super::{Failure, Status, report};
use crate::maze::Maze;
use crate::mode::{Shortest, Verdict};
use crate::scene::words::{self, number};
use crate::search::{Algorithm, Declined, Outcome, Solver};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The solvers [default: the nine from bfs to jps]
    #[arg(long, short, value_name = "A,B,…", value_delimiter = ',', value_parser = Choices)]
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
    Declined { algorithm: &'static str, declined: String },
}

type SolverResult = (Solver, Result<Outcome, Declined>);

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let loaded = arguments.input.load()?;
    let solvers = arguments.settings.solvers(&arguments.algorithm, Algorithm::all())?;
    let bytes = solvers.iter().map(|solver| solver.search_bytes(loaded.maze())).max();
    arguments.input.check_memory(loaded.maze(), bytes.unwrap_or(0))?;
    warn(&solvers, loaded.maze());
    let runs: Vec<SolverResult> =
        solvers.into_iter().map(|solver| (solver, solver.solve(loaded.maze()))).collect();
    let rows = runs.iter().map(|(solver, run)| match run {
        Ok(outcome) => Row::Ran(report::result(*solver, outcome)),
        Err(declined) => {
            Row::Declined { algorithm: solver.algorithm().name(), declined: declined.to_string() }
        }
    });
    arguments.input.print_result(&loaded, out, Fields { results: rows.collect() }, |out| {
        table(out, loaded.maze(), &runs)
    })?;
    Ok(Status::found(runs.iter().flat_map(|(_, run)| run).all(Outcome::found)))
}

fn table(out: &mut dyn Write, maze: &Maze, runs: &[SolverResult]) -> io::Result<()> {
    let shortest = Shortest::find(maze, || true);
    let wide = runs.iter().map(|(solver, _)| solver.title().chars().count()).fold(6, usize::max);
    let line = |out: &mut dyn Write,
                name: &str,
                [moves, cost, expanded, peak, verdict]: [&str; 5]| {
        writeln!(out, "{name:wide$} {moves:>10} {cost:>12} {expanded:>11} {peak:>10}  {verdict}")
    };
    line(out, "Solver", ["Moves", "Cost", "Expanded", "Peak", "Shortest?"])?;
    for (solver, run) in runs {
        let outcome = match run {
            Ok(outcome) => outcome,
            Err(declined) => {
                writeln!(out, "{:wide$} declined: {declined}", solver.title())?;
                continue;
            }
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
        let moves = outcome.moves().map_or("-".to_owned(), number);
        let cost = outcome.cost().map_or("-".to_owned(), number);
        let [expanded, peak] = [outcome.expanded(), outcome.peak_frontier()].map(number);
        line(out, &solver.title(), [&moves, &cost, &expanded, &peak, &verdict])?;
    }
    Ok(())
}
