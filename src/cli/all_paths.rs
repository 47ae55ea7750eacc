//! `mazescope paths --all`: every path that enters no cell twice.

use std::io::Write;

use serde::Serialize;

use super::input::InputOptions;
use super::report::{Streamed, progress_bar};
use super::{Failure, Status};
use crate::maze::{Cell, Direction};
use crate::search::AllPaths;
use crate::translation::number;

/// For the marks and the stack.
const BYTES_PER_CELL: usize = 17;

#[derive(clap::Args)]
#[group(id = "every path")]
pub(super) struct Arguments {
    /// Count every path that enters no cell twice, by backtracking
    #[arg(long, conflicts_with = "blocking")]
    pub all: bool,
    /// With --all, the directions to look in first, such as right,down,left,up
    #[arg(long, value_name = "DIRECTIONS", value_delimiter = ',', requires = "all")]
    order: Vec<Direction>,
    /// With --all, give up after this many pushes and pops
    #[arg(long, value_name = "N", default_value_t = AllPaths::DEFAULT_MAX_STEPS, requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: u64,
}

#[derive(Serialize)]
struct Fields<P> {
    count: String,
    gave_up: bool,
    paths: P,
}

/// Counts them, and lists the first `list`.
pub(super) fn run(
    arguments: &Arguments,
    list: usize,
    input: &InputOptions,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let loaded = input.load()?;
    let maze = loaded.maze();
    input.check_memory(maze, BYTES_PER_CELL)?;
    let search = || AllPaths::with_order(maze, &arguments.order).max_steps(arguments.max_steps);
    // A start that is cut off would take the whole budget to prove that there is no path.
    let (mut counting, has_path) = (search(), maze.has_path());
    let count = if has_path { counting.count_reporting(&progress_bar(1)).unwrap_or(0) } else { 0 };
    let (gave_up, list) = (counting.gave_up(), list.min(count.try_into().unwrap_or(usize::MAX)));
    let cells = |path: Vec<Cell>| path.into_iter().map(<[u32; 3]>::from).collect::<Vec<_>>();
    let paths = Streamed(|| search().take(list).map(cells));
    input.print_result(&loaded, out, Fields { count: count.to_string(), gave_up, paths }, |out| {
        if gave_up {
            let (count, steps) = (number(count), number(arguments.max_steps));
            writeln!(out, "Paths: at least {count}. The search gave up after {steps} steps; --max-steps allows more.")?;
        } else {
            writeln!(out, "Paths: {}.", number(count))?;
        }
        for path in search().take(list) {
            let written = |cell| format!("({})", input.notation().numbers(cell, maze.size()));
            writeln!(out, "{}", path.into_iter().map(written).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    })?;
    Ok(Status::found(has_path))
}
