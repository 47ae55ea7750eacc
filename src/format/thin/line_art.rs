//! Walls drawn with ASCII or box characters: a line of walls, then a line of cells, and so on.

use std::collections::BTreeMap;

use super::Rooms;
use crate::format::lines::{Line, is_invisible};
use crate::format::meanings::default_role;
use crate::format::{Decision, ReadError, ReadOptions, Reading, Role, SymbolUse};
use crate::maze::{Direction, PLAIN, Size};
use crate::translation::tr;

/// The box characters that have an arm going down.
const DOWNWARD: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";

fn is_box(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

fn is_horizontal(character: char) -> bool {
    matches!(character, '-' | '=' | '–' | '—' | '─' | '━' | '═' | '┄' | '┈' | '╌')
}

/// Whether it can stand only where a line between columns runs.
fn is_vertical(character: char) -> bool {
    character == '|' || (is_box(character) && !is_horizontal(character))
}

/// As `line.contains(is_vertical)`, and far quicker on the long ASCII rows of a large grid.
fn has_vertical(line: &str) -> bool {
    if line.is_ascii() { line.contains('|') } else { line.contains(is_vertical) }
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

/// Whether a line is a top wall of underscores.
fn is_underscored(line: &str) -> bool {
    line.chars().all(|c| "_ .,".contains(c)) && line.contains('_')
}

fn is_top_wall(line: &str) -> bool {
    is_underscored(line)
        || (is_wall_line(line) && line.contains(is_horizontal) && !line.contains('|'))
}

/// Whether the underscores that are a drawing's walls stand on the same lines as its cells.
fn has_walls_under_cells(lines: &[Line]) -> bool {
    is_underscored(lines[0].text)
        && lines.get(2).is_none_or(|third| has_vertical(third.text) || lines[1].text.contains('_'))
}

/// How many lines a drawing has if it is only lines of posts, with no lines of cells between them. Then a
/// corner or a wall across stands where a line of cells would.
fn posts_only_length(lines: &[Line]) -> Option<usize> {
    let begins_with =
        |line: &Line, posts: &str| line.text.trim_start().starts_with(|c| posts.contains(c));
    let is_only_walls = |line: &Line| line.text.chars().all(|c| is_box(c) || c.is_whitespace());
    let inner = lines.iter().skip(1).take_while(|line| begins_with(line, "│├╷╵╶┃┣║╠")).count();
    let drawing = lines.get(..inner + 2)?;
    let has_corner = |line: &Line| line.text.contains(|c| is_box(c) && !"│┃║".contains(c));
    let is_posts_only = drawing.iter().all(is_only_walls)
        && drawing[inner + 1].number == drawing[0].number + inner + 1
        && drawing.iter().skip(1).step_by(2).any(has_corner)
        && !begins_with(&drawing[inner + 1], "┌╭┏╔");
    is_posts_only.then_some(drawing.len())
}

/// If a drawing begins at the first of some lines, returns its lines and how many of those it took.
/// A line of walls with no wall in it is empty, and is put back.
pub(in crate::format) fn drawing_at<'a>(lines: &[Line<'a>]) -> Option<(Vec<Line<'a>>, usize)> {
    let [top, second, ..] = lines else { return None };
    let spacing = (second.number - top.number).max(1);
    if spacing > 2 || !has_vertical(second.text) || !is_top_wall(top.text) {
        return None;
    }
    if let Some(length) = posts_only_length(lines) {
        return Some((lines[..length].to_vec(), length));
    }
    let has_wall_lines = !has_walls_under_cells(lines);
    let mut drawing = vec![*top];
    for (used, pair) in (1..).zip(lines.windows(2)) {
        let (line, skipped) =
            (pair[1], (pair[1].number - pair[0].number).saturating_sub(1) / spacing);
        let is_between_cells = has_wall_lines && drawing.len().is_multiple_of(2);
        if skipped == 1 && is_between_cells && has_vertical(line.text) {
            drawing.push(Line { text: "", ..line });
        } else if skipped > 0 || !(is_between_cells || has_vertical(line.text)) {
            return Some((drawing, used));
        } else if !is_between_cells
            && has_wall_lines
            && is_wall_line(line.text)
            && line.text.contains('─')
        {
            // The top of the next drawing stands where a line of cells would.
            return Some((drawing, used));
        }
        drawing.push(line);
    }
    Some((drawing, lines.len()))
}

/// Says so if walls go on below the last line of a drawing.
pub(in crate::format) fn describe_rest(last: usize, others: &[Line]) -> Option<Decision> {
    let number = others.iter().find(|line| line.number > last && has_vertical(line.text))?.number;
    Some(Decision::new(tr!(
        "The drawing ends at line {last}, so line {number} and what follows were left out",
        last,
        number
    )))
}

/// The drawing's lines with their numbers, cut to its left edge.
struct Art(Vec<(usize, Vec<char>)>);

impl Art {
    /// A line with underscores under its cells becomes two: one of cells and one of walls. Where
    /// there are only lines of posts, the lines of cells are made from the posts' downward arms.
    fn new(lines: &[Line]) -> Self {
        let is_split = has_walls_under_cells(lines);
        let is_posts_only = posts_only_length(lines).is_some();
        let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
        for &Line { number, text } in lines {
            let characters = || text.trim_end().chars().filter(|&c| !is_invisible(c));
            if is_split {
                let cells = characters().map(|c| if c == '_' { ' ' } else { c });
                if !rows.is_empty() {
                    rows.push((number, cells.collect()));
                }
                let walls = characters().map(|c| if c == '_' { '-' } else { ' ' });
                rows.push((number, walls.collect()));
            } else {
                rows.push((number, characters().map(|c| if c == '_' { '-' } else { c }).collect()));
            }
            if is_posts_only && number < lines[lines.len() - 1].number {
                rows.push((
                    number,
                    characters().map(|c| if DOWNWARD.contains(c) { '|' } else { ' ' }).collect(),
                ));
            }
        }
        let edge = |(_, row): &(usize, Vec<char>)| row.iter().position(|&c| is_post(c));
        let left = rows.iter().filter_map(edge).min().unwrap_or(0);
        for (_, row) in &mut rows {
            row.drain(..left.min(row.len()));
        }
        Self(rows)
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
                    let cause = tr!(
                        "the wall {x} characters from the left is out of line with those above",
                        x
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
}

fn role(symbol: char, options: &ReadOptions) -> Option<Role> {
    let name = symbol.to_string();
    options.role_of(&name).or_else(|| default_role(&name))
}

/// Other symbols of walls, such as `*`, more often draw a solution in line art.
fn is_solid(symbol: char, options: &ReadOptions) -> bool {
    let given = options.role_of(&symbol.to_string());
    given.map_or(matches!(symbol, '#' | '█'), |role| role == Role::Wall)
}

/// If the drawing is only a grid of symbols in a frame or a ruled table, the rows of that grid.
pub(in crate::format) fn framed_rows(
    lines: &[Line],
    options: &ReadOptions,
) -> Option<Vec<(usize, String)>> {
    let Art(rows) = Art::new(lines);
    let is_wall = |&c: &char| c == '1' || role(c, options) == Some(Role::Wall);
    let inner = rows.get(1..rows.len() - 1)?;
    if !inner.iter().any(|(_, row)| row.iter().any(is_wall)) {
        return None;
    }
    let verticals = |row: &[char]| row.iter().filter(|&&c| is_vertical(c)).count();
    let framed = inner.iter().all(|(_, row)| verticals(row) == 2 && !row.contains(&'+'));
    let is_closed = |row: &[char]| row.iter().all(|&c| is_horizontal(c) || is_post(c));
    if !framed && !rows.iter().step_by(2).all(|(_, row)| is_closed(row)) {
        return None;
    }
    let without_frame = |(number, row): &(usize, Vec<char>)| {
        let cells = row.get(1..row.len().saturating_sub(1)).unwrap_or_default();
        (*number, cells.iter().map(|&c| if is_vertical(c) { ',' } else { c }).collect())
    };
    Some(inner.iter().step_by(if framed { 1 } else { 2 }).map(without_frame).collect())
}

/// Also returns the marks in the cells.
pub(in crate::format) fn read(
    lines: &[Line],
    options: &ReadOptions,
) -> Result<(Reading, Vec<SymbolUse>), ReadError> {
    let art = Art::new(lines);
    let last = lines[lines.len() - 1].number;
    for (number, row) in art.0.iter().step_by(2) {
        let line = String::from_iter(row);
        if !is_wall_line(&line) {
            return Err(ReadError::quoting(*number, &line, tr("should be a line of walls")));
        }
    }
    if art.0.len().is_multiple_of(2)
        || !art.0[art.0.len() - 1].1.iter().any(|&c| is_horizontal(c) || is_post(c))
    {
        return Err(ReadError::at(last, tr("the drawing ends without its bottom wall")));
    }
    let (pitch, width) = art.pitch_and_width()?;
    let size = Size::checked([width / pitch, art.0.len() / 2, 1].map(|side| side as u64))
        .map_err(|error| ReadError::from(error).on_line(last))?;
    if size.cell_count() > lines.iter().map(|line| line.text.len()).sum() {
        let cause = tr("most of the drawing's lines are far shorter than its longest");
        return Err(ReadError::at(last, cause));
    }
    let mut rooms = Rooms::new(size);
    let mut ignored = None;
    let mut mark_counts: BTreeMap<char, usize> = BTreeMap::new();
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
            if !symbol.is_whitespace() && symbol != '.' {
                *mark_counts.entry(symbol).or_default() += 1;
            }
            match role(symbol, options) {
                _ if is_solid(symbol, options) => rooms.fill(cell),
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
        let symbol = format!("{symbol:?}");
        Decision::new(tr!(
            "Marks in cells, such as {symbol} at {cell}, were left out",
            symbol,
            cell
        ))
    }));
    let marks = mark_counts.into_iter().map(|(mark, count)| {
        let role =
            role(mark, options).filter(|&role| role != Role::Wall || is_solid(mark, options));
        SymbolUse { name: mark.to_string(), count, role: role.or(Some(Role::Open(PLAIN))) }
    });
    rooms.may_be_micromouse = pitch == 4 || size.width() >= 8;
    Ok((rooms.finish(), marks.collect()))
}
