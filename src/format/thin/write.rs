//! Writes thin walls as posts and lines.

use std::io::{self, Write};

use crate::maze::{Cell, Direction, Maze};

/// Writes one floor, four characters and two lines to a cell, with `symbol` in the middle of each.
pub(crate) fn write_line_art(
    maze: &Maze,
    z: u32,
    post: char,
    symbol: impl Fn(Cell) -> char,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = maze.size();
    let row = |y| (0..size.width()).map(move |x| Cell { x, y, z });
    let write_wall_line = |out: &mut dyn Write, y, side| {
        for cell in row(y) {
            write!(out, "{post}{}", if maze.has_wall_face(cell, side) { "---" } else { "   " })?;
        }
        writeln!(out, "{post}")
    };
    write_wall_line(out, 0, Direction::Up)?;
    for y in 0..size.height() {
        for cell in row(y) {
            let wall = if maze.has_wall_face(cell, Direction::Left) { '|' } else { ' ' };
            write!(out, "{wall} {} ", symbol(cell))?;
        }
        writeln!(out, "|")?;
        write_wall_line(out, y, Direction::Down)?;
    }
    Ok(())
}
