//! Where the start and the goal of a maze that is written into a program may be.

use std::cmp::Reverse;

use super::symbols::Example;
use crate::code::WrittenNumber;
use crate::judge::InputSymbols;
use crate::maze::Cell;

const MAX_GUESSES: usize = 8;
const START_WORDS: [&str; 9] =
    ["start", "begin", "entr", "source", "src", "init", "origin", "sx", "起"];
const GOAL_WORDS: [&str; 11] =
    ["end", "goal", "exit", "dest", "target", "finish", "final", "ex", "tx", "gx", "终"];

pub(super) struct Ends {
    pub cells: [Cell; 2],
    /// The four numbers that give them, if they stand together.
    pub numbers: Vec<WrittenNumber>,
    pub is_column_first: bool,
}

/// A cell that the program names, with how strongly it seems to be the start, and the goal.
struct Mention {
    cell: Cell,
    weights: [u32; 2],
}

/// The most likely first. `runs` are the runs of numbers in the source, and `typed` the numbers in the sample.
pub(super) fn guesses(
    example: Example,
    symbols: &InputSymbols,
    runs: &[Vec<WrittenNumber>],
    typed: &[i32],
) -> Vec<Ends> {
    let open_cell = |first: i32, second: i32, is_column_first: bool| {
        let [first, second] = [first, second].map(|number| number as u32);
        let cell =
            if is_column_first { Cell::new(first, second) } else { Cell::new(second, first) };
        example.is_open(cell, symbols).then_some(cell)
    };
    let mut weighted: Vec<(u32, Ends)> = Vec::new();
    let mut mentions = usual_places(example, symbols);
    for is_column_first in [false, true] {
        let cell_of =
            |pair: &[WrittenNumber]| open_cell(pair[0].value, pair[1].value, is_column_first);
        let penalty = if is_column_first { 2 } else { 0 };
        for four in runs.iter().flat_map(|run| run.windows(4)) {
            if let (Some(mut start), Some(mut goal)) = (cell_of(&four[..2]), cell_of(&four[2..])) {
                let (first, second) = (weights(&four[0]), weights(&four[2]));
                let (forward, backward) = (first[0] + second[1], first[1] + second[0]);
                let mut numbers = four.to_vec();
                if backward > forward {
                    (start, goal) = (goal, start);
                    numbers.rotate_left(2);
                }
                let weight = 6 + forward.max(backward) - 2 * penalty;
                weighted.push((weight, Ends { cells: [start, goal], numbers, is_column_first }));
            }
        }
        for pair in runs.iter().flat_map(|run| run.windows(2)) {
            let weights = weights(&pair[0]).map(|weight| weight.saturating_sub(penalty));
            mentions.extend(cell_of(pair).map(|cell| Mention { cell, weights }));
        }
        for (at, pair) in typed.as_chunks::<2>().0.iter().enumerate() {
            let weights = [7 - penalty - u32::from(at > 0), 6 - penalty + u32::from(at > 0)];
            mentions.extend(
                open_cell(pair[0], pair[1], is_column_first).map(|cell| Mention { cell, weights }),
            );
        }
    }
    let marked = symbols.markers().map(|marker| example.cell_with(marker?));
    for start in &mentions {
        for goal in &mentions {
            let ends = Ends {
                cells: [start.cell, goal.cell],
                numbers: Vec::new(),
                is_column_first: false,
            };
            weighted.push((start.weights[0] + goal.weights[1], ends));
        }
    }
    let apart = |[a, b]: [Cell; 2]| a.x.abs_diff(b.x) + a.y.abs_diff(b.y);
    weighted.sort_by_key(|(weight, ends)| Reverse((*weight, apart(ends.cells))));
    let mut guesses: Vec<Ends> = Vec::new();
    for (_, ends) in weighted {
        let keeps_markers = (0..2).all(|at| marked[at].is_none_or(|cell| cell == ends.cells[at]));
        let is_new = guesses.iter().all(|known| known.cells != ends.cells);
        if apart(ends.cells) > 1 && keeps_markers && is_new && guesses.len() < MAX_GUESSES {
            guesses.push(ends);
        }
    }
    guesses
}

/// How strongly a number seems to begin the start, and the goal.
fn weights(number: &WrittenNumber) -> [u32; 2] {
    let has_word = |words: &[&str]| {
        let is_in = |name: &str, word: &&str| {
            if word.len() == 2 { name == *word } else { name.contains(word) }
        };
        number.name.split(' ').any(|name| words.iter().any(|word| is_in(name, word)))
    };
    match (has_word(&START_WORDS), has_word(&GOAL_WORDS)) {
        (true, _) => [6, 0],
        (_, true) => [0, 6],
        _ if number.is_compared => [1, 5],
        _ => [2, 1],
    }
}

/// Marked cells, gaps in the border, and the corners.
fn usual_places(example: Example, symbols: &InputSymbols) -> Vec<Mention> {
    let mut places = Vec::new();
    for (marker, weights) in symbols.markers().into_iter().zip([[7, 0], [0, 7]]) {
        places.extend(
            marker
                .and_then(|marker| example.cell_with(marker))
                .map(|cell| Mention { cell, weights }),
        );
    }
    let gaps = example.gaps_in_border(symbols);
    for (at, &cell) in gaps.iter().flatten().enumerate() {
        places.push(Mention { cell, weights: if at == 0 { [4, 3] } else { [3, 4] } });
    }
    let (size, inset) = (example.size(), u32::from(gaps.is_some()));
    let (right, bottom) = (size.width() - 1 - inset, size.height() - 1 - inset);
    for (x, y, weights) in [(inset, inset, [3, 0]), (right, bottom, [0, 3]), (right, inset, [0, 0])]
    {
        if example.is_open(Cell::new(x, y), symbols) {
            places.push(Mention { cell: Cell::new(x, y), weights });
        }
    }
    places
}
