//! `mazescope explore`: the robot that finds the walls as it meets them.

use std::io::Write;

use serde::Serialize;

use super::input::InputOptions;
use super::report::{Number, draw};
use super::{Failure, Status};
use crate::field::{Field, Robot};
use crate::scene::words::{count, length, number};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Serialize)]
struct Fields {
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
    let loaded = arguments.input.load()?;
    let maze = loaded.maze();
    // The robot has a map of its own, and two fields while it floods afresh.
    arguments.input.check_memory(maze, 2 * Field::BYTES_A_CELL + 4)?;
    let mut robot = Robot::new(maze);
    while robot.step(maze).is_some() {}
    let (counts, cost) = (robot.counts(), robot.cost());
    let path = || robot.proved().iter().map(|&index| maze.size().cell(index));
    let fields = Fields {
        found: cost.is_some(),
        first_run_moves: counts.first_run_moves,
        total_moves: counts.moves,
        moves: path().len().checked_sub(1),
        cost: cost.map(Number),
        cells_seen: counts.cells_seen,
        repair_steps: counts.repair_steps,
        flood_steps: counts.flood_steps,
        path: path().map(Into::into).collect(),
    };
    arguments.input.print_result(&loaded, out, fields, |out| {
        if let Some((cost, first)) = cost.zip(counts.first_run_moves) {
            let (first, shortest) = (count(first, "move"), length(maze, cost));
            writeln!(out, "The first run took {first}. Proved shortest: {shortest}.")?;
        } else {
            writeln!(out, "No path: the walls that the robot found cut it off from every goal.")?;
        }
        let (moves, cells) = (count(counts.moves, "move"), count(counts.cells_seen, "cell"));
        writeln!(out, "It made {moves} in all, and entered {cells}.")?;
        let (repairs, floods) = (count(counts.repair_steps, "step"), number(counts.flood_steps));
        writeln!(
            out,
            "Its repairs took {repairs}; flooding afresh each time would take {floods}."
        )?;
        draw(out, maze, path())
    })?;
    Ok(Status::found(cost.is_some()))
}
