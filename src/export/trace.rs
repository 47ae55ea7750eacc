//! A run's steps as CSV, to check a hand trace against.

use std::io::{self, Write};

use crate::judge::Position;
use crate::maze::{Maze, Notation};
use crate::mode::{LISTED, UserRun};
use crate::platform::{IntoIoError, Progress};
use crate::scene::{Look, Priorities, with_memory};
use crate::search::Recording;

/// The frontier's cells are listed for a run of up to this many steps.
const MAX_LISTED: usize = 20_000;

pub(crate) fn write_trace(
    recording: &Recording,
    maze: &Maze,
    look: Look,
    out: &mut dyn Write,
    progress: &dyn Progress,
) -> io::Result<()> {
    let (mut table, last) = (csv::Writer::from_writer(out), recording.last_step());
    let cell = match look.notation() {
        Notation::ColumnRow => "cell",
        Notation::RowColumn => "cell (row, column)",
        Notation::FromBottomLeft => "cell (from the bottom left)",
    };
    let heading = ["step", cell, "distance", "frontier", "frontier cells"];
    table.write_record(heading).map_err(IntoIoError::into_io_error)?;
    for step in 0..=last {
        if step.is_multiple_of(1024) {
            progress.check(step, last)?;
        }
        let [mut cell, mut distance, mut frontier] = [const { String::new() }; 3];
        if let Some(visit) = recording.step(step) {
            cell = look.state(maze.size().cell(visit.cell), visit.heading, maze.size());
            cell = with_memory(cell, &recording.memory_label(visit.memory));
            let decimals = if visit.distance.is_whole() { 0 } else { 4 };
            distance = format!("{:.decimals$}", visit.distance);
        }
        let size = recording.frontier_size(step);
        if last <= MAX_LISTED && size <= LISTED {
            let sides = look.frontier(recording, maze, step, Priorities::Hidden).into_iter();
            frontier = sides.map(|side| side.join(" ")).collect::<Vec<_>>().join(" | ");
        }
        let row = [step.to_string(), cell, distance, size.to_string(), frontier];
        table.write_record(row).map_err(IntoIoError::into_io_error)?;
    }
    table.flush()
}

/// A user's run as it was printed, its illegal steps included. Its frontier is not known.
pub(crate) fn write_user_trace(run: &UserRun, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let rows_first = look.notation() == Notation::RowColumn;
    writeln!(out, "step,{}", if rows_first { "\"cell (row, column)\"" } else { "cell" })?;
    for (step, Position { x, y }) in (1..).zip(&run.steps) {
        let (first, second) = if rows_first { (y, x) } else { (x, y) };
        writeln!(out, "{step},\"({first}, {second})\"")?;
    }
    Ok(())
}
