//! Gathers the adjacent rows among titles, lines of numbers, blank lines and prose.

use super::grouping::{self, Block, DOUBLE_SPACED};
use super::table_line::{LineKind, TableLine};
use super::{line_kinds, number_lines};
use crate::format::Decision;
use crate::format::grid::{Candidate, Context, Row, RowStyle};
use crate::format::lines::{Line, excerpt};
use crate::translation::tr;

/// Finds the grids in some tables, each of which may have a name: a text, or a workbook's sheets.
pub(in crate::format) fn find<'a>(
    mut tables: Vec<(Option<&'a str>, Vec<TableLine<'a>>)>,
    style: RowStyle,
    context: &Context,
) -> Vec<Candidate> {
    // A line of sizes begins a maze of its own.
    let mut sequences: Vec<Vec<Block>> = Vec::new();
    for (name, lines) in &mut tables {
        line_kinds::correct(lines, style, context);
        for block in take_blocks(lines) {
            let block = Block { name: *name, ..block };
            match sequences.last_mut() {
                Some(sequence) if !block.is_sized => sequence.push(block),
                _ => sequences.push(vec![block]),
            }
        }
    }
    let mut found = Vec::new();
    for blocks in sequences {
        found.extend(grouping::of_lines(blocks, style, context));
    }
    // Where there are several mazes, their choice is stated instead.
    let is_alone = found.len() == 1;
    let mut likely = found.iter_mut().filter(|one| is_alone || one.doubt.is_none());
    if let (Some(only), None) = (likely.next(), likely.next())
        && let Some((_, lines)) = tables.iter().find(|(name, _)| *name == only.name.as_deref())
    {
        only.decisions.extend(describe_left_out(lines, only));
    }
    found
}

/// Moves the cells of the rows into blocks.
fn take_blocks<'a>(lines: &mut [TableLine<'a>]) -> Vec<Block<'a>> {
    let width_of = |run: &[TableLine]| run.iter().map(|row| row.width).max().unwrap_or(0);
    let (mut runs, mut first) = (Vec::new(), 0);
    for run in lines.chunk_by(TableLine::continues_in) {
        if run[0].is_row() {
            runs.push((first..first + run.len(), width_of(run)));
        }
        first += run.len();
    }
    let largest = runs.iter().max_by_key(|(run, width)| run.len() * width);
    let Some((main, main_width)) = largest.cloned() else { return Vec::new() };
    let is_double_spaced = main.len() == 1 && runs.len() >= DOUBLE_SPACED;

    let (mut blocks, mut gap) = (Vec::new(), 0);
    for (run, width) in runs {
        let (before, after) = (&lines[gap..run.start], &lines[run.end..]);
        // A single number between two rows may be a row that lost its other cells.
        let is_between_rows = gap > 0 && lines[gap - 1].number + 2 == lines[run.start].number;
        let title = before.iter().rfind(|line| {
            line.kind == LineKind::Prose || (is_between_rows && line.kind == LineKind::Numbers)
        });
        let mut block = Block {
            width: if is_double_spaced { main_width } else { width },
            title: title.map(|line| Line { number: line.number, text: line.text }),
            is_sized: before.iter().any(|line| line.kind == LineKind::Sizes),
            ends: number_lines::ends(before, after),
            ..Block::default()
        };
        gap = run.end;
        // A single line of another width than the largest block is a caption or a number.
        if run.len() == 1 && block.width != main_width && !block.is_sized {
            lines[run.start].kind = LineKind::Prose;
            continue;
        }
        for line in &mut lines[run] {
            block.rows.push(Row { line: line.number, cells: std::mem::take(&mut line.cells) });
        }
        blocks.push(block);
    }
    blocks
}

/// Says which lines were left out, but for those of the sizes, the start and the goal.
fn describe_left_out(lines: &[TableLine], maze: &Candidate) -> Option<Decision> {
    let mut left_out = lines.iter().filter(|line| match line.kind {
        LineKind::Blank | LineKind::Sizes => false,
        LineKind::Numbers => maze.ends.is_none(),
        LineKind::Prose => true,
        LineKind::Row => !maze.lines.contains(&line.number),
    });
    let first = left_out.next()?;
    let (number, text) = (first.number, excerpt(first.text));
    Some(Decision::new(match left_out.count() {
        0 => tr!("Line {number} ({text}) is not a row, and was left out", number, text),
        more => tr!(
            "Line {number} ({text}) and {more} more are not rows, and were left out",
            number,
            text,
            more
        ),
    }))
}
