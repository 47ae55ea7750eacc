//! `mazescope paths`: how many shortest paths there are.

use std::io::Write;

use serde::Serialize;

use super::input::InputOptions;
use super::report::{Number, Streamed};
use super::{Failure, Status, all_paths};
use crate::field::{Field, count_paths, list_paths};
use crate::maze::Maze;
use crate::scene::words::length;
use crate::translation::number;

const CELLS_PER_LINE: usize = 10;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Also list the first N, in neighbour order
    #[arg(long, value_name = "N", default_value_t = 0)]
    list: usize,
    /// Also find each cell whose closing alone would leave no path
    #[arg(long)]
    blocking: bool,
    #[command(flatten)]
    every_path: all_paths::Arguments,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields<'a, P> {
    count: &'a str,
    cost: Option<Number>,
    paths: P,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocking: Option<Vec<[u32; 3]>>,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<Status, Failure> {
    if arguments.every_path.all {
        return all_paths::run(&arguments.every_path, arguments.list, &arguments.input, out);
    }
    let loaded = arguments.input.load()?;
    let more = if arguments.blocking { Maze::BLOCKING_BYTES_PER_CELL } else { 0 };
    arguments.input.check_memory(loaded.maze(), Field::BYTES_PER_CELL + more)?;
    let (maze, field) = (loaded.maze(), Field::new(loaded.maze()));
    let (count, cost) = (count_paths(maze, &field).to_string(), field.distance(maze.start()));
    let cells = |path: Vec<u32>| {
        path.into_iter().map(|index| maze.size().cell(index).into()).collect::<Vec<[u32; 3]>>()
    };
    let paths = || list_paths(maze, &field).take(arguments.list).map(cells);
    let blocking_cells = || maze.blocking_cells(maze.start()).into_iter().map(Into::into).collect();
    let blocking: Option<Vec<[u32; 3]>> = arguments.blocking.then(blocking_cells);
    let fields = Fields { count: &count, cost: cost.map(Number), paths: Streamed(paths), blocking };
    let line_of = |cells: &[[u32; 3]]| {
        let numbers =
            |&cell: &[u32; 3]| arguments.input.notation().numbers(cell.into(), maze.size());
        cells.iter().map(|cell| format!("({})", numbers(cell))).collect::<Vec<_>>().join(" ")
    };
    arguments.input.print_result(&loaded, out, &fields, |out| {
        let Some(cost) = cost else {
            return writeln!(out, "No path. The start is cut off from every goal.");
        };
        writeln!(out, "Shortest paths: {}, each of {}.", number(&count), length(maze, cost))?;
        for path in paths() {
            writeln!(out, "{}", line_of(&path))?;
        }
        if let Some(cells) = &fields.blocking {
            writeln!(out, "Blocking cells: {}.", number(cells.len()))?;
            for line in cells.chunks(CELLS_PER_LINE) {
                writeln!(out, "{}", line_of(line))?;
            }
        }
        Ok(())
    })?;
    Ok(Status::found(cost.is_some()))
}
