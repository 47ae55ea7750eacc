//! Finds the floors of a grid among titles, sizes, blank lines and prose.

use super::layout::{Layout, LineKind, is_mostly_known};
use super::table::common_height;
use crate::format::text::{excerpt, lines};
use crate::format::{ReadError, ReadOptions};

/// So many floors of one row each are more likely one floor, double-spaced.
const DOUBLE_SPACED: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    kind: LineKind,
}

impl Line<'_> {
    fn is_row(&self) -> bool {
        self.kind == LineKind::Row
    }
}

/// The rows of a grid, floor after floor.
pub(super) struct Floors<'a> {
    pub rows: Vec<Line<'a>>,
    pub height: usize,
    pub assumptions: Vec<String>,
}

pub(super) fn find<'a>(
    text: &'a str,
    layout: Layout,
    options: &ReadOptions,
) -> Result<Floors<'a>, ReadError> {
    // Classify each line as a row, a blank or prose.
    let classify = |(number, text)| Line { number, text, kind: layout.kind(text, options) };
    let mut all: Vec<Line<'a>> = lines(text).map(classify).collect();
    let stated = take_size_line(&mut all, layout);
    mark_outer_prose(&mut all, options);
    mark_empty_rows(&mut all, layout);

    // Each run of rows is a floor, if it is like the largest run.
    let blocks: Vec<&[Line<'a>]> =
        all.chunk_by(|a, b| a.kind == b.kind).filter(|run| run[0].is_row()).collect();
    let width = |block: &[Line<'_>]| block.iter().map(|line| cells(line, layout)).max();
    let main = blocks.iter().max_by_key(|block| block.len() * width(block).unwrap_or(0));
    let main = main.ok_or_else(|| ReadError::new("no line of it looks like a row of a maze"))?;
    // A lone line of another width is a caption or a number, and not a floor that lost its rows.
    let is_floor = |block: &&[Line<'_>]| {
        block.len() > 1
            || width(block) == width(main)
            || (main.len() == 1 && blocks.len() >= DOUBLE_SPACED)
    };
    let floors: Vec<&[Line<'a>]> = blocks.iter().copied().filter(is_floor).collect();
    let rows = floors.concat();
    // One line of prose between two rows is more likely a damaged row than a floor's title.
    let inside = &all[rows[0].number - 1..rows[rows.len() - 1].number];
    let breaks = inside.windows(3).find(|three| {
        three.iter().map(|line| line.kind).eq([LineKind::Row, LineKind::Prose, LineKind::Row])
    });
    let height = common_height(floors.iter().map(|floor| (floor[0].number, floor.len())));
    if let Some([_, odd, _]) = breaks
        && (height.is_err() || is_mostly_known(odd.text, options))
    {
        let cause = format!("{} stands among the rows, but is not one", excerpt(odd.text));
        return Err(ReadError::at(odd.number, cause));
    }

    let mut height = height?;
    let mut assumptions = Vec::new();
    let labelled = inside.iter().any(|line| line.kind == LineKind::Prose);
    if height == 1 && floors.len() >= DOUBLE_SPACED && !labelled {
        height = floors.len();
        assumptions.push("Every other line is blank, so the rows were read as one floor.".into());
    } else if floors.len() == 2 || (floors.len() > 1 && (labelled || height == 1)) {
        // Two floors may be one with a stray blank line across its middle.
        assumptions.push(format!("The {} grids were read as floors of one maze.", floors.len()));
    }
    assumptions.extend(describe_skipped(&all, &rows, stated, height));
    Ok(Floors { rows, height, assumptions })
}

fn cells(line: &Line<'_>, layout: Layout) -> usize {
    match layout {
        Layout::Characters => line.text.trim().chars().count(),
        _ => layout.fields(line.text).count(),
    }
}

/// The sizes on a line that holds nothing else, such as `21 41` or `10x10`.
fn sizes(line: &str) -> Option<Vec<usize>> {
    let parts = line.split(|c: char| c.is_whitespace() || ",，;x×\"".contains(c));
    let parts = parts.filter(|part| !part.is_empty()).take(4);
    let sizes: Vec<usize> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    (sizes.len() <= 3 && !sizes.contains(&0) && sizes.iter().any(|&size| size > 1)).then_some(sizes)
}

/// Marks a line of sizes above the grid as prose, and returns its number and the sizes.
fn take_size_line(all: &mut [Line<'_>], layout: Layout) -> Option<(usize, Vec<usize>)> {
    let at = all.iter().position(|line| line.is_row() || sizes(line.text).is_some())?;
    let stated = sizes(all[at].text)?;
    let mut rows = all[at + 1..].iter().filter(|line| line.is_row());
    let cells = |line: &Line<'_>| cells(line, layout);
    let (width, height) = (cells(rows.next()?), rows.count() + 1);
    let fits = stated == [width, height] || stated == [height, width];
    let unlike_a_row =
        cells(&all[at]) != width || (layout == Layout::Characters && stated.len() > 1);
    let is_sizes = fits || (unlike_a_row && (stated.len() > 1 || stated == [height]));
    if !is_sizes {
        return None;
    }
    all[at].kind = LineKind::Prose;
    Some((all[at].number, stated))
}

/// Marks as prose the first and last rows if they are made of unknown symbols or underline a
/// title, provided that most other rows are made of known symbols.
fn mark_outer_prose(all: &mut [Line<'_>], options: &ReadOptions) {
    let rows = || all.iter().filter(|line| line.is_row()).take(256);
    if 2 * rows().filter(|line| is_mostly_known(line.text, options)).count() < rows().count() {
        return;
    }
    let dashes_are_floor = rows().any(|line| line.text.contains('-') && !is_underline(line.text));
    let is_prose = |line: &Line<'_>| {
        !is_mostly_known(line.text, options) || (is_underline(line.text) && !dashes_are_floor)
    };
    let mark = |lines: &mut dyn Iterator<Item = &mut Line<'_>>| {
        for line in lines.filter(|line| line.is_row()).take_while(|line| is_prose(line)) {
            line.kind = LineKind::Prose;
        }
    };
    mark(&mut all.iter_mut());
    mark(&mut all.iter_mut().rev());
}

fn is_underline(line: &str) -> bool {
    line.trim().len() > 2 && line.trim().chars().all(|c| c == '-')
}

/// Where empty cells are floor, a full row of them between two rows is a row too.
fn mark_empty_rows(all: &mut [Line<'_>], layout: Layout) {
    let Some(first) = all.iter().position(Line::is_row) else { return };
    let last = all.iter().rposition(Line::is_row).unwrap_or(first);
    let grid = &mut all[first..=last];
    let cells = |line: &Line<'_>| match layout {
        Layout::Characters => line.text.chars().count(),
        _ => layout.fields(line.text).count(),
    };
    let has_inner_blank = |line: &Line<'_>| {
        if layout == Layout::Characters {
            return line.text.trim().contains(' ');
        }
        let from_first = layout.fields(line.text).skip_while(|field| field.is_empty());
        from_first.skip_while(|field| !field.is_empty()).any(|field| !field.is_empty())
    };
    let has_floor_symbol = |line: &Line<'_>| line.text.contains(['.', '0', '-']);
    let rows = || grid.iter().filter(|line| line.is_row());
    if grid.iter().all(Line::is_row)
        || (!rows().any(has_inner_blank) && rows().any(has_floor_symbol))
    {
        return;
    }
    let width = cells(&grid[0]);
    for line in grid {
        if line.kind == LineKind::Blank && cells(line) == width {
            line.kind = LineKind::Row;
        }
    }
}

/// Says which lines were left out, unless that is only a line of sizes that fits.
fn describe_skipped(
    all: &[Line<'_>],
    rows: &[Line<'_>],
    stated: Option<(usize, Vec<usize>)>,
    height: usize,
) -> Option<String> {
    let fitting = stated.filter(|(_, sizes)| sizes.contains(&height)).map(|(number, _)| number);
    let mut left_out = all.iter().filter(|line| {
        line.kind != LineKind::Blank
            && Some(line.number) != fitting
            && rows.binary_search_by_key(&line.number, |row| row.number).is_err()
    });
    let first = left_out.next()?;
    let place = format!("Line {} ({})", first.number, excerpt(first.text));
    Some(match left_out.count() {
        0 => format!("{place} was left out as not being a row."),
        more => format!("{place} and {more} more were left out as not being rows."),
    })
}
