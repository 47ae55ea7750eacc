//! pyamaze's CSV: a line for each cell, with 1 for each side that is open.

use super::Rooms;
use crate::format::ReadError;
use crate::format::ends::DefaultEnds;
use crate::format::grid::number;
use crate::format::loaded::Reading;
use crate::format::text::{excerpt, non_blank_lines};
use crate::maze::Cell;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// The cell, then the sides in the order of their wall bits.
const COLUMNS: [&str; 5] = ["cell", "N", "E", "S", "W"];

fn column(header: &str, name: &str) -> Option<usize> {
    header
        .split(DELIMITERS)
        .position(|field| field.trim().trim_matches('"').trim().eq_ignore_ascii_case(name))
}

fn is_header(line: &str) -> bool {
    column(line, COLUMNS[0]).is_some()
        && COLUMNS[1..].iter().any(|side| column(line, side).is_some())
}

pub(in crate::format) fn recognises(text: &str) -> bool {
    non_blank_lines(text).take(8).any(|(_, line)| is_header(line))
}

pub(in crate::format) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut lines = non_blank_lines(text).skip_while(|(_, line)| !is_header(line));
    let (first, header) = lines.next().unwrap_or_default();
    let columns = COLUMNS.iter().map(|name| {
        column(header, name)
            .ok_or_else(|| ReadError::at(first, format!("the column {name} is missing")))
    });
    let columns = columns.collect::<Result<Vec<usize>, _>>()?;
    let (numbers, rows): (Vec<usize>, Vec<&str>) =
        lines.filter(|(_, line)| line.contains(|digit: char| digit.is_numeric())).unzip();
    let (body, delimiter) =
        (rows.join("\n"), header.chars().find(|part| DELIMITERS.contains(part)).unwrap_or(','));
    let mut table = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(body.as_bytes());
    let mut records = Vec::new();
    for ((fields, line), row) in table.records().zip(numbers).zip(rows) {
        let record = fields.ok().and_then(|fields| {
            let place: Cell = fields.get(columns[0])?.parse().ok()?;
            let wall = |&column: &usize| {
                u8::try_from(number(fields.get(column)?)?)
                    .ok()
                    .and_then(|open| 1u8.checked_sub(open))
            };
            let bits = columns[1..]
                .iter()
                .rev()
                .try_fold(0, |bits, column| Some(bits << 1 | wall(column)?))?;
            Some((line, Cell::new(place.y.checked_sub(1)?, place.x.checked_sub(1)?), bits))
        });
        let fault = || {
            format!(
                "{} is not a cell: expected \"(row, column)\" from 1, and 0 or 1 for each side",
                excerpt(row)
            )
        };
        records.push(record.ok_or_else(|| ReadError::at(line, fault()))?);
    }
    let mut rooms = Rooms::from_records(&records)?;
    let [_, start] = Cell::bounds(records.iter().map(|record| record.1)).unwrap_or_default();
    rooms.marked.default_ends = DefaultEnds::Suggested {
        start,
        goals: vec![Cell::new(0, 0)],
        why: "as is usual in pyamaze",
    };
    Ok(rooms.finish(true))
}
