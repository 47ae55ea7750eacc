//! A run's steps as CSV, to check a hand trace against.

use std::io::{self, Write};

use super::Progress;
use crate::format::IntoIoError;
use crate::maze::Maze;
use crate::mode::LISTED;
use crate::scene::Look;
use crate::search::{Recording, Visit};

/// The frontier's cells are listed for a run of up to this many steps.
const LONGEST_LISTED: usize = 20_000;

/// Cells are bracketed, so that no spreadsheet takes one for a number or a date.
pub(crate) fn write_trace(
    recording: &Recording,
    maze: &Maze,
    look: Look,
    out: &mut dyn Write,
    progress: Progress,
) -> io::Result<()> {
    let (mut table, last) = (csv::Writer::from_writer(out), recording.last_step());
    let bracketed = |cell, heading| format!("({})", look.state(cell, heading));
    table
        .write_record([
            "step",
            if look.rows_first { "cell (row, column)" } else { "cell" },
            "distance",
            "frontier",
            "frontier cells",
        ])
        .map_err(IntoIoError::into_io_error)?;
    for step in 0..=last {
        if step.is_multiple_of(1024) {
            progress(step, last)?;
        }
        let size = recording.frontier_size(step);
        let queues = (last <= LONGEST_LISTED && size <= LISTED)
            .then(|| recording.queues(maze, step, LISTED, usize::MAX / 2))
            .flatten();
        let sides = queues.iter().flatten().map(|queue| {
            queue
                .front
                .iter()
                .map(|entry| bracketed(entry.cell, entry.heading))
                .collect::<Vec<_>>()
                .join(" ")
        });
        let distance = recording.step(step).map(|Visit { distance, .. }| {
            if distance.is_whole() { distance.to_string() } else { format!("{distance:.4}") }
        });
        let cell = recording
            .step(step)
            .map(|visit| bracketed(maze.size().cell(visit.cell), visit.heading));
        table
            .write_record([
                step.to_string(),
                cell.unwrap_or_default(),
                distance.unwrap_or_default(),
                size.to_string(),
                sides.collect::<Vec<_>>().join(" | "),
            ])
            .map_err(IntoIoError::into_io_error)?;
    }
    table.flush()
}
