//! The input formats that a sample may be an example of.

use std::ops::Range;

use super::sample_grid::SampleText;
use super::symbols::Example;
use crate::judge::{Assignment, CheckSetup, InputFormat, InputOrigin, InputSymbols, Promise};
use crate::maze::Cell;

const MAX_FORMATS: usize = 24;

/// Placeholders for some of a sample's numbers, each with its position among them.
type Holes = Vec<(usize, String)>;

/// The most likely first.
pub(super) fn formats(sample: &SampleText, setup: &CheckSetup) -> Vec<InputFormat> {
    let (example, numbers) = (Example(&sample.grid.rows), sample.numbers());
    let values: Vec<i32> = numbers.iter().map(|(_, value)| *value).collect();
    // A program needs the sizes before it reads the grid. Numbers after that may only happen to equal them.
    let grid_begins = sample.text.find("{grid}").unwrap_or(0);
    let above = numbers.partition_point(|(bytes, _)| bytes.start < grid_begins);
    let mut formats = Vec::new();
    for symbols in example.readings(setup) {
        for sizes in size_holes(&values[..above], sample.grid.sides()) {
            let mut format = InputFormat {
                name: "sample".to_owned(),
                separator: sample.grid.separator,
                origin: InputOrigin::Sample,
                has_room_for_costs: false,
                symbols: symbols.clone(),
                ..InputFormat::default()
            };
            format.shape.size = sizes.is_empty().then(|| example.size());
            if sizes.len() == 1 && example.size().width() == example.size().height() {
                format.promises.push(Promise::Square);
            }
            if example.has_border(&symbols) {
                format.promises.push(Promise::Border);
            }
            let is_free = |at: &usize| sizes.iter().all(|(used, _)| used != at);
            let free: Vec<(usize, i32)> =
                (0..values.len()).filter(is_free).map(|at| (at, values[at])).collect();
            for (ends, mut format) in with_endpoints(&format, example, &free, setup.assignment) {
                format.template =
                    with_holes(&sample.text, &numbers, &[sizes.clone(), ends].concat());
                formats.push(format);
            }
        }
    }
    // A reading that leaves some numbers unexplained comes last.
    formats.sort_by_key(|format| std::cmp::Reverse(format.template.matches('{').count()));
    formats.truncate(MAX_FORMATS);
    formats
}

fn size_holes(values: &[i32], sides: [usize; 2]) -> Vec<Holes> {
    let [height, width] = sides.map(|side| side as i32);
    let hole = |at: usize, name: &str| (at, format!("{{{name}}}"));
    let mut choices = Vec::new();
    for (pair, names) in [([height, width], ["h", "w"]), ([width, height], ["w", "h"])] {
        if let Some(at) = values.windows(2).position(|found| found == pair) {
            choices.push(vec![hole(at, names[0]), hole(at + 1, names[1])]);
        }
    }
    if choices.is_empty() {
        let at = values.iter().take(2).position(|&value| value == height);
        choices.push(Vec::from_iter(at.map(|at| hole(at, "h"))));
    }
    choices
}

/// The ways in which the start and the goal may be given: by symbols, by the `free` numbers, or not at all.
fn with_endpoints(
    format: &InputFormat,
    example: Example,
    free: &[(usize, i32)],
    assignment: Assignment,
) -> Vec<(Holes, InputFormat)> {
    let (symbols, mut found) = (&format.symbols, Vec::new());
    let markers = symbols.markers();
    let needs_no_goal = assignment.needs_no_goal();
    if matches!(assignment, Assignment::RegionCount(_))
        || markers.iter().all(Option::is_some)
        || (markers != [None; 2] && needs_no_goal)
    {
        return vec![(Vec::new(), format.clone())];
    }
    let promising = |promises: &[Promise]| InputFormat {
        promises: [&format.promises, promises].concat(),
        ..format.clone()
    };
    let unmarked: Vec<&str> = ["s", "g"]
        .into_iter()
        .zip(markers)
        .filter(|(_, marker)| marker.is_none())
        .map(|(end, _)| end)
        .collect();
    for holes in cell_holes(free, &unmarked, example, symbols) {
        found.push((holes, promising(&[Promise::Distinct])));
    }
    if unmarked.len() == 2 && found.is_empty() {
        for end in unmarked {
            for holes in cell_holes(free, &[end], example, symbols) {
                found.push((holes, promising(&[Promise::Distinct, Promise::Corners])));
            }
        }
    }
    if assignment == Assignment::SameOutput {
        found.push((Vec::new(), format.clone()));
        return found;
    }
    if let Some([start, goal]) = example.gaps_in_border(symbols).as_deref() {
        let mut through_gaps = format.clone();
        through_gaps.shape.size = Some(example.size());
        through_gaps.shape.endpoints = [Some(*start), Some(*goal)];
        through_gaps.shape.has_walls_around = true;
        found.push((Vec::new(), through_gaps));
    }
    found.push((Vec::new(), promising(&[Promise::Distinct, Promise::Corners])));
    found
}

/// The ways to read a row of free numbers as open cells, one for each of `ends`.
fn cell_holes(
    free: &[(usize, i32)],
    ends: &[&str],
    example: Example,
    symbols: &InputSymbols,
) -> Vec<Holes> {
    let mut choices = Vec::new();
    for window in
        free.windows(2 * ends.len()).filter(|window| window.iter().all(|(_, value)| *value >= 0))
    {
        for (axes, base) in [(["r", "c"], 1), (["r", "c"], 0), (["c", "r"], 1), (["c", "r"], 0)] {
            let is_open = |pair: &[(usize, i32)]| {
                let [first, second] = [pair[0].1, pair[1].1].map(|value| (value - base) as u32);
                let cell = if axes[0] == "r" {
                    Cell::new(second, first)
                } else {
                    Cell::new(first, second)
                };
                example.is_open(cell, symbols)
            };
            if window.chunks(2).all(is_open) {
                let suffix = if base == 1 { "1" } else { "" };
                let names =
                    ends.iter().flat_map(|end| axes.map(|axis| format!("{{{end}{axis}{suffix}}}")));
                choices.push(window.iter().map(|(at, _)| *at).zip(names).collect());
            }
        }
    }
    choices
}

fn with_holes(text: &str, numbers: &[(Range<usize>, i32)], holes: &Holes) -> String {
    let mut template = text.to_owned();
    for (at, (bytes, _)) in numbers.iter().enumerate().rev() {
        if let Some((_, name)) = holes.iter().find(|(own, _)| *own == at) {
            template.replace_range(bytes.clone(), name);
        }
    }
    template
}
