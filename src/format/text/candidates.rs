//! Finds everything in a text that could be a maze.
//!
//! Each part of the text is searched for lists and strings. Its lines are searched for drawings and
//! blocks of rows; in a program, only the lines of its comments and its long strings are.

use super::markdown::{self, Part};
use super::{drawing, literals, passages};
use crate::format::grid::{Candidate, Content, Context, Evidence};
use crate::format::lines::Line;
use crate::format::table::{self, Layout};
use crate::format::thin::{json_cells, line_art};
use crate::format::{Decision, ReadError};
use crate::translation::tr;

/// In the order of the text.
pub(super) fn find(text: &str, context: &mut Context) -> Result<Vec<Candidate>, ReadError> {
    let mut found = Vec::new();
    for part in markdown::parts(text) {
        match part {
            Part::Table(lines) => found.push(markdown::table(&lines, context)),
            Part::Text(part) => {
                let mazes = json_cells::find(part.text)?;
                if mazes.is_empty() {
                    found.extend(in_text(part, context));
                }
                for cells in mazes {
                    let walls = Content::Walls(cells.read_flags().into(), Vec::new());
                    found.push(Candidate::new(
                        walls,
                        part.number..=part.number,
                        cells.size.cell_count(),
                    ));
                }
            }
        }
    }
    Ok(without_overlaps(found))
}

/// `part` is some whole lines, with the number of the first.
fn in_text(part: Line, context: &mut Context) -> Vec<Candidate> {
    let is_program = passages::is_program(part.text);
    let has_any = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, part.text.as_bytes()).is_some();
    let has_literals = has_any(*b"[{(") || has_any(*b"\"'`");
    if !is_program && !has_literals {
        return in_lines(part.split(), context);
    }
    let has_maze = |found: &[Candidate]| found.iter().any(|one| one.doubt.is_none());
    let mut found = literals::find(part, context);
    // A text with no assignment is no code, and its "comments" are as good as the rest of it.
    let has_code = is_program || part.text.contains('=');
    let has_live_maze = has_code && has_maze(&found);
    for passage in passages::find(part) {
        let mut inside = Vec::new();
        // Outside a program, what looks like a comment is more likely a row of walls.
        if is_program || passage.is_string {
            inside.extend(in_lines(passage.lines.iter().copied(), context));
        }
        if !has_live_maze && !has_maze(&inside) {
            let lists =
                literals::find(Line { text: &passage.joined(), ..passage.lines[0] }, context);
            inside.extend(lists.into_iter().filter(|list| list.doubt.is_none()));
        }
        for mut one in inside {
            one.name = passage.name.map(str::to_owned).or(one.name);
            one.is_literal |= passage.is_string;
            if has_code && !passage.is_string {
                one.evidence = Evidence::Comment;
            }
            found.push(one);
        }
    }
    if !is_program || !has_maze(&found) {
        found.extend(in_lines(part.split(), context));
    }
    found
}

/// The drawings among some lines, and the blocks of rows among the rest.
fn in_lines<'a>(lines: impl Iterator<Item = Line<'a>>, context: &mut Context) -> Vec<Candidate> {
    let lines = without_stray_blanks(lines);
    let (mut found, mut others, mut rest) = (Vec::new(), Vec::new(), &lines[..]);
    while let Some(&first) = rest.first() {
        if let Some((drawing, used)) = line_art::drawing_at(rest) {
            found.push(drawing::candidate(&drawing, context));
            rest = &rest[used..];
        } else {
            others.push(first);
            rest = &rest[1..];
        }
    }
    if let [drawing] = &mut found[..] {
        drawing.decisions.extend(line_art::describe_rest(*drawing.lines.end(), &others));
    }
    let layout = Layout::detect(&others, context.options);
    let mut table: Vec<_> = others.into_iter().map(|line| layout.split(line, context)).collect();
    let remark = table::cut_remarks(&mut table, layout, context);
    for mut grid in table::find(vec![(None, table)], layout.style(), context) {
        if let Some(line) = remark.range(grid.lines.clone()).next() {
            let choice = tr!("The remark after the row on line {line} was left out", line);
            grid.decisions.push(Decision::new(choice));
        }
        found.push(grid);
    }
    found
}

/// Keeps lines of spaces only where they could be rows of floor: where they are not far shorter
/// than the line above, and not many times more of them than they are long.
fn without_stray_blanks<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
    let (mut kept, mut length_above, mut blanks) = (Vec::new(), 0, 0);
    for line in lines {
        if !line.text.trim().is_empty() {
            (length_above, blanks) = (line.text.len(), 0);
            kept.push(line);
        } else if 16 * line.text.len() >= length_above && blanks < 16 * line.text.len() {
            blanks += 1;
            kept.push(line);
        }
    }
    kept
}

/// Where some lines were found both as a literal and as plain rows, keeps the fuller reading.
fn without_overlaps(mut found: Vec<Candidate>) -> Vec<Candidate> {
    found.sort_by_key(|candidate| *candidate.lines.start());
    let rank = |one: &Candidate| (one.doubt.is_none(), one.cell_count, one.is_literal);
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in found {
        match kept.last_mut() {
            Some(last)
                if candidate.lines.start() <= last.lines.end()
                    && candidate.is_literal != last.is_literal =>
            {
                if rank(&candidate) > rank(last) {
                    *last = candidate;
                }
            }
            _ => kept.push(candidate),
        }
    }
    kept
}
