//! The formats with a line for each cell: mms `.num`, and pyamaze's CSV.

use std::collections::HashSet;

use super::Rooms;
use crate::format::ReadError;
use crate::format::ends::Otherwise;
use crate::format::read::Reading;
use crate::format::text::{excerpt, filled};
use crate::maze::{Cell, Size};

/// Titles and comments may stand above the records, within this many lines.
const PREAMBLE: usize = 8;

/// Two coordinates and four flags.
type Record = ([u32; 2], [bool; 4]);

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|part: char| part.is_whitespace() || ",，;|\"'()".contains(part))
        .filter(|field| !field.is_empty())
}

fn record(line: &str) -> Option<Record> {
    let whole = |field: &str| field.strip_suffix(".0").unwrap_or(field).parse::<u32>().ok();
    let numbers: Vec<u32> = fields(line).take(7).map(whole).collect::<Option<_>>()?;
    let [first, second, flags @ ..] = <[u32; 6]>::try_from(numbers).ok()?;
    flags.iter().all(|&flag| flag <= 1).then(|| ([first, second], flags.map(|flag| flag == 1)))
}

/// For each of the four columns of a pyamaze header, its bit among north, east, south and west.
fn header(line: &str) -> Option<[usize; 4]> {
    let mut fields = fields(line);
    fields.next().filter(|first| first.eq_ignore_ascii_case("cell"))?;
    let sides = fields
        .take(5)
        .map(|field| ["n", "e", "s", "w"].iter().position(|side| field.eq_ignore_ascii_case(side)));
    sides.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A 0/1 matrix that is six wide has such lines too, but not six different places.
pub(in crate::format) fn recognises(text: &str) -> bool {
    let first = || filled(text).take(PREAMBLE + 6).map(|(_, line)| line);
    let places: HashSet<_> = first()
        .skip_while(|line| record(line).is_none())
        .take(6)
        .map(|line| Some(record(line)?.0))
        .collect();
    first().any(|line| header(line).is_some()) || (places.len() == 6 && !places.contains(&None))
}

pub(in crate::format) fn read(text: &str) -> Result<Reading, ReadError> {
    let columns = filled(text).take(PREAMBLE + 6).find_map(|(_, line)| header(line));
    let expected = if columns.is_some() {
        "a row, a column and four of 0 or 1"
    } else {
        "x, y and four of 0 or 1"
    };
    let mut records = Vec::new();
    let mut lines = filled(text)
        .filter(|(_, line)| fields(line).next().is_some())
        .skip_while(|(_, line)| record(line).is_none())
        .peekable();
    while let Some((number, line)) = lines.next() {
        match record(line) {
            Some(record) => records.push((number, record)),
            None if lines.peek().is_none() && !line.contains(['0', '1']) => {}
            None => {
                return Err(ReadError::at(
                    number,
                    format!("{} is not a cell: expected {expected}", excerpt(line)),
                ));
            }
        }
    }
    let [across, down] = [0, 1].map(|axis| {
        records.iter().map(|(_, (place, _))| u64::from(place[axis])).max().unwrap_or(0)
    });
    let size = Size::checked(if columns.is_some() {
        [down, across, 1]
    } else {
        [across + 1, down + 1, 1]
    })?;
    if records.len() < size.cell_count() {
        return Err(ReadError::new(format!(
            "it lists {} cells, but a maze of {size} has {}",
            records.len(),
            size.cell_count()
        )));
    }
    let (mut rooms, mut listed) = (Rooms::new(size), vec![false; size.cell_count()]);
    for (number, ([first, second], flags)) in records {
        let cell = match columns {
            Some(_) if first == 0 || second == 0 => {
                return Err(ReadError::at(number, "rows and columns count from 1 in this format"));
            }
            Some(_) => Cell::new(second - 1, first - 1),
            None => Cell::new(first, size.height() - 1 - second),
        };
        if std::mem::replace(&mut listed[size.index(cell) as usize], true) {
            return Err(ReadError::at(number, "this cell is listed twice"));
        }
        // In pyamaze 1 is a way through; in mms it is a wall.
        let bits = columns
            .unwrap_or([0, 1, 2, 3])
            .into_iter()
            .zip(flags)
            .map(|(bit, flag)| u8::from(flag != columns.is_some()) << bit);
        rooms.set_bits(cell, bits.fold(0, |all, bit| all | bit));
    }
    if columns.is_some() {
        let start = size.cell(size.indices().end - 1);
        rooms.marked.otherwise = Otherwise::Suggested {
            start,
            goals: vec![Cell::new(0, 0)],
            why: "as is usual in pyamaze",
        };
    }
    Ok(rooms.finish(true))
}
