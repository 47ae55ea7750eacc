//! A run of someone else's search: what a program printed, or a trace that was saved.

mod cell_list;
mod input;
mod numbers;
mod posthoc;
mod statements;
mod trace;
mod vocabulary;

use std::io::Read;

pub(crate) use numbers::PrintedNumber;
pub(crate) use statements::{PrintedList, Statement, Statements};
pub(crate) use vocabulary::{LabelKind, exit_message, says_least, says_start_is_goal, words_in};

use crate::format::ReadError;
use crate::format::lines::{decode, excerpt, non_blank_lines};
use crate::maze::{Cell, Change, Maze, MazeError};
use crate::translation::tr;

/// A saved run may have this many bytes.
const MAX_BYTES: u64 = 1 << 28;

/// A row and a column as they were printed. Which is which, and what they count from, is not known yet.
pub(crate) type Pair = [i32; 2];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PrintedRun {
    pub steps: Vec<PrintedStep>,
    /// Distances that it gives apart from its steps, each with the number of steps before it.
    pub other_distances: Vec<(usize, PrintedStep)>,
    /// The lines that are not steps. Its answer is among them.
    pub lines: Vec<String>,
    /// Its path, if the format says which cells that is.
    pub path: Option<Vec<Pair>>,
    /// The order of a cell's numbers, if the format says it. They then count from 0.
    pub cell_order: Option<CellOrder>,
    /// The start and the goal, if the format names them.
    pub endpoints: Option<[Cell; 2]>,
    /// Whether it is only a list of cells, which could as well be a path.
    pub is_bare_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PrintedStep {
    pub cell: Pair,
    pub distance: Option<PrintedNumber>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum CellOrder {
    #[value(name = "row,col", alias = "y,x", alias = "row,column")]
    RowFirst,
    #[value(name = "col,row", alias = "x,y", alias = "column,row")]
    ColumnFirst,
}

impl PrintedStep {
    /// From a row, a column and perhaps a distance.
    fn of(numbers: &[PrintedNumber]) -> Option<Self> {
        let [first, second, rest @ ..] = numbers else { return None };
        Some(Self { cell: [first.whole()?, second.whole()?], distance: rest.first().copied() })
    }

    /// From a line such as `@ 2 3 5`, `@ 2 3 f=9 g=5` or `@ step 7: (2, 3)`.
    fn in_line(line: &str) -> Option<Self> {
        let mut found = numbers::with_places(line);
        // One number before a cell in brackets counts the steps.
        let before_cell = numbers::bracketed_cells(line).between[0];
        if before_cell.len() < line.len() && numbers::in_text(before_cell).len() == 1 {
            found.remove(0);
        }
        let [(_, first), (_, second), ..] = found[..] else { return None };
        let mut step = Self::of(&[first, second])?;
        for at in 2..found.len() {
            let label = words_in(&line[found[at - 1].0.end..found[at].0.start]);
            if (at == 2 && label.is_empty()) || vocabulary::names_a_distance(&label) {
                step.distance = Some(found[at].1);
                break;
            }
        }
        Some(step)
    }
}

impl PrintedRun {
    /// Reads a program's output.
    pub(crate) fn of_output(text: &str) -> Self {
        let (mut steps, mut other_lines) = (Vec::new(), Vec::new());
        for (_, line) in non_blank_lines(text) {
            if line.starts_with('@') {
                steps.extend(PrintedStep::in_line(line));
            } else {
                other_lines.push(line.to_owned());
            }
        }
        Self { steps, lines: other_lines, ..Self::default() }
    }

    /// Reads a saved run: a program's output, a list of cells, our CSV or a Posthoc trace.
    /// `no_path` is the program's own way of saying that there is none.
    pub(crate) fn of_saved(text: &str, no_path: Option<&str>) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(ReadError::new(tr("it is empty")));
        }
        if posthoc::recognises(text) {
            return posthoc::read(text);
        }
        if trace::recognises(text) {
            return trace::read(text);
        }
        let output = Self::of_output(text);
        if output.steps.is_empty()
            && let Some(list) = cell_list::read(text)
        {
            return Ok(list);
        }
        let lines: Vec<&str> = output.lines.iter().map(String::as_str).collect();
        if output.steps.is_empty() && Statements::read(&lines, no_path).is_empty() {
            return Err(ReadError::new(tr!(
                "{text} is not a run: expected lines such as \"@ 2 3\", a list of cells, a CSV of steps or a Posthoc trace",
                text = excerpt(text)
            )));
        }
        Ok(output)
    }

    /// Whether it names a start or a goal that is not the maze's.
    pub(crate) fn has_other_endpoints(&self, maze: &Maze) -> bool {
        self.endpoints.is_some_and(|[start, goal]| start != maze.start() || !maze.is_goal(goal))
    }

    /// Moves the maze's start and goal to those that it names, if it names any.
    pub(crate) fn set_endpoints(&self, maze: &mut Maze) -> Result<Change, MazeError> {
        self.endpoints
            .map_or(Ok(Change::none(maze.size())), |endpoints| maze.set_endpoints(endpoints))
    }

    /// Whether pasted text is a run, as against a maze.
    pub(crate) fn recognises(text: &str) -> bool {
        let is_step = |(_, line): (usize, &str)| {
            let numbers = numbers::in_text(line.strip_prefix('@').unwrap_or(""));
            // A row of a grid may begin with @ too.
            (2..=3).contains(&numbers.len())
                && !line.contains(['#', '"'])
                && line.contains([' ', '\t', ','])
        };
        let is_other_than_0_or_1 =
            |step: &PrintedStep| step.cell.iter().any(|&at| at != 0 && at != 1);
        let is_list = |list: Self| {
            list.steps.iter().all(|step| step.distance.is_none())
                && list.steps.iter().any(is_other_than_0_or_1)
        };
        if text.contains('\0') {
            // A picture's bytes may happen to hold anything.
            return false;
        }
        posthoc::recognises(text)
            || trace::recognises(text)
            || non_blank_lines(text).any(is_step)
            || cell_list::read_strictly(text).is_some_and(is_list)
    }
}

/// The text of a saved run.
pub(crate) fn read_run_text(stream: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::of_io)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::too_large(tr("it is past the limit of 256 MiB for a run")));
    }
    Ok(decode(&bytes).into_owned())
}

#[cfg(test)]
mod tests;
