//! The CSV of steps that Mazescope itself writes, perhaps saved again by a spreadsheet.

use super::{CellOrder, PrintedRun, PrintedStep, numbers};
use crate::format::ReadError;
use crate::format::text::{excerpt, non_blank_lines};

/// The delimiter, if the first line is the heading of such a file.
fn delimiter(text: &str) -> Option<u8> {
    let heading = non_blank_lines(text).next()?.1.replace(['"', ' '], "").to_lowercase();
    let rest = heading.strip_prefix("step")?;
    rest.get(1..)?.starts_with("cell").then(|| rest.as_bytes()[0])
}

pub(super) fn recognises(text: &str) -> bool {
    delimiter(text).is_some()
}

pub(super) fn read(text: &str) -> Result<PrintedRun, ReadError> {
    let mut table = csv::ReaderBuilder::new()
        .delimiter(delimiter(text).unwrap_or(b','))
        .flexible(true)
        .from_reader(text.trim_start().as_bytes());
    let is_row_first = table.headers().map_err(ReadError::new)?.as_slice().contains("row");
    let order = if is_row_first { CellOrder::RowFirst } else { CellOrder::ColumnFirst };
    let mut run = PrintedRun { cell_order: Some(order), ..PrintedRun::default() };
    for record in table.records() {
        let record = record.map_err(ReadError::new)?;
        // Step 0 has no cell.
        let Some(cell) = record.get(1).filter(|cell| !cell.trim().is_empty()) else { continue };
        let line = record.position().map_or(0, |position| position.line() as usize);
        let step = PrintedStep::of(&numbers::in_text(cell))
            .ok_or_else(|| ReadError::at(line, format!("{} is not a cell", excerpt(cell))))?;
        // Some spreadsheets write a decimal comma.
        let distance = numbers::in_text(&record.get(2).unwrap_or("").replace(',', "."));
        run.steps.push(PrintedStep { distance: distance.first().copied(), ..step });
    }
    Ok(run)
}
