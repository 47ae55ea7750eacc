//! Turns the lines of a grid into a table of symbols.

use super::blocks::{self, Floors, Line};
use super::layout::Layout;
use super::symbols::{BLANK, Symbols, number};
use super::table::{Table, checked_size, common_width};
use crate::format::text::is_invisible;
use crate::format::{ReadError, ReadOptions};

pub(super) fn read(text: &str, layout: Layout, options: &ReadOptions) -> Result<Table, ReadError> {
    let floors = blocks::find(text, layout, options)?;
    match layout {
        Layout::Characters => from_characters(floors),
        _ => from_fields(floors, layout),
    }
}

/// An empty table with room for the floors, once their size is known to be legal.
fn table_for(floors: &mut Floors<'_>, width: usize) -> Result<Table, ReadError> {
    let Floors { rows, height, assumptions } = floors;
    let first_line = rows.first().map_or(1, |row| row.number);
    let size = checked_size([width, *height, rows.len() / (*height).max(1)], first_line)?;
    Ok(Table {
        size,
        cells: Vec::with_capacity(size.cell_count()),
        symbols: Symbols::default(),
        lines: rows.iter().map(|row| row.number).collect(),
        assumptions: std::mem::take(assumptions),
    })
}

fn characters(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&character| !is_invisible(character))
}

fn from_characters(mut floors: Floors<'_>) -> Result<Table, ReadError> {
    let non_blank = || floors.rows.iter().filter(|row| !row.text.trim().is_empty());
    let indent =
        non_blank().map(|row| characters(row.text).take_while(|c| c.is_whitespace()).count()).min();
    let indent = indent.unwrap_or(0);
    let trimmed = |row: &Line<'_>| characters(row.text.trim_end()).count().saturating_sub(indent);
    let untrimmed = |row: &Line<'_>| characters(row.text).count().saturating_sub(indent);
    let space_is_floor = non_blank()
        .any(|row| characters(row.text.trim_end()).skip(indent).any(char::is_whitespace));
    let mut width = non_blank().map(trimmed).max().unwrap_or(0);
    let short = non_blank().find(|row| trimmed(row) < width).map(|row| row.number);
    // Editors add and trim trailing spaces. They count only where they are floor, make every row
    // the same length, and do not just run down beside a straight edge.
    let first = untrimmed(&floors.rows[0]);
    if space_is_floor && short.is_some() && non_blank().all(|row| untrimmed(row) == first) {
        width = first;
    }
    let mut table = table_for(&mut floors, width)?;
    for row in &floors.rows {
        let symbols = characters(row.text).skip(indent).map(|c| table.symbols.of_char(c));
        table.cells.extend(symbols.chain(std::iter::repeat(BLANK)).take(width));
    }
    if !space_is_floor && let Some(line) = short {
        let note = format!("Short rows, such as line {line}, were filled out with floor.");
        table.assumptions.push(note);
    }
    Ok(table)
}

fn from_fields(mut floors: Floors<'_>, layout: Layout) -> Result<Table, ReadError> {
    let labelled = floors.rows.len() == floors.height && has_column_labels(&floors.rows, layout);
    if labelled {
        let line = floors.rows.remove(0).number;
        floors.height -= 1;
        floors.assumptions.push(format!("Line {line} was read as labels of the columns."));
    }
    let first_column = floors.rows.iter().filter_map(|row| layout.fields(row.text).next());
    let numbered = (floors.rows.len() > 3 || labelled) && counts_up(first_column);
    if numbered {
        floors.assumptions.push("The first column was read as numbers of the rows.".into());
    }
    let fields = |row: &Line<'_>| {
        layout.fields(row.text).skip(usize::from(numbered)).map(str::is_empty).collect::<Vec<_>>()
    };
    // For each row: the empty fields before it, its end without those after it, and all its fields.
    let mut shapes = Vec::with_capacity(floors.rows.len());
    let mut empty_is_floor = false;
    for row in &floors.rows {
        let empty = fields(row);
        let lead = empty.iter().take_while(|&&empty| empty).count();
        let end = empty.iter().rposition(|&empty| !empty).map_or(0, |last| last + 1);
        empty_is_floor |= end == 0 || empty[lead..end].contains(&true);
        shapes.push((row.number, lead, end, empty.len()));
    }
    // Without empty cells in the grid itself, those round it are a margin or a trailing comma.
    let has =
        |signs: &str| floors.rows.iter().any(|row| row.text.contains(|sign| signs.contains(sign)));
    // Up to 3, a digit may be a wall or a marker; beyond that, or beside `#`, it is a cost.
    let has_floor_symbol = has("0.-456789") || (has("#") && has("123"));
    let same_margin = shapes.iter().all(|shape| shape.1 == shapes[0].1);
    let (skip, width) = if !empty_is_floor && has_floor_symbol && same_margin {
        (shapes[0].1, common_width(shapes.iter().map(|&(line, lead, end, _)| (line, end - lead)))?)
    } else {
        (0, common_width(shapes.iter().map(|&(line, .., all)| (line, all)))?)
    };
    let mut table = table_for(&mut floors, width)?;
    for row in &floors.rows {
        let fields = layout.fields(row.text).skip(usize::from(numbered) + skip).take(width);
        table.cells.extend(fields.map(|field| table.symbols.of_field(field)));
    }
    Ok(table)
}

/// Whether the first row is `0, 1, 2, 3…` or `A, B, C, D…`, as spreadsheets and data frames add.
fn has_column_labels(rows: &[Line<'_>], layout: Layout) -> bool {
    let labels = || layout.fields(rows[0].text).filter(|field| !field.is_empty());
    let lettered = labels().zip('A'..).all(|(label, letter)| label.chars().eq([letter]));
    rows.len() > 1 && labels().count() > 3 && (lettered || counts_up(labels()))
}

fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.map(number);
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(found, wanted)| found == Some(wanted))
}
