//! The CSV of steps that Mazescope itself writes, perhaps saved again by a spreadsheet.

use super::{CellOrder, PrintedRun, PrintedStep, numbers};
use crate::format::ReadError;
use crate::format::lines::{excerpt, lines};
use crate::translation::tr;

/// The heading may have a title or a few notes above it.
const MAX_LINES_TO_HEADING: usize = 8;

struct Heading {
    /// Its number, from 1.
    line: usize,
    delimiter: char,
    /// In lower case.
    names: Vec<String>,
}

impl Heading {
    fn find(text: &str) -> Option<Self> {
        for (line, words) in lines(text).take(MAX_LINES_TO_HEADING) {
            for delimiter in [',', ';', '\t', '|'] {
                let names =
                    words.split(delimiter).map(|name| name.trim_matches(['"', ' ']).to_lowercase());
                let heading = Self { line, delimiter, names: names.collect() };
                if heading.names.iter().any(|name| name == "step")
                    && heading.column("cell").is_some()
                {
                    return Some(heading);
                }
            }
        }
        None
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own.starts_with(name))
    }
}

pub(super) fn recognises(text: &str) -> bool {
    Heading::find(text).is_some()
}

pub(super) fn read(text: &str) -> Result<PrintedRun, ReadError> {
    let heading = Heading::find(text).ok_or_else(|| ReadError::new(tr("it has no heading")))?;
    let is_row_first = heading.names.iter().any(|name| name.contains("row"));
    let order = if is_row_first { CellOrder::RowFirst } else { CellOrder::ColumnFirst };
    let mut run = PrintedRun { cell_order: Some(order), ..PrintedRun::default() };
    let (line_numbers, rows): (Vec<usize>, Vec<&str>) =
        lines(text).skip_while(|&(line, _)| line <= heading.line).unzip();
    let rows = rows.join("\n");
    let mut table = csv::ReaderBuilder::new()
        .delimiter(heading.delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(rows.as_bytes());
    for record in table.records() {
        let record = record.map_err(ReadError::new)?;
        let field =
            |name| heading.column(name).and_then(|column| record.get(column)).unwrap_or("").trim();
        // Step 0 has no cell.
        if field("cell").is_empty() {
            continue;
        }
        let line = line_numbers[record.position().map_or(1, csv::Position::line) as usize - 1];
        let step = PrintedStep::of(&numbers::in_text(field("cell"))).ok_or_else(|| {
            ReadError::at(line, tr!("{text} is not a cell", text = excerpt(field("cell"))))
        })?;
        // Some spreadsheets write a decimal comma.
        let distance = numbers::in_text(&field("distance").replace(',', "."));
        run.steps.push(PrintedStep { distance: distance.first().copied(), ..step });
    }
    Ok(run)
}
