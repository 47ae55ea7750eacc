//! The variables of a Python program at one moment, and the cells that they stand for.

use std::collections::HashMap;
use std::sync::Arc;

use crate::code::SourceCode;
use crate::judge::watched::{Entry, Shape, Value, Variable};
use crate::judge::{Position, Report};

/// Of a list, this many entries are written out.
const MAX_LISTED: usize = 12;
/// A longer value does not fit in a cell.
const MAX_CELL_TEXT: usize = 5;
/// A table of distances is often filled with this or more, for "not reached".
const UNREACHED_FROM: i32 = 9999;

pub(crate) struct ShownVariable {
    /// A row and a column that are two variables have both names, as in `r, c`.
    pub name: String,
    pub summary: VariableSummary,
    /// What it holds for each cell of the maze that it names.
    pub cells: Arc<VariableOverlay>,
    /// Whether it can be laid over the maze.
    pub is_collection: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum VariableSummary {
    Text(String),
    /// Its rows and its columns.
    Grid([usize; 2]),
    /// A set or a dictionary with this many entries.
    Size(usize),
    /// Its first entries, and its length.
    List(Vec<String>, usize),
}

pub(crate) type VariableOverlay = HashMap<Position, OverlayValue>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OverlayValue {
    /// The cell is in the collection, or is true there.
    Marked,
    Text(String),
    /// A cell beside it, as in a table of parents.
    Neighbour(Position),
}

/// Which variable is laid over the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OverlayChoice {
    /// One with a name such as `dist`, if there is one.
    Automatic,
    Named(String),
    Nothing,
}

impl OverlayChoice {
    pub(super) fn among(&self, variables: &[ShownVariable]) -> Option<Arc<VariableOverlay>> {
        let is_chosen = |variable: &&ShownVariable| match self {
            Self::Automatic => {
                let name = variable.name.trim_start_matches("self.");
                name.starts_with("dis") && !name.starts_with("disc") || name == "d"
            }
            Self::Named(name) => variable.name == *name,
            Self::Nothing => false,
        };
        let chosen = variables.iter().filter(|variable| variable.is_collection).find(is_chosen)?;
        Some(Arc::clone(&chosen.cells))
    }
}

/// The pairs such as `r, c` come first.
pub(super) fn at(report: &Report, moment: usize, source: &SourceCode) -> Vec<ShownVariable> {
    let lines = &report.trial.trace.lines;
    let (mut variables, mut shown) = (lines.variables(moment), Vec::new());
    for pair in source.cell_variables() {
        let number = |name: &String| variables.iter().find(|one| one.name == name)?.number();
        if let (Some(first), Some(second)) = (number(&pair[0]), number(&pair[1])) {
            let text = format!("({first}, {second})");
            shown.push(plain(report, pair.join(", "), text, &[first, second]));
            variables.retain(|one| !pair.iter().any(|name| name == one.name));
        }
    }
    for Variable { name, value } in variables {
        shown.push(match value {
            Value::Plain(text, numbers) => plain(report, name.to_owned(), text.clone(), numbers),
            Value::Collection(number, shape, sides) => {
                collection(report, name, *shape, sides, &lines.entries(*number, moment))
            }
        });
    }
    shown
}

fn cell_in_maze(report: &Report, numbers: &[i32]) -> Option<Position> {
    report.cell_of(numbers).filter(|cell| cell.index(report.trial.maze.size()).is_some())
}

fn plain(report: &Report, name: String, text: String, numbers: &[i32]) -> ShownVariable {
    let cell = if numbers.len() > 1 { cell_in_maze(report, numbers) } else { None };
    let cells = Arc::new(cell.into_iter().map(|cell| (cell, OverlayValue::Marked)).collect());
    ShownVariable { name, summary: VariableSummary::Text(text), cells, is_collection: false }
}

fn collection(
    report: &Report,
    name: &str,
    shape: Shape,
    sides: &[usize],
    entries: &[&Entry],
) -> ShownVariable {
    let (length, mut cells, mut outside) =
        (sides.first().copied().unwrap_or(0), VariableOverlay::new(), 0);
    for entry in entries {
        match cell_in_maze(report, if shape == Shape::List { &entry.numbers } else { &entry.key }) {
            None => outside += 1,
            Some(cell) if matches!(shape, Shape::List | Shape::Set) => {
                cells.insert(cell, OverlayValue::Marked);
            }
            Some(cell) => cells.extend(value_in_cell(report, cell, entry).map(|one| (cell, one))),
        }
    }
    // A table of directions has some entries that look like cells.
    if shape == Shape::List && 2 * outside >= entries.len() {
        cells.clear();
    }
    let is_collection = !cells.is_empty() || (shape != Shape::List && outside == 0);
    let summary = match (shape, sides) {
        (Shape::Grid, &[rows, columns]) => VariableSummary::Grid([rows, columns]),
        (Shape::List, _) => {
            let first = entries.iter().take(MAX_LISTED).map(|entry| entry.text.clone());
            VariableSummary::List(first.collect(), length)
        }
        _ => VariableSummary::Size(length),
    };
    ShownVariable { name: name.to_owned(), summary, cells: Arc::new(cells), is_collection }
}

/// `None` for a value that means "not reached".
fn value_in_cell(report: &Report, cell: Position, entry: &Entry) -> Option<OverlayValue> {
    let text = entry.text.trim_matches('\'');
    let is_beside = |other: &Position| other.x.abs_diff(cell.x).max(other.y.abs_diff(cell.y)) == 1;
    if ["False", "None", "inf", "-1"].contains(&text)
        || text.parse::<f64>().is_ok_and(|number| number >= UNREACHED_FROM.into())
    {
        None
    } else if entry.numbers.len() > 1
        && let Some(neighbour) = cell_in_maze(report, &entry.numbers).filter(is_beside)
    {
        Some(OverlayValue::Neighbour(neighbour))
    } else if text == "True" || text.chars().count() > MAX_CELL_TEXT {
        Some(OverlayValue::Marked)
    } else {
        Some(OverlayValue::Text(text.to_owned()))
    }
}
