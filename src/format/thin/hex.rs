//! Hex rows: a digit for each cell, whose bits 1, 2, 4 and 8 are its north, east, south and west
//! walls; and then the entry and the exit.

use super::Rooms;
use crate::format::lines::non_blank_lines;
use crate::format::{ReadError, Reading};
use crate::maze::{Cell, Size};
use crate::translation::tr;

fn digits(line: &str) -> impl Iterator<Item = Option<u8>> + Clone {
    line.chars().filter(|c| !c.is_whitespace()).map(|digit| Some(digit.to_digit(16)? as u8))
}

fn is_row(line: &str) -> bool {
    digits(line).all(|digit| digit.is_some())
}

/// Whether every cell has a north wall, and agrees with the next about the wall between them.
fn is_top_row(line: &str) -> bool {
    let cells: Vec<u8> = digits(line).map_while(|digit| digit).collect();
    is_row(line)
        && cells.len() > 1
        && cells[0] & 8 != 0
        && cells.iter().filter(|&cell| cell & 1 == 0).count() <= cells.len() / 8
        && cells.windows(2).all(|pair| (pair[0] & 2 != 0) == (pair[1] & 8 != 0))
}

/// The bottom left cell has south and west walls, so its digit is a letter, which no cost is.
pub(in crate::format) fn recognises(text: &str) -> bool {
    let Some(top) = non_blank_lines(text).take(8).position(|(_, line)| is_top_row(line)) else {
        return false;
    };
    let rows =
        || non_blank_lines(text).skip(top).map(|(_, line)| line).take_while(|line| is_row(line));
    let walled_west = rows().take(4).all(|line| digits(line).next() >= Some(Some(8)));
    // Digits have spaces between them in every row or in none. Spaces in only some rows are floor.
    let is_spaced = |line: &str| line.contains(' ');
    walled_west
        && rows().nth(1).map(is_spaced) == rows().next().map(is_spaced)
        && rows().any(|line| line.contains(|digit: char| digit.is_ascii_alphabetic()))
}

pub(in crate::format) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut lines = non_blank_lines(text).skip_while(|(_, line)| !is_top_row(line)).peekable();
    let width = lines.peek().map_or(0, |(_, line)| digits(line).count());
    let (mut cells, mut last) = (Vec::new(), 0);
    // A line as long as a row is a damaged one, unless it is a cell or a path of compass letters.
    let is_damaged_row = |line: &str| {
        digits(line).count() == width
            && line.parse::<Cell>().is_err()
            && !line.chars().all(|way| "NESWnesw".contains(way))
    };
    while let Some((number, line)) = lines.next_if(|(_, line)| is_row(line) || is_damaged_row(line))
    {
        let row: Option<Vec<u8>> = digits(line).collect();
        let row =
            row.ok_or_else(|| ReadError::quoting(number, line, tr("is not a row of hex digits")))?;
        if row.len() != width {
            let cause = tr!(
                "this row has {cells} cells, but the first has {width}",
                width,
                cells = row.len()
            );
            return Err(ReadError::at(number, cause));
        }
        cells.extend(row);
        last = number;
    }
    let size = Size::checked([width, cells.len() / width.max(1), 1].map(|side| side as u64))
        .map_err(|error| ReadError::from(error).on_line(last))?;
    let mut rooms = Rooms::new(size);
    for (cell, bits) in size.cells().zip(cells) {
        rooms.set_bits(cell, bits);
    }
    let end = |(number, line): (usize, &str)| {
        let cell = line.parse::<Cell>().and_then(|cell| size.locate(cell).map(|_| cell));
        cell.map_err(|error| ReadError::from(error).on_line(number))
    };
    let has_digit = |(_, line): &(usize, &str)| line.contains(|c: char| c.is_ascii_digit());
    let mut ends = lines.take(2).take_while(has_digit).map(end);
    rooms.marked.start = ends.next().transpose()?;
    rooms.marked.goals.extend(ends.next().transpose()?);
    Ok(rooms.finish())
}
