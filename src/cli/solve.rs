//! `mazescope solve`: one search.

use std::io::Write;

use super::input::Input;
use super::solvers::{Choice, Choices, Settings, warn};
use super::{Failure, Status, report};
use crate::scene::words::{count, number};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The solver
    #[arg(long, short, value_name = "NAME", default_value = "bfs", value_parser = Choices)]
    algorithm: Choice,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    let loaded = arguments.input.load()?;
    let (maze, solver) = (loaded.maze(), arguments.settings.only(&arguments.algorithm)?);
    let outcome = solver.solve(maze).map_err(|declined| arguments.input.blame(declined))?;
    warn(&[solver], maze);
    arguments.input.answer(&loaded, out, report::result(solver, &outcome), |out| {
        match outcome.moves().zip(outcome.cost()) {
            Some((moves, cost)) => writeln!(
                out,
                "{}: {}, cost {}.",
                solver.title(),
                count(moves, "move"),
                number(cost)
            )?,
            None => {
                writeln!(out, "{}: no path. The start is cut off from every goal.", solver.title())?
            }
        }
        writeln!(
            out,
            "Expanded {}; the frontier peaked at {}.",
            count(outcome.expanded(), "cell"),
            number(outcome.peak_frontier())
        )?;
        report::draw(out, maze, outcome.path())
    })?;
    Ok(Status::found(outcome.found()))
}
