//! The mms simulator's `.num`: a line for each cell, of x, y and its four walls.

use std::collections::HashSet;
use std::io::{self, Write};

use super::Rooms;
use super::rooms::COMPASS;
use crate::format::lines::non_blank_lines;
use crate::format::{ReadError, Reading};
use crate::maze::{Cell, Maze};
use crate::translation::tr;

/// Titles and comments may stand above the cells, within this many lines.
const MAX_TITLE_LINES: usize = 8;
/// A 0/1 matrix that is six wide has such lines too, but not this many different places.
pub(in crate::format) const MIN_CELLS: usize = 6;

/// A cell, with y from the bottom, and its wall bits.
fn record(line: &str) -> Option<(Cell, u8)> {
    let fields = line.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let numbers = fields.filter(|field| !field.is_empty()).take(7).map(|field| field.parse().ok());
    let [x, y, north, east, south, west] = numbers.collect::<Option<Vec<u32>>>()?[..] else {
        return None;
    };
    if north | east | south | west > 1 {
        return None;
    }
    let bits = (north | east << 1 | south << 2 | west << 3) as u8;
    Some((Cell::new(x, y), bits))
}

pub(in crate::format) fn recognises(text: &str) -> bool {
    let records = non_blank_lines(text).map(|(_, line)| record(line));
    let records = records.take(MAX_TITLE_LINES + MIN_CELLS).skip_while(Option::is_none);
    let cells = records.take(MIN_CELLS).map_while(|record| Some(record?.0));
    cells.collect::<HashSet<_>>().len() == MIN_CELLS
}

pub(in crate::format) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut records = Vec::new();
    let mut lines = non_blank_lines(text).skip_while(|(_, line)| record(line).is_none()).peekable();
    while let Some((number, line)) = lines.next() {
        match record(line) {
            Some((cell, bits)) => records.push((number, cell, bits)),
            None if lines.peek().is_none() && !line.contains(['0', '1']) => {}
            None => {
                let fault = tr("is not a cell: expected x, y and four of 0 or 1");
                return Err(ReadError::quoting(number, line, fault));
            }
        }
    }
    let top = records.iter().map(|(_, cell, _)| cell.y).max().unwrap_or(0);
    for (_, cell, _) in &mut records {
        cell.y = top - cell.y;
    }
    let mut rooms = Rooms::from_records(&records)?;
    rooms.set_contest_ends();
    Ok(rooms.finish())
}

pub(in crate::format) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.size();
    for x in 0..size.width() {
        for y in 0..size.height() {
            let cell = Cell::new(x, size.height() - 1 - y);
            let [north, east, south, west] =
                COMPASS.map(|side| u8::from(maze.has_wall_face(cell, side)));
            writeln!(out, "{x} {y} {north} {east} {south} {west}")?;
        }
    }
    Ok(())
}

/// Whether reading gives the maze this start and goal, although the file marks none.
pub(in crate::format) fn implies_ends_of(maze: &Maze) -> bool {
    maze.start() == maze.size().bottom_left() && maze.has_goal_in_centre()
}
