//! Results that are JSON objects, as CSV or as a table for a terminal.

use std::io::{self, Write};

use serde_json::Value;

use super::report::printable;
use crate::format::IntoIoError;

pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        other => other.to_string(),
    }
}

/// `columns` name fields of the results.
pub(super) fn write_csv(
    out: &mut dyn Write,
    columns: &[&str],
    results: &[Value],
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(columns).map_err(IntoIoError::into_io_error)?;
    for result in results {
        let cells = columns.iter().map(|column| {
            let text = text_of(&result[column]);
            // A spreadsheet would take such a text for a formula.
            if result[column].is_string() && text.trim_start().starts_with(['=', '+', '-', '@']) {
                format!("'{text}")
            } else {
                text
            }
        });
        table.write_record(cells).map_err(IntoIoError::into_io_error)?;
    }
    table.flush()
}

/// `columns` are pairs of a heading and a field. Numbers stand to the right, and a text keeps only
/// its first line.
pub(super) fn write_table(
    out: &mut dyn Write,
    columns: &[(&str, &str)],
    results: &[Value],
) -> io::Result<()> {
    let mut lines = vec![String::new(); results.len() + 1];
    for &(heading, field) in columns {
        let mut cells = vec![heading.to_owned()];
        for result in results {
            cells.push(text_of(&result[field]).lines().next().unwrap_or_default().to_owned());
        }
        let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let has_numbers = results.iter().any(|result| result[field].is_number());
        for (line, cell) in lines.iter_mut().zip(cells) {
            let space = " ".repeat(width - cell.chars().count());
            line.extend(if has_numbers { [&*space, &cell, "  "] } else { [&*cell, &space, "  "] });
        }
    }
    for line in lines {
        writeln!(out, "{}", line.trim_end_matches([' ', ':']))?;
    }
    Ok(())
}
