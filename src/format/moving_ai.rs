//! Moving AI benchmark maps: a header of sizes, then rows of terrain letters.

use std::io::{self, Write};
use std::num::IntErrorKind;

use super::grid::{self, SymbolGrid};
use super::lines::non_blank_lines;
use super::loaded::Reading;
use super::symbols::Symbols;
use super::{Attempt, DefaultEndpoints, ReadError, Role};
use crate::maze::{CornerCutting, Maze, Moves, PLAIN, Rules, SOLID, Size, pages};
use crate::translation::tr;

/// A title or a comment may stand above the header, within this many lines.
const HEADER_LINES: usize = 16;
pub(super) const RULES: Rules = Rules::new(Moves::Eight, CornerCutting::Never);

/// The lower-case key and the value of a line such as `height 512`.
fn header_field(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (key.len() <= 6).then(|| (key.to_ascii_lowercase(), value.trim()))
}

pub(super) fn recognises(text: &str) -> bool {
    let header = non_blank_lines(text).take(HEADER_LINES);
    let fields: Vec<_> = header.filter_map(|(_, line)| header_field(line)).collect();
    let has = |wanted: &str| fields.iter().any(|(key, _)| key == wanted);
    let octile = |value: &str| value.to_ascii_lowercase().starts_with("octile");
    fields.iter().any(|(key, value)| key == "type" && octile(value))
        || (has("height") && has("width") && fields.contains(&("map".to_owned(), "")))
}

pub(super) fn read(text: &str, attempt: &mut Attempt) -> Result<Reading, ReadError> {
    let mut rows = non_blank_lines(text);
    let (size, mut last_line) = read_header(&mut rows)?;
    let (width, height) = (size.width() as usize, size.height() as usize);
    // The header's size is not trusted with memory until the rows are there.
    let cells = pages::reserved(size.cell_count().min(text.len()));
    let mut grid = SymbolGrid { size, cells, symbols: Symbols::for_text(), lines: Vec::new() };
    for found in 0..height {
        let short = || {
            tr!("the header promises {height} rows, but the map ends after {found}", height, found)
        };
        let (number, row) = rows.next().ok_or_else(|| ReadError::at(last_line, short()))?;
        last_line = number;
        let cells = row.chars().count();
        if cells != width {
            let cause = tr!(
                "this row has {cells} cells, but the header says the width is {width}",
                cells,
                width
            );
            return Err(ReadError::at(number, cause));
        }
        grid.cells.extend(row.chars().map(|letter| grid.symbols.of_char(letter)));
        grid.lines.push(number);
    }
    let is_row = |line: &str| {
        line.len() == width && line.matches(|_| true).all(|one| terrain(one).is_some())
    };
    if let Some((number, _)) = rows.next().filter(|(_, line)| is_row(line)) {
        let cause = tr!("there are more rows than the header's {height}", height);
        return Err(ReadError::at(number, cause));
    }
    let role_of = |symbol, _| terrain(grid.symbols.name(symbol));
    let mut reading = grid::read_as_specified(&grid, role_of, attempt)?;
    (reading.draft.rules, reading.marked.default_ends) = (RULES, DefaultEndpoints::FarApart);
    Ok(reading)
}

fn terrain(letter: &str) -> Option<Role> {
    match letter {
        "." | "G" | "g" | "S" | "s" => Some(Role::Open(PLAIN)),
        "@" | "O" | "o" | "T" | "t" | "W" | "w" => Some(Role::Wall),
        _ => None,
    }
}

/// Reads up to the line `map`, and returns the size and that line's number.
fn read_header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Size, usize), ReadError> {
    let (mut width, mut height) = (None, None);
    for (number, line) in lines.take(HEADER_LINES) {
        let Some((key, value)) = header_field(line) else { continue };
        let side = |fault| match value.parse::<u64>() {
            Ok(side) => Ok(Some(side)),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(Some(u64::MAX)),
            Err(_) => Err(ReadError::quoting(number, value, fault)),
        };
        match key.as_str() {
            "width" => width = side(tr("is not a width"))?,
            "height" => height = side(tr("is not a height"))?,
            "map" if value.is_empty() => {
                let missing =
                    || ReadError::at(number, tr("the header lacks the width or the height"));
                let (width, height) = width.zip(height).ok_or_else(missing)?;
                let size = Size::checked([width, height, 1]);
                return Ok((size.map_err(|error| ReadError::from(error).on_line(number))?, number));
            }
            _ => {}
        }
    }
    Err(ReadError::new(tr("the Moving AI header does not end with the line \"map\"")))
}

pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.size();
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", size.height(), size.width())?;
    for row in maze.grounds(size.indices()).chunks(size.width() as usize) {
        let symbols = row.iter().map(|&ground| if ground == SOLID { b'@' } else { b'.' });
        out.write_all(&symbols.chain(*b"\n").collect::<Vec<u8>>())?;
    }
    Ok(())
}
