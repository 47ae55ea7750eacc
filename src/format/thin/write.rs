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
    let walled = |cell, side| match size.beside(cell, side) {
        Some(beside) => {
            maze.has_thin_wall(cell, side) || maze.is_open(cell) != maze.is_open(beside)
        }
        None => true,
    };
    let row = |y| (0..size.width()).map(move |x| Cell { x, y, z });
    let write_wall_line = |out: &mut dyn Write, y, side| {
        for cell in row(y) {
            write!(out, "{post}{}", if walled(cell, side) { "---" } else { "   " })?;
        }
        writeln!(out, "{post}")
    };
    write_wall_line(out, 0, Direction::Up)?;
    for y in 0..size.height() {
        for cell in row(y) {
            let wall = if walled(cell, Direction::Left) { '|' } else { ' ' };
            write!(out, "{wall} {} ", symbol(cell))?;
        }
        writeln!(out, "|")?;
        write_wall_line(out, y, Direction::Down)?;
    }
    Ok(())
}
