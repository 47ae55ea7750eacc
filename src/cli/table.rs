//! Results as CSV, or as a table for a terminal.

use std::io::{self, Write};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::report::printable;
use crate::platform::IntoIoError;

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
    // Without a byte order mark, Excel reads a file in the system's own encoding.
    if results
        .iter()
        .any(|result| columns.iter().any(|column| !text_of(&result[column]).is_ascii()))
    {
        out.write_all("\u{feff}".as_bytes())?;
    }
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

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Right,
}

/// Aligns by display width, in which a Chinese character takes two columns. In a row with fewer
/// cells than there are columns, the last cell spans the rest.
pub(super) fn write_table(
    out: &mut dyn Write,
    columns: &[(&str, Align)],
    mut rows: Vec<Vec<String>>,
) -> io::Result<()> {
    rows.insert(0, columns.iter().map(|&(heading, _)| heading.to_owned()).collect());
    let spans =
        |row: &[String], column: usize| row.len() < columns.len() && column + 1 >= row.len();
    let mut lines = vec![String::new(); rows.len()];
    for (column, (_, align)) in columns.iter().enumerate() {
        let aligned_rows = rows.iter().filter(|row| !spans(row, column));
        let width = aligned_rows.map(|row| row[column].width()).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            let cell = row.get(column).map_or("", String::as_str);
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            match align {
                Align::Right if !spans(row, column) => line.extend([&padding, cell, "  "]),
                _ => line.extend([cell, &padding, "  "]),
            }
        }
    }
    for line in lines {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// A table of JSON objects, whose `fields` are pairs of a heading and a field's name. A text keeps
/// only its first line.
pub(super) fn write_results(
    out: &mut dyn Write,
    fields: &[(&str, &str)],
    results: &[Value],
) -> io::Result<()> {
    let (mut columns, mut rows) = (Vec::new(), vec![Vec::new(); results.len()]);
    for &(heading, field) in fields {
        let has_numbers = results.iter().any(|result| result[field].is_number());
        columns.push((heading, if has_numbers { Align::Right } else { Align::Left }));
        for (row, result) in rows.iter_mut().zip(results) {
            let text = text_of(&result[field]);
            let first_line = text.lines().next().unwrap_or_default();
            row.push(first_line.trim_end_matches([':', '：']).to_owned());
        }
    }
    write_table(out, &columns, rows)
}

/// A figure for a table, or a dash if there is none.
pub(super) fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or("-".to_owned())
}
