//! Moving AI voxel maps: a size, then one solid cell a line.

use super::lines::non_blank_lines;
use super::loaded::Reading;
use super::{MarkedEndpoints, ReadError};
use crate::maze::{Cell, Draft, Maze, MemoryShortage, PLAIN, SOLID, Size};
use crate::translation::tr;

fn three_numbers(numbers: &str) -> Option<[u64; 3]> {
    let fields = numbers.split(|c: char| c.is_whitespace() || c == ',');
    let numbers = fields.filter(|field| !field.is_empty()).take(4).map(|field| field.parse().ok());
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

/// What follows the word `voxel`.
fn header(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once(char::is_whitespace)?;
    let has_number = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    (word.eq_ignore_ascii_case("voxel") && has_number).then_some(rest)
}

pub(super) fn recognises(text: &str) -> bool {
    non_blank_lines(text).take(8).any(|(_, line)| header(line).is_some())
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut lines = non_blank_lines(text).skip_while(|(_, line)| header(line).is_none());
    let (number, line) = lines.next().unwrap_or_default();
    let sides = header(line)
        .and_then(three_numbers)
        .ok_or_else(|| ReadError::at(number, tr("\"voxel\" should be followed by three sizes")))?;
    let size = Size::checked(sides).map_err(|error| ReadError::from(error).on_line(number))?;
    MemoryShortage::check(size, Maze::BYTES_PER_CELL)?;
    let mut ground = vec![PLAIN; size.cell_count()];
    for (number, line) in lines.filter(|(_, line)| !line.starts_with('#')) {
        let fault = || ReadError::quoting(number, line, tr("is not a cell: expected x, y and z"));
        let place = three_numbers(line).ok_or_else(fault)?;
        let cell = Cell::from(place.map(|at| u32::try_from(at).unwrap_or(u32::MAX)));
        let index = size.locate(cell).map_err(|error| ReadError::from(error).on_line(number))?;
        ground[index as usize] = SOLID;
    }
    Ok(Reading::new(Draft::new(size, ground), MarkedEndpoints::default()))
}
