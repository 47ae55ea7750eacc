//! Cuts labels, indents and margins off a grid. Each cut is a decision, whose alternative is to
//! keep those cells.

use std::collections::HashSet;
use std::ops::Range;

use crate::format::grid::{Context, Row, RowStyle, Rows};
use crate::format::meanings::default_role;
use crate::format::symbols::{BLANK, Symbol, Symbols, number};
use crate::format::{Correction, Decision, Role};
use crate::translation::tr;

/// `has_title` says whether prose, which may be a heading of words, stands above the rows.
pub(super) fn cut(grid: &mut Rows, has_title: bool, context: &Context) -> Vec<Decision> {
    if matches!(grid.style, RowStyle::Strings | RowStyle::Lists) {
        return Vec::new();
    }
    let mut cuts = Vec::new();
    if context.options.keeps_edges != Some(true) {
        cuts.extend(cut_column_labels(grid, &context.symbols));
        cuts.extend(cut_row_labels(grid, has_title || !cuts.is_empty(), &context.symbols));
        cuts.extend(cut_indent_below_first_row(grid));
    }
    let mut decisions: Vec<Decision> =
        cuts.into_iter().map(|cut| or_keep(Decision::new(cut))).collect();
    decisions.extend(cut_margins(grid, context));
    decisions
}

fn or_keep(decision: Decision) -> Decision {
    decision.or(tr("Keep these cells"), Correction::KeepEdges(true))
}

/// From the first cell that is not blank to the last; `None` for a blank row.
fn extent(cells: &[Symbol]) -> Option<Range<usize>> {
    let is_filled = |&cell: &Symbol| cell != BLANK;
    Some(cells.iter().position(is_filled)?..cells.iter().rposition(is_filled)? + 1)
}

pub(super) fn trimmed(cells: &[Symbol]) -> &[Symbol] {
    &cells[extent(cells).unwrap_or_default()]
}

/// Whether the cells are `0 1 2…`, `1 2 3…` or `A B C…`. Of 10 and above, the last digit will do.
pub(in crate::format) fn is_label_row(cells: &[Symbol], symbols: &Symbols) -> bool {
    let names = || trimmed(cells).iter().map(|&cell| symbols.name(cell));
    let is_lettered =
        names().zip('a'..).all(|(name, letter)| name.to_lowercase().chars().eq([letter]));
    names().len() > 2 && (is_lettered || counts_up(names().map(number)))
}

fn counts_up(mut numbers: impl Iterator<Item = Option<i64>>) -> bool {
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers
        .zip(first + 1..)
        .all(|(found, wanted)| found == Some(wanted) || found == Some(wanted % 10))
}

fn cut_column_labels(grid: &mut Rows, symbols: &Symbols) -> Option<String> {
    let [first, second, ..] = &grid.rows[..] else { return None };
    let count = trimmed(&first.cells).len();
    // Three labels could be a row of costs, unless they stand beside an empty corner. So could any
    // digits above a row of digits.
    let may_be_costs = match grid.style {
        RowStyle::Fields => count == 3 && second.cells.len() != 4,
        _ => {
            count == 3
                || trimmed(&second.cells).iter().all(|&cell| number(symbols.name(cell)).is_some())
        }
    };
    if grid.floors > 1 || may_be_costs || !is_label_row(&first.cells, symbols) {
        return None;
    }
    let line = grid.rows.remove(0).line;
    Some(tr!("Line {line} was read as labels of the columns", line))
}

fn cut_row_labels(grid: &mut Rows, has_heading: bool, symbols: &Symbols) -> Option<String> {
    // A label is a row's first field, or its characters up to the first space.
    let is_fields = grid.style == RowStyle::Fields;
    let label = |row: &Row| {
        let first = extent(&row.cells)?.start;
        let length = if is_fields {
            1
        } else {
            row.cells[first..].iter().take(8).position(|&cell| cell == BLANK)?
        };
        let name: String =
            row.cells[first..][..length].iter().map(|&cell| symbols.name(cell)).collect();
        Some((number(&name)?, first + length))
    };
    let min_rows = if has_heading { 2 } else { 3 + usize::from(is_fields) };
    if grid.rows.len() < min_rows || !counts_up(grid.rows.iter().map(|row| Some(label(row)?.0))) {
        return None;
    }
    // Among characters, one space after the label belongs to it.
    let end =
        grid.rows.iter().filter_map(label).map(|(_, end)| end).max()? + usize::from(!is_fields);
    cut_left(&mut grid.rows, end);
    Some(tr("The first column was read as numbers of the rows").to_owned())
}

fn cut_left(rows: &mut [Row], count: usize) {
    for row in rows {
        row.cells.drain(..count.min(row.cells.len()));
    }
}

fn is_rectangle(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.len() == rows[0].cells.len())
}

/// Text that is copied from the middle of a line loses the indent of its first row. Cuts that
/// indent off the other rows too, if they are then as wide as the first.
fn cut_indent_below_first_row(grid: &mut Rows) -> Option<String> {
    let first = extent(&grid.rows[0].cells)?;
    let others = || grid.rows[1..].iter().filter_map(|row| extent(&row.cells));
    let extra = others().map(|row| row.start).min()?.checked_sub(first.start)?;
    let fits = extra > 0 && others().map(|row| row.end).max()? == first.end + extra;
    if grid.style != RowStyle::Characters || !fits || is_rectangle(&grid.rows) {
        return None;
    }
    cut_left(&mut grid.rows[1..], extra);
    Some(tr!("Line {line} was read as having lost its indent", line = grid.rows[0].line))
}

/// Whether blank cells stand for floor: some lie inside a row, or no symbol seems to be the floor.
pub(super) fn is_blank_floor<'a>(
    mut rows: impl Iterator<Item = &'a [Symbol]> + Clone,
    symbols: &Symbols,
) -> bool {
    let (mut seen, mut repeated, mut has_wall, mut lowest_cost) =
        (HashSet::new(), HashSet::new(), false, 0);
    let mut has_floor = false;
    for &cell in rows.clone().flat_map(trimmed).take(4096) {
        if !seen.insert(cell) {
            repeated.insert(cell);
            continue;
        }
        // Up to 3, a digit may be a wall or a marker, unless another symbol is the wall.
        match (default_role(symbols.name(cell)), number(symbols.name(cell))) {
            (Some(Role::Wall), _) => has_wall = true,
            (_, Some(digit @ 1..=3)) => lowest_cost = digit,
            (role, _) => has_floor |= matches!(role, Some(Role::Open(_))),
        }
    }
    let has_floor = has_floor || repeated.len() > 1 || (has_wall && lowest_cost > 0);
    !has_floor || rows.any(|row| trimmed(row).contains(&BLANK))
}

/// Whether three quarters of one side of a grid are the same symbol.
fn is_wall(side: &[Symbol]) -> bool {
    let count = |symbol| side.iter().filter(|&&cell| cell == symbol).count();
    let mut likely = [0, 1, side.len() / 2].into_iter().filter_map(|at| side.get(at));
    side.len() > 2 && likely.any(|&symbol| symbol != BLANK && 4 * count(symbol) >= 3 * side.len())
}

/// Blank rows and columns around a grid are floor where they complete a rectangle and lie outside no
/// wall. Otherwise they are a margin.
fn cut_margins(grid: &mut Rows, context: &Context) -> Option<Decision> {
    let (is_fields, rows) = (grid.style == RowStyle::Fields, &mut grid.rows);
    let extents: Vec<Option<Range<usize>>> = rows.iter().map(|row| extent(&row.cells)).collect();
    let filled = || extents.iter().flatten();
    let (left, right) = (filled().map(|row| row.start).min()?, filled().map(|row| row.end).max()?);
    let (top, bottom) =
        (extents.iter().position(Option::is_some)?, extents.iter().rposition(Option::is_some)? + 1);
    let short_row =
        rows.iter().zip(&extents).find(|(_, row)| row.as_ref().is_some_and(|row| row.end < right));
    let short_line = short_row.map(|(row, _)| row.line);

    let has_blank_at_left =
        extents.iter().any(|row| row.as_ref().is_none_or(|row| row.start > left));
    if !has_blank_at_left
        && !is_blank_floor(rows.iter().map(|row| &row.cells[..]), &context.symbols)
    {
        for row in rows.iter_mut() {
            row.cells.truncate(extent(&row.cells).map_or(0, |extent| extent.end));
        }
        cut_left(rows, left);
        let line = short_line.filter(|_| !is_fields)?;
        return Some(Decision::new(tr!(
            "Short rows, such as line {line}, were filled out with floor",
            line
        )));
    }

    // Editors add and remove spaces at the end of a line, so only those of a rectangle count.
    let is_exact = is_rectangle(rows);
    let width = if is_exact { rows[0].cells.len() } else { right };
    let cell = |x: usize, y: usize| rows[y].cells.get(x).copied().unwrap_or(BLANK);
    let row_is_wall = |y| is_wall(&(left..right).map(|x| cell(x, y)).collect::<Vec<_>>());
    let column_is_wall = |x| is_wall(&(top..bottom).map(|y| cell(x, y)).collect::<Vec<_>>());
    // Each side has its thickness, whether a wall shuts it out, and whether it is likely floor.
    let has_floors = grid.floors > 1;
    let sides = [
        (if has_floors { 0 } else { top }, row_is_wall(top), is_exact),
        (if has_floors { 0 } else { rows.len() - bottom }, row_is_wall(bottom - 1), is_exact),
        (left, column_is_wall(left), is_exact && (is_fields || left == 1)),
        (width - right, column_is_wall(right - 1), is_exact),
    ];
    let cuts = sides.map(|(thickness, is_shut_out, is_likely_floor)| {
        if context.options.keeps_edges.unwrap_or(is_likely_floor && !is_shut_out) {
            0
        } else {
            thickness
        }
    });
    rows.truncate(rows.len() - cuts[1]);
    rows.drain(..cuts[0]);
    for row in rows.iter_mut() {
        row.cells.truncate(width - cuts[3]);
    }
    cut_left(rows, cuts[2]);

    let thicknesses = sides.map(|side| side.0);
    let left_out = Decision::new(tr("Blank cells around the grid were left out"));
    let decision = match cuts {
        _ if thicknesses == [0; 4] => return None,
        [0, 0, 0, 0] => Decision::new(tr("Blank cells at the edge of the grid were read as floor")),
        _ if sides.iter().all(|&(thickness, is_shut_out, _)| thickness == 0 || is_shut_out) => {
            or_keep(left_out.because(tr("they lie outside its wall")).certain())
        }
        _ => or_keep(left_out),
    };
    Some(if cuts == thicknesses {
        decision
    } else {
        decision.or(tr("Leave them all out"), Correction::KeepEdges(false))
    })
}
