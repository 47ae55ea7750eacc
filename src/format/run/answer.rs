//! The answer in the lines of a program's output that are not steps.

use super::numbers::{self, bracketed_cells, has_letters, in_pairs};
use super::{Pair, PrintedNumber};
use crate::maze::Direction;

/// Each says that there is no path, as a whole line or after a label.
const NO_PATH_WORDS: [&str; 10] =
    ["-1", "no", "none", "null", "false", "inf", "infinity", "impossible", "undefined", "fail"];
/// Each says so anywhere in a line.
const NO_PATH_PHRASES: [&str; 11] = [
    "no path",
    "no route",
    "no solution",
    "no way",
    "not found",
    "not reach",
    "unreachable",
    "not possible",
    "unsolvable",
    "not exist",
    "n't exist",
];
const FOUND_WORDS: [&str; 4] = ["yes", "true", "found", "path found"];
const PATH_LABELS: [&str; 3] = ["path", "route", "solution"];
const LENGTH_LABELS: [&str; 6] = ["length", "cost", "move", "step", "dist", "shortest"];
/// A line with one of these is about the work done, unless it also has one of the labels above.
const WORK_LABELS: [&str; 10] =
    ["visit", "explor", "expand", "order", "queue", "stack", "frontier", "time", "node", "start"];

/// All that a program said of its result. The parts may disagree.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PrintedAnswer {
    pub says_no_path: bool,
    /// Whether it says `YES`, or the like.
    pub says_found: bool,
    /// Each number that could be the path's length.
    pub lengths: Vec<PrintedNumber>,
    pub path: Option<PrintedPath>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrintedPath {
    Cells(Vec<Pair>),
    Moves(Vec<Direction>),
}

impl PrintedAnswer {
    pub(super) fn read(lines: &[&str], no_path: Option<&str>) -> Self {
        let (mut answer, mut cells, mut moves) = (Self::default(), Vec::new(), Vec::new());
        for line in lines {
            let lower = line.to_lowercase();
            let has_any = |words: &[&str]| words.iter().any(|word| lower.contains(word));
            let (label, value) = lower.rsplit_once([':', '=']).unwrap_or(("", &lower));
            let value = value.trim().trim_end_matches(['.', '!']);
            let says_no_path = match no_path.map(str::trim) {
                Some(own) => *line == own || value == own.to_lowercase(),
                None => false,
            };
            let is_about_work =
                has_any(&WORK_LABELS) && !has_any(&PATH_LABELS) && !has_any(&LENGTH_LABELS);
            if says_no_path || NO_PATH_WORDS.contains(&value) || has_any(&NO_PATH_PHRASES) {
                answer.says_no_path = true;
            } else if FOUND_WORDS.contains(&value) {
                answer.says_found = true;
            } else if let Some(letters) = moves_in(line) {
                moves.extend(letters);
            } else if !is_about_work && !line.contains(['#', '*']) {
                let is_path =
                    has_any(&PATH_LABELS) && (!label.is_empty() || line.contains(['(', '[']));
                answer.read_numbers(line, is_path, &mut cells);
            }
        }
        if !moves.is_empty() {
            answer.path = Some(PrintedPath::Moves(moves));
        } else if !cells.is_empty() {
            answer.path = Some(PrintedPath::Cells(cells));
        }
        answer
    }

    /// Adds a line's cells to `cells`, and takes its other numbers as lengths.
    fn read_numbers(&mut self, line: &str, is_labelled_as_path: bool, cells: &mut Vec<Pair>) {
        let line_parts = bracketed_cells(line);
        if let [label, separators @ .., _] = line_parts.between.as_slice() {
            // In "from (0, 0) to (3, 4)" and "Goal: (3, 4)" the cells are no path.
            let is_list =
                !separators.iter().any(|text| text.split_whitespace().any(|word| word == "to"))
                    && (is_labelled_as_path || !has_letters(label) || !separators.is_empty());
            if is_list {
                cells.extend(line_parts.cells.iter().map(|step| step.cell));
            }
            self.lengths.extend(numbers::in_text(&line_parts.between.join(" ")));
            return;
        }
        let (label, list) =
            line.split_once(':').filter(|_| is_labelled_as_path).unwrap_or(("", line));
        let numbers = numbers::in_text(list);
        // An odd number of them is a length and then its cells.
        let (length, rest) = numbers.split_at(numbers.len() % 2);
        match in_pairs(rest) {
            Some(steps) if !has_letters(list) => {
                cells.extend(steps.iter().map(|step| step.cell));
                self.lengths.extend(numbers::in_text(label).iter().chain(length));
            }
            _ => self.lengths.extend(numbers::in_text(line)),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        !self.says_no_path && !self.says_found && !self.describes_a_path()
    }

    pub(crate) fn lists_cells(&self) -> bool {
        matches!(self.path, Some(PrintedPath::Cells(_)))
    }

    /// Whether it gives a path or a length.
    pub(crate) fn describes_a_path(&self) -> bool {
        self.path.is_some() || !self.lengths.is_empty()
    }
}

/// The moves of a line such as `RRDD` or `Path: ['R', 'D']`.
fn moves_in(line: &str) -> Option<Vec<Direction>> {
    let letters = line.rsplit([':', '=']).next()?.chars().filter(|one| one.is_alphanumeric());
    let direction = |letter| match letter {
        'U' => Some(Direction::Up),
        'D' => Some(Direction::Down),
        'L' => Some(Direction::Left),
        'R' => Some(Direction::Right),
        _ => None,
    };
    letters.map(direction).collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())
}
