//! Finds the grid in a sample input, and the numbers around it.

use std::collections::HashSet;
use std::ops::Range;

use crate::translation::tr;

const MAX_LINES: usize = 200;
const MAX_BYTES: usize = 1 << 16;
const MAX_SYMBOLS: usize = 40;
/// No line of sizes or of cells has more numbers than this.
const MAX_HEADER_NUMBERS: usize = 7;

/// A sample with one case.
pub(super) struct SampleText {
    pub grid: SampleGrid,
    /// Its lines, with `{grid}` in place of the grid's.
    pub text: String,
}

#[derive(Clone)]
pub(super) struct SampleGrid {
    pub rows: Vec<Vec<String>>,
    pub separator: &'static str,
    lines: Range<usize>,
    /// How many of its sides the lines just above it state.
    stated_sides: usize,
}

impl SampleText {
    /// `None` if it has no grid.
    pub fn read(sample: &str) -> Result<Option<Self>, String> {
        let sample = as_lines(sample);
        let lines: Vec<&str> = sample.trim_matches('\n').lines().map(str::trim_end).collect();
        if lines.len() > MAX_LINES || sample.len() > MAX_BYTES {
            return Err(tr!(
                "a sample may have {limit} lines and 64 KiB; give a smaller one",
                limit = MAX_LINES
            ));
        }
        let cases = cases_in(&lines, 0..lines.len());
        let (Some(first), Some(last)) = (cases.first(), cases.last()) else { return Ok(None) };
        let mut above = lines[..first.lines.start].to_vec();
        let mut below = lines[first.lines.end..].to_vec();
        let has_count = above.len() > 1 && above[0].trim() == cases.len().to_string();
        if let Some(second) = cases.get(1) {
            // Between two grids stand the end of one case, and the beginning of the next.
            let is_filled = |line: &&&str| !line.is_empty();
            let heading = above.iter().filter(is_filled).count() - usize::from(has_count);
            let between = lines[first.lines.end..second.lines.start].iter().filter(is_filled);
            let ending: Vec<&str> =
                between.clone().take(between.count().saturating_sub(heading)).copied().collect();
            let after_all = lines[last.lines.end..].iter().filter(is_filled).skip(ending.len());
            below = ending.into_iter().chain(after_all.copied()).collect();
        }
        if has_count {
            above[0] = "1";
        }
        let text = [above, vec!["{grid}"], below].concat().join("\n");
        Ok(Some(Self { grid: first.clone(), text }))
    }

    /// The whole numbers outside its grid, each with its bytes in the text.
    pub fn numbers(&self) -> Vec<(Range<usize>, i32)> {
        numbers_in(&self.text)
    }
}

impl SampleGrid {
    pub fn sides(&self) -> [usize; 2] {
        [self.rows.len(), self.rows[0].len()]
    }
}

pub(super) fn numbers_in(text: &str) -> Vec<(Range<usize>, i32)> {
    let (mut numbers, mut start) = (Vec::new(), 0);
    for word in text.split(|one: char| one.is_ascii() && !one.is_ascii_digit() && one != '-') {
        numbers.extend(word.parse().map(|number| (start..start + word.len(), number)));
        start += word.len() + 1;
    }
    numbers
}

/// With line feeds alone, ordinary spaces, and a line for each row of a list such as `[[0,1],[0,0]]`.
fn as_lines(sample: &str) -> String {
    let text = sample.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    let dense: String = text.split_whitespace().collect();
    let list = dense.find("[[").or(dense.find("[\"")).map(|start| &dense[start..]);
    match list {
        Some(list) if list.starts_with("[[") => list
            .split("]]")
            .next()
            .unwrap_or(list)
            .replace("],[", "\n")
            .replace(['[', '"', '\''], ""),
        Some(list) => {
            list.split(']').next().unwrap_or(list).replace(',', "\n").replace(['[', '"'], "")
        }
        None => text,
    }
}

/// The grids in some lines, in order. Only one whose size is stated can have others beside it.
fn cases_in(lines: &[&str], part: Range<usize>) -> Vec<SampleGrid> {
    let Some(best) = best_grid(lines, &part) else { return Vec::new() };
    let others = |part: Range<usize>| {
        let mut others = cases_in(lines, part);
        others.retain(|other| {
            other.stated_sides == best.stated_sides && other.separator == best.separator
        });
        others
    };
    if best.stated_sides == 0 {
        return vec![best];
    }
    [others(part.start..best.lines.start), vec![best.clone()], others(best.lines.end..part.end)]
        .concat()
}

/// Of all runs of lines with equally many cells, the one whose size is stated, and then the one with the
/// most cells for each different symbol.
fn best_grid(lines: &[&str], part: &Range<usize>) -> Option<SampleGrid> {
    let mut best: Option<((usize, usize), &'static str, Range<usize>)> = None;
    for separator in [" ", ",", ""] {
        let rows: Vec<Vec<&str>> = lines.iter().map(|line| cells_of(line, separator)).collect();
        for first in part.clone().filter(|&first| rows[first].len() > 1) {
            let (width, mut symbols) = (rows[first].len(), HashSet::<&str>::new());
            // A row such as `001` is no size.
            let is_no_row = |&at: &usize| !separator.is_empty() || rows[at].len() != width;
            let above = (part.start..first)
                .rev()
                .take(4)
                .take_while(is_no_row)
                .map(|at| numbers_in(lines[at]));
            let mut header: Vec<_> =
                above.take_while(|numbers| numbers.len() <= MAX_HEADER_NUMBERS).collect();
            header.reverse();
            let header: Vec<usize> =
                header.concat().iter().map(|(_, number)| *number as usize).collect();
            for last in (first..part.end).take_while(|&last| rows[last].len() == width) {
                symbols.extend(&rows[last]);
                let height = last + 1 - first;
                let has_pair = header
                    .windows(2)
                    .any(|pair| pair == [height, width] || pair == [width, height]);
                let stated_sides =
                    if has_pair { 2 } else { usize::from(height > 1 && header.contains(&height)) };
                let rank = (stated_sides, 100 * height * width / symbols.len().max(2));
                let is_grid = symbols.len() <= MAX_SYMBOLS && (height > 1 || has_pair);
                if is_grid && best.as_ref().is_none_or(|(best, ..)| rank > *best) {
                    best = Some((rank, separator, first..last + 1));
                }
            }
        }
    }
    let ((stated_sides, _), separator, found) = best?;
    let row = |line: &&str| cells_of(line, separator).into_iter().map(str::to_owned).collect();
    Some(SampleGrid {
        rows: lines[found.clone()].iter().map(row).collect(),
        separator,
        lines: found,
        stated_sides,
    })
}

/// Empty if the line cannot be a row with this separator.
fn cells_of<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let cells: Vec<&str> = match separator {
        " " => line.split_whitespace().collect(),
        "," => line.split(',').map(str::trim).collect(),
        _ => line.split_inclusive(|_| true).collect(),
    };
    let is_cell = |cell: &&str| cell.chars().count() == 1 || cell.parse::<i16>().is_ok();
    let is_of_numbers =
        line.contains(|one: char| one.is_ascii_digit()) && line.contains([' ', '\t', ',']);
    if cells.iter().all(is_cell) && !(separator.is_empty() && is_of_numbers && !line.contains('#'))
    {
        cells
    } else {
        Vec::new()
    }
}
