//! Walls drawn with ASCII or box characters: a line of walls, then a line of cells, and so on.

use super::Rooms;
use crate::format::grid::{self, usual_role};
use crate::format::text::{excerpt, is_invisible, lines};
use crate::format::{Decision, Detection, ReadError, ReadOptions, Reading, Role};
use crate::maze::{Direction, Size};

/// A title may stand above the drawing, within this many lines.
const MAX_TITLE_LINES: usize = 40;

fn is_box(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

fn is_horizontal(character: char) -> bool {
    "-=–—─━═┄┈╌".contains(character)
}

/// Whether it can stand only where a line between columns runs.
fn is_vertical(character: char) -> bool {
    character == '|' || (is_box(character) && !is_horizontal(character))
}

fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | 'O') || is_vertical(character)
}

fn arrow(character: char) -> Option<Direction> {
    let arrows = [
        ("^↑⇧⬆▲", Direction::Up),
        ("vV↓⇩⬇▼", Direction::Down),
        ("<←⇦⬅◀", Direction::Left),
        (">→⇨➡▶", Direction::Right),
    ];
    arrows.into_iter().find(|(shapes, _)| shapes.contains(character)).map(|(_, way)| way)
}

/// Whether a line can be one of walls, with at most two marks in its gaps.
fn is_wall_line(line: &str) -> bool {
    let is_gap = |c: char| c.is_whitespace() || c == '.' || is_invisible(c);
    let mut marks = line.chars().filter(|&c| !(is_horizontal(c) || is_post(c) || is_gap(c)));
    let is_mark = |c: char| arrow(c).is_some() || c.is_alphabetic() || c == '*';
    marks.by_ref().take(2).all(is_mark) && marks.next().is_none()
}

/// The line number of the top wall, and whether horizontal walls are drawn as underscores.
fn find_top_wall(text: &str) -> Option<(usize, bool)> {
    let non_blank = lines(text).take(MAX_TITLE_LINES).filter(|(_, line)| !line.trim().is_empty());
    non_blank.clone().zip(non_blank.skip(1)).find_map(|((number, line), (_, next))| {
        let underscores = line.contains('_') && line.chars().all(|c| "_ .,".contains(c));
        let walls = underscores
            || (line.contains(is_horizontal) && !line.contains('|') && is_wall_line(line));
        (walls && next.contains(is_vertical)).then_some((number, underscores))
    })
}

pub(in crate::format) fn recognises(text: &str) -> bool {
    find_top_wall(text).is_some()
}

/// The drawing's lines with their numbers, cut to its left edge.
struct Art(Vec<(usize, Vec<char>)>);

impl Art {
    /// Returns the drawing and the number of its last line. A line of a drawing with underscores
    /// becomes two: one of cells and one of walls.
    fn find(text: &str) -> (Self, usize) {
        let (first, underscores) = find_top_wall(text).unwrap_or_default();
        let from_top = || lines(text).skip(first.saturating_sub(1));
        let double_spaced = from_top().nth(1).is_some_and(|(_, line)| line.trim().is_empty());
        let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
        for (number, line) in from_top().step_by(1 + usize::from(double_spaced)) {
            let characters = || line.trim_end().chars().filter(|&c| !is_invisible(c));
            let between_cells = !underscores && rows.len().is_multiple_of(2);
            if !rows.is_empty() && !line.contains(is_vertical) && !between_cells {
                break;
            }
            if underscores {
                let cells = characters().map(|c| if c == '_' { ' ' } else { c });
                if !rows.is_empty() {
                    rows.push((number, cells.collect()));
                }
                let walls = characters().map(|c| if c == '_' { '-' } else { ' ' });
                rows.push((number, walls.collect()));
            } else {
                rows.push((number, characters().collect()));
            }
        }
        let edge = |(_, row): &(usize, Vec<char>)| row.iter().position(|&c| is_post(c));
        let left = rows.iter().filter_map(edge).min().unwrap_or(0);
        for (_, row) in &mut rows {
            row.drain(..left.min(row.len()));
        }
        let last = rows.last().map_or(first, |row| row.0);
        (Self(rows), last)
    }

    fn at(&self, x: usize, y: usize) -> char {
        self.0[y].1.get(x).copied().unwrap_or(' ')
    }

    /// The characters of a cell, or of the wall above or below it.
    fn inside(&self, y: usize, column: u32, pitch: usize) -> impl Iterator<Item = char> {
        (1..pitch).map(move |x| self.at(column as usize * pitch + x, y))
    }

    /// How many characters a cell takes, and the whole width in them.
    fn pitch_and_width(&self) -> Result<(usize, usize), ReadError> {
        let (mut pitch, mut width) = (0, 0);
        for (y, (number, row)) in self.0.iter().enumerate() {
            let is_on_grid_line = if y % 2 == 0 { is_post } else { is_vertical };
            for x in (0..row.len()).filter(|&x| is_on_grid_line(row[x])) {
                // Euclid's algorithm: the pitch is the greatest common divisor of every x.
                let mut rest = x;
                while rest > 0 {
                    (pitch, rest) = (rest, pitch % rest);
                }
                width = width.max(x);
                if pitch == 1 {
                    let cause = format!(
                        "the wall {x} characters from the left is out of line with those above"
                    );
                    return Err(ReadError::at(*number, cause));
                }
            }
        }
        if pitch > 8 {
            pitch = [4, 3, 2].into_iter().find(|usual| pitch % usual == 0).unwrap_or(pitch);
        }
        Ok((pitch.max(2), width))
    }

    /// If the drawing is only a grid of symbols in a frame or a ruled table, the text of that grid.
    fn as_grid(&self, options: &ReadOptions) -> Option<String> {
        let is_wall = |&c: &char| c == '1' || role(c, options) == Some(Role::Wall);
        let inner = self.0.get(1..self.0.len() - 1)?;
        if !inner.iter().any(|(_, row)| row.iter().any(is_wall)) {
            return None;
        }
        let verticals = |row: &[char]| row.iter().filter(|&&c| is_vertical(c)).count();
        let framed = inner.iter().all(|(_, row)| verticals(row) == 2 && !row.contains(&'+'));
        let is_closed = |row: &[char]| row.iter().all(|&c| is_horizontal(c) || is_post(c));
        if !framed && !self.0.iter().step_by(2).all(|(_, row)| is_closed(row)) {
            return None;
        }
        let (mut text, mut line) = (String::new(), 1);
        for (number, row) in inner.iter().step_by(if framed { 1 } else { 2 }) {
            // A framed grid keeps its line numbers. A table cannot, since blank lines part floors.
            text.extend(std::iter::repeat_n('\n', if framed { number - line } else { 1 }));
            line = *number;
            let cells = row.get(1..row.len().saturating_sub(1)).unwrap_or_default();
            text.extend(cells.iter().map(|&c| if is_vertical(c) { ',' } else { c }));
        }
        Some(text)
    }
}

fn role(symbol: char, options: &ReadOptions) -> Option<Role> {
    let name = symbol.to_string();
    options.role_of(&name).or_else(|| usual_role(&name))
}

pub(in crate::format) fn read(
    text: &str,
    options: &ReadOptions,
    detection: &mut Detection,
) -> Result<Reading, ReadError> {
    let (art, last) = Art::find(text);
    if let Some(grid) = art.as_grid(options) {
        return grid::read(&grid, options, detection);
    }
    for (number, row) in art.0.iter().step_by(2) {
        let line = String::from_iter(row);
        if !is_wall_line(&line) {
            let cause = format!("{} should be a line of walls", excerpt(&line));
            return Err(ReadError::at(*number, cause));
        }
    }
    if art.0.len().is_multiple_of(2)
        || !art.0[art.0.len() - 1].1.iter().any(|&c| is_horizontal(c) || is_post(c))
    {
        return Err(ReadError::at(last, "the drawing ends without its bottom wall"));
    }
    let (pitch, width) = art.pitch_and_width()?;
    let size = Size::checked([width / pitch, art.0.len() / 2, 1].map(|side| side as u64))
        .map_err(|error| ReadError::at(last, error))?;
    if size.cell_count() > text.len() {
        let cause = "most of the drawing's lines are far shorter than its longest";
        return Err(ReadError::at(last, cause));
    }
    let mut rooms = Rooms::new(size);
    let mut ignored = None;
    for cell in size.cells() {
        let (x, y) = (cell.x as usize * pitch, 2 * cell.y as usize + 1);
        let mut marks: Vec<Option<Role>> = Vec::new();
        for side in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
            let place: Vec<char> = match side {
                Direction::Up => art.inside(y - 1, cell.x, pitch).collect(),
                Direction::Down => art.inside(y + 1, cell.x, pitch).collect(),
                Direction::Left => vec![art.at(x, y)],
                _ => vec![art.at(x + pitch, y)],
            };
            rooms.set(cell, side, place.iter().any(|&c| is_horizontal(c) || is_vertical(c)));
            if size.beside(cell, side).is_none() {
                // An arrow out through the border marks a goal, and any other arrow the start.
                marks.extend(place.into_iter().map(|mark| match arrow(mark) {
                    Some(way) if way == side => Some(Role::Goal),
                    Some(_) => Some(Role::Start),
                    None => role(mark, options),
                }));
            }
        }
        for symbol in art.inside(y, cell.x, pitch) {
            match role(symbol, options) {
                Some(Role::Wall) if matches!(symbol, '#' | '█') => rooms.fill(cell),
                mark @ Some(Role::Start | Role::Goal) => marks.push(mark),
                _ if symbol.is_whitespace() || symbol == '.' => {}
                _ => ignored = ignored.or(Some((symbol, cell))),
            }
        }
        if marks.contains(&Some(Role::Goal)) {
            rooms.marked.goals.push(cell);
        }
        if marks.contains(&Some(Role::Start)) {
            let line = art.0[y].0;
            rooms.marked.set_start(cell, options).map_err(|cause| ReadError::at(line, cause))?;
        }
    }
    rooms.decisions.extend(ignored.map(|(symbol, cell)| {
        Decision::new(format!("Marks in cells, such as {symbol:?} at {cell}, were left out"))
    }));
    let more = lines(text).skip(last).find(|(_, line)| line.contains(is_vertical));
    rooms.decisions.extend(more.map(|(number, _)| {
        Decision::new(format!(
            "The drawing ends at line {last}, so line {number} and what follows were left out"
        ))
    }));
    rooms.may_be_micromouse = pitch == 4 || size.width() >= 8;
    Ok(rooms.finish())
}
