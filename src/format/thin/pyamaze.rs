//! pyamaze's CSV: a line for each cell, with 1 for each side that is open.

use super::Rooms;
use crate::format::lines::non_blank_lines;
use crate::format::symbols::number;
use crate::format::{DefaultEndpoints, ReadError, Reading};
use crate::maze::Cell;
use crate::translation::tr;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// The cell, then the sides in the order of their wall bits.
const COLUMNS: [&str; 5] = ["cell", "N", "E", "S", "W"];

fn column(header: &str, name: &str) -> Option<usize> {
    let mut names = header.split(DELIMITERS).map(|field| field.trim().trim_matches('"').trim());
    names.position(|found| found.eq_ignore_ascii_case(name))
}

fn is_header(line: &str) -> bool {
    column(line, COLUMNS[0]).is_some()
        && COLUMNS[1..].iter().any(|side| column(line, side).is_some())
}

/// A row's cell and its wall bits. The file writes a cell as (row, column), counted from 1.
fn record(fields: &csv::StringRecord, columns: &[usize]) -> Option<(Cell, u8)> {
    let place: Cell = fields.get(columns[0])?.parse().ok()?;
    let mut bits = 0;
    for (bit, &column) in columns[1..].iter().enumerate() {
        let open @ (0 | 1) = number(fields.get(column)?)? else { return None };
        bits |= u8::from(open == 0) << bit;
    }
    Some((Cell::new(place.y.checked_sub(1)?, place.x.checked_sub(1)?), bits))
}

pub(in crate::format) fn recognises(text: &str) -> bool {
    non_blank_lines(text).take(8).any(|(_, line)| is_header(line))
}

pub(in crate::format) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut lines = non_blank_lines(text).skip_while(|(_, line)| !is_header(line));
    let (first, header) = lines.next().unwrap_or_default();
    let columns = COLUMNS.iter().map(|name| {
        column(header, name)
            .ok_or_else(|| ReadError::at(first, tr!("the column {name} is missing", name)))
    });
    let columns = columns.collect::<Result<Vec<usize>, _>>()?;
    let (numbers, rows): (Vec<usize>, Vec<&str>) =
        lines.filter(|(_, line)| line.contains(|digit: char| digit.is_numeric())).unzip();
    let body = rows.join("\n");
    let delimiter = header.chars().find(|c| DELIMITERS.contains(c)).unwrap_or(',');
    let mut table = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(body.as_bytes());
    let mut records = Vec::new();
    for ((fields, line), row) in table.records().zip(numbers).zip(rows) {
        let record = fields.ok().and_then(|fields| record(&fields, &columns));
        let fault =
            tr("is not a cell: expected \"(row, column)\" from 1, and 0 or 1 for each side");
        let (cell, bits) = record.ok_or_else(|| ReadError::quoting(line, row, fault))?;
        records.push((line, cell, bits));
    }
    let mut rooms = Rooms::from_records(&records)?;
    let [_, start] = Cell::bounds(records.iter().map(|record| record.1)).unwrap_or_default();
    let goals = vec![Cell::new(0, 0)];
    rooms.marked.default_ends =
        DefaultEndpoints::Suggested { start, goals, why: tr("as is usual in pyamaze") };
    Ok(rooms.finish())
}
